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
