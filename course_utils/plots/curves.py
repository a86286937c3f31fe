"""The cost as a curve: against one parameter, or against the steps of a run."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_utils.maths.descent import Descent
from course_utils.maths.inputs import Array, as_floats, as_vector, count
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.plots.points import points
from course_utils.plots.runs import Runs, as_run, named_runs, steps_to_draw
from course_utils.plots.ticks import round_ticks
from course_utils.tables.units import Unit, figures


def curve(
    function: Callable[[Array], Array],
    values: ArrayLike,
    *,
    marks: ArrayLike = (),
    paths: Sequence[ArrayLike] = (),
    tangent: tuple[float, float] | None = None,
    label: str = "Parameter θ",
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a cost that depends on one parameter, across the range of `values`.

    `marks` are values to point out, `paths` are lists of values joined by arrows, and `tangent` is
    a value with the slope there.

    Examples
    --------
    >>> ax = curve(lambda t: t**2, [-2, 2], paths=[[2, 1, 0.5]], tangent=(2, 4))
    """
    values = as_vector(values, "values")
    x = np.linspace(values.min(), values.max(), 301)
    y = function(x)
    ax = canvas(ax)
    ax.plot(x, y, color=style.INK, linewidth=2)
    alt = f"Curve of the cost against {label}, lowest near {figures(x[y.argmin()], 2)}."
    for k, mark in enumerate(as_floats(marks, "marks").reshape(-1, 1)):
        height = np.round(function(mark), 12)
        name = f"J = {style.number(height[0])} at {style.number(mark[0])}"
        colour, marker = style.nth(style.LINES, k), style.nth(style.MARKERS, k)
        ax.plot(mark, height, marker, color=colour, markersize=11, label=name)
        alt += f" A point marks {name}."
    if tangent:
        at, slope = tangent
        reach = np.ptp(x) * np.array([-0.3, 0.15])
        y = function(np.array([at])) + slope * reach
        name = f"tangent, derivative {style.number(slope)}"
        ax.plot(at + reach, y, "--", color=style.LINE, label=name)
        alt += f" A {name}, touches the curve at {style.number(at)}."
    for k, path in enumerate(paths):
        x = as_vector(path, "A path")
        y, colour = function(x), style.nth(style.PATHS, k)
        name = f"from {figures(x[0], 3)} to {figures(x[-1], 3)}".replace("-", "−")
        ax.plot(x, y, style.nth(style.MARKERS, k), color=colour, markersize=7, label=name)
        arrow = {"arrowstyle": "-|>", "color": colour, "linewidth": 1.8, "mutation_scale": 16}
        for i in np.flatnonzero(np.abs(np.diff(x)) > np.ptp(values) / 22)[:50]:
            hop = {"connectionstyle": f"arc3,rad={0.25 * np.sign(x[i] - x[i + 1])}"}
            ax.annotate("", (x[i + 1], y[i + 1]), (x[i], y[i]), arrowprops=arrow | hop)
        alt += f" Arrows follow {count(len(x) - 1, 'step')} {name}."
    return finish(ax, title, alt, Unit(label), style.COST, "upper center")


def cost_slice(table: Any, *, theta0: ArrayLike = 0, theta1: ArrayLike, **options: Any) -> Axes:
    """Draw the cost as one parameter moves: give a range for that one, and a number for the other.

    The other options are those of `curve`.

    Examples
    --------
    >>> cost_slice(load_franchise(), theta0=-4, theta1=[0, 2]).get_xlabel()
    'Slope θ₁'
    """
    X, y = points(table).reduced
    fixed0, fixed1 = as_vector(theta0, "theta0"), as_vector(theta1, "theta1")
    if (len(fixed0) == 1) == (len(fixed1) == 1):
        raise ValueError("Give one number for theta0 or theta1, and a range for the other.")
    slope_moves = len(fixed0) == 1

    def along(values: Array) -> Array:
        pair = (fixed0, values) if slope_moves else (values, fixed1)
        return cost(X, y, np.column_stack(np.broadcast_arrays(*pair)), stack=True)

    values, unit = (fixed1, style.SLOPE) if slope_moves else (fixed0, style.INTERCEPT)
    return curve(along, values, label=unit.label, **options)


def cost_history(
    runs: Runs,
    *,
    log: bool = False,
    above: float | None = None,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw the cost at each step, from step 0. With `above`, its excess over that, on a log axis.

    Examples
    --------
    >>> run = gradient_descent(design_matrix([1, 2, 4]), [2, 3, 7], [0, 0], 0.1, 20)
    >>> cost_history(run).get_xlabel()
    'Step'
    """
    named = [(name or f"α = {figures(run.alpha)}", run) for name, run in named_runs(runs)]
    ax = canvas(ax)
    alt = "Cost against step number."
    for k, (name, run) in enumerate(named):
        steps = steps_to_draw(run)
        costs = run.costs[steps]
        if above is not None:
            costs = costs - above
            costs[costs < 1e-11 * above] = np.nan  # What is left below this is rounding error.
        ax.plot(
            steps,
            costs,
            color=style.nth(style.PATHS, k),
            linestyle=style.nth(style.DASHES, k),
            marker="o" if run.steps <= 30 else "",
            label=name,
        )
        alt += (
            f" With {name}, it goes from {figures(run.costs[0])} to {figures(run.costs[-1])} "
            f"in {count(run.steps, 'step')}."
        )
    label = style.COST.label if above is None else "Cost left, J − J*"
    if log or above is not None:
        ax.set_yscale("log")
        label += " (log scale)"
    else:
        ax.set_ylim(bottom=0)
    return _finish_steps(ax, title, alt, Unit(label))


def intercept_history(
    run: Descent, exact: float, *, title: str = "", ax: Axes | None = None
) -> Axes:
    """Draw θ₀ at each step, beside the exact value that it is heading for.

    Examples
    --------
    >>> run = gradient_descent(design_matrix([1, 2, 4]), [2, 3, 7], [0, 0], 0.1, 20)
    >>> intercept_history(run, exact=0).get_ylabel()
    'Intercept θ₀'
    """
    steps = steps_to_draw(as_run(run))
    ax = canvas(ax)
    ax.plot(steps, run.thetas[steps, 0], color=style.PATH, label="descent")
    ax.axhline(exact, color=style.INK, linestyle="--", linewidth=1.5, label="exact")
    first, last, goal = map(style.number, [run.thetas[0, 0], run.theta[0], exact])
    alt = f"The intercept against step number. It goes from {first} to {last}, heading for {goal}"
    return _finish_steps(ax, title, alt, style.INTERCEPT)


def _finish_steps(ax: Axes, title: str, alt: str, y: Unit) -> Axes:
    ax.xaxis.set_major_locator(round_ticks(5, integer=True))
    return finish(ax, title, alt, Unit("Step"), y)
