"""Chapter 6's exercise "usual-recipe": explain the gap."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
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
            "Then the cost would rise or θ would bounce. In this run the cost falls at every step.",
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
)
