"""Explorers of a cost that depends on one parameter."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import Axis, Json, Panel
from course_utils.explore.rounding import number_text, round_values
from course_utils.explore.scatter import (
    MOST_MOVING,
    data_panel,
    dots,
    hypothesis,
    residual_bars,
    rows_to_draw,
)
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array, as_vector
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.points import examples_in, heights
from course_utils.tables.units import Unit

MOST_STOPS = 61


def _stops(values: ArrayLike, name: str) -> Array:
    """Return the slider's positions: the given values, or round ones if there are too many."""
    stops = np.unique(as_vector(values, name))
    if len(stops) < 2:
        raise ValueError(f"{name} has no range. Give several, such as np.linspace(0, 2, 41).")
    return stops if len(stops) <= MOST_STOPS else round_values(stops[0], stops[-1], 24)


def one_slope(
    table: Any,
    slopes: ArrayLike | None = None,
    *,
    model_units: bool = False,
    title: str = "Each slope has one cost",
) -> Explorer:
    """Turn a line through the origin with a slider, beside the dot that it makes on the cost curve.

    Examples
    --------
    >>> one_slope({"x": [1, 1.5, 2], "y": [1, 1.5, 2]}, [0, 0.5, 1, 1.5, 2])
    Interactive figure: a slider turns a line through the origin, from slope 0 to 2. ...
    """
    data = examples_in(table, model_units=model_units)
    X, y = data.reduced
    if slopes is None:
        best = least_squares(data.x, data.y)[0]
        reach = np.linalg.norm(data.y) / np.linalg.norm(data.x) or 1
        slopes = round_values(best - reach, best + reach, 24)
    stops = _stops(slopes, "slopes")
    smooth = np.linspace(stops[0], stops[-1], 81)
    curve = cost(X[:, 1], y, smooth[:, None], stack=True)
    left = data_panel(data, 0, np.append(0, np.outer(stops[[0, -1]], data.x[data.shown])))
    right = Panel(
        Axis.around(style.SLOPE, stops), Axis.around(style.COST, [0, curve.max()]), number=2
    )
    rows = rows_to_draw(data, MOST_MOVING)

    def frame(slope: float) -> Frame:
        J = cost(X[:, 1], y, slope)
        gaps = heights(data.x[rows], slope) - data.y[rows]
        bars = residual_bars(len(rows)) | {"array": left.y.place(gaps)}
        examples = dots(left, data, MOST_MOVING) | {"error_y": bars}
        label = number_text(slope, right.x.span)
        return Frame(
            label,
            [hypothesis(left, slope), examples, right.marks(slope, J, "cost", style.LINE)],
            f"J({label}) = {number_text(J, curve.max())}",
            "One line on the left is one point on the right",
        )

    frames = [frame(slope) for slope in stops]
    return with_slider(
        [left, right],
        [right.line(smooth, curve, "curve", style.INK, 2)],
        frames,
        name="Slope θ₁ =",
        first=len(frames) // 4,
        title=title,
        about=f"a slider turns a line through the origin, from slope {frames[0].label} to "
        f"{frames[-1].label}. Its errors change with it, and a point moves along the cost curve.",
    )


def _ending(end: float, x: Array, curve: Array) -> tuple[str, str]:
    """Say whether a walk ended at the bottom of the deepest dip, or another, and pick a colour."""
    dips = 1 + np.flatnonzero((curve[1:-1] <= curve[:-2]) & (curve[1:-1] <= curve[2:]))
    reached = dips[np.abs(x[dips] - end) <= np.ptp(x) / 100]
    if not x[0] <= end <= x[-1]:
        return "Leaves the picture", style.LINES[2]
    if not reached.size:
        return "Stops before a minimum", style.LINES[2]
    if curve[reached].min() <= curve.min() + np.ptp(curve) / 1000:
        return "Reaches the global minimum", style.PATH
    return "Stops in a local minimum", style.LINE


def starts(
    function: Callable[[Array], Array],
    walk: Callable[[float], ArrayLike],
    values: ArrayLike,
    *,
    title: str = "Where descent starts, and where it ends",
) -> Explorer:
    """Choose with a slider where descent starts on a curve, and see which minimum it reaches.

    `function` gives the cost for an array of θs, `walk(start)` gives the positions that descent
    visits, and `values` are the starts on the slider.

    Examples
    --------
    >>> starts(lambda t: t**2, lambda start: [start, start / 2, start / 4], [-2, -1, 1, 2])
    Interactive figure: a slider moves the start of gradient descent from −2 to 2 ...
    """

    def height(thetas: Array) -> Array:
        costs = as_vector(function(thetas), "The result of function")
        if len(costs) != len(thetas):
            raise ValueError("function must return one cost for each θ in the array it is given.")
        return costs

    stops = _stops(values, "values")
    x = np.linspace(stops[0], stops[-1], 161)
    curve = height(x)
    panel = Panel(Axis.around(Unit("Parameter θ"), x, 0.03), Axis.around(style.COST, curve, 0.1))

    def frame(start: float) -> Frame:
        label = number_text(start, panel.x.span)
        path = np.append(start, as_vector(walk(start), f"The result of walk({label})"))
        visible = 1 + np.flatnonzero(np.abs(np.diff(path)) > panel.x.span / 400)[:40]
        path = path[[0, *visible, -1]]
        costs = height(path)
        verdict, colour = _ending(path[-1], x, curve)
        traces: list[Json] = [
            panel.path(path, costs, "path", colour),
            panel.origin(path[0], costs[0], colour),
            panel.marks(path[-1], costs[-1], "end", colour),
        ]
        end, J = number_text(path[-1], panel.x.span), number_text(costs[-1], panel.y.span)
        return Frame(label, traces, verdict, f"Ends at θ = {end}, where J = {J}")

    frames = [frame(start) for start in stops.tolist()]
    return with_slider(
        [panel],
        [panel.line(x, curve, "curve", style.INK, 2)],
        frames,
        name="Start at θ =",
        first=len(frames) - 1,
        title=title,
        about=f"a slider moves the start of gradient descent from {frames[0].label} to "
        f"{frames[-1].label} along a cost curve. A trail of steps shows where each start leads.",
    )
