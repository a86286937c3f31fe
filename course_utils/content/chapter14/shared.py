"""The tables of x and y for chapter 14's functions."""

from course_utils.exercises.cases import drawn

LINES = [{"x": c["X"][:, 1], "y": c["y"]} for c in map(drawn, [5, 8, 97])]
