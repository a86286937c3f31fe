"""The explorer of feature scaling: from a narrow valley to a round bowl."""

from dataclasses import replace
from typing import Any

import numpy as np

from course_utils.explore.contours import filled_contours, star
from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import Axis, Panel
from course_utils.explore.rounding import number_text
from course_utils.explore.scatter import MOST_MOVING, dots
from course_utils.maths.descent import Descent, gradient_descent, max_learning_rate
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import count
from course_utils.maths.model import cost
from course_utils.maths.scaling import Scaling, measure
from course_utils.plots import style
from course_utils.plots.points import examples_in
from course_utils.plots.runs import trail
from course_utils.tables.units import Unit

STAGES = 10  # Slider positions for subtracting the mean, and as many for dividing.
STEPS_ALLOWED = 10_000


def _steps_needed(run: Descent) -> str:
    steps = count(run.steps, "step")
    return steps if run.status == "converged" else f"over {steps}"


def rescaling(
    table: Any, *, model_units: bool = False, title: str = "Standardising makes the bowl round"
) -> Explorer:
    """Standardise x little by little with a slider: first subtract its mean, then divide.

    At each position, descent runs from θ = (0, 0) at half the largest safe learning rate, until it
    is within 0.000001 of the minimum, or has taken 10,000 steps.

    Examples
    --------
    >>> rescaling(load_franchise())
    Interactive figure: a slider takes the input from raw to standardised. ...
    """
    data = examples_in(table, model_units=model_units)
    full = measure(data.x[:, None], [f"Column {data.x_unit.label!r}"])
    scalings = [
        Scaling(full.mean * min(share, 1), full.std ** max(share - 1, 0))
        for share in np.arange(2 * STAGES + 1) / STAGES
    ]
    tables = [replace(data, x=scaling.apply(data.x)) for scaling in scalings]
    bests = np.array([least_squares(*scaled.reduced) for scaled in tables])
    lowest, first_cost = cost(*data.reduced, bests[0]), cost(*data.reduced, [0, 0])
    levels = lowest + (first_cost - lowest) * (np.arange(1, 5) / 4) ** 2

    inputs = [scaled.x[scaled.shown] for scaled in tables[::STAGES]]
    left = Panel(
        Axis.around(Unit("Input x, as descent sees it"), np.concatenate(inputs)),
        Axis.around(data.y_unit, data.y[data.shown]),
    )
    radius = np.linalg.norm(bests[-1])
    corners = np.vstack([bests - radius / 3, bests + radius / 3, bests[-1] + [[-radius], [radius]]])
    right = Panel(
        Axis.around(style.INTERCEPT, corners[:, 0]),
        Axis.around(style.SLOPE, corners[:, 1]),
        number=2,
        options={"scaleanchor": "y2"},
    )

    runs = [
        gradient_descent(X, y, [0, 0], max_learning_rate(X) / 2, STEPS_ALLOWED, tolerance=1e-6)
        for X, y in (scaled.reduced for scaled in tables)
    ]
    needed = [_steps_needed(run) for run in runs]

    def frame(k: int) -> Frame:
        thetas = trail(tables[k], runs[k], 20).thetas
        traces = [
            dots(left, tables[k], MOST_MOVING),
            *filled_contours(right, tables[k], levels, corners=24),
            right.path(thetas[:, 0], thetas[:, 1], "path"),
            right.origin(0, 0),
            star(right, bests[k]),
        ]
        shift = number_text(scalings[k].mean[0], full.std[0])
        divisor = number_text(scalings[k].std[0], 0)
        names = {0: "raw", STAGES: "centred", 2 * STAGES: "standardised"}
        return Frame(
            names.get(k, f"{k / (2 * STAGES):.0%}"),
            traces,
            f"{needed[k].capitalize()} to converge, at α = {number_text(runs[k].alpha, 0)}",
            f"Subtract {shift} from x, then divide by {divisor}",
        )

    return with_slider(
        [left, right],
        [],
        [frame(k) for k in range(len(tables))],
        name="Input x:",
        title=title,
        about="a slider takes the input from raw to standardised. The contours of the cost become "
        f"circles, and descent goes from {needed[0]} to {needed[-1]}.",
    )
