"""Find the rows that sum up other rows. A label suggests it, and arithmetic confirms it."""

import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]

_TOTAL = r"(?:grand |sub-? ?)?total(?:s|es?)?|totaal|sum|summe|(?:ins)?gesamt|итого|合計|合计"
_MEAN = r"averages?|avg|mean|overall|mittelwert|moyenne|m[eé]dia|promedio"
_SURE = rf"{_TOTAL}|median|count|std?\.? ?dev|standard deviation"
_SUMMARY = f"{_SURE}|{_MEAN}|min(?:imum)?|max(?:imum)?|n|sd|std|all"
_FOOT, _NEAR = 10, 1000


def _is(words: str, label: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:{words})\W*", label, re.I))


def _mentions(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.I)


def _close(values: Array, targets: Array) -> Mask:
    """Tell where values are the targets, rounded to as many decimals as the values show."""
    slack = np.zeros_like(values)
    for places in range(8, -1, -1):
        slack[values == values.round(places)] = 0.51 * 10.0**-places
    return abs(values - targets) <= np.minimum(slack, 0.03 * abs(targets)) + 1e-9 * abs(targets)


def _agree(rows: Array, sums: Array, counts: Array) -> Mask:
    """Tell which rows hold the sum or the mean in at least half of their numbers."""
    same = _close(rows, sums) | _close(rows, sums / counts) | (abs(rows / sums - 1) < 1e-3)
    return 2 * (same & (rows != 0)).sum(axis=-1) >= np.maximum((abs(rows) > 0).sum(axis=-1), 1)


def _adds_up(numbers: pd.DataFrame, at: Positions) -> Mask:
    """Tell which of the rows `at` sum up the rows since the last, until the next, or all above."""
    values = numbers.to_numpy(dtype=float, copy=True)
    rows, values[at] = values[at], np.nan
    sums = np.add.reduceat(np.nan_to_num(values), np.r_[0, at])
    counts = np.add.reduceat(np.isfinite(values), np.r_[0, at], dtype=float)
    found = _agree(rows, sums[:-1], counts[:-1]) | _agree(rows, sums[1:], counts[1:])
    return found | _agree(rows, sums.cumsum(axis=0)[:-1], counts.cumsum(axis=0)[:-1])


def _labels(column: pd.Series) -> list[str]:
    """Return the labels of a column that are worth searching, at little cost on a long one."""
    cells = np.asarray(column)
    if len(cells) > _NEAR and len(set(cells[:_NEAR])) > _NEAR / 2:
        with suppress(TypeError):
            joined = "".join(cells.tolist())
            if "otal" not in joined and "OTAL" not in joined:
                return []
    return [cell if isinstance(cell, str) else "" for cell in set(cells.tolist())]


def _subtotals(column: pd.Series, labels: list[str], numbers: pd.DataFrame) -> Iterator[Positions]:
    """Yield the subtotals labelled as totals, those labelled as means, and those left blank."""
    for pattern, fewest in ((_mentions(_TOTAL), 1), (_mentions(_MEAN), 2), (re.compile("^$"), 2)):
        hits = [label or np.nan for label in labels if pattern.search(label)]
        # A rating of "Average" matches now and then by chance, but real subtotals mostly do.
        # A look at the top of a long table is often enough to tell.
        for end in sorted({min(_NEAR, len(column)), len(column)}) if hits else ():
            at = np.flatnonzero(column.iloc[:end].isin(hits))
            agreed = _adds_up(numbers.iloc[:end], at)
            mostly = len(at) >= fewest and 2 * agreed.sum() > len(at) - (fewest == 1)
            if len(at) > 20 and not mostly:
                break
            if mostly and end == len(column):
                yield at[agreed]


def _tally(numbers: pd.DataFrame) -> Array:
    """Return, for each column, its sum and how many of its cells are filled, and not 0, and all."""
    tallies = []
    for _, column in numbers.items():
        cells = column.to_numpy()
        if np.isnan(total := cells.sum()):
            cells = cells[~np.isnan(cells)]
            total = cells.sum()
        tallies.append([total, len(cells), np.count_nonzero(cells != 0), len(column)])
    return np.array(tallies, dtype=float).T


