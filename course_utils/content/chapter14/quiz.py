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
        "quiz-14-4",
        role="quiz",
        question="""
            A colleague runs `sm.OLS(y, x).fit()`, where `x` holds only the populations. The slope
            differs from scikit-learn's, and there is no warning. Why?
        """,
        options={
            "a": (
                "The line from statsmodels has no intercept.",
                "Without `sm.add_constant`, the line must pass through the origin, and that "
                "changes its slope too.",
            ),
            "b": (
                "The search in statsmodels stopped before it converged.",
                "`OLS` solves for θ exactly, as `LinearRegression` does. There is no search.",
            ),
            "c": (
                "`x` and `y` are in the wrong order.",
                "This order is right for statsmodels, which takes the target first.",
            ),
        },
        answer="a",
    ),
]
