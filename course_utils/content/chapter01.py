"""Chapter 1's questions to work by hand, and its quiz."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "units",
        title="the way in",
        question="""
            A town has 125,000 people. What number would stand in its `population` column?
        """,
        hints=["The first town has 61,423 people and is stored as 6.1423. What was done to it?"],
        answer=12.5,
        within=0.001,
        solution="answer = 125_000 / 10_000",
        explanation="""
            Divide by the unit: 125,000 / 10,000 = 12.5. Python lets you write `125_000` to make a
            long number readable, but never `125,000`, which it takes for two numbers.
        """,
        praise="125,000 people make twelve and a half lots of 10,000.",
        nudge="How many lots of 10,000 people live there?",
        mistakes=[
            Mistake(
                "people", "That is the number of people. The column counts in 10,000s.", 125_000
            ),
            Mistake("thousands", "That counts in thousands. The column counts in 10,000s.", 125),
            Mistake(
                "hundred-thousands", "That counts in 100,000s. The column counts in 10,000s.", 1.25
            ),
            Mistake(
                "multiplied",
                "You multiplied, which is the way out of the table. This is the way in.",
                1.25e9,
            ),
        ],
    ),
    Number(
        "read-the-scatter",
        title="read the plot",
        question="""
            One small town does far better than any other of its size. About how many dollars did
            its restaurant make?
        """,
        hints=["Look above the crowd of dots at the left, then read across to the upright axis."],
        answer=182_505,
        within=12_600,
        solution="answer = 180_000",
        explanation="""
            The lone dot is at about 60,000 people and $180,000. The summary table gave no sign of
            it, since neither its population nor its profit is extreme alone. That is the reason to
            plot.
        """,
        praise="It made $182,505, as much as a town three times its size. It returns in chapter 8.",
        nudge="Find the lone dot high above the crowd at the left, and read its height.",
        mistakes=[
            Mistake("wrong-axis", "That is its population. Profit is on the upright axis.", 60_000),
            Mistake("table-units", "That is in the table's units. Give it in dollars.", 18, 18.25),
        ],
    ),
    Number(
        "indexing",
        title="find the bug",
        question="""
            A colleague wants y₃ and writes `price[3]`. Python raises no error, but the value is
            wrong. Write it correctly.
        """,
        hints=["If y₁ is `price[0]`, what is y₂?"],
        answer=68,
        within=0,
        solution="answer = price[2]",
        explanation="""
            Example i is at index i − 1, so y₃ is `price[2]`, which is 68. Being off by one rarely
            raises an error. It just gives you the house next door.
        """,
        praise="y₃ = 68 is the third price, which Python keeps at index 2.",
        nudge="You want the price of the third house in the table.",
        mistakes=[
            Mistake(
                "counts-from-one", "That is price[3], the fourth house. Python counts from 0.", 127
            ),
            Mistake(
                "input-for-output",
                "That is the right house, but its size, x₃. The letter y means the output.",
                520,
            ),
            Mistake(
                "one-too-early", "That is the second house. You have gone back one too many.", 154
            ),
            Mistake("index-not-value", "That is the right index. Use it to look up the price.", 2),
        ],
    ),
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
