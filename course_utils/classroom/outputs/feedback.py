"""Write each student's feedback, under the name and in the form that their system takes back."""

import json
import re
from pathlib import PurePosixPath

from course_utils.classroom.outputs.pages import page
from course_utils.classroom.papers import Sender, digest_of
from course_utils.classroom.results import Mark, Result
from course_utils.maths.inputs import count
from course_utils.notebook.archives import zipped

FOLDER, ZIP = "feedback", "feedback.zip"
BY_HAND = "send-by-hand"


def reason(mark: Mark) -> str:
    """Say why an answer has its points. A teacher's mark never hides why points were lost."""
    answer, points = mark.answer, mark.teachers_points
    if points is None:
        is_disputed = mark.points is None and answer.points is not None
        return "Your teacher will look at this." if is_disputed else answer.message
    if answer.points is None:
        if mark.question.is_writing:
            return ""
        return f"Your teacher marked this, because {answer.why}."
    if points == answer.points:
        return answer.message
    if answer.points < points < mark.question.points:
        return f"{answer.message}\nYour teacher gave you part of the points."
    return "Your teacher changed this mark."


def _safe(name: str) -> str:
    """Make one harmless part of a path, on any system."""
    tidy = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name).strip(". ~")
    return tidy.encode()[:200].decode(errors="ignore") or "unnamed"


def _as_notebook(body: str) -> str:
    """Put HTML in a notebook, on one line, so that none of it is read as Markdown or maths."""
    source = re.sub("[\r\n$]", lambda found: f"&#{ord(found[0])};", body)
    cell = {"cell_type": "markdown", "id": "feedback", "metadata": {}, "source": source}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def _return_address(result: Result) -> Sender | None:
    """Return the file's sender, if feedback that goes back under its name reaches its student."""
    student = result.owner.student
    for sender in result.paper.senders:
        if student and sender.key == student.key:
            return sender
        if sender.system == "canvas-anonymous" and sender.certain:
            return None if result.owner.proof == "teacher" else sender
    return None


def _for_system(result: Result, sender: Sender) -> tuple[str, str] | None:
    """Return the path and the text that the sender's system takes, if it can take any."""
    paper = result.paper
    if sender.system == "moodle":
        ending = (
            "file_" if "_assignsubmission_file_/" in paper.file else "file"
        )  # Up to Moodle 4.0.
        folder = _safe(f"{sender.name}_{sender.number}_assignsubmission_{ending}")
        about = paper.worksheet.name if paper.worksheet else "other-file"
        return f"{folder}/feedback-{about}.html", page(
            "feedback.html", result=result, reason=reason
        )
    # Canvas gives feedback the name of the student's own file, so it has to be of the same kind.
    if paper.file.endswith(".ipynb"):
        body = page("marks.html", result=result, reason=reason)
        return _safe(PurePosixPath(paper.file).name), _as_notebook(body)
    return None


def _as_page(result: Result, from_system: bool) -> tuple[str, str]:
    """Name a page for its file, unless that might be the name of some other student."""
    student, name = result.owner.student, result.paper.file.removesuffix(".ipynb")
    if student and result.owner.proof == "teacher":
        about = result.paper.worksheet.name if result.paper.worksheet else "other-file"
        name = f"{student.label} {about}"
    path = f"{BY_HAND}/{_safe(name)}.html" if from_system else f"{_safe(name)}.html"
    return path, page("feedback.html", result=result, reason=reason)


def _has_feedback(result: Result) -> bool:
    paper = result.paper
    if result.comment and result.owner.student and not paper.worksheet:
        return True
    is_marked = paper.worksheet or result.score is not None
    return not result.left_out and bool(is_marked or paper.file.endswith(".ipynb"))


def _file(result: Result) -> tuple[str, str] | None:
    sender = _return_address(result)
    if sender and (found := _for_system(result, sender)):
        return found
    from_system = bool(sender) or any(each.certain for each in result.paper.senders)
    if from_system and not (sender or result.owner.student):
        return None  # It waits to be placed.
    return _as_page(result, from_system)


def feedback_files(results: list[Result]) -> tuple[dict[str, bytes], list[str]]:
    """Return the feedback by its paths in the marks folder, and what to say about sending it."""
    files: dict[str, bytes] = {}
    returnable: dict[str, bytes] = {}
    taken: set[str] = set()
    for result in filter(_has_feedback, results):
        if not (found := _file(result)):
            continue
        path = PurePosixPath(found[0])
        if str(path).casefold() in taken:
            path = path.with_stem(f"{path.stem}-{digest_of(result.paper.file)[:6]}")
        taken.add(str(path).casefold())
        files[f"{FOLDER}/{path}"] = found[1].encode()
        if _return_address(result) and path.parts[0] != BY_HAND:
            returnable[str(path)] = found[1].encode()

    notes = []
    if by_hand := [name for name in files if name.startswith(f"{FOLDER}/{BY_HAND}/")]:
        notes.append(
            f"Send {count(len(by_hand), 'page')} of feedback yourself, from {FOLDER}/{BY_HAND}. "
            "In the zip, each would go to someone else or arrive as the wrong kind of file."
        )
    if returnable:
        files[ZIP] = zipped(returnable.items())
    return files, notes
