"""Find the rows that sum up other rows. Only a plain label and the arithmetic together prove it."""

import re
from collections.abc import Callable
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_utils.maths.inputs import Array
from course_utils.tables.reading.cells import Mask

Sought = Literal["sum", "mean", "sum or mean"]

_SUM = r"(?:grand |sub-? ?)?total(?:s|es?)?|totaal|sum|summe|(?:ins)?gesamt|итого|合計|合计"
_SUM_OR_MEAN = "all|overall"
_MEAN = rf"averages?|avg|mean|{_SUM_OR_MEAN}|mittelwert|moyenne|m[eé]dia|promedio"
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


def _varies(values: Array) -> Mask:
    """Tell which columns hold more than one value, ignoring NaN."""
    highest = np.fmax.reduce(values, initial=-np.inf)
    return np.asarray(highest > np.fmin.reduce(values, initial=np.inf))


def _runs(values: Array, cuts: NDArray[np.intp]) -> tuple[Array, Mask]:
    """Describe the runs of rows between the rows `cuts`, and tell which columns vary over them.

    The description has three layers: the sum, the count and whether the values vary (1 or 0).
    Each layer has a row for each run, and the table's columns.
    """
    rest = values.copy(order="F")
    rest[cuts] = np.nan
    known, starts = ~np.isnan(rest), np.r_[0, cuts]
    sums = np.add.reduceat(np.where(known, rest, 0), starts)
    counts = np.add.reduceat(known, starts, dtype=np.intp)
    highs, lows = np.fmax.reduceat(rest, starts), np.fmin.reduceat(rest, starts)
    return np.stack([sums, counts, highs > lows]), np.fmax.reduce(highs) > np.fmin.reduce(lows)


def _shares(values: Array, rows: Mask, apart: Mask, fewest: int, sought: Sought) -> Array:
    """For each of some rows, return the share of its numbers that sum up a run of other rows.

    A run has at least `fewest` rows, and ends at a row that is set `apart`.
    """
    cuts = np.flatnonzero(apart | rows)
    runs, varying_columns = _runs(values, cuts)
    from_top = runs.cumsum(axis=1)
    to_bottom = runs[:, ::-1].cumsum(axis=1)[:, ::-1]
    given = values[rows]
    informative = np.isfinite(given) & (given != 0) & varying_columns
    best = np.zeros(len(given))
    # A total may stand over its rows or under them. An average is taken to stand under them.
    for side, run in [
        ("above", runs[:, :-1]),
        ("above", from_top[:, :-1]),
        ("below", runs[:, 1:]),
        ("below", to_bottom[:, 1:]),
    ]:
        total, count, varied = run[:, rows[cuts]]
        usable = informative & (count >= fewest)
        is_sum = np.zeros_like(usable) if sought == "mean" else usable & _close(given, total)
        is_mean = usable & (varied > 0) & _close(given, total / count)
        matches = np.count_nonzero(is_sum | is_mean, axis=1)
        if sought == "sum" or side == "below":  # An average then counts only beside a sum.
            matches[~is_sum.any(axis=1)] = 0
        best = np.maximum(best, matches / np.maximum(informative.sum(axis=1), 1))
    return best


def _possible_labels(text: pd.Series) -> pd.Series:
    """Return the few cells that mention a summary, so that later searches are quick."""
    mention = re.compile(rf"(?<!\w)(?:{_ANY})\b")
    labels = [label for label in set(text.dropna().tolist()) if mention.search(label.lower())]
    return text[text.isin(labels)]


