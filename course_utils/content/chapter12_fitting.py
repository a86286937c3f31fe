"""Chapter 12's functions for fitting a curve: its columns, their scale, and its gradient."""

from collections.abc import Callable

import numpy as np

from course_utils.exercises.cases import HARDER, ORDINARY, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import gradient


def _terms(a: Array, b: Array, degree: int) -> Array:
    powers = np.arange(degree + 1)
    return np.asarray(a[:, None] ** powers[::-1] * b[:, None] ** powers)


def _scaled(rows: Array, mean_of: Array, std_of: Array) -> Array:
    return np.asarray((rows - mean_of.mean(axis=0)) / std_of.std(axis=0))


def _but_intercept(theta: Array) -> Array:
    return np.append(0, theta[1:])


def _ridge(term: Callable[[Array, float, int], Array | float]) -> Callable[..., Array]:
    """Make a gradient with `term(theta, penalty, m)` added."""
    return lambda X, y, theta, penalty: gradient(X, y, theta) + term(theta, penalty, len(y))


EXERCISES = [
    Function(
        "recall-cost-slopes",
        role="recall",
        question="""
            Write `my_slopes(X, y, theta)` in NumPy alone. It returns the gradient of J, as a flat
            array with one slope for each column of `X`, however many there are.
        """,
        hints=["Each slope is the mean of the residuals times one column of `X`."],
        solution="""
            def my_slopes(X, y, theta):
                return X.T @ (X @ theta - y) / len(y)
        """,
        cases=ORDINARY,
        harder=HARDER,
        praise="That is the gradient. Later in this chapter it gains one more term.",
        mistakes=[
            Mistake(
                "sum",
                "Your slopes are m times too large. J is a mean, and so is each slope.",
                lambda X, y, theta: len(y) * gradient(X, y, theta),
            ),
            Mistake(
                "backwards",
                "Every sign is reversed. A residual is estimate minus actual.",
                lambda X, y, theta: -gradient(X, y, theta),
            ),
        ],
    ),
    Function(
        "product-columns",
        title="make the columns",
        question="""
            With two inputs, a and b, a polynomial has their products too. Its terms of degree 3
            are a³, a²b, ab² and b³: in each, the powers add up to 3.

            Write `my_terms(a, b, degree)`, for flat arrays and a whole number, 2 or more. Return
            an array with a row for each example, and a column for each term of exactly that
            degree, from the highest power of a to the highest power of b.
        """,
        hints=[
            "`a**2 * b` is one column. If b has the power k, what power is left for a? Anything "
            "to the power 0 is 1.",
            "Collect the columns in a list, and `np.column_stack` stands them side by side. Where "
            "does `range(3)` stop?",
        ],
        solution="""
            def my_terms(a, b, degree):
                return np.column_stack([a ** (degree - k) * b**k for k in range(degree + 1)])
        """,
        cases=[
            {"a": np.array([2.0, 3, -1]), "b": np.array([5.0, 2, 4]), "degree": 3},
            {"a": np.array([0.5, -2, 4, 3]), "b": np.array([3.0, 1.5, -1, 2]), "degree": 2},
            {"a": np.array([1.5, -0.5]), "b": np.array([2.0, 3]), "degree": 6},
        ],
        explanation="""
            Nothing new was measured. Each column is worked out from the inputs, and the model
            treats it as one more feature. A product lets the slope for a depend on b.
        """,
        praise="Two inputs have become as many features as you like.",
        mistakes=[
            Mistake(
                "stops-short",
                "The last column, the highest power of b, is missing. A range stops before its "
                "last number.",
                lambda a, b, degree: _terms(a, b, degree)[:, :-1],
            ),
            Mistake(
                "starts-late",
                "The first column, the highest power of a, is missing. In it, b has the power 0.",
                lambda a, b, degree: _terms(a, b, degree)[:, 1:],
                lambda a, b, degree: _terms(a, b, degree)[:, 1:-1],
            ),
            Mistake(
                "no-products",
                "You have each input's own power, and none of the products between them.",
                lambda a, b, degree: _terms(a, b, degree)[:, [0, -1]],
            ),
            Mistake(
                "added",
                "You add the two powers. A term multiplies them.",
                lambda a, b, degree: _terms(a, b**0, degree) + _terms(a**0, b, degree),
            ),
            Mistake(
                "transposed",
                "You have a row for each term. Each should be a column.",
                lambda a, b, degree: _terms(a, b, degree).T,
            ),
            Mistake(
                "b-first",
                "Your columns start with the highest power of b. Start with that of a.",
                lambda a, b, degree: _terms(b, a, degree),
            ),
        ],
    ),
    Function(
        "scale-unseen-rows",
        title="find the bug",
        question="""
            A model was fitted to the standardised columns of `train`. `my_scaled(train, test)`
            should return the rows of `test`, scaled ready for that model. Both arrays have a row
            for each example and a column for each feature.

            It runs with no error, but a town's estimate changes with the other towns that you ask
            about. Mend it.
        """,
        starter="""
            def my_scaled(train, test):
                rows = np.vstack([train, test])  # One table on top of the other.
                return (test - rows.mean(axis=0)) / rows.std(axis=0)
        """,
        hints=["When θ was learnt, whose mean did a scaled value of 0 stand for?"],
        solution="""
            def my_scaled(train, test):
                return (test - train.mean(axis=0)) / train.std(axis=0)
        """,
        cases=[
            {
                "train": np.array([[1.0, 10], [3, 50], [8, 30]]),
                "test": np.array([[2.0, 0], [9, 70]]),
            },
            {"train": drawn(8, 3)["X"][:, 1:] * [1, 10, 100], "test": drawn(4, 3)["X"][:, 1:]},
        ],
        also_right=[lambda train, test: (test - train.mean(axis=0)) / train.std(axis=0, ddof=1)],
        explanation="""
            The means and standard deviations are learnt from data, just as θ is, so they come from
            the training rows alone.
        """,
        praise="A row is now scaled the same way, whatever company it arrives in.",
        mistakes=[
            Mistake(
                "scaled-on-all",
                "The test rows still help to set the scale, because you pool them with the others.",
                lambda a, b: _scaled(b, np.vstack([a, b]), np.vstack([a, b])),
                lambda a, b: _scaled(b, a, np.vstack([a, b])),
                lambda a, b: _scaled(b, np.vstack([a, b]), a),
            ),
            Mistake(
                "scaled-on-test",
                "You take a mean or a spread from the test rows. θ was learnt on another scale, "
                "and a single new town would have no spread at all.",
                lambda a, b: _scaled(b, b, b),
                lambda a, b: _scaled(b, a, b),
                lambda a, b: _scaled(b, b, a),
            ),
            Mistake(
                "returns-train",
                "Those are the training rows, scaled. Return the test rows.",
                lambda a, b: _scaled(a, a, a),
            ),
            Mistake(
                "no-axis",
                "All the columns share one mean and one spread. Each needs its own.",
                lambda a, b: (b - a.mean()) / a.std(),
            ),
        ],
    ),
    Function(
        "ridge-gradient",
        title="write the ridge gradient",
        question=r"""
            Write `my_ridge_gradient(X, y, theta, penalty)`, which returns the gradient of

            $$J(\theta) + \frac{\rho}{2} \left(\theta_1^2 + \dots + \theta_n^2\right)$$

            as a flat array. `penalty` is ρ, and `X` has its column of ones and then any number of
            features. You may call `gradient(X, y, theta)`. Leave `theta` as it is.
        """,
        hints=[
            "The slope of a sum is the sum of the slopes. As θ₁ alone moves, what is the slope of "
            "ρθ₁²/2?",
            "Which parameter is missing from the brackets? `theta[1:]` is all the others.",
        ],
        solution="""
            def my_ridge_gradient(X, y, theta, penalty):
                slopes = gradient(X, y, theta)
                slopes[1:] += penalty * theta[1:]
                return slopes
        """,
        cases=[tiny(penalty=0.5), drawn(5, 2, penalty=3.0), drawn(12, 4, penalty=0.1)],
        explanation="""
            Each step now also pulls every θ but the intercept a little way towards zero. The
            intercept only sets the height of the curve. To penalise it would drag the estimates
            towards a profit of zero, and make the curve no smoother.
        """,
        praise="That is ridge: the old gradient, and a pull towards zero.",
        points=2,
        mistakes=[
            Mistake(
                "penalised-intercept",
                "You penalise the intercept too. θ₀ is not in the brackets, so its slope should "
                "be the same as before.",
                _ridge(lambda theta, penalty, m: penalty * theta),
            ),
            Mistake(
                "pushes-out",
                "The penalty's slope has the wrong sign, so descent would make θ larger. It is "
                "the step that subtracts.",
                _ridge(lambda theta, penalty, m: -penalty * _but_intercept(theta)),
            ),
            Mistake(
                "factor-of-two",
                "The penalty's slope is out by a factor of 2. The half cancels the 2 from the "
                "square.",
                _ridge(lambda theta, penalty, m: 2 * penalty * _but_intercept(theta)),
                _ridge(lambda theta, penalty, m: penalty * _but_intercept(theta) / 2),
            ),
            Mistake(
                "divided-by-m",
                "You divide the penalty by m. Some books define it so, but our cost does not.",
                _ridge(lambda theta, penalty, m: penalty * _but_intercept(theta) / m),
            ),
            Mistake(
                "still-squared",
                "You add the penalty itself, squares and all. The gradient needs its slope.",
                _ridge(lambda theta, penalty, m: penalty * _but_intercept(theta) ** 2 / 2),
                _ridge(lambda theta, penalty, m: penalty * np.sum(theta[1:] ** 2) / 2),
            ),
            Mistake(
                "no-penalty", "That is the gradient of J alone.", _ridge(lambda t, p, m: 0 * t)
            ),
        ],
    ),
]
