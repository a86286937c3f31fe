"""The exercises and quiz of chapter 10."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import MORE_FEATURES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake

EXERCISES = [
    Number(
        "gentoo-rows",
        title="count the birds",
        question="""
            A colleague studies only the Gentoos, with our two features and our target. She runs
            `dropna()`, which drops every row with a hole in *any* column, and is left with 119
            birds. How many can her model really use?
        """,
        hints=[
            '`penguins[penguins["species"] == "Gentoo"]` keeps her birds.',
            "Which columns does the model need? `dropna(subset=[...])` looks only at those that "
            "you list.",
        ],
        answer=123,
        within=0,
        solution="""
            gentoos = penguins[penguins["species"] == "Gentoo"]
            answer = len(gentoos.dropna(subset=[flipper, depth, mass]))
        """,
        explanation="""
            One of the 124 Gentoos is missing all three measurements, which leaves 123. Drop only
            what you must, and say how many you dropped. If the holes had a cause, such as the
            heaviest birds escaping, then dropping them could tilt the line.
        """,
        praise="Only one Gentoo lacks the measurements that she needs. The other four lack only "
        "their sex.",
        nudge="Count the Gentoos that have a flipper length, a bill depth and a body mass.",
        mistakes=[
            Mistake(
                "dropped-all-gaps",
                "That also drops birds whose sex is unknown, and her model does not use that "
                "column.",
                119,
            ),
            Mistake("none-dropped", "That is every Gentoo, whether it was measured or not.", 124),
            Mistake("every-species", "That counts all three species. She has only Gentoos.", 342),
            Mistake(
                "counted-holes",
                "The holes in the three columns may belong to the same bird. Count rows, not "
                "holes.",
                121,
            ),
            Mistake("count-dropped", "That is how many to leave out. How many remain?", 1),
        ],
    ),
    Function(
        "scaled-query",
        title="write the function",
        question="""
            Write `my_estimate(theta, mean, std, new)`. `theta` was learnt on features standardised
            with `mean` and `std`. Those and `new` are flat arrays with one value for each feature.
            Return the estimate for the one example `new`, as a plain number. Make it work for any
            number of features.
        """,
        hints=[
            "Two steps: put `new` on the training set's scale, then apply the hypothesis.",
            "`theta` has one more value than `new`. `theta[1:]` is all but the intercept.",
        ],
        solution="""
            def my_estimate(theta, mean, std, new):
                scaled = (new - mean) / std
                return theta[0] + scaled @ theta[1:]
        """,
        cases=[
            {
                "theta": np.array([10.0, 3, -2]) * k,
                "mean": np.array([100.0, 5]) + k,
                "std": np.array([20.0, 2]) / k,
                "new": np.array([141.0, 4]) - k,
            }
            for k in (1, 2, 5)
        ],
        harder={
            MORE_FEATURES: [
                {
                    "theta": np.arange(1.0, n + 2),
                    "mean": np.ones(n),
                    "std": np.arange(2.0, n + 2),
                    "new": -np.arange(2.0, n + 2),
                }
                for n in (1, 4)
            ]
        },
        explanation="""
            Standardise with the stored mean and standard deviation, multiply by the coefficients,
            and add the intercept. The result needs no converting, because y was never scaled.
        """,
        praise="The new example goes through the same scaling as the training set.",
        points=2,
        mistakes=[
            Mistake(
                "not-scaled",
                "The new example is not scaled. This θ expects standard deviations from the mean, "
                "so raw values give a huge estimate.",
                lambda t, mean, std, new: t[0] + new @ t[1:],
            ),
            Mistake(
                "no-intercept",
                "The intercept is missing from your estimate.",
                lambda t, mean, std, new: (new - mean) / std @ t[1:],
            ),
            Mistake(
                "own-scale",
                "You scale the example by its own mean and spread. Use the training set's.",
                lambda t, mean, std, new: t[0] + (new - new.mean()) / new.std() @ t[1:],
            ),
            Mistake(
                "brackets",
                "Only the mean is divided. Subtract first, inside brackets.",
                lambda t, mean, std, new: t[0] + (new - mean / std) @ t[1:],
            ),
            Mistake(
                "half-scaled",
                "Half of the scaling is missing. It has a subtraction and a division.",
                lambda t, mean, std, new: t[0] + (new - mean) @ t[1:],
                lambda t, mean, std, new: t[0] + new / std @ t[1:],
            ),
        ],
    ),
    Number(
        "held-fixed",
        title="work it by hand",
        question="""
            Two penguins have the same flipper length, and one has a bill 2 mm deeper. How many
            grams heavier does the two-feature model estimate it to be?
        """,
        hints=["Which of the two slopes for bill depth compares birds with equal flippers?"],
        answer=45.268,
        solution="answer = 2 * both.theta[2]",
        explanation="Everything but the bill term cancels, which leaves 2 × 22.6 = 45 g.",
        praise="Two millimetres at 22.6 g each make about 45 g, which is tiny beside the model's "
        "typical miss.",
        nudge="The intercept and the flipper term are the same for both birds. What is left?",
        mistakes=[
            Mistake(
                "slope-alone",
                "That uses the slope of bill depth alone, which compares birds with different "
                "flippers too.",
                -383.3,
                383.3,
            ),
            Mistake("one-millimetre", "That is for one millimetre.", 22.634),
            Mistake(
                "wrong-feature",
                "That uses the flipper's coefficient. It is the bills that differ.",
                103.08,
            ),
            Mistake(
                "standardised",
                "That uses the standardised coefficient, which is per standard deviation, not per "
                "millimetre.",
                89.3,
            ),
        ],
    ),
    Choice(
        "quiz-10-1",
        role="quiz",
        question="You go from 2 features to 20. Which code has to change?",
        options={
            "a": ("The cost", "It sees only residuals, and there is still one for each example."),
            "b": (
                "The gradient",
                "X.T @ residuals already gives one slope for each column, however many there are.",
            ),
            "c": (
                "Neither: X just gets wider, and θ longer.",
                "That is the reward for writing everything as X @ theta.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-10-2",
        role="quiz",
        question="A coefficient changes sign when you add a feature. What does that suggest?",
        options={
            "a": (
                "The two features are related to each other.",
                "Alone, the first was partly standing in for the second. Now it compares examples "
                "that are equal in the second.",
            ),
            "b": (
                "One of the two fits has not converged.",
                "Exact fits do it too. They are right answers to different questions.",
            ),
            "c": (
                "The new sign is the true cause.",
                "Another feature could change it again. A fit alone does not establish cause.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-10-3",
        role="quiz",
        question="Which mean and standard deviation do you use to scale a new example?",
        options={
            "a": (
                "Those of the new examples",
                "Then the same penguin would get a different estimate depending on its company.",
            ),
            "b": (
                "Those of the training set",
                "θ was learnt on that scale, so every later input has to be put on it.",
            ),
            "c": (
                "None: only training data is scaled.",
                "A θ learnt on scaled features misreads raw ones, unless you convert it back "
                "first.",
            ),
        },
        answer="b",
    ),
]
