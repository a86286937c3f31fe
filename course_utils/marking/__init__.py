"""Mark a class's notebooks, and write the marks, the feedback and a report."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from course_utils.exercises.franchises import tidied
from course_utils.marking.feedback import feedback_files
from course_utils.marking.flags import flag
from course_utils.marking.gradebook import Gradebook
from course_utils.marking.inbox import Submission, submissions
from course_utils.marking.ledger import Ledger
from course_utils.marking.papers import Paper, mark_paper, open_paper
from course_utils.marking.report import class_page, summary
from course_utils.publish.delivery import check_folder, deliver


def _marked(files: list[Submission], seconds: float | None) -> list[Paper]:
    pool, opening = ThreadPoolExecutor(os.cpu_count()), partial(open_paper, seconds=seconds)
    try:
        opened = pool.map(opening, files) if seconds else map(opening, files)
        shown = tqdm(
            opened, total=len(files), unit=" files", leave=False, delay=0 if seconds else 3
        )
        return [mark_paper(paper, cells) for paper, cells in shown]
    finally:
        pool.shutdown(cancel_futures=True)


def mark_class(
    source: Path,
    folder: Path,
    *,
    gradebook: Gradebook | None = None,
    seconds: float | None = None,
    class_code: str | None = None,
) -> list[str]:
    """Mark a folder or a zip into `folder`, and return what to tell the teacher.

    No student's code runs unless `seconds` gives each notebook a time limit.
    """
    if folder.is_relative_to(source) or source.is_relative_to(folder / "feedback"):
        raise ValueError("Name a folder for the marks that is apart from the submissions.")
    check_folder(folder)
    Ledger(folder)  # Refuse now what would be refused after the work is done.
    with submissions(source) as files:
        papers = _marked(files, seconds)
    ledger = Ledger(folder)
    ledger.choose(papers)
    flag(papers, None if class_code is None else tidied(class_code))
    ledger.apply(papers)
    made = feedback_files(papers) | {"class.html": class_page(papers)}
    said = [
        summary(papers),
        f"Open {folder / 'class.html'}",
        f"Type any marks of your own in {ledger.table}, and run this again.",
    ]
    if gradebook:
        made["gradebook.csv"], notes = gradebook.filled(papers)
        said += [f"In {folder / 'gradebook.csv'}:", *(f"  {note}" for note in notes)]
    elif (folder / "gradebook.csv").exists():
        said.append(
            "A gradebook.csv from an earlier run is not kept. Give --gradebook for a new one."
        )
    deliver(made, folder, "mark")
    ledger.write(papers)
    return said
