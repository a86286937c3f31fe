"""Find the rows that sum up other rows. Only a plain label and the arithmetic together prove it."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd

from course_utils.maths.inputs import Array
from course_utils.tables.reading.cells import Mask

_SUM = r"(?:grand |sub-? ?)?total(?:s|es?)?|totaal|sum|summe|(?:ins)?gesamt|итого|合計|合计"
_BOTH = "all|overall"
_MEAN = rf"averages?|avg|mean|{_BOTH}|mittelwert|moyenne|m[eé]dia|promedio"
_OTHERS: dict[str, Callable[[pd.DataFrame], pd.Series]] = {
    "median": pd.DataFrame.median,
    "min(?:imum)?": pd.DataFrame.min,
    "max(?:imum)?": pd.DataFrame.max,
    "count|n": pd.DataFrame.count,
    r"sd|std?\.? ?(?:dev)?|standard deviation": pd.DataFrame.std,
}
_ANY = "|".join([_SUM, _MEAN, *_OTHERS])


def _close(values: Array, targets: Array) -> Mask:
    """Tell where values are the targets, rounded to as many decimals as the values show."""
    slack = np.zeros_like(values)
    for places in range(8, -1, -1):
        slack[values == values.round(places)] = 0.51 * 10.0**-places
    return abs(values - targets) <= np.minimum(slack, 0.03 * abs(targets)) + 2e-4 * abs(targets)


def _shares(values: Array, rows: Mask, apart: Mask, fewest: int, sought: str) -> Array:
    """For each of some rows, return the share of its numbers that sum up a run of other rows.

    A run has at least `fewest` rows, and ends at a row that is set `apart`.
    """
    cuts = np.flatnonzero(apart | rows)
    rest, starts, own = values.copy(order="F"), np.r_[0, cuts], rows[cuts]
    rest[cuts] = np.nan
    sums = np.add.reduceat(np.where(known := ~np.isnan(rest), rest, 0), starts)
    counts = np.add.reduceat(known, starts, dtype=np.intp)
    highs, lows = np.fmax.reduceat(rest, starts), np.fmin.reduceat(rest, starts)
    given, share = values[rows], np.zeros(rows.sum())
    telling = np.isfinite(given) & (given != 0) & (np.fmax.reduce(highs) > np.fmin.reduce(lows))
    runs = np.stack([sums, counts, highs > lows])
    above, below = runs.cumsum(axis=1), runs[:, ::-1].cumsum(axis=1)[:, ::-1]
    # A total may stand over its rows or under them. An average is taken to stand under them.
    for k, run in enumerate([runs[:, :-1], above[:, :-1], runs[:, 1:], below[:, 1:]]):
        total, count, varied = run[:, own]
        summed = telling & (count >= fewest) & _close(given, total) & ("sum" in sought)
        averaged = telling & (count >= fewest) & (varied > 0) & _close(given, total / count)
        found = (summed | averaged).sum(axis=1) * (
            summed.any(axis=1) | ("mean" in sought and k < 2)
        )
        share = np.maximum(share, found / np.maximum(telling.sum(axis=1), 1))
    return share


def _labelled(texts: list[pd.Series]) -> Callable[[str], Mask]:
    """Return a quick way to find the rows that have a label of some form."""
    mention = re.compile(rf"(?<!\w)(?:{_ANY})\b").search
    suspects = [
        text[text.isin([label for label in set(text.dropna().tolist()) if mention(label.lower())])]
        for text in texts
    ]

    def rows(form: str) -> Mask:
        found = np.zeros(len(texts[0]), dtype=bool)
        for text in suspects:
            labels = [
                label for label in text.unique() if re.fullmatch(rf"(?is)\W*(?:{form})\W*", label)
            ]
            found[text.index[text.isin(labels)]] = True
        return found

    return rows


def find_totals(numbers: pd.DataFrame, texts: list[pd.Series]) -> tuple[Mask, Mask]:
    """Return the rows that are plainly summaries, and those that might be.

    `texts` has the words that might label a row: the columns of text, and strays among numbers.
    """
    values, size = numbers.to_numpy(dtype=float), len(numbers)
    labelled = _labelled(texts or [pd.Series(index=numbers.index, dtype=object)])
    sums, means = labelled(_SUM), labelled(_MEAN)
    # "N" or "Max" on several rows is an answer or a name.
    others = {word: rows for word in _OTHERS if (rows := labelled(word)).sum() == 1}
    foot = np.logical_and.accumulate(np.any([sums, means, *others.values()], axis=0)[::-1])[::-1]
    blank = texts[0].isna().to_numpy() if texts and texts[0].count() > size / 2 else foot & False
    varied = np.fmax.reduce(values[1:-1], initial=-np.inf) > np.fmin.reduce(
        values[1:-1], initial=np.inf
    )
    doubtful = np.zeros(size, dtype=bool)

    def borne_out(rows: Mask, share: float, fewest: int, sought: str = "sum or mean") -> Mask:
        found = rows.copy()
        if rows.any():
            apart = sums | foot | doubtful
            found[rows] = _shares(values, rows, apart, fewest, sought) >= share
        return found

    # "North total", or no label at all. One of many such rows may add up by chance.
    for rows, share in [
        (labelled(rf".*\b(?:{_SUM}|{_MEAN})\b.*") & ~sums & ~means, 0.5),
        (blank & ~foot, 1),
    ]:
        found = borne_out(rows, share, 2)
        doubtful |= found & (2 * found.sum() > rows.sum())

    # "Total". A lone one in mid-table that is too small to be a sum is somebody's name.
    sure = borne_out(sums, 0.5, 1, "sum") | borne_out(labelled(_BOTH), 1, 2, "sum")
    large = values[sums] > np.fmax.reduce(values[~sums], initial=-np.inf)
    doubtful[sums] = foot[sums] | large.any(axis=1) | (sums.sum() > 1)

    # "Average". Among labels that repeat it may be a grade, and then one match proves little.
    found = borne_out(means, 0.5, 2, "mean")
    graded = means.any() and all(
        text[~means].dropna().duplicated().any() for text in texts if text[means].notna().any()
    )
    if (borne_out(means, 1, 2, "mean") == means).all() and (not graded or varied.sum() > 1):
        sure |= found
    elif 2 * found.sum() > means.sum() or (means.sum() == 1 and not graded):
        doubtful |= found | (means & foot)

    # "Median", "Max" and so on, which count at the foot and in company.
    for word, rows in others.items():
        for at in np.flatnonzero(rows & foot).tolist():
            agrees = _close(values[at], _OTHERS[word](numbers[~foot & ~sure]).to_numpy(float))
            agrees, company = agrees[np.isfinite(values[at])].all(), foot.sum() > 1
            sure[at], doubtful[at] = agrees and company, agrees or company

    # With no label to go by, only the first and last rows are suspects, and more is asked of them.
    for at in {0, size - 1 - foot.sum()} if size - foot.sum() > 3 else ():
        several = np.isfinite(values[at, varied]).sum() > 1
        gap = blank[at] or np.isnan(values[at]).any()
        may_be_mean = size > 4 and (blank[at] or (several and (values[at] % 1 > 0).any()))
        row = (np.arange(size) == at) & ~means
        doubtful |= borne_out(
            row, 1, 3 if several else 4 if gap else 6, "sum or mean" if may_be_mean else "sum"
        )
    return sure, doubtful & ~sure
