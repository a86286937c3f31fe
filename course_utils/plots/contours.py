"""Draw the contours of a still map. Every other one is darker, with its cost written along it."""

from typing import Any

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Bbox

from course_utils.maths.inputs import Array
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.landscape import Landscape, level_text
from course_utils.plots.legends import covers, lies_inside
from course_utils.plots.points import Points
from course_utils.plots.wrapping import width

SIZE = 11  # Of a label, in printer's points.
ALONG = np.linspace(-1, 1, 7)  # Where a label is tested, from one end to the other,
ACROSS = np.array([-0.9, -0.5, 0.5, 0.9])  # and from its bottom to its top.


def draw_contours(ax: Any, land: Landscape) -> Any:
    """Shade the map, and return its contour lines."""
    place, levels = (land.theta0, land.theta1, land.costs), land.levels
    norm = LogNorm(levels[0], levels[-1])
    ax.contourf(*place, levels, cmap=style.COST_COLOURS, norm=norm, extend="both")
    return ax.contour(*place, levels, colors=[style.FAINT, style.INK], linewidths=[0.5, 1])


def _label_pixels(ax: Any, line: Array, text: str) -> Array:
    """Return the pixels to test, for a label that lies along a line at each of its vertices.

    The shape is (vertices, len(ALONG), len(ACROSS), 2).
    """
    centres = ax.transData.transform(line)
    dx, dy = np.gradient(centres, axis=0).T
    angles = np.arctan2(dy, dx)
    forwards = np.column_stack([np.cos(angles), np.sin(angles)])
    sideways = np.column_stack([-np.sin(angles), np.cos(angles)])
    pixels_per_point = ax.figure.dpi / 72
    half_width = width(text, FontProperties(size=SIZE)) * pixels_per_point / 2
    half_height = SIZE * pixels_per_point / 2
    pixels = np.empty((len(line), len(ALONG), len(ACROSS), 2))
    for i, along in enumerate(ALONG * half_width):
        for j, across in enumerate(ACROSS * half_height):
            pixels[:, i, j] = centres + along * forwards + across * sideways
    return pixels


def _follows_contour(ax: Any, pixels: Array, data: Points, levels: Array, k: int) -> np.ndarray:
    """Say for each label whether contour k runs through all of it, and no other touches it."""
    thetas = ax.transData.inverted().transform(pixels.reshape(-1, 2))
    costs = cost(*data.reduced, thetas, stack=True).reshape(pixels.shape[:3])
    below, level, above = np.append(levels, np.inf)[k - 1 : k + 2]
    alone = np.all((below < costs) & (costs < above), axis=(1, 2))
    inside = costs < level
    between_middle_rows = np.all(inside[:, :, 1] != inside[:, :, 2], axis=1)
    return alone & between_middle_rows


def _is_free(ax: Any, pixels: Array, line: Array) -> bool:
    """Say whether one label is inside the plot, and clear of all else that is drawn there."""
    box = Bbox([pixels.min(axis=(0, 1)), pixels.max(axis=(0, 1))]).padded(3)
    if box.padded(SIZE).contains(*ax.transData.transform(line[0])):
        return False  # matplotlib cannot cut a gap where a ring's two ends meet.
    return lies_inside(ax, box) and not covers(ax, box)


def label_contours(ax: Any, contours: Any, data: Points, land: Landscape) -> None:
    """Write each dark contour's cost along a straight part of it, clear of everything else.

    Of such places, the nearest to the foot of the map, below the minimum, is used. The explorers
    need another rule, because plotly cannot turn a label: see explore/contours.py.
    """
    ax.apply_aspect()
    foot = ax.transData.transform([land.best[0], land.theta1[0]])
    levels = contours.levels
    for k in range(1, len(levels), 2):
        line, text = contours.get_paths()[k].vertices, level_text(levels[k])
        if len(line) < 2:
            continue
        pixels = _label_pixels(ax, line, text)
        follows = _follows_contour(ax, pixels, data, levels, k)
        across, up = np.abs(pixels.mean(axis=(1, 2)) - foot).T
        for i in np.argsort(across + up / 2, kind="stable"):
            if follows[i] and _is_free(ax, pixels[i], line):
                look = {"fontsize": SIZE, "colors": style.INK, "inline_spacing": 2}
                # The vertex picks the level. Naming the level too breaks matplotlib 3.10.0.
                contours.clabel(fmt={levels[k]: text}, manual=[line[i]], **look)
                break
