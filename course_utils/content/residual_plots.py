"""What the questions that ask for a residual plot share."""

import numpy as np
from numpy.typing import ArrayLike

from course_utils.exercises.plot_marks import Dots, Either, Line

ZERO = Line([0, 0])
HEIGHTS = (
    "The height of each point is its residual: the actual value minus the prediction. The "
    "prediction is intercept + slope × feature, from a line that was fitted to that feature."
)


def residual_points(x: ArrayLike, residuals: ArrayLike) -> Either:
    """Return the mark for the residuals y − ŷ against x, which also accepts the errors ŷ − y."""
    return Either(Dots(x, residuals), Dots(x, np.negative(residuals)))
