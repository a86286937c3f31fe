"""Chapter 0's exercise "take-a-slice": take a slice."""

from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "take-a-slice",
    title="take a slice",
    question="""
        `drinks` holds the number of drinks sold on each day, from Monday to Sunday. Use a slice
        to select Tuesday, Wednesday and Thursday.
    """,
    hints=[
        "Monday is at index 0. At which index is Tuesday?",
        "A slice stops before its second index. So that index must be Friday's.",
    ],
    starter="""
        drinks = [31, 18, 36, 42, 67, 88, 54]
        answer = ...  # Your answer goes here.
    """,
    solution="""
        drinks = [31, 18, 36, 42, 67, 88, 54]
        answer = drinks[1:4]
    """,
    answer=[18, 36, 42],
    explanation="Tuesday is at index 1. The slice stops before index 4, which is Friday.",
    praise="Those are the values at indices 1, 2 and 3.",
    nudge="A slice is written drinks[start:stop], and it stops before the index stop.",
    mistakes=[
        Mistake(
            "stops-early",
            "Thursday is missing. A slice stops before its second index.",
            [18, 36],
        ),
        Mistake(
            "from-one",
            "Your values start on Wednesday. Python counts from 0, so Monday is at index 0.",
            [36, 42],
            [36, 42, 67],
        ),
        Mistake(
            "from-monday",
            "Your values start on Monday, which is at index 0. They should start on Tuesday.",
            [31, 18, 36],
            [31, 18, 36, 42],
        ),
        Mistake("stops-late", "Your values include Friday. Stop one day sooner.", [18, 36, 42, 67]),
    ],
)
