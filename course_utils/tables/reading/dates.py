"""Step 4 for a column of dates: read its parts, and settle which is the day."""

import re

import numpy as np
import pandas as pd

from course_utils.tables.reading.cells import MONTHS, Column, date_in, kind

_DEFAULTS = {"year": np.nan, "month": 1, "day": 1, "hour": 0, "minute": 0, "second": 0}


def _parts(column: Column) -> pd.DataFrame:
    """Return the year, month and so on of each cell, taking the day to come before the month."""
    parts = {name: np.full(len(column.rows), float(value)) for name, value in _DEFAULTS.items()}
    either = np.zeros(len(column.rows), dtype=bool)
    for shape, places in column.shapes.items():
        if not (date := date_in(shape)):
            continue
        found = {name: text for name, text in date.groupdict().items() if text}
        read = {
            name: column.numbers(places, slice(*date.span(name)))
            for name, text in found.items()
            if "9" in text
        }
        if found["year"] == "99":
            read["year"] += np.where(read["year"] < 50, 2000, 1900)
        if "name" in found:
            read["month"] = np.array(MONTHS.index(found["name"].lower()) + 1)
        if "quarter" in found:
            read["month"] = 3 * read["quarter"] - 2
        if "half" in found:
            read["hour"] = read["hour"] % 12 + 12 * (found["half"].lower() == "pm")
        if "zone_hour" in found:
            read["hour"] -= read["zone_hour"] + np.copysign(
                read["zone_minute"] / 60, read["zone_hour"]
            )
        for name in read.keys() & parts.keys():
            parts[name][places] = read[name]
        either[places] = "either" in found
    return pd.DataFrame(parts).assign(either=either)


def _assemble(parts: pd.DataFrame) -> pd.Series:
    real = parts["year"].between(1680, 2260) & (parts["month"] <= 12) & (parts["day"] <= 31)
    days = pd.to_datetime(parts.loc[real, ["year", "month", "day"]], errors="coerce")
    seconds = (parts["hour"] * 60 + parts["minute"]) * 60 + parts["second"]
    return (days.reindex(parts.index) + pd.to_timedelta(seconds, unit="s")).dt.as_unit("us")


def _something_else(column: Column, parts: pd.DataFrame, dates: pd.Series) -> bool:
    """Tell whether cells that could be dates are more likely numbers, seasons or days."""
    first, known = column.cell(int(dates.notna().argmax())), parts[parts["year"].notna()]
    if kind(first) == "number":  # 20211120 and 01.2024 must all be dates.
        recent = dates[column.holds("number")].between("1900", "2100").all()
        return (
            not recent or (dates.nunique() if first.isdecimal() else known["month"].nunique()) < 3
        )
    if column.holds("number").sum() > max(1, len(known) / 20):  # Such as years among quarters.
        return True
    if re.fullmatch(r"\d{4}[-/]\d\d", first):  # 2010-11 and 2011-12 are seasons.
        return bool(((known["year"] + 1) % 100 == known["month"]).all())
    # In Jan-20, Jan-21, Jan-22 the number may be the day.
    return bool(re.fullmatch(r"\D+\d\d", first)) and (known["month"].diff() == 0).mean() > 0.5


def _straddles(dates: pd.Series) -> bool:
    """Tell whether two-digit years lie closer together if the century changes elsewhere."""
    years = np.unique(dates.dropna().dt.year)
    return bool(np.diff(years).max(initial=0) > 100 - np.ptp(years))


def read_dates(column: Column, day_first: bool | None, notes: list[str]) -> pd.Series | None:
    """Return the column as dates, with NaT for what is none, or None if it is not one of dates."""
    shaped = [places for shape, places in column.shapes.items() if date_in(shape)]
    if 2 * sum(map(len, shaped)) <= (filled := (~column.holds("")).sum()):
        return None
    parts = _parts(column)
    dates, either = _assemble(parts), parts["either"]
    if either.any():
        month, day = (
            parts["day"].where(either, parts["month"]),
            parts["month"].where(either, parts["day"]),
        )
        swapped = _assemble(parts.assign(month=month, day=day))
        by_day, by_month = dates.notna() & swapped.isna(), swapped.notna() & dates.isna()
        if by_day.any() and by_month.any():
            notes.append(
                f"{column.example(int(by_day.argmax()))} has the day first and others have the "
                "month first, so the column stays text. To use it, write every date in one way."
            )
            return None
        differ = dates.notna() & (dates != swapped)
        if day_first is None and differ.any() and not by_day.any() and not by_month.any():
            at = int(differ.argmax())
            raise ValueError(
                f"{column.example(at)} can be read in two ways, and no other date settles it. "
                f"Give day_first=True if it is in {dates[at]:%B}, "
                f"or day_first=False for {swapped[at]:%B}."
            )
        if by_month.any() or (day_first is False and not by_day.any()):
            dates = swapped
    if 2 * dates.count() <= filled or _something_else(column, parts, dates):
        return None
    at = int(dates.notna().argmax())
    if not re.search(r"\d{4}", column.cell(at)) and _straddles(dates):
        notes.append(
            f"{column.example(int(dates.argmax()))} could be in either century, so the column "
            "stays text. To use it, write every year with four digits."
        )
        return None
    if kind(column.cell(at)) == "number" or not re.search(r"\d{4}", column.cell(at)):
        notes.append(f"{column.example(at)} was read as the date {dates[at]:%Y-%m-%d}.")
    return dates
