"""The panel that shows the examples, and lines over them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_utils.explore.panel import Axis, Json, Panel
from course_utils.plots import style
from course_utils.plots.points import Points, heights

MOST_STILL, MOST_MOVING = 500, 100


def data_panel(data: Points, x: ArrayLike = (), y: ArrayLike = ()) -> Panel:
    """Return axes that hold every example, and also the given inputs and outputs."""
    return Panel(
        Axis.around(data.x_unit, np.append(data.x[data.shown], x)),
        Axis.around(data.y_unit, np.append(data.y[data.shown], y)),
    )


def rows_to_draw(data: Points, most: int = MOST_STILL) -> NDArray[np.intp]:
    """Return the positions of all the rows, or of an even sample of at most `most`."""
    every = math.ceil(len(data.shown) / most)
    return data.shown[::every]


def _dot_width(rows: int) -> int:
    if rows < 10:
        return 13
    return 8 if rows < 200 else 5


def dots(panel: Panel, data: Points, most: int = MOST_STILL) -> Json:
    """Return a dot for each example, and say so in the legend if they are a sample."""
    rows, total = rows_to_draw(data, most), len(data.x)
    sampled = len(rows) < total
    name = f"{len(rows):,} of the {total:,} rows" if sampled else "examples"
    size = _dot_width(len(rows))
    look: Json = {"opacity": 0.75, "line": {"width": 0}}
    trace = panel.marks(data.x[rows], data.y[rows], name, style.DATA, size, **look)
    return trace | {"showlegend": sampled}


def residual_bars(rows: int) -> Json:
    """Return the look of the error bars that stand for the residuals of so many rows."""
    thickness = 3 if rows < 10 else 1
    return {
        "symmetric": False,
        "width": 0,
        "color": style.RESIDUAL,
        "thickness": thickness,
        "type": "data",
    }


def hypothesis(panel: Panel, theta: ArrayLike, name: str = "line", **look: object) -> Json:
    """Return the line for θ, from one side of the panel to the other."""
    ends = [panel.x.low, panel.x.high]
    line = {"color": style.LINE, "width": 3} | look
    return panel.trace(ends, heights(ends, theta), name, "lines", line=line)
