"""Chapter 9's exercise "which-band": choose the interval."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "which-band",
    title="choose the interval",
    background="""
        For a town of 70,000 people, a line predicts a profit of $44,555. You also have a 95%
        confidence interval and a 95% prediction interval.
    """,
    question="""
        A bank asks: "How badly might the new restaurant in the town of 70,000 do next year?"
        Which interval answers that?
    """,
    hints=["Is the bank asking about the average of many restaurants, or about one?"],
    options={
        "a": (
            "$38,189 to $50,920",
            "That is the confidence interval, for the average of all such towns. Most single "
            "restaurants are outside it.",
        ),
        "b": (
            "−$15,809 to $104,918",
            "The bank is asking about one restaurant, so it needs the prediction interval, and "
            "that includes a loss.",
        ),
        "c": (
            "Neither: the answer is $44,555.",
            "That is the centre of both intervals. The restaurant is very unlikely to earn "
            "exactly that.",
        ),
    },
    answer="b",
)
