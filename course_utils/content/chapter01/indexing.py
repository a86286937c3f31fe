"""Chapter 1's exercise "indexing": find the bug."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "indexing",
    title="find the bug",
    background="The array `price` holds the targets, y: the prices of five houses.",
    question="""
        A colleague wants y₃ and writes `price[3]`. Python raises no error, but the value is
        wrong. Write it correctly.
    """,
    hints=["If y₁ is `price[0]`, what is y₂?"],
    answer=68,
    within=0,
    solution="answer = price[2]",
    explanation="""
        Example i is at index i − 1, so y₃ is `price[2]`, which is 68. An index that is wrong
        by 1 usually raises no error.
    """,
    praise="y₃ = 68 is the third price, which Python keeps at index 2.",
    nudge="You want the price of the third house in the table.",
    mistakes=[
        Mistake(
            "counts-from-one", "That is price[3], the fourth house. Python counts from 0.", 127
        ),
        Mistake(
            "input-for-output",
            "That is the right house, but its size, x₃. The letter y means the target.",
            520,
        ),
        Mistake(
            "one-too-early", "That is the price of the second house, y₂, which is at index 1.", 154
        ),
        Mistake(
            "index-not-value",
            "That is the index of y₃. The question asks for the price at that index.",
            2,
        ),
    ],
)
