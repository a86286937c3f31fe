"""Decide whether an input column holds numbers, dates or a category."""

import re
from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd
from pandas.api import types

from course_utils.tables.columns import as_category, calendar_order, listed, numbers_in, plain
from course_utils.tables.labelled import stated_unit, stating

MOST_LEVELS = 200
MOST_UNASKED_LEVELS = 50
MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# A digit comes first, or after only a sign, a currency, a hedge or a month.
AMOUNT = re.compile(rf"\W*(?:[A-Z]{{3}}|[A-Z]+\$|Rs|kr|(?i:about|approx|ca)|{MONTH})?\W*\d")
BAND_OR_RANK = re.compile(r"\d{1,3} ?(?:[-–]|to) ?\d{1,3}(?: [a-z]+)?$|\d+(?:st|nd|rd|th)\b\D*$")


class DoubtfulCategory(ValueError):
    """A column of text that is fitted as a category only if someone asks for that."""

    def __init__(self, column: Hashable, fault: str) -> None:
        super().__init__(column, fault)
        self.column = column
        self.fault = f"Column {column!r} {fault} If each value really is a group of its own,"

    def __str__(self) -> str:
        return f'{self.fault} use table.astype({{{self.column!r}: "category"}}).'


def _refuse_amounts(name: Hashable, counts: pd.Series) -> None:
    """Refuse text that is mostly numbers or dates. `counts` has the count of each value."""
    sample = counts.head(1000)
    amounts = [v for v in sample.index if AMOUNT.match(v) and not BAND_OR_RANK.match(v)]
    if amounts and (2 * len(amounts) >= len(sample) or 2 * sample[amounts].sum() >= sample.sum()):
        # One example of each way of writing, with plain numbers last, shows what is at fault.
        shapes = {re.sub(r"[\d.-]", "", value): value for value in reversed(sample.index)}
        examples = [shapes[shape] for shape in sorted(shapes, key=len, reverse=True)]
        raise DoubtfulCategory(
            name,
            f"holds text that looks like numbers or dates, such as {listed(examples[:3])}. Make "
            "every cell a plain number in one unit, or a date such as 2026-03-31, or empty.",
        )


def _require_groups(name: Hashable, text: pd.Series) -> None:
    """Refuse text that looks like failed numbers, like names, or like one word spelt two ways."""
    counts = text.value_counts(sort=False)
    _refuse_amounts(name, counts)
    rows, levels = counts.sum(), len(counts)
    rows_for_each_level = 2 if levels <= 10 else 5
    too_many = levels > MOST_UNASKED_LEVELS or rows < levels * rows_for_each_level
    if too_many and not calendar_order(counts.index):
        raise DoubtfulCategory(
            name,
            f"holds text, such as {listed(counts.index[:3])}, with {levels:,} different values in "
            f"{rows:,} rows. They look like names, which say nothing about a new example, so "
            "leave this column out. Write months or weeks as dates, such as 2026-01, or numbers.",
        )
    spellings: dict[str, str] = {}
    for value in counts.index:
        first = spellings.setdefault(plain(value), value)
        if first != value:
            raise DoubtfulCategory(
                name, f"has both {first!r} and {value!r}. Spell each group in one way."
            )


def _input_column(table: pd.DataFrame, name: Hashable) -> pd.Series:
    column = table[name]
    kind = types.infer_dtype(column.dropna())
    if kind == "categorical":
        return column
    if kind == "boolean":
        return column.astype("boolean")
    if kind == "period":
        return pd.Series(pd.PeriodIndex(column).to_timestamp(), column.index)
    if kind in {"datetime64", "datetime", "date"}:
        return pd.to_datetime(column)
    if kind in {"string", "mixed", "mixed-integer"}:
        text = column.astype("string")
        text = text.mask(text.str.strip().fillna("") == "")
        _require_groups(name, text)
        return as_category(text)
    return pd.Series(numbers_in(table, name), column.index)


def _refuse_doubts(table: pd.DataFrame, names: list[Hashable]) -> None:
    """Ask the question that `read_table` left open about a column that is still text."""
    for name in names:
        question = table.attrs.get("doubts", {}).get(name)
        if question and types.is_string_dtype(table[name].dropna()):
            raise ValueError(question)


def complete_rows(
    table: pd.DataFrame, inputs: Iterable[Hashable], outputs: Iterable[Hashable] = ()
) -> pd.DataFrame:
    """Return the named columns, without the rows in which any of them is missing.

    An input comes back as floats, dates, true/false or a Categorical. An output is always floats.
    """
    inputs, outputs = list(inputs), list(outputs)
    _refuse_doubts(table, inputs + outputs)
    columns = {name: _input_column(table, name).array for name in inputs}
    numbers = {name: numbers_in(table, name) for name in outputs}
    rows = pd.DataFrame({**columns, **numbers}, index=table.index, copy=True)
    keep = ~np.any(rows.isna().to_numpy(), axis=1)
    rows = rows if keep.all() else rows[keep].copy()
    for name in columns:
        if types.is_bool_dtype(rows[name]):
            rows[name] = rows[name].astype(bool)
        elif isinstance(rows[name].dtype, pd.CategoricalDtype):
            rows[name] = rows[name].cat.remove_unused_categories()
            levels = len(rows[name].cat.categories)
            if levels > MOST_LEVELS:
                raise ValueError(
                    f"Column {name!r} has {levels:,} levels, and the limit is {MOST_LEVELS}. "
                    "Merge the rare ones, or leave the column out."
                )
    rows = stating(rows, {name: stated_unit(table, name) for name in rows})
    return rows
