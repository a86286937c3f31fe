import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
import statsmodels.api as sm
from matplotlib.figure import Figure
from scipy import stats

from course_utils import check, data_file
from course_utils.exercises.catalogue import catalogue

HEAT, SALES = "Temperature (°C)", "Takings ($)"


@pytest.fixture
def days(read):
    table = read("kiosk")
    return table.assign(**{SALES: [int(text[1:]) for text in table[SALES]]})


@pytest.fixture
def line(days):
    return sm.OLS(days[SALES], sm.add_constant(days[HEAT]), missing="drop").fit()


def test_read_the_report(judged):
    slope, error = 3, 2
    wrong = {
        "one-error": [slope - error],
        "top": [slope + 2 * error, slope + 1.96 * error],
    }
    judged("read-the-report", slope - 1.96 * error, wrong)


def test_mean_left_out(judged):
    def errors(y):
        return (y.sum() - y) / (len(y) - 1) - y

    wrong = {
        "nothing-left-out": [lambda y: np.sqrt(np.mean((y - y.mean()) ** 2))],
        "no-root": [lambda y: np.mean(errors(y) ** 2)],
        "mean-size": [lambda y: np.mean(np.sqrt(errors(y) ** 2))],
    }
    judged("recall-mean-left-out", lambda y: np.sqrt(np.mean(errors(y) ** 2)), wrong)


def test_own_memo_is_recorded_at_the_length_that_it_asks_for():
    memo = catalogue()["own-memo"]
    assert "60 to 200 words" in memo.question
    outcomes = [check("own-memo", "word " * n) for n in [59, 60, 200, 201]]
    assert [each.mistake for each in outcomes] == ["length", None, None, "length"]
    assert check("own-memo", memo.model).outcome == "recorded"


def test_own_memo_has_ten_marks_that_need_no_table():
    memo = catalogue()["own-memo"]
    assert memo.points == sum(marks for marks, _ in memo.scheme) == 10
    assert not re.search(r"kiosk|°C|\$", " ".join(words for _, words in memo.scheme))


def test_every_number_in_the_model_memo(days, line):
    used = days.dropna()
    one = line.get_prediction([1, 22.6]).summary_frame().iloc[0]
    fit_errors = line.get_influence().resid_press
    mean_errors = [used[SALES].drop(day).mean() - used[SALES][day] for day in used.index]
    fit_rmse, mean_rmse = np.sqrt(np.mean(np.square([fit_errors, mean_errors]), axis=1))
    claims = [
        f"At 22.6 °C, expect sales of about ${one['mean']:.0f},",
        f"95% prediction interval of ${one.obs_ci_lower:.0f} to ${one.obs_ci_upper:.0f}.",
        f"I used {len(used)} of the {len(days)},",
        f"sales are ${line.params[HEAT]:.0f} higher for each extra °C",
        f"typical error (RMSE) was ${fit_rmse:.0f},",
        f"against ${mean_rmse:.0f} for predicting the mean",
        f"from {used[HEAT].min()} to {used[HEAT].max()} °C",
        "a day of 40 °C",
    ]
    model = " ".join(catalogue()["own-memo"].model.split())
    assert [claim for claim in claims if claim not in model] == []
    assert re.findall(r"\d+", model) == re.findall(r"\d+", " ".join(claims))
    assert days[HEAT].isna().sum() == 2
    hot = used[HEAT] > used[HEAT].median()
    assert line.resid[hot].std() > line.resid[~hot].std()


def test_kiosk_load(judged, read, days):
    wrong = {
        "gaps-kept": [days],
        "all-dropped": [read("kiosk").apply(pd.to_numeric, errors="coerce").dropna()],
        "gaps-filled": [days.fillna(0), days.fillna(days.mean()), days.fillna(days.median())],
        "still-text": [read("kiosk").dropna(), days.dropna().astype(str)],
    }
    judged("kiosk-load", days.dropna().reset_index(drop=True), wrong)


def recipe(back=lambda a, b, mean, std: [a - sum(b * mean / std), *(b / std)], add=np.mean):
    def fit(inputs, y, alpha, steps):
        mean, std = pd.DataFrame(inputs).agg(["mean", "std"]).to_numpy()
        z, a, b = (inputs - mean) / std, 0, np.zeros(len(mean))
        for _ in range(steps):
            errors = a + z @ b - y
            a, b = a - alpha * add(errors), b - alpha * add(z.T * errors, axis=1)
        return back(a, b, mean, std)

    return fit


