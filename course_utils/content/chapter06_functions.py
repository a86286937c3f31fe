"""The functions that chapter 6 asks for."""

from collections.abc import Callable

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.exercises.cases import MORE_FEATURES, ORDINARY, drawn, tiny
from course_utils.exercises.functions import Always, Function
from course_utils.exercises.record import Mistake
from course_utils.maths.exact import least_squares
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient

PAIRS = [
    {"x": np.array([1.0, 2, 3]), "y": np.array([4.0, 9, 8])},
    *({"x": case["X"][:, 1], "y": case["y"]} for case in ORDINARY[1:]),
]


def _line(x: Array, y: Array) -> Array:
    return least_squares(design_matrix(x), y)


def _through_the_means(slope: Formula) -> Formula:
    """Build a whole line from a wrong slope."""
    return lambda x, y: [y.mean() - slope(x, y) * x.mean(), slope(x, y)]


def _covariance(x: Array, y: Array) -> float:
    return float(np.cov(x, y, ddof=0)[0, 1])


def _r(x: Array, y: Array) -> float:
    return float(np.corrcoef(x, y)[0, 1])


def _descending_while(steep: Callable[[Array, float, float], object], extra: int) -> Formula:
    """Build a descent from its test of (gradient, alpha, small), with `extra` steps after that."""

    def descend(X: Array, y: Array, theta: Array, alpha: float, small: float) -> Array:
        while steep(gradient(X, y, theta), alpha, small):
            theta = theta - alpha * gradient(X, y, theta)
        return theta - extra * alpha * gradient(X, y, theta)

    return descend


def _testing(steep: Callable[[Array, float, float], object]) -> list[Formula]:
    """List the descents that make a test before the step, and after it."""
    return [_descending_while(steep, extra) for extra in (0, 1)]


