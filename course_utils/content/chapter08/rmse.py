"""Chapter 8's exercise "rmse": write the RMSE."""

from course_utils.content.chapter08.shared import ESTIMATES, root_mean_square
from course_utils.content.rmse_mistakes import rmse_mistakes
from course_utils.content.working import Steps, to_root_mean_square
from course_utils.exercises.cases import more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(y: Array, estimates: Array) -> Steps:
    return {"the estimates minus y": estimates - y} | to_root_mean_square(estimates - y)


EXERCISE = Function(
    "rmse",
    title="write the RMSE",
    question="""
        Write `my_rmse(y, estimates)`, the root mean squared error. It takes two flat arrays of
        the same length, and returns one number, in the units of `y`.
    """,
    hints=["Read the name backwards: errors, squared, their mean, its root (`np.sqrt`)."],
    solution="""
        def my_rmse(y, estimates):
            return np.sqrt(np.mean((estimates - y) ** 2))
    """,
    cases=ESTIMATES,
    harder=more_rows(ESTIMATES),
    working=_working,
    praise="That is the size of a typical error, in the units of y.",
    explanation="The root comes last, and undoes the squaring of the units. RMSE = √(2J).",
    mistakes=[
        *rmse_mistakes(lambda y, estimates: estimates - y),
        Mistake(
            "dollars",
            "Your result is 10,000 times the RMSE. For the franchise that is dollars, but the "
            "function should suit any table, so its result is in the units of y.",
            lambda y, estimates: root_mean_square(estimates - y) * 10_000,
        ),
    ],
)
