"""Chapter 0's exercise "fix-the-total": fix the bug."""

from itertools import accumulate

from course_utils.content.working import Steps
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake


def _working(counts: list[int]) -> Steps:
    return {
        "the indices of the list": list(range(len(counts))),
        "the total after each one": list(accumulate(counts)),
    }


EXERCISE = Function(
    "fix-the-total",
    title="fix the bug",
    question="""
        A colleague's function should return the total of a list of any length. But
        `total_meals([45, 30, 50])` stops with this message. Fix the function.

        ```text
              3     for i in range(1, len(counts) + 1):
        ----> 4         total = total + counts[i]
              5     return total

        IndexError: list index out of range
        ```
    """,
    hints=[
        "Which indices does a list of three values have? Which values does `i` take?",
        "The arrow is at line 4, but the cause is in line 3.",
    ],
    starter="""
        def total_meals(counts):
            total = 0
            for i in range(1, len(counts) + 1):
                total = total + counts[i]
            return total
    """,
    solution="""
        def total_meals(counts):
            total = 0
            for i in range(len(counts)):
                total = total + counts[i]
            return total
    """,
    cases=[{"counts": [45, 30, 50]}, {"counts": [70, 15, 20, 62]}, {"counts": [8, 3, 9, 4, 11]}],
    explanation="""
        `i` was 1, 2 and 3, but the indices are 0, 1 and 2. If you only remove `+ 1`, the message
        disappears, but the first value is left out. Code with no error message can still be wrong.
    """,
    working=_working,
    praise="Every value is added once, including the first and the last.",
    mistakes=[
        Mistake(
            "no-first",
            "Your function runs, but its total leaves out the first value. The first index is 0.",
            lambda counts: sum(counts[1:]),
        ),
        Mistake(
            "no-last",
            "Your total leaves out the last value. range(n) already stops before n.",
            lambda counts: sum(counts[:-1]),
        ),
        Mistake(
            "first-only",
            "Your result is the first value alone. A return that is inside a loop ends the "
            "function in the first repetition.",
            lambda counts: counts[0],
        ),
        Mistake(
            "indices",
            "Your result is a total of the positions, not of the values at those positions.",
            lambda counts: sum(range(len(counts))),
            lambda counts: sum(range(len(counts) + 1)),
        ),
    ],
)
