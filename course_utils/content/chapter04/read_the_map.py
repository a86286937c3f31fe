"""Chapter 4's exercise "read-the-map": read the map."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "read-the-map",
    title="read the map",
    question="Use the map, and no code. Which of these lines has the lowest cost?",
    hints=[
        "Find each point, with θ₀ across and θ₁ up. Then look at its colour, not its distance "
        "from the star."
    ],
    options={
        "a": (
            "θ = (−4, 2.2)",
            "This is the nearest to the star, but it lies straight up the steep wall. Its "
            "cost is about 45.",
        ),
        "b": (
            "θ = (−9, 1.7)",
            "It is the furthest from the star in θ, but it lies along the valley floor. Its "
            "cost is about 7.",
        ),
        "c": (
            "θ = (−2, 0)",
            "A flat line below zero misses nearly every town. This point is up the wall, at a "
            "cost of about 46.",
        ),
    },
    answer="b",
)
