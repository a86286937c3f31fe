"""The last step of every plot: its axes' labels and ticks, legend, title and alt text."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import FixedLocator, MaxNLocator

from course_utils.plots import dates, fonts, ticks
from course_utils.plots.figures import DescribedFigure, add_alt, set_headline
from course_utils.plots.layout import Names, keep_fitted
from course_utils.plots.legends import add_legend, move_to_clear_place
from course_utils.tables.units import Unit

POINTS_FOR_A_LEVEL = 11  # The least room in which its name can be read.


def _lengthen(axis: Axis, points: float) -> None:
    """Enlarge the figure, if an axis is shorter than this."""
    figure: Any = axis.axes.get_figure(root=True)
    size, side = figure.get_size_inches(), int(not isinstance(axis, XAxis))
    length = axis.axes.bbox.size[side] * 72 / figure.dpi
    size[side] *= max(1, points / length)
    figure.set_size_inches(size)


def _tick_levels(axis: Axis, levels: Sequence[str]) -> None:
    """Put a name at each level, and widen the axis if the first or last has no room."""
    axis.set_major_locator(Names(range(len(levels)), levels))
    _lengthen(axis, len(levels) * POINTS_FOR_A_LEVEL)
    low, high = sorted(axis.get_view_interval())
    first, last = -0.5, len(levels) - 0.5
    if low <= first and last <= high:
        return
    ends = [min(low, first), max(high, last)]
    if axis.get_inverted():
        ends.reverse()
    if isinstance(axis, XAxis):
        axis.axes.set(xlim=ends)
    else:
        axis.axes.set(ylim=ends)


def _tick_numbers(axis: Axis, unit: Unit) -> None:
    locator = axis.get_major_locator()
    if unit.scale != 1:
        locator = ticks.round_ticks(5 if isinstance(axis, XAxis) else 6)
    if isinstance(locator, MaxNLocator):
        axis.set_major_locator(ticks.NumberTicks(locator))
    axis.set_major_formatter(ticks.NumberLabels(unit))


def label_axis(axis: Axis, unit: Unit) -> None:
    """Name an axis, and show its ticks as a person reads them: numbers, dates or levels."""
    axis.set_label_text(unit.label, parse_math=False)
    locator = axis.get_major_locator()
    if unit.levels:
        _tick_levels(axis, unit.levels)
    elif type(locator) is FixedLocator:
        names = [text.get_text() for text in axis.get_ticklabels()]
        axis.set_major_locator(Names(locator(), names))
    elif axis.get_scale() == "log":
        axis.set_major_locator(ticks.LogTicks())
        axis.set_major_formatter(ticks.LogLabels(unit))
        axis.minorticks_off()
    elif unit.origin is not None:
        axis.set_major_locator(dates.DateTicks(unit))
        axis.set_major_formatter(dates.DateLabels(unit))
    elif isinstance(locator, MaxNLocator | ticks.Spaced) and axis.axes.name != "3d":
        _tick_numbers(axis, unit)


def _fit_words(ax: Any, words: str) -> None:
    """Make a plot's words fit and find their fonts. Say once a figure if some have none."""
    for text in ax.texts:
        if fonts.choose(text.get_text()) != ([fonts.FONT], set()):
            text.set_text(fonts.drawable(text, text.get_text()))
    keep_fitted(ax)
    missing = fonts.choose(words)[1]
    if missing and not getattr(ax.figure, "warned_of_fonts", False):
        ax.figure.warned_of_fonts = True
        print(
            f"No installed font has letters such as {min(missing)!r}, so they are drawn as boxes. "
            "Install one that has them, such as Noto Sans for that script, and restart the kernel."
        )


def _make_room(ax: Any) -> None:
    """Make the figure taller if its legend has no clear place in the plot."""
    figure = ax.figure
    if isinstance(figure, DescribedFigure) and not move_to_clear_place(ax):
        needed = max(figure.grown, ax.get_legend().get_window_extent().height / figure.dpi)
        figure.set_figheight(figure.get_figheight() + needed - figure.grown)
        figure.grown = needed


def _set_title(ax: Any, title: str) -> None:
    """Put the title over the whole figure if this is its only plot, and else over the plot."""
    if isinstance(ax.figure, DescribedFigure) and len(ax.figure.axes) == 1:
        set_headline(ax.figure, title)
    else:
        ax.set_title(title, parse_math=False, y=1)  # With no y, each drawing works one out.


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
    if title:
        _set_title(ax, title)
    add_alt(ax.figure, title)
    add_alt(ax.figure, alt)
    names = [name for unit in (x, y) if unit for name in (unit.label, *unit.levels)]
    _fit_words(ax, "".join([title, alt, getattr(ax.figure, "alt", ""), *names]))
    ax._ipython_display_ = _show_nothing
    return ax
