"""Figures that the reader can move. Make the call the last line of its cell.

A `table` has two columns, the input and then the output. Every position of a slider is worked out
in advance, so they all keep working in a saved notebook, with no kernel.

With `model_units=True`, the data is drawn in the numbers that θ is in: 10,000s for the towns, and
not people and dollars. `fit_by_eye` and `descent` do that unless told otherwise.
"""

from course_utils.explore.bowl import surface
from course_utils.explore.by_eye import fit_by_eye
from course_utils.explore.choices import models
from course_utils.explore.curves import one_slope, starts
from course_utils.explore.races import race
from course_utils.explore.refits import drag, resampling
from course_utils.explore.runs import descent, learning_rate
from course_utils.explore.scales import rescaling
from course_utils.explore.tradeoff import bias_variance

__all__ = [
    "fit_by_eye",
    "one_slope",
    "surface",
    "descent",
    "learning_rate",
    "starts",
    "rescaling",
    "drag",
    "resampling",
    "models",
    "race",
    "bias_variance",
]
