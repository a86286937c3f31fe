import numpy as np
from sklearn.metrics import mean_absolute_error, mean_squared_error

from course_utils import cost, design_matrix
from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def cost_of_three_points(text):
    theta = [after("b =", text), after("w =", text)]
    return cost(design_matrix(row("x", text)), row("y", text), theta)


@solver
def points_around_a_line(text):
    x, y = numbers(text).reshape(-1, 2).T
    return mean_absolute_error(y[2:], np.interp(x[2:], x[:2], y[:2]))


@solver
def one_more_example(text):
    """Make a training set with this cost, in which every error is the same."""
    m, error = int(after("m =", text)), np.sqrt(2 * after("J =", text))
    return mean_squared_error([0] * m + [after("y =", text)], [error] * m + [after("ŷ =", text)])


@solver
def best_horizontal_line(text):
    candidates, power = np.arange(500) / 10, 2 if "squared" in text else 1
    losses = np.abs(candidates[:, np.newaxis] - numbers(text)) ** power
    return candidates[losses.mean(axis=1).argmin()]


@solver
def two_models_two_scores(text):
    mae, mse = (
        min("AB", key=lambda name: score([0, 0, 0], row(f"Model {name}", text)))
        for score in (mean_absolute_error, mean_squared_error)
    )
    return f"{mae} has the lower MAE, and {mse}"


@solver
def cost_in_code(text):
    """Find the first line that gives its variable a wrong value."""
    names = {"np": np, "X": design_matrix([2, 3, 7]), "y": np.array([4, 1, 9]), "theta": [1, 2]}
    right = {"m": 3, "errors": [1, 6, 6], "rss": 73, "J": 73 / 6}
    for place, (line, name) in enumerate(zip(code_in(text).splitlines(), right, strict=True), 1):
        exec(line, names)
        if not np.array_equal(names[name], right[name]):
            return f"Line {place}"
    return "No line"
