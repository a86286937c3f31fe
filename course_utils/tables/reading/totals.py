"""Find the rows that sum up other rows. A label suggests it, and arithmetic confirms it."""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

_TOTAL = r"(?:grand |sub-? ?)?total(?:s|es?)?|totaal|sum|summe|(?:ins)?gesamt|итого|合計|合计"
_MEAN = r"averages?|avg|mean|overall|mittelwert|moyenne|m[eé]dia|promedio"
_STATISTIC = r"median|min(?:imum)?|max(?:imum)?|count|n|sd|std?\.? ?(?:dev)?|standard deviation|all"
_MENTIONS = [re.compile(rf"\b(?:{words})\b", re.I) for words in (_TOTAL, _MEAN)]
_FOOT = 10


def _is(words: str, label: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:{words})\W*", label, re.I))


def _close(values: Array, targets: Array) -> Mask:
    """Tell where values are the targets, rounded to as many decimals as the values show."""
    slack = np.zeros_like(values)
    for places in range(8, -1, -1):
        slack[values == values.round(places)] = 0.51 * 10.0**-places
    return np.abs(values - targets) <= np.minimum(slack, 0.03 * abs(targets)) + 1e-9 * abs(targets)


def _agree(rows: Array, sums: Array, counts: Array) -> Mask:
    """Tell which rows hold the sum or the mean in at least half of their numbers."""
    same = np.isclose(rows, sums, rtol=1e-3, atol=0) | _close(rows, sums / np.maximum(counts, 1))
    return 2 * (same & (rows != 0)).sum(axis=-1) >= np.maximum((abs(rows) > 0).sum(axis=-1), 1)


def _subtotals(values: Array, at: NDArray[np.intp]) -> Mask:
    """Tell which of the rows `at` sum up the rows since the last, until the next, or all above."""
    plain = values.copy()
    plain[at] = np.nan
    edges = np.r_[0, at]
    sums = np.add.reduceat(np.nan_to_num(plain), edges)
    counts = np.add.reduceat(np.isfinite(plain), edges).astype(float)
    rows = values[at]
    found = _agree(rows, sums[:-1], counts[:-1]) | _agree(rows, sums[1:], counts[1:])
    return found | _agree(rows, sums.cumsum(axis=0)[:-1], counts.cumsum(axis=0)[:-1])


def _mentions(labels: pd.Series) -> list[NDArray[np.intp]]:
    """Return the positions of the labels with a word for a total, then of those for a mean."""
    cells = np.asarray(labels)
    top = cells[:1000].tolist()
    if 2 * len(set(top)) < len(top) or len(cells) <= 1000:
        texts = [cell for cell in set(cells.tolist()) if isinstance(cell, str)]
    else:  # Many different labels: search them all at once, for the commonest words only.
        texts = cells.tolist()
        joined = "".join(map(str, texts))
        words = ("otal", "OTAL", "verage")
        texts = list(map(str, texts)) if any(word in joined for word in words) else []
    hits = [list(filter(pattern.search, texts)) for pattern in _MENTIONS]
    return [np.flatnonzero(labels.isin(hit) if hit else []) for hit in hits]


def _sums_up(row: Array, rest: Array, label: str, unique: bool, after: bool) -> bool:
    """Judge a row at the top or the foot of the table against the rest."""
    if len(rest) < 2:
        return False
    sums, counts = np.nansum(rest, axis=0), np.isfinite(rest).sum(axis=0).astype(float)
    if _is(_TOTAL, label) and unique:
        return True
    if after and _is(f"{_TOTAL}|{_MEAN}|{_STATISTIC}", label):
        return True
    if any(pattern.search(label) for pattern in _MENTIONS) or _is("all", label):
        return (unique or after) and bool(_agree(row, sums, counts))
    # With no such label, a small table can add up by chance, so more is asked of the numbers.
    terms = (abs(rest) > 0).sum(axis=0)
    summed = _close(row, sums) & (row != 0) & (terms > 1)
    averaged = _close(row, sums / np.maximum(counts, 1))
    everywhere = bool((summed | averaged | np.isnan(row)).all() and np.isfinite(row).any())
    gaps = not unique or bool((np.isnan(row) & (counts == len(rest))).any())
    if not label and (gaps or after):
        return everywhere and (len(rest) > 2 or summed.any()) or bool((summed & (terms > 2)).any())
    strong = (summed & (terms > 2) & np.isclose(row, sums, rtol=1e-4, atol=0)).sum()
    if strong > 1:
        return bool(2 * strong >= np.isfinite(row).sum())
    unrounded = (row != row.round(6)).any() and np.allclose(row, sums / len(rest), rtol=1e-8)
    return everywhere and bool(unrounded or (strong and terms.max() > 4))


def find_totals(table: pd.DataFrame, strays: dict[str, pd.Series]) -> tuple[Mask, Mask]:
    """Return the rows that are totals or averages, and those only labelled as totals."""
    words = table.select_dtypes(exclude="number")
    values = table.select_dtypes("number").to_numpy(dtype=float)
    columns = [words[name] for name in words.columns[:2]]
    columns += [cells.reindex(table.index) for cells in strays.values() if len(cells)][:1]
    found, named = np.zeros((2, len(table)), dtype=bool)

    def label(position: int) -> tuple[str, bool]:
        """Return a row's first label, and whether it is the only one of its kind nearby."""
        for column in columns:
            if isinstance(text := column.iloc[position], str):
                return text, (column.tail(1000) == text).sum() <= 1
        return "", not len(words.columns)

    for column in columns:
        totals, means = _mentions(column)
        blanks = np.flatnonzero(column.isna()) if column.name == table.columns[0] else []
        for at in (totals, means, np.asarray(blanks if column.name in words else [], dtype=int)):
            if len(at) > 1 or (len(at) and at is totals):
                agreed = _subtotals(values, at)
                # A rating of "Average" matches now and then by chance. Real subtotals mostly do.
                found[at[agreed]] |= 2 * agreed.sum() > len(at) - (at is totals)
        named[totals] |= np.array([_is(_TOTAL, text) for text in column.iloc[totals]], dtype=bool)

    end = len(table)
    rest = values[~found] if found.any() else values
    for position in range(max(len(table) - _FOOT, 0), len(table)):
        text, unique = label(position)
        if not found[position]:
            above = rest[: min(position, end) - found[: min(position, end)].sum()]
            last = position == len(table) - 1
            row = values[position]
            plausible = last or text or np.isnan(row).any() or not unique or position > 4
            if plausible and _sums_up(row, above, text, unique, found[position - 1]):
                found[position], end = True, min(end, position)
    if not found[0] and (text := label(0)[0]):
        found[0] = _sums_up(values[0], rest[1:end], text, label(0)[1], False)
    return found, named & ~found