class _Search:
    """The rows found so far to be summaries, as `sure` or `doubtful`, and what marks them out."""

    def __init__(self, numbers: pd.DataFrame, texts: list[pd.Series]) -> None:
        self.numbers, self.texts, self.size = numbers, texts, len(numbers)
        self.values = numbers.to_numpy(dtype=float)
        self.varying_columns = _varies(self.values[1:-1])
        self.sure, self.doubtful = self._no_rows(), self._no_rows()
        self.labels = [_possible_labels(text) for text in texts]
        self.sums, self.means = self._labelled(_SUM), self._labelled(_MEAN)
        self.others = {}
        for word in _OTHERS:
            rows = self._labelled(word)
            if rows.sum() == 1:  # "N" or "Max" on several rows is an answer or a name.
                self.others[word] = rows
        # The foot is the unbroken run of labelled rows at the end of the table.
        labelled = np.any([self.sums, self.means, *self.others.values()], axis=0)
        self.foot = np.logical_and.accumulate(labelled[::-1])[::-1]
        self.unnamed = self._no_rows()
        if texts and texts[0].count() > self.size / 2:
            self.unnamed = texts[0].isna().to_numpy()

    def _no_rows(self) -> Mask:
        return np.zeros(self.size, dtype=bool)

    def _labelled(self, form: str) -> Mask:
        """Find the rows that have a label of some form."""
        pattern = rf"(?is)\W*(?:{form})\W*"
        found = self._no_rows()
        for text in self.labels:
            matching = [label for label in text.unique() if re.fullmatch(pattern, label)]
            found[text.index[text.isin(matching)]] = True
        return found

    def _confirmed(self, rows: Mask, sought: Sought, *, share: float, fewest: int) -> Mask:
        """Return the rows in which a `share` of the numbers sum up `fewest` or more other rows."""
        found = rows.copy()
        if rows.any():
            apart = self.sums | self.foot | self.doubtful
            found[rows] = _shares(self.values, rows, apart, fewest, sought) >= share
        return found

    def judge_unclear_labels(self) -> None:
        """Judge "North total", and rows with no name. One of many may add up by chance."""
        mentions = self._labelled(rf".*\b(?:{_SUM}|{_MEAN})\b.*") & ~self.sums & ~self.means
        for rows, share in [(mentions, 0.5), (self.unnamed & ~self.foot, 1)]:
            found = self._confirmed(rows, "sum or mean", share=share, fewest=2)
            if 2 * found.sum() > rows.sum():
                self.doubtful |= found

    def judge_sums(self) -> None:
        """Judge "Total". A lone one in mid-table that is too small to be a sum is a name."""
        sums = self.sums
        self.sure |= self._confirmed(sums, "sum", share=0.5, fewest=1)
        self.sure |= self._confirmed(self._labelled(_SUM_OR_MEAN), "sum", share=1, fewest=2)
        if sums.sum() > 1:
            self.doubtful[sums] = True
        else:
            large = self.values[sums] > np.fmax.reduce(self.values[~sums], initial=-np.inf)
            self.doubtful[sums] = self.foot[sums] | large.any(axis=1)

    def judge_means(self) -> None:
        """Judge "Average". Among labels that repeat it may be a grade, so one match is weak."""
        means = self.means
        if not means.any():
            return
        columns = [text for text in self.texts if text[means].notna().any()]
        may_be_grade = all(text[~means].dropna().duplicated().any() for text in columns)
        found = self._confirmed(means, "mean", share=0.5, fewest=2)
        all_agree = (self._confirmed(means, "mean", share=1, fewest=2) == means).all()
        if all_agree and (not may_be_grade or self.varying_columns.sum() > 1):
            self.sure |= found
        elif 2 * found.sum() > means.sum() or (means.sum() == 1 and not may_be_grade):
            self.doubtful |= found | (means & self.foot)

    def judge_other_statistics(self) -> None:
        """Judge "Median", "Max" and so on, which count at the foot and beside other summaries."""
        beside_others = self.foot.sum() > 1
        for word, rows in self.others.items():
            for at in np.flatnonzero(rows & self.foot).tolist():
                expected = _OTHERS[word](self.numbers[~self.foot & ~self.sure]).to_numpy(float)
                given = self.values[at]
                agrees = _close(given, expected)[np.isfinite(given)].all()
                self.sure[at] = agrees and beside_others
                self.doubtful[at] = agrees or beside_others

    def judge_first_and_last(self) -> None:
        """Judge the only two rows that are suspects with no label. More is asked of them."""
        rows_above_foot = self.size - int(self.foot.sum())
        if rows_above_foot > 3:
            self._judge_without_label(0)
            self._judge_without_label(rows_above_foot - 1)

    def _judge_without_label(self, at: int) -> None:
        """Judge one row by its numbers. The fewer its signs, the more rows it must sum up."""
        given, unnamed = self.values[at], self.unnamed[at]
        several_numbers = np.isfinite(given[self.varying_columns]).sum() > 1
        if several_numbers:
            fewest = 3
        elif unnamed or np.isnan(given).any():
            fewest = 4
        else:
            fewest = 6
        has_fraction = (given % 1 > 0).any()
        may_be_mean = self.size > 4 and (unnamed or (several_numbers and has_fraction))
        sought: Sought = "sum or mean" if may_be_mean else "sum"
        row = (np.arange(self.size) == at) & ~self.means
        self.doubtful |= self._confirmed(row, sought, share=1, fewest=fewest)


def find_totals(numbers: pd.DataFrame, texts: list[pd.Series]) -> tuple[Mask, Mask]:
    """Return the rows that are plainly summaries, and those that might be.

    `texts` has the words that might label a row: the columns of text, and strays among numbers.
    """
    search = _Search(numbers, texts)
    # The order matters: a doubtful row ends the runs of rows that later steps add up.
    search.judge_unclear_labels()
    search.judge_sums()
    search.judge_means()
    search.judge_other_statistics()
    search.judge_first_and_last()
    return search.sure, search.doubtful & ~search.sure
