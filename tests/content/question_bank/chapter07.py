import numpy as np
from scipy import stats
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from tests.content.question_bank.reading import after, first_wrong_line, numbers, solver


@solver
def scaling_a_new_value(text):
    least, mean, most, std, new = numbers(text)
    if "min-max" in text:
        scaler = MinMaxScaler().fit([[least], [most]])
    else:
        scaler = StandardScaler().fit([[mean - std], [mean + std]])
    return scaler.transform([[new]]).item()


@solver
def original_units(text):
    mean, std = after("mean of", text), after("deviation of", text)
    z = np.array([-1, 1])
    predictions = after("finds w =", text) * z + after("and b =", text)
    return np.polyfit(mean + std * z, predictions, 1)[1]


@solver
def three_trial_runs(text):
    """Find the curvature that explains the table best. The fastest rate is its reciprocal."""
    rows = numbers(text.split("step 3")[1]).reshape(3, 5)
    rates, costs = rows[:, 0], rows[:, 1:]
    fastest = rates[0] * np.geomspace(0.1, 1000, 2000)[:, None, None, None]
    lowest = np.arange(12)[:, None, None]
    factors = 1 - rates[:, None] / fastest
    modelled = np.minimum(lowest + (costs[0, 0] - lowest) * factors ** (2 * np.arange(4)), 9000)
    misfit = np.sum(np.log((modelled + 1) / (costs + 1)) ** 2, axis=(2, 3)).min(axis=1)
    best = fastest.ravel()[misfit.argmin()]
    if best < rates[0] / 1.5:
        return "below"
    if best > rates[-1] * 1.5:
        return "above"
    return rf"rate of {rates[np.argmin(abs(rates - best))]:g}\.$"


@solver
def contour_shape(text):
    """Recover the features' covariance matrix, which is proportional to the Hessian."""
    centre, *ends = numbers(text.split("centre at")[1]).reshape(3, 2)
    axes = np.array(ends) - centre
    covariance = np.linalg.inv(axes.T @ axes)
    first, second = np.sqrt(np.diag(covariance))
    facts = {
        "x₁ has": first > 1.01 * second,
        "x₂ has": second > 1.01 * first,
        "strongly": abs(covariance[0, 1]) / (first * second) > 0.8,
    }
    return "|".join(words for words, true in facts.items() if true)


@solver
def limit_for_two_weights(text):
    """Run descent at many rates, and return the largest at which the cost does not grow."""
    factors, best = numbers(text.split("Gradient")[0]).reshape(2, 2).T
    rates, w = np.arange(1, 601)[:, None] / 100, np.zeros((600, 2))
    for _ in range(20):
        w = w - rates * 2 * factors * (w - best)
    return rates[np.all(abs(w - best) <= 1.001 * best, axis=1)].max()


@solver
def scaled_fit_code(text):
    x, y = np.array([2.0, 3, 7, 12]), np.array([5.0, 4, 19, 30])
    z = stats.zscore(x)
    raw, scaled = stats.linregress(x, y), stats.linregress(z, y)
    right = {
        "std": np.sqrt(15.5),
        "z": z,
        "slope_z": scaled.slope,
        "slope": raw.slope,
        "intercept": raw.intercept,
    }
    return first_wrong_line(text, {"x": x, "y": y}, right)
