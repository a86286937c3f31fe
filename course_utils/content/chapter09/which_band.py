"""Chapter 9's exercise "which-band": choose the range."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "which-band",
    title="choose the range",
    question="""
        A lender asks: "How badly might the new restaurant in the town of 70,000 do next year?"
        Which range answers that?
    """,
    hints=["Is the lender asking about many restaurants, or one?"],
    options={
        "a": (
            "$38,189 to $50,920",
            "That is the range for the average of all such towns. Most single restaurants "
            "fall outside it.",
        ),
        "b": (
            "−$15,809 to $104,918",
            "The loan is for one restaurant, so it needs the prediction interval, and that "
            "includes a loss.",
        ),
        "c": (
            "Neither: the answer is $44,555.",
            "That is the centre of the range. The restaurant is very unlikely to earn just that.",
        ),
    },
    answer="b",
)
