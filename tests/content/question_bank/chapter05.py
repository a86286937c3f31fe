import numpy as np

from course_utils import gradient_descent
from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def one_update(text):
    return after("is w =", text) - after("η =", text) * after("∂J/∂w =", text)


@solver
def partial_derivative(text):
    x, y = row("x", text), row("y", text)
    intercept, slope = after("θ₀ =", text), after("θ₁ =", text)
    above, below = (np.mean((intercept + (slope + by) * x - y) ** 2) / 2 for by in (1, -1))
    return (above - below) / 2  # A central difference is exact for a parabola.


@solver
def step_on_one_example(text):
    """Take the course's own step. L is 2J, so it needs twice the learning rate."""
    x, y, w, b, rate = numbers(text)
    return gradient_descent(np.array([[1, x]]), [y], [b, w], alpha=2 * rate, steps=1).theta[1]


@solver
def checking_a_gradient(text):
    parabola = np.polyfit(row("θ₁", text), row("J", text), 2)
    return np.polyval(np.polyder(parabola), after("at θ₁ =", text))


@solver
def cost_history(text):
    last_change = np.diff(numbers(text.split("20 is")[1]))[-1]
    if last_change > 1:
        return "smaller"
    return "more steps" if last_change < -1 else "converged"


@solver
def descent_loop(text):
    """Find the first line after which a variable is not what it should be."""
    X, y, start = np.array([[1.0, 2], [1, 3], [1, 7]]), np.array([4.0, 1, 9]), np.array([1.0, 2])
    header, *body = code_in(text).splitlines()
    names = {"X": X, "y": y, "theta": start, "alpha": 0.01, "steps": 7, "taken": []}
    exec(f"{header}\n    taken.append(1)", names)
    if len(names["taken"]) != 7:
        return "Line 1"
    stepped = gradient_descent(X, y, theta=start, alpha=0.01, steps=1).theta
    right = {"errors": [1, 6, 6], "grad": (start - stepped) / 0.01, "theta": stepped}
    for place, (line, name) in enumerate(zip(body, right, strict=True), 2):
        exec(line.strip(), names)
        if not np.allclose(names[name], right[name]):
            return f"Line {place}"
    return "No line"
