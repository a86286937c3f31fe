"""The numbers in chapter 2's exercises, worked out without the course's code."""

import numpy as np


def estimate():
    theta = np.array([-4, 1.2])
    height = theta @ [1, 70_000 / 10_000]
    return [*theta, height, height * 10_000, 70 * 10_000]


WORKING = {
    "estimate": estimate,
}
