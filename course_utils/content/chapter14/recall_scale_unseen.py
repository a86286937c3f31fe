"""Chapter 14's recall question "recall-scale-unseen"."""

import numpy as np

from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISE = Function(
    "recall-scale-unseen",
    role="recall",
    question="""
        A model was trained on the standardised values of `seen`. Write
        `my_scaled(seen, unseen)`, which returns `unseen` scaled for that model. Both are flat
        arrays.
    """,
    hints=["Whose mean and standard deviation does the model know?"],
    solution="""
        def my_scaled(seen, unseen):
            return (unseen - seen.mean()) / seen.std()
    """,
    cases=[
        {"seen": np.array([1.0, 5]), "unseen": np.array([2.0, 7, 9])},
        {"seen": drawn(9)["y"], "unseen": drawn(4)["y"]},
    ],
    praise="The scale is part of the model, and comes from the training rows alone.",
    mistakes=[
        Mistake(
            "own-scale",
            "You scaled the unseen values by their own mean and spread. The model learnt "
            "its slopes on another scale.",
            lambda seen, unseen: (unseen - unseen.mean()) / unseen.std(),
        ),
        Mistake(
            "all-rows",
            "The unseen values helped to set the scale. The model never saw them.",
            lambda seen, unseen: (
                (unseen - np.append(seen, unseen).mean()) / np.append(seen, unseen).std()
            ),
        ),
    ],
)
