"""Write a test as a notebook for each version, which `course mark` takes like any handout."""

from collections.abc import Sequence

from nbformat import NotebookNode

from course_utils.classroom.assigning import HAND_IN, id_cells
from course_utils.classroom.handouts import NEEDS_RECORD, Handout, exercise_records
from course_utils.classroom.papers import TEST, selection_name, version_title
from course_utils.content.question_bank.selecting import Version
from course_utils.maths.inputs import count
from course_utils.notebook.cells import Place, exercise_cells
from course_utils.notebook.files import notebook_bytes
from course_utils.notebook.sheets import import_cell, sheet, title_cell
from course_utils.notebook.stamps import STAMP

FOLDER = "notebooks"
HOW = (
    "**This is a test, worth {points}.** Each answer is recorded, and you are not told whether it "
    "is right. Every number that is asked for has two decimal places at most, so do not round."
)


def _notebook(name: str, title: str, version: Version) -> NotebookNode:
    """Return one version. Its checks have no seed, so editing one cannot reveal an answer."""
    points = count(sum(question.points for question in version.questions), "point")
    how = f"{HOW.format(points=points)}\n\n{HAND_IN}\n{NEEDS_RECORD}"
    cells = [title_cell(version_title(title, version.number), how), *id_cells(), import_cell()]
    for number, question in enumerate(version.questions, start=1):
        cells += exercise_cells(question, Place("assigned", is_test=True), number)
    notebook = sheet(cells, "assigned")
    record = Handout(
        notebook=name,
        exercises=exercise_records(version.questions),
        set_together=[name],
        title=title,
        version=version.number,
        seed=version.seed,
    )
    notebook.metadata[STAMP]["handout"] = record.saved()
    return notebook


def notebooks(title: str, versions: Sequence[Version]) -> dict[str, bytes]:
    """Return each version's notebook, by its path. Adding versions keeps the test's name."""
    first, digits = versions[0], len(str(len(versions)))
    name = selection_name(TEST, title, first.seed, [each.name for each in first.questions])
    files = {}
    for version in versions:
        path = f"{FOLDER}/{name}_version_{version.number:0{digits}}.ipynb"
        files[path] = notebook_bytes(_notebook(name, title, version))
    return files
