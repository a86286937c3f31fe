"""Chapter 13's exercise "shuffled-batches": cut an epoch into batches."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_utils.exercises.functions import Function, Together
from course_utils.exercises.record import Mistake
from course_utils.exercises.results import EXACT, Tolerance, kind_of, parts


def _holds_whole_numbers(batch: Any) -> bool:
    return batch.size == 0 or batch.dtype.kind in "iu"


def _holds_neighbours(batch: Any) -> bool:
    """Say whether a batch with no repeats leaves no gap between its row numbers."""
    return len(batch) == 0 or np.ptp(batch) == len(batch) - 1


def _traits(result: Any) -> object:
    """Say what is true of a result, whatever order the shuffle gave."""
    items = parts(result)
    if items is None:
        return kind_of(result)
    batches = [np.asarray(item) for item in items]
    if any(batch.ndim != 1 for batch in batches):
        return "not batches"
    if not all(_holds_whole_numbers(batch) for batch in batches):
        return "not row numbers"
    return _traits_of_row_numbers(batches)


def _traits_of_row_numbers(batches: list[Any]) -> object:
    """Name a fault in the shuffle, or give the batches' sizes and whether no row is missing."""
    rows = [int(row) for batch in batches for row in batch]
    if len(set(rows)) < len(rows):
        return "repeats"
    if rows and all(_holds_neighbours(batch) for batch in batches):
        return "neighbours"
    sizes = [len(batch) for batch in batches]
    complete = set(rows) == set(range(len(rows)))
    return sizes, complete


@dataclass(frozen=True)
class AnyShuffle(Tolerance):
    """Count two lists of batches as the same if they differ only in the random order."""

    def accepts(self, given: Any, right: Any) -> bool:
        return _traits(given) == _traits(right)


def _cut(rows: Any, size: int) -> list[Any]:
    return [rows[first : first + size] for first in range(0, len(rows), size)]


def _shuffled_rows(m: int, seed: int) -> Any:
    return np.random.RandomState(seed).permutation(m)


def _full_batches_only(m: int, size: int, seed: int) -> list[Any]:
    return _cut(_shuffled_rows(m, seed)[: m - m % size], size)


IGNORES_SEED = Mistake(
    "ignores-seed",
    "The batches are well cut, but seed does not decide their order. The same seed should give "
    "the same order, and another seed another. Make your generator from seed, inside the function.",
)


def _follows_the_seed(*runs: Any) -> bool:
    """Say whether the first two runs, which share a seed, are alike, and the third is not."""
    first, same, other = (np.concatenate(list(batches)) for batches in runs)
    return EXACT.accepts(same, first) and not EXACT.accepts(other, first)


EXERCISE = Function(
    "shuffled-batches",
    title="cut an epoch into batches",
    question="""
        Write `my_batches(m, size, seed)`, which plans one epoch. Return a list of arrays of row
        numbers, in which each of 0 to m − 1 comes once, in random order.

        Every batch has `size` rows, except that the last has whatever is left over. `seed`
        starts your random generator, so it alone decides the order. That order need not match
        the checker's.
    """,
    hints=[
        "Shuffle all the row numbers once, and then take slices of the result.",
        "`range(0, 10, 4)` gives 0, 4 and 8. A slice that runs past the end stops at the end.",
    ],
    solution="""
        def my_batches(m, size, seed):
            order = np.random.RandomState(seed).permutation(m)
            return [order[first : first + size] for first in range(0, m, size)]
    """,
    # With this many rows, no true shuffle is mistaken for neighbours left together.
    cases=[
        {"m": 23, "size": 5, "seed": 1},
        {"m": 40, "size": 10, "seed": 2},
        {"m": 97, "size": 8, "seed": 3},
    ],
    tolerance=AnyShuffle(),
    together=Together(
        [{"m": 97, "size": 8, "seed": s} for s in (1, 1, 2)], _follows_the_seed, IGNORES_SEED
    ),
    praise="Every row comes once, well mixed, and none is left over.",
    explanation="""
        Any shuffle will do, so your batches need not be these. Shuffling row numbers, and not
        the rows themselves, keeps each x with its own y and leaves the table where it is.
    """,
    mistakes=[
        IGNORES_SEED,
        Mistake(
            "no-shuffle",
            "Each batch holds rows that are neighbours in the table. Shuffle all the row "
            "numbers before you cut them up, and cut the shuffled ones.",
            lambda m, size, seed: _cut(np.arange(m), size),
        ),
        Mistake(
            "drops-last",
            "The rows left over after the last full batch are never read. They need a shorter "
            "batch of their own.",
            _full_batches_only,
            lambda m, size, seed: _cut(_shuffled_rows(m, seed), size)[:-1],
        ),
        Mistake(
            "repeats",
            "Some rows come more than once. Shuffle once for the whole epoch, without drawing "
            "afresh for each batch, and see that your slices do not overlap.",
            lambda m, size, seed: _cut(np.zeros(m, int), size),
        ),
        Mistake(
            "empty-batch",
            "When size divides m exactly, your last batch is empty, and has no gradient.",
            lambda m, size, seed: np.split(_shuffled_rows(m, seed), range(size, m + 1, size)),
        ),
        Mistake(
            "even-split",
            "Your batches are all about the same length, but not the one asked for. Each "
            "should have size rows, with what is left over in the last. np.array_split takes "
            "a number of batches, and evens them out.",
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), size),
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), m // size),
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), math.ceil(m / size)),
        ),
        Mistake(
            "not-cut",
            "The items of your result are not flat arrays. Return a list with one array of "
            "row numbers for each batch. Is return inside the loop, or the order not yet cut?",
            lambda m, size, seed: _shuffled_rows(m, seed),
        ),
        Mistake(
            "not-whole-numbers",
            "Row numbers have to be integers, or X[rows] will refuse them.",
            lambda m, size, seed: _cut(_shuffled_rows(m, seed).astype(float), size),
        ),
        Mistake(
            "generator",
            "You hand the batches over one at a time. Collect them in a list, and return that.",
            lambda m, size, seed: (rows for rows in _cut(_shuffled_rows(m, seed), size)),
        ),
    ],
)
