"""Compare the papers, and note what a teacher would want to know. A flag changes no mark."""

from collections import Counter

import numpy as np

from course_utils.classroom.grouping import grouped
from course_utils.classroom.marking.marker import Marked
from course_utils.classroom.marking.similarity import flag_matching_work, may_match_by_chance
from course_utils.classroom.papers import TEST, Flag, Paper, selection_kind
from course_utils.exercises import Number
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.numerals import agrees, numbers
from course_utils.maths.inputs import count

# In a large class, any one wrong number is right for somebody. Three together are not.
FEWEST_BORROWED = 3
MOST_NAMED = 3  # Of the other files that one flag names.


def _flag_identical_files(papers: list[Paper]) -> None:
    with_work = [paper for paper in papers if not (paper.is_blank or may_match_by_chance(paper))]
    for same in grouped(with_work, lambda paper: paper.content).values():
        for paper in same:
            others = [each for each in same[: MOST_NAMED + 1] if each is not paper][:MOST_NAMED]
            if others:
                files = ", ".join(other.file for other in others)
                said = f"It is identical to {count(len(same) - 1, 'other file')}: {files}."
                paper.flags.append(Flag("identical", said, [other.key for other in others]))


def _flag_other_versions(papers: list[Paper]) -> None:
    """Hold the grade of each paper that does not ask what most of the class was asked."""
    worksheets = {paper: paper.worksheet for paper in papers if paper.worksheet}
    versions = grouped(worksheets, lambda paper: worksheets[paper].version).values()
    for version in versions:
        rivals = [each for each in versions if each is not version and len(each) >= len(version)]
        if rivals:
            own, other = version[0], rivals[0][0]
            said = (
                f"It asks other questions than {other.file}. It is marked out of "
                f"{worksheets[own].points:g}, and that file out of {worksheets[other].points:g}."
            )
            for paper in version:
                paper.flags.append(Flag("version", said, holds_grade=True))


def _flag_class_codes(batch: list[Marked], stated: str | None) -> None:
    """Compare each class code with the teacher's, the handout's, or else the commonest."""
    codes = Counter(each.set_class_code or each.mine.class_code for each in batch if each.mine)
    for each in batch:
        expected = codes.most_common(1)[0][0] if stated is None else stated
        if each.mine and each.mine.class_code != expected:
            said = f"Its class code is {each.mine.class_code!r}, not {expected!r}."
            each.paper.flags.append(Flag("class-code", said))


def _wrong_numbers(paper: Paper, exercises: list[Number]) -> dict[int, float]:
    """Return the numbers that a paper got wrong, by their place among the `exercises`."""
    found = {}
    for place, exercise in enumerate(exercises):
        answer = paper.answers.get(exercise.name)
        if answer and not answer.points and (value := numbers(answer.given)) is not None:
            found[place] = value.item()
    return found


def _right_numbers(marked: Marked, exercises: list[Number]) -> list[float]:
    """Return the right answers on one paper's franchise."""
    remade = [each.remake(marked.mine) for each in exercises if each.remake]
    return [getattr(each, "answer", np.nan) for each in remade]


def _flag_borrowed_numbers(batch: list[Marked]) -> None:
    """Look for answers that are wrong on a student's own franchise, and right on another's."""
    asked = [catalogue()[name] for name in batch[0].paper.answers]
    exercises = [each for each in asked if isinstance(each, Number) and each.remake]
    wrong = [(each.paper, _wrong_numbers(each.paper, exercises)) for each in batch]
    suspects = [(paper, given) for paper, given in wrong if len(given) >= FEWEST_BORROWED]
    if not suspects:
        return
    right = np.array([_right_numbers(marked, exercises) for marked in batch])
    for paper, given in suspects:
        fits = agrees(list(given.values()), right[:, list(given)]).sum(axis=1)
        owner, most = batch[int(fits.argmax())].paper, fits.max()
        if most >= max(FEWEST_BORROWED, len(given) / 2) and owner.typed_id != paper.typed_id:
            said = f"{most} of its answers fit the franchise in {owner.file}, and not its own."
            paper.flags.append(Flag("borrowed", said, [owner.key]))


def flag_batch(batch: list[Marked], class_code: str | None) -> None:
    """Add to each paper the flags that come from comparing it with the others."""
    notebooks = [each for each in batch if each.paper.worksheet]
    for same in grouped(notebooks, lambda each: each.paper.notebook).values():
        papers = [each.paper for each in same]
        _flag_other_versions(papers)
        if selection_kind(papers[0].notebook) != TEST:  # Right answers to a test are all alike.
            _flag_identical_files(papers)
            flag_matching_work(papers)
        if same[0].mine:
            _flag_class_codes(same, class_code)
            _flag_borrowed_numbers(same)
