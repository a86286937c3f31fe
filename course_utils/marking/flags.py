"""Compare the papers, and note what a teacher would want to know. A flag changes no mark."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any

import numpy as np

from course_utils.exercises import Number
from course_utils.exercises.numerals import agrees
from course_utils.marking.papers import Paper

# In a large class, any one wrong number is right for somebody. Three together are not.
FITS = 3


def grouped(papers: Iterable[Paper], key: Callable[[Paper], Hashable]) -> dict[Any, list[Paper]]:
    """Gather the papers that have the same key."""
    groups = defaultdict(list)
    for paper in papers:
        groups[key(paper)].append(paper)
    return groups


def _files(papers: list[Paper]) -> str:
    more = f" and {len(papers) - 3} more" * (len(papers) > 3)
    return ", ".join(paper.file for paper in papers[:3]) + more


def _lateness(paper: Paper) -> tuple[Any, ...]:
    """Order one student's files. A blank never replaces work, and of a tie the fuller counts."""
    tried = sum(mark.tried for mark in paper.marks.values())
    return bool(paper.chosen), bool(tried), paper.submission.order, tried, paper.score


def _resubmissions(papers: list[Paper]) -> None:
    for own in grouped(papers, lambda paper: paper.submission.person).values():
        *earlier, latest = sorted(own, key=_lateness)
        earlier = [paper for paper in earlier if not paper.chosen]
        for paper in earlier:
            paper.counts = False
            paper.flags.append(
                f"Another of this student's files counts in its place: {latest.file}."
            )
        if earlier:
            latest.flags.append(f"It counts in place of this student's {_files(earlier)}.")


def _ids(papers: list[Paper], class_code: str | None) -> None:
    for typed, sharing in grouped(papers, lambda paper: paper.typed_id).items():
        for paper in sharing:
            if not typed:
                paper.flags.append("No id was typed, so it is on the worked example's franchise.")
            elif others := [other for other in sharing if other is not paper]:
                paper.flags.append(f"The same id is in {_files(others)}.")
    codes = Counter(paper.mine.class_code for paper in papers if paper.mine)
    usual = codes.most_common(1)[0][0] if class_code is None else class_code
    for paper in papers:
        if paper.mine and paper.mine.class_code != usual:
            paper.flags.append(f"Its class code is {paper.mine.class_code!r}, not {usual!r}.")


def _changed_id(paper: Paper) -> None:
    """Note saved answers that were checked on another franchise than the one that is marked."""
    own = paper.mine and [paper.mine.student, paper.mine.class_code]
    if others := [each for each in paper.checked_as if each != own]:
        student, code = (each[:80] for each in others[0])
        paper.flags.append(
            f"It has answers that were saved under the id {student!r}, with class code {code!r}."
        )


def _borrowed_numbers(papers: list[Paper], numbers: list[Number]) -> None:
    """Look for answers that are wrong on a student's own franchise, and right on another's."""
    missed = {
        paper: {
            k: mark.given
            for k, mark in enumerate(paper.marks[each.name] for each in numbers)
            if isinstance(mark.given, float) and not mark.points
        }
        for paper in papers
    }
    if not (suspects := {paper: given for paper, given in missed.items() if len(given) >= FITS}):
        return
    keys = [[each.remake(paper.mine) for each in numbers if each.remake] for paper in papers]
    right = np.array([[getattr(each, "answer", np.nan) for each in row] for row in keys])
    for paper, given in suspects.items():
        fits = agrees(list(given.values()), right[:, list(given)]).sum(axis=1)
        owner = papers[int(fits.argmax())]
        if fits.max() >= max(FITS, len(given) / 2) and owner.typed_id != paper.typed_id:
            paper.flags.append(
                f"{fits.max()} of its answers fit the franchise in {owner.file}, and not its own."
            )


def flag(papers: list[Paper], class_code: str | None) -> None:
    """Add each flag to its paper. With no class code given, the commonest is taken to be right."""
    for paper in papers:
        paper.counts = paper.chosen is not False
    papers = [paper for paper in papers if paper.counts]
    for same in grouped(papers, lambda paper: paper.sheet and paper.sheet.name).values():
        if sheet := same[0].sheet:
            _resubmissions(same)
            if sheet.project:
                counted = [paper for paper in same if paper.counts]
                _ids(counted, class_code)
                for paper in counted:
                    _changed_id(paper)
                numbers = [e for e in sheet.exercises if isinstance(e, Number) and e.remake]
                _borrowed_numbers(counted, numbers)
