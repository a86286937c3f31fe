"""Chapter 14's recall question "recall-scale-unseen"."""

import numpy as np

from course_utils.content.scalers import scalers
from course_utils.content.working import Steps, to_standardised
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _working(seen: Array, unseen: Array) -> Steps:
    return {"the values that set the scale": seen} | to_standardised(unseen, seen)


EXERCISE = Function(
    "recall-scale-unseen",
    role="recall",
    question="""
        A model was trained on the standardised values of `seen`, and `unseen` holds held-out
        values. Write `my_scaled(seen, unseen)`, which returns `unseen` scaled for that model.
        Both are 1-D arrays.
    """,
    hints=["Which values gave the mean and standard deviation during training?"],
    solution="""
        def my_scaled(seen, unseen):
            return (unseen - seen.mean()) / seen.std()
    """,
    cases=[
        {"seen": np.array([1.0, 5]), "unseen": np.array([2.0, 7, 9])},
        {"seen": drawn(9)["y"], "unseen": drawn(4)["y"]},
    ],
    also_right=scalers()[1:],  # With the standard deviation that divides by m − 1.
    working=_working,
    praise="The scale is part of the model, and comes from the training rows alone.",
    mistakes=[
        Mistake(
            "own-scale",
            "Your result is scaled with the mean or the standard deviation of the held-out "
            "values, as by a scaler that is fitted again. The model learned its slopes on the "
            "scale of the training values, so new values need that same scale.",
            *scalers(mean="test", std="test"),
            *scalers(mean="test"),
            *scalers(std="test"),
        ),
        Mistake(
            "all-rows",
            "Your result is scaled with the mean or the standard deviation of the training and "
            "held-out values together. The model learned its slopes on the scale of the training "
            "values alone.",
            *scalers(mean="both", std="both"),
            *scalers(mean="both"),
            *scalers(std="both"),
        ),
        Mistake(
            "returns-seen",
            "Your result is the training values, scaled. The question asks for the held-out "
            "values, which are the second argument, on the scale of the training values.",
            *scalers(scaled="train"),
            *scalers(mean="test", std="test", scaled="train"),
        ),
        Mistake(
            "variance",
            "Your result is the distance from the mean divided by the variance. Standardising "
            "divides by the standard deviation, which is its square root.",
            lambda seen, unseen: (unseen - seen.mean()) / seen.var(),
        ),
    ],
)
