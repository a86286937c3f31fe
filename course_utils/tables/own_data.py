"""Chapter 11's five settings: check them, and give advice in the form that its cell takes."""

import inspect
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from course_utils.paths import DATA
from course_utils.tables.coding import input_unit, stored
from course_utils.tables.columns import find_column, listed
from course_utils.tables.fitting import Fit, fit
from course_utils.tables.kinds import DoubtfulCategory
from course_utils.tables.reading import read_table

FORMS = {
    "FILE": 'FILE = "sales.xlsx"',
    "X_COLUMNS": 'X_COLUMNS = ["size", "bedrooms"]',
    "Y_COLUMN": 'Y_COLUMN = "price"',
    "NEW": "NEW = {}",
    "OPTIONS": "OPTIONS = {}",
}
READER_OPTIONS = list(inspect.signature(read_table).parameters)[1:]
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*\'"""
# The first branch passes over quoted text, which is the user's own even if it has an = in it.
ADVICE = re.compile(
    rf"(?<!\w)(?:{STRING})|\b({'|'.join(READER_OPTIONS)})="
    rf"({STRING}|\[(?:{STRING}|, )+\]|\d+|True|False|None)"
)


class SettingError(ValueError):
    """Something to change in the cell. A notebook shows the message, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def _typed(value: object) -> str:
    """Write a value as a learner would type it."""
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_typed(k)}: {_typed(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def as_options(message: str, options: Mapping[str, Any]) -> str:
    """Rewrite each of read_table's `name=value` as the OPTIONS line, with those already given."""

    def line(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        values = {name: _typed(value) for name, value in options.items()} | {found[1]: found[2]}
        return f"OPTIONS = {{{', '.join(f'{_typed(k)}: {v}' for k, v in values.items())}}}"

    return ADVICE.sub(line, message)


@contextmanager
def _blaming(setting: str, advice: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise SettingError(f"Check {setting}. {error}{advice}") from None


def read_own_table(file: Any, options: Any) -> pd.DataFrame:
    """Call `read_table` with `options`, and word its notes and errors for chapter 11's cell."""
    if not isinstance(options, Mapping) or not set(options) <= set(READER_OPTIONS):
        raise SettingError(
            f"Check OPTIONS. It can set {listed(READER_OPTIONS)}. Write OPTIONS = {{}} for none, "
            'or as in OPTIONS = {"sheet": "2026"}.'
        )
    try:
        with redirect_stdout(StringIO()):
            table = read_table(file, **options)
    except OSError as error:
        raise SettingError(f"Check FILE. {error}") from None
    except ValueError as error:
        raise SettingError(as_options(str(error), options)) from None
    for note in table.attrs["notes"]:
        print(as_options(note, options))
    return table


def _names(names: Any) -> list[Any]:
    return list(names) if isinstance(names, list | tuple) else [names]


def _typical(result: Fit) -> pd.DataFrame:
    """Return the inputs of the rows with a low, a middling and a high estimate."""
    order = np.argsort(result.design.to_numpy() @ result.theta[1:], kind="stable")
    chosen = order[np.round(np.multiply([0.1, 0.5, 0.9], len(order) - 1)).astype(int)]
    return result.table.iloc[chosen, :-1].drop_duplicates()


def _new_line(result: Fit) -> str:
    """Write a NEW line that works for this fit."""
    typical = _typical(result)
    values: dict[Any, list[Any]] = {}
    for name in result.features:
        unit, column = input_unit(result.table, name), typical[name]
        if unit.origin is not None:
            values[name] = [unit.show(days) for days in stored(column, unit, "NEW")]
        else:
            values[name] = [int(v) if isinstance(v, float) and v % 1 == 0 else v for v in column]
    return f"NEW = {_typed(values)}"


def _is_empty(new: Any) -> bool:
    return new is None or (isinstance(new, Mapping | list | tuple) and not new)


def _check_new(result: Fit, new: Any) -> None:
    if _is_empty(new):
        return
    form = "\nWrite NEW = {} for typical examples, or put your own values in this line:\n"
    with _blaming("NEW", form + _new_line(result)):
        if isinstance(new, Mapping):
            given = pd.DataFrame(columns=list(new))
            for name in result.features:
                try:
                    find_column(given, name)
                except ValueError:
                    raise ValueError(f"It has no values for the input {name!r}.") from None
        elif len(result.features) > 1 and isinstance(new, list | tuple) and np.isscalar(new[0]):
            raise ValueError("It does not say which input each value is for.")
        result.predict(new)


def new_examples(result: Fit, new: Any) -> Any:
    """Return chapter 11's NEW, or if that is empty some typical rows of the table, and say so."""
    _check_new(result, new)
    if not _is_empty(new):
        return new
    print("NEW is empty, so these are typical rows of the table. To choose your own, copy this")
    print(f"line into the cell at the top, and change the values:\n{_new_line(result)}")
    return _typical(result)


def check_settings(settings: Mapping[str, Any]) -> str:
    """Try out the five settings. Say what will be fitted, or raise what has to change."""
    for name, form in FORMS.items():
        if name not in settings:
            raise SettingError(f"{name} is not set. Spell it in capitals, on a line like: {form}")
    file, options = settings["FILE"], settings["OPTIONS"]
    table = read_own_table(file, options)
    with _blaming(f"X_COLUMNS against {Path(file).name}"):
        x = [find_column(table, name) for name in _names(settings["X_COLUMNS"])]
    if isinstance(settings["Y_COLUMN"], list | tuple):
        raise SettingError(f"Y_COLUMN takes one name, with no brackets: {FORMS['Y_COLUMN']}")
    with _blaming(f"Y_COLUMN against {Path(file).name}"):
        y = find_column(table, settings["Y_COLUMN"])
    with _blaming("X_COLUMNS and Y_COLUMN"):
        try:
            result = fit(table, x, y)
        except DoubtfulCategory as doubt:
            groups = [*_names(options.get("categories", [])), doubt.column]
            line = _typed({**options, "categories": groups})
            raise ValueError(f"{doubt.fault} write OPTIONS = {line}") from None
    _check_new(result, settings["NEW"])
    source = Path(file).name
    if Path(file).resolve().parent == DATA:
        source += ", which comes with the course and is not your own"
    return f"The table is {source}.\nThe output is {y!r}, estimated from {listed(x)}."
