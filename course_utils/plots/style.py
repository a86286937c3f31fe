"""One look for every figure, and the alt text that travels with it."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import FixedLocator, MaxNLocator
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike

from course_utils.plots import fonts, ticks
from course_utils.plots.display import draw_once
from course_utils.plots.layout import Names, fit_text, keep_fitted
from course_utils.plots.legends import add_legend, settle
from course_utils.tables.units import Unit

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
DATA, LINE, RESIDUAL, PATH = "#0072B2", "#D55E00", "#CC79A7", "#009E73"
INK, FAINT, GRID = "#222222", "#8A8A8A", "#E8E8E8"
LINES = (LINE, "#E69F00", "#5C2A00")
PATHS = (PATH, "#00402E", "#56B4E9", "#7B3294")
DASHES = ("-", "--", ":", "-.")
MARKERS = ("o", "s", "^", "D")
COST_COLOURS = LinearSegmentedColormap.from_list("cost", ["#FFFBE6", "#D3DEE8", "#7F96B2"])

INTERCEPT, SLOPE, COST = Unit("Intercept θ₀"), Unit("Slope θ₁"), Unit("Cost J")
WIDTH = 8.4

draw_once()

# seaborn draws with these settings too. Its `set_theme` would add a second to every first cell.
plt.rcParams.update(
    {
        "figure.figsize": (WIDTH, 4.8),
        "figure.dpi": 100,
        # Room for these letters. A layout engine would clash with tight_layout and subplots_adjust.
        "figure.subplot.left": 0.12,
        "figure.subplot.right": 0.97,
        "figure.subplot.bottom": 0.14,
        "figure.subplot.top": 0.92,
        "figure.subplot.wspace": 0.3,
        "figure.subplot.hspace": 0.5,
        "figure.titlesize": 15,
        "figure.titleweight": "bold",
        "font.family": fonts.FONT,
        "font.size": 13,
        "axes.labelsize": 13,
        "axes.titlesize": 13,
        "xtick.labelsize": 12,
        "ytick.labelsize": 12,
        "legend.fontsize": 12,
        "legend.title_fontsize": 12,
        "legend.framealpha": 0.9,
        "text.color": "0.15",
        "axes.labelcolor": "0.15",
        "xtick.color": "0.15",
        "ytick.color": "0.15",
        "lines.linewidth": 2.4,
        "lines.solid_capstyle": "round",
        "patch.edgecolor": "white",
        "patch.force_edgecolor": True,
        "axes.edgecolor": "0.8",
        "axes.linewidth": 1.25,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": GRID,
        "grid.linewidth": 1,
        "xtick.bottom": False,
        "ytick.left": False,
        "xtick.major.size": 6,
        "ytick.major.size": 6,
        "xtick.minor.size": 4,
        "ytick.minor.size": 4,
        # For plots made with matplotlib alone.
        "axes.prop_cycle": cycler(color=[DATA, LINE, PATH, RESIDUAL]),
        "axes.labelpad": 7,
        "contour.linewidth": 1.4,
        "image.cmap": "viridis",
        "patch.linewidth": 0.6,
        "savefig.bbox": "tight",
    }
)
pd.set_option("display.html.use_mathjax", False)  # Two dollar signs in a table are not a formula.


class DescribedFigure(Figure):
    """A figure whose notebook output carries alt text, as metadata and as its text form."""

    alt = ""
    grown = 0.0  # Inches added for a legend.

    def __repr__(self) -> str:
        return self.alt.strip() or super().__repr__()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/plain": repr(self)}, {"image/png": {"alt": repr(self)}}

    def get_tightbbox(self, renderer: Any = None, **options: Any) -> Bbox:
        """Keep the label of a 3D plot's height, which matplotlib 3.10 crops off."""
        labels = [ax.zaxis.label for ax in self.axes if hasattr(ax, "zaxis")]
        inches = self.dpi_scale_trans.inverted()
        boxes = [label.get_window_extent(renderer).transformed(inches) for label in labels]
        return Bbox.union([super().get_tightbbox(renderer, **options), *boxes])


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


def describe(ax: Any, sentence: str) -> None:
    """Give a matplotlib or seaborn figure its alt text: the words that a screen reader says for it.

    `ax` is any axes of the figure, or the figure itself. Call this in the cell that draws it.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> fig, ax = plt.subplots()
    >>> describe(ax, "Profit rises with population.")
    >>> fig
    Profit rises with population.
    """
    figure = getattr(getattr(np.ravel(ax)[0], "figure", None), "figure", None)
    if not isinstance(figure, Figure) or not isinstance(sentence, str):
        raise TypeError('describe needs axes and then words: describe(ax, "What the plot shows.")')
    figure.__class__ = DescribedFigure
    vars(figure)["alt"] = f"{sentence} "


