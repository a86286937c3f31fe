"""Chapter 11's five settings: check them, and give advice in the form that its cell takes."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
from course_utils.tables.reading.report import Message, Setting, SettingNeeded, typed
from course_utils.tables.reading.table import read_with_notes

FORMS = {
    "FILE": 'FILE = "sales.xlsx"',
    "X_COLUMNS": 'X_COLUMNS = ["size", "bedrooms"]',
    "Y_COLUMN": 'Y_COLUMN = "price"',
    "NEW": "NEW = {}",
    "OPTIONS": "OPTIONS = {}",
}
READER_DEFAULTS = {
    name: parameter.default
    for name, parameter in inspect.signature(read_table).parameters.items()
    if name != "path"
}
READER_OPTIONS = list(READER_DEFAULTS)


class SettingError(ValueError):
    """Something to change in the cell. A notebook shows the message, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def _with_options_lines(message: Message, options: Mapping[str, Any]) -> str:
    """Write each setting in a message as the OPTIONS line, with those already given."""

    def line(setting: Setting) -> str:
        return f"OPTIONS = {typed({**options, setting.name: setting.value})}"

    return message.text(line)


@contextmanager
def _blaming(setting: str, advice: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise SettingError(f"Check {setting}. {error}{advice}") from None


def read_own_table(file: Any, options: Any) -> pd.DataFrame:
    """Read a table with `options`, and word its notes and errors for chapter 11's cell."""
    if not isinstance(options, Mapping) or not set(options) <= set(READER_OPTIONS):
        raise SettingError(
            f"Check OPTIONS. It can set {listed(READER_OPTIONS)}. Write OPTIONS = {{}} for none, "
            'or as in OPTIONS = {"sheet": "2026"}.'
        )
    try:
        table, notes = read_with_notes(file, **{**READER_DEFAULTS, **options})
    except OSError as error:
        raise SettingError(f"Check FILE. {error}") from None
    except SettingNeeded as error:
        raise SettingError(_with_options_lines(error.message, options)) from None
    except ValueError as error:
        raise SettingError(str(error)) from None
    for note in notes:
        print(_with_options_lines(note, options))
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
    return f"NEW = {typed(values)}"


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
            line = typed({**options, "categories": groups})
            raise ValueError(f"{doubt.fault} write OPTIONS = {line}") from None
    _check_new(result, settings["NEW"])
    source = Path(file).name
    if Path(file).resolve().parent == DATA:
        source += ", which comes with the course and is not your own"
    return f"The table is {source}.\nThe output is {y!r}, estimated from {listed(x)}."
