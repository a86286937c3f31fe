"""Chapter 11's exercise "spot-the-code": read the summary."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "spot-the-code",
    title="read the summary",
    question="""
        Suppose that a column of people's ages has a minimum of −99, a mean of 31 and a maximum
        of 88. What should you do?
    """,
    hints=["Can anyone be that age? Why might someone have typed it?"],
    options={
        "a": (
            "Carry on, since the mean looks sensible.",
            "The mean has been pulled down, and such far-off points have great leverage on a line.",
        ),
        "b": (
            'Find out what −99 means, and blank those cells if it is a code for "unknown".',
            "An impossible value is usually a code. As an empty cell, it is left out and counted.",
        ),
        "c": (
            "Replace −99 with 0.",
            "That invents newborn babies. An unknown value should be missing, not zero.",
        ),
    },
    answer="b",
)
