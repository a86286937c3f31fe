import numpy as np
import statsmodels.api as sm

from tests.content.question_bank.reading import after, numbers, row, solver


def directions(n, count):
    """Return columns of length 1, at right angles to each other and to the column of ones."""
    columns = np.random.RandomState(0).normal(size=(int(n), int(count)))
    return np.linalg.qr(sm.add_constant(columns))[0][:, 1:]


def fitted(y, predictors):
    return sm.OLS(y, sm.add_constant(predictors)).fit()


@solver
def interval_for_a_slope(text):
    """Make a table that has the printed sums, and fit it."""
    along, across = directions(after("n =", text), 2).T
    x = along * np.sqrt(after("x̄)² =", text))
    fit = fitted(after("β̂₁ =", text) * x + across * np.sqrt(after("RSS =", text)), x)
    reach = after("value of t as", text) * fit.bse[1]
    return fit.params[1] + (reach if "upper" in text else -reach)


@solver
def anova_table(text):
    (p, ess), (freedom, rss) = row("Regression", text), row("Residual", text)
    columns = directions(p + freedom + 1, p + 1)
    y = columns[:, 0] * np.sqrt(rss) + columns[:, 1] * np.sqrt(ess)
    return fitted(y, columns[:, 1:]).rsquared_adj


@solver
def two_nested_models(text):
    (kept, rss_small), (p, rss_big) = row("small", text), row("big", text)
    columns = directions(after("n =", text), p + 1)
    y = columns[:, 0] * np.sqrt(rss_big) + columns[:, -1] * np.sqrt(rss_small - rss_big)
    small, big = fitted(y, columns[:, 1 : int(kept) + 1]), fitted(y, columns[:, 1:])
    return big.compare_f_test(small)[0]


@solver
def model_with_logs(text):
    """Predict for a very small part of the change, and scale the result up."""
    part, area = 1e-4, 50
    change = after("flat has", text) * (area / 100 if "% more area" in text else 1)
    areas = area + part * change * np.array([-0.5, 0, 0.5])
    line = after("b₀ =", text) + after("b₁ =", text) * (
        np.log(areas) if "log(area)" in text else areas
    )
    low, rent, high = np.exp(line) if "log(rent)" in text else line
    return (high - low) / part * (100 / rent if "per cent" in text else 1)


@solver
def q_q_plot(text):
    lowest, _, _, _, highest = numbers(text.split("are about")[1]) - np.arange(-2, 3)
    if max(abs(lowest), abs(highest)) < 0.45:
        return "normal"
    if lowest < 0 < highest:
        return "heavy"
    return "right" if highest > 0 else "left"


@solver
def four_diagnostics(text):
    problems = {
        "over time": row("Durbin–Watson statistic", text)[0] < 1.5,
        "HC3": row("Breusch–Pagan p-value", text)[0] < 0.05,
        "partial F": row("Largest VIF", text)[0] > 5,
        "without one": row("Largest Cook's distance", text)[0] > 0.5,
    }
    return "|".join(remedy for remedy, found in problems.items() if found)
