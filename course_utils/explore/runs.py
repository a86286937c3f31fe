"""Explorers of gradient descent on the map: one run step by step, and one run for each α."""

from dataclasses import replace
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.contours import cost_map
from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import TOP, Axis, Panel, powers_of_ten
from course_utils.explore.rounding import number_text, round_values, rounded
from course_utils.explore.scatter import data_panel, dots, hypothesis
from course_utils.maths.descent import Descent, gradient_descent, max_learning_rate
from course_utils.maths.inputs import count
from course_utils.plots import style
from course_utils.plots.landscape import landscape
from course_utils.plots.points import examples_in, heights
from course_utils.plots.runs import trail
from course_utils.tables.units import Unit

MOST_STEPS = 48


class Outcome(Enum):
    """How a run went. Each value is the headline of such a run."""

    SLOW = "Unfinished: too slow"
    DOWNHILL = "Unfinished: going downhill"
    CONVERGED = "Converged"
    ZIGZAGGING = "Unfinished: zigzagging"
    DIVERGED = "Diverged: each overshoot is bigger"


def cost_axis(low: float, high: float) -> Axis:
    """Return an axis from zero, or a logarithmic one if the costs differ too much for that."""
    if high <= 8 * low or high == 0:
        return Axis(style.COST, 0, 1.2 * high or 1)
    return Axis.logarithmic(Unit("Cost J (log)"), low, high)


def descent(
    table: Any,
    run: Descent,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    model_units: bool = True,
    title: str = "Gradient descent, step by step",
) -> Explorer:
    """Play or step through a run: the line, its place on the map and its cost move together.

    The slider stops at every early step, and then at wider and wider gaps.

    Examples
    --------
    >>> towns = load_franchise()
    >>> run = gradient_descent(design_matrix(towns.population), towns.profit, [0, 0], 0.01, 1500)
    >>> descent(towns, run)
    Interactive figure: play or step through 1,500 steps of gradient descent at α = 0.01. ...
    """
    data = examples_in(table, model_units=model_units)
    path = trail(data, run, MOST_STEPS)
    steps, thetas, costs = path.steps, path.thetas, path.costs
    if not run.steps:
        raise ValueError("This run has no steps to play. Run gradient_descent for at least one.")
    land = landscape(data, theta0_values, theta1_values, thetas[:1])
    right, contours = cost_map(data, land, thetas)
    spare = np.ptp(data.y)  # Make room for the first line, but not so much as to flatten the data.
    room = heights(data.x.mean(), thetas[0]).clip(data.y.min() - spare, data.y.max() + spare)
    left = replace(
        data_panel(data, y=room), up=(0.36, TOP), options={"nticks": 6 if model_units else 3}
    )
    along, ticks = np.log1p(steps), [0, *powers_of_ten(run.steps)]
    if len(ticks) > 5:
        ticks = ticks[::2]
    below = Panel(
        Axis.around(Unit("Step (log scale)"), along, 0.04), cost_axis(costs.min(), costs.max()), 3
    )
    marked = {"tickvals": below.x.place(np.log1p(ticks)), "ticktext": [f"{t:,}" for t in ticks]}
    below = replace(below, up=(0, 0.2), options=marked)

    def frame(k: int) -> Frame:
        theta, J = thetas[k], costs[k]
        traces = [
            hypothesis(left, theta),
            right.path(thetas[:, 0], thetas[: k + 1, 1], "path"),
            right.marks(theta[0], theta[1], "now", style.LINE, 13),
            below.line(along, costs[: k + 1], "costs", style.PATH, 2.5),
            below.marks(along[k], J, "cost", style.LINE, 12),
        ]
        ending = f" ({run.status})" if steps[k] == run.steps else ""
        return Frame(
            f"{steps[k]:,}",
            traces,
            f"Step {steps[k]:,}: J = {number_text(J, costs[0])}{ending}",
            f"θ₀ = {number_text(theta[0], right.x.span)}, "
            f"θ₁ = {number_text(theta[1], right.y.span)}",
        )

    return with_slider(
        [left, right, below],
        [dots(left, data), *contours, right.origin(*thetas[0])],
        [frame(k) for k in range(len(steps))],
        name="Step",
        play=True,
        title=title,
        about=f"play or step through {count(run.steps, 'step')} of gradient descent at "
        f"α = {style.number(run.alpha)}. The line, its point on the contour plot and the cost "
        "move together.",
    )


