"""Draw contours as a walker's map does: every other one is darker, with its height set into it."""

from typing import Any

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Bbox

from course_utils.maths.inputs import Array
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.landscape import Landscape
from course_utils.plots.legends import covers
from course_utils.plots.points import Points
from course_utils.plots.wrapping import width

SIZE = 11  # Of a label, in printer's points.


def draw_contours(ax: Any, land: Landscape) -> Any:
    """Shade the map, and return its contour lines."""
    place, levels = (land.theta0, land.theta1, land.costs), land.levels
    norm = LogNorm(levels[0], levels[-1])
    ax.contourf(*place, levels, cmap=style.COST_COLOURS, norm=norm, extend="both")
    return ax.contour(*place, levels, colors=[style.FAINT, style.INK], linewidths=[0.5, 1])


def _outlines(ax: Any, line: Array, text: str) -> Array:
    """Return four rows of pixels on a label, for the label laid along a line at each vertex."""
    pixels, half = ax.transData.transform(line), ax.figure.dpi / 72 / 2
    step = np.gradient(pixels @ [1, 1j])
    along = np.linspace(-1, 1, 7) * width(text, FontProperties(size=SIZE)) * half
    shape = np.add.outer(along, np.array([-0.9j, -0.5j, 0.5j, 0.9j]) * SIZE * half).ravel()
    turned = np.exp(1j * np.angle(step))[:, None] * shape
    return pixels[:, None] + np.stack([turned.real, turned.imag], axis=-1)


def label_contours(ax: Any, contours: Any, data: Points, land: Landscape) -> None:
    """Write each dark contour's cost along a straight part of it, clear of everything else.

    Of such places, the nearest to the foot of the map, below the minimum, is used.
    """
    ax.apply_aspect()
    levels, foot = (
        [*contours.levels, np.inf],
        ax.transData.transform([land.best[0], land.theta1[0]]),
    )
    for k in range(1, len(contours.levels), 2):
        line, text = (
            contours.get_paths()[k].vertices,
            f"J = {style.number(float(f'{levels[k]:.3g}'))}",
        )
        if len(line) < 2:
            continue
        outlines = _outlines(ax, line, text)
        thetas = ax.transData.inverted().transform(outlines.reshape(-1, 2))
        costs = cost(*data.reduced, thetas, stack=True).reshape(len(line), -1, 4)
        alone = np.all((levels[k - 1] < costs) & (costs < levels[k + 1]), axis=(1, 2))
        threaded = np.all((costs[..., 1] < levels[k]) != (costs[..., 2] < levels[k]), axis=1)
        order = np.argsort(np.abs(outlines.mean(axis=1) - foot) @ [1, 0.5], kind="stable")
        for i in order[(alone & threaded)[order]]:
            box = Bbox([outlines[i].min(axis=0), outlines[i].max(axis=0)]).padded(3)
            if box.padded(SIZE).contains(*ax.transData.transform(line[0])):
                continue  # matplotlib cannot cut a gap where a ring's two ends meet.
            if ax.bbox.count_contains(box.corners()) == 4 and not covers(ax, box):
                look = {"fontsize": SIZE, "colors": style.INK, "inline_spacing": 2}
                # The vertex picks the level. Naming the level too breaks matplotlib 3.10.0.
                contours.clabel(fmt={levels[k]: text}, manual=[line[i]], **look)
                break
