"""The exercises and quiz of chapter 7."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import MORE_FEATURES, drawn, only, tiny
from course_utils.exercises.functions import Always, Function
from course_utils.exercises.record import Mistake
from course_utils.maths.model import design_matrix
from course_utils.maths.scaling import standardise

EXERCISES = [
    Number(
        "limit",
        title="work it by hand",
        question="""
            You fit h(x) = θ₁x to three examples with x = 1, 2 and 4. Above what learning rate does
            descent diverge?
        """,
        hints=["You need λ first. The y values play no part."],
        answer=2 / 7,
        solution="answer = 2 / ((1**2 + 2**2 + 4**2) / 3)",
        explanation="""
            λ = (1 + 4 + 16) / 3 = 7, so the limit is 2 / 7 = 0.286. Larger inputs make a tighter
            parabola, which needs a smaller α.
        """,
        praise="λ is 7, so the limit is 2/7, about 0.286.",
        nudge="Find λ, the mean of the squares of x. Then find where the factor reaches −1.",
        mistakes=[
            Mistake("curvature", "That is λ. Which α makes the factor 1 − αλ equal to −1?", 7),
            Mistake(
                "one-step-rate",
                "That α lands in one step. Somewhat larger ones overshoot, but still close in.",
                1 / 7,
            ),
            Mistake("sum", "λ is the mean of the squares, not their sum.", 2 / 21),
            Mistake(
                "mean-of-x", "You used the mean of x. The curvature comes from its squares.", 6 / 7
            ),
            Mistake(
                "squared-mean",
                "You squared the mean of x. Square first, and then take the mean.",
                18 / 49,
            ),
        ],
    ),
    Choice(
        "predict-the-limit",
        title="predict",
        question="""
            The franchise's limit is about 0.024. You record population in thousands instead, so
            that every x is ten times as large. Roughly what is the limit now?
        """,
        hints=["For one parameter, how did you work out λ from x?"],
        options={
            "a": (
                "About the same",
                "The limit is not a constant of nature. It depends on the size of the inputs.",
            ),
            "b": (
                "About 10 times smaller",
                "That would be so if λ followed x. It follows the square of x.",
            ),
            "c": (
                "About 100 times smaller",
                "Inputs 10 times as large make λ about 100 times as large, and the limit is 2/λ.",
            ),
            "d": (
                "About 10 times larger",
                "Larger inputs make the cost more sensitive to the slope, so steps must be "
                "smaller.",
            ),
        },
        answer="c",
    ),
    Function(
        "standardise",
        title="find the bug",
        question="""
            `my_standardise(X)` is meant to standardise every feature of a design matrix, and return
            a design matrix of the same shape. It runs, but part of its result is always NaN,
            which means "not a number".

            Find the bug and fix it, for any number of features. Leave the caller's `X` unchanged.
            (`axis=0` means "down each column". `X[:, k:]` is every row, from column k on, counting
            from 0. `design_matrix` accepts several columns as well as one.)
        """,
        starter="""
            def my_standardise(X):
                return (X - X.mean(axis=0)) / X.std(axis=0)
        """,
        hints=[
            "Print `my_standardise(X)[:3]` and `X.std(axis=0)`. Which column goes wrong, and why?",
            "`X[:, 1:]` is every column but the first. `design_matrix` can put the ones back.",
        ],
        solution="""
            def my_standardise(X):
                features = X[:, 1:]
                return design_matrix((features - features.mean(axis=0)) / features.std(axis=0))
        """,
        also_right=[lambda X: design_matrix(standardise(X[:, 1:])[0] * np.sqrt(1 - 1 / len(X)))],
        cases=only([tiny(), drawn(6, 2), drawn(97)], "X"),
        harder={MORE_FEATURES: only([drawn(5, 4), drawn(40, 3, size=100)], "X")},
        explanation="""
            The column of ones has no spread, so the line divides 0 by 0. The ones are not a
            feature. Scale the features alone, and add the ones afterwards.
        """,
        praise="Each feature has mean 0 and spread 1, and the ones are still ones.",
        points=2,
        mistakes=[
            Mistake(
                "ones-scaled",
                "The first column should still be ones, and it is all NaN or 0. Scaling does that "
                "to a column with no spread. Leave the ones as they are.",
                Always(lambda Z: Z.ndim == 2 and (np.isnan(Z[:, 0]).all() or not Z[:, 0].any())),
            ),
            Mistake(
                "ones-lost",
                "The features are right, but the column of ones is gone. Put it back.",
                lambda X: standardise(X[:, 1:])[0],
            ),
            Mistake(
                "one-scale",
                "One mean and one spread are used for the whole table. Each column needs its own.",
                lambda X: design_matrix((X[:, 1:] - X[:, 1:].mean()) / X[:, 1:].std()),
                lambda X: (X - X.mean()) / X.std(),
            ),
            Mistake(
                "variance",
                "You divide by the variance, which is the square of the standard deviation.",
                lambda X: design_matrix(standardise(X[:, 1:])[0] / X[:, 1:].std(axis=0)),
            ),
            Mistake(
                "half-done",
                "Standardising has two parts, and one is missing. Subtract each feature's mean, "
                "and also divide by its standard deviation.",
                lambda X: design_matrix(X[:, 1:] - X[:, 1:].mean(axis=0)),
                lambda X: design_matrix(X[:, 1:] / X[:, 1:].std(axis=0)),
            ),
            Mistake(
                "brackets",
                "Only the mean is divided. Subtract first, inside brackets.",
                lambda X: design_matrix(X[:, 1:] - X[:, 1:].mean(axis=0) / X[:, 1:].std(axis=0)),
            ),
        ],
    ),
    Function(
        "unscale",
        title="write the function",
        question="""
            Write `my_unscale(theta, mean, std)`. It takes the θ found for one standardised feature,
            z = (x − mean) / std, and returns a new `[intercept, slope]` for the same line in terms
            of x. `mean` and `std` are single numbers.
        """,
        hints=[
            "Work out the slope first. When x rises by 1, how much does z rise?",
            "θ₀ is the line's height where x is at its mean. The intercept is its height at x = 0.",
        ],
        solution="""
            def my_unscale(theta, mean, std):
                slope = theta[1] / std
                return np.array([theta[0] - slope * mean, slope])
        """,
        cases=[
            {"theta": np.array(theta), "mean": mean, "std": std}
            for theta, mean, std in [
                ([5.0, 6.0], 4.0, 2.0),
                ([-1.5, 0.7], -30.0, 0.4),
                ([140.0, -33.0], 871.4, 184.0),
            ]
        ],
        explanation="""
            One unit of z is `std` units of x, so the slope is divided by `std`. The old intercept
            was the height at the mean, so go back from there to x = 0 along that slope.
        """,
        praise="It is the same line, in the original units.",
        points=2,
        mistakes=[
            Mistake(
                "not-converted",
                "θ is not converted back: it still belongs to z. Used on a raw x, it would give a "
                "huge estimate.",
                lambda t, mean, std: t,
            ),
            Mistake(
                "old-intercept",
                "The slope is right. But the intercept is still the height at the mean of x, not "
                "at x = 0.",
                lambda t, mean, std: [t[0], t[1] / std],
            ),
            Mistake(
                "swapped",
                "Both numbers are right. Put the intercept first.",
                lambda t, mean, std: [t[1] / std, t[0] - t[1] / std * mean],
            ),
            Mistake(
                "intercept-only",
                "That is the intercept alone. Return both numbers, in one list: [intercept, "
                "slope].",
                lambda t, mean, std: t[0] - t[1] / std * mean,
            ),
            Mistake(
                "sign",
                "The slope is right. To get from the mean back to x = 0, which way do you move?",
                lambda t, mean, std: [t[0] + t[1] / std * mean, t[1] / std],
            ),
            Mistake(
                "old-slope",
                "The slope is right, but the intercept uses the old slope in place of the new one.",
                lambda t, mean, std: [t[0] - t[1] * mean, t[1] / std],
            ),
            Mistake(
                "wrong-way",
                "That is the way back for a value of z. A slope is profit per unit, so it goes "
                "the other way.",
                lambda t, mean, std: t * std + mean,
                lambda t, mean, std: [t[0] - t[1] * std * mean, t[1] * std],
            ),
        ],
    ),
    Choice(
        "quiz-7-1",
        role="quiz",
        question="On a parabola with λ = 5, you use α = 0.3. What does descent do?",
        options={
            "a": (
                "It creeps in from one side.",
                "That needs a positive factor, and 1 − 0.3 × 5 is negative.",
            ),
            "b": (
                "It zigzags in.",
                "The factor is −0.5, so each step crosses the minimum and halves the gap.",
            ),
            "c": (
                "It diverges.",
                "It overshoots, but by less each time. The limit is 2/5 = 0.4.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-7-2",
        role="quiz",
        question="""
            You record profit in dollars instead of $10,000s. What happens to the largest safe α?
        """,
        options={
            "a": (
                "Nothing.",
                "The curvatures come from X alone. The gap and the steps grow together.",
            ),
            "b": (
                "It shrinks.",
                "That happens when the inputs get larger. The outputs are not part of λ.",
            ),
            "c": ("It grows.", "The limit is 2/λ, and λ does not involve y."),
        },
        answer="a",
    ),
    Choice(
        "quiz-7-3",
        role="quiz",
        question="""
            A colleague records each town as its shortfall from the largest, in thousands of people.
            What does that do to the lowest cost that a line can reach?
        """,
        options={
            "a": ("It lowers it.", "Descent takes a new route, but the same lines are on offer."),
            "b": ("It raises it.", "No information is lost. You can always convert back."),
            "c": (
                "It leaves it the same.",
                "The best line makes the same estimates, written with different parameters.",
            ),
        },
        answer="c",
    ),
]
