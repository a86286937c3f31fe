"""Chapter 10's exercise "gentoo-rows": count the birds."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "gentoo-rows",
    title="count the birds",
    background="""
        `penguins["species"]` says which birds are Gentoos. Our two features are
        `flipper_length_mm` and `bill_depth_mm`, and our target is `body_mass_g`.
    """,
    question="""
        A colleague studies only the Gentoos, with our two features and our target. She runs
        `dropna()`, which drops every row with a missing value in *any* column, and 119 birds
        remain. How many complete cases does her model really have?
    """,
    hints=[
        '`penguins[penguins["species"] == "Gentoo"]` keeps her birds.',
        "Which columns does the model need? `dropna(subset=[...])` looks only at those that "
        "you list.",
    ],
    answer=123,
    within=0,
    libraries=["pandas"],
    solution="""
        gentoos = penguins[penguins["species"] == "Gentoo"]
        answer = len(gentoos.dropna(subset=[flipper, depth, mass]))
    """,
    explanation="""
        One of the 124 Gentoos is missing all three measurements, which leaves 123. Drop only
        what you must, and say how many you dropped. If values are missing for a reason, for
        example because the heaviest birds escaped, then dropping those rows can distort the fit.
    """,
    praise="Only one Gentoo lacks the measurements that she needs. The other four lack only "
    "their sex.",
    nudge="Count the Gentoos that have a flipper length, a bill depth and a body mass.",
    mistakes=[
        Mistake(
            "dropped-all-gaps",
            "That is the number of Gentoos with no missing value in any column. Her model does not "
            "use sex, so it can use a bird whose sex is unknown.",
            119,
        ),
        Mistake(
            "none-dropped",
            "That is the number of all the Gentoos. Her model can use only those with all three "
            "measurements.",
            124,
        ),
        Mistake(
            "every-species",
            "That is the number of measured birds of all three species. She studies only Gentoos.",
            342,
        ),
        Mistake(
            "counted-holes",
            "That is the number of Gentoos minus the number of missing values in the three "
            "columns. Several missing values can be in the same row.",
            121,
        ),
        Mistake(
            "count-dropped",
            "That is the number of Gentoos that she cannot use. The question asks how many remain.",
            1,
        ),
    ],
)