def test_kiosk_descent(judged):
    def no_axis(inputs, y, alpha, steps):
        mean, std = np.mean(inputs), np.std(inputs)
        a, *b = raw((inputs - mean) / std, y, alpha, steps)
        return [a - sum(b) * mean / std, *(b / std)]

    def raw(inputs, y, alpha, steps):
        X = sm.add_constant(inputs)
        theta = np.zeros(X.shape[1])
        for _ in range(steps):
            theta -= alpha * (X @ theta - y) @ X / len(y)
        return theta

    wrong = {
        "not-converted": [recipe(lambda a, b, mean, std: [a, *b])],
        "intercept-unconverted": [recipe(lambda a, b, mean, std: [a, *(b / std)])],
        "intercept-misconverted": [recipe(lambda a, b, mean, std: [a - b @ mean, *(b / std)])],
        "times-std": [recipe(lambda a, b, mean, std: [a - b * std @ mean, *(b * std)])],
        "slopes-unconverted": [recipe(lambda a, b, mean, std: [a - b / std @ mean, *b])],
        "sum": [recipe(add=np.sum)],
        "doubled": [recipe(add=lambda terms, axis=0: np.mean(2 * terms, axis))],
        "climbs": [recipe(add=lambda terms, axis=0: np.mean(-terms, axis))],
        "shared-scale": [no_axis],
        "not-scaled": [raw],
        "exact": [lambda inputs, y, alpha, steps: sm.OLS(y, sm.add_constant(inputs)).fit().params],
        "harder-case": [lambda inputs, *rest: recipe()(inputs[:, :1], *rest)],
    }
    judged("kiosk-descent", recipe(), wrong)


def test_kiosk_residuals(judged, days, line):
    def plot(x, y, zero=True, xlabel="Fitted takings"):
        ax = sns.scatterplot(x=x, y=y, ax=Figure().subplots())
        ax.set(xlabel=xlabel, ylabel="Miss")
        if zero:
            ax.hlines(0, min(x), max(x))
        return ax

    days, predictions, residuals = days.dropna(), line.fittedvalues, line.resid
    wrong = {
        "against-actual": [plot(days[SALES], residuals)],
        "no-line": [plot(predictions, residuals, zero=False)],
        "no-labels": [plot(predictions, residuals, xlabel="")],
    }
    judged("kiosk-residuals", plot(predictions, residuals), wrong)
    for heights in (residuals, -residuals):
        assert check("kiosk-residuals", plot(predictions, heights)).passed
        assert check("kiosk-residuals", plot(days[HEAT], heights, xlabel=HEAT)).passed


def test_kiosk_range(judged):
    def ranged(margin):
        def ends(inputs, y, theta, new):
            model = sm.OLS(y, sm.add_constant(inputs)).fit()
            one = model.get_prediction([1, *new])
            return one.predicted_mean + np.array([-1, 1]) * margin(model, one)

        return ends

    def t(model):
        return stats.t.isf(0.025, model.df_resid)

    def rmse(model):
        return np.sqrt(model.ssr / model.nobs)

    def with_freedom(freedom, model, one):
        return stats.t.isf(0.025, freedom) * one.se_obs * np.sqrt(model.df_resid / freedom)

    def right(inputs, y, theta, new):
        model = sm.OLS(y, sm.add_constant(inputs)).fit()
        return model.get_prediction([1, *new]).conf_int(obs=True)[0].tolist()

    wrong = {
        "two-misses": [ranged(lambda m, one: 2 * rmse(m)), ranged(lambda m, one: 2 * m.scale**0.5)],
        "no-leverage": [ranged(lambda m, one: t(m) * m.scale**0.5)],
        "average": [ranged(lambda m, one: t(m) * one.se_mean)],
        "two-for-t": [ranged(lambda m, one: 2 * one.se_obs)],
        "rmse-for-s": [ranged(lambda m, one: t(m) * one.se_obs * rmse(m) / m.scale**0.5)],
        "m-minus-2": [ranged(lambda m, one: with_freedom(m.nobs - 2, m, one))],
        "too-much-freedom": [
            ranged(lambda m, one: with_freedom(m.nobs - 1, m, one)),
            ranged(lambda m, one: with_freedom(m.nobs - m.df_model, m, one)),
        ],
        "ninety": [ranged(lambda m, one: stats.t.ppf(0.95, m.df_resid) * one.se_obs)],
        "no-root": [ranged(lambda m, one: t(m) * one.se_obs**2 / m.scale**0.5)],
    }
    judged("kiosk-range", right, wrong)


@pytest.fixture
def copied():
    names = {"np": np, "pd": pd, "plt": plt, "csv_file": data_file("kiosk.csv")}
    for step in ["load", "descent", "residuals", "range"]:
        exec(catalogue()[f"kiosk-{step}"].solution, names)
    plt.close(names["fig"])
    return names


def test_the_four_solutions_are_a_recipe_that_needs_no_helpers(copied, line):
    assert copied["theta"] == pytest.approx(line.params.to_numpy())
    ends = copied["prediction_interval"](copied["inputs"], copied["actual"], copied["theta"], [25])
    low, high = line.get_prediction([1, 25]).conf_int(obs=True)[0]
    assert ends == pytest.approx((low, high))
    assert f"${low:.0f} to ${high:.0f}" in " ".join(catalogue()["kiosk-range"].explanation.split())


def test_the_recipe_gives_the_exact_interval_on_a_small_table_with_three_features(copied):
    plant = sm.datasets.stackloss.load_pandas()
    inputs, y = plant.exog.to_numpy(), plant.endog.to_numpy()
    model = sm.OLS(y, sm.add_constant(inputs)).fit()
    theta = copied["fit_by_descent"](inputs, y, 0.1, 1000)
    for new in np.array([[60, 21, 86], [80, 17, 72]]):
        full = model.get_prediction([1, *new]).conf_int(obs=True)[0]
        assert copied["prediction_interval"](inputs, y, theta, new) == pytest.approx(full)
