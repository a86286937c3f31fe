"""Decide which of one student's files count towards their grade, or ask the teacher to."""

from course_utils.classroom.decisions import COUNTS
from course_utils.classroom.papers import Flag
from course_utils.classroom.results import Result

SCORED_TWICE = (
    "You gave it a score, but this student's other files are for the same work. Say that those do "
    "not count, or remove this score. The points for a memo go to its question."
)


def _upload(result: Result) -> int:
    """Return Canvas's number for the upload, or 0 if nothing shows when it was made."""
    student = result.owner.student
    own = [each for each in result.paper.senders if student and each.key == student.key]
    return own[0].upload if own else 0


def _best_without_asking(versions: list[Result]) -> list[Result]:
    """Return the file that counts, or several if nothing shows which does."""
    with_work = [each for each in versions if not each.paper.is_blank]
    if not with_work:
        return versions[:1]
    if all(map(_upload, with_work)):
        return [max(with_work, key=_upload)]
    are_identical = len({each.paper.content for each in with_work}) == 1
    return with_work[:1] if are_identical else with_work


def choose_version(versions: list[Result]) -> None:
    """Leave out all but one of a student's files of one notebook, or ask the teacher to."""
    chosen = [each for each in versions if each.value(COUNTS) == "yes"]
    best = chosen or _best_without_asking(versions)
    others = [each for each in versions if each not in best]
    for result in others:
        result.left_out = f"{best[0].paper.file} counts in its place."
    if len(best) > 1:
        for result, rival in zip(best, [*best[1:], best[0]], strict=True):
            result.obstacles.append(f"This student also has {rival.paper.file}. Say which counts.")
    elif others and not chosen:
        files = ", ".join(each.paper.file for each in others)
        best[0].flags.append(Flag("replaces", f"It counts in place of this student's {files}."))


def _look_for_memos(attachment: Result, notebooks: list[Result]) -> None:
    """Make each blank memo wait, since it may be in the attachment."""
    for notebook in notebooks:
        for name, mark in notebook.marks.items():
            if mark.question.is_writing and not mark.answer.tried:
                why = f"it is blank, but it may be in {attachment.paper.file}"
                notebook.marks[name] = mark.waiting(why)


def _may_hold_the_work(file: Result, notebooks: list[Result], missing_points: float) -> bool:
    if file.paper.file.endswith(".ipynb") or file.value(COUNTS) == "yes":
        return True
    return missing_points > 0 or any(each.paper.is_blank and not each.score for each in notebooks)


def settle_other_files(files: list[Result], notebooks: list[Result], missing_points: float) -> None:
    """Decide about the files that could not be marked, such as PDFs.

    Together they may earn `missing_points`: those of the notebooks that the student lacks.
    """
    for file in files:
        if missing_points:
            file.most = min(file.most, missing_points)
    scored = sum(file.score or 0 for file in files)
    for file in files:
        if file.score is not None:
            if file.score and scored > missing_points:
                file.obstacles.append(SCORED_TWICE)
        elif _may_hold_the_work(file, notebooks, missing_points):
            advice = "Give it a score, or say that it does not count."
            file.obstacles.append(f"{file.paper.problem} {advice}")
        else:
            file.left_out = "It is an extra file."
        if not file.score:
            _look_for_memos(file, notebooks)
