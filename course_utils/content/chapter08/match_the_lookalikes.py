"""Chapter 8's exercise "match-the-lookalikes": match the plots."""

from course_utils.exercises.matching import Matching

EXERCISE = Matching(
    "match-the-lookalikes",
    title="match the plots",
    background="""
        The first figure above shows four franchises, A to D. The second shows their residual
        plots.
    """,
    background_cells=["6123732d", "1a2bea53"],
    question="Which of the numbered residual plots belongs to each franchise?",
    hints=[
        "Imagine each scatter plot with its line made horizontal. A town above the line has a "
        "positive residual."
    ],
    items={
        "A": ("the cloud", "Its towns lie on both sides of the line, with no pattern."),
        "B": (
            "the curve",
            "Its line is too high for the smallest and largest towns, and too low between them.",
        ),
        "C": ("the outlier", "Its line is close to every town but one."),
        "D": ("the high-leverage point", "Look along the x axis: where are its towns?"),
    },
    answer="3142",
    praise="All four have the same RMSE, but their residual plots are very different.",
)
