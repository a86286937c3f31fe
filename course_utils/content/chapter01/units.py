"""Chapter 1's exercise "units": convert the units."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "units",
    title="convert the units",
    background="The table counts population in 10,000s of people, and profit in $10,000s.",
    question="""
        A town has 125,000 people. What number goes in its `population` column?
    """,
    hints=["The first town has 61,423 people and is stored as 6.1423."],
    answer=12.5,
    within=0.001,
    solution="answer = 125_000 / 10_000",
    explanation="""
        Divide by the unit: 125,000 / 10,000 = 12.5. In Python you may write `125_000`, but not
        `125,000`, which it reads as two numbers.
    """,
    praise="125,000 people are 12.5 groups of 10,000.",
    nudge="How many groups of 10,000 people live there?",
    mistakes=[
        Mistake("people", "That is the number of people. The column counts in 10,000s.", 125_000),
        Mistake("thousands", "That counts in thousands. The column counts in 10,000s.", 125),
        Mistake(
            "hundred-thousands", "That counts in 100,000s. The column counts in 10,000s.", 1.25
        ),
        Mistake(
            "multiplied",
            "That is 125,000 times 10,000. Each 1 in the column stands for 10,000 people, so the "
            "column's number is smaller than the number of people.",
            1.25e9,
        ),
    ],
)