def _add_alt(figure: object, sentence: str) -> None:
    """Add a sentence to a figure's alt text."""
    if isinstance(figure, DescribedFigure) and sentence:
        figure.alt += sentence + (" " if sentence.endswith((".", "?")) else ". ")


def _headline(figure: Any, title: str) -> None:
    fit_text(figure.suptitle(title, parse_math=False), 0.95 * 72 * figure.get_figwidth())


def _figure(width: float, height: float) -> Figure:
    figure = plt.figure(FigureClass=DescribedFigure, figsize=(width, height), layout="constrained")
    # Labels are placed before the layout, so plots start no larger than they will end.
    figure.subplotpars.update(left=0.125, bottom=0.11, right=0.9, top=0.88, wspace=0.2, hspace=0.2)
    return figure


def panels(count: int, title: str = "") -> list[Axes]:
    """Start a figure of several plots, and return their axes to pass as `ax=`.

    Examples
    --------
    >>> left, right = panels(2, "Two views of the same towns")
    """
    columns = 2 if count == 4 else min(count, 3)
    rows = -(-count // columns)
    size = (WIDTH if count == 1 else 10.4, 4.7 if rows == 1 else 3.2 * rows)
    figure = _figure(*size)
    if title:
        _headline(figure, title)
        _add_alt(figure, title)
    return [figure.add_subplot(rows, columns, k + 1) for k in range(count)]


def canvas(ax: Axes | None, height: float = 4.8, **options: Any) -> Any:
    """Return the axes to draw on: the caller's, or those of a new figure."""
    if ax is not None:
        return ax
    return _figure(WIDTH, height).add_subplot(**options)


def label_axis(axis: Axis, unit: Unit) -> None:
    """Name an axis, and show its ticks as a person reads them: numbers, dates or levels."""
    axis.set_label_text(unit.label, parse_math=False)
    locator = axis.get_major_locator()
    if unit.levels:
        axis.set_major_locator(Names(range(len(unit.levels)), unit.levels))
        low, high = sorted(axis.get_view_interval())
        if low > -0.5 or high < len(unit.levels) - 0.5:  # The end names need their room too.
            ends = sorted(
                [min(low, -0.5), max(high, len(unit.levels) - 0.5)],
                reverse=bool(axis.get_inverted()),
            )
            axis.axes.set(**{"xlim" if isinstance(axis, XAxis) else "ylim": ends})
    elif type(locator) is FixedLocator:
        names = [text.get_text() for text in axis.get_ticklabels()]
        axis.set_major_locator(Names(locator(), names))
    elif axis.get_scale() == "log":
        axis.set_major_locator(ticks.LogTicks())
        axis.set_major_formatter(ticks.LogLabels(unit))
        axis.minorticks_off()
    elif unit.origin is not None:
        axis.set_major_locator(ticks.DateTicks(unit))
        axis.set_major_formatter(ticks.DateLabels(unit))
    elif isinstance(locator, MaxNLocator | ticks.Spaced) and axis.axes.name != "3d":
        if unit.scale != 1:
            locator = MaxNLocator(5 if isinstance(axis, XAxis) else 6, steps=ticks.STEPS)
        if isinstance(locator, MaxNLocator):
            axis.set_major_locator(ticks.NumberTicks(locator))
        axis.set_major_formatter(ticks.NumberLabels(unit))


def _fit_words(ax: Any, words: str) -> None:
    """Make a plot's words fit and find their fonts. Say once a figure if some have none."""
    for text in ax.texts:
        if fonts.choose(text.get_text()) != ([fonts.FONT], set()):
            text.set_text(fonts.drawable(text, text.get_text()))
    keep_fitted(ax)
    missing = fonts.choose(words)[1]
    if missing and not getattr(ax.figure, "boxed", False):
        ax.figure.boxed = True
        print(
            f"No installed font has letters such as {min(missing)!r}, so they are drawn as boxes. "
            "Install one that has them, such as Noto Sans for that script, and restart the kernel."
        )


def _make_room(ax: Any) -> None:
    """Make the figure taller if its legend has no clear place in the plot."""
    figure = ax.figure
    if isinstance(figure, DescribedFigure) and not settle(ax):
        needed = max(figure.grown, ax.get_legend().get_window_extent().height / figure.dpi)
        figure.set_figheight(figure.get_figheight() + needed - figure.grown)
        figure.grown = needed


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
        add_legend(ax, legend)
        _make_room(ax)
    if isinstance(ax.figure, DescribedFigure) and len(ax.figure.axes) == 1 and title:
        _headline(ax.figure, title)
    elif title:
        ax.set_title(title, parse_math=False, y=1)  # With no y, each drawing works one out.
    _add_alt(ax.figure, title)
    _add_alt(ax.figure, alt)
    names = [name for unit in (x, y) if unit for name in (unit.label, *unit.levels)]
    _fit_words(ax, "".join([title, alt, getattr(ax.figure, "alt", ""), *names]))
    ax._ipython_display_ = _show_nothing
    return ax
