"""Two sliders for the line.

A picture for every pair of positions would be far too much to save. So each slider sets its own
attributes of the same traces, and plotly puts the two halves together.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.contours import cost_map
from course_utils.explore.figure import Explorer, Slider, readout, with_sliders
from course_utils.explore.panel import Json, Panel
from course_utils.explore.rounding import number_text, round_values
from course_utils.explore.scatter import (
    MOST_MOVING,
    MOST_STILL,
    data_panel,
    dots,
    residual_bars,
    rows_to_draw,
)
from course_utils.maths.inputs import Array
from course_utils.maths.surface import cost_surface
from course_utils.plots import style
from course_utils.plots.landscape import Landscape, landscape
from course_utils.plots.points import Points, examples_in, line_theta
from course_utils.tables.units import Unit

INTERCEPTS, SLOPES = 30, 64  # The fewest steps from one end of each slider to the other.
UNITS = style.INTERCEPT, style.SLOPE
FLAT = 1e-99  # Plotly takes a `dy` of 0 to mean 1.

# A trace, what each stop of the θ₀ slider sets in it, and what each stop of the θ₁ slider sets.
Part = tuple[Json, list[Json], list[Json]]


def _half_line(panel: Panel, end: float, theta0: Array, theta1: Array) -> Part:
    """Draw the line from x = 0 to `end`. With no y, a trace starts at `y0` and rises by `dy`."""
    trace = panel.line([0, end], [], "line", style.LINE)
    del trace["y"]
    return (
        trace,
        [{"y0": height} for height in panel.y.place(theta0)],
        [{"dy": rise or FLAT} for rise in panel.y.place(theta1 * end)],
    )


def _intercept(panel: Panel, theta0: Array, theta1: Array) -> Part:
    trace = panel.marks(0, [], "intercept", style.LINE, 11) | {"hoverinfo": "skip"}
    return trace, [{"y": [height]} for height in panel.y.place(theta0)], [{} for _ in theta1]


def _residuals(panel: Panel, data: Points, theta0: Array, theta1: Array) -> Part:
    """Draw error bars from a height of θ₀, which reach up by θ₁x and down to each example."""
    rows = rows_to_draw(data, MOST_MOVING)
    x, y = data.x[rows], data.y[rows]
    return (
        panel.trace(x, [], "residuals", "none", error_y=residual_bars(len(rows))),
        [
            {"y": [height] * len(x), "error_y": {"arrayminus": panel.y.place(intercept - y, 4)}}
            for intercept, height in zip(theta0, panel.y.place(theta0), strict=True)
        ],
        [{"error_y": {"array": panel.y.place(slope * x, 4)}} for slope in theta1],
    )


def _point(panel: Panel, theta0: Array, theta1: Array) -> Part:
    return (
        panel.marks([], [], "now", style.LINE) | {"cliponaxis": False},
        [{"x": [across]} for across in panel.x.place(theta0)],
        [{"y": [up]} for up in panel.y.place(theta1)],
    )


def _labels(stops: Array) -> list[str]:
    return [Unit("").show(stop, stops[1] - stops[0]) for stop in stops]


def _readout(data: Points, theta0: Array, theta1: Array, with_cost: bool) -> Part:
    """Write the line. The slope supplies a row of costs, and the intercept picks one from it."""
    terms = [f"+ {label}x".replace("+ −", "− ") for label in _labels(theta1)]
    rows = [[term] for term in terms]
    details = ["The point at x = 0 is the intercept"] * len(theta0)
    if with_cost:
        costs = cost_surface(*data.reduced, theta0, theta1)
        most = costs.max()
        rows = [
            [term, *(number_text(J, most) for J in row)]
            for term, row in zip(terms, costs.tolist(), strict=True)
        ]
        details = [f"Cost J = %{{customdata[{k + 1}]}}" for k in range(len(theta0))]
    return (
        readout(""),
        [
            {"texttemplate": f"<b>h(x) = {label} %{{customdata[0]}}</b><br>{detail}"}
            for label, detail in zip(_labels(theta0), details, strict=True)
        ],
        [{"customdata": [row]} for row in rows],
    )


def _require_within(land: Landscape, theta: Array) -> None:
    """Refuse a start that the sliders cannot reach."""
    for unit, values, value in zip(UNITS, (land.theta0, land.theta1), theta, strict=True):
        low, high = values[0], values[-1]
        if not low <= value <= high:
            raise ValueError(
                f"start has {unit.label} = {value:g}, and its slider goes from {low:g} to "
                f"{high:g}. Start within that range, or widen it."
            )


def fit_by_eye(
    table: Any,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    start: ArrayLike | None = None,
    with_cost: bool = False,
    model_units: bool = True,
    title: str = "Move the sliders to fit the line",
) -> Explorer:
    """Move a line with two sliders, which cover the range of the given values in round steps.

    The line begins at the stops nearest to `start`, or else flat and too low. `with_cost` adds its
    errors, its cost and its point on the contour plot.

    Examples
    --------
    >>> fit_by_eye(load_franchise(), [-14, 6], [-2, 4], start=(-10, 1))
    Interactive figure: sliders for the intercept θ₀ and the slope θ₁ move a line over the data. ...
    """
    data = examples_in(table, model_units=model_units)
    theta = line_theta([data.y.mean() - data.y.std() / 2, 0] if start is None else start)
    asked = landscape(data, theta0_values, theta1_values, [theta], size=2)
    if start is not None:
        _require_within(asked, theta)
    stops = (
        round_values(asked.theta0[0], asked.theta0[1], INTERCEPTS),
        round_values(asked.theta1[0], asked.theta1[1], SLOPES),
    )

    left = data_panel(data, 0, stops[0])
    panels = [left]
    still = [left.line([0, 0], [left.y.low, left.y.high], "x = 0", style.FAINT, 1)]
    parts = []
    if with_cost:
        right, contours = cost_map(data, landscape(data, *stops), theta)
        panels.append(right)
        still += contours
        parts += [_point(right, *stops), _residuals(left, data, *stops)]
    examples = dots(left, data, MOST_MOVING if with_cost else MOST_STILL)
    parts += [
        (examples, [{} for _ in stops[0]], [{} for _ in stops[1]]),
        *(_half_line(left, end, *stops) for end in (left.x.low, left.x.high)),
        _intercept(left, *stops),
        _readout(data, *stops, with_cost),
    ]

    moving, *settings = zip(*parts, strict=True)
    sliders = [
        Slider(
            f"{unit.label} =",
            _labels(values),
            list(zip(*changes, strict=True)),
            int(np.abs(values - value).round(12).argmin()),
        )
        for unit, values, changes, value in zip(UNITS, stops, settings, theta, strict=True)
    ]
    begins = style.theta_text([stops[j][sliders[j].first] for j in (0, 1)])
    more = ", its errors, its cost and its point on the contour plot" if with_cost else ""
    return with_sliders(
        panels,
        still,
        moving,
        sliders,
        title=title,
        about="sliders for the intercept θ₀ and the slope θ₁ move a line over the "
        f"data{more}. It starts at {begins}.",
    )
