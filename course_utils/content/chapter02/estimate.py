"""Chapter 2's exercise "estimate": work it by hand."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "estimate",
    title="work it by hand",
    background="""
        The line h(x) = θ₀ + θ₁x predicts a restaurant's profit from its town's population. The
        table counts population in 10,000s of people, and profit in $10,000s.
    """,
    question="""
        With θ = (−4, 1.2), what profit does h predict for a town of 70,000 people? Answer in
        dollars.
    """,
    hints=[
        "θ is in the table's units. What is x for this town?",
        "Calculate θ₀ + θ₁x, and convert the result to dollars.",
    ],
    answer=44_000,
    solution="answer = (-4 + 1.2 * 7) * 10_000",
    explanation="""
        In the table's units x = 7, so h(x) = −4 + 1.2 × 7 = 4.4, which is $44,000.
    """,
    praise="x is 7, so h(x) is 4.4, which is $44,000.",
    nudge="Convert the population to 10,000s, apply θ₀ + θ₁x, then convert the result to dollars.",
    mistakes=[
        Mistake(
            "input-in-people",
            "That is the value for x = 70,000. The line takes x in 10,000s of people.",
            83_996,
            839_960_000,
        ),
        Mistake(
            "input-in-thousands",
            "That is the prediction for x = 70, which is 700,000 people. x counts in 10,000s.",
            800_000,
        ),
        Mistake(
            "no-intercept-or-dollars",
            "That is θ₁x alone. Add the intercept, and then convert to dollars.",
            8.4,
        ),
        Mistake("no-intercept", "That is θ₁x alone, in dollars. The intercept is missing.", 84_000),
        Mistake("table-units", "That is right in the table's units. Now give it in dollars.", 4.4),
        Mistake(
            "intercept-sign",
            "That is the prediction for an intercept of +4. Here θ₀ is −4.",
            124_000,
        ),
        Mistake(
            "swapped",
            "That is the prediction for an intercept of 1.2 and a slope of −4. In θ, the "
            "intercept comes first.",
            -268_000,
        ),
    ],
)
