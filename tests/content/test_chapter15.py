import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_utils import check
from course_utils.exercises.catalogue import catalogue
from tests.numbers.chapter15 import penguin_errors

FOLDS = KFold(5, shuffle=True, random_state=0)
RMSE = "neg_root_mean_squared_error"


def test_ridge_cost(judged):
    def cost(half=2, first=1, weight=lambda m: 1 / 2):
        def ridge_cost(X, y, theta, penalty):
            squares = sum(value**2 for value in theta[first:])
            return sum((X @ theta - y) ** 2) / (half * len(y)) + weight(len(y)) * penalty * squares

        return ridge_cost

    wrong = {
        "intercept-penalised": [cost(first=0)],
        "over-m": [cost(weight=lambda m: 1 / (2 * m))],
        "penalty-not-halved": [cost(weight=lambda m: 1)],
        "cost-not-halved": [cost(half=1)],
        "no-penalty": [cost(weight=lambda m: 0)],
    }
    judged("recall-ridge-cost", cost(), wrong)


def test_bias_and_variance(judged):
    def by_town(predictions, truth):
        biases = [np.mean(predictions[:, j]) - truth[j] for j in range(len(truth))]
        return [np.mean(np.square(biases)), np.mean([np.var(town) for town in predictions.T])]

    def first(formula):
        return lambda p, t: (formula(p, t), by_town(p, t)[1])

    def second(formula):
        return lambda p, t: (by_town(p, t)[0], formula(p, t))

    wrong = {
        "squared-last": [first(lambda p, t: np.mean(p - t) ** 2)],
        "not-squared": [first(lambda p, t: np.mean(p - t))],
        "every-fit": [first(lambda p, t: np.mean((p - t) ** 2))],
        "around-truth": [second(lambda p, t: np.mean((p - t) ** 2))],
        "between-towns": [second(lambda p, t: np.var(p)), second(lambda p, t: np.var(p.mean(0)))],
        "one-less": [second(lambda p, t: np.diag(np.cov(p.T)).mean())],
        "each-town": [lambda p, t: ((p - t).mean(0) ** 2, p.std(0) ** 2)],
    }
    judged("bias-and-variance", by_town, wrong)


def soft(values, amount):
    result = []
    for value in values:
        if value > amount:
            result.append(value - amount)
        elif value < -amount:
            result.append(value + amount)
        else:
            result.append(0)
    return np.array(result)


def test_soft_threshold(judged):
    def by_lasso(values, amount):
        feature = np.array([[-1.0], [1.0]])
        return (
            Lasso(alpha=amount).fit(feature, feature * values).coef_.ravel() if amount else values
        )

    wrong = {
        "hard": [lambda v, a: v * (abs(v) > a)],
        "passes-zero": [lambda v, a: np.sign(v) * (abs(v) - a)],
        "sign-lost": [lambda v, a: (abs(v) - a).clip(0)],
        "negatives-zeroed": [lambda v, a: (v - a).clip(0)],
        "all-lowered": [lambda v, a: v - a],
        "ridge": [lambda v, a: v / (a + 1)],
    }
    judged("soft-threshold", soft, wrong)
    assert check("soft-threshold", by_lasso).passed
    assert check("soft-threshold", lambda v, a: v - v.clip(-a, a)).passed


def test_lasso_step(judged):
    def step(X, y, theta, rate):
        return theta - rate * (X @ theta - y) @ X / len(y)

    def shrink(theta, amount):
        return np.r_[theta[0], soft(theta[1:], amount)]

    def right(X, y, t, rate, penalty):
        return shrink(step(X, y, t, rate), rate * penalty)

    wrong = {
        "intercept-shrunk": [lambda X, y, t, r, p: soft(step(X, y, t, r), r * p)],
        "whole-penalty": [lambda X, y, t, r, p: shrink(step(X, y, t, r), p)],
        "over-m": [lambda X, y, t, r, p: shrink(step(X, y, t, r), r * p / len(y))],
        "no-threshold": [lambda X, y, t, r, p: step(X, y, t, r)],
        "threshold-first": [lambda X, y, t, r, p: step(X, y, shrink(t, r * p), r)],
        "sign-in-gradient": [
            lambda X, y, t, r, p: step(X, y, t, r) - r * p * np.r_[0, np.sign(t[1:])]
        ],
    }
    judged("lasso-step", right, wrong)
    for case in catalogue()["lasso-step"].cases:  # Each has a coefficient of both kinds.
        assert 0 < np.count_nonzero(right(*case.values())[1:]) < len(case["theta"]) - 1


def searched(features, y, alphas, steps=None, cv=FOLDS, scoring=RMSE, sign=-1):
    steps = [SimpleImputer(strategy="median"), StandardScaler()] if steps is None else steps
    model = make_pipeline(*steps, Ridge())
    search = GridSearchCV(model, {"ridge__alpha": alphas}, cv=cv, scoring=scoring).fit(features, y)
    return search.best_params_["ridge__alpha"], sign * search.best_score_


@pytest.mark.slow
def test_tune_a_pipeline(judged):
    def by_loop(features, y, alphas, choose=min):
        rmse = {}
        for alpha in alphas:
            model = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), Ridge(alpha))
            rmse[alpha] = -cross_val_score(model, features, y, cv=FOLDS, scoring=RMSE).mean()
        best = choose(rmse, key=rmse.get)
        return [best, rmse[best]]

    def filled(features):
        return SimpleImputer(strategy="median").fit_transform(features)

    wrong = {
        "prepared-first": [
            lambda f, y, a: searched(filled(f), y, a),
            lambda f, y, a: searched(StandardScaler().fit_transform(filled(f)), y, a, []),
        ],
        "mean-filled": [lambda f, y, a: searched(f, y, a, [SimpleImputer(), StandardScaler()])],
        "not-scaled": [lambda f, y, a: searched(f, y, a, [SimpleImputer(strategy="median")])],
        "not-shuffled": [lambda f, y, a: searched(f, y, a, cv=5)],
        "negative": [lambda f, y, a: searched(f, y, a, sign=1)],
        "worst": [lambda f, y, a: by_loop(f, y, a, max)],
        "r-squared": [lambda f, y, a: searched(f, y, a, scoring=None)],
    }
    judged("tune-a-pipeline", lambda f, y, a: searched(f, y, a), wrong)
    assert check("tune-a-pipeline", lambda f, y, a: by_loop(f, y, a)).passed


def test_penguin_recipe(judged):
    test, validation, training, baseline = penguin_errors()
    wrong = {
        "validation": [validation, -validation],
        "training": [training],
        "negative": [-test],
        "baseline": [baseline],
        "sex-imputed": [penguin_errors(fill_sex=True)[0]],
    }
    judged("penguin-recipe", round(test), wrong)
    assert catalogue()["penguin-recipe"].answer == pytest.approx(test, abs=0.001)
    assert (round(test), round(validation), round(baseline, -1)) == (357, 301, 840)


def test_a_search_in_which_every_fit_fails_is_told_the_cause():
    def no_imputer(features, y, alphas):
        return GridSearchCV(Ridge(), {"alpha": alphas}).fit(features, y)

    assert "contains NaN" in check("tune-a-pipeline", no_imputer).message
