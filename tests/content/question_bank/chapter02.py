import re

import numpy as np

from course_utils import design_matrix, predict
from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def predicted_rent(text):
    theta = numbers(text.split("θ = ")[1])[:2]
    x = after("flat of", text) / after("area, in", text)
    return predict(design_matrix([x]), theta)[0] * after("rent, in", text)


@solver
def line_on_a_grid(text):
    x, y = numbers(text.split("through")[1]).reshape(2, 2).T
    return np.polyfit(x, y, 1)[1]


@solver
def matrix_times_vector(text):
    shown = []
    exec(code_in(text), {"print": shown.append})
    return shown[0]


@solver
def shapes_of_a_model(text):
    n, m = numbers(text).astype(int)
    X = design_matrix(np.arange(m * n).reshape(m, n))
    theta = np.linalg.lstsq(X, np.ones(m), rcond=None)[0]
    asked = eval(re.search(r"and of `(.*)`", text)[1], {"X": X, "theta": theta})
    return re.escape(f"{X.shape} and {asked.shape}")


@solver
def adjusting_a_line(text):
    wanted, now = (np.polyfit(row("x", text), row(name, text), 1) for name in "yŷ")
    changes = dict(zip("wb", wanted - now, strict=True))
    (name,) = [name for name, change in changes.items() if abs(change) > 1e-9]
    return f"{'Increase' if changes[name] > 0 else 'Decrease'} only {name}"


@solver
def vectorised_predictions(text):
    """Find the first line that fails, or that gives its variable a wrong value."""
    names = {"np": np, "x": np.array([2, 3, 7]), "w": 5, "b": 4}
    right = {
        "ones": [1, 1, 1],
        "X": [[1, 2], [1, 3], [1, 7]],
        "theta": [4, 5],
        "predictions": [14, 19, 39],
    }
    for place, (line, name) in enumerate(zip(code_in(text).splitlines(), right, strict=True), 1):
        try:
            exec(line, names)
        except ValueError:
            return f"Line {place}"
        if not np.array_equal(names[name], right[name]):
            return f"Line {place}"
    return "No line"
