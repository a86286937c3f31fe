"""Project 1's franchise: towns near a straight line, and three offers with their rents."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from course_utils.content.franchises import Truth
from course_utils.content.franchises.draws import Draws
from course_utils.content.franchises.portable import Fit, mean
from course_utils.content.franchises.towns import KINDS, Towns
from course_utils.maths.inputs import Array

# People to a unit, dollars to a unit, and the span of a typical town's size in those units. The
# sizes keep x between about 0.2 and 25, where descent needs no scaling. No pair of units is in the
# chapters' ratio, so converting from habit never gives the right answer.
SCALES = (
    (1_000, 10_000, 4.0, 11.0),
    (10_000, 1_000, 2.0, 9.0),
    (100_000, 1_000, 0.8, 2.0),
    (100_000, 10_000, 1.2, 3.5),
)
STEPS = (500, 1_000, 2_000, 5_000, 10_000, 20_000)


@dataclass(frozen=True, eq=False, repr=False)
class FirstFranchise(Towns):
    """Towns, with the manager's guess at θ and the steps that descent may take."""

    guess: tuple[float, float]
    steps: int

    def brief(self) -> str:
        return (
            f"{super().brief()}\n\n"
            f"Your manager guesses θ = {self.guess}, in the table's units (mine.guess).\n"
            f"Gradient descent may take {self.steps:,} steps (mine.steps)."
        )


def _steps_needed(x: Array) -> float:
    """Return enough steps that the largest α to converge is about four times the smallest."""
    trace = 1 + mean(x * x)
    determinant = mean(x * x) - mean(x) * mean(x)
    steepest = (trace + sqrt(trace * trace - 4 * determinant)) / 2
    return 30 * steepest * steepest / determinant


def draw(draws: Draws, student: str, class_code: str) -> FirstFranchise:
    """Draw a franchise in which one offer is clearly the best, whatever the size of its town."""
    kind, best = draws.pick(KINDS), draws.pick(range(3))
    people_unit, dollar_unit, smallest, largest = draws.pick(SCALES)
    while True:
        m, typical = draws.pick(range(60, 121)), draws.between(smallest, largest)
        spread = draws.even(0, 1, m)
        x = np.round(typical * (0.3 + 1.9 * spread * spread), 3)
        level, break_even = draws.between(40_000, 200_000) / dollar_unit, draws.between(0.3, 0.45)
        noise = draws.between(0.15, 0.28) * draws.bell(m)
        y = np.round(level * ((x / typical - break_even) / (1 - break_even) + noise), 3)

        line = Fit(x, y)
        intercept, slope, slope_error = line.intercept, line.slope, line.s / sqrt(line.spread)

        shares = np.array([1.2, 1.45, 1.7])[draws.order(3)] + draws.even(0, 0.17, 3)
        offers = np.round(shares * typical * people_unit / 100) * 100
        sizes = offers / people_unit
        estimates = intercept + slope * sizes
        kept = np.where(np.arange(3) == best, 1, draws.even(0.6, 0.8, 3))
        aims = kept * draws.between(0.5, 0.7) * estimates.min()
        rents = np.round((estimates - aims) * dollar_unit / 100) * 100
        left = estimates - rents / dollar_unit

        # No slope that the towns would allow changes the decision, and the intercept matters.
        clear = np.all(left[best] - left >= 5 * slope_error * abs(sizes - sizes[best]))
        sound = -intercept >= 0.15 * estimates.max() and sizes.max() < x.max()
        enough = [steps for steps in STEPS if steps >= _steps_needed(x)]
        if clear and sound and enough:
            break

    tilt = 1 + draws.pick((-1, 1)) * draws.between(0.15, 0.3)
    guess = round(intercept * draws.between(0.7, 1.3), 1), round(slope * tilt, 2)
    return FirstFranchise(
        student,
        class_code,
        kind,
        people_unit,
        dollar_unit,
        offers,
        rents,
        guess,
        enough[0],
        _truth=Truth(x, y),
    )
