"""Explorers that change the data and fit the line again."""

from typing import Any

import numpy as np
from matplotlib.colors import to_rgb

from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import Json, Panel
from course_utils.explore.rounding import number_text, round_values, rounded
from course_utils.explore.scatter import (
    MOST_MOVING,
    data_panel,
    dots,
    hypothesis,
    rows_to_draw,
)
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array, count
from course_utils.maths.model import design_matrix
from course_utils.plots import style
from course_utils.plots.points import examples_in, heights

MOST_RESAMPLED = 100_000
RESAMPLES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 40, 50, 70, 100, 150, 200)
IN_LEGEND = {"showlegend": True}


def _original(panel: Panel, theta: Array) -> Json:
    return (
        hypothesis(panel, theta, "original fit", color=style.INK, width=1.5, dash="dash")
        | IN_LEGEND
    )


def _slope(panel: Panel, theta: Array) -> str:
    return number_text(theta[1], panel.y.span / panel.x.span)


def drag(
    table: Any,
    row: object,
    *,
    model_units: bool = False,
    title: str = "The influence of one example on the line",
) -> Explorer:
    """Move the row with this index label up and down with a slider, and see the fit follow it.

    Examples
    --------
    >>> drag(load_franchise(), row=80)
    Interactive figure: a slider moves the example at 224,983 up and down. ...
    """
    data = examples_in(table, model_units=model_units)
    at, X = data.position(row), design_matrix(data.x)
    x, y = data.x[at], data.y[at]
    original = least_squares(X, data.y)
    reach = 0.8 * (np.ptp(data.y) or 1)
    moves = round_values(-reach, reach, 20)
    panel = data_panel(data, y=y + moves)

    def frame(move: float) -> Frame:
        moved = data.y.copy()
        moved[at] += move
        theta = least_squares(X, moved)
        rim = {"color": style.INK, "width": 2}
        traces = [
            panel.line([x, x], [y, y + move], "move", style.FAINT, 1.5, dash="dot"),
            hypothesis(panel, theta, "new fit") | IN_LEGEND,
            panel.marks(x, y + move, "moved", style.DATA, line=rim),
        ]
        return Frame(
            ("+" if move > 0 else "") + data.y_unit.show(move),
            traces,
            f"Slope θ₁ = {_slope(panel, theta)}, against {_slope(panel, original)} at first",
            f"The moved example is at {data.y_unit.show(rounded(y + move, panel.y.span, 8))}",
        )

    return with_slider(
        [panel],
        [dots(panel, data), panel.origin(x, y, style.FAINT), _original(panel, original)],
        [frame(move) for move in moves],
        name="Moved by",
        first=len(moves) // 2,
        title=title,
        about=f"a slider moves the example at {data.x_unit.show(x)} up and down. The line is "
        "fitted again each time, and drawn beside the original.",
    )


def resampling(
    table: Any,
    *,
    seed: int = 0,
    model_units: bool = False,
    title: str = "Each resample gives its own line",
) -> Explorer:
    """Add lines fitted to resampled tables, a few at first and then many, until they form a fan.

    Each resample is `RandomState(seed).randint(m, size=m)` in turn. One whose inputs are all equal
    has no best line, and is drawn again. The limit is 100,000 rows.

    Examples
    --------
    >>> resampling(load_franchise())
    Interactive figure: play or step through 200 resamples of the 97 rows. ...
    """
    data = examples_in(table, model_units=model_units)
    if len(data.x) > MOST_RESAMPLED:
        raise ValueError(
            f"The table has {len(data.x):,} rows, and the limit is {MOST_RESAMPLED:,}: with more, "
            "the lines lie on top of each other. Use fit(...).standard_errors for the whole table, "
            "or pass table.sample(1000) to see a fan."
        )
    X, m, shown = design_matrix(data.x), len(data.x), rows_to_draw(data, MOST_MOVING)
    original = least_squares(X, data.y)
    random = np.random.RandomState(seed)
    thetas: list[Array] = []
    picks = []
    while len(thetas) < RESAMPLES[-1]:
        rows = random.randint(m, size=m)
        if np.ptp(data.x[rows]):
            thetas.append(least_squares(X[rows], data.y[rows]))
            picks.append(np.bincount(rows, minlength=m)[shown])

    panel = data_panel(data)
    ends = [panel.x.low, panel.x.high]
    panel = data_panel(data, y=heights(ends, original))
    fan = np.array([[*heights(ends, theta), np.nan] for theta in thetas])
    examples = dots(panel, data, MOST_MOVING)
    rgb = ",".join(str(round(255 * share)) for share in to_rgb(style.LINE))

    def frame(total: int) -> Frame:
        newest, times = thetas[total - 1], picks[total - 1]
        sizes = np.round(examples["marker"]["size"] * np.sqrt(times)).astype(int).tolist()
        faint = f"rgba({rgb},{min(0.5, round(2 / total**0.5, 2))})"
        traces = [
            panel.line([*ends, np.nan] * len(fan), fan[:total], "fan", faint, 1),
            examples | {"marker": examples["marker"] | {"size": sizes}},
            hypothesis(panel, newest, "newest resample", color=style.LINES[2], width=2.5)
            | IN_LEGEND,
            _original(panel, original),
        ]
        ranked = sorted(thetas[:total], key=lambda theta: theta[1])
        low, high = _slope(panel, ranked[0]), _slope(panel, ranked[-1])
        slopes = f"slope {low}" if total == 1 else f"slopes from {low} to {high}"
        detail = "Large: drawn again. Hollow: left out"
        return Frame(str(total), traces, f"{count(total, 'line')}, with {slopes}", detail)

    hollow = {"line": {"color": style.FAINT, "width": 1}}
    return with_slider(
        [panel],
        [panel.marks(data.x[shown], data.y[shown], "left out", "white", 6, **hollow)],
        [frame(total) for total in RESAMPLES],
        name="Resamples:",
        play=True,
        legend={"orientation": "h"},
        title=title,
        about=f"play or step through {RESAMPLES[-1]} resamples of the {count(m, 'row')}. Each adds "
        "its own fitted line, and together the lines form a fan around the original.",
    )
