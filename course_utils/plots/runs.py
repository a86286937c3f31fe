"""Runs of gradient descent, made ready to draw in a still figure or an explorer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from course_utils.maths.descent import Descent
from course_utils.maths.inputs import Array
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.points import Points

Runs = Descent | Iterable[Descent] | Mapping[str, Descent]


def named_runs(runs: Runs) -> list[tuple[str, Descent]]:
    """Read one run, several, or a dict that names them. A run with no name gets an empty one."""
    if isinstance(runs, Mapping):
        return [(str(name), as_run(run)) for name, run in runs.items()]
    if isinstance(runs, Iterable):
        return [("", as_run(run)) for run in runs]
    return [("", as_run(runs))]


def as_run(run: object) -> Descent:
    """Refuse anything that is not a run."""
    if not isinstance(run, Descent):
        raise TypeError(f"A run is what gradient_descent returns, not a {type(run).__name__}.")
    return run


def steps_to_draw(run: Descent, most: int = 600) -> np.ndarray:
    """Return step numbers that cover a run: every early step, then more and more widely spaced."""
    if run.steps < most:
        return np.arange(run.steps + 1)
    return np.unique(np.geomspace(1, run.steps + 1, most).round().astype(int)) - 1


@dataclass(frozen=True, eq=False)
class Trail:
    """Some of the steps of a run that fitted a line, with θ and the cost at each."""

    run: Descent
    name: str
    steps: np.ndarray
    thetas: Array
    costs: Array


def trail(data: Points, run: Descent, most: int = 600, name: str = "") -> Trail:
    """Pick the steps at which to draw a run, once sure that it was made on this table."""
    if as_run(run).thetas.shape[1] != 2:
        raise ValueError("A map shows an intercept and a slope. Run descent on one feature.")
    steps = steps_to_draw(run, most)
    thetas, costs = run.thetas[steps], run.costs[steps]
    rounding = 1e-9 * cost(*data.reduced, [0, 0])
    if not np.allclose(cost(*data.reduced, thetas), costs, rtol=1e-4, atol=rounding):
        raise ValueError(
            "This run was made on other data, so its costs are not this table's. "
            "If the run used standardised inputs, pass a table of those."
        )
    return Trail(run, name or f"from {style.theta_text(thetas[0])}", steps, thetas, costs)


def trails(data: Points, runs: Runs, most: int = 600) -> list[Trail]:
    """Return the trail of each run."""
    return [trail(data, run, most, name) for name, run in named_runs(runs)]
