"""Shrink a data set of any length to a few rows that have the same cost at every θ.

The R factor of the QR decomposition of [X y] is the table after a rotation, and a rotation keeps
every sum of squares. R has at most one row more than X has columns, so whatever is computed from
it costs the same for a million examples as for ten. Unlike XᵀX, it loses no digits.
"""

import numpy as np

from course_utils.maths.inputs import Array

CACHE_FLOATS = 8_000  # A block of this many values is factored without leaving the fast cache.


def reduce(X: Array, y: Array) -> tuple[Array, Array]:
    """Return a short, upper-triangular X and its y, with the cost and gradient of the original."""
    rows, width = len(X), X.shape[1] + 1
    block = max(CACHE_FLOATS // width, 40 * width)
    factors = []
    for start in range(0, rows, block):
        part = slice(start, start + block)
        table = np.empty((len(y[part]), width), order="F")
        table[:, :-1], table[:, -1] = X[part], y[part]
        factors.append(np.linalg.qr(table, mode="r"))
    R = factors[0] if len(factors) == 1 else np.linalg.qr(np.vstack(factors), mode="r")
    R = R * np.sqrt(len(R) / rows)
    return R[:, :-1], R[:, -1]
