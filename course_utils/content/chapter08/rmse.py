"""Chapter 8's exercise "rmse": write the RMSE."""

from course_utils.content.chapter08.shared import PREDICTIONS, root_mean_square
from course_utils.content.rmse_mistakes import rmse_mistakes
from course_utils.content.working import Steps, to_root_mean_square
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(y: Array, predictions: Array) -> Steps:
    return {"the residuals y − ŷ": y - predictions} | to_root_mean_square(y - predictions)


EXERCISE = Function(
    "rmse",
    title="write the RMSE",
    question="""
        Write `my_rmse(y, predictions)`, the root mean squared error. It takes two flat arrays of
        the same length, and returns one number, in the units of `y`.
    """,
    hints=[
        "Read the name from right to left: find the errors, square them, take their mean, and "
        "take its square root with `np.sqrt`."
    ],
    solution="""
        def my_rmse(y, predictions):
            return np.sqrt(np.mean((y - predictions) ** 2))
    """,
    cases=PREDICTIONS,
    harder=more_rows(PREDICTIONS),
    working=_working,
    praise="That is the RMSE, in the units of y.",
    explanation="""
        The square root comes last, and gives back the units of y. Errors and residuals have the
        same squares, so you can use either. RMSE = √MSE = √(2J).
    """,
    mistakes=[
        *rmse_mistakes(lambda y, predictions: y - predictions),
        Mistake(
            "dollars",
            "Your result is 10,000 times the RMSE. For the franchise that is dollars, but the "
            "function should suit any table, so its result is in the units of y.",
            lambda y, predictions: root_mean_square(y - predictions) * 10_000,
        ),
    ],
)
