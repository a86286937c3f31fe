"""An exercise that earlier releases asked in chapter 9."""

from numpy.typing import ArrayLike

from course_utils.content.data import TOWNS, best_line, x_and_y
from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake, from_data


@from_data(TOWNS)
def break_even(towns: ArrayLike) -> Number:
    """Ask where these towns' line crosses zero."""
    intercept, slope = best_line(towns)
    x = -intercept / slope
    line = f"{intercept:.4g} + {slope:.4g}x".replace("+ -", "- ").replace("-", "−")
    by_hand = float(f"{-intercept:.4g}") / float(f"{slope:.4g}")
    people = f"about {round(x * 10_000, -2):,.0f} people"
    outside = ", which is smaller than any town in the table" if x < min(x_and_y(towns)[0]) else ""
    return Number(
        "break-even",
        title="work it by hand",
        question=f"The line is h(x) = {line}. At how many people does it break even?",
        hints=["Set h(x) to zero and solve for x. Then convert to people."],
        answer=x * 10_000,
        solution=f"answer = {-intercept:.4g} / {slope:.4g} * 10_000",
        explanation=f"{slope:.4g}x = {-intercept:.4g}, so x = {by_hand:.4g}, or {people}.",
        praise=f"The line crosses zero at {people}{outside}.",
        nudge="Solve θ₀ + θ₁x = 0 for x, and convert from 10,000s.",
        mistakes=[
            Mistake("table-units", "That is x, in 10,000s. How many people is it?", x),
            Mistake(
                "upside-down",
                "The fraction is upside down. Move θ₀ across first, and then divide by the slope.",
                -slope / intercept * 10_000,
                -slope / intercept,
            ),
            Mistake(
                "intercept",
                "That is the size of the intercept, in dollars. The slope has to make up that "
                "loss.",
                abs(intercept) * 10_000,
            ),
        ],
    )


EXERCISES = [break_even]
