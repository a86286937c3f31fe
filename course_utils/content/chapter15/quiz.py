"""The quiz of chapter 15."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-15-1",
        role="quiz",
        question="""
            A model's training and validation errors have met, and have stopped changing as rows
            are added. Both are far above the irreducible error. What is most likely to help?
        """,
        options={
            "a": (
                "Collecting ten times as many training rows",
                "More rows lower the variance. The two errors have met, so little is left.",
            ),
            "b": (
                "Adding useful features",
                "What remains above the noise is bias, so the model needs to be more flexible.",
            ),
            "c": (
                "Using a larger λ",
                "A larger λ lowers the variance and adds bias. Bias is already the problem.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-15-2",
        role="quiz",
        question="""
            The lasso gives floor area a coefficient of exactly zero, and keeps the number of
            seats. What can you conclude?
        """,
        options={
            "a": (
                "Floor area has no effect on the target",
                "It may have a large effect. If seats carry nearly the same information, the "
                "lasso often keeps only one of the two.",
            ),
            "b": (
                "Floor area is not correlated with the target",
                "It may be strongly correlated with the target, and with the number of seats too.",
            ),
            "c": (
                "At this λ, it improves the fit too little",
                "The zero is about these rows, this λ and these other features. Another sample "
                "might keep floor area and drop the seats.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-15-3",
        role="quiz",
        question="As λ becomes huge, what do the predictions of ridge regression approach?",
        options={
            "a": (
                "The mean of the training targets",
                "Every coefficient approaches zero. The intercept has no penalty, and the best "
                "constant is the mean.",
            ),
            "b": (
                "Zero",
                "The coefficients approach zero, but the intercept has no penalty.",
            ),
            "c": (
                "The predictions of ordinary least squares",
                "That is what happens as λ approaches zero.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-15-4",
        role="quiz",
        question="""
            You fit ridge with no scaling. Then you change one feature from kilometres to metres,
            and fit again with the same λ. What happens to the penalty's effect on that feature?
        """,
        options={
            "a": (
                "Nothing, because the feature holds the same information",
                "That is true of least squares. But a penalty depends on the coefficient's size, "
                "and that depends on the unit.",
            ),
            "b": (
                "It becomes stronger",
                "The feature's values become larger, so the coefficient that it needs is smaller.",
            ),
            "c": (
                "It becomes weaker",
                "The same predictions now need a far smaller coefficient, which has almost no "
                "penalty. That is why you standardise first.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-15-5",
        role="quiz",
        question="""
            A table has 52 weekly rows for each of 30 restaurants. The model is to predict the
            sales of restaurants that are not in the table. Which folds measure that honestly?
        """,
        options={
            "a": (
                "Shuffled folds",
                "Other weeks of the same restaurant would be in the training set, so the task "
                "would be too easy.",
            ),
            "b": (
                "Folds that keep each restaurant's rows together",
                "Each held-out restaurant is then new to the model, as it will be in real use.",
            ),
            "c": (
                "Leave-one-out",
                "The other 51 weeks of the same restaurant would be in the training set.",
            ),
        },
        answer="b",
    ),
]
