"""`course mark`: mark a batch into a folder, and write what follows from it."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from course_utils.classroom.assigning import chosen
from course_utils.classroom.folder import MarksFolder
from course_utils.classroom.gradebook import Gradebook, read_export
from course_utils.classroom.grades import ClassResults
from course_utils.classroom.marking import mark_papers
from course_utils.classroom.marking.worksheets import Course
from course_utils.classroom.outputs import GRADEBOOK, REPORT, write_outputs
from course_utils.classroom.outputs.report import summary
from course_utils.classroom.papers import Batch
from course_utils.classroom.store import storing
from course_utils.content.franchises import tidied
from course_utils.maths.inputs import count
from course_utils.notebook.delivery import check_folder


@dataclass(frozen=True)
class Options:
    """The command's options. No student's code runs unless `seconds` gives a time limit."""

    marker: str
    site: str
    gradebook: Path | None = None
    column: str | None = None
    chapters: list[int] = field(default_factory=list)
    projects: list[int] = field(default_factory=list)
    class_code: str | None = None
    seconds: float | None = None


def _site_address(site: str) -> str:
    """Return a web address or a folder as the start of a link."""
    is_on_the_web = site.startswith(("https://", "http://"))
    return site.rstrip("/") if is_on_the_web else Path(site).expanduser().resolve().as_uri()


def _advice(current: ClassResults, was_run: bool) -> list[str]:
    said = []
    problems = Counter(each.paper.problem for each in current.results if each.obstacles)
    said += [f"{count(many, 'file')}: {text}" for text, many in problems.items() if text]
    waiting = [mark for result in current.results for mark in result.open_marks]
    if not was_run and (unchecked := sum(mark.answer.needs_run for mark in waiting)):
        said.append(
            f"No saved check fits {count(unchecked, 'answer')}, as happens when outputs are "
            "cleared. To run the notebooks and mark those too, add --run."
        )
    if current.unapplied:
        said.append(
            f"Kept, but not applied: {count(len(current.unapplied), 'decision')} on files or "
            "answers that are not in this batch. The report lists them."
        )
    return said


def mark_class(source: Path, path: Path, options: Options) -> list[str]:
    """Mark a folder or a zip into the folder at `path`, and return what to tell the teacher."""
    if path.is_relative_to(source) or source.is_relative_to(path / "feedback"):
        raise ValueError("Name a folder for the marks that is apart from the submissions.")
    check_folder(path)
    export = read_export(options.gradebook) if options.gradebook else ""
    if options.gradebook:
        Gradebook(export, options.column)  # Refuse now what would be refused after the marking.
    folder = MarksFolder(path, options.marker)
    folder.check_sheets()

    course, numbers = Course(), (options.chapters, options.projects)
    stated = [course.worksheet(name) for name in chosen(*numbers)] if any(numbers) else []
    class_code = None if options.class_code is None else tidied(options.class_code)
    with storing(path) as draft:
        papers = mark_papers(source, course, draft, options.seconds, class_code)
        batch = Batch(papers, stated, export, options.column, _site_address(options.site))
        folder.open(batch)
        folder.read_decisions()
        folder.read_sheets()
        draft.add_batch(batch)

    had_gradebook = (path / GRADEBOOK).exists()
    folder.write_table()
    notes = write_outputs(path, folder.current, folder.gradebook, batch.site)
    if had_gradebook and not export:
        notes.append(f"An earlier run's {GRADEBOOK} is not kept. Give --gradebook for a new one.")
    return [
        summary(folder.current),
        *_advice(folder.current, was_run=bool(options.seconds)),
        *notes,
        f"The report is {path / REPORT}",
        f'To mark what waits for you, run: course review "{path}"',
    ]
