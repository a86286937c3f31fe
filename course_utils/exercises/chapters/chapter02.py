"""The exercises and quiz of chapter 2."""

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import HARDER, ORDINARY, only
from course_utils.exercises.functions import Function
from course_utils.maths.model import predict

EXERCISES = {
    "read-the-slope": Number(
        -1.5,
        "It falls by 1.5 each time x grows by 1.",
        "Divide the change in height by the change in x.",
        {
            4: "That is the height at x = 0, the intercept θ₀. The slope is how fast the height "
            "changes.",
            -3: "That is the whole drop, over two units of x. The slope is the change over one.",
            -2 / 3: "The fraction is upside down. The change in height goes on top.",
        },
        within=0.06,
    ),
    "estimate": Number(
        44_000,
        "x is 7, so h(x) is 4.4, which is $44,000.",
        "Convert the population to 10,000s, apply θ₀ + θ₁x, then convert the result to dollars.",
        {
            83_996: "You used 70,000 for x. The line expects its input in 10,000s of people.",
            839_960_000: "You used 70,000 for x. The line expects its input in 10,000s of people.",
            8.4: "That is θ₁x alone. Add the intercept, and then convert to dollars.",
            84_000: "That is θ₁x alone, in dollars. The intercept is missing.",
            4.4: "That is right in the table's units. Now say it in dollars.",
            124_000: "Look at the sign of the intercept.",
        },
    ),
    "predict": Function(
        [predict],
        only(ORDINARY, "X", "theta"),
        "It gives one estimate for each row, however many features there are.",
        {
            "X * theta multiplies cell by cell and leaves a whole table. The terms in each row "
            "still have to be added up.": [lambda X, t: X * t],
            "You add up the estimates of all the rows. Keep one for each.": [
                lambda X, t: (X @ t).sum()
            ],
            "You add down the columns. Each estimate comes from adding along a row.": [
                lambda X, t: (X * t).sum(axis=0)
            ],
            "You return only the first row's estimate. Is return inside the loop?": [
                lambda X, t: X[0] @ t
            ],
            "Leave the estimates in the table's units. Converting to dollars is a separate step.": [
                lambda X, t: X @ t * 10_000
            ],
            "The intercept is missing from your estimates.": [lambda X, t: X[:, 1:] @ t[1:]],
            "The intercept is counted twice. The column of ones already brings it in.": [
                lambda X, t: X @ t + t[0]
            ],
            "The intercept and the slope have changed places.": [lambda X, t: X @ t[::-1]],
            "X is a table here, not a flat list of populations. Its first column is the ones.": [
                lambda X, t: t[0] + t[1] * X
            ],
        },
        {message: only(cases, "X", "theta") for message, cases in HARDER.items()},
    ),
    "quiz-2-1": Choice(
        "a",
        {
            "a": "The intercept is added to every estimate alike, and one unit of profit is "
            "$10,000.",
            "b": "That is what raising the slope does, because the slope is multiplied by x.",
            "c": "You read the intercept off at x = 0, but it is part of the estimate at every x.",
        },
    ),
    "quiz-2-2": Choice(
        "c",
        {
            "a": "A line can run right through the middle of the dots and touch none of them.",
            "b": "Correct data scatters too, because population is not the only thing that "
            "affects profit.",
            "c": "h(x) is an estimate of y, not y itself. A line is judged by the size of its "
            "misses.",
        },
    ),
    "quiz-2-3": Choice(
        "b",
        {
            "a": "That leaves no column for the intercept to multiply.",
            "b": "There is a row for each example, and a column for each feature plus the ones.",
            "c": "That is on its side. Examples go in the rows.",
        },
    ),
}
