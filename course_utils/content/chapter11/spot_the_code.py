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
            "Continue, because the mean looks sensible.",
            "The −99 has lowered the mean, and such an extreme value has high leverage on a line.",
        ),
        "b": (
            'Find out what −99 means. If it means "unknown", make those values missing.',
            "An impossible value is often a sentinel value: a code for a missing one. Once it is "
            "marked as missing, the fit leaves that row out and tells you.",
        ),
        "c": (
            "Replace −99 with 0.",
            "That says that those people are babies. An unknown value should be missing, not zero.",
        ),
    },
    answer="b",
)
