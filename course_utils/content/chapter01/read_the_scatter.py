"""Chapter 1's exercise "read-the-scatter": read the plot."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "read-the-scatter",
    title="read the plot",
    background="The figure above shows each town's population, and its restaurant's profit.",
    background_cells=["f6f54967"],
    question="""
        One small town is an outlier: it earns far more than others of its size. About how many
        dollars did its restaurant make?
    """,
    hints=["Look above the points at the left, and read the height on the y axis."],
    answer=182_505,
    within=12_600,
    solution="answer = 180_000",
    explanation="""
        The outlier is at about 60,000 people and $180,000. The summary table did not show it,
        because neither value is the largest or smallest in its column. So always plot your data.
    """,
    praise="It made $182,505, as much as a town three times its size. It returns in chapter 8.",
    nudge="Find the single point high above the others at the left, and read its height.",
    mistakes=[
        Mistake(
            "wrong-axis",
            "That is about the town's population. Profit is on the y axis.",
            60_000,
        ),
        Mistake("table-units", "That is in the table's units. Give it in dollars.", 18, 18.25),
    ],
)
