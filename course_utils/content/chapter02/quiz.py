"""The quiz of chapter 2."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-2-1",
        role="quiz",
        background="""
            The line h(x) = θ₀ + θ₁x predicts a restaurant's profit from its town's population.
            The table counts population in 10,000s of people, and profit in $10,000s.
        """,
        question="You raise θ₀ by 1, and do not change θ₁. What happens to the predicted profits?",
        options={
            "a": (
                "Every one rises by $10,000.",
                "The intercept is added to every prediction, and one unit of profit is $10,000.",
            ),
            "b": (
                "Large towns gain more than small ones.",
                "That is what raising the slope does, because the slope is multiplied by x.",
            ),
            "c": (
                "Only the prediction at x = 0 changes.",
                "The intercept is the height at x = 0, but it is part of every prediction.",
            ),
        },
        answer="a",
    ),
    Choice(
        "quiz-2-2",
        role="quiz",
        background="A scatter plot has a point for each of 97 towns.",
        question="A line passes through none of the 97 points. What does that tell you?",
        options={
            "a": (
                "It is a bad line.",
                "A line can pass through the middle of the points and touch none of them.",
            ),
            "b": (
                "The data contains mistakes.",
                "Correct data scatters too, because population is not the only thing that affects "
                "profit.",
            ),
            "c": (
                "Very little: what matters is how close it comes.",
                "h(x) is a prediction of y, not y itself. A good line has predictions that are "
                "close to the targets.",
            ),
        },
        answer="c",
    ),
    Choice(
        "quiz-2-3",
        role="quiz",
        question="""
            A training set has 50 examples and 3 features. What shape is its design matrix?
        """,
        options={
            "a": ("(50, 3)", "That leaves no column for the intercept to multiply."),
            "b": (
                "(50, 4)",
                "There is a row for each example, and a column for each feature plus the ones.",
            ),
            "c": ("(4, 50)", "Rows and columns are swapped. Examples go in the rows."),
        },
        answer="b",
    ),
    Choice(
        "quiz-2-4",
        role="quiz",
        question="""
            A model f(x) = wx + b has weight 3 and bias 2. What is ŷ for the example
            (x, y) = (4, 15)?
        """,
        options={
            "a": ("11", "That is 2 × 4 + 3. The weight multiplies x, and the bias is added."),
            "b": ("15", "That is the target, y. With a hat, ŷ is the model's prediction."),
            "c": ("14", "ŷ = 3 × 4 + 2. The weight w is our θ₁, and the bias b is our θ₀."),
        },
        answer="c",
    ),
]
