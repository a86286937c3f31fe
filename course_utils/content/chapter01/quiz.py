"""The quiz of chapter 1."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-1-1",
        role="quiz",
        question="""
            Which of these is a regression task? Type your choice between quotes, as in
            `answer = "a"`.
        """,
        options={
            "a": (
                "Predicting whether a restaurant will close this year",
                "The answer is yes or no, a category, so this is classification.",
            ),
            "b": (
                "Predicting how many meals a restaurant will serve tomorrow",
                "The answer is a quantity, and that is what makes it regression.",
            ),
            "c": (
                "Predicting which dish will sell best",
                "The answer is one dish from a list, a category, so this is classification.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-1-2",
        role="quiz",
        question="""
            You want to predict a house's price from its size, using the Houston table. What are m
            and n?
        """,
        options={
            "a": (
                "m = 5 and n = 2",
                "The table has two columns, but price is the target. Only inputs count as "
                "features.",
            ),
            "b": ("m = 1 and n = 5", "These are swapped: m counts examples, which are the rows."),
            "c": ("m = 5 and n = 1", "There are five examples and one feature, size."),
        },
        answer="c",
    ),
    Choice(
        "quiz-1-3",
        role="quiz",
        question="About which town on offer does the table say least?",
        options={
            "a": (
                "The town of 35,000",
                "No town in the table is that small, so any estimate goes beyond the evidence.",
            ),
            "b": (
                "The town of 70,000",
                "Profits vary a lot at that size, but the many towns there show you by how much.",
            ),
            "c": (
                "The town of 200,000",
                "Few towns are that large, but the table reaches that size and a little beyond.",
            ),
        },
        answer="a",
    ),
]
