"""Chapter 7's exercise "whole-fit": a whole fit, from memory."""

from course_utils.content.chapter07.shared import flat_case
from course_utils.content.recipes import converted, from_zeros, recipes
from course_utils.exercises.cases import ORDINARY
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.model import design_matrix

EXERCISE = Function(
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
    also_right=recipes()[1:],  # With the standard deviation that divides by m − 1.
    cases=[
        flat_case(case, alpha=alpha, steps=steps)
        for case, alpha, steps in zip(ORDINARY, [0.5, 0.3, 0.1, 0.03], [2, 1, 4, 7], strict=True)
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
)
