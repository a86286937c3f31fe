"""The panel that maps the cost. Its contours are plain lines: plotly's own vanish in animation."""

import numpy as np
from matplotlib.colors import to_hex
from numpy.typing import ArrayLike

from course_utils.explore.panel import Axis, Json, Panel
from course_utils.explore.rounding import rounded
from course_utils.maths.exact import solve_reduced
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.landscape import Landscape, level_text
from course_utils.plots.points import Points


def contour(data: Points, level: float, corners: int = 60) -> Array:
    """Return a closed loop of θs at which the cost is `level`, as a row of θ₀ and a row of θ₁.

    These are the exact fits to the reduced table as its y is moved round a circle.
    """
    X, y = data.reduced
    excess = max(level - cost(X, y, solve_reduced(X, y)), 0)
    turn = np.linspace(0, 2 * np.pi, corners + 1)
    circle = np.sign(X.diagonal())[:, None] * [np.cos(turn), np.sin(turn)]
    return solve_reduced(X, y[:2, None] + np.sqrt(2 * len(y) * excess) * circle)


def shade(share: float) -> str:
    """Return the colour of the still maps, from 0 at the lowest cost to 1 at the highest."""
    return to_hex(style.COST_COLOURS(float(share)))


def filled_contours(panel: Panel, data: Points, levels: Array, corners: int = 60) -> list[Json]:
    """Return a filled contour for each level, the outermost first."""
    shape = "linear" if corners > 40 else "spline"
    loops = [contour(data, level, corners) for level in levels]
    return [
        panel.line(x, y, "contour", style.FAINT, 0.8, shape=shape)
        | {"fill": "toself", "fillcolor": shade(k / len(levels))}
        for k, (x, y) in enumerate(loops)
    ][::-1]


def star(panel: Panel, theta: Array) -> Json:
    """Return the star that marks the minimum."""
    rim = {"color": "white", "width": 1}
    return panel.marks(theta[0], theta[1], "minimum", style.INK, 15, symbol="star", line=rim)


def window(land: Landscape) -> tuple[Axis, Axis]:
    """Return the axes of intercept and slope that a landscape covers."""
    return Axis.around(style.INTERCEPT, land.theta0, 0), Axis.around(style.SLOPE, land.theta1, 0)


def _level_labels(panel: Panel, data: Points, levels: Array, avoid: ArrayLike) -> Json:
    """Write each level on its contour, as far as can be from other labels and the θs to avoid.

    Plotly cannot turn these labels along their contours, as a still map does, so they need space
    on every side. Places here are shares of the panel's width and height.
    """
    low, span = np.array([[panel.x.low, panel.y.low], [panel.x.span, panel.y.span]])
    taken = (np.asarray(avoid) - low) / span
    chosen, texts = [], []
    for level in levels:
        places = (contour(data, level, 240).T - low) / span
        clear_of_edges = (np.abs(places - 0.5) < [0.34, 0.43]).all(axis=1)
        places = places[clear_of_edges]
        room = np.linalg.norm(places[:, None] - taken, axis=2).min(axis=1).round(3)
        if room.size and room.max() > 0.1:
            place = places[room.argmax()]
            taken = np.vstack([taken, place])
            chosen.append(place * span + low)
            texts.append(level_text(level))
    x, y = np.reshape(chosen, (-1, 2)).T
    halo = ", ".join(f"{dx}px {dy}px 2px white" for dx in (-2, 0, 2) for dy in (-2, 0, 2))
    return panel.trace(x, y, "heights", "text", text=texts, textfont={"size": 12, "shadow": halo})


def cost_map(data: Points, land: Landscape, avoid: Array) -> tuple[Panel, list[Json]]:
    """Return the second panel and its map, with no label on top of the θs in `avoid`."""
    panel = Panel(*window(land), number=2)
    levels = np.unique([rounded(level, level, 3) for level in land.levels])
    x, y = land.theta0[[0, -1, -1, 0]], land.theta1[[0, 0, -1, -1]]
    ground = panel.line(x, y, "ground", shade(1), 0) | {"fill": "toself", "fillcolor": shade(1)}
    labels = _level_labels(panel, data, levels[2::2], np.vstack([land.best, avoid]))
    return panel, [ground, *filled_contours(panel, data, levels), labels, star(panel, land.best)]
