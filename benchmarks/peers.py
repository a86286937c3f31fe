"""Time the public functions beside their peers, on fresh random data, and check that they agree.

python run.py --group benchmarks python benchmarks/peers.py
"""

import subprocess
import sys
from functools import partial

import nbformat
import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from timing import duration, peak_megabytes, problem, race

import course_utils as cu
from course_utils.paths import chapters
from course_utils.publish.files import read_notebook
from course_utils.publish.refresh import execute


def numpy_descent(X, y, steps):
    """The vectorised loop, at its best: one residual serves both the cost and the gradient."""
    theta, costs, m = np.zeros(X.shape[1]), np.empty(steps + 1), len(y)
    for k in range(steps + 1):
        residuals = X @ theta - y
        costs[k] = residuals @ residuals / (2 * m)
        theta = theta - 0.01 / m * (residuals @ X)
    return costs


def our_descent(X, y, steps):
    return cu.gradient_descent(X, y, [0, 0], 0.01, steps).costs


def numpy_surface(X, y, theta0, theta1):
    residuals = theta0[None, :, None] + theta1[:, None, None] * X[:, 1] - y
    return np.mean(residuals**2, axis=2) / 2


def our_fit(table):
    result = cu.fit(table, "x", "y")
    forecast = result.predict([1, 2, 3])
    return [*result.theta, *forecast["low"], result.loo_rmse, result.cooks_distance.max()]


def statsmodels_fit(table):
    result = sm.OLS(table["y"].to_numpy(), sm.add_constant(table["x"].to_numpy())).fit()
    low = result.get_prediction(sm.add_constant([1, 2, 3])).conf_int(obs=True)[:, 0]
    influence = result.get_influence()
    loo = np.sqrt(np.mean(influence.resid_press**2))
    return [*result.params, *low, loo, influence.cooks_distance[0].max()]


def lstsq(X, y):
    return np.linalg.lstsq(X, y)[0]


def scikit_learn(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y).coef_


def row(work, ours, peers, target, repeats=9, in_turns=False):
    """Print one comparison. The target is the least acceptable peer time over our time."""
    answers, (mine, *theirs) = race([ours, *peers.values()], repeats, in_turns)
    if answers[0] is not None:
        for answer in answers[1:]:
            np.testing.assert_allclose(answers[0], answer, rtol=1e-7, atol=1e-10)
    best, peer = min(zip(theirs, peers, strict=True))
    ratio = best / mine
    if target >= 1:
        result, goal = f"{ratio:.1f}× faster", f"{target:g}×"
    else:
        result, goal = f"{1 / ratio:.1f}× as long", f"at most {1 / target:g}×"
    cells = [work, duration(mine), peer, duration(best), result, goal]
    print("|", " | ".join(cells), "| met |" if ratio >= target else "| **missed** |", flush=True)


def run_python(code):
    subprocess.run([sys.executable, "-c", code], check=True)


def main():
    print("| work | ours | peer | its time | result | target | |\n" + "| --- " * 7 + "|")
    for rows, steps, target in [(97, 2000, 1), (10**6, 2000, 200)]:
        data = (*problem(rows), steps)
        peers = {"NumPy loop": partial(numpy_descent, *data)}
        work, small = f"{steps:,} steps, {rows:,} rows", rows < 1000
        row(work, partial(our_descent, *data), peers, target, 99 if small else 5, in_turns=small)

    grid = np.linspace(-10, 10, 100), np.linspace(-1, 4, 100)
    data = (*problem(97), *grid)
    peers = {"NumPy broadcasting": partial(numpy_surface, *data)}
    row("100 × 100 surface, 97 rows", partial(cu.cost_surface, *data), peers, 10, 99)

    for rows, features, target in [(10**6, 1, 2), (10**6, 10, 2), (10**5, 50, 1)]:
        data = problem(rows, features)
        peers = {"`lstsq`": partial(lstsq, *data), "scikit-learn": partial(scikit_learn, *data)}
        work = f"`least_squares`, {rows:,} × {features}"
        row(work, partial(cu.least_squares, *data), peers, target)

    X, y = problem(10**6)
    table = pd.DataFrame({"x": X[:, 1], "y": y})
    peers = {"statsmodels": partial(statsmodels_fit, table)}
    row("`fit` and diagnostics, 1,000,000 rows", partial(our_fit, table), peers, 2)

    peers = {"importing NumPy": partial(run_python, "import numpy")}
    row("importing the maths", partial(run_python, "import course_utils"), peers, 1 / 1.5)

    cell = nbformat.v4.new_code_cell("import numpy, pandas, seaborn")
    peers = {"imports only": partial(execute, nbformat.v4.new_notebook(cells=[cell]))}
    for number, path in enumerate(chapters(), 1):
        row(f"Run All, chapter {number}", partial(execute, read_notebook(path)), peers, 1 / 2.5, 3)

    extra = peak_megabytes(partial(cu.cost_surface, X, y, *grid))
    print(f"\nA 100 × 100 surface on 1,000,000 rows takes {extra:.0f} MB (target: under 100).")


if __name__ == "__main__":
    main()
