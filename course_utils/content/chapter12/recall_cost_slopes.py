"""Chapter 12's recall question "recall-cost-slopes"."""

from course_utils.exercises.cases import HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.model import gradient

EXERCISE = Function(
    "recall-cost-slopes",
    role="recall",
    question="""
        Write `my_slopes(X, y, theta)` in NumPy alone. It returns the gradient of J, as a flat
        array with one slope for each column of `X`, however many there are.
    """,
    hints=["Each slope is the mean of the residuals times one column of `X`."],
    solution="""
        def my_slopes(X, y, theta):
            return X.T @ (X @ theta - y) / len(y)
    """,
    cases=ORDINARY,
    harder=HARDER,
    praise="That is the gradient. Later in this chapter it gains one more term.",
    mistakes=[
        Mistake(
            "sum",
            "Your slopes are m times too large. J is a mean, and so is each slope.",
            lambda X, y, theta: len(y) * gradient(X, y, theta),
        ),
        Mistake(
            "backwards",
            "Every sign is reversed. A residual is estimate minus actual.",
            lambda X, y, theta: -gradient(X, y, theta),
        ),
    ],
)
