"""The form of the cases for chapter 7's functions of a flat x."""

from course_utils.exercises.attempts import Case


def flat_case(case: Case, **more: object) -> Case:
    """Give a case's one feature as a flat x, with no column of ones."""
    return {"x": case["X"][:, 1], "y": case["y"], **more}
