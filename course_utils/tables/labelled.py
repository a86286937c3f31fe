"""State the units of a table's columns. A unit holds only for the values that it was stated for.

There are too many ways to change a table to watch them all. So the values are kept with the unit,
and are compared with the column whenever the unit is needed.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from course_utils.tables.columns import find_column
from course_utils.tables.units import Unit


@dataclass(frozen=True, eq=False)
class _Stated:
    """A unit, and a copy of the column for which it was stated."""

    unit: Unit
    values: pd.Series

    def holds_for(self, column: Any) -> bool:
        """Whether a column has no value but these. Picking and sorting rows do not matter."""
        if not isinstance(column, pd.Series):  # Two columns have that name.
            return False
        if np.array_equal(column.to_numpy(), self.values.to_numpy()):
            return True
        return bool((column.isin(self.values) | column.isna()).all())


class _Units(dict[str, str]):
    """The value of `table.attrs["units"]`. To code that saves `attrs`, it is the units' labels."""

    def __init__(self, stated: Mapping[Hashable, _Stated]) -> None:
        super().__init__({str(name): each.unit.label for name, each in stated.items()})
        self.stated = stated

    def __deepcopy__(self, _: object) -> "_Units":
        return self  # pandas copies `attrs` in every operation, and this never changes.


def _stated_in(table: pd.DataFrame) -> Mapping[Hashable, _Stated]:
    units = table.attrs.get("units")
    return units.stated if isinstance(units, _Units) else {}


def stating(table: pd.DataFrame, units: Mapping[Hashable, Unit | None]) -> pd.DataFrame:
    """State units for some of a table's columns as they now are, and return that same table."""
    stated = {name: each for name, each in _stated_in(table).items() if name not in units}
    for name, unit in units.items():
        if unit is not None:
            stated[name] = _Stated(unit, pd.Series(table[name].array.copy()))
    if stated or "units" in table.attrs:
        table.attrs = {**table.attrs, "units": _Units(stated)}
    return table


def stated_unit(table: pd.DataFrame, name: Hashable) -> Unit | None:
    """Return a column's stated unit, if it has one that still holds."""
    stated = _stated_in(table).get(name)
    return stated.unit if stated and name in table and stated.holds_for(table[name]) else None


def unit_of(table: pd.DataFrame, column: Hashable) -> Unit:
    """Return a column's stated unit, or just its name if it has none that still holds."""
    return stated_unit(table, column) or Unit(str(column))


def with_units(table: pd.DataFrame, /, **units: Unit | str | None) -> pd.DataFrame:
    """Return a copy of a table, with a `Unit` or a label for some columns. None takes one away.

    Plots, explorers and `fit` show a column in its unit. The unit lasts while you pick, sort or
    drop rows and columns, or add a column. It ends when the column has any value that it did not
    have here. The numbers are then shown as they are, until you state their unit again.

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
    found = {}
    for name, unit in units.items():
        if not isinstance(unit, Unit | str | None):
            raise TypeError(f'{name} is {unit!r}. Give a Unit, a label such as "Mass (g)" or None.')
        found[find_column(table, name)] = Unit(unit) if isinstance(unit, str) else unit
    return stating(table.copy(), found)
