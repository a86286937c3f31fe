"""An exercise of chapter 10 that is asked by earlier releases."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "penguin-rows",
        title="count the birds",
        question="""
            A colleague runs `penguins.dropna()`, which drops every row with a hole in *any* column,
            and is left with 333 birds. How many can our model really use?
        """,
        hints=[
            "Which columns does the model need? `dropna(subset=[...])` looks only at those that "
            "you list."
        ],
        answer=342,
        within=0,
        solution="answer = len(penguins.dropna(subset=[flipper, depth, mass]))",
        explanation="""
            The same two birds are missing all three measurements, which leaves 342. Drop only what
            you must, and say how many you dropped. If the holes had a cause, such as the heaviest
            birds escaping, then dropping them could tilt the line.
        """,
        praise="Only two birds lack the measurements that we need. The other nine lack only their "
        "sex.",
        nudge="Count the rows that have a flipper length, a bill depth and a body mass.",
        mistakes=[
            Mistake(
                "dropped-all-gaps",
                "That also drops birds whose sex is unknown, and our model does not use that "
                "column.",
                333,
            ),
            Mistake(
                "none-dropped", "That is every bird, including those that were never measured.", 344
            ),
            Mistake(
                "counted-holes",
                "The holes in the three columns may belong to the same birds. Count rows, not "
                "holes.",
                338,
            ),
            Mistake("count-dropped", "That is how many to leave out. How many remain?", 2),
        ],
    ),
]
