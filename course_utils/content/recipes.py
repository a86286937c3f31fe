"""A whole fit by descent (standardise, loop, convert back), with any one step changed."""

from functools import partial

import numpy as np

from course_utils.exercises.attempts import Formula
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix, gradient


def from_zeros(inputs: Array, y: Array, alpha: float, steps: int) -> Array:
    """Take every step, as a learner's loop does. `gradient_descent` stops once it diverges."""
    X = design_matrix(inputs)
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        theta = theta - alpha * gradient(X, y, theta)
    return theta


def converted(theta: Array, mean: Array, std: Array) -> Array:
    """Turn a θ for one or more standardised features into the θ for the original ones."""
    slopes = theta[1:] / std
    return np.append(theta[0] - np.sum(slopes * mean), slopes)


def recipes(convert: Formula = converted, rate: Formula = lambda alpha, m: alpha) -> list[Formula]:
    """Build the recipe from its last step and its step size, for both standard deviations."""

    def recipe(inputs: Array, y: Array, alpha: float, steps: int, ddof: int) -> Array:
        mean, std = inputs.mean(axis=0), inputs.std(axis=0, ddof=ddof)
        return convert(from_zeros((inputs - mean) / std, y, rate(alpha, len(y)), steps), mean, std)

    return [partial(recipe, ddof=ddof) for ddof in (0, 1)]
