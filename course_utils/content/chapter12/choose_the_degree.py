"""Chapter 12's exercise "choose-the-degree": choose, and report."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(training: Array, validation: Array, test: Array) -> Steps:
    best = validation.argmin()
    return {
        "the position of the lowest validation RMSE": best,
        "the degree at that position": best + 1,
        "the test RMSE at that position": test[best],
    }


EXERCISE = Function(
    "choose-the-degree",
    title="choose, and report",
    question="""
        Write `my_choice(training, validation, test)`. Each is a flat array of RMSEs on that set
        of rows, for degrees 1, 2, 3 and so on. Return two numbers: the degree that you choose,
        and the RMSE that you would tell people to expect from it on new rows. Assume that there
        are no near ties.
    """,
    hints=[
        "Each set has one job. Which one chooses, and which one reports?",
        "`np.argmin` gives the position of the smallest value, counting from 0.",
    ],
    solution="""
        def my_choice(training, validation, test):
            best = np.argmin(validation)
            return best + 1, test[best]
    """,
    cases=[
        {
            "training": np.array([5.0, 3, 2.5, 2]),
            "validation": np.array([6.0, 3.5, 4.5, 9]),
            "test": np.array([7.0, 4.2, 3.8, 8]),
        },
        {
            "training": np.array([9.0, 8, 4, 3.5, 3]),
            "validation": np.array([9.5, 8.5, 6, 5, 12]),
            "test": np.array([10.0, 5.5, 7, 6.5, 20]),
        },
    ],
    harder={
        "Your function is right on the first inputs, and not on the one below. Any degree can "
        "have the lowest validation RMSE: the first, the last, or one that comes after a rise.": [
            {
                "training": np.array([3.0, 2.5, 2]),
                "validation": np.array([3.2, 4, 6]),
                "test": np.array([3.9, 3.6, 7]),
            },
            {
                "training": np.array([900.0, 700, 650, 300]),
                "validation": np.array([950.0, 750, 800, 400]),
                "test": np.array([980.0, 420, 850, 450]),
            },
        ],
        "Your function is right on the shorter inputs, and not on the one below. There can be "
        "any number of degrees, and their RMSEs can differ greatly in size.": [
            {
                "training": np.linspace(3, 2.1, 10),
                "validation": np.array([9.0, 7, 8, 6, 5, 3, 40, 500, 6000, 12000]),
                "test": np.array([8.0, 7.5, 6, 5, 3.5, 4.5, 30, 250, 2500, 3000]),
            }
        ],
    },
    explanation="""
        The training RMSEs are not needed at all. Another degree may do better on the test set.
        But if you change to it, that set has become a validation set, and no test set is left.
    """,
    working=_working,
    praise="The validation set chooses the model, and the test set only scores it.",
    mistakes=[
        Mistake(
            "chosen-on-test",
            "Your result is the one that choosing on the test set gives. The lowest of "
            "several scores is partly noise, so the validation set chooses, and the test set "
            "only scores the choice.",
            lambda training, validation, test: (test.argmin() + 1, test.min()),
            lambda training, validation, test: (test.argmin(), test.min()),
        ),
        Mistake(
            "chosen-on-training",
            "Your degree is the highest, which has the lowest training RMSE. More "
            "columns never fit the training set worse, so the validation set has to "
            "choose.",
            lambda training, validation, test: (training.argmin() + 1, test[training.argmin()]),
            lambda training, validation, test: (training.argmin() + 1, training.min()),
        ),
        Mistake(
            "reports-validation",
            "The degree is right, but your RMSE is its validation RMSE. That tends to be too "
            "low, because it was chosen for being the lowest. The test set had no part in the "
            "choice.",
            lambda training, validation, test: (validation.argmin() + 1, validation.min()),
        ),
        Mistake(
            "reports-best-test",
            "The degree is right, but your RMSE is the lowest test RMSE of any degree. It "
            "should be the test RMSE of the chosen degree.",
            lambda training, validation, test: (validation.argmin() + 1, test.min()),
        ),
        Mistake(
            "reports-training",
            "The degree is right, but your RMSE is its training RMSE. The rows that had no "
            "part in the fit or in the choice show what to expect on new rows.",
            lambda training, validation, test: (
                validation.argmin() + 1,
                training[validation.argmin()],
            ),
        ),
        Mistake(
            "position",
            "The RMSE is right, but your degree is 1 too low. It equals the position in the "
            "arrays, and position 0 holds degree 1.",
            lambda training, validation, test: (validation.argmin(), test[validation.argmin()]),
        ),
        Mistake(
            "highest-error",
            "Your degree is the one with the highest validation RMSE. An RMSE is an error, so "
            "the best degree has the lowest.",
            lambda training, validation, test: (validation.argmax() + 1, test[validation.argmax()]),
        ),
    ],
)
