"""Chapter 5's exercise "two-parameter-step": two parameters by hand."""

from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "two-parameter-step",
    title="two parameters by hand",
    question="""
        Take three new points, (1, 2), (2, 3) and (4, 7), and h(x) = θ₀ + θ₁x. Start at
        θ = (0, 0), with α = 0.1. Where is θ after one step? Give it as `[theta0, theta1]`.
    """,
    hints=[
        "Every estimate is 0 at the start. So what are the three residuals?",
        "One derivative is the mean of the residuals, and the other is the mean of residual "
        "times x. Use the same residuals for both.",
    ],
    answer=[0.4, 1.2],
    starter="answer = [..., ...]",
    solution="""
        derivative0 = (-2 - 3 - 7) / 3
        derivative1 = (-2 * 1 - 3 * 2 - 7 * 4) / 3
        answer = [0 - 0.1 * derivative0, 0 - 0.1 * derivative1]
    """,
    explanation="""
        The residuals are −2, −3 and −7, so the gradient is (−4, −12), and θ moves to
        (0.4, 1.2). If you move θ₀ first and work out the residuals again, θ₁ comes to 1.107.
        That is a step of some other method.
    """,
    praise="The gradient at the start is (−4, −12), so θ moves to (0.4, 1.2).",
    nudge="Find both derivatives at (0, 0), and subtract α times each.",
    mistakes=[
        Mistake(
            "in-turn",
            "One parameter is right, but the other's derivative was measured after the first "
            "had moved. The update is simultaneous: use the residuals at (0, 0) for both.",
            [0.4, 1.106667],
            [0.12, 1.2],
        ),
        Mistake(
            "sign",
            "You stepped uphill. The line is too low, so are its residuals positive or "
            "negative? And what does subtracting their mean do?",
            [-0.4, -1.2],
        ),
        Mistake(
            "no-x",
            "Both parameters got the same derivative. For θ₁, each residual is multiplied by "
            "its x first.",
            [0.4, 0.4],
        ),
        Mistake(
            "product-of-means",
            "For θ₁ you multiplied the mean residual by the mean x. Multiply each residual by "
            "its own x, and then take the mean.",
            [0.4, 0.933333],
        ),
        Mistake(
            "no-mean",
            "Your step is three times too long. You added the terms, but did not average them.",
            [1.2, 3.6],
        ),
        Mistake(
            "halved",
            "Your step is half as long as it should be. A derivative divides by m, not by 2m.",
            [0.2, 0.6],
        ),
        Mistake(
            "doubled",
            "Your step is twice too long. The half in J cancels the 2 from the square.",
            [0.8, 2.4],
        ),
        Mistake("gradient", "That is the gradient. Now use it to take the step.", [-4, -12]),
        Mistake("no-alpha", "You subtracted the whole gradient. Scale it by α first.", [4, 12]),
    ],
)
