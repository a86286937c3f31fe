"""The exercises and quiz of chapter 6."""

from numpy.typing import ArrayLike

from course_utils.content.data import TOWNS, best_line
from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake, from_data


@from_data(TOWNS)
def slope_in_dollars(towns: ArrayLike) -> Number:
    """Ask what the slope of these towns' line is worth."""
    intercept, slope = best_line(towns)
    gain = slope * 2.5
    return Number(
        "slope-in-dollars",
        title="work it by hand",
        question="""
            One town has 25,000 more people than another. How many more dollars a year does the line
            estimate for it?
        """,
        hints=[
            "You do not need the size of either town. What happens to the intercept when you "
            "subtract one estimate from the other?"
        ],
        answer=gain * 10_000,
        solution="answer = theta[1] * 2.5 * 10_000",
        explanation=f"""
            Both estimates contain θ₀, so it cancels. What is left is the slope times the difference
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
                "That is the estimate for a town of 25,000. In a difference, the intercept "
                "cancels.",
                (intercept + gain) * 10_000,
                intercept + gain,
            ),
            Mistake(
                "input-in-people",
                "You converted to dollars, but left the population in people instead of 10,000s.",
                slope * 25_000 * 10_000,
            ),
            Mistake(
                "thousands",
                "25,000 people are not 25 units of x. Each unit is 10,000.",
                slope * 25 * 10_000,
            ),
        ],
    )


EXERCISES = [
    slope_in_dollars,
    Choice(
        "usual-recipe",
        title="explain the gap",
        question="""
            The usual recipe says $4,520 for 35,000 people, and the exact line says $2,798. Why?
        """,
        hints=["Run `usual` in a cell of its own, and compare its θ with the exact one."],
        options={
            "a": (
                "Starting from zeros leads to a different minimum.",
                "This cost has only one minimum, and every start leads to it.",
            ),
            "b": (
                "α = 0.01 is too large, so the run overshoots.",
                "Then the cost would rise or θ would bounce. In this run the cost falls at "
                "every step.",
            ),
            "c": (
                "The run stops before it reaches the minimum.",
                "After 1,500 steps θ₀ is −3.63, still on its way to −3.90. The gap is large "
                "beside an estimate so near zero.",
            ),
            "d": (
                "The computer's rounding errors add up.",
                "They are around the fifteenth digit. These answers differ in the first.",
            ),
        },
        answer="c",
    ),
    Number(
        "houston-estimate",
        title="use the line",
        question="""
            What price does the Houston line estimate for a house of size 800? Use `predict`.
        """,
        hints=[
            "`predict` wants a design matrix, even for one house. These sizes need no converting."
        ],
        answer=129.376,
        solution="answer = predict(design_matrix([800]), theta_houses)",
        explanation="""
            −16.55 + 0.1824 × 800 = 129.4. The size lies inside the range of the five houses, so
            this is not an extrapolation.
        """,
        praise="The line gives about 129, in the same units as the prices.",
        nudge="Build a design matrix for the one house, and use the houses' own θ.",
        mistakes=[
            Mistake(
                "wrong-theta",
                "That is the franchise's θ. The houses have their own, theta_houses.",
                950.53,
            ),
            Mistake(
                "no-intercept",
                "That is the slope times the size. The intercept is missing.",
                145.92,
            ),
            Mistake(
                "converted",
                "Only the franchise counts in 10,000s. Use the size as it is.",
                -16.5325,
            ),
            Mistake("intercept-sign", "Look at the sign of the intercept.", 162.47),
        ],
    ),
    Choice(
        "quiz-6-1",
        role="quiz",
        question="""
            The cost has changed only in its fifth digit over the last hundred steps. Has descent
            converged?
        """,
        options={
            "a": (
                "Yes, because the cost is flat.",
                "On a nearly level valley floor, θ can still have a long way to go.",
            ),
            "b": (
                "No, because the cost is not zero.",
                "The lowest possible cost is above zero whenever the points are not all on one "
                "line.",
            ),
            "c": (
                "You cannot tell from that alone.",
                "A flat cost can mean the minimum or a slow crawl. Look at θ and the gradient too.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-6-2",
        role="quiz",
        question="Which statement does the slope support?",
        options={
            "a": (
                "Towns with 10,000 more people earn about $11,930 more, on average.",
                "It compares the towns in the table, and claims nothing more.",
            ),
            "b": (
                "If 10,000 people move in, profit will rise by $11,930.",
                "That is a claim about cause. The table compares different towns, and never saw "
                "one grow.",
            ),
            "c": (
                "Every larger town earns more than every smaller one.",
                "The slope describes the trend. Single towns scatter widely around it.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-6-3",
        role="quiz",
        question="""
            The line estimates about $1.15 million for a city of a million people. What is the main
            reason for doubt?
        """,
        options={
            "a": (
                "Descent was stopped early.",
                "This is the exact line. No search could improve on it.",
            ),
            "b": (
                "No town in the table is nearly that large.",
                "It is an extrapolation. One restaurant can seat only so many, so the line cannot "
                "rise for ever.",
            ),
            "c": (
                "The intercept is negative.",
                "The intercept only sets the line's height. Its sign is no fault.",
            ),
        },
        answer="b",
    ),
]
