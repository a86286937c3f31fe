"""The functions that chapter 7 asks for from memory: the cost, and a whole fit."""

import numpy as np

from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.recipes import converted, from_zeros, recipes
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix


def _flat(case: Case, **more: object) -> Case:
    """Give a case's one feature as a flat x, with no column of ones."""
    return {"x": case["X"][:, 1], "y": case["y"], **more}


def _misses(x: Array, y: Array, theta: Array) -> Array:
    return design_matrix(x) @ theta - y


EXERCISES = [
    Function(
        "recall-7-cost",
        role="recall",
        question="""
            You will be watching the cost throughout this chapter. Without looking back, and without
            calling `cost`, write `cost_of_line(x, y, theta)`, which returns J as one number. `x`
            and `y` are flat arrays, with no column of ones, and `theta` is `[intercept, slope]`.
        """,
        hints=["Estimates, then residuals. J is half of a mean."],
        solution="""
            def cost_of_line(x, y, theta):
                residuals = theta[0] + theta[1] * x - y
                return np.mean(residuals**2) / 2
        """,
        cases=[_flat(case, theta=case["theta"]) for case in ORDINARY],
        explanation="Square the residuals so that they cannot cancel, take the mean, and halve it.",
        praise="That is J: half the mean of the squared residuals.",
        mistakes=[
            Mistake(
                "no-half",
                "That is the mean squared error. Our J has one more factor in it.",
                lambda *case: np.mean(_misses(*case) ** 2),
            ),
            Mistake(
                "sum",
                "You add up the squares, so the cost grows with the size of the table. J is built "
                "on their mean.",
                lambda *case: np.sum(_misses(*case) ** 2) / 2,
                lambda *case: np.sum(_misses(*case) ** 2),
            ),
            Mistake(
                "cancels",
                "Your residuals cancel before any is squared. Square each one first.",
                lambda *case: np.mean(_misses(*case)) / 2,
                lambda *case: np.mean(_misses(*case)) ** 2 / 2,
            ),
            Mistake(
                "swapped",
                "The parameters have changed places. theta[0] is the intercept.",
                lambda x, y, t: np.mean(_misses(x, y, t[::-1]) ** 2) / 2,
            ),
        ],
    ),
    Function(
        "whole-fit",
        title="a whole fit, from memory",
        question="""
            Write `whole_fit(x, y, alpha, steps)`. `x` and `y` are flat arrays: one feature, of
            any size, and no column of ones. It should

            1. standardise `x`,
            2. take `steps` steps of gradient descent at the rate `alpha`, starting from zeros,
            3. return `[intercept, slope]` in the original units.

            Use NumPy alone: none of the course's functions, and none of your earlier ones.
        """,
        hints=[
            "Keep the mean and the standard deviation under names of their own. You need them "
            "again at the end.",
            "`np.column_stack([np.ones(len(z)), z])` makes a design matrix. Or do without one: the "
            "two derivatives are the mean residual, and the mean of residual times z.",
            "Your line is θ₀ + θ₁z, with z = (x − mean) / std. How much does it rise when x rises "
            "by 1? How high is it at x = 0?",
        ],
        solution="""
            def whole_fit(x, y, alpha, steps):
                mean, std = x.mean(), x.std()
                Z = np.column_stack([np.ones(len(x)), (x - mean) / std])
                theta = np.zeros(2)
                for _ in range(steps):
                    theta = theta - alpha * Z.T @ (Z @ theta - y) / len(y)
                slope = theta[1] / std
                return np.array([theta[0] - slope * mean, slope])
        """,
        also_right=recipes()[1:],
        cases=[
            _flat(case, alpha=alpha, steps=steps)
            for case, alpha, steps in zip(
                ORDINARY, [0.5, 0.3, 0.1, 0.03], [2, 1, 4, 7], strict=True
            )
        ],
        explanation="""
            Inside the loop there is only z. The raw x appears at the start, to make z, and its mean
            and standard deviation come back at the end. These few lines need nothing from this
            course, so you can take them to any table.
        """,
        praise="Standardise, descend, convert back: that is the whole method, and it is yours.",
        points=3,
        mistakes=[
            Mistake(
                "not-converted",
                "The descent is right, but its θ still belongs to z. Convert it back, using the "
                "mean and the standard deviation that x had before it was standardised.",
                *recipes(lambda t, mean, std: t),
            ),
            Mistake(
                "intercept",
                "The descent and the slope are right, but not the intercept. θ₀ is the height at "
                "the mean of x. Go back from there to x = 0, along the converted slope.",
                *recipes(lambda t, mean, std: [t[0], t[1] / std]),
                *recipes(lambda t, mean, std: converted(t, -mean, std)),
                *recipes(lambda t, mean, std: converted(t, mean * std, std)),
            ),
            Mistake(
                "wrong-way",
                "The descent is right, but the slope is multiplied by the standard deviation. One "
                "unit of z is std units of x, so what is one unit of x worth?",
                *recipes(lambda t, mean, std: converted(t, mean, 1 / std)),
                *recipes(lambda t, mean, std: t * std + mean),
            ),
            Mistake(
                "swapped",
                "Both numbers are right. Put the intercept first.",
                *recipes(lambda t, mean, std: converted(t, mean, std)[::-1]),
            ),
            Mistake(
                "not-standardised",
                "Your descent runs on the raw x. Make z first, and use z all through the loop.",
                from_zeros,
                lambda x, *rest: converted(from_zeros(x, *rest), x.mean(), x.std()),
            ),
            Mistake(
                "sum",
                "Each step is m times too long. The gradient is a mean over the examples.",
                *recipes(rate=lambda alpha, m: alpha * m),
            ),
            Mistake(
                "climbs",
                "Your loop climbs. Check which way round the residuals are, and whether a step "
                "adds or subtracts.",
                *recipes(rate=lambda alpha, m: -alpha),
            ),
            Mistake(
                "factor-of-two",
                "Each step is out by a factor of 2. The gradient of J has no 2 in it, and no half.",
                *recipes(rate=lambda alpha, m: alpha * 2),
                *recipes(rate=lambda alpha, m: alpha / 2),
            ),
            Mistake(
                "exact",
                "That is the exact line, which descent would not have reached yet. Take just the "
                "steps that are asked for, at the rate that is given.",
                lambda x, y, alpha, steps: least_squares(design_matrix(x), y),
            ),
        ],
    ),
]
