"""Chapter 6's exercise "slope-in-dollars": work it by hand."""

from numpy.typing import ArrayLike

from course_utils.content.data import TOWNS, best_line
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake, from_data


def make_exercise(towns: ArrayLike) -> Number:
    """Ask what the slope of these towns' line is worth."""
    intercept, slope = best_line(towns)
    gain = slope * 2.5
    return Number(
        "slope-in-dollars",
        title="work it by hand",
        background="""
            The line h(x) = θ₀ + θ₁x predicts a restaurant's profit from its town's population.
            The table counts population in 10,000s of people, and profit in $10,000s. `theta`
            holds the best θ.
        """,
        question="""
            One town has 25,000 more people than another. How many more dollars a year does the line
            predict for it?
        """,
        hints=[
            "You do not need the size of either town. What happens to the intercept when you "
            "subtract one prediction from the other?"
        ],
        answer=gain * 10_000,
        solution="answer = theta[1] * 2.5 * 10_000",
        explanation=f"""
            Both predictions contain θ₀, so it cancels. That leaves the slope times the difference
            in x: {slope:.4g} × 2.5 = {gain:.4g}, or about ${round(gain * 10_000, -2):,.0f}.
        """,
        praise=f"2.5 units of population, at ${slope * 10_000:,.0f} each, "
        f"make about ${round(gain * 10_000, -2):,.0f}.",
        nudge="Turn 25,000 people into units of x, multiply by the slope, and convert to dollars.",
        mistakes=[
            Mistake(
                "table-units", "That is right in the table's units. Now say it in dollars.", gain
            ),
            Mistake(
                "estimate",
                "That is the prediction for a town of 25,000. In a difference, the intercept "
                "cancels.",
                (intercept + gain) * 10_000,
                intercept + gain,
            ),
            Mistake(
                "input-in-people",
                "That is the difference for 25,000 units of x. Each unit is 10,000 people.",
                slope * 25_000 * 10_000,
            ),
            Mistake(
                "thousands",
                "That is the difference for 25 units of x. Each unit is 10,000 people.",
                slope * 25 * 10_000,
            ),
        ],
    )


EXERCISE = from_data(TOWNS)(make_exercise)
