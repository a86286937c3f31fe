"""Step 4 for a column of dates: read its parts, and settle which is the day."""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_utils.maths.inputs import Array
from course_utils.tables.reading.cells import MONTHS, Column, date_in, kind
from course_utils.tables.report import Doubt, Note, setting

_DEFAULTS = {"year": np.nan, "month": 1, "day": 1, "hour": 0, "minute": 0, "second": 0}


def _read_shape(column: Column, places: NDArray[np.intp], date: re.Match[str]) -> dict[str, Array]:
    """Return the parts that are written in the cells of one shape, with the hour in UTC."""
    found = {name: text for name, text in date.groupdict().items() if text}
    read = {}
    for name, text in found.items():
        if "9" in text:
            read[name] = column.numbers(places, slice(*date.span(name)))
    if found["year"] == "99":
        read["year"] += np.where(read["year"] < 50, 2000, 1900)
    if "name" in found:
        read["month"] = np.array(MONTHS.index(found["name"].lower()) + 1)
    if "quarter" in found:
        read["month"] = 3 * read["quarter"] - 2
    if "half" in found:
        read["hour"] %= 12
        if found["half"].lower() == "pm":
            read["hour"] += 12
    if "zone_hour" in found:
        fraction = np.copysign(read["zone_minute"] / 60, read["zone_hour"])
        read["hour"] -= read["zone_hour"] + fraction
    return read


def _parts(column: Column) -> pd.DataFrame:
    """Return the year, month and so on of each cell, taking the day to come before the month.

    The column `either` marks the cells in which the month could come first.
    """
    parts = {name: np.full(len(column.rows), float(value)) for name, value in _DEFAULTS.items()}
    either = np.zeros(len(column.rows), dtype=bool)
    for shape, places in column.shapes.items():
        date = date_in(shape)
        if date is None:
            continue
        for name, values in _read_shape(column, places, date).items():
            if name in parts:
                parts[name][places] = values
        either[places] = bool(date.groupdict().get("either"))
    return pd.DataFrame(parts).assign(either=either)


def _assemble(parts: pd.DataFrame) -> pd.Series:
    real = parts["year"].between(1680, 2260) & (parts["month"] <= 12) & (parts["day"] <= 31)
    days = pd.to_datetime(parts.loc[real, ["year", "month", "day"]], errors="coerce")
    seconds = (parts["hour"] * 60 + parts["minute"]) * 60 + parts["second"]
    return (days.reindex(parts.index) + pd.to_timedelta(seconds, unit="s")).dt.as_unit("us")


def _are_something_else(column: Column, parts: pd.DataFrame, dates: pd.Series) -> bool:
    """Tell whether cells that could be dates are more likely numbers, seasons or days."""
    first = column.cell(int(dates.notna().argmax()))
    known = parts[parts["year"].notna()]
    if kind(first) == "number":  # 20211120 and 01.2024 must all be dates.
        all_recent = dates[column.holds("number")].between("1900", "2100").all()
        different = dates.nunique() if first.isdecimal() else known["month"].nunique()
        return not all_recent or different < 3
    if column.holds("number").sum() > max(1, len(known) / 20):  # Such as years among quarters.
        return True
    if re.fullmatch(r"\d{4}[-/]\d\d", first):  # 2010-11 and 2011-12 are seasons.
        return bool(((known["year"] + 1) % 100 == known["month"]).all())
    # In Jan 15 the number is a year only if that makes a series of months or quarters.
    return bool(re.fullmatch(r"\D+\d\d", first)) and _gaps(dates).median() > 100


def _gaps(dates: pd.Series) -> pd.Series:
    """Return the days from each different date to the next."""
    return pd.Series(np.diff(np.unique(dates.dropna())) / np.timedelta64(1, "D"))


