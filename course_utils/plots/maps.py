"""The cost over both parameters: from the side as a surface, and from above as a map."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from numpy.typing import ArrayLike

from course_utils.maths.inputs import count
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.contours import draw_contours, label_contours
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.plots.landscape import Landscape, landscape
from course_utils.plots.points import Points, examples_in, line_theta
from course_utils.plots.runs import Runs, Trail, trails
from course_utils.plots.ticks import round_ticks


def _overlay(
    ax: Any, data: Points, land: Landscape, marks: Sequence[ArrayLike], paths: Sequence[Trail]
) -> str:
    """Draw runs, marked θs and the minimum on flat or 3D axes, and describe them."""

    def draw(thetas: ArrayLike, costs: ArrayLike, **look: Any) -> None:
        theta0, theta1 = np.atleast_2d(thetas).T
        if ax.name == "3d":
            ax.plot(theta0, theta1, np.atleast_1d(costs), zorder=5, **look)
        else:
            ax.plot(theta0, theta1, zorder=5, **look)

    alt = f" A star marks the lowest point, {land.best_text}."
    star = {"marker": "*", "markersize": 17, "markeredgecolor": "white", "linestyle": ""}
    draw(land.best, land.lowest, color=style.INK, label="minimum", **star)
    for k, path in enumerate(paths):
        run, thetas, costs, label = path.run, path.thetas, path.costs, path.name
        colour, start = style.nth(style.PATHS, k), style.theta_text(thetas[0])
        look = {"color": colour, "linestyle": style.nth(style.DASHES, k), "linewidth": 2}
        draw(thetas, costs, marker="o", markersize=4, markevery=slice(12), label=label, **look)
        draw(thetas[0], costs[0], marker="o", markersize=9, markerfacecolor="white", **look)
        alt += f" A path of {count(run.steps, 'step')} leaves {start}"
        if run.status == "diverged":
            alt += " and diverges."
        else:
            alt += f" and ends at J = {style.number(costs[-1])}."
    for k, theta in enumerate(map(line_theta, marks)):
        J = cost(*data.reduced, theta)
        label = f"{style.theta_text(theta)}, J = {style.number(J)}"
        look = {"color": style.nth(style.LINES, k), "marker": style.nth(style.MARKERS, k)}
        draw(theta, J, markersize=11, markeredgecolor="white", linestyle="", label=label, **look)
        alt += f" A point marks {label}."
    return alt


def cost_map(
    table: Any,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    marks: Sequence[ArrayLike] = (),
    runs: Runs = (),
    grid: bool = False,
    equal: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw the contour plot of the cost across the given values, or around its minimum.

    `marks` are θs to point out. `runs` has the descents to trace: one, a list, or a dict that names
    them. `grid` dots the given values, and `equal` puts both axes on one scale, which shows the
    valley's true shape.

    Examples
    --------
    >>> cost_map(load_franchise(), marks=[(-10, 1)]).get_ylabel()
    'Slope θ₁'
    """
    data = examples_in(table)
    paths = trails(data, runs)
    land = landscape(data, theta0_values, theta1_values, [*marks, *(p.thetas[0] for p in paths)])
    ax = canvas(ax, 5.2)
    contours = draw_contours(ax, land)
    alt = "Contour plot of the cost over intercept and slope, paler where it is lower."
    alt += _overlay(ax, data, land, marks, paths)
    ax.set(
        xlim=land.theta0[[0, -1]], ylim=land.theta1[[0, -1]], aspect="equal" if equal else "auto"
    )
    if grid and theta0_values is not None and theta1_values is not None:
        ax.scatter(*np.meshgrid(np.ravel(theta0_values), np.ravel(theta1_values)), 7, style.INK)
    label_contours(ax, contours, data, land)
    ax.xaxis.set_major_locator(round_ticks(6))
    ax.grid(False)
    return finish(ax, title, alt, style.INTERCEPT, style.SLOPE, "upper right")


def surface(
    table: Any,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    marks: Sequence[ArrayLike] = (),
    runs: Runs = (),
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw the cost as a 3D surface, seen along its valley. The options are those of `cost_map`.

    Examples
    --------
    >>> surface(load_franchise()).name
    '3d'
    """
    if ax is not None and ax.name != "3d":
        raise ValueError('A surface needs 3D axes: figure.add_subplot(projection="3d").')
    data = examples_in(table)
    paths = trails(data, runs)
    land = landscape(
        data, theta0_values, theta1_values, [*marks, *(p.thetas[0] for p in paths)], 41
    )
    axes = canvas(ax, 6, projection="3d")
    axes.computed_zorder = False
    axes.plot_surface(
        *np.meshgrid(land.theta0, land.theta1),
        land.costs,
        cmap=style.COST_COLOURS,
        norm=LogNorm(*land.levels[[0, -1]]),
        edgecolor=style.FAINT,
        linewidth=0.25,
    )
    alt = "The cost as a surface over intercept and slope: a valley that rises on every side."
    alt += _overlay(axes, data, land, marks, paths)
    axes.set(xlim=land.theta0[[0, -1]], ylim=land.theta1[[0, -1]], zlim=(0, land.costs.max()))
    axes.view_init(elev=30, azim=land.valley_angle / 2 - 20)
    axes.set_box_aspect((2, 1, 0.7), zoom=1.05)
    axes.set_zlabel(style.COST.label)
    for axis in (axes.xaxis, axes.yaxis, axes.zaxis):
        axis.set_major_locator(round_ticks(5))
        axis.set_pane_color("white")
        axis.labelpad = 22 if axis is axes.xaxis else 9
    return finish(axes, title, alt, style.INTERCEPT, style.SLOPE, "upper center")
