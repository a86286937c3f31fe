"""Chapter 7's exercise "whole-fit": a whole fit, from memory."""

from course_utils.content.chapter07.shared import flat_case
from course_utils.content.recipes import converted, from_zeros, recipes
from course_utils.content.working import through_whole_fit
from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import ORDINARY, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.model import design_matrix


def _one_step(recipe: Formula) -> Formula:
    return lambda x, y, alpha, steps: recipe(x, y, alpha, 1)


CASES = [
    flat_case(case, alpha=alpha, steps=steps)
    for case, alpha, steps in zip(ORDINARY, [0.5, 0.3, 0.1, 0.03], [2, 1, 4, 7], strict=True)
]

EXERCISE = Function(
    "whole-fit",
    title="a whole fit, from memory",
    question="""
        Write `whole_fit(x, y, alpha, steps)`. `x` and `y` are flat arrays: one feature, of
        any size, and no column of ones. It should

        1. standardise `x`,
        2. take `steps` steps of gradient descent with learning rate `alpha`, starting from zeros,
        3. return `[intercept, slope]` in the original units.

        Use NumPy alone: none of the course's functions, and none of your earlier ones.
    """,
    hints=[
        "Store the mean and the standard deviation in variables. You need them again at the end.",
        "`np.column_stack([np.ones(len(z)), z])` makes a design matrix. Or use none: the "
        "two derivatives are the mean error, and the mean of error × z.",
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
    also_right=recipes()[1:],  # With the standard deviation that divides by m − 1.
    cases=CASES,
    harder=more_rows(CASES),
    explanation="""
        Inside the loop there is only z. The raw x appears at the start, to make z, and its mean
        and standard deviation are used again at the end. These few lines need nothing from this
        course, so you can use them anywhere.
    """,
    working=through_whole_fit,
    praise="That is the whole method: standardise, descend and convert back.",
    points=3,
    mistakes=[
        Mistake(
            "not-converted",
            "Your result is the right θ for z, the standardised feature. The question asks for the "
            "line in terms of x, which also depends on the mean and the standard deviation of the "
            "raw x.",
            *recipes(lambda t, mean, std: t),
        ),
        Mistake(
            "intercept",
            "The slope is right, but not the intercept. The θ₀ that descent finds is the line's "
            "height at the mean of x. The intercept is its height at x = 0, along the slope in the "
            "original units.",
            *recipes(lambda t, mean, std: [t[0], t[1] / std]),
            *recipes(lambda t, mean, std: converted(t, -mean, std)),
            *recipes(lambda t, mean, std: converted(t, mean * std, std)),
        ),
        Mistake(
            "wrong-way",
            "Your slope is the right θ₁ for z times the standard deviation, or that plus the mean. "
            "A slope converts the other way: when x rises by 1, z rises by 1 / std.",
            *recipes(lambda t, mean, std: converted(t, mean, 1 / std)),
            *recipes(lambda t, mean, std: t * std + mean),
        ),
        Mistake(
            "slope-not-converted",
            "Your slope is the right θ₁ for z, which is the rise for one standard deviation of x. "
            "The question asks for the rise for one unit of x.",
            *recipes(lambda t, mean, std: [t[0] - t[1] * mean, t[1]]),
            *recipes(lambda t, mean, std: [converted(t, mean, std)[0], t[1]]),
        ),
        Mistake(
            "swapped",
            "Both numbers are right, in the opposite order. The intercept comes first.",
            *recipes(lambda t, mean, std: converted(t, mean, std)[::-1]),
        ),
        Mistake(
            "not-standardised",
            "Your result matches a descent on the raw x. The question asks for a descent on z = (x "
            "− mean) / std, which takes different steps.",
            from_zeros,
            lambda x, *rest: converted(from_zeros(x, *rest), x.mean(), x.std()),
        ),
        Mistake(
            "sum",
            "Your result matches steps that are m times too long, as with a gradient that is "
            "summed over the examples. The gradient of J is their mean.",
            *recipes(rate=lambda alpha, m: alpha * m),
        ),
        Mistake(
            "climbs",
            "Your result matches steps in the direction of the gradient, which raise the cost. "
            "Descent steps in the opposite direction, and an error is the prediction minus the "
            "actual value.",
            *recipes(rate=lambda alpha, m: -alpha),
        ),
        Mistake(
            "factor-of-two",
            "Your result matches steps that are twice as long. That is right in books whose cost "
            "is the mean squared error. J is half of that, so its gradient has no factor of 2.",
            *recipes(rate=lambda alpha, m: alpha * 2),
        ),
        Mistake(
            "half-steps",
            "Your result matches steps that are half as long. The half in J cancels the 2 from the "
            "square, so the gradient has neither.",
            *recipes(rate=lambda alpha, m: alpha / 2),
        ),
        Mistake(
            "divisor",
            "Your result matches a gradient that is divided by m − 1. The gradient of J is a plain "
            "mean, whose divisor is m.",
            *recipes(rate=lambda alpha, m: alpha * m / (m - 1)),
        ),
        Mistake(
            "one-step",
            "Your result is the line after one step, whatever the number of steps. Each step "
            "starts from the θ that the one before it reached.",
            *map(_one_step, recipes()),
        ),
        Mistake(
            "exact",
            "Your result is the least-squares solution, which descent has not reached after so few "
            "steps. The question asks for the line after the given number of steps, at the given "
            "rate.",
            lambda x, y, alpha, steps: least_squares(design_matrix(x), y),
        ),
    ],
)