def _sums_up(row: Array, rest: Array, label: str, blank: bool, under_total: bool) -> bool:
    """Judge a row at the top or the foot of the table against the tally of the rest."""
    sums, counts, terms, (size, *_) = rest
    if size < 2:
        return False
    if under_total and _is(_SUMMARY, label):
        return True
    if _mentions(f"{_TOTAL}|{_MEAN}|^all").search(label):
        return bool(_agree(row, sums, counts))
    # With no such label, a small table can add up by chance, so more is asked of the numbers.
    summed = _close(row, sums) & (row != 0) & (terms > 1)
    filled = np.isfinite(row)
    everywhere = filled.any() and (summed | _close(row, sums / counts))[filled].all()
    if not label and (blank or under_total or (~filled & (counts == size)).any()):
        enough = size > 2 and (blank or under_total or filled.sum() > 1) or summed.sum() > 1
        return bool((everywhere and enough) or (summed & (terms > 3)).any())
    exact = (summed & (terms > 2) & (abs(row / sums - 1) < 1e-4)).sum()
    if exact > 1:
        return bool(2 * exact >= filled.sum())
    unrounded = (row != row.round(6)).any() and np.allclose(row, sums / counts, rtol=1e-8, atol=0)
    return bool(everywhere and (unrounded or (exact and terms.max() > 4)))


def find_totals(table: pd.DataFrame, strays: dict[str, pd.Series]) -> tuple[Mask, Mask]:
    """Return the rows that are totals or averages, and those that are only labelled as totals."""
    numeric = [name for name in table if table[name].dtype.kind in "iuf"]
    numbers = pd.DataFrame({name: table[name] for name in numeric}, copy=False)
    texts = [table[name] for name in table if name not in numeric][:2]
    columns = texts + [cells.reindex(table.index) for cells in strays.values() if len(cells)][:1]
    found, named = np.zeros((2, len(table)), dtype=bool)
    for column in columns:
        labels = _labels(column)
        for at in _subtotals(column, labels, numbers):
            found[at] = True
        if plain := [s for s in filter(_mentions(_TOTAL).search, labels) if _is(_TOTAL, s)]:
            named |= column.isin(plain).to_numpy()

    def judge(position: int, rest: Array) -> bool:
        cells = [column.iloc[position] for column in columns]
        words = [cell for cell in cells if isinstance(cell, str)]
        # A label that other rows share is a category, such as a rating of "Average".
        own = [
            cell
            for cell, column in zip(cells, columns, strict=True)
            if cell in words and (np.asarray(column)[-_NEAR:] == cell).sum() <= 1
        ]
        label = next((c for c in own if _is(f"{_TOTAL}|{_MEAN}", c)), own[0] if own else "")
        if words and not own:
            return False
        if position > 1 and _is(_SURE, label):
            # With no observation under it, it is a total even if its sums are out of date.
            below = next(c for c in columns if c.iloc[position] == label).iloc[position:]
            if all(_is(_SUMMARY, str(cell)) for cell in below):
                return True
        named[position] |= position == len(table) - 1 and _is(_MEAN, label)
        row = numbers.iloc[position].to_numpy(dtype=float)
        under_total = position > 0 and found[position - 1]
        return _sums_up(row, rest, label, bool(texts) and not words, under_total)

    # Totals at the foot follow every observation, so each is judged against the same rows.
    start = max(len(table) - _FOOT, 1)
    above = numbers.iloc[1:start]
    rest = _tally(above[~found[1:start]] if found[1:start].any() else above)
    first = _tally(numbers.iloc[:1]) * ~found[0]
    for position in range(start, len(table)):
        found[position] |= judge(position, rest + first)
        if not found[position]:
            rest += _tally(numbers.iloc[[position]])
    if any(isinstance(column.iloc[0], str) for column in columns):
        found[0] |= judge(0, rest)
    return found, named & ~found
