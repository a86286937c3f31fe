"""Shrink a data set of any length to a few rows that have the same cost at every θ.

The R factor of the QR decomposition of [X y] is the table after a rotation, and a rotation keeps
every sum of squares. R has at most one row more than X has columns, so whatever is computed from
it costs the same for a million examples as for ten. Unlike XᵀX, it loses no digits.
"""

import numpy as np

from course_utils.maths.inputs import Array

BLOCK_FLOATS = 8_000  # A block this small stays in the fastest cache, and on one thread.
BATCH_FLOATS = 100_000  # Blocks go to NumPy in batches of this size, to spread the cost of a call.


def _factor_blocks(X: Array, y: Array) -> Array:
    """Replace each block of rows of [X y] by its R factor, which is several times shorter."""
    rows, width = len(X), X.shape[1] + 1
    block = BLOCK_FLOATS // width
    block = min(rows, block if block > 2 * width else 100 * width)
    blocks = min(-(-rows // block), max(1, BATCH_FLOATS // (block * width)))
    columns = np.empty((width, blocks * block))
    factors = []
    for start in range(0, rows, blocks * block):
        part = slice(start, start + blocks * block)
        filled = len(y[part])
        columns[:-1, :filled], columns[-1, :filled] = X[part].T, y[part]
        columns[:, filled:] = 0  # Rows of zeros add nothing to a sum of squares.
        batch = columns.reshape(width, blocks, block).transpose(1, 2, 0)
        factors.append(np.reshape(np.linalg.qr(batch[: -(-filled // block)], "r"), (-1, width)))
    return np.vstack(factors)


def reduce(X: Array, y: Array) -> tuple[Array, Array]:
    """Return a short, upper-triangular X and its y, with the cost and gradient of the original."""
    R = _factor_blocks(X, y)
    while len(R) > R.shape[1]:
        R = _factor_blocks(R[:, :-1], R[:, -1])
    R *= np.sqrt(len(R) / len(X))
    return R[:, :-1].copy(), R[:, -1].copy()  # NumPy is quicker on arrays with no gaps.
