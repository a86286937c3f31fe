"""A two-column table, made ready to draw."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from course_utils.maths.inputs import Array, as_vector, count
from course_utils.maths.model import design_matrix, predict
from course_utils.maths.reduction import reduce
from course_utils.tables.coding import input_unit, stored
from course_utils.tables.columns import listed
from course_utils.tables.kinds import complete_rows
from course_utils.tables.labelled import unit_of
from course_utils.tables.units import Unit

MOST_POINTS = 2_000


@dataclass(frozen=True, eq=False)
class Points:
    """Inputs and outputs with their units, and the index labels of their rows."""

    x: Array
    y: Array
    x_unit: Unit
    y_unit: Unit
    labels: pd.Index

    @cached_property
    def shown(self) -> NDArray[np.intp]:
        """The positions to draw: all, or for a long table a fixed sample and the four extremes."""
        if len(self.x) <= MOST_POINTS:
            return np.arange(len(self.x))
        sample = np.random.RandomState(0).randint(len(self.x), size=MOST_POINTS - 4)
        extremes = [self.x.argmin(), self.x.argmax(), self.y.argmin(), self.y.argmax()]
        return np.union1d(sample, extremes)

    @cached_property
    def across(self) -> Array:
        """Where to draw each x. The rows of one level are spread a little, so that all show."""
        if not self.x_unit.levels:
            return self.x
        return self.x + np.random.RandomState(0).uniform(-0.14, 0.14, len(self.x))

    def inputs(self, values: Any, name: str) -> Array:
        """Return where some numbers, dates or levels lie along x."""
        return stored(values, self.x_unit, name)

    def ends(self, span: Any) -> Array:
        """Return the two ends of a span of inputs, or of the data if there is no span."""
        return np.array([self.x.min(), self.x.max()]) if span is None else self.inputs(span, "span")

    @cached_property
    def reduced(self) -> tuple[Array, Array]:
        """A few rows of X and y that have the cost of the whole table."""
        return reduce(design_matrix(self.x), self.y)

    def position(self, label: object) -> int:
        """Return where the row with this index label is."""
        found = np.flatnonzero(self.labels == label)
        if not found.size:
            raise ValueError(f"The table has no complete row with index {label!r}. Choose another.")
        return int(found[0])

    def __str__(self) -> str:
        x, y = self.x_unit, self.y_unit
        inputs = f"from {x.show(self.x.min())} to {x.show(self.x.max())}"
        return (
            f"{count(len(self.x), 'point')}, with {x.label} "
            f"{f'as {listed(x.levels)}' if x.levels else inputs} on the x axis, and {y.label} "
            f"from {y.show(self.y.min())} to {y.show(self.y.max())} on the y axis"
        )


def points(table: Any, *, model_units: bool = False) -> Points:
    """Read a table whose first column is the input and whose second is the output.

    With `model_units`, its numbers are shown as they are stored, so that they agree with θ.
    """
    table = table if isinstance(table, pd.DataFrame) else pd.DataFrame(table)
    if table.shape[1] != 2 or table.columns.has_duplicates:
        raise ValueError(
            f"A plot needs two different columns, and this table has {listed(table.columns)}. "
            'Pick the input and the output, as in table[["size", "price"]].'
        )
    rows = complete_rows(table, table.columns[:1], table.columns[1:])
    if rows.empty:
        raise ValueError("The table has no rows with both values, so there is nothing to draw.")
    x, y = rows.columns
    unit = input_unit(rows, x)
    inputs = stored(rows[x], unit, f"Column {x!r}")
    outputs = rows[y].to_numpy()
    y_unit = unit_of(rows, y)
    if model_units:
        unit, y_unit = unit.as_stored(), y_unit.as_stored()
    return Points(inputs, outputs, unit, y_unit.suited_to(outputs), rows.index)


def examples_in(table: Any, *, model_units: bool = False) -> Points:
    """Read a two-column table, and make sure that it settles a line."""
    data = points(table, model_units=model_units)
    if not np.ptp(data.x):
        raise ValueError(
            f"{data.x_unit.label!r} is the same in every row, so no one line is best. "
            "Choose an input that varies."
        )
    return data


def line_theta(theta: ArrayLike) -> Array:
    """Return (intercept, slope). One value alone is the slope of a line through the origin."""
    theta = as_vector(theta, "theta")
    if len(theta) > 2:
        raise ValueError(f"theta has {len(theta)} values. A line has an intercept and a slope.")
    return theta if len(theta) == 2 else np.append(0.0, theta)


def heights(x: ArrayLike, theta: ArrayLike) -> Array:
    """Return the height of a line at each x."""
    return predict(design_matrix(x), line_theta(theta))
