"""Chapter 1's exercise "read-the-scatter": read the plot."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "read-the-scatter",
    title="read the plot",
    question="""
        One small town does far better than any other of its size. About how many dollars did
        its restaurant make?
    """,
    hints=["Look above the crowd of dots at the left, then read across to the upright axis."],
    answer=182_505,
    within=12_600,
    solution="answer = 180_000",
    explanation="""
        The lone dot is at about 60,000 people and $180,000. The summary table gave no sign of
        it, since neither its population nor its profit is extreme alone. That is the reason to
        plot.
    """,
    praise="It made $182,505, as much as a town three times its size. It returns in chapter 8.",
    nudge="Find the lone dot high above the crowd at the left, and read its height.",
    mistakes=[
        Mistake(
            "wrong-axis",
            "That is about the town's population. Profit is on the vertical axis.",
            60_000,
        ),
        Mistake("table-units", "That is in the table's units. Give it in dollars.", 18, 18.25),
    ],
)
