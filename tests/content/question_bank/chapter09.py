import numpy as np
import statsmodels.api as sm
from scipy import stats

from tests.content.question_bank.reading import after, first_wrong_line, numbers, row, solver


@solver
def small_sample_interval(text):
    assert np.array_equal(
        row("t", text), stats.t.ppf(0.975, row("degrees of freedom", text)).round(2)
    )
    m = int(after("m =", text))
    freedom = sm.OLS(np.arange(m) ** 2, sm.add_constant(np.arange(m))).df_resid
    return after("β̂₁ =", text) + stats.t.ppf(0.975, freedom).round(2) * after("error of", text)


@solver
def one_new_restaurant(text):
    """Take every pairing of an error in the line with a noise, each one standard error in size."""
    line, noise = after("there is", text), after("residual standard error is", text)
    profits = after("profit of", text) + np.add.outer([-line, line], [-noise, noise])
    return profits.mean() - after("Use t =", text) * profits.std()


@solver
def bootstrap_histogram(text):
    counts = numbers(text.split("counts are")[1].split("What")[0]).astype(int)
    assert counts.sum() == 200
    edges = after("starting at", text) + np.arange(len(counts) + 1)
    slopes = stats.rv_histogram((counts, edges), density=False)
    low, high = slopes.interval(after("end of the", text) / 100)
    return low if "lower end" in text else high


@solver
def slope_and_standard_error(text):
    slope, error = row("slope", text)
    if 2 * stats.t.sf(abs(slope) / error, after("sample of", text) - 2) > 0.05:
        return "unclear"
    return "above" if slope > 0 else "below"


@solver
def larger_sample(text):
    """Add more rows with the same x values, until the slope's standard error is small enough."""
    m, now, wanted = numbers(text)
    X = sm.add_constant(np.arange(m))
    errors = np.sqrt([np.linalg.inv(copies * X.T @ X)[1, 1] for copies in range(1, 40)])
    return m * (1 + np.argmax(now * errors / errors[0] < wanted + 1e-9))


@solver
def resample_code(text):
    x, y = np.random.RandomState(0).normal(size=(2, 12))
    rows = np.random.RandomState(1).randint(12, size=12)
    slope = stats.linregress(x[rows], y[rows]).slope
    names = {"x": x, "y": y, "m": 12, "rng": np.random.RandomState(1)}
    right = {"rows": rows, "x_new": x[rows], "y_new": y[rows], "slope": slope}
    return first_wrong_line(text, names, right)
