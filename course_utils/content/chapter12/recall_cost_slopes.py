"""Chapter 12's recall question "recall-cost-slopes"."""

from course_utils.content.working import to_gradient
from course_utils.exercises.cases import HARDER, ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.model import gradient

EXERCISE = Function(
    "recall-cost-slopes",
    role="recall",
    question="""
        Write `my_gradient(X, y, theta)` in NumPy alone. It returns the gradient of J, as a flat
        array with one partial derivative for each column of `X`, however many there are.
    """,
    hints=["Each partial derivative is the mean of the errors, h(x) − y, times a column of `X`."],
    solution="""
        def my_gradient(X, y, theta):
            return X.T @ (X @ theta - y) / len(y)
    """,
    cases=ORDINARY,
    harder=HARDER,
    working=to_gradient,
    praise="That is the gradient. Later in this chapter it gains one more term.",
    mistakes=[
        Mistake(
            "sum",
            "Your values are m times the right ones: each equals a sum over the examples. J is "
            "a mean, and so is each partial derivative.",
            lambda X, y, theta: len(y) * gradient(X, y, theta),
        ),
        Mistake(
            "backwards",
            "Your values have the right sizes and the opposite signs. The gradient points "
            "uphill, and an error is the prediction minus the target.",
            lambda X, y, theta: -gradient(X, y, theta),
        ),
        Mistake(
            "doubled",
            "Your values are twice the right ones. That is valid in books whose cost is the "
            "mean squared error. Our J is half of that, so its gradient has no 2.",
            lambda X, y, theta: 2 * gradient(X, y, theta),
        ),
    ],
)
