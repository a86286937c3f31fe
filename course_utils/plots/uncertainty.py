"""Pictures of uncertainty: about the line, and about one new example."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_utils.maths.inputs import count
from course_utils.plots import style
from course_utils.plots.data import draw_points, mark_inputs, mark_zero
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.plots.points import heights, points
from course_utils.tables.coding import shown_as
from course_utils.tables.fitting import Fit
from course_utils.tables.labelled import unit_of
from course_utils.tables.units import Unit

MOST_LABELLED = 14  # With more intervals than this, their labels would cover them.


def fan(
    table: Any,
    thetas: Sequence[ArrayLike],
    *,
    span: tuple[Any, Any] | None = None,
    at: ArrayLike = (),
    model_units: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw many faint lines over the data, such as the fits to resampled tables.

    Examples
    --------
    >>> ax = fan(load_franchise(), [(-4, 1.2), (-3, 1.1)])
    """
    data = points(table, model_units=model_units)
    ends = data.ends(span)
    y = np.array([heights(ends, theta) for theta in thetas]).T
    ax = canvas(ax)
    draw_points(ax, data, alpha=0.5)
    mark_zero(ax, ends, model_units)
    ax.plot(ends, y, color=style.LINE, linewidth=1, alpha=min(0.7, 20 / len(thetas)), zorder=4)
    alt = (
        f"{count(len(thetas), 'faint line')} over {data}. At the right they end between "
        f"{data.y_unit.show(y[1].min())} and {data.y_unit.show(y[1].max())}."
    ) + mark_inputs(ax, data, at)
    return finish(ax, title, alt, data.x_unit, data.y_unit)


def bands(
    result: Fit,
    *,
    span: tuple[Any, Any] | None = None,
    level: float = 0.95,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a one-feature fit with both of its bands, and hatch any part of `span` that has no data.

    For a category, each level has its own prediction and bands.

    Examples
    --------
    >>> ax = bands(fit(load_franchise(), "population", "profit"), span=(2, 24))
    """
    data = points(result.table)
    low, high = data.ends(None)
    levels = np.arange(len(data.x_unit.levels), dtype=float)
    if levels.size:  # A short, flat piece for each level. A NaN keeps it apart from the next.
        x, inputs = np.add.outer(levels, [-0.3, 0.3, np.nan]).ravel(), levels.repeat(3)
    else:
        left, right = data.ends(span)
        x = inputs = np.linspace(left, right, 200)
    forecast, share = result.predict(shown_as(inputs, data.x_unit), level), f"{level * 100:g}%"
    ax = canvas(ax, 5.2)
    ax.plot(x, forecast["estimate"], color=style.LINE, linewidth=1.8, label="prediction", zorder=4)
    for prefix, alpha, name in [("average_", 0.45, "confidence"), ("", 0.13, "prediction")]:
        edges = forecast[f"{prefix}low"], forecast[f"{prefix}high"]
        label = f"{share} {name} interval"
        ax.fill_between(x, *edges, color=style.LINE, alpha=alpha, linewidth=0, label=label)
    draw_points(ax, data)
    alt = f"Scatter plot of {data}. A narrow {share} confidence band lies around the line, inside "
    alt += "a wide prediction band."
    empty = [(start, end) for start, end in [(inputs[0], low), (high, inputs[-1])] if start < end]
    for k, (start, end) in enumerate(empty):
        look = {"fill": False, "hatch": "//", "edgecolor": "#BBBBBB", "linewidth": 0}
        ax.axvspan(start, end, label=None if k else "no data", **look)
    ax.margins(x=0 if span else 0.03)
    if empty:
        alt += " Hatching marks where there is no data."
    return finish(ax, title, alt, data.x_unit, data.y_unit)


def _name_rows(ax: Axes, names: Sequence[str]) -> None:
    ax.set_yticks(range(len(names)), names, parse_math=False)
    ax.set_ylim(len(names) - 0.4, -0.7)
    ax.grid(False, axis="y")


def _example_names(index: pd.Index) -> tuple[list[str], str]:
    """Return a name for each example, which lists its inputs, and a heading for those names."""
    comma = "; " if any("," in value for inputs in index for value in inputs) else ", "
    heading = comma.join(map(str, index.names))
    if index.nlevels > 1 and len(heading) > 50:
        heading = f"The {index.nlevels} inputs, in order"
    return [comma.join(inputs) for inputs in index], heading


def intervals(
    result: Fit, new: Any, *, level: float = 0.95, title: str = "", ax: Axes | None = None
) -> Axes:
    """Draw the prediction and its interval for each new example. Extrapolations are dashed.

    Examples
    --------
    >>> ax = intervals(fit(load_franchise(), "population", "profit"), [3.5, 7, 20])
    """
    forecast, report = result.predict(new, level), result.report(new, level)
    unit = unit_of(result.table, result.target)
    ax = canvas(ax, 1.9 + 0.75 * min(len(forecast), MOST_LABELLED))
    size = min(1, MOST_LABELLED / max(1, len(forecast))) ** 0.5
    names, heading = _example_names(report.index)
    alt = "One bar for each prediction interval."
    rows = forecast[["estimate", "low", "high", "extrapolated"]].itertuples(index=False)
    for k, (estimate, low, high, extrapolated) in enumerate(rows):
        ends = "|--" if extrapolated else "|-"
        ax.plot([low, high], [k, k], ends, color=style.LINE, markersize=14 * size)
        ax.plot(estimate, k, "o", color=style.LINE, markersize=11 * size)
        text = report["estimate"].iloc[k] + (" (extrapolation)" if extrapolated else "")
        if len(forecast) <= MOST_LABELLED:
            box = {"facecolor": "white", "linewidth": 0, "pad": 1}
            ax.text(estimate, k - 0.2, text, ha="center", va="bottom", bbox=box)
        alt += f" At {names[k]}: {text}, with an interval of {report.iloc[k, 1]!s}."
    if forecast["low"].min() < 0 < forecast["high"].max():
        ax.axvline(0, color=style.INK, linewidth=1)
    ax.margins(x=0.1)
    _name_rows(ax, names)
    return finish(ax, title, alt, unit, Unit(heading))


def bars(
    sizes: Mapping[str, float], result: Fit, *, title: str = "", ax: Axes | None = None
) -> Axes:
    """Compare some named sizes of error, in the units of a fit's target.

    Examples
    --------
    >>> line = fit(load_franchise(), "population", "profit")
    >>> ax = bars({"the line": line.loo_rmse, "the mean": line.mean_loo_rmse}, line)
    """
    unit = unit_of(result.table, result.target)
    ax = canvas(ax, 1.7 + 0.7 * len(sizes))
    texts = ["cannot be measured" if np.isnan(v) else unit.show(v) for v in sizes.values()]
    lengths = np.nan_to_num(list(sizes.values()))
    drawn = ax.barh(range(len(sizes)), lengths, 0.6, color=style.RESIDUAL, linewidth=0)
    ax.bar_label(drawn, texts, padding=5)
    ax.margins(x=0.2)
    _name_rows(ax, list(sizes))
    alt = "Bar chart. " + "; ".join(
        f"{name}: {text}" for name, text in zip(sizes, texts, strict=True)
    )
    return finish(ax, title, alt, Unit(f"Error: {unit.label}", unit.scale, unit.prefix))
