"""The exercises and quiz of chapter 3."""

from course_utils.exercises.answers import Choice, Number

EXERCISES = {
    "find-the-slip": Choice(
        "c",
        {
            "a": "A negative number times itself is positive. The three squares are right.",
            "b": "The half belongs to J. The mean squared error has none, so something else is "
            "missing.",
            "c": "1.8125 is the sum of the squares. Their mean is 0.6042, and J is half of that.",
            "d": "Adding first would let misses cancel, which is what the squares are there to "
            "prevent.",
        },
    ),
    "cost-by-hand": Number(
        7.25 / 6,
        "J(0) is about 1.208, four times J(0.5), because every residual has doubled.",
        "List the three residuals, square each, add them up, and divide by 2m.",
        {
            7.25: "That is the sum of the squares. It still has to be divided.",
            7.25 / 3: "That is the mean squared error. J has a half in it too.",
            7.25 / 2: "You halved the sum but did not average it.",
            7.25 * 1.5: "You multiplied by m. To divide by 2m, put it in brackets.",
            0.75: "The residuals have not been squared.",
            -0.75: "The residuals have not been squared. A cost is never negative.",
            4.5**2 / 6: "You squared the total. Square each residual first.",
            0: "The estimates are 0, but the residuals are not. Compare each estimate with its y.",
        },
    ),
    "quiz-3-1": Choice(
        "b",
        {
            "a": "x belongs to the plot of the data. Each value of J already sums over every x.",
            "b": "The data is fixed, so the cost changes only when a parameter does.",
            "c": "m is fixed by the table. It is part of the formula, but it does not move.",
        },
    ),
    "quiz-3-2": Choice(
        "a",
        {
            "a": "Its squares add up to 8, against 16. Squaring prefers several small misses to "
            "one large one.",
            "b": "It hits one town, but its miss of 4 becomes 16 when it is squared.",
            "c": "The misses add up to the same total, but their squares do not.",
        },
    ),
    "quiz-3-3": Choice(
        "c",
        {
            "a": "The sum of squares doubles, but that is not the whole formula.",
            "b": "m doubles, but so does the sum that it divides.",
            "c": "The sum and m both double. That is why J is an average.",
        },
    ),
}
