"""Chapter 4's exercise "read-the-map": read the contour plot."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "read-the-map",
    title="read the contour plot",
    background="The contour plot above shows the cost J of each line through the towns.",
    background_cells=["c882f105"],
    question="Use the contour plot, and no code. Which of these lines has the lowest cost?",
    hints=[
        "Find each point, with θ₀ on the x axis. Then look at its colour, not its distance "
        "from the star."
    ],
    options={
        "a": (
            "θ = (−4, 2.2)",
            "This is the nearest to the star, but it is on the valley's steep side. Its "
            "cost is about 45.",
        ),
        "b": (
            "θ = (−9, 1.7)",
            "It is the furthest from the star in θ, but it lies along the valley floor. Its "
            "cost is about 7.",
        ),
        "c": (
            "θ = (−2, 0)",
            "This horizontal line is below nearly every town. Its point is on the valley's steep "
            "side, at a cost of about 46.",
        ),
    },
    answer="b",
)
