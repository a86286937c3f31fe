"""The quiz of chapter 1."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-1-1",
        role="quiz",
        question="""
            Which of these is a regression task?

            Type your choice between quotes, as in `answer = "a"`.
            <!-- On the website: -->
        """,
        options={
            "a": (
                "Predicting whether a restaurant will close this year",
                "The target is yes or no, a category, so this is classification.",
            ),
            "b": (
                "Predicting how many meals a restaurant will serve tomorrow",
                "The target is a quantity, so this is regression.",
            ),
            "c": (
                "Predicting which dish will sell best",
                "The target is one dish from a list, a category, so this is classification.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-1-2",
        role="quiz",
        background="The Houston table is `houses`, which is shown above.",
        background_cells=["d8db8932"],
        question="""
            You want to predict a house's price from its size, using the Houston table. What are m
            and n?
        """,
        options={
            "a": (
                "m = 5 and n = 2",
                "The table has two columns, but price is the target. n counts only the features.",
            ),
            "b": ("m = 1 and n = 5", "These are swapped: m counts examples, which are the rows."),
            "c": ("m = 5 and n = 1", "There are five examples and one feature, size."),
        },
        answer="c",
    ),
    Choice(
        "quiz-1-3",
        role="quiz",
        background="""
            The figure above shows each town's population, and its restaurant's profit. These
            towns are the training set.
        """,
        background_cells=["f6f54967"],
        question="About which town on offer does the training set say least?",
        options={
            "a": (
                "The town of 35,000",
                "No town in the table is that small, so no example can support a prediction.",
            ),
            "b": (
                "The town of 70,000",
                "Profits vary a lot at that size, but the many towns there show you by how much.",
            ),
            "c": (
                "The town of 200,000",
                "Few towns are that large, but the table has some, and it goes above that size.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-1-4",
        role="quiz",
        question="""
            A training set has three examples (x, y): (3, 8), (5, 4) and (7, 6). What is x⁽²⁾?
        """,
        options={
            "a": ("7", "That is x⁽³⁾, which Python calls x[2]. Maths counts from 1."),
            "b": ("9", "That is the first x, squared. A raised number in brackets is not a power."),
            "c": ("4", "That is y⁽²⁾, the target of the second example. x is the feature."),
            "d": ("5", "x⁽²⁾ is the feature of the second example. This course writes it as x₂."),
        },
        answer="d",
    ),
]
