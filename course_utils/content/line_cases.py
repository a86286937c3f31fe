"""Cases for a function of one flat feature, its targets and a line's θ."""

from course_utils.exercises.cases import ORDINARY

LINES = [{"x": case["X"][:, 1], "y": case["y"], "theta": case["theta"]} for case in ORDINARY]
