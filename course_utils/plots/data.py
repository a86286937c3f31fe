"""Pictures of the data, and of lines laid over it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from course_utils.plots import style
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.plots.points import Points, heights, points
from course_utils.plots.ticks import round_ticks
from course_utils.tables.coding import input_unit, stored
from course_utils.tables.columns import find_column
from course_utils.tables.kinds import complete_rows
from course_utils.tables.units import Unit


def _callout(ax: Axes, text: str, x: float, y: float, offset: tuple[float, float]) -> None:
    """Name a point, with a box that is `offset` printer's points away."""
    ax.annotate(
        text,
        (x, y),
        offset,
        textcoords="offset points",
        ha="center",
        va="center",
        arrowprops={"arrowstyle": "-", "color": style.INK, "linewidth": 1},
        bbox={"boxstyle": "round,pad=0.2", "facecolor": "white", "edgecolor": style.FAINT},
        parse_math=False,
        zorder=6,
    )


def _dot_area(rows: int) -> int:
    if rows < 10:
        return 90
    return 36 if rows < 400 else 12


def draw_points(ax: Axes, data: Points, alpha: float = 0.75, colour: str = style.DATA) -> None:
    """Draw the examples, and say so in the legend if they are a sample."""
    shown, total = data.shown, len(data.x)
    label = f"a sample of the {total:,} rows" if len(shown) < total else None
    x, y = data.across[shown], data.y[shown]
    ax.scatter(
        x, y, _dot_area(total), color=colour, alpha=alpha, linewidth=0, label=label, zorder=3
    )
    if y.min() < 0 < y.max():
        ax.axhline(0, color=style.FAINT, linewidth=1, zorder=1)


def mark_zero(ax: Axes, ends: ArrayLike, model_units: bool) -> None:
    """Where θ is to be read off, draw the vertical axis at x = 0, which a line crosses at θ₀."""
    if model_units and np.min(ends) <= 0 <= np.max(ends):
        ax.axvline(0, color=style.FAINT, linewidth=1, zorder=1)


def mark_rows(ax: Axes, data: Points, labels: Mapping[Any, str]) -> str:
    """Circle and name some rows, and return a sentence that says where they are."""
    sentence = ""
    for row, label in labels.items():
        x, y = data.across[data.position(row)], data.y[data.position(row)]
        ax.scatter(x, y, 240, "none", edgecolors=style.INK, linewidths=1.5, zorder=4)
        _callout(ax, label, x, y, (0, -25 if y > data.y.min() + 0.8 * np.ptp(data.y) else 25))
        sentence += f" The point at {data.x_unit.show(x)}, {data.y_unit.show(y)} is marked {label}."
    return sentence


def mark_inputs(ax: Axes, data: Points, at: ArrayLike) -> str:
    """Draw a labelled vertical line at each input value, and describe them."""
    sentence = ""
    for x in data.inputs(at, "at"):
        ax.axvline(x, color=style.INK, linestyle=":", linewidth=1.5)
        text = data.x_unit.show_input(x)
        ax.text(x, 1.01, text, transform=ax.get_xaxis_transform(), ha="center", va="bottom")
        sentence += f" A dotted line marks {text}."
    return sentence


