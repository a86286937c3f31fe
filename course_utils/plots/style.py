"""One look for every figure, and the alt text that travels with it."""

import textwrap
from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import ArrayLike

from course_utils.tables.units import Unit

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
DATA, LINE, RESIDUAL, PATH = "#0072B2", "#D55E00", "#CC79A7", "#009E73"
INK, FAINT, GRID = "#222222", "#8A8A8A", "#E8E8E8"
LINES = (LINE, "#E69F00", "#5C2A00")
PATHS = (PATH, "#00402E", "#56B4E9")
DASHES = ("-", "--", ":", "-.")
MARKERS = ("o", "s", "^", "D")
COST_COLOURS = sns.blend_palette(["#FFFBE6", "#D3DEE8", "#66809F"], as_cmap=True)

INTERCEPT, SLOPE, COST = Unit("Intercept θ₀"), Unit("Slope θ₁"), Unit("Cost J")
WIDTH = 8.4

sns.set_theme(
    style="whitegrid",
    palette=[DATA, LINE, PATH, RESIDUAL],
    font="DejaVu Sans",
    rc={
        "figure.figsize": (WIDTH, 4.8),
        "figure.dpi": 100,
        "figure.constrained_layout.use": True,
        "figure.titlesize": 15,
        "figure.titleweight": "bold",
        "font.size": 13,
        "axes.labelsize": 13,
        "axes.titlesize": 13,
        "xtick.labelsize": 12,
        "ytick.labelsize": 12,
        "legend.fontsize": 12,
        "legend.framealpha": 0.9,
        "lines.linewidth": 2.4,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "grid.color": GRID,
    },
)
pd.set_option("display.html.use_mathjax", False)  # Two dollar signs in a table are not a formula.


class DescribedFigure(Figure):
    """A figure whose notebook output carries alt text, as metadata and as its text form."""

    alt = ""

    def __repr__(self) -> str:
        return self.alt.strip() or super().__repr__()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/plain": repr(self)}, {"image/png": {"alt": repr(self)}}


def number(value: float) -> str:
    """Write a plain number to about four digits."""
    return Unit("").show(value)


def theta_text(theta: ArrayLike) -> str:
    """Write θ for a legend: "θ = (−10, 1)", or "θ₁ = 0.5" for a slope alone."""
    values = [number(value) for value in np.ravel(theta)]
    return f"θ₁ = {values[0]}" if len(values) == 1 else f"θ = ({', '.join(values)})"


def nth(options: Sequence[str], k: int) -> Any:
    """Return the colour, dash or marker of the kth series, starting over when they run out."""
    return options[k % len(options)]


def describe(figure: object, sentence: str) -> None:
    """Add a sentence to a figure's alt text."""
    if isinstance(figure, DescribedFigure) and sentence:
        figure.alt += sentence + (" " if sentence.endswith((".", "?")) else ". ")


def _headline(figure: Any, title: str) -> None:
    figure.suptitle(textwrap.fill(title, int(7.6 * figure.get_figwidth())), parse_math=False)


def panels(count: int, title: str = "") -> list[Axes]:
    """Start a figure of several plots, and return their axes to pass as `ax=`.

    Examples
    --------
    >>> left, right = panels(2, "Two views of the same towns")
    """
    columns = 2 if count == 4 else min(count, 3)
    rows = -(-count // columns)
    size = (WIDTH if count == 1 else 10.4, 4.7 if rows == 1 else 3.2 * rows)
    figure = plt.figure(FigureClass=DescribedFigure, figsize=size)
    if title:
        _headline(figure, title)
        describe(figure, title)
    return [figure.add_subplot(rows, columns, k + 1) for k in range(count)]


def canvas(ax: Axes | None, height: float = 4.8, **options: Any) -> Any:
    """Return the axes to draw on: the caller's, or those of a new figure."""
    if ax is not None:
        return ax
    return plt.figure(FigureClass=DescribedFigure, figsize=(WIDTH, height)).add_subplot(**options)


def label_axis(axis: Axis, unit: Unit) -> None:
    """Name an axis, and show its ticks in the unit that a person reads."""
    axis.set_label_text(textwrap.fill(unit.label, 36), parse_math=False)
    if unit.scale != 1 and axis.get_scale() == "linear":
        axis.set_major_formatter(FuncFormatter(lambda value, _: unit.show(value)))
        axis.set_major_locator(
            MaxNLocator(5 if isinstance(axis, XAxis) else 6, steps=[1, 2, 5, 10])
        )


def _show_nothing() -> None:
    """Stand in for the axes' display, so that a cell shows the figure and not `<Axes: …>`."""


def finish(
    ax: Any,
    title: str,
    alt: str,
    x: Unit | None = None,
    y: Unit | None = None,
    legend: Any = "best",
) -> Axes:
    """Add the labels, legend, title and alt text. Whatever a user named stays plain text."""
    for axis, unit in [(ax.xaxis, x), (ax.yaxis, y)]:
        if unit:
            label_axis(axis, unit)
    if legend and ax.get_legend_handles_labels()[0]:
        for text in ax.legend(loc=legend).get_texts():
            text.set_parse_math(False)
    if isinstance(ax.figure, DescribedFigure) and len(ax.figure.axes) == 1 and title:
        _headline(ax.figure, title)
    elif title:
        ax.set_title(textwrap.fill(title, 46), parse_math=False)
    describe(ax.figure, title)
    describe(ax.figure, alt)
    ax._ipython_display_ = _show_nothing
    return ax
