"""Chapter 13's exercise "shuffled-batches": cut an epoch into batches."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from course_utils.content.working import Steps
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
    if rows and len(batches) > 1 and all(_holds_neighbours(batch) for batch in batches):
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
    "The batches have the right sizes, but they are not a shuffle of all the rows that seed "
    "decides. The same seed must give the same order. With other seeds, any row must be free to "
    "go into any batch, and with any other row.",
)


# The first seed comes twice. A fair shuffle fails on these less than once in 10¹² tries.
SEEDED = [{"m": 97, "size": 8, "seed": seed} for seed in [1, *range(1, 61)]]


def _is_well_mixed(epochs: Sequence[Any]) -> bool:
    """Say whether no row keeps its batch, and no two rows stay together, in half of the epochs."""
    places: Counter[tuple[int, int]] = Counter()
    pairs: Counter[tuple[int, int]] = Counter()
    for batches in epochs:
        for number, batch in enumerate(batches):
            rows = sorted(int(row) for row in batch)
            places.update((row, number) for row in rows)
            pairs.update(combinations(rows, 2))
    return max([*places.values(), *pairs.values()]) < len(epochs) / 2


def _follows_the_seed(repeated: Any, *epochs: Any) -> bool:
    """Say whether one seed gives the same order twice, and different seeds mix all the rows."""
    same = EXACT.accepts(np.concatenate(list(repeated)), np.concatenate(list(epochs[0])))
    return same and _is_well_mixed(epochs)


def _working(m: int, size: int, seed: int) -> Steps:
    return {
        "the row numbers to shuffle": np.arange(m),
        "where each batch starts in the shuffled order": np.arange(0, m, size),
        "the batches' lengths": [len(batch) for batch in _cut(np.arange(m), size)],
    }


EXERCISE = Function(
    "shuffled-batches",
    title="cut an epoch into batches",
    question="""
        Write `my_batches(m, size, seed)`, which plans one epoch. Return a list of arrays of row
        numbers, in which each of 0 to m − 1 comes once, in random order.

        Every batch has `size` rows, except that the last has the rows that remain. `seed`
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
            batches = []
            for first in range(0, m, size):
                batches.append(order[first : first + size])
            return batches
    """,
    # With this many rows, a fair shuffle leaves neighbours together less than once in 10¹¹ tries.
    cases=[
        {"m": 23, "size": 5, "seed": 1},
        {"m": 40, "size": 10, "seed": 2},
        {"m": 97, "size": 8, "seed": 3},
    ],
    tolerance=AnyShuffle(),
    together=Together(SEEDED, _follows_the_seed, IGNORES_SEED),
    working=_working,
    praise="That is one shuffled epoch: every row comes exactly once, in random order.",
    explanation="""
        Any shuffle is correct, so your batches may differ from these. Shuffling the row numbers,
        and not the rows themselves, keeps each x with its own y and does not change the table.
    """,
    mistakes=[
        IGNORES_SEED,
        Mistake(
            "no-shuffle",
            "Each of your batches holds rows that are neighbours in the table. In a shuffled "
            "epoch, a batch takes its rows from the whole table.",
            lambda m, size, seed: _cut(np.arange(m), size),
        ),
        Mistake(
            "drops-last",
            "Your batches hold fewer than m rows: one batch is missing. An epoch reads every "
            "row, so the last batch has the rows that remain, even if it is shorter.",
            _full_batches_only,
            lambda m, size, seed: _cut(_shuffled_rows(m, seed), size)[:-1],
        ),
        Mistake(
            "repeats",
            "Some rows come more than once in your batches. In one epoch each row comes exactly "
            "once, so the batches are separate parts of one shuffled order.",
            lambda m, size, seed: _cut(np.zeros(m, int), size),
        ),
        Mistake(
            "empty-batch",
            "When size divides m exactly, your last batch is empty. An empty batch has no "
            "gradient, so there should then be just m / size batches.",
            lambda m, size, seed: np.split(_shuffled_rows(m, seed), range(size, m + 1, size)),
        ),
        Mistake(
            "even-split",
            "Your batches have the nearly equal lengths that np.array_split gives. Here each "
            "batch should have size rows, and only the last may be shorter.",
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), size),
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), m // size),
            lambda m, size, seed: np.array_split(_shuffled_rows(m, seed), math.ceil(m / size)),
        ),
        Mistake(
            "not-cut",
            "The items of your result are not 1-D arrays. It should be a list, with one 1-D "
            "array of row numbers for each batch.",
            lambda m, size, seed: _shuffled_rows(m, seed),
        ),
        Mistake(
            "not-whole-numbers",
            "Your batches hold values whose type is not integer. Row numbers have to be "
            "integers, so that X[rows] can use them.",
            lambda m, size, seed: _cut(_shuffled_rows(m, seed).astype(float), size),
        ),
        Mistake(
            "generator",
            "Your result is a generator, which gives its items one at a time. The question asks "
            "for a list of all the batches.",
            lambda m, size, seed: (rows for rows in _cut(_shuffled_rows(m, seed), size)),
        ),
    ],
)
