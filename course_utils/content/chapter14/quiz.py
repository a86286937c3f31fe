"""The quiz of chapter 14."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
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
                "One is the exact minimum of J. The average has a higher cost than that one.",
            ),
            "b": (
                "Standardise the features, in a pipeline.",
                "Without feature scaling, gradient descent can be so slow that it stops before it "
                "converges.",
            ),
            "c": (
                "Give both a column of ones.",
                "Both fit an intercept already. It is statsmodels that needs the column of ones.",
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
                "Small p-values also happen by chance when the null hypothesis is true.",
            ),
            "b": (
                "About 190",
                "That is how many will be above 0.05. When the null hypothesis is true, small "
                "p-values are the rare ones.",
            ),
            "c": (
                "About 10",
                "When the null hypothesis is true, one test in 20 has a p-value that small. So "
                "among many tests, some are significant by chance. This is the multiple testing "
                "problem.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-14-3",
        role="quiz",
        question="""
            A neural network, trained on the 97 towns with automatic differentiation, has a lower
            cost on them than your line. What do you know?
        """,
        options={
            "a": (
                "Only that it fits those towns more closely.",
                "That is its training error. To learn which is better, use held-out towns.",
            ),
            "b": (
                "It will predict new towns better.",
                "The consultant's curve had a lower cost too. A flexible model can overfit.",
            ),
            "c": (
                "It has found the global minimum, since its gradients are exact.",
                "Its cost is non-convex. Even with exact gradients, the search can stop early, or "
                "in a local minimum.",
            ),
        },
        answer="a",
    ),
]
