"""Chapter 0's exercise "know-sums": test yourself on Σ."""

from course_utils.content.chapter00.shared import opening_question
from course_utils.exercises.record import Mistake

EXERCISE = opening_question(
    "know-sums",
    title="test yourself on Σ",
    section="Reading Σ as a loop",
    question=r"""
        Let x₁ = 2, x₂ = 3 and x₃ = 5. What is this sum?

        $$\sum_{i=1}^{3} (x_i - 1)^2$$
    """,
    answer=21,
    why="The three terms are 1, 4 and 16.",
    mistakes=[
        Mistake("square-of-sum", "That is the square of a sum, not a sum of squares.", 49, 81),
        Mistake("no-square", "That is the sum without the squares.", 7),
        Mistake("uses-i", "That is the sum with i in place of xᵢ.", 5),
        Mistake("last-term", "That is the last term alone.", 16),
    ],
)
