"""The quiz of chapter 10."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-10-1",
        role="quiz",
        question="You go from 2 features to 20. Which code has to change?",
        options={
            "a": ("The cost", "It uses only the errors, and there is still one for each example."),
            "b": (
                "The gradient",
                "X.T @ errors already gives one partial derivative for each column of X.",
            ),
            "c": (
                "Neither: X just gets wider, and θ longer.",
                "Vectorised code, such as X @ theta, works for any number of features.",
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
                "The two features are correlated.",
                "Alone, the first feature's coefficient included part of the second's effect, as "
                "in confounding. Now it holds the second fixed.",
            ),
            "b": (
                "One of the two fits has not converged.",
                "This also happens with exact fits. They are right answers to different questions.",
            ),
            "c": (
                "The new sign shows the true causal effect.",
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
                "Then a penguin's prediction would depend on which other penguins came with it.",
            ),
            "b": (
                "Those of the training set",
                "θ was learned on that scale, so every new example must be put on it.",
            ),
            "c": (
                "None: only training data is scaled.",
                "A θ learned on scaled features gives wrong predictions for raw ones, unless you "
                "convert it back first.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-10-4",
        role="quiz",
        question="""
            A least-squares model has an intercept. You add the day of the week, which has seven
            levels. You want each day to have its own effect, and there to be a single best θ. How
            many columns should you add?
        """,
        options={
            "a": (
                "One, with the days numbered from 1 to 7",
                "That forces the prediction to change by the same amount from each day to the "
                "next.",
            ),
            "b": (
                "Six dummy variables",
                "One day is the reference level, and each coefficient compares another day "
                "with it.",
            ),
            "c": (
                "Seven dummy variables",
                "They add up to the column of ones, so many θs fit equally well. That is the "
                "dummy-variable trap.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-10-5",
        role="quiz",
        question="""
            A model predicts profit well from population and the number of households, which are
            almost perfectly correlated. Neither coefficient is statistically significant. What is
            the most likely reason?
        """,
        options={
            "a": (
                "Collinearity has made both standard errors large.",
                "The data cannot separate the two coefficients, although together they predict "
                "well.",
            ),
            "b": (
                "Neither feature is related to profit.",
                "Then the model would not predict well. Each feature adds little only when the "
                "other is already in the model.",
            ),
            "c": (
                "The features were not standardised.",
                "Scaling a feature changes its coefficient and its standard error by the same "
                "factor, so its significance stays the same.",
            ),
        },
        answer="a",
    ),
]
