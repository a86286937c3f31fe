"""Time the maths beside its peers, on fresh random data, and check that they agree."""

from functools import partial

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from timing import duration, problem, race, row, table

import course_utils as cu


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


def our_fit(data):
    result = cu.fit(data, "x", "y")
    forecast = result.predict([1, 2, 3])
    return [*result.theta, *forecast["low"], result.loo_rmse, result.cooks_distance.max()]


def statsmodels_fit(data):
    result = sm.OLS(data["y"].to_numpy(), sm.add_constant(data["x"].to_numpy())).fit()
    low = result.get_prediction(sm.add_constant([1, 2, 3])).conf_int(obs=True)[:, 0]
    influence = result.get_influence()
    loo = np.sqrt(np.mean(influence.resid_press**2))
    return [*result.params, *low, loo, influence.cooks_distance[0].max()]


def lstsq(X, y):
    return np.linalg.lstsq(X, y)[0]


def scikit_learn(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y).coef_


def compare(work, ours, peers, repeats=5, in_turns=False):
    """Print our time beside that of the fastest peer."""
    answers, (mine, *theirs) = race([ours, *peers.values()], repeats, in_turns)
    for answer in answers[1:]:
        np.testing.assert_allclose(answers[0], answer, rtol=1e-7, atol=1e-10)
    best, peer = min(zip(theirs, peers, strict=True))
    result = f"{best / mine:.1f}× faster" if mine < best else f"{mine / best:.1f}× as long"
    row(work, duration(mine), peer, duration(best), result)


def main():
    table(
        "Beside its peers",
        "Medians after a warm-up, on fresh random data, with our checks of the input included. "
        "For `least_squares` the peer is the faster of NumPy's "
        "`lstsq` and scikit-learn. The run fails if the answers disagree.",
        *["work", "ours", "peer", "its time", "result"],
    )
    for rows, steps, repeats in [(97, 2000, 49), (10**6, 200, 3)]:
        data = (*problem(rows), steps)
        peers = {"NumPy loop": partial(numpy_descent, *data)}
        work = f"`gradient_descent`, {steps:,} steps, {rows:,} rows"
        compare(work, partial(our_descent, *data), peers, repeats, in_turns=rows < 1000)

    for rows, features in [(97, 1), (10**6, 1), (10**6, 10), (10**5, 50)]:
        data = problem(rows, features)
        peers = {"`lstsq`": partial(lstsq, *data), "scikit-learn": partial(scikit_learn, *data)}
        compare(f"`least_squares`, {rows:,} × {features}", partial(cu.least_squares, *data), peers)

    X, y = problem(10**6)
    data = pd.DataFrame({"x": X[:, 1], "y": y})
    peers = {"statsmodels": partial(statsmodels_fit, data)}
    compare("`fit` and diagnostics, 1,000,000 rows", partial(our_fit, data), peers)


if __name__ == "__main__":
    main()
