"""The exercises and quiz of chapter 11."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "spot-the-code": Choice(
        "b",
        {
            "a": "The mean has been pulled down, and such far-off points have great leverage on "
            "a line.",
            "b": "An impossible value is usually a code. As an empty cell, it is left out and "
            "counted.",
            "c": "That invents newborn babies. An unknown value should be missing, not zero.",
        },
    ),
    "read-the-report": Number(
        -1,
        "The range runs from −1 to 7. It includes zero, so this data does not show that there "
        "is a trend.",
        "Go two standard errors below the estimate.",
        {
            1: "That is one standard error below. The 95% range reaches about twice as far.",
            7: "That is the top of the range. Go the other way.",
        },
        within=0.1,
    ),
    "worth-using": Choice(
        "b",
        {
            "a": "R² is measured on the rows that were fitted, where the fit can never lose.",
            "b": "On unseen rows the fit does worse than no model, as it did in Houston.",
            "c": "These figures are for the exact fit. There is nothing left for descent to find.",
        },
    ),
    "quiz-11-1": Choice(
        "b",
        {
            "a": "The learning rate is worked out from the rows that remain, so it is still safe.",
            "b": "If values are missing for a reason, the fit describes only the kind of row "
            "that has them.",
            "c": "Those rows are left out altogether. Nothing is filled in.",
        },
    ),
    "quiz-11-2": Choice(
        "a",
        {
            "a": "They assume one width of scatter everywhere, so they are too wide on the left "
            "and too narrow on the right.",
            "b": "It does, whatever the data looks like. The question is what that is worth.",
            "c": "α affects the route to the line. It leaves no mark on the exact fit's residuals.",
        },
    ),
    "quiz-11-3": Choice(
        "c",
        {
            "a": "A slope shows that two things go together. Here sunshine drives both.",
            "b": "The pattern is real. It is only the causal reading that would be wrong.",
            "c": "A model can predict well without telling you what happens if you step in.",
        },
    ),
}
