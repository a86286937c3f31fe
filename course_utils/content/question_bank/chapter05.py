"""The bank's questions on gradient descent."""

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    find_the_bug,
    fresh,
    listed,
    number,
    table,
    term,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("One update", reteach="one-step")
def one_update(draws: Draws) -> Exercise:
    w, derivative = draws.whole(-6, 9), draws.pick([-1, 1]) * draws.whole(2, 12)
    rate = draws.pick([0.05, 0.1, 0.2, 0.5])
    new = w - rate * derivative
    return number(
        f"A weight is w = {written(w)}, and ∂J/∂w = {written(derivative)} there. The learning "
        f"rate is η = {written(rate)}. What is w after one step of gradient descent?",
        answer=new,
        working=f"w − η × ∂J/∂w = {written(w)} − {rate} × {term(derivative)} = {written(new)}.",
        mistakes=[
            Mistake("uphill", "That adds the step. Descent subtracts it.", w + rate * derivative),
            Mistake("no-rate", "That leaves out the learning rate.", w - derivative),
            Mistake("only-the-step", "That is the change in w, not the new w.", -rate * derivative),
        ],
    )


@fresh("A partial derivative", reteach="two-parameter-step")
def partial_derivative(draws: Draws) -> Exercise:
    x = sorted(draws.sample(range(1, 7), 2))
    y = draws.wholes(1, 12, 2)
    intercept, slope = draws.whole(0, 3), draws.whole(1, 3)
    errors = [intercept + slope * x[i] - y[i] for i in range(2)]
    total = errors[0] * x[0] + errors[1] * x[1]
    return number(
        "The model is h(x) = θ₀ + θ₁x, and J is the sum of squared errors divided by 2m.",
        table([["x", *x], ["y", *y]]),
        f"What is ∂J/∂θ₁ at θ₀ = {intercept}, θ₁ = {slope}?",
        answer=total / 2,
        working=f"The errors h(x) − y are {listed(errors)}. The mean of error × x is "
        f"({term(errors[0])} × {x[0]} + {term(errors[1])} × {x[1]}) / 2 = {written(total / 2)}.",
        mistakes=[
            Mistake("no-x", "That is the mean error, which is ∂J/∂θ₀.", sum(errors) / 2),
            Mistake("no-mean", "That is the sum of error × x. Divide it by m.", total),
            Mistake("sign", "That uses y − h(x). The error is h(x) − y.", -total / 2),
            Mistake("halved", "That divides by 2m. The 2 cancels in the derivative.", total / 4),
        ],
    )


@fresh("A step on one example", reteach="two-parameter-step")
def step_on_one_example(draws: Draws) -> Exercise:
    x, w, b = draws.whole(2, 4), draws.whole(2, 4), draws.whole(1, 5)
    error, rate = draws.pick([-1, 1]) * draws.whole(2, 5), draws.pick([0.05, 0.1])
    y, derivative = w * x + b - error, 2 * error * x
    new_w, error_after_b = w - rate * derivative, error - rate * 2 * error
    return number(
        "The model is ŷ = wx + b, and the loss is L = (ŷ − y)², with no half. There is one "
        f"example: x = {x}, y = {written(y)}. Gradient descent on L starts at w = {w}, b = {b}, "
        f"with a learning rate of {rate}.",
        "What is w after one simultaneous update of w and b?",
        answer=new_w,
        working=f"ŷ − y = {w * x + b} − {y} = {written(error)}. By the chain rule, ∂L/∂w = 2 × "
        f"{term(error)} × {x} = {written(derivative)}. So w becomes {w} − {rate} × "
        f"{term(derivative)} = {written(new_w)}.",
        mistakes=[
            Mistake(
                "no-two",
                "That leaves out the 2 from the square. L has no half to cancel it.",
                w - rate * error * x,
            ),
            Mistake(
                "uphill",
                "That goes uphill. Use ŷ − y, and subtract the step.",
                w + rate * derivative,
            ),
            Mistake(
                "b-first",
                "That updates b first. Use the old b for both derivatives.",
                w - rate * 2 * error_after_b * x,
            ),
        ],
    )


