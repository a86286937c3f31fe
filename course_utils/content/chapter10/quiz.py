"""The quiz of chapter 10."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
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
