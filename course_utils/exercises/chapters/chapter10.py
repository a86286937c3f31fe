"""The exercises and quiz of chapter 10."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import MORE_FEATURES
from course_utils.exercises.functions import Function
from course_utils.maths.scaling import Scaling

EXERCISES = {
    "penguin-rows": Number(
        342,
        "Only two birds lack the measurements that we need. The other nine lack only their sex.",
        "Count the rows that have a flipper length, a bill depth and a body mass.",
        {
            333: "That also drops birds whose sex is unknown, and our model does not use that "
            "column.",
            344: "That is every bird, including those that were never measured.",
            338: "The holes in the three columns may belong to the same birds. Count rows, not "
            "holes.",
            2: "That is how many to leave out. How many remain?",
        },
        within=0,
    ),
    "scaled-query": Function(
        [lambda t, mean, std, new: Scaling(mean, std).original_theta(t) @ np.append(1, new)],
        [
            {
                "theta": np.array([10.0, 3, -2]) * k,
                "mean": np.array([100.0, 5]) + k,
                "std": np.array([20.0, 2]) / k,
                "new": np.array([141.0, 4]) - k,
            }
            for k in (1, 2, 5)
        ],
        "The new example goes through the same scaling as the training set.",
        {
            "The new example is not scaled. This θ expects standard deviations from the mean, so "
            "raw values give a huge estimate.": [lambda t, mean, std, new: t[0] + new @ t[1:]],
            "The intercept is missing from your estimate.": [
                lambda t, mean, std, new: (new - mean) / std @ t[1:]
            ],
            "You scale the example by its own mean and spread. Use the training set's.": [
                lambda t, mean, std, new: t[0] + (new - new.mean()) / new.std() @ t[1:]
            ],
            "Only the mean is divided. Subtract first, inside brackets.": [
                lambda t, mean, std, new: t[0] + (new - mean / std) @ t[1:]
            ],
            "Half of the scaling is missing. It has a subtraction and a division.": [
                lambda t, mean, std, new: t[0] + (new - mean) @ t[1:],
                lambda t, mean, std, new: t[0] + new / std @ t[1:],
            ],
        },
        {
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
    ),
    "held-fixed": Number(
        45.268,
        "Two millimetres at 22.6 g each make about 45 g, which is tiny beside the model's "
        "typical miss.",
        "The intercept and the flipper term are the same for both birds. What is left?",
        {
            -383.3: "That uses the slope of bill depth alone, which compares birds with "
            "different flippers too.",
            383.3: "That uses the slope of bill depth alone, which compares birds with "
            "different flippers too.",
            22.634: "That is for one millimetre.",
            103.08: "That uses the flipper's coefficient. It is the bills that differ.",
            89.3: "That uses the standardised coefficient, which is per standard deviation, not "
            "per millimetre.",
        },
    ),
    "quiz-10-1": Choice(
        "c",
        {
            "a": "It sees only residuals, and there is still one for each example.",
            "b": "X.T @ residuals already gives one slope for each column, however many there are.",
            "c": "That is the reward for writing everything as X @ theta.",
        },
    ),
    "quiz-10-2": Choice(
        "a",
        {
            "a": "Alone, the first was standing in for the second. Now it compares examples "
            "that are equal in the second.",
            "b": "Exact fits do it too. They are right answers to different questions.",
            "c": "Another feature could change it again. A fit alone does not establish cause.",
        },
    ),
    "quiz-10-3": Choice(
        "b",
        {
            "a": "Then the same penguin would get a different estimate depending on its company.",
            "b": "θ was learnt on that scale, so every later input has to be put on it.",
            "c": "A θ learnt on scaled features misreads raw ones, unless you convert it back "
            "first.",
        },
    ),
}
