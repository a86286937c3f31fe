"""Chapter 8's exercise "match-the-lookalikes": match the plots."""

from course_utils.exercises.matching import Matching

EXERCISE = Matching(
    "match-the-lookalikes",
    title="match the plots",
    question="Which of the numbered residual plots belongs to each franchise?",
    hints=[
        "Tilt each franchise until its line is flat. Then turn it upside down, since a town "
        "above the line has a negative residual."
    ],
    items={
        "A": ("the cloud", "Its towns lie on both sides of the line, with no pattern."),
        "B": ("the curve", "Its line is too high for some sizes, and too low for others."),
        "C": ("the outlier", "Its line is close to every town but one."),
        "D": ("the lever", "Look along the x axis: where are its towns?"),
    },
    answer="3142",
    praise="Each fault is plain in the residuals, and all four have the same RMSE.",
)