@fresh("Checking a gradient", reteach="mend-the-nudges")
def checking_a_gradient(draws: Draws) -> Exercise:
    theta, gap = draws.whole(2, 6), draws.pick([0.1, 0.2])
    middle, curvature = draws.whole(20, 40), draws.pick([20, 40])
    derivative = draws.pick([-1, 1]) * draws.whole(5, 15)
    moves = [-gap, 0, gap]
    costs = [middle + derivative * move + curvature * move**2 / 2 for move in moves]
    change = costs[2] - costs[0]
    return number(
        "To check a gradient, you move θ₁ down and up, and keep the other parameters fixed.",
        table([["θ₁", *(theta + move for move in moves)], ["J", *costs]]),
        "Use the two outer values of θ₁. What is the finite difference estimate of ∂J/∂θ₁ at "
        f"θ₁ = {theta}?",
        answer=derivative,
        working=f"The change in J over the change in θ₁ is ({written(costs[2])} − "
        f"{written(costs[0])}) / {2 * gap} = {written(derivative)}.",
        mistakes=[
            Mistake(
                "one-gap",
                "That divides by one move. The outer values are two moves apart.",
                change / gap,
            ),
            Mistake(
                "not-divided", "That is the change in J. Divide it by the change in θ₁.", change
            ),
            Mistake(
                "sign",
                "That has the wrong sign. Subtract in the same order for J and θ₁.",
                -derivative,
            ),
            Mistake(
                "one-side",
                "That uses the middle value. Use the two outer ones.",
                (costs[2] - middle) / gap,
            ),
        ],
    )


@fresh("A cost history", reteach="draw-the-cost-curve")
def cost_history(draws: Draws) -> Exercise:
    # Each step multiplies the distance to the minimum by this factor, which is 1 − α × curvature.
    factors = {"small": (0.985, 0.992), "good": (0.6, 0.75), "large": (-1.04, -1.03)}
    rate = draws.pick(list(factors))
    factor, lowest, start = draws.between(*factors[rate]), draws.whole(3, 8), draws.whole(14, 18)
    if rate != "large":
        start += 20
    costs = [lowest + (start - lowest) * factor ** (2 * step) for step in range(21)]
    sketch = Sketch(Axis("Iteration", range(0, 21, 5)), Axis("Cost J", range(0, 81, 20)))
    sketch.curve(range(21), costs)
    alt = (
        f"The cost at iterations 0, 5, 10, 15 and 20 is {listed(round(c, 1) for c in costs[::5])}."
    )
    seen = {
        "small": "The cost falls slowly, and is still falling at the end.",
        "good": "The cost falls and then stays level.",
        "large": "The cost rises faster and faster.",
    }[rate]
    verdicts = {
        "small": ("It needs more steps.", "More steps help only while the cost is falling."),
        "good": ("It may have converged.", "Only a level cost suggests convergence."),
        "large": ("It needs a smaller α.", "Too large an α makes the cost rise."),
        "local": ("It needs another start.", "This cost is convex, so the start does not matter."),
    }
    words, _ = verdicts.pop(rate)
    return choice(
        draws,
        "Batch gradient descent fits a line by least squares, and its gradient is correct.",
        sketch.image(alt),
        "What does this cost history suggest about the run?",
        right=(words, seen),
        wrong={f"said-{key}": (said, f"{why} {seen}") for key, (said, why) in verdicts.items()},
    )


DESCENT = [
    "for _ in range(steps):",
    "    errors = X @ theta - y",
    "    grad = X.T @ errors / len(y)",
    "    theta = theta - alpha * grad",
]
DESCENT_BUGS = [
    (1, "for _ in range(len(y)):", "It takes a step for each row, whatever `steps` is."),
    (1, "for _ in range(1, steps):", "It takes one step too few."),
    (2, "    errors = y - X @ theta", "The errors have the wrong sign for this update."),
    (2, "    errors = (X @ theta - y) ** 2", "The gradient uses the errors, not their squares."),
    (3, "    grad = errors.sum() / len(y)", "Each error must be multiplied by its features."),
    (3, "    grad = X.T @ errors / len(theta)", "The mean is over the examples."),
    (4, "    theta = alpha * grad - theta", "The step must be subtracted from θ."),
    (4, "    theta = -alpha * grad", "The step replaces θ, and is not added to it."),
]


@fresh("A descent loop", reteach="descent")
def descent_loop(draws: Draws) -> Exercise:
    purpose = (
        "This loop should take `steps` steps of gradient descent on J, which is half the mean "
        "squared error. `X` is the design matrix, and `errors` should hold each prediction minus "
        "its target."
    )
    return find_the_bug(draws, purpose, DESCENT, DESCENT_BUGS)
