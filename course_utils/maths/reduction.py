"""Shrink a data set of any length to a few rows that have the same cost at every θ.

The R factor of the QR decomposition of [X y] is the table after a rotation, and a rotation keeps
every sum of squares. R has at most one row more than X has columns, so whatever is computed from
it costs the same for a million examples as for ten. Unlike XᵀX, it loses no digits.
"""

import numpy as np

from course_utils.maths.inputs import Array

BLOCK = 4096  # Rows. A block fits in the processor's cache, and a long table is never copied whole.


def reduce(X: Array, y: Array) -> tuple[Array, Array]:
    """Return a short, upper-triangular X and its y, with the cost and gradient of the original."""
    factors = []
    for start in range(0, len(X), BLOCK):
        rows = slice(start, start + BLOCK)
        factors.append(np.linalg.qr(np.column_stack([X[rows], y[rows]]), "r"))
    R = np.asarray(np.linalg.qr(np.vstack(factors), "r"))
    R *= np.sqrt(len(R) / len(X))  # The cost is a mean, and there are now fewer rows.
    return R[:, :-1].copy(), R[:, -1].copy()  # NumPy is quicker on arrays with no gaps.
