"""Read a number as a person types it, and compare it as a person rounds it."""

import re
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.maths.inputs import Array

THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
GAP = re.compile(r"(?<=\d)\s(?=\d{3}\b)")  # As in 180 000.
NOT_FINITE = (
    "NumPy gives NaN or infinity for a division by zero, the root or the log of a negative "
    "number, the mean of no values, and numbers that grow too large."
)
SLACK = 3e-3  # What rounding along the way may cost, as a share of the answer.


def number(value: Any) -> float:
    """Read one number. A comma in text marks thousands if it can, and otherwise the decimals.

    Examples
    --------
    >>> number("$44,000"), number("12,5")
    (44000.0, 12.5)
    """
    if isinstance(value, bool | np.bool_ | complex | np.complexfloating):
        raise TypeError("This is not an ordinary number.")
    if isinstance(value, str):
        value = GAP.sub("", value.replace("$", "").replace("−", "-")).strip()
        value = value.replace(",", "" if THOUSANDS.fullmatch(value) else ".")
    return float(value)


def numbers(given: Any) -> Array | None:
    """Read a number, a list or a table of them, or return None if it is anything else."""
    try:
        cells = np.asarray(given, dtype=object)
        return np.array([number(cell) for cell in cells.flat]).reshape(cells.shape)
    except (TypeError, ValueError, OverflowError):
        return None


def agrees(given: ArrayLike, exact: ArrayLike, within: ArrayLike | None = None) -> Any:
    """Say of each value whether it is `within` of the exact one, or else a fair rounding of it."""
    given, exact = np.asarray(given, dtype=float), np.asarray(exact, dtype=float)
    with np.errstate(all="ignore"):
        size = abs(exact)
        allowed = SLACK * size if within is None else np.asarray(within)
        last_digit = 1e-12 * np.where(size > 0, size, 1)  # What a float itself may be out by.
        near = abs(given - exact) <= allowed + last_digit
        if within is None:
            near |= _is_rounded(given, exact, digits=2) | _is_rounded(given, exact, digits=3)
    return near | (np.isnan(given) & np.isnan(exact))


def _is_rounded(given: Array, exact: Array, digits: int) -> Any:
    """Say of each value whether it is the exact one, to so many significant digits."""
    unit = 10 ** (np.floor(np.log10(abs(exact))) + 1 - digits)
    is_round = abs(given / unit - np.round(given / unit)) < 1e-5
    return is_round & (abs(given - exact) <= unit * 0.50001)


def allowance(sign: ArrayLike, answer: ArrayLike, within: float | None) -> ArrayLike | None:
    """Return `within` for a wrong value: the answer's own, less in proportion if it is smaller."""
    if within is None:
        return None
    size = np.nanmax(np.abs(np.asarray(answer, dtype=float)))
    if size == 0:
        return within
    share = np.abs(np.asarray(sign, dtype=float)) / size
    return within * np.minimum(share, 1.0)


def plain(value: float) -> float | str:
    """Return a number for JSON, without the last digits, in which machines differ."""
    return float(f"{value:.9g}") if np.isfinite(value) else str(value)
