"""An exercise of chapter 4 that is asked by earlier releases."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "grid-size",
        title="work it by hand",
        question="""
            A model has three features and an intercept. You try 40 values for each parameter. How
            many costs must you work out?
        """,
        hints=[
            "How many parameters are there? Two parameters with 40 values each would take 40 × 40 "
            "tries."
        ],
        answer=2_560_000,
        within=0,
        solution="answer = 40**4",
        explanation="""
            There are four parameters, so there are 40 × 40 × 40 × 40 = 2,560,000 combinations.
        """,
        praise="Four parameters need 2,560,000 tries, and each further one multiplies that by 40.",
        nudge="Every value of one parameter has to be tried with every combination of the others.",
        mistakes=[
            Mistake(
                "added",
                "That tries each parameter alone. A grid tries every combination of them.",
                160,
            ),
            Mistake(
                "added-no-intercept",
                "That tries each feature alone. A grid tries every combination, intercept "
                "included.",
                120,
            ),
            Mistake(
                "no-intercept", "That covers three parameters. The intercept is one too.", 64_000
            ),
            Mistake("caret", "In Python ^ is not a power. Write ** for that.", 44),
            Mistake(
                "swapped",
                "The two numbers have changed places. It is 40 choices, made four times over.",
                4**40,
            ),
        ],
    ),
]
