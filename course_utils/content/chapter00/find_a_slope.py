"""Chapter 0's exercise "find-a-slope": find a slope."""

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _working(x1: float, y1: float, x2: float, y2: float) -> Steps:
    return {"the change in y": y2 - y1, "the change in x": x2 - x1}


EXERCISE = Function(
    "find-a-slope",
    title="find a slope",
    question="""
        Another restaurant made a profit of `y1` dollars from `x1` meals, and `y2` dollars from
        `x2` meals. Write `slope_between(x1, y1, x2, y2)`, which returns the slope of the line
        through those two points. `x1` and `x2` are never equal, and the slope may be negative.
    """,
    hints=[
        "Calculate the change in y and the change in x, both from the first point to the second.",
        "Python divides before it subtracts, so each subtraction needs brackets.",
    ],
    solution="""
        def slope_between(x1, y1, x2, y2):
            return (y2 - y1) / (x2 - x1)
    """,
    cases=[
        {"x1": 20, "y1": 30, "x2": 50, "y2": 150},
        {"x1": 10, "y1": 80, "x2": 30, "y2": 50},
        {"x1": 60, "y1": 95, "x2": 40, "y2": -15},
    ],
    explanation="Either point can come first, if it comes first in both subtractions.",
    working=_working,
    praise="That is the change in y for each unit of x.",
    mistakes=[
        Mistake(
            "upside-down",
            "Your result is the change in x divided by the change in y. Divide the other way.",
            lambda x1, y1, x2, y2: (x2 - x1) / (y2 - y1),
        ),
        Mistake(
            "no-brackets",
            "Your result is what the formula gives with brackets missing. Python divides before "
            "it subtracts.",
            lambda x1, y1, x2, y2: y2 - y1 / x2 - x1,
            lambda x1, y1, x2, y2: (y2 - y1) / x2 - x1,
            lambda x1, y1, x2, y2: y2 - y1 / (x2 - x1),
        ),
        Mistake(
            "whole-rise",
            "Your result is the whole change in y. The slope is the change for one unit of x.",
            lambda x1, y1, x2, y2: y2 - y1,
        ),
        Mistake(
            "one-point",
            "Your result is y / x at one point. That is the slope only if the intercept is 0.",
            lambda x1, y1, x2, y2: y1 / x1,
            lambda x1, y1, x2, y2: y2 / x2,
        ),
    ],
)
