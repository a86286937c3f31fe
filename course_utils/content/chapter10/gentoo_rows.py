"""Chapter 10's exercise "gentoo-rows": count the birds."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "gentoo-rows",
    title="count the birds",
    question="""
        A colleague studies only the Gentoos, with our two features and our target. She runs
        `dropna()`, which drops every row with a hole in *any* column, and is left with 119
        birds. How many can her model really use?
    """,
    hints=[
        '`penguins[penguins["species"] == "Gentoo"]` keeps her birds.',
        "Which columns does the model need? `dropna(subset=[...])` looks only at those that "
        "you list.",
    ],
    answer=123,
    within=0,
    solution="""
        gentoos = penguins[penguins["species"] == "Gentoo"]
        answer = len(gentoos.dropna(subset=[flipper, depth, mass]))
    """,
    explanation="""
        One of the 124 Gentoos is missing all three measurements, which leaves 123. Drop only
        what you must, and say how many you dropped. If the holes had a cause, such as the
        heaviest birds escaping, then dropping them could tilt the line.
    """,
    praise="Only one Gentoo lacks the measurements that she needs. The other four lack only "
    "their sex.",
    nudge="Count the Gentoos that have a flipper length, a bill depth and a body mass.",
    mistakes=[
        Mistake(
            "dropped-all-gaps",
            "That also drops birds whose sex is unknown, and her model does not use that column.",
            119,
        ),
        Mistake("none-dropped", "That is every Gentoo, whether it was measured or not.", 124),
        Mistake("every-species", "That counts all three species. She has only Gentoos.", 342),
        Mistake(
            "counted-holes",
            "The holes in the three columns may belong to the same bird. Count rows, not holes.",
            121,
        ),
        Mistake("count-dropped", "That is how many to leave out. How many remain?", 1),
    ],
)
