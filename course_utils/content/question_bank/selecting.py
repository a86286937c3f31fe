"""Choose the questions of a test, and draw the numbers of each of its versions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from course_utils import paths
from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank import by_chapter
from course_utils.exercises.record import Exercise
from course_utils.maths.inputs import count

OPTIONAL_CHAPTER = 0
USUAL_SIZE = 10


def in_chapters(chapters: Sequence[int]) -> dict[int, list[Exercise]]:
    """Return these chapters' questions. With none named, take all but the optional chapter."""
    bank = by_chapter()
    if unknown := sorted(set(chapters) - bank.keys()):
        raise ValueError(
            f"There are no questions on chapter {unknown[0]}. "
            f"Choose chapters from {min(bank)} to {max(bank)}."
        )
    not_deleted = bank.keys() & map(paths.number_of, paths.chapters())
    wanted = set(chapters) or not_deleted - {OPTIONAL_CHAPTER}
    return {number: bank[number] for number in sorted(wanted)}


def select(
    chapters: Sequence[int],
    size: int | None,
    seed: str,
    rank: Callable[[Exercise], Any] | None = None,
) -> list[Exercise]:
    """Return `size` questions, shared equally between the chapters and in the course's order.

    A question of lower `rank` is taken first, whatever its chapter.
    """
    offered, draws = list(in_chapters(chapters).values()), Draws("selection", seed)
    in_order = list(chain(*offered))
    if size is None:
        size = min(USUAL_SIZE, len(in_order))
    if not 1 <= size <= len(in_order):
        raise ValueError(
            f"Those chapters have {count(len(in_order), 'question')}. "
            f"Give --questions from 1 to {len(in_order)}."
        )
    piles = [draws.sample(pile, len(pile)) for pile in draws.sample(offered, len(offered))]
    one_from_each_in_turn = [each for each in chain(*zip_longest(*piles)) if each is not None]
    if rank:
        one_from_each_in_turn.sort(key=rank)
    return sorted(one_from_each_in_turn[:size], key=in_order.index)


@dataclass(frozen=True)
class Version:
    """One version of a test. Its `seed` remakes its questions, and no other version's."""

    number: int
    seed: int
    questions: list[Exercise]


def version(questions: Sequence[Exercise], seed: str, number: int) -> Version:
    """Return the same questions on the numbers of one version."""
    own_seed = Draws("version", seed, number).whole(0, 10**9)
    return Version(number, own_seed, [drawn(each, own_seed) for each in questions])


def drawn(question: Exercise, seed: int) -> Exercise:
    """Return one of the bank's questions on the numbers that a seed gives."""
    assert question.remake is not None
    return question.remake(seed)
