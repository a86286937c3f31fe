"""Decide which of one student's files count towards their grade, or ask the teacher to."""

from course_utils.classroom.decisions import COUNTS
from course_utils.classroom.papers import Flag, Worksheet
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
    is_one_version = len({each.paper.test_version for each in with_work}) == 1
    if is_one_version and all(map(_upload, with_work)):
        return [max(with_work, key=_upload)]
    are_identical = len({each.paper.content for each in with_work}) == 1
    return with_work[:1] if are_identical else with_work


def _flag_test_versions(results: list[Result]) -> None:
    """Point out a student who has had more than one version of a test, even if one is blank."""
    numbers = sorted({each.paper.test_version for each in results})
    if len(numbers) > 1:
        said = f"This student handed in versions {' and '.join(map(str, numbers))} of the test."
        for result in results:
            result.flags.append(Flag("test-versions", said))


def choose_version(versions: list[Result]) -> None:
    """Leave out all but one of a student's files of one notebook, or ask the teacher to."""
    _flag_test_versions(versions)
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


def _look_for_memos(attachments: list[Result], notebooks: list[Result]) -> None:
    """Make each blank memo wait, since it may be in an attachment."""
    papers = [each.paper for each in attachments]
    for notebook in notebooks:
        for name, mark in notebook.marks.items():
            if mark.question.is_writing and not mark.answer.tried:
                notebook.marks[name] = mark.perhaps_in(papers)


def _may_hold_the_work(file: Result, notebooks: list[Result]) -> bool:
    if file.paper.file.endswith(".ipynb") or file.value(COUNTS) == "yes":
        return True
    return any(each.paper.is_blank and not each.score for each in notebooks)


def _check_scores(files: list[Result], lacking: list[Worksheet]) -> None:
    """Let each scored file stand for one of the notebooks that the student lacks, and no more."""
    missing_points = sum(worksheet.points for worksheet in lacking)
    for file in files:
        file.most = missing_points or file.most
    scored = [file for file in files if file.score]
    if len(scored) > len(lacking) or sum(file.score or 0 for file in scored) > missing_points:
        for file in scored:
            file.obstacles.append(SCORED_TWICE)


def settle_other_files(
    files: list[Result], notebooks: list[Result], lacking: list[Worksheet] | None
) -> None:
    """Decide about the files that could not be marked, such as PDFs.

    `lacking` has the notebooks that the student did not hand in, or is None if that is not known.
    """
    if lacking is not None:
        _check_scores(files, lacking)
    for file in files:
        if file.score is not None:
            continue
        if lacking != [] or _may_hold_the_work(file, notebooks):
            advice = "Give it a score, or say that it does not count."
            file.obstacles.append(f"{file.paper.problem} {advice}")
        else:
            file.left_out = "It is an extra file."
    if attachments := [file for file in files if not file.score]:
        _look_for_memos(attachments, notebooks)
