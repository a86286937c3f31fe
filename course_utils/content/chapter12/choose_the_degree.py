"""Chapter 12's exercise "choose-the-degree": choose, and report."""

import numpy as np

from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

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
    explanation="""
        The training RMSEs are not needed at all. Another degree may do better on the test rows,
        but if you switch to it, they have become validation rows, and you have no test left.
    """,
    praise="The validation rows choose, and the test rows only report.",
    mistakes=[
        Mistake(
            "chosen-on-test",
            "You choose on the test rows. The lowest of several scores is partly luck, and "
            "now no untouched rows are left to measure how much.",
            lambda training, validation, test: (test.argmin() + 1, test.min()),
            lambda training, validation, test: (test.argmin(), test.min()),
        ),
        Mistake(
            "chosen-on-training",
            "You choose on the training rows, where the highest degree always wins.",
            lambda training, validation, test: (training.argmin() + 1, test[training.argmin()]),
            lambda training, validation, test: (training.argmin() + 1, training.min()),
        ),
        Mistake(
            "reports-validation",
            "The degree is right, but you report the score that made it the winner, which "
            "tends to flatter it.",
            lambda training, validation, test: (validation.argmin() + 1, validation.min()),
        ),
        Mistake(
            "reports-best-test",
            "The degree is right, but that RMSE is the lowest test score of any degree. "
            "Report the score of the one that you chose.",
            lambda training, validation, test: (validation.argmin() + 1, test.min()),
        ),
        Mistake(
            "position",
            "A position and a degree are mixed up. Position 0 holds degree 1.",
            lambda training, validation, test: (validation.argmin(), test[validation.argmin()]),
            lambda training, validation, test: (
                validation.argmin() + 1,
                test[validation.argmin() + 1],
            ),
        ),
    ],
)
