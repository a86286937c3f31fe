"""The numbers in chapter 7's exercises, worked out without the course's code."""

import numpy as np

WORKING = {
    "limit": lambda: [2 / np.mean(np.square([1, 2, 4]))],
    "quiz-7-4": lambda: [(60 - 30) / (70 - 20), np.interp(60, [20, 70], [0, 1])],
}
