"""Chapter 10's recall question "recall-share-explained"."""

import numpy as np

from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _unexplained(y: Array, estimates: Array) -> float:
    return float(np.sum((estimates - y) ** 2) / np.sum((y - y.mean()) ** 2))


EXERCISE = Function(
    "recall-share-explained",
    role="recall",
    question="""
        Write `share_explained(y, estimates)`, which returns chapter 8's R² as one number. Both
        arguments are flat arrays, with a value for each example.
    """,
    hints=["R² compares your squared misses with those of always guessing the mean."],
    solution="""
        def share_explained(y, estimates):
            return 1 - np.sum((estimates - y) ** 2) / np.sum((y - y.mean()) ** 2)
    """,
    cases=[
        {"y": np.array([2.0, 3, 7]), "estimates": np.array([3.0, 3, 5])},
        {"y": np.array([5.0, -1, 4, 9, 0]), "estimates": np.array([4.0, 1, 4.5, 6, 2])},
        {"y": np.array([1.0, 2, 4, 3]), "estimates": np.array([4.0, 1, 2, 6])},
    ],
    explanation="""
        It is 1 for perfect estimates, 0 for ones that do as well as the mean, and negative for
        worse. It needs only the estimates, so it does not care how many features made them.
    """,
    praise="That is R², and it serves for any number of features.",
    mistakes=[
        Mistake(
            "unexplained",
            "That is the share that is left unexplained. Perfect estimates should score 1.",
            _unexplained,
        ),
        Mistake(
            "roots",
            "You compare two RMSEs. R² compares the squared misses, with no root.",
            lambda y, h: 1 - _unexplained(y, h) ** 0.5,
        ),
        Mistake(
            "not-centred",
            "You compare with guessing zero. The guess to beat is the mean of y.",
            lambda y, h: 1 - np.sum((h - y) ** 2) / np.sum(y**2),
        ),
        Mistake(
            "exact-fit-only",
            "That formula gives R² only for a least-squares fit on its own rows. These "
            "estimates could be any, so start from their misses.",
            lambda y, h: np.corrcoef(y, h)[0, 1] ** 2,
            lambda y, h: np.sum((h - y.mean()) ** 2) / np.sum((y - y.mean()) ** 2),
            lambda y, h: h.var() / y.var(),
        ),
    ],
)
