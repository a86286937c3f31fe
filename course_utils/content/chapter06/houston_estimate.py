"""Chapter 6's exercise "houston-estimate": use the line."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "houston-estimate",
    title="use the line",
    background="""
        The Houston line predicts a house's price from its size. `theta_houses` holds its θ. Use
        the table's own units.
    """,
    question="""
        What price does the Houston line predict for a house of size 800? Use `predict`.
    """,
    hints=["`predict` needs a design matrix, even for one house. These sizes need no converting."],
    answer=129.376,
    solution="answer = predict(design_matrix([800]), theta_houses)",
    explanation="""
        −16.55 + 0.1824 × 800 = 129.4. The size lies inside the range of the five houses, so
        this is interpolation.
    """,
    praise="The line gives about 129, in the same units as the prices.",
    nudge="Build a design matrix for the one house, and use the houses' own θ.",
    mistakes=[
        Mistake(
            "wrong-theta",
            "That is the prediction from the franchise's θ. The houses' θ is theta_houses.",
            950.53,
        ),
        Mistake(
            "no-intercept",
            "That is the slope times the size. The intercept is missing.",
            145.92,
        ),
        Mistake(
            "converted",
            "That is the prediction for a size of 0.08. Only the franchise counts in 10,000s, so "
            "x is 800.",
            -16.5325,
        ),
        Mistake(
            "intercept-sign",
            "That is the prediction with a positive intercept. This line's intercept is negative.",
            162.47,
        ),
    ],
)
