"""The exercises and quiz of chapter 2."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import HARDER, ORDINARY, only
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "read-the-slope",
        title="read the plot",
        question="What is θ₁ for the mystery line?",
        hints=["Read its height at x = 0 and again at x = 1."],
        answer=-1.5,
        within=0.06,
        solution="answer = (1 - 4) / (2 - 0)",
        explanation="""
            From x = 0 to x = 2 the height goes from 4 to 1, so the slope is −3 / 2 = −1.5. A line
            that falls to the right has a negative slope.
        """,
        praise="It falls by 1.5 each time x grows by 1.",
        nudge="Divide the change in height by the change in x.",
        mistakes=[
            Mistake(
                "intercept",
                "That is the height at x = 0, the intercept θ₀. The slope is how fast the height "
                "changes.",
                4,
            ),
            Mistake(
                "whole-drop",
                "That is the whole drop, over two units of x. The slope is the change over one.",
                -3,
            ),
            Mistake(
                "upside-down",
                "The fraction is upside down. The change in height goes on top.",
                -2 / 3,
            ),
        ],
    ),
    Number(
        "estimate",
        title="work it by hand",
        question="""
            With θ = (−4, 1.2), what profit does h estimate for a town of 70,000 people? Answer in
            dollars.
        """,
        hints=[
            "θ works in the table's units. What is x for this town?",
            "Work out θ₀ + θ₁x, and then turn the result into dollars.",
        ],
        answer=44_000,
        solution="answer = (-4 + 1.2 * 7) * 10_000",
        explanation="""
            Convert in: x = 7. Apply the rule: −4 + 1.2 × 7 = 4.4. Convert out: $44,000.
        """,
        praise="x is 7, so h(x) is 4.4, which is $44,000.",
        nudge="Convert the population to 10,000s, apply θ₀ + θ₁x, then convert the result to "
        "dollars.",
        mistakes=[
            Mistake(
                "input-in-people",
                "You used 70,000 for x. The line expects its input in 10,000s of people.",
                83_996,
                839_960_000,
            ),
            Mistake(
                "no-intercept-or-dollars",
                "That is θ₁x alone. Add the intercept, and then convert to dollars.",
                8.4,
            ),
            Mistake(
                "no-intercept", "That is θ₁x alone, in dollars. The intercept is missing.", 84_000
            ),
            Mistake(
                "table-units", "That is right in the table's units. Now say it in dollars.", 4.4
            ),
            Mistake("intercept-sign", "Look at the sign of the intercept.", 124_000),
        ],
    ),
    Function(
        "predict",
        title="write the function",
        question="""
            Write `my_predict(X, theta)`, which returns one estimate for each row of `X`. The column
            of ones is already in `X`. Make it work for any number of features.
        """,
        hints=[
            "It takes one line, and no loop.",
            "`*` multiplies cell by cell. You also need each row added up.",
        ],
        solution="""
            def my_predict(X, theta):
                return X @ theta
        """,
        cases=only(ORDINARY, "X", "theta"),
        harder={message: only(cases, "X", "theta") for message, cases in HARDER.items()},
        explanation="""
            `X @ theta` multiplies each row by θ and adds it up. `(X * theta).sum(axis=1)` does the
            same in two steps.
        """,
        praise="It gives one estimate for each row, however many features there are.",
        points=2,
        mistakes=[
            Mistake(
                "cell-by-cell",
                "X * theta multiplies cell by cell and leaves a whole table. The terms in each "
                "row still have to be added up.",
                lambda X, t: X * t,
            ),
            Mistake(
                "adds-all-rows",
                "You add up the estimates of all the rows. Keep one for each.",
                lambda X, t: (X @ t).sum(),
            ),
            Mistake(
                "adds-down",
                "You add down the columns. Each estimate comes from adding along a row.",
                lambda X, t: (X * t).sum(axis=0),
            ),
            Mistake(
                "first-row",
                "You return only the first row's estimate. Is return inside the loop?",
                lambda X, t: X[0] @ t,
            ),
            Mistake(
                "dollars",
                "Leave the estimates in the table's units. Converting to dollars is a separate "
                "step.",
                lambda X, t: X @ t * 10_000,
            ),
            Mistake(
                "no-intercept",
                "The intercept is missing from your estimates.",
                lambda X, t: X[:, 1:] @ t[1:],
            ),
            Mistake(
                "intercept-twice",
                "The intercept is counted twice. The column of ones already brings it in.",
                lambda X, t: X @ t + t[0],
            ),
            Mistake(
                "swapped",
                "The intercept and the slope have changed places.",
                lambda X, t: X @ t[::-1],
            ),
            Mistake(
                "flat-x",
                "X is a table here, not a flat list of populations. Its first column is the ones.",
                lambda X, t: t[0] + t[1] * X,
            ),
        ],
    ),
    Choice(
        "quiz-2-1",
        role="quiz",
        question="You raise θ₀ by 1 and leave θ₁ alone. What happens to the estimated profits?",
        options={
            "a": (
                "Every one rises by $10,000.",
                "The intercept is added to every estimate alike, and one unit of profit is "
                "$10,000.",
            ),
            "b": (
                "Large towns gain more than small ones.",
                "That is what raising the slope does, because the slope is multiplied by x.",
            ),
            "c": (
                "Only the estimate at x = 0 changes.",
                "You read the intercept off at x = 0, but it is part of the estimate at every x.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-2-2",
        role="quiz",
        question="A line passes through none of the 97 dots. What does that tell you?",
        options={
            "a": (
                "It is a bad line.",
                "A line can run right through the middle of the dots and touch none of them.",
            ),
            "b": (
                "The data has errors in it.",
                "Correct data scatters too, because population is not the only thing that affects "
                "profit.",
            ),
            "c": (
                "Very little: what matters is how close it comes.",
                "h(x) is an estimate of y, not y itself. A line is judged by the size of its "
                "misses.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-2-3",
        role="quiz",
        question="""
            A training set has 50 examples and 3 features. What shape is its design matrix?
        """,
        options={
            "a": ("(50, 3)", "That leaves no column for the intercept to multiply."),
            "b": (
                "(50, 4)",
                "There is a row for each example, and a column for each feature plus the ones.",
            ),
            "c": ("(4, 50)", "That is on its side. Examples go in the rows."),
        },
        answer="b",
    ),
]
