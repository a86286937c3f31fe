"""The numbers in chapter 14's exercises, worked out without the course's code."""

from tests.numbers.shared import TAILS

WORKING = {
    "statsmodels-interval": lambda: TAILS,
    "quiz-14-2": lambda: [0.05, 200 * 0.05, 200 * 0.95],
}
