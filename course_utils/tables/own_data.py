"""Read and fit a learner's own table, or say briefly which argument of `analyse` to change."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.coding import input_unit, stored
from course_utils.tables.columns import find_column, listed
from course_utils.tables.fitting import Fit, fit
from course_utils.tables.kinds import DoubtfulCategory
from course_utils.tables.reading import read_table
from course_utils.tables.reading.options import Options
from course_utils.tables.report import typed

NEEDED = {"file": 'file="sales.xlsx"', "x": 'x=["size", "bedrooms"]', "y": 'y="price"'}
READER_OPTIONS = [field.name for field in fields(Options)]


class SettingError(ValueError):
    """Something to change in the cell. A notebook shows the message, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


@dataclass(frozen=True)
class OwnFit:
    """A table, its fit, and the inputs to estimate for."""

    table: pd.DataFrame
    result: Fit
    new: Any


@contextmanager
def _advising(before: str = "", after: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        raise SettingError(f"{before} {error}{after}".strip()) from None


def _names(names: Any) -> list[Any]:
    return list(names) if isinstance(names, list | tuple) else [names]


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, Mapping | list | tuple | str) and not value)


def _typical(result: Fit) -> pd.DataFrame:
    """Return the inputs of the rows with a low, a middling and a high estimate."""
    order = np.argsort(result.design.to_numpy() @ result.theta[1:], kind="stable")
    chosen = order[np.round(np.multiply([0.1, 0.5, 0.9], len(order) - 1)).astype(int)]
    return result.table.iloc[chosen, :-1].drop_duplicates()


def new_line(result: Fit) -> str:
    """Write a value of `new` that works for this fit, as a line of the cell."""
    typical = _typical(result)
    values: dict[Any, list[Any]] = {}
    for name in result.features:
        unit, column = input_unit(result.table, name), typical[name]
        if unit.origin is not None:
            values[name] = [unit.show(days) for days in stored(column, unit, "new")]
        else:
            values[name] = [int(v) if isinstance(v, float) and v % 1 == 0 else v for v in column]
    return f"new={typed(values)},"


def _check_inputs(result: Fit, new: Mapping[Any, Any]) -> None:
    """Name an input that has no values, or that the fit does not use."""
    inputs, given = pd.DataFrame(columns=result.features), {}
    for name, values in new.items():
        try:
            given[find_column(inputs, name)] = values
        except ValueError:
            uses = f"The inputs in x are {listed(result.features)}."
            raise ValueError(f"It has {name!r}, which the fit does not use. {uses}") from None
    for name in result.features:
        if _is_empty(given.get(name)):
            raise ValueError(f"It has no values for the input {name!r}.")


def _checked_new(result: Fit, new: Any) -> Any:
    """Return `new`, or if that is empty some typical rows of the table."""
    if _is_empty(new):
        return _typical(result)
    form = "\nWrite new={} for typical examples, or put your own values in this line:\n"
    with _advising("Check new.", form + new_line(result)):
        if isinstance(new, Mapping):
            _check_inputs(result, new)
        elif len(result.features) > 1 and isinstance(new, list | tuple) and np.isscalar(new[0]):
            raise ValueError("It does not say which input each value is for.")
        result.predict(new)
    return new


def _check_names(given: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    """Refuse an argument that is unknown, and then one that is needed and was not given."""
    if unknown := [name for name in options if name not in READER_OPTIONS]:
        known = ", ".join([*NEEDED, "new", "missing", *READER_OPTIONS])
        raise SettingError(f"There is no setting called {unknown[0]}. The settings are {known}.")
    for name, form in NEEDED.items():
        if _is_empty(given[name]):
            raise SettingError(f"{name} is not set. Add a line such as: {form},")
    if isinstance(given["y"], list | tuple):
        raise SettingError(f"y takes one name, with no brackets, as in: {NEEDED['y']},")


def fit_own_table(
    file: Any, x: Any, y: Any, new: Any, missing: Any, options: Mapping[str, Any]
) -> OwnFit:
    """Do all that can fail in an analysis. The reader's notes are printed."""
    _check_names({"file": file, "x": x, "y": y}, options)
    with _advising():
        table = read_table(file, **options)
    with _advising(f"Check x against {Path(file).name}."):
        inputs = [find_column(table, name) for name in _names(x)]
    with _advising(f"Check y against {Path(file).name}."):
        output = find_column(table, y)
    with _advising():
        try:
            result = fit(table, inputs, output, missing=missing)
        except DoubtfulCategory as doubt:
            groups = [*_names(options.get("categories", [])), doubt.column]
            raise ValueError(f"{doubt.fault} give categories={typed(groups)}.") from None
    return OwnFit(table, result, _checked_new(result, new))
