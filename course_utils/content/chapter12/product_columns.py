"""Chapter 12's exercise "product-columns": make the columns."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _terms(a: Array, b: Array, degree: int) -> Array:
    """Return a column for each product of powers of a and b whose degrees add up to `degree`."""
    powers = np.arange(degree + 1)
    return np.asarray(a[:, None] ** powers[::-1] * b[:, None] ** powers)


def _working(a: Array, b: Array, degree: int) -> Steps:
    columns = enumerate(_terms(a, b, degree).T)
    return {f"a to the power {degree - k}, times b to the power {k}": each for k, each in columns}


EXERCISE = Function(
    "product-columns",
    title="make the columns",
    question="""
        With two inputs, a and b, a polynomial has their interactions too. Its terms of degree 3
        are a³, a²b, ab² and b³: in each, the powers add up to 3.

        Write `my_terms(a, b, degree)`, for flat arrays and a whole number, 2 or more. Return
        an array with a row for each example, and a column for each term of exactly that
        degree, from the highest power of a to the highest power of b.
    """,
    hints=[
        "`a**2 * b` is one column. If b has the power k, what power is left for a? Anything "
        "to the power 0 is 1.",
        "Collect the columns in a list, and `np.column_stack` puts them side by side. Where "
        "does `range(3)` stop?",
    ],
    solution="""
        def my_terms(a, b, degree):
            terms = []
            for k in range(degree + 1):
                terms.append(a ** (degree - k) * b**k)
            return np.column_stack(terms)
    """,
    cases=[
        {"a": np.array([2.0, 3, -1]), "b": np.array([5.0, 2, 4]), "degree": 3},
        {"a": np.array([0.5, -2, 4, 3]), "b": np.array([3.0, 1.5, -1, 2]), "degree": 2},
        {"a": np.array([1.5, -0.5]), "b": np.array([2.0, 3]), "degree": 6},
    ],
    explanation="""
        Nothing new was measured. Each column is calculated from the inputs, and the model
        treats it as one more feature. An interaction, such as ab, lets the effect of a depend on b.
    """,
    working=_working,
    praise="That is feature engineering: two inputs have become many features.",
    mistakes=[
        Mistake(
            "stops-short",
            "Your result lacks the last column, the highest power of b. The power of b runs from "
            "0 to the degree, with both ends included.",
            lambda a, b, degree: _terms(a, b, degree)[:, :-1],
        ),
        Mistake(
            "starts-late",
            "Your result lacks the first column, the highest power of a. In that term, b has "
            "the power 0.",
            lambda a, b, degree: _terms(a, b, degree)[:, 1:],
        ),
        Mistake(
            "products-only",
            "Your result lacks the first and last columns, which are the powers of a alone and "
            "of b alone. In each of those terms, the other input has the power 0.",
            lambda a, b, degree: _terms(a, b, degree)[:, 1:-1],
        ),
        Mistake(
            "no-products",
            "Your result has the power of a alone and the power of b alone, and none of the "
            "interactions that come between them.",
            lambda a, b, degree: _terms(a, b, degree)[:, [0, -1]],
        ),
        Mistake(
            "added",
            "Each of your columns equals a power of a plus a power of b. A term is their product.",
            lambda a, b, degree: (
                _terms(a, np.ones_like(b), degree) + _terms(np.ones_like(a), b, degree)
            ),
        ),
        Mistake(
            "transposed",
            "Your result has a row for each term. It should have a row for each example, and a "
            "column for each term.",
            lambda a, b, degree: _terms(a, b, degree).T,
        ),
        Mistake(
            "b-first",
            "Your columns are in reverse order. The first should be the highest power of a.",
            lambda a, b, degree: _terms(b, a, degree),
        ),
        Mistake(
            "lower-degrees",
            "Your result also has the terms of lower degrees, as scikit-learn's "
            "PolynomialFeatures gives. This question asks only for those whose powers add up "
            "to exactly the degree.",
            lambda a, b, degree: np.hstack([_terms(a, b, d) for d in range(degree + 1)]),
            lambda a, b, degree: np.hstack([_terms(a, b, d) for d in range(1, degree + 1)]),
        ),
    ],
)
