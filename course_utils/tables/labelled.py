"""A table whose columns have stated units, which last for as long as they are sure to be true.

pandas copies `attrs` through every operation, so a unit kept there would outlive a conversion.
Here only the operations that cannot convert a column pass its unit on. The rest return a plain
DataFrame, whose numbers are shown as they are, under their column's name.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from typing import Any

import pandas as pd
from pandas.api import types

from course_utils.tables.columns import find_column
from course_utils.tables.units import Unit

KEEPING = [
    *("__getitem__", "__delitem__", "head", "tail", "take", "sample", "filter"),
    *("drop", "dropna", "drop_duplicates", "nlargest", "nsmallest", "select_dtypes"),
    *("sort_values", "sort_index", "reset_index", "set_index", "copy", "round", "astype"),
]
CONVERTING = [f"__i{name}__" for name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow")]


class TableWithUnits(pd.DataFrame):
    """A DataFrame that knows some of its columns' units. `with_units` makes one."""

    _units: Mapping[Hashable, Unit] = {}

    def _forget(self, columns: Any) -> None:
        kept = {name: unit for name, unit in self._units.items() if name not in columns}
        object.__setattr__(self, "_units", kept)

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, value)
        names = list(key) if types.is_list_like(key) else [key]
        by_name = all(types.is_hashable(name) and name in self.columns for name in names)
        self._forget(names if by_name else self.columns)

    def query(self, expr: str, *, level: int = 0, **options: Any) -> Any:
        """Pick rows as a DataFrame does. `@name` is looked up `level` calls back, so add ours."""
        return carrying(super().query(expr, level=level + 1, **options), self._units)

    @property
    def loc(self) -> Any:
        return _Indexer(self, super().loc, "loc")

    @property
    def iloc(self) -> Any:
        return _Indexer(self, super().iloc, "iloc")

    def __reduce__(self) -> tuple[Any, ...]:
        return carrying, (pd.DataFrame(self), self._units)


class _Indexer:
    """`loc` or `iloc`. Writing one number corrects a column, but writing many may convert it."""

    def __init__(self, table: TableWithUnits, inner: Any, kind: str) -> None:
        self._table, self._inner, self._kind = table, inner, kind

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)

    def __call__(self, axis: Any = None) -> "_Indexer":
        return _Indexer(self._table, self._inner(axis), self._kind)

    def __getitem__(self, key: Any) -> Any:
        return carrying(self._inner[key], self._table._units)

    def __setitem__(self, key: Any, value: Any) -> None:
        self._inner[key] = value
        if not types.is_scalar(value):
            names = self._table.columns.to_series()
            if isinstance(key, tuple) and len(key) == 2 and not callable(key[1]):
                names = pd.Series(getattr(names, self._kind)[key[1]])
            self._table._forget(names.tolist())


def _keeping(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(table: TableWithUnits, *args: Any, **options: Any) -> Any:
        result = method(table, *args, **options)
        table._forget(set(table._units) - set(table.columns))  # It may have worked in place.
        return carrying(result, table._units)

    return call


def _converting(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(table: TableWithUnits, other: Any) -> Any:
        result = method(table, other)
        table._forget(table.columns)
        return result

    return call


for _names, _wrap in [(KEEPING, _keeping), (CONVERTING, _converting)]:
    for _name in _names:
        setattr(TableWithUnits, _name, _wrap(getattr(pd.DataFrame, _name)))


def carrying(table: Any, units: Mapping[Hashable, Unit]) -> Any:
    """Return a table with just these units. Anything but a table comes back as it is."""
    if not isinstance(table, pd.DataFrame):
        return table
    units = {name: unit for name, unit in units.items() if name in table.columns}
    if not units and not units_in(table):
        return table
    result = TableWithUnits(table)
    result.attrs = table.attrs
    object.__setattr__(result, "_units", units)
    return result


def units_in(table: pd.DataFrame) -> Mapping[Hashable, Unit]:
    """Return the units that have been stated for a table's columns."""
    return table._units if isinstance(table, TableWithUnits) else {}


def unit_of(table: pd.DataFrame, column: Hashable) -> Unit:
    """Return a column's stated unit, or just its name if it has none."""
    return units_in(table).get(column, Unit(str(column)))


def with_units(table: pd.DataFrame, /, **units: Unit | str | None) -> pd.DataFrame:
    """Return a copy of a table, with a `Unit` or a label for some columns. None takes one away.

    Plots, explorers and `fit` show a column in its unit. The unit lasts while you pick, sort, drop
    or round rows and columns, add a column or correct a cell. It ends when you assign to the
    column, do arithmetic on the table or build another, as with `concat` or `groupby`. The numbers
    are then shown as they are, until you state their unit again.

    Examples
    --------
    >>> from course_utils import Unit, plots
    >>> towns = load_franchise()
    >>> towns["profit"] *= 10
    >>> plots.scatter(towns).get_ylabel()
    'profit'
    >>> towns = with_units(towns, profit=Unit("Profit (dollars)", scale=1000, prefix="$"))
    >>> fit(towns, "population", "profit").report([7])["estimate"].item()
    '$44,555'
    """
    if not isinstance(table, pd.DataFrame):
        raise TypeError(f"with_units needs a pandas DataFrame, not a {type(table).__name__}.")
    stated = dict(units_in(table))
    for name, unit in units.items():
        column = find_column(table, name)
        if unit is None:
            stated.pop(column, None)
        elif isinstance(unit, Unit | str):
            stated[column] = Unit(unit) if isinstance(unit, str) else unit
        else:
            raise TypeError(f'{name} is {unit!r}. Give a Unit, a label such as "Mass (g)" or None.')
    result: pd.DataFrame = carrying(table.copy(), stated)
    return result
