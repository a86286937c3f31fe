"""Chapter 8's exercise "predict-houston": predict."""

from course_utils.exercises.answers import Choice

EXERCISE = Choice(
    "predict-houston",
    title="predict",
    background="""
        Five houses have these sizes and prices: (920, 223), (1060, 154), (520, 68), (955, 127)
        and (902, 140). A line is fitted to predict the price from the size.
    """,
    question="""
        On the five houses, the line has a lower training error than the baseline, which predicts
        the mean. Which do you expect to have the lower leave-one-out RMSE?
    """,
    hints=["Think about the line that you would draw if the one small house were held out."],
    options={
        "a": (
            "The line",
            "It has the lowest cost on its training set. That does not guarantee a small error on "
            "a held-out row.",
        ),
        "b": (
            "Neither: they will be equal.",
            "They use the same houses to make different predictions, so their errors differ.",
        ),
        "c": (
            "The baseline",
            "With so few examples, the slope depends heavily on their noise. That can be worse "
            "than having no slope.",
        ),
    },
    answer="c",
)
