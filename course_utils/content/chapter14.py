"""The NumPy functions and the quiz of chapter 14."""

import numpy as np

from course_utils.exercises.answers import Choice
from course_utils.exercises.cases import MORE_FEATURES, drawn, tiny
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _pulled(X: Array, pulls: Array) -> Array:
    return np.asarray(X.T @ pulls / len(X))


def _capped(X: Array, y: Array, theta: Array, delta: float) -> Array:
    return np.asarray(np.clip(X @ theta - y, -delta, delta))


EXERCISES = [
    Function(
        "recall-scale-unseen",
        role="recall",
        question="""
            A model was trained on the standardised values of `seen`. Write
            `my_scaled(seen, unseen)`, which returns `unseen` scaled for that model. Both are flat
            arrays.
        """,
        hints=["Whose mean and standard deviation does the model know?"],
        solution="""
            def my_scaled(seen, unseen):
                return (unseen - seen.mean()) / seen.std()
        """,
        cases=[
            {"seen": np.array([1.0, 5]), "unseen": np.array([2.0, 7, 9])},
            {"seen": drawn(9)["y"], "unseen": drawn(4)["y"]},
        ],
        praise="The scale is part of the model, and comes from the training rows alone.",
        mistakes=[
            Mistake(
                "own-scale",
                "You scaled the unseen values by their own mean and spread. The model learnt "
                "its slopes on another scale.",
                lambda seen, unseen: (unseen - unseen.mean()) / unseen.std(),
            ),
            Mistake(
                "all-rows",
                "The unseen values helped to set the scale. The model never saw them.",
                lambda seen, unseen: (
                    (unseen - np.append(seen, unseen).mean()) / np.append(seen, unseen).std()
                ),
            ),
        ],
    ),
    Function(
        "huber-gradient",
        title="write the Huber gradient",
        question="""
            The Huber cost is the mean of the rows' losses. A loss has slope e while the residual e
            is between −δ and δ. Beyond that, its slope stays at δ above and −δ below.

            Write `my_huber_gradient(X, y, theta, delta)`, which returns one slope for each
            parameter. `X` has its column of ones, and any number of features.
        """,
        hints=[
            "Start from the ordinary gradient, where each row pulls with its residual. "
            "What does a row pull with now?",
            "`np.clip(values, low, high)` moves any value outside those limits to the nearer one.",
        ],
        solution="""
            def my_huber_gradient(X, y, theta, delta):
                pulls = np.clip(X @ theta - y, -delta, delta)
                return X.T @ pulls / len(y)
        """,
        cases=[tiny(delta=1.5), drawn(5, delta=2.0), drawn(8, delta=3.0), drawn(97, delta=0.5)],
        harder={MORE_FEATURES: [drawn(6, 2, delta=2.0), drawn(30, 5, delta=4.0)]},
        praise="It is the old gradient, with a cap on how hard any one row can pull.",
        mistakes=[
            Mistake(
                "no-cap",
                "That is the gradient of J, in which a far-off row pulls without limit. Use delta.",
                lambda X, y, theta, delta: _pulled(X, X @ theta - y),
            ),
            Mistake(
                "one-side",
                "Only the positive residuals are capped. Cap the negative ones too, at −delta.",
                lambda X, y, theta, delta: _pulled(X, np.minimum(X @ theta - y, delta)),
            ),
            Mistake(
                "sign-lost",
                "Every large residual pulls with +delta. A negative one must keep its sign.",
                lambda X, y, theta, delta: _pulled(
                    X, np.where(abs(X @ theta - y) > delta, delta, X @ theta - y)
                ),
            ),
            Mistake(
                "dropped",
                "The far-off rows do not pull at all. They should still pull, with size delta.",
                lambda X, y, theta, delta: _pulled(
                    X, (X @ theta - y) * (abs(X @ theta - y) <= delta)
                ),
            ),
            Mistake(
                "capped-last",
                "You capped the finished gradient. Cap each row's residual, before they are added.",
                lambda X, y, theta, delta: np.clip(_pulled(X, X @ theta - y), -delta, delta),
            ),
            Mistake(
                "sum",
                "That is the sum over the rows. The cost is a mean, so its gradient is too.",
                lambda X, *rest: X.T @ _capped(X, *rest),
            ),
            Mistake(
                "wrong-sign",
                "Every sign is reversed. A residual is the estimate minus the actual value.",
                lambda X, *rest: -_pulled(X, _capped(X, *rest)),
            ),
        ],
    ),
    Choice(
        "quiz-14-1",
        role="quiz",
        question="""
            On the same table, `SGDRegressor` and `LinearRegression` give quite different
            intercepts, and neither warns you. What do you try first?
        """,
        options={
            "a": (
                "Average the two.",
                "One is the exact minimum of J. Mixing in an unfinished search only spoils it.",
            ),
            "b": (
                "Standardise the features, in a pipeline.",
                "A search crawls along a narrow valley, and can stop there. Scaling rounds it.",
            ),
            "c": (
                "Give both a column of ones.",
                "Both fit an intercept already. It is statsmodels that needs the ones.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-14-2",
        role="quiz",
        question="""
            A colleague makes 200 columns of random numbers, and fits profit to each in turn. How
            many of the slopes would you expect to have a p-value below 0.05?
        """,
        options={
            "a": (
                "None",
                "A small p-value does not rule out luck. It says how often luck does as well.",
            ),
            "b": (
                "About 190",
                "That is how many will be above 0.05. It is the small p-values that luck rarely "
                "gives.",
            ),
            "c": (
                "About 10",
                "With no true trend, one table in 20 gives so clear a slope. Try enough columns, "
                "and some will look convincing.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-14-3",
        role="quiz",
        question="""
            A network trained with automatic differentiation has a lower cost on the 97 towns than
            your line. What do you know?
        """,
        options={
            "a": (
                "Only that it fits those towns more closely.",
                "To learn whether it is better, judge both on towns that they have not seen.",
            ),
            "b": (
                "It will estimate new towns better.",
                "The consultant's curve had a lower cost too. A flexible model can fit luck.",
            ),
            "c": (
                "It has found its lowest cost, since its gradients are exact.",
                "An exact gradient only points downhill. The search can still stop early, or in "
                "a dip that is not the lowest.",
            ),
        },
        answer="a",
    ),
]
