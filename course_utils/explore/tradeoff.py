"""Bias and variance, with one slider for a model's complexity and one for its number of rows.

Each slider has to set its own attributes, as in by_eye.py. So every number of rows has its own
traces. The complexity slider gives them all their y values. The rows slider gives one set its x
values, and moves the others off the picture.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.figure import Explorer, Slider, readout, with_sliders
from course_utils.explore.panel import Axis, Json, Panel, plain
from course_utils.explore.rounding import rounded
from course_utils.maths.inputs import Array
from course_utils.plots import style
from course_utils.plots.points import examples_in
from course_utils.tables.units import Unit

FITS_DRAWN = 8
BIAS, VARIANCE, SUM, TRUTH = style.LINES[2], style.LINE, style.INK, style.DATA


@dataclass(frozen=True)
class Part:
    """A trace, and what each stop of each slider sets in it."""

    trace: Json
    by_complexity: list[Json]
    by_rows: list[Json]


def _stops(predictions: Mapping[Any, ArrayLike]) -> tuple[list[float], list[int]]:
    """Return the complexities and the numbers of rows, once sure that every pair is there."""
    keyed_by_pairs = isinstance(predictions, Mapping) and all(
        isinstance(key, tuple) and len(key) == 2 for key in predictions
    )
    if not keyed_by_pairs:
        raise TypeError(
            "predictions must be a dict whose keys are pairs of a complexity and a number of "
            "rows, such as predictions[3, 50]."
        )
    complexities = sorted({complexity for complexity, _ in predictions})
    sizes = sorted({size for _, size in predictions})
    if min(len(complexities), len(sizes)) < 2:
        raise ValueError("predictions needs at least two complexities and two numbers of rows.")
    for complexity in complexities:
        for size in sizes:
            if (complexity, size) not in predictions:
                raise ValueError(f"predictions[{complexity}, {size}] is missing. Give every pair.")
    return complexities, sizes


def _fits(predictions: Mapping[Any, ArrayLike], key: tuple[float, int], points: int) -> Array:
    """Return the predictions at one pair of stops, once sure of their shape."""
    fits = np.asarray(predictions[key], dtype=float)
    name = f"predictions[{key[0]}, {key[1]}]"
    if fits.ndim != 2 or len(fits) < 2 or fits.shape[1] != points:
        raise ValueError(
            f"{name} has shape {fits.shape}. It needs a row for each of two or more fits, and a "
            f"column for each of the table's {points} rows."
        )
    if not np.isfinite(fits).all():
        raise ValueError(f"{name} has a value that is missing or infinite. Check those fits.")
    return fits


def _joined(curves: ArrayLike) -> Array:
    """Join the rows of an array into one line, with a gap after each."""
    rows = np.atleast_2d(curves)
    return np.column_stack([rows, np.full(len(rows), np.nan)]).ravel()


def _shown_at(
    panel: Panel, trace: Json, x: Array, curves: list[Array], stop: int, stops: int
) -> Part:
    """Draw each complexity's curves, but only at one stop of the rows slider."""
    on_picture = panel.x.place(_joined([x] * max(map(len, curves))))
    off_picture = panel.x.place([panel.x.high + panel.x.span])
    return Part(
        trace,
        [{"y": panel.y.place(panel.y.near(_joined(each)))} for each in curves],
        [{"x": on_picture if k == stop else off_picture} for k in range(stops)],
    )


def _readout(bias: Array, variance: Array) -> Part:
    """Write the numbers. The rows slider supplies a list, and the other slider picks from it."""
    largest = (bias + variance).max()

    def addition(b: float, v: float) -> str:
        b, v = rounded(b, largest, 3), rounded(v, largest, 3)  # So that the sum looks right.
        return f"Bias² {style.number(b)} + variance {style.number(v)} = {style.number(b + v)}"

    lists = [
        [addition(b, v) for b, v in zip(biases, variances, strict=True)]
        for biases, variances in zip(bias, variance, strict=True)
    ]
    key = "Left: the truth (dashed), some fits (thin) and the mean fit (thick)"
    return Part(
        readout(""),
        [{"texttemplate": f"<b>%{{customdata[{k}]}}</b><br>{key}"} for k in range(bias.shape[1])],
        [{"customdata": [each]} for each in lists],
    )


