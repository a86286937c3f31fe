"""Keep names and titles inside the room that their plot has, however long they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axis import Axis, XAxis
from matplotlib.gridspec import SubplotParams
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.ticker import FixedFormatter, FixedLocator

from course_utils.plots.fonts import drawable
from course_utils.plots.legends import keep_clear
from course_utils.plots.ticks import points_per_unit
from course_utils.plots.wrapping import line_height, width, wrap

LINES = 3  # The most that one name may take.
SMALL = 300  # A plot with less room than this gives a name one line fewer.


def fit_text(text: Any, room: float, most: int = LINES) -> None:
    """Wrap a text. It remembers its words, so that it can be wrapped again to another width."""
    if text.get_text() != getattr(text, "wrapped", None):
        text.whole = text.get_text()
    if not text.get_parse_math():  # A formula, which only a caller can have set, is left alone.
        text.wrapped = wrap(drawable(text, text.whole), text.get_fontproperties(), room, most)
        text.set_text(text.wrapped)


@dataclass
class _Room:
    """The room for words along a plot, and its share of the figure, in printer's points."""

    width: float
    height: float
    cell_width: float
    cell_height: float


def _room(ax: Any) -> _Room:
    across, up = ax.figure.bbox.size * 72 / ax.figure.dpi
    box, spec = ax.get_position(original=True), ax.get_subplotspec()
    rows, columns = spec.get_geometry()[:2] if spec else (1, 1)
    # Centred words may overhang the plot a little, but not the edge of the figure.
    wide = min(box.width * across + 15, 0.97 * across * (1 - abs(box.x0 + box.x1 - 1)))
    under_heading = ax.get_figure(root=True).get_suptitle() and not ax.get_title()
    overhang = 10 if under_heading else 25
    high = min(box.height * up + overhang, 0.97 * up * (1 - abs(box.y0 + box.y1 - 1)))
    return _Room(wide, high, across / columns, up / rows)


class Names(FixedLocator):
    """Ticks that each carry a name, such as the levels of a category."""

    def __init__(self, places: Sequence[float], names: Sequence[str]) -> None:
        super().__init__(places)
        self.places, self.names = np.asarray(places), list(names)
        self.size: float | None = None

    def fit(self, axis: Axis) -> None:
        """Wrap the names. If there is no room for their words, turn them, and then shrink them."""
        room, sample = _room(axis.axes), axis.majorTicks[0].label1
        names = [drawable(Text(), name) for name in self.names]
        drawable(sample, "".join(self.names))
        font = sample.get_fontproperties().copy()
        self.size = self.size or font.get_size_in_points()
        font.set_size(self.size)  # An earlier layout may have had less room.
        closest = np.diff(self.places).min(initial=np.ptp(axis.get_view_interval()))
        slot = points_per_unit(axis) * closest
        across = slot - 0.6 * font.get_size_in_points()
        longest = max(width(word, font) for name in names for word in ["", *name.split()])
        turned = isinstance(axis, XAxis) and across < min(longest, 100)
        if isinstance(axis, XAxis) and not turned:
            length, most = across, LINES
        else:
            font.set_size(font.get_size_in_points() * min(1, slot / line_height(font)))
            length = 0.3 * (room.cell_height if turned else room.cell_width)
            most = int(np.clip(slot // line_height(font), 1, LINES))
        axis.set_major_formatter(FixedFormatter([wrap(name, font, length, most) for name in names]))
        for tick in axis.get_major_ticks():
            tick.label1.set(fontproperties=font, parse_math=False, rotation=90 if turned else 0)


def _most_lines(room: float) -> int:
    return LINES - 1 if room < SMALL else LINES


def fit_plot(ax: Any) -> None:
    """Wrap a plot's title, labels and legend to the size that it has now."""
    room = _room(ax)
    fit_text(ax.title, room.width)
    fit_text(ax.xaxis.label, room.width, _most_lines(room.cell_height))
    fit_text(ax.yaxis.label, room.height, _most_lines(room.cell_width))
    for axis in (ax.xaxis, ax.yaxis):
        locator = axis.get_major_locator()
        if isinstance(locator, Names):
            locator.fit(axis)
    if ax.get_legend():
        for text in ax.get_legend().get_texts():
            fit_text(text, room.width - 65, 2)


def _wording(figure: Any) -> list[str]:
    texts = [text for ax in figure.axes for text in (ax.title, ax.xaxis.label, ax.yaxis.label)]
    flat = [ax for ax in figure.axes if ax.name != "3d"]  # In matplotlib 3.10, asking moves those.
    texts += [text for ax in flat for text in ax.get_xticklabels() + ax.get_yticklabels()]
    return [text.get_text() for text in texts]


class FittedLayout(ConstrainedLayoutEngine):
    """Lay out, fit words and legends to the sizes found, and repeat if that needs other room."""

    def execute(self, fig: Any) -> None:
        if any(ax.get_aspect() != "auto" for ax in fig.axes):
            super().execute(fig)  # Plots of a fixed shape take longer to settle clear of a title.
        for _ in range(6):
            before = _wording(fig)
            super().execute(fig)
            for ax in fig.axes:
                fit_plot(ax)
            if _wording(fig) != before:
                continue
            legends_moved_out = [keep_clear(ax) for ax in fig.axes]
            if not any(legends_moved_out):
                break


def _plain_grid(figure: Any) -> bool:
    """Say whether a figure is still as `plt.subplots` made it, with nothing placed by hand."""
    grids = {ax.get_gridspec() for ax in figure.axes}
    return (
        len(grids) == 1 and None not in grids and vars(figure.subplotpars) == vars(SubplotParams())
    )


def keep_fitted(ax: Any) -> None:
    """Fit a plot's words now, and again whenever its figure is laid out."""
    fit_plot(ax)
    figure = ax.get_figure(root=True)
    engine = figure.get_layout_engine()
    if type(engine) is ConstrainedLayoutEngine:
        figure.set_layout_engine(FittedLayout(**engine.get()))
    elif engine is None and _plain_grid(figure):
        figure.set_layout_engine(FittedLayout())
