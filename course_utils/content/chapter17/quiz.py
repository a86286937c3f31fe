"""The quiz of chapter 17."""

from course_utils.exercises.answers import Choice

QUESTIONS = [
    Choice(
        "quiz-17-1",
        role="quiz",
        question="""
            A colleague removes the ReLU from a network with one feature, so that each unit gives
            just a + bz. They use 100 of these units. What can the network now fit?
        """,
        options={
            "a": (
                "A curve with up to 100 corners",
                "The corners came from the ReLU. Add 1 + 2z to 3 − z, and look for a corner.",
            ),
            "b": (
                "A polynomial of degree 100",
                "The units are added, and never multiplied together. So no z² can appear.",
            ),
            "c": (
                "Only a straight line",
                "A sum of lines is another line. A network needs its activation function to bend.",
            ),
        },
        answer="c",
    ),
    # This was first asked in chapter 14, and saved work refers to it by this name.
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
    Choice(
        "quiz-17-2",
        role="quiz",
        question="""
            You leave `optimizer.zero_grad()` out of a PyTorch training loop. What does the third
            step use as its gradient?
        """,
        options={
            "a": (
                "The third gradient, as usual",
                "The backward pass adds to each stored derivative. It does not replace it.",
            ),
            "b": (
                "The sum of the first three gradients",
                "Each backward pass adds to the stored derivatives, and nothing has reset them.",
            ),
            "c": (
                "Zero",
                "`loss.backward()` still finds derivatives. The missing line is the one that sets "
                "them to zero.",
            ),
        },
        answer="b",
    ),
    Choice(
        "quiz-17-3",
        role="quiz",
        question="""
            You have code that fits a line with automatic differentiation. Now you want the
            probability that a customer returns, by logistic regression. What must you rewrite?
        """,
        options={
            "a": (
                "The model and the loss",
                "The line goes through a sigmoid, and the log loss scores it. The backward pass "
                "and the update stay the same.",
            ),
            "b": (
                "The backward pass and the update",
                "The backward pass works for any recorded operations, and the update needs only a "
                "gradient.",
            ),
            "c": (
                "Nothing: only the targets change, to 0 and 1",
                "That is still linear regression. A line can go below 0 or above 1, and a "
                "probability cannot.",
            ),
        },
        answer="a",
    ),
]
