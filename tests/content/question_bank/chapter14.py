import re

import numpy as np
import statsmodels.api as sm
from scipy import stats
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.content.question_bank.reading import after, code_in, numbers, row, solver


@solver
def pipeline_prediction(text):
    """Train a real pipeline on two rows, from which it learns the printed numbers."""
    z = np.array([-1, 1])
    x = after("mean of", text) + after("deviation of", text) * z
    y = after("`intercept_`", text) + after("`coef_`", text) * z
    pipeline = make_pipeline(StandardScaler(), LinearRegression()).fit(x.reshape(-1, 1), y)
    return pipeline.predict([[after("pipeline.predict", text)]])[0]


@solver
def reading_cross_val_score(text):
    scores = numbers(text.split("--- |\n")[1]).reshape(3, 4)[:, 1:]
    return -scores.mean(axis=1).max()


@solver
def scikit_learn_script(text):
    """Find the first line whose result differs from a pipeline's."""
    random = np.random.RandomState(0)
    X, y = random.normal(5, 3, (12, 2)), random.normal(size=12)
    names = {"X": X, "X_train": X[:8], "X_test": X[8:], "y_train": y[:8], "y_test": y[8:]}
    names |= {"StandardScaler": StandardScaler, "Ridge": Ridge}
    pipeline = make_pipeline(StandardScaler(), Ridge()).fit(X[:8], y[:8])
    right = {
        "scaler.mean_": pipeline[0].mean_,
        "Z_train": pipeline[0].transform(X[:8]),
        "Z_test": pipeline[0].transform(X[8:]),
        "model.coef_": pipeline[1].coef_,
        "r_squared": pipeline.score(X[8:], y[8:]),
    }
    for place, (line, name) in enumerate(zip(code_in(text).splitlines(), right, strict=True), 1):
        exec(line, names)
        found = eval(name, names)
        if np.shape(found) != np.shape(right[name]) or not np.allclose(found, right[name]):
            return f"Line {place}"
    return "No line"


@solver
def part_of_a_summary(text):
    freedom = after("features, on", text) - 5
    significant = []
    for feature in re.findall(r"(?m)^\| (\w+) \| [−\d]", text):
        estimate, error = row(feature, text)
        if 2 * stats.t.sf(abs(estimate), freedom, scale=error) < 0.05:
            significant.append(feature)
    return "|".join(significant)


@solver
def shuffled_slopes(text):
    edges = numbers(text.split("the edges")[1])[:9]
    heights = numbers(text.split("heights:")[1])[:8].astype(int)
    slopes = np.repeat((edges[1:] + edges[:-1]) / 2, heights)
    assert len(slopes) == after("are shuffled", text)
    return np.mean(abs(slopes) >= abs(after("slope of", text)))


@solver
def reading_summary_frame(text):
    """Ask statsmodels which columns hold the interval that is needed."""
    prediction = sm.OLS([1, 3, 2, 5], sm.add_constant([1, 2, 3, 4])).fit().get_prediction([[1, 2]])
    frame = prediction.summary_frame().iloc[0]
    ends = prediction.conf_int(obs="average" not in text)[0]
    low, high = (row(f"`{frame[frame == end].index[0]}`", text)[0] for end in ends)
    return high - low
