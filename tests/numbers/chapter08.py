"""The numbers in chapter 8's exercises, worked out without the course's code."""

WORKING = {
    "write-r-squared": lambda: [1 - 4**2 / 10**2, 4 / 10],
    "quiz-8-1": lambda: [0.95, 1 - 0.95],
    "quiz-8-5": lambda: [30, 120, (120 - 30) / 120],
}
