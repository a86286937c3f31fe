"""Chapter 5's exercise "two-parameter-step": two parameters by hand."""

from course_utils.exercises.record import Mistake
from course_utils.exercises.values import Values

EXERCISE = Values(
    "two-parameter-step",
    title="two parameters by hand",
    background="Use gradient descent on the cost J.",
    question="""
        Take three new points, (1, 2), (2, 3) and (4, 7), and h(x) = θ₀ + θ₁x. Start at
        θ = (0, 0), with α = 0.1. Where is θ after one step? Give it as `[theta0, theta1]`.
    """,
    hints=[
        "Every prediction is 0 at the start. So what are the three errors?",
        "One derivative is the mean of the errors, and the other is the mean of error "
        "times x. Use the same errors for both.",
    ],
    answer=[0.4, 1.2],
    starter="answer = [..., ...]",
    solution="""
        derivative0 = (-2 - 3 - 7) / 3
        derivative1 = (-2 * 1 - 3 * 2 - 7 * 4) / 3
        answer = [0 - 0.1 * derivative0, 0 - 0.1 * derivative1]
    """,
    explanation="""
        The errors are −2, −3 and −7, so the gradient is (−4, −12), and θ moves to
        (0.4, 1.2). If you move θ₀ first and calculate the errors again, θ₁ comes to 1.107.
        That is not a simultaneous update.
    """,
    praise="The gradient at the start is (−4, −12), so θ moves to (0.4, 1.2).",
    nudge="Find both derivatives at (0, 0), and subtract α times each.",
    mistakes=[
        Mistake(
            "in-turn",
            "One parameter is right. The other has the value that it gets if its derivative is "
            "found after the first has moved. The update is simultaneous: both derivatives use "
            "the errors at (0, 0).",
            [0.4, 1.106667],
            [0.12, 1.2],
        ),
        Mistake(
            "sign",
            "That is a step of the right length, but uphill. The line is too low, so its "
            "errors, h(x) − y, are negative. A step subtracts α times the gradient.",
            [-0.4, -1.2],
        ),
        Mistake(
            "no-x",
            "θ₀ is right, and θ₁ has the same value. The derivative for θ₁ is the mean of each "
            "error times its x.",
            [0.4, 0.4],
        ),
        Mistake(
            "product-of-means",
            "θ₀ is right. That θ₁ is the value that the mean error times the mean x gives. The "
            "derivative is the mean of each error times its own x.",
            [0.4, 0.933333],
        ),
        Mistake(
            "no-mean",
            "That is a step three times too long, which the sums of the three terms give. The "
            "derivatives are their means.",
            [1.2, 3.6],
        ),
        Mistake(
            "halved",
            "That is a step half as long as it should be. A derivative divides by m, not by 2m.",
            [0.2, 0.6],
        ),
        Mistake(
            "doubled",
            "That is a step twice too long. It is right for the mean squared error, but J is half "
            "of that.",
            [0.8, 2.4],
        ),
        Mistake("gradient", "That is the gradient. Now use it to take the step.", [-4, -12]),
        Mistake(
            "no-alpha",
            "That is θ minus the whole gradient. A step is α times the gradient.",
            [4, 12],
        ),
    ],
)
