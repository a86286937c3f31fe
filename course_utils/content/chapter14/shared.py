"""The tables of x and y for chapter 14's functions."""

from course_utils.exercises.cases import drawn

LINES = [{"x": case["X"][:, 1], "y": case["y"]} for case in map(drawn, [5, 8, 97])]