def bias_variance(
    table: Any,
    predictions: Mapping[Any, ArrayLike],
    *,
    name: str = "Degree",
    title: str = "Move the complexity and the number of rows",
) -> Explorer:
    """Move a model's complexity and its number of training rows, and see its bias and variance.

    `table` holds the true curve: some inputs, and the output at each with no noise.
    `predictions[complexity, rows]` has a row for each fit to a training set of that many rows, and
    a column for each input of `table`. `name` is what the complexity is called. Everything is
    drawn in the numbers that the table stores.

    Examples
    --------
    >>> fits = {(d, m): [[0, 1 / m], [0, d]] for d in (1, 2) for m in (10, 20)}
    >>> bias_variance({"x": [0, 1], "y": [0, 1]}, fits)
    Interactive figure: one slider sets Degree from 1 to 2, and another the training rows ...
    """
    data = examples_in(table, model_units=True)
    complexities, sizes = _stops(predictions)
    order = np.argsort(data.x)
    x, truth = data.x[order], data.y[order]
    # These three have a row for each size, and a column for each complexity.
    fits = [[_fits(predictions, (c, m), len(x))[:, order] for c in complexities] for m in sizes]
    bias = np.array([[np.mean((f.mean(axis=0) - truth) ** 2) for f in row] for row in fits])
    variance = np.array([[f.var(axis=0).mean() for f in row] for row in fits])

    heights = replace(Axis.around(data.y_unit, truth, margin=0.4), digits=4)
    left = Panel(replace(Axis.around(data.x_unit, x, margin=0.03), digits=4), heights)
    labels = [style.number(complexity) for complexity in complexities]
    places = np.arange(len(labels))
    errors = Axis(Unit("Mean squared error"), 0, 1.08 * float((bias + variance).max()) or 1)
    ticks = {"tickvals": places.tolist(), "ticktext": labels}
    right = Panel(Axis(Unit(name), -0.5, len(labels) - 0.5), errors, 2, (0, 0.77), ticks)
    no_complexity: list[Json] = [{} for _ in complexities]
    no_rows: list[Json] = [{} for _ in sizes]

    parts = []
    for stop, row in enumerate(fits):
        thin = left.line([], [], "fits", VARIANCE, 1) | {"opacity": 0.7}
        thick = left.line([], [], "mean fit", BIAS, 3.5)
        some = [each[:FITS_DRAWN] for each in row]
        means = [each.mean(axis=0, keepdims=True) for each in row]
        parts.append(_shown_at(left, thin, x, some, stop, len(sizes)))
        parts.append(_shown_at(left, thick, x, means, stop, len(sizes)))
    parts.append(
        Part(left.line(x, truth, "truth", TRUTH, 2.5, dash="dash"), no_complexity, no_rows)
    )
    chosen = right.line([], [errors.low, errors.high], "chosen", style.FAINT, 2)
    parts.append(Part(chosen, [{"x": [k, k]} for k in places.tolist()], no_rows))
    for label, values, colour, dash, symbol in [
        ("sum", bias + variance, SUM, "solid", "circle"),
        ("bias²", bias, BIAS, "dash", "square"),
        ("variance", variance, VARIANCE, "dot", "diamond"),
    ]:
        series = right.series(places, [], label, colour, dash, symbol)
        series |= {"showlegend": True, "cliponaxis": False}
        parts.append(Part(series, no_complexity, [{"y": errors.place(row)} for row in values]))
    parts.append(_readout(bias, variance))

    by_complexity = list(zip(*(part.by_complexity for part in parts), strict=True))
    by_rows = list(zip(*(part.by_rows for part in parts), strict=True))
    lowest = [labels[k] for k in np.argmin(bias + variance, axis=1)]
    return with_sliders(
        [left, right],
        [],
        [part.trace for part in parts],
        [
            Slider(f"{plain(name)} =", labels, by_complexity, 0),
            Slider("Training rows =", [f"{size:,}" for size in sizes], by_rows, 0),
        ],
        title=title,
        legend={"x": 1, "xanchor": "right", "orientation": "h"},
        about=f"one slider sets {name} from {labels[0]} to {labels[-1]}, and another the training "
        f"rows from {sizes[0]:,} to {sizes[-1]:,}. Some fits and their mean are drawn over the "
        f"true curve, beside bias², variance and their sum. The sum is lowest at {name} = "
        f"{lowest[0]} with {sizes[0]:,} rows, and at {name} = {lowest[-1]} with {sizes[-1]:,}.",
    )
