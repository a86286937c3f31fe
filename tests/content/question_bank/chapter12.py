import re

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

from tests.content.question_bank.reading import (
    after,
    first_wrong_line,
    numbers,
    row,
    solver,
)


@solver
def product_term(text):
    formula = re.search(r"ŷ = (.*)\.", text)[1].replace("−", "-")
    formula = formula.replace("x₁", "*a").replace("x₂", "*b")
    start, end, fixed = numbers(text.split("rises from")[1])
    return eval(formula, {"a": end, "b": fixed}) - eval(formula, {"a": start, "b": fixed})


@solver
def choosing_and_reporting(text):
    assert np.all(np.diff(row("training", text)) < 0)
    return row("test", text)[row("validation", text).argmin()]


@solver
def counting_the_fits(text):
    values, folds, rows = numbers(text).astype(int)
    fits = [train for _ in range(values) for train, _ in KFold(folds).split(range(rows))]
    return sum(7 in train for train in [*fits, range(rows)])


@solver
def validation_curves(text):
    settings, training, validation = numbers(text.split("A colleague")[0]).reshape(3, -1)
    used = settings.tolist().index(after("A colleague sets", text))
    best = validation.argmin()
    assert validation[used] > 1.2 * validation[best]
    problem = "bias" if training[used] > training[best] else "variance"
    return f"{problem}: {'raise' if best > used else 'lower'}"


@solver
def penalised_step(text):
    w, values = after("is w₁ =", text), {"λ": after("λ =", text), "m": after("m =", text)}
    factor = eval(re.search(r"J \+ (.*) Σ", text)[1].replace("2m", "2*m"), values)
    above, below = (after("∂J/∂w₁ =", text) * at + factor * at**2 for at in (w + 1, w - 1))
    return w - after("α =", text) * (above - below) / 2


@solver
def one_fold_code(text):
    x, y = np.random.RandomState(0).normal(3, 2, size=(2, 12))
    held = np.isin(range(12), [1, 4, 7, 10])
    z = StandardScaler().fit(x[~held, None]).transform(x[:, None])
    line = LinearRegression().fit(z[~held], y[~held])
    right = {
        "held": held,
        "z": z.ravel(),
        "model": [line.coef_[0], line.intercept_],
        "errors": line.predict(z[held]) - y[held],
    }
    return first_wrong_line(text, {"x": x, "y": y, "k": 3, "fold": 1, "degree": 1}, right)