def scatter(
    table: Any,
    *,
    at: ArrayLike = (),
    labels: Mapping[Any, str] | None = None,
    model_units: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a dot for each row. `at` marks input values, and `labels` names rows by their index.

    Examples
    --------
    >>> scatter(load_franchise(), at=[7]).get_xlabel()
    'Population (people)'
    """
    data = points(table, model_units=model_units)
    ax = canvas(ax)
    draw_points(ax, data)
    ax.margins(0.08)
    alt = f"Scatter plot of {data}." + mark_rows(ax, data, labels or {})
    alt += mark_inputs(ax, data, at)
    return finish(ax, title, alt, data.x_unit, data.y_unit)


def distribution(
    table: pd.DataFrame, column: Hashable, *, title: str = "", ax: Axes | None = None
) -> Axes:
    """Draw a histogram of one column, with its median and mean, or a bar for each level.

    Examples
    --------
    >>> distribution(load_franchise(), "profit").get_ylabel()
    'Number of examples'
    """
    column = find_column(table, column)
    rows = complete_rows(table, [column])
    unit = input_unit(rows, column)
    values = stored(rows[column], unit, f"Column {column!r}")
    ax = canvas(ax)
    if unit.levels:
        sizes = np.bincount(values.astype(int))
        ax.bar(range(len(sizes)), sizes, 0.6, color=style.DATA)
        ax.yaxis.set_major_locator(MaxNLocator(6, integer=True))
        bars = [f"{level}: {size:,}" for level, size in zip(unit.levels, sizes, strict=False)]
        alt = f"Bar chart of {unit.label}. " + "; ".join(bars)
        return finish(ax, title, alt, unit, Unit("Number of examples"))
    counts, edges = np.histogram(values, round_ticks(30).tick_values(values.min(), values.max()))
    ax.bar(edges[:-1], counts, np.diff(edges), align="edge", facecolor=(style.DATA, 0.75))
    ax.yaxis.set_major_locator(round_ticks(6, integer=True))
    median, mean = f"median {unit.show(np.median(values))}", f"mean {unit.show(values.mean())}"
    ax.axvline(np.median(values), color=style.INK, linewidth=1.5, label=median)
    ax.axvline(values.mean(), color=style.INK, linewidth=1.5, linestyle="--", label=mean)
    alt = f"Histogram of {unit.label}, with {median} and {mean}"
    return finish(ax, title, alt, unit, Unit("Number of examples"), "upper right")


def _named_thetas(thetas: Sequence[ArrayLike] | Mapping[str, ArrayLike]) -> Mapping[str, ArrayLike]:
    """Read one θ, several, or a dict that names them. A θ with no name is named by its values."""
    if isinstance(thetas, Mapping):
        return thetas
    several = thetas if all(np.ndim(theta) for theta in thetas) else [np.array(thetas)]
    return {style.theta_text(theta): theta for theta in several}


def _mark_estimate(
    ax: Axes, x: float, theta: ArrayLike, colour: str, units: tuple[Unit, Unit]
) -> str:
    """Mark a line's estimate at one input, and return a sentence that gives it."""
    estimate = heights(x, theta)[0]
    text = units[1].show(estimate)
    ax.plot(x, estimate, "D", color=colour, markersize=11, mec="white", zorder=5)
    _callout(ax, f"h(x) = {text}", x, estimate, (62, -42))
    ax.margins(0.1, 0.26)
    return f" At {units[0].show_input(x)} it predicts {text}."


def lines(
    table: Any,
    thetas: Sequence[ArrayLike] | Mapping[str, ArrayLike],
    *,
    span: tuple[Any, Any] | None = None,
    at: ArrayLike = (),
    labels: Mapping[Any, str] | None = None,
    model_units: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a line for each θ, over the data unless `table` is None. A dict names the lines.

    `span` is the range of inputs to draw them across, `at` has inputs whose estimates are to be
    marked, and `labels` names rows by their index. With `model_units`, the axes show the table's
    own numbers, so θ can be read off them. A span that starts at 0 shows the intercept.

    Examples
    --------
    >>> ax = lines(load_franchise(), [(-10, 1), (-3, 1.4)])
    >>> lines(load_franchise(), [(-3, 1.4)], span=(0, 23), model_units=True).get_ylabel()
    'Annual profit ($10,000s)'
    """
    named = _named_thetas(thetas)
    data = None if table is None else points(table, model_units=model_units)
    units = (data.x_unit, data.y_unit) if data else (Unit("Input x"), Unit("Prediction h(x)"))
    marks = stored(at, units[0], "at")
    inputs = np.append(data.x if data else [0, 3], marks)
    ends = (inputs.min(), inputs.max()) if span is None else stored(span, units[0], "span")
    ax = canvas(ax)
    alt = "Straight lines."
    if data:
        alt = f"Scatter plot of {data}." + mark_rows(ax, data, labels or {})
        draw_points(ax, data)
    mark_zero(ax, ends, model_units)
    for k, (name, theta) in enumerate(named.items()):
        y = heights(ends, theta)
        colour, dash = style.nth(style.LINES, k), style.nth(style.DASHES, k)
        ax.plot(ends, y, color=colour, linestyle=dash, label=name, zorder=4)
        alt += f" {name or 'A line'} runs from {units[1].show(y[0])} to {units[1].show(y[1])}."
        for x in marks:
            alt += _mark_estimate(ax, x, theta, colour, units)
    return finish(ax, title, alt, *units)


def residuals(
    table: Any,
    theta: ArrayLike,
    *,
    squares: bool = False,
    span: tuple[Any, Any] | None = None,
    model_units: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a line with its error at each example, and with `squares` the square of each error.

    Squares look square only if both axes have one scale, so they suit x and y of similar size.

    Examples
    --------
    >>> ax = residuals(load_franchise(), theta=[-10, 1])
    """
    data = points(table, model_units=model_units)
    x, y = data.across[data.shown], data.y[data.shown]
    estimates = heights(data.x[data.shown], theta)
    ends = data.ends(span)
    ax = canvas(ax)
    ax.plot(ends, heights(ends, theta), color=style.LINE, label=style.theta_text(theta), zorder=2.5)
    width = 3 if len(x) < 10 else 1.3
    ax.vlines(x, y, estimates, color=style.RESIDUAL, linewidth=width, label="error")
    if squares:
        side = np.abs(estimates - y)
        bottom = np.minimum(estimates, y)
        ax.bar(x, side, side, bottom, align="edge", fc=(style.RESIDUAL, 0.25), ec=style.RESIDUAL)
        ax.use_sticky_edges = False
        ax.set_aspect("equal")
    draw_points(ax, data)
    mark_zero(ax, ends, model_units)
    alt = (
        f"Scatter plot of {data}. Vertical segments join the points to the line "
        f"{style.theta_text(theta)}{', and a square stands on each one' if squares else ''}"
    )
    return finish(ax, title, alt, data.x_unit, data.y_unit)
