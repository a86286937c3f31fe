"""Chapter 2's questions to work by hand, and its quiz."""

from course_utils.exercises.answers import Choice, Number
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
