"""Chapter 11's exercise "kiosk-descent": fit by descent."""

import numpy as np

from course_utils.content.recipes import converted, from_zeros, recipes
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.model import design_matrix


def _case(rows: int, features: int, alpha: float, steps: int) -> Case:
    case = drawn(rows, features)
    inputs = case["X"][:, 1:] * 3 ** np.arange(1, features + 1) + 10
    return {"inputs": inputs, "y": case["y"], "alpha": alpha, "steps": steps}


EXERCISE = Function(
    "kiosk-descent",
    title="fit by descent",
    question="""
        Write `fit_by_descent(inputs, y, alpha, steps)` in NumPy alone. It standardises the
        inputs, takes that many steps from zeros, and returns θ **in the original units**, as
        one flat array with the intercept first.

        `inputs` is an array with a row for each example, a column for each of one or more
        features, and no column of ones. `y` is flat.
    """,
    hints=[
        "Four parts: standardise each column, add the ones, loop, and convert back.",
        "A scaled slope is per standard deviation. The scaled intercept is the estimate at "
        "the mean of the inputs, and you want the estimate at zero.",
    ],
    solution="""
        def fit_by_descent(inputs, y, alpha, steps):
            mean, std = inputs.mean(axis=0), inputs.std(axis=0)
            Z = np.column_stack([np.ones(len(y)), (inputs - mean) / std])
            theta = np.zeros(Z.shape[1])
            for _ in range(steps):
                theta = theta - alpha * Z.T @ (Z @ theta - y) / len(y)
            slopes = theta[1:] / std
            return np.append(theta[0] - slopes @ mean, slopes)
    """,
    cases=[
        {
            "inputs": np.array([[1.0], [2], [6]]),
            "y": np.array([2.0, 3, 7]),
            "alpha": 0.25,
            "steps": 2,
        },
        _case(8, 1, alpha=0.1, steps=6),
    ],
    harder={
        "This is right for one feature, but not for several. Each column needs its own mean, "
        "standard deviation and slope, and every slope has a part in the intercept.": [
            _case(5, 2, alpha=0.2, steps=3),
            _case(20, 3, alpha=0.1, steps=40),
        ]
    },
    also_right=recipes()[1:],  # With the standard deviation that divides by m − 1.
    explanation="""
        The ones go in after the scaling, since they have no spread to divide by. Once θ is
        back in the original units, a new example needs no scaling.
    """,
    praise="It standardises, descends and converts back, for any number of features.",
    points=3,
    mistakes=[
        Mistake(
            "not-converted",
            "The descent is right, but that θ is for the standardised inputs. Convert it back.",
            *recipes(lambda t, mean, std: t),
        ),
        Mistake(
            "intercept-unconverted",
            "The slope is right, but your intercept is still the estimate at the mean input. "
            "It should be the estimate at zero.",
            *recipes(lambda t, mean, std: np.append(t[0], t[1:] / std)),
        ),
        Mistake(
            "intercept-misconverted",
            "The slope is right, and the intercept is not. Going from the mean input down to "
            "zero takes off the mean times the slope, in the original units.",
            *recipes(lambda t, mean, std: np.append(t[0] - t[1:] @ mean, t[1:] / std)),
            *recipes(lambda t, mean, std: np.append(t[0] + t[1:] / std @ mean, t[1:] / std)),
        ),
        Mistake(
            "times-std",
            "You multiply the slope by the standard deviation. It is a change per standard "
            "deviation, and you want the change per unit.",
            *recipes(lambda t, mean, std: converted(t, mean, 1 / std)),
        ),
        Mistake(
            "sum",
            "Each step is m times too long. The gradient is a mean over the examples.",
            *recipes(rate=lambda a, m: a * m),
        ),
        Mistake(
            "not-scaled",
            "You descend on the raw inputs, where this α diverges. Standardise them first.",
            from_zeros,
        ),
        Mistake(
            "exact",
            "That is the exact answer, which descent only approaches. Take just the steps "
            "that are asked for, at the given alpha.",
            lambda inputs, y, a, steps: least_squares(design_matrix(inputs), y),
        ),
    ],
)
