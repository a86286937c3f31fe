import re

import numpy as np
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from tests.content.question_bank.reading import (
    after,
    numbers,
    row,
    solver,
)


@solver
def scaled_model_prediction(text):
    weights, means, stds, new = np.transpose([row("area", text), row("age", text)])
    scaler = StandardScaler().fit([means - stds, means + stds])
    return after("b =", text) + scaler.transform([new])[0] @ weights


@solver
def two_districts(text):
    rents = [
        row("intercept", text) + row("area (m²)", text) * int(area) + row(f"district: {name}", text)
        for area, name in re.findall(r"has (\d+) m² and is in (\w+)", text)
    ]
    return (rents[0] - rents[1]).item()


@solver
def design_matrix_width(text):
    """Find the rank of a design matrix that has a column for every level."""
    numeric, *levels = numbers(text).astype(int)
    random = np.random.RandomState(0)
    dummies = [np.eye(count)[random.randint(count, size=200)] for count in levels]
    X = np.column_stack([np.ones(200), random.normal(size=(200, numeric)), *dummies])
    return np.linalg.matrix_rank(X)


@solver
def two_groups(text):
    groups = [numbers(group).reshape(2, -1) for group in text.split("points:")[1:]]
    x, y = np.hstack(groups)
    sandy = np.arange(len(x)) >= groups[0].shape[1]
    slopes = [LinearRegression().fit(np.column_stack(X), y).coef_[0] for X in ([x], [x, sandy])]
    one, two = np.where(np.array(slopes) > 0, "positive", "negative")
    return f"{one} in model 1, and {two}"


@solver
def comparing_coefficients(text):
    X = stats.zscore(np.random.RandomState(0).normal(size=(9, 4))) * row("standard deviation", text)
    refitted = LinearRegression().fit(stats.zscore(X), X @ row("coefficient", text))
    return ["x₁", "x₂", "x₃", "x₄"][abs(refitted.coef_).argmax()]


@solver
def second_feature(text):
    """A standard error is proportional to the noise, over √(1 − r²) for a correlation r."""
    _, error_ratio, noise_ratio = row("x₁ and x₂", text) / row("x₁", text)
    r_squared = 1 - (noise_ratio / error_ratio) ** 2
    if noise_ratio < 0.9:
        return "is correlated" if r_squared > 0.25 else "is uncorrelated"
    return "copy" if r_squared > 0.9 else "unrelated"
