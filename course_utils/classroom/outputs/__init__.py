"""Write the report, each student's feedback and the filled gradebook."""

from pathlib import Path

from course_utils.classroom.gradebook import Gradebook
from course_utils.classroom.grades import ClassResults
from course_utils.classroom.outputs.feedback import feedback_files
from course_utils.classroom.outputs.filling import filled_gradebook
from course_utils.classroom.outputs.report import class_page
from course_utils.notebook.delivery import deliver

REPORT, GRADEBOOK = "class.html", "gradebook.csv"


def write_outputs(
    folder: Path, current: ClassResults, gradebook: Gradebook | None, site: str
) -> list[str]:
    """Write the files, and return what the teacher should know before sending them."""
    files, notes = feedback_files(current.results)
    files[REPORT] = class_page(current, site)
    if gradebook:
        files[GRADEBOOK], about_grades = filled_gradebook(gradebook, current)
        notes += [f"In {folder / GRADEBOOK}:", *(f"  {note}" for note in about_grades)]
    deliver(files, folder, "mark")
    return notes
