"""Put a legend where it covers nothing: inside the plot if there is room, and else below it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.legend import Legend
from matplotlib.path import Path
from matplotlib.transforms import Bbox, ScaledTranslation
from mpl_toolkits.mplot3d.proj3d import proj_transform

from course_utils.maths.inputs import Array

PLACES = [name for name in Legend.codes if name not in ("best", "right", "center")]


def _strokes(ax: Any) -> Iterator[tuple[Array, float, bool]]:
    """Yield each series' places, the size of its marks in points, and whether a line joins them."""
    for line in ax.lines:
        if line.get_transform() is ax.transData:  # The others are rules across the whole plot.
            places = line.get_xydata()
            if ax.name == "3d":
                places = np.column_stack(proj_transform(*line.get_data_3d(), ax.get_proj())[:2])
            size = line.get_linewidth() if line.get_marker() in ("None", "") else line.get_ms()
            yield places, size, line.get_linestyle() != "None"
    for each in ax.collections:
        if type(each) is PathCollection:
            yield np.asarray(each.get_offsets()), np.sqrt(each.get_sizes().max()), False
        elif type(each) is LineCollection:
            gap = np.full((1, 2), np.nan)  # It keeps one segment from joining the next.
            segments = [np.vstack([ends, gap]) for ends in each.get_segments()]
            yield np.vstack([gap, *segments]), 2, True


def lies_inside(ax: Any, box: Bbox) -> bool:
    """Say whether the whole of a box, in pixels, is inside a plot."""
    return ax.bbox.count_contains(box.corners()) == 4


def covers(ax: Any, box: Bbox) -> bool:
    """Say whether a box, in pixels, lies over any of a plot's dots, lines, bars or words."""
    for places, size, joined in _strokes(ax):
        near = box.padded((size / 2 + 1) * ax.figure.dpi / 72)
        pixels = ax.transData.transform(places)
        crossed = joined and len(pixels) > 1 and Path(pixels).intersects_bbox(near, filled=False)
        if crossed or near.count_contains(pixels):
            return True
    bars = [bar for group in ax.containers for bar in group if bar.get_height()]
    return any(box.overlaps(each.get_window_extent()) for each in [*ax.texts, *bars])


def add_legend(ax: Any, place: str, **options: Any) -> Any:
    """Add a legend of plain text, at the place that `keep_clear` is to try first."""
    legend = ax.legend(loc=place, **options)
    legend.wanted = place
    for text in legend.get_texts():
        text.set_parse_math(False)
    return legend


def move_to_clear_place(ax: Any) -> bool:
    """Move the legend to a clear place inside the plot, and say whether there is one."""
    legend = ax.get_legend()
    ax.apply_aspect()
    for place in [legend.wanted, *PLACES]:
        legend.set_loc(place)
        box = legend.get_window_extent()
        if lies_inside(ax, box) and not covers(ax, box):
            return True
    return False


def keep_clear(ax: Any) -> bool:
    """Move the legend off whatever it covers. Say whether it left the plot, and so needs room."""
    if not getattr(ax.get_legend(), "wanted", None) or move_to_clear_place(ax):
        return False
    columns = max(1, int(ax.bbox.width // ax.get_legend().get_window_extent().width))
    drop = (ax.bbox.y0 - ax.xaxis.get_tightbbox().y0) / ax.figure.dpi
    below = ax.transAxes + ScaledTranslation(0, -drop, ax.figure.dpi_scale_trans)
    look = {"ncols": columns, "frameon": False, "borderaxespad": 0.1, "columnspacing": 1}
    moved = add_legend(ax, "upper center", bbox_to_anchor=(0.5, 0), bbox_transform=below, **look)
    moved.wanted = None
    return True