def _is_regular(dates: pd.Series) -> bool:
    """Tell whether there are some dates at equal intervals. Months differ by 3 days in 28."""
    gaps = _gaps(dates)
    return len(gaps) >= 5 and gaps.max() <= 31 / 28 * gaps.min() + 0.01


def _century_is_unclear(dates: pd.Series) -> bool:
    """Tell whether two-digit years lie closer together if the century changes elsewhere."""
    years = np.unique(dates.dropna().dt.year)
    return bool(np.diff(years).max(initial=0) > 100 - np.ptp(years))


def _settle_order(
    column: Column, parts: pd.DataFrame, day_first: bool | None, notes: list[Note]
) -> pd.Series | None:
    """Return the dates with the day or the month first, or None if the column has both orders."""
    dates, either = _assemble(parts), parts["either"]
    if not either.any():
        return dates
    month = parts["day"].where(either, parts["month"])
    day = parts["month"].where(either, parts["day"])
    swapped = _assemble(parts.assign(month=month, day=day))
    only_day_first = dates.notna() & swapped.isna()
    only_month_first = swapped.notna() & dates.isna()
    if only_day_first.any() and only_month_first.any():
        said = (
            f"{column.example(int(only_day_first.argmax()))} has the day first and others have the "
            "month first, so the column stays text. To use it, write every date in one way."
        )
        notes.append(Note(said, kind="mixed order"))
        return None
    readings = {True: dates, False: swapped}
    if only_day_first.any() or only_month_first.any():
        del readings[bool(only_month_first.any())]
    if day_first is not None:
        return readings.get(day_first, next(iter(readings.values())))
    return _only_likely_reading(column, parts, readings)


def _only_likely_reading(
    column: Column, parts: pd.DataFrame, readings: dict[bool, pd.Series]
) -> pd.Series:
    """Take the one order that is possible, or that gives a regular series. Otherwise ask."""
    first, *others = readings.values()
    rivals = [each for each in others if not each.equals(first)]
    if all(re.fullmatch(r"99\D99\D99|\D*", shape) for shape in column.shapes):
        year_first = _assemble(parts.assign(year=parts["day"] + 2000, day=parts["year"] % 100))
        is_closer = _gaps(year_first).sum() < _gaps(first).sum()
        if is_closer and year_first.count() == first.count():
            rivals.append(year_first)
    regular = [each for each in [first, *rivals] if _is_regular(each)]
    if not rivals:
        return first
    if len(regular) == 1 and any(regular[0] is each for each in readings.values()):
        return regular[0]
    at = int((first.notna() & (first != rivals[0])).argmax())
    said = f"{column.example(at)} can be read in more than one way, so the column stays text."
    raise Doubt(
        f"{said} If the year comes first, write it with four digits.",
        *(setting("day_first", way, f"for {each[at]:%d %B %Y}") for way, each in readings.items()),
    )


def read_dates(column: Column, day_first: bool | None, notes: list[Note]) -> pd.Series | None:
    """Return the column as dates, with NaT for what is none, or None if it is not one of dates."""
    filled = np.count_nonzero(~column.holds(""))
    like_dates = sum(len(places) for shape, places in column.shapes.items() if date_in(shape))
    if 2 * like_dates <= filled:
        return None
    parts = _parts(column)
    dates = _settle_order(column, parts, day_first, notes)
    if dates is None or 2 * dates.count() <= filled or _are_something_else(column, parts, dates):
        return None
    first = int(dates.notna().argmax())
    short_year = not re.search(r"\d{4}", column.cell(first))
    if short_year and _century_is_unclear(dates):
        said = (
            f"{column.example(int(dates.argmax()))} could be in either century, so the column "
            "stays text. To use it, write every year with four digits."
        )
        notes.append(Note(said, kind="unclear century"))
        return None
    if short_year or kind(column.cell(first)) == "number":
        said = f"{column.example(first)} was read as the date {dates[first]:%Y-%m-%d}."
        notes.append(Note(said, kind="read as a date"))
    return dates
