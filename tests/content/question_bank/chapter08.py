import re

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.model_selection import LeaveOneOut, cross_val_predict

from tests.content.question_bank.reading import (
    after,
    numbers,
    row,
    solver,
)


@solver
def rmse_of_five(text):
    return np.sqrt(mean_squared_error(row("actual", text), row("predicted", text)))


@solver
def held_out_r_squared(text):
    return r2_score(row("y", text), row("ŷ", text))


@solver
def after_a_residual_plot(text):
    residuals = numbers(text.split("residuals are")[1])
    x, sizes = np.arange(len(residuals)), np.sort(abs(residuals))
    facts = {
        "curve": abs(np.corrcoef((x - x.mean()) ** 2, residuals)[0, 1]) > 0.7,
        "logs": np.median(abs(residuals[-12:])) > 2.5 * np.median(abs(residuals[:12])),
        "record": sizes[-1] > 2 * sizes[-2],
    }
    return "|".join(words for words, true in facts.items() if true) or "Keep"


@solver
def leave_one_out_round(text):
    x, y = row("x", text), row("y", text)
    predictions = cross_val_predict(LinearRegression(), x[:, None], y, cv=LeaveOneOut())
    return (y - predictions)[x == after("at x =", text)].item()


@solver
def four_extra_points(text):
    x, y = numbers(text.split("x =")[1].split("A is")[0]).reshape(2, -1)
    sizes = {}
    for letter, place in re.findall(r"(\w) is at \((.*?)\)", text):
        across, up = numbers(place)
        fitted = sm.OLS(np.append(y, up), sm.add_constant(np.append(x, across))).fit()
        measures = {
            "leverage": fitted.get_influence().hat_matrix_diag,
            "residual": abs(fitted.resid),
            "Cook": fitted.get_influence().cooks_distance[0],
        }
        sizes[letter] = measures[re.search(r"largest (\w+)", text)[1]][-1]
    second, first = sorted(sizes, key=sizes.get)[-2:]
    assert sizes[first] > 1.2 * sizes[second]  # So that it can be judged by eye.
    return f"Point {first}"


@solver
def line_in_logs(text):
    """Scale up the exact effect of a tiny change."""
    areas = np.array([50, 50 * (1 + 1e-7)])
    sales = np.exp(after("b₀ =", text) + after("b₁ =", text) * np.log(areas))
    return (sales[1] / sales[0] - 1) / 1e-7 * after("One shop has", text)
