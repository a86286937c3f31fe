"""Mark a folder or a zip of notebooks with the checker. No teacher's decision is used here."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from course_utils.classroom.marking.flags import flag_batch
from course_utils.classroom.marking.inbox import Submission, submissions
from course_utils.classroom.marking.marker import Marked, mark_paper, read_paper
from course_utils.classroom.marking.senders import senders_of
from course_utils.classroom.marking.worksheets import Course
from course_utils.classroom.own_questions import figures_in
from course_utils.classroom.papers import Paper
from course_utils.classroom.store import Draft


def _read_all(files: list[Submission], course: Course, seconds: float | None) -> Iterator[Marked]:
    """Read each file. Notebooks that are to be run are shared between the cores."""
    read = partial(read_paper, course=course, seconds=seconds)
    if not seconds:
        yield from map(read, files)
        return
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield from pool.map(read, files)
    finally:
        pool.shutdown(cancel_futures=True)


def _require_what_was_set(batch: list[Marked]) -> None:
    """Refuse a batch that was set with another course. One stray file stops only itself."""
    refused = [each.paper for each in batch if each.not_as_set]
    marked = [each.paper for each in batch if each.paper.worksheet]
    if refused and len(refused) >= len(marked):
        raise ValueError(f"Nothing was marked. {refused[0].problem}")


def _note_batch_folder(papers: list[Paper]) -> None:
    """Note a folder that holds every file. With one of each notebook, it may be one student's."""
    notebooks = [paper.notebook for paper in papers if paper.worksheet]
    if len(set(notebooks)) < len(notebooks):
        folder, slash, _ = os.path.commonprefix([paper.file for paper in papers]).rpartition("/")
        for paper in papers:
            paper.batch_folder = folder + slash


def mark_papers(
    source: Path, course: Course, draft: Draft, seconds: float | None, class_code: str | None
) -> list[Paper]:
    """Mark every file, and put its figures in `draft`.

    No student's code runs unless `seconds` gives each notebook a time limit.
    """
    batch = []
    with submissions(source) as files:
        senders = senders_of([each.file for each in files], source)
        reading, delay = _read_all(files, course, seconds), 0 if seconds else 3
        for marked in tqdm(reading, total=len(files), unit=" files", leave=False, delay=delay):
            marked.paper.senders = senders[marked.paper.file]
            mark_paper(marked, course)
            for cell in marked.cells:
                if cell.exercises or marked.paper.other_outputs:
                    draft.add_figures(cell.figures)
            for answer in marked.paper.answers.values():
                draft.add_figures(figures_in(answer.asked))
            marked.cells = []
            batch.append(marked)
    _require_what_was_set(batch)
    flag_batch(batch, class_code)
    papers = [each.paper for each in batch]
    _note_batch_folder(papers)
    return papers
