"""The exercises and quiz of chapter 7."""

import numpy as np

from course_utils.exercises.answers import Choice, Number
from course_utils.exercises.cases import MORE_FEATURES, drawn, only, tiny
from course_utils.exercises.functions import Always, Function
from course_utils.maths.model import design_matrix
from course_utils.maths.scaling import Scaling, standardise

EXERCISES = {
    "limit": Number(
        2 / 7,
        "λ is 7, so the edge is at 2/7, about 0.286.",
        "Find λ, the mean of the squares of x. Then find where the factor reaches −1.",
        {
            7: "That is λ. Which α makes the factor 1 − αλ equal to −1?",
            1 / 7: "That α lands in one step. Somewhat larger ones overshoot, but still close in.",
            2 / 21: "λ is the mean of the squares, not their sum.",
            6 / 7: "You used the mean of x. The curvature comes from its squares.",
            18 / 49: "You squared the mean of x. Square first, and then take the mean.",
        },
    ),
    "predict-the-limit": Choice(
        "c",
        {
            "a": "The limit is not a constant of nature. It depends on the size of the inputs.",
            "b": "That would be so if λ followed x. It follows the square of x.",
            "c": "Inputs 10 times as large make λ about 100 times as large, and the limit is 2/λ.",
            "d": "Larger inputs make the cost more sensitive to the slope, so steps must be "
            "smaller.",
        },
    ),
    "standardise": Function(
        [
            lambda X: design_matrix(standardise(X[:, 1:])[0]),
            lambda X: design_matrix(standardise(X[:, 1:])[0] * np.sqrt(1 - 1 / len(X))),
        ],
        only([tiny(), drawn(6, 2), drawn(97)], "X"),
        "Each feature has mean 0 and spread 1, and the ones are still ones.",
        {
            "The column of ones has been scaled too. It has no spread, so that ruins it. Leave "
            "it out of the scaling.": [
                Always(lambda Z: Z.ndim == 2 and (np.isnan(Z[:, 0]).all() or not Z[:, 0].any()))
            ],
            "The features are right, but the column of ones is gone. Put it back.": [
                lambda X: standardise(X[:, 1:])[0]
            ],
            "One mean and one spread are used for the whole table. Each column needs its own.": [
                lambda X: design_matrix((X[:, 1:] - X[:, 1:].mean()) / X[:, 1:].std()),
                lambda X: (X - X.mean()) / X.std(),
            ],
            "You divide by the variance, which is the square of the standard deviation.": [
                lambda X: design_matrix(standardise(X[:, 1:])[0] / X[:, 1:].std(axis=0))
            ],
            "Only the mean is divided. Subtract first, inside brackets.": [
                lambda X: design_matrix(X[:, 1:] - X[:, 1:].mean(axis=0) / X[:, 1:].std(axis=0))
            ],
        },
        {MORE_FEATURES: only([drawn(5, 4), drawn(40, 3, size=100)], "X")},
    ),
    "unscale": Function(
        [lambda t, mean, std: Scaling(np.array([mean]), np.array([std])).original_theta(t)],
        [
            {"theta": np.array(theta), "mean": mean, "std": std}
            for theta, mean, std in [
                ([5.0, 6.0], 4.0, 2.0),
                ([-1.5, 0.7], -30.0, 0.4),
                ([140.0, -33.0], 871.4, 184.0),
            ]
        ],
        "It is the same line, in the original units.",
        {
            "θ is not converted back: it still belongs to z. Used on a raw x, it would give a "
            "huge estimate.": [lambda t, mean, std: t],
            "The slope is right. But the intercept is still the height at the mean of x, not "
            "at x = 0.": [lambda t, mean, std: [t[0], t[1] / std]],
            "Both numbers are right. Put the intercept first.": [
                lambda t, mean, std: [t[1] / std, t[0] - t[1] / std * mean]
            ],
            "That is the intercept alone. Return both numbers, in one list: [intercept, slope].": [
                lambda t, mean, std: t[0] - t[1] / std * mean
            ],
            "The slope is right. To get from the mean back to x = 0, which way do you move?": [
                lambda t, mean, std: [t[0] + t[1] / std * mean, t[1] / std]
            ],
            "The slope is right, but the intercept uses the old slope in place of the new one.": [
                lambda t, mean, std: [t[0] - t[1] * mean, t[1] / std]
            ],
            "That is the way back for a value of z. A slope is profit per unit, so it goes the "
            "other way.": [
                lambda t, mean, std: t * std + mean,
                lambda t, mean, std: [t[0] - t[1] * std * mean, t[1] * std],
            ],
        },
    ),
    "quiz-7-1": Choice(
        "b",
        {
            "a": "That needs a positive factor, and 1 − 0.3 × 5 is negative.",
            "b": "The factor is −0.5, so each step crosses the minimum and halves the gap.",
            "c": "It overshoots, but by less each time. The edge is at 2/5 = 0.4.",
        },
    ),
    "quiz-7-2": Choice(
        "a",
        {
            "a": "The curvatures come from X alone. The gap and the steps grow together.",
            "b": "That happens when the inputs get larger. The outputs are not part of λ.",
            "c": "The limit is 2/λ, and λ does not involve y.",
        },
    ),
    "quiz-7-3": Choice(
        "c",
        {
            "a": "Descent gets there sooner, but the same lines are on offer.",
            "b": "No information is lost. You can always convert back.",
            "c": "The best line makes the same estimates, written with different parameters.",
        },
    ),
}