def _rates(limit: float) -> list[float]:
    """Return round learning rates, from a tiny share of the limit to a little past it."""
    even = round_values(0, 1.1 * limit, 16)[1:]
    rates = [rounded(rate, rate) for rate in np.append(even[0] * np.array([0.1, 0.2, 0.5]), even)]
    # At the limit itself, rounding error would decide whether the run diverges.
    return [rate for rate in rates if abs(rate / limit - 1) > 1e-6]


def _outcome(run: Descent, lowest: float) -> Outcome:
    """Say how a run went, from its steps and costs alone."""
    if run.status == "diverged":
        return Outcome.DIVERGED
    if run.status == "converged":
        return Outcome.CONVERGED
    moves, last = np.diff(run.thetas, axis=0), np.abs(run.theta).max()
    if np.any(np.sum(moves[1:] * moves[:-1], axis=1) < -((1e-9 * last) ** 2)):
        return Outcome.ZIGZAGGING  # A step turned back on the one before.
    slow = run.costs[0] - run.costs[1] < 0.2 * (run.costs[0] - lowest)
    return Outcome.SLOW if slow else Outcome.DOWNHILL


def _story(outcomes: list[Outcome]) -> str:
    """List what the runs were seen to do, as the learning rate grew."""
    verbs = {Outcome.SLOW: "move slowly", Outcome.ZIGZAGGING: "zigzag", Outcome.DIVERGED: "diverge"}
    seen = [verb for outcome, verb in verbs.items() if outcome in outcomes]
    *first, last = seen or ["go downhill"]
    return ", ".join([*first, f"then {last}"]) if first else last


def learning_rate(
    table: Any,
    start: ArrayLike,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    steps: int = 40,
    title: str = "One start, many learning rates",
) -> Explorer:
    """Set α with a slider, and see the same number of steps move slowly, zigzag or diverge.

    Dashed lines mark the slope and the cost at the minimum.

    Examples
    --------
    >>> learning_rate(load_franchise(), start=(-10, -1))
    Interactive figure: a slider sets the learning rate α, from 0.0001 to 0.027. ...
    """
    data = examples_in(table)
    X, y = data.reduced
    runs = [gradient_descent(X, y, start, rate, steps) for rate in _rates(max_learning_rate(X))]
    if not steps:
        raise ValueError("steps is 0, so there is nothing to draw. Make it 1 or more.")
    theta, first_cost = runs[0].thetas[0], runs[0].costs[0]
    land = landscape(data, theta0_values, theta1_values, [theta])
    right, contours = cost_map(data, land, np.vstack([run.thetas[:2] for run in runs]))
    along = Axis.around(Unit("Step"), [0, steps], 0.03)
    # The walls are too steep for a zigzag to show on the map, so the slope gets a plot of its own.
    slopes = Axis.around(style.SLOPE, [*land.theta1, theta[1], 2 * land.best[1] - theta[1]], 0.4)
    above = Panel(replace(along, unit=Unit("")), slopes, up=(0.47, TOP))
    below = Panel(along, cost_axis(land.lowest, 8 * first_cost), 3, up=(0, 0.39))
    goals = [
        panel.line([along.low, along.high], [goal, goal], "goal", style.INK, 1.2, dash="dash")
        for panel, goal in [(above, land.best[1]), (below, land.lowest)]
    ]

    def frame(run: Descent, outcome: Outcome) -> Frame:
        path = trail(data, run, MOST_STEPS)
        taken, thetas, costs = path.steps, path.thetas, path.costs
        traces = [
            above.path(taken, thetas[:, 1], "slopes"),
            below.path(taken, costs, "costs"),
            right.path(thetas[:, 0], thetas[:, 1], "path"),
            right.origin(*theta),
            right.marks(run.theta[0], run.theta[1], "end", style.LINE, 13),
        ]
        J, lowest = number_text(costs[-1], first_cost), number_text(land.lowest, first_cost)
        detail = f"J = {J} after {count(run.steps, 'step')}; the minimum is {lowest}"
        return Frame(f"{run.alpha:g}", traces, outcome.value, detail)

    outcomes = [_outcome(run, land.lowest) for run in runs]
    return with_slider(
        [above, right, below],
        [*goals, *contours],
        list(map(frame, runs, outcomes)),
        name="Learning rate α =",
        first=1,
        title=title,
        about=f"a slider sets the learning rate α, from {runs[0].alpha:g} to {runs[-1].alpha:g}. "
        f"The slope, the cost and the path on the contour plot show descent {_story(outcomes)}.",
    )
