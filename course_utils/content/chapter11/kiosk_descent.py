"""Chapter 11's exercise "kiosk-descent": fit by gradient descent."""

from functools import partial

import numpy as np

from course_utils.content.recipes import converted, from_zeros, recipes
from course_utils.content.working import through_whole_fit
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import drawn
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _case(rows: int, features: int, alpha: float, steps: int) -> Case:
    case = drawn(rows, features)
    inputs = case["X"][:, 1:] * 3 ** np.arange(1, features + 1) + 10
    return {"inputs": inputs, "y": case["y"], "alpha": alpha, "steps": steps}


def _scaled_along(
    inputs: Array, y: Array, alpha: float, steps: int, mean_axis: int | None, std_axis: int | None
) -> Array:
    """Fit with the mean and the standard deviation taken along these axes."""
    mean, std = inputs.mean(axis=mean_axis), inputs.std(axis=std_axis)
    return converted(from_zeros((inputs - mean) / std, y, alpha, steps), mean, std)


EXERCISE = Function(
    "kiosk-descent",
    title="fit by gradient descent",
    question="""
        Write `fit_by_descent(inputs, y, alpha, steps)` in NumPy alone. It standardises the
        features, takes `steps` steps of gradient descent from θ = 0, and returns θ **in the
        original units**, as one flat array with the intercept first.

        `inputs` is an array with a row for each example, a column for each of one or more
        features, and no column of ones. `y` is flat.
    """,
    hints=[
        "Four parts: standardise each column, add the column of ones, loop, and convert θ back.",
        "A standardised slope is the change for one standard deviation. The standardised "
        "intercept is the prediction at the mean of the features, and you want the prediction at "
        "zero.",
    ],
    solution="""
        def fit_by_descent(inputs, y, alpha, steps):
            mean, std = inputs.mean(axis=0), inputs.std(axis=0)
            Z = np.column_stack([np.ones(len(y)), (inputs - mean) / std])
            theta = np.zeros(Z.shape[1])
            for _ in range(steps):
                errors = Z @ theta - y
                theta = theta - alpha * Z.T @ errors / len(y)
            slopes = theta[1:] / std
            intercept = theta[0] - slopes @ mean
            return np.append(intercept, slopes)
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
        "Your function is right on the inputs with one feature, and not on the one below, "
        "which has several. Each column needs its own mean, standard deviation and slope, "
        "and every slope has a part in the intercept.": [
            _case(5, 2, alpha=0.2, steps=3),
            _case(20, 3, alpha=0.1, steps=40),
        ]
    },
    also_right=recipes()[1:],  # With the standard deviation that divides by m − 1.
    explanation="""
        Add the column of ones after the scaling, because its standard deviation is zero. Once θ is
        back in the original units, a new example needs no scaling.
    """,
    working=through_whole_fit,
    praise="That is gradient descent's θ in the original units, for any number of features.",
    points=3,
    mistakes=[
        Mistake(
            "not-converted",
            "Your result is the θ for the standardised features. The question asks for θ in the "
            "original units: a slope per unit of each feature, and the prediction at zero.",
            *recipes(lambda t, mean, std: t),
        ),
        Mistake(
            "intercept-unconverted",
            "The slopes are right, but your intercept is the prediction at the features' means. It "
            "should be the prediction at zero.",
            *recipes(lambda t, mean, std: np.append(t[0], t[1:] / std)),
        ),
        Mistake(
            "intercept-misconverted",
            "The slopes are right, and the intercept is not. From the features' means to zero, "
            "the prediction falls by each mean times its slope, with both in the original units.",
            *recipes(lambda t, mean, std: np.append(t[0] - t[1:] @ mean, t[1:] / std)),
            *recipes(lambda t, mean, std: np.append(t[0] + t[1:] / std @ mean, t[1:] / std)),
        ),
        Mistake(
            "times-std",
            "Your slopes are the standardised ones times the standard deviations. A "
            "standardised slope is the change over one standard deviation, and the question "
            "asks for the change over one unit.",
            *recipes(lambda t, mean, std: converted(t, mean, 1 / std)),
            *recipes(lambda t, mean, std: np.append(converted(t, mean, std)[0], t[1:] * std)),
        ),
        Mistake(
            "slopes-unconverted",
            "Your slopes are those for the standardised features: each is the change over one "
            "standard deviation. The question asks for the change over one unit.",
            *recipes(lambda t, mean, std: converted(t, mean, np.ones_like(std))),
            *recipes(lambda t, mean, std: np.append(converted(t, mean, std)[0], t[1:])),
        ),
        Mistake(
            "sum",
            "Your result is the one that a learning rate of m × α gives. The gradient is a "
            "mean over the m examples, and their sum is m times as large.",
            *recipes(rate=lambda a, m: a * m),
        ),
        Mistake(
            "doubled",
            "Your result is the one that a learning rate of 2α gives. That is valid in books "
            "whose cost is the mean squared error. Our J is half of that, so its gradient has "
            "no 2.",
            *recipes(rate=lambda a, m: 2 * a),
        ),
        Mistake(
            "climbs",
            "Your result is the one that steps uphill give. The error is h(x) − y, the gradient "
            "points uphill, and each step goes against it.",
            *recipes(rate=lambda a, m: -a),
        ),
        Mistake(
            "not-scaled",
            "Your result is the one that descent on the unscaled features gives, where this α "
            "diverges. The question asks for descent on the standardised features.",
            from_zeros,
        ),
        Mistake(
            "shared-scale",
            "Your result is the one that comes when all the columns share a mean or a standard "
            "deviation. Each column needs its own. With no axis, NumPy's mean and std give one "
            "number for a whole table.",
            partial(_scaled_along, mean_axis=None, std_axis=None),
            partial(_scaled_along, mean_axis=None, std_axis=0),
            partial(_scaled_along, mean_axis=0, std_axis=None),
        ),
        Mistake(
            "exact",
            "Your result is the exact least-squares fit, which descent only approaches. The "
            "question asks for θ after the given number of steps, at the given alpha.",
            lambda inputs, y, a, steps: least_squares(design_matrix(inputs), y),
        ),
    ],
)