EXERCISES = [
    Function(
        "recall-6-step",
        role="recall",
        question="""
            Without looking back, and without calling `gradient`, write
            `step_once(X, y, theta, alpha)`. It returns the new θ after one step of gradient
            descent. `X` has its column of ones and one feature, and `y` and `theta` are flat.
        """,
        hints=[
            "Residuals, then gradient, then step.",
            "Each partial derivative is the mean of the residuals times one column of `X`.",
        ],
        solution="""
            def step_once(X, y, theta, alpha):
                residuals = X @ theta - y
                return theta - alpha * X.T @ residuals / len(y)
        """,
        cases=[case | {"alpha": 0.1 / k} for k, case in enumerate(ORDINARY, 1)],
        explanation="""
            `X.T @ residuals / len(y)` is the gradient. It points uphill, so the step subtracts α
            times it.
        """,
        praise="That is the step. Everything else in descent is repeating it.",
        mistakes=[
            Mistake(
                "climbs",
                "Your step goes uphill. Check which way round the residuals are, and whether you "
                "add or subtract.",
                lambda X, y, t, a: t + a * gradient(X, y, t),
            ),
            Mistake(
                "sum",
                "Your step is m times too long. The gradient is a mean over the examples.",
                lambda X, y, t, a: t - a * len(y) * gradient(X, y, t),
            ),
            Mistake(
                "no-x",
                "Both parameters move by the same amount. For θ₁, each residual is weighted by "
                "something first.",
                lambda X, y, t, a: t - a * np.mean(X @ t - y),
            ),
            Mistake(
                "halved",
                "Your step is half as long as it should be. J has a half in it, but its gradient "
                "does not.",
                lambda X, y, t, a: t - a * gradient(X, y, t) / 2,
            ),
            Mistake(
                "gradient-only",
                "The gradient is right, but it has not been used to move θ. Return the new θ.",
                lambda X, y, t, a: gradient(X, y, t),
                lambda X, y, t, a: a * gradient(X, y, t),
                lambda X, y, t, a: -a * gradient(X, y, t),
            ),
        ],
    ),
    Function(
        "closed-form",
        title="turn the formula into code",
        question=r"""
            Write `my_line(x, y)`, which returns the best line as `[intercept, slope]`. `x` and `y`
            are flat arrays of the same length: one feature, and no column of ones. Use the formula,
            and no descent.

            $$\theta_1 = \frac{\sum (x_i - \bar{x})(y_i - \bar{y})}{\sum (x_i - \bar{x})^2}
            \qquad \theta_0 = \bar{y} - \theta_1 \bar{x}$$
        """,
        hints=[
            "`x - x.mean()` gives every example's distance from the mean at once. Give that a "
            "name, and do the same for y.",
            "Σ is `np.sum`. Multiply or square inside its brackets. The slope comes first, "
            "because the intercept uses it.",
        ],
        solution="""
            def my_line(x, y):
                dx, dy = x - x.mean(), y - y.mean()
                slope = np.sum(dx * dy) / np.sum(dx**2)
                return np.array([y.mean() - slope * x.mean(), slope])
        """,
        cases=PAIRS,
        explanation="""
            `dx * dy` is positive for a town that is above average in both size and profit, or below
            in both, so such towns tilt the line upwards. The intercept then moves the line until it
            passes through the point of the two means.
        """,
        praise="That is the bottom of the valley, with no steps and no learning rate.",
        points=2,
        mistakes=[
            Mistake(
                "swapped",
                "Both numbers are right. Put the intercept first.",
                lambda x, y: _line(x, y)[::-1],
            ),
            Mistake(
                "slope-only",
                "That is the slope alone. Return both numbers: [intercept, slope].",
                lambda x, y: _line(x, y)[1],
            ),
            Mistake(
                "not-centred",
                "Your slope uses x and y as they are. Subtract the mean from each of them first.",
                _through_the_means(lambda x, y: x @ y / (x @ x)),
            ),
            Mistake(
                "zero-below",
                "Your result is vast, or not a number, as it is after dividing by zero. Distances "
                "from a mean add up to zero, so square each one before you add them.",
                Always(lambda line: not (abs(line) < 1e9).any()),
            ),
            Mistake(
                "spread-of-y",
                "The bottom of your fraction is made from y. It should be made from x.",
                _through_the_means(lambda x, y: _covariance(x, y) / y.var()),
                lambda x, y: _line(y, x),
            ),
            Mistake(
                "sum-and-mean",
                "Your slope is out by a factor of m. Use sums on both the top and the bottom of "
                "the fraction, or means on both.",
                _through_the_means(lambda x, y: _line(x, y)[1] * len(x)),
                _through_the_means(lambda x, y: _line(x, y)[1] / len(x)),
            ),
            Mistake(
                "mixed-divisors",
                "Your slope is m / (m − 1) times too large. np.cov divides by m − 1, and np.var "
                "by m. The formula's two sums need neither.",
                _through_the_means(lambda x, y: np.cov(x, y)[0, 1] / x.var()),
            ),
            Mistake(
                "intercept",
                "The slope is right, but the line misses the point of the two means. Compare your "
                "intercept with the formula, sign by sign and letter by letter.",
                lambda x, y: [y.mean() + _line(x, y)[1] * x.mean(), _line(x, y)[1]],
                lambda x, y: [x.mean() - _line(x, y)[1] * y.mean(), _line(x, y)[1]],
                lambda x, y: _line(x, y) * [-1, 1],
            ),
        ],
    ),
    Function(
        "stop-when-level",
        title="a descent that stops by itself",
        question="""
            Write `descend_until(X, y, theta, alpha, small)`. It takes steps of gradient descent
            until every entry of the gradient is between `-small` and `small`, and then returns θ.
            You may call `gradient`. Make it work for any number of features, and leave the caller's
            `theta` unchanged.
        """,
        hints=[
            "Keep going while the steepest slope is too steep. A slope of −5 is as steep as one "
            "of 5.",
            "`np.abs` removes the signs from an array, and `.max()` picks its largest entry. The "
            "test needs a fresh gradient on every pass.",
        ],
        solution="""
            def descend_until(X, y, theta, alpha, small):
                while np.abs(gradient(X, y, theta)).max() > small:
                    theta = theta - alpha * gradient(X, y, theta)
                return theta
        """,
        also_right=_testing(lambda g, a, small: abs(g).max() > small)[1:],
        cases=[
            tiny((0, 0), alpha=0.1, small=0.1),
            tiny(alpha=0.05, small=0.15),
            drawn(5, alpha=0.08, small=0.02),
            drawn(97, alpha=0.03, small=0.2),
        ],
        harder={MORE_FEATURES: [drawn(30, 3, alpha=0.05, small=0.05)]},
        explanation="""
            The test uses only the ground underfoot, so it works on any model that has a gradient.
            (One more step after the test is met does no harm, and passes too.) A serious version
            also gives up after a set number of steps, in case α is too large and the ground never
            levels out.
        """,
        praise="It stops when the ground is level in every direction, with no exact answer to see.",
        points=2,
        mistakes=[
            Mistake(
                "signs-kept",
                "Your test counts a steep negative slope as small. Remove the signs before you "
                "look for the largest.",
                *_testing(lambda g, a, small: g.max() > small),
                *_testing(lambda g, a, small: abs(g.max()) > small),
            ),
            Mistake(
                "one-is-enough",
                "You stop as soon as one entry of the gradient is small. Keep going until they all "
                "are.",
                *_testing(lambda g, a, small: abs(g).min() > small),
            ),
            Mistake(
                "one-entry",
                "Your test looks at the same one entry of the gradient every time. The ground can "
                "be level in that direction and still slope in another.",
                *_testing(lambda g, a, small: abs(g[0]) > small),
                *_testing(lambda g, a, small: abs(g[1]) > small),
            ),
            Mistake(
                "tests-the-step",
                "You stop when the step is small, and a small α makes any step small. Test the "
                "gradient itself.",
                *_testing(lambda g, a, small: abs(a * g).max() > small),
            ),
            Mistake(
                "all-together",
                "You test the length or the total of the gradient's entries. That is a sound rule "
                "too, but a stricter one. Here, compare each entry with small by itself.",
                *_testing(lambda g, a, small: np.linalg.norm(g) > small),
                *_testing(lambda g, a, small: abs(g).sum() > small),
            ),
            Mistake(
                "never-moves",
                "θ never moves. Is your test the wrong way round? A while loop runs for as long as "
                "its test is true.",
                lambda X, y, t, a, small: t,
            ),
            Mistake(
                "one-step",
                "You stop after one step, however steep the ground. Look for an if in place of a "
                "while, a return inside the loop, or a test that is the wrong way round.",
                lambda X, y, t, a, small: t - a * gradient(X, y, t),
            ),
        ],
    ),
    Function(
        "correlation",
        title="write the correlation",
        question="""
            Write `my_correlation(x, y)`, which returns r as one number. `x` and `y` are flat arrays
            of the same length.

            For each example, multiply x's distance from its mean by y's distance from its mean.
            Take the mean of those products, and divide it by both standard deviations. NumPy gives
            one as `x.std()`.
        """,
        hints=[
            "The products are the ones on top of the formula for the slope.",
            "`a / b * c` divides by b and then multiplies by c. To divide by both, use brackets.",
        ],
        solution="""
            def my_correlation(x, y):
                products = (x - x.mean()) * (y - y.mean())
                return products.mean() / (x.std() * y.std())
        """,
        cases=PAIRS,
        explanation="""
            The products are in people times dollars, and so is what we divide by. The units cancel,
            so r is the same in dollars as in $10,000s. Swapping x and y changes nothing either,
            which is not true of the slope.
        """,
        praise="That is r, a number with no units, between −1 and 1.",
        points=2,
        mistakes=[
            Mistake(
                "covariance",
                "That is the mean of the products, called the covariance. It still has units. "
                "Divide it by the two standard deviations.",
                _covariance,
            ),
            Mistake(
                "sum",
                "Your result is m times too large. Take the mean of the products, not their sum.",
                lambda x, y: len(x) * _r(x, y),
            ),
            Mistake(
                "brackets",
                "You divide by one standard deviation and multiply by the other. Put brackets "
                "round the two of them.",
                lambda x, y: _r(x, y) * y.var(),
                lambda x, y: _r(x, y) * x.var(),
            ),
            Mistake(
                "slope",
                "That is the slope. r divides by the spread of x once, and by the spread of y "
                "once.",
                lambda x, y: _line(x, y)[1],
            ),
            Mistake(
                "not-centred",
                "Your products use x and y as they are. Subtract the mean from each first.",
                lambda x, y: np.mean(x * y) / (x.std() * y.std()),
            ),
            Mistake(
                "mixed-divisors",
                "One part of your fraction divides by m, and the other by m − 1, as np.cov and "
                "pandas do. Use m throughout.",
                lambda x, y: _r(x, y) * len(x) / (len(x) - 1),
                lambda x, y: _r(x, y) * (len(x) - 1) / len(x),
            ),
        ],
    ),
]
