import numpy as np

from course_utils import gradient, minibatch_descent
from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def counting_updates(text):
    m, epochs, size = numbers(text).astype(int)
    return sum(1 for _ in range(epochs) for _ in range(0, m, size))


@solver
def step_on_one_batch(text):
    x, y, w = row("x⁽ⁱ⁾", text), row("y⁽ⁱ⁾", text), after("Now w =", text)
    rows = numbers(text.split("has examples")[1]).astype(int) - 1
    above, below = (np.mean(((w + by) * x[rows] - y[rows]) ** 2 / 2) for by in (1, -1))
    return w - after("η =", text) * (above - below) / 2


@solver
def choosing_a_batch_size(text):
    """Try every size. The variances of independent rows add up."""
    size, now, wanted = numbers(text)
    variance_of_a_row = (now * size) ** 2 / size
    sizes = np.arange(1, 5000)
    return sizes[np.argmin(abs(np.sqrt(sizes * variance_of_a_row) / sizes - wanted))]


@solver
def two_steps_with_momentum(text):
    X = np.sqrt([[after("dJ/dθ =", text)]])  # With a target of 0, one row has this derivative.
    start, alpha, beta = (after(words, text) for words in ["from θ =", "α =", "β ="])
    return minibatch_descent(X, [0.0], [start], alpha, [[0], [0]], beta=beta)[-1, 0]


@solver
def four_epochs(text):
    costs = numbers(text.split("the cost is")[1])
    epochs = costs[1:].reshape(4, 8)
    if costs[-1] > costs[0]:
        return "diverging"
    if costs.min() > after("line is at", text) + 5:
        return "still converging"
    return "sorted" if np.allclose(epochs[2], epochs[3], atol=0.2) else "noise floor"


@solver
def code_for_one_epoch(text):
    """Run the last batch of 11 rows in batches of 4, and check each line's result."""
    random = np.random.RandomState(0)
    X, y, w = random.normal(size=(11, 2)), random.normal(size=11), np.ones(2)
    names = {"np": np, "random": random, "X": X, "y": y, "w": w, "lr": 0.1, "size": 4, "firsts": []}
    shuffle, header, *body = code_in(text).splitlines()
    exec(f"{shuffle}\n{header}\n    firsts.append(first)", names)
    order = list(names["order"])
    if sorted(order) != list(range(11)) or sorted(order) == order:
        return "Line 1"
    if names["firsts"] != [0, 4, 8]:
        return "Line 2"
    rows = order[-3:]
    stepped = w - 0.1 * gradient(X[rows], y[rows], w)
    right = {"rows": rows, "errors": (X @ w - y)[rows], "w": stepped}
    for place, (line, name) in enumerate(zip(body, right, strict=True), 3):
        exec(line.strip(), names)
        if len(names[name]) != len(right[name]) or not np.allclose(names[name], right[name]):
            return f"Line {place}"
    return "No line"
