"""Chapter 6's exercise "usual-recipe": explain the gap."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "usual-recipe",
    title="explain the gap",
    background="""
        The usual settings of gradient descent start from θ = (0, 0), and take 1,500 steps at α
        = 0.01. The exact line comes from the normal equation, on the same towns.
    """,
    question="""
        The usual settings predict $4,520 for 35,000 people, and the exact line $2,798. Why?
    """,
    hints=["That run ends at θ = (−3.63, 1.17). Compare it with the exact θ."],
    options={
        "a": (
            "Starting from zeros leads to a different minimum.",
            "This cost has only one minimum, and every start leads to it.",
        ),
        "b": (
            "α = 0.01 is too large, so the run overshoots.",
            "Then θ would jump back and forth across the minimum. In this run it never does.",
        ),
        "c": (
            "The run stops before it reaches the minimum.",
            "After 1,500 steps θ₀ is −3.63, still on its way to −3.90. The gap is large "
            "compared with a prediction so near zero.",
        ),
        "d": (
            "The computer's rounding errors add up.",
            "They are around the fifteenth digit. These answers differ in the first.",
        ),
    },
    answer="c",
)
