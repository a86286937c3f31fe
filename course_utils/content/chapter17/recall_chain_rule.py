"""Chapter 17's recall question "recall-chain-rule"."""

from course_utils.exercises.answers import Number
from course_utils.exercises.record import Mistake

EXERCISE = Number(
    "recall-chain-rule",
    role="recall",
    question="""
        One town has x = 5 and y = 4. The model is h(x) = θ₁x, with θ₁ = 2. The town's loss is
        e²/2, where e is its error. What is the derivative of that loss with respect to θ₁?
    """,
    hints=["θ₁ changes the error, and the error changes the loss. Find both rates."],
    answer=30,
    solution="answer = (2 * 5 - 4) * 5",
    praise="The loss changes 6 times as fast as the error, which changes 5 times as fast as θ₁. "
    "The chain rule multiplies the two rates.",
    mistakes=[
        Mistake(
            "error-only",
            "That is the error, which is the rate at which the error changes the loss. How fast "
            "does θ₁ change the error?",
            6,
        ),
        Mistake(
            "x-only",
            "That is x, which is the rate at which θ₁ changes the error. How fast does the error "
            "change the loss?",
            5,
        ),
        Mistake("added", "That is the sum of the two rates. The chain rule multiplies them.", 11),
        Mistake("the-loss", "That is the loss itself. The question asks for its derivative.", 18),
        Mistake("no-half", "That is the derivative of e². This loss is half of e².", 60),
        Mistake("wrong-sign", "The size is right. The error is h(x) − y, so check its sign.", -30),
    ],
)
