import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LinearRegression, Ridge, SGDRegressor
from sklearn.metrics import r2_score, root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from course_utils import check
from course_utils.exercises.catalogue import catalogue


def test_recall_scale_unseen(judged):
    def scaled(by, values):
        return StandardScaler().fit(by[:, None]).transform(values[:, None]).ravel()

    wrong = {
        "own-scale": [
            lambda seen, unseen: scale(unseen),
            lambda seen, unseen: (unseen - seen.mean()) / pd.Series(unseen).std(),
        ],
        "returns-seen": [lambda seen, unseen: scale(seen), lambda a, b: scaled(b, a)],
        "variance": [lambda seen, unseen: scaled(seen, unseen) / np.std(seen)],
        "all-rows": [lambda seen, unseen: scaled(np.r_[seen, unseen], unseen)],
    }
    judged("recall-scale-unseen", scaled, wrong)
    assert check("recall-scale-unseen", lambda a, b: (b - a.mean()) / pd.Series(a).std()).passed


def fitted(read, table=lambda x: x[:, None]):
    """Make an answer that fits a model to some table of x, and reads its result from that."""
    return lambda x, y: read(LinearRegression().fit(table(x), y))


def both(model):
    return np.r_[model.intercept_, model.coef_]


def test_sklearn_theta(judged):
    wrong = {
        "slope-in-array": [fitted(lambda m: (m.intercept_, m.coef_))],
        "ones": [
            fitted(read, sm.add_constant)
            for read in [both, lambda m: m.coef_, lambda m: (m.intercept_, m.coef_[0])]
        ],
        "through-zero": [
            lambda x, y: both(LinearRegression(fit_intercept=False).fit(x[:, None], y))
        ],
        "slope-only": [fitted(lambda m: m.coef_)],
        "swapped": [fitted(lambda m: (m.coef_[0], m.intercept_))],
        "x-on-y": [lambda x, y: fitted(both)(y, x)],
        "crash": [
            fitted(lambda m: m.coefficients),
            fitted(both, lambda x: x),
            fitted(both, lambda x: [x]),
            fitted(lambda m: np.array([m.intercept_, m.coef_])),
        ],
    }
    judged("sklearn-theta", fitted(both, pd.DataFrame), wrong)


def test_held_out_score(judged):
    def answer(fitted, scored):
        def my_score(features, y, m_train):
            first = np.arange(len(y)) < m_train
            rows = {"first": first, "rest": ~first, "all": first | ~first}
            model = LinearRegression().fit(features[rows[fitted]], y[rows[fitted]])
            return model.score(features[rows[scored]], y[rows[scored]])

        return my_score

    def predictions(features, y, m):
        return LinearRegression().fit(features[:m], y[:m]).predict(features[m:])

    wrong = {
        "own-predictions": [lambda *case: r2_score(predictions(*case), predictions(*case))],
        "arguments-swapped": [lambda rows, y, m: r2_score(predictions(rows, y, m), y[m:])],
        "training-score": [answer("first", "first")],
        "fitted-on-held-out": [answer("rest", "rest"), answer("all", "rest"), answer("all", "all")],
        "scored-on-all": [answer("first", "all")],
        "parts-swapped": [answer("rest", "first")],
    }
    judged("held-out-score", answer("first", "rest"), wrong)


@pytest.mark.slow
def test_the_checker_loads_no_library_and_waits_for_a_learner_who_does():
    code = """
import sys
from course_utils import check

for name in ["sklearn-theta", "held-out-score", "pipeline-error", "statsmodels-interval"]:
    assert not check(name, lambda *case: 1).passed
assert not {"sklearn", "statsmodels"} & set(sys.modules)

def my_theta(x, y):
    from sklearn.linear_model import LinearRegression
    model = LinearRegression().fit(x[:, None], y)
    return model.intercept_, model.coef_[0]

print(check("sklearn-theta", my_theta).outcome)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "correct"


def test_pipeline_error(judged):
    def by_hand(features, y, alpha, prepare=StandardScaler.transform):
        errors = []
        for seen, held_out in KFold(5).split(y):
            scaler = StandardScaler().fit(features[seen])
            model = Ridge(alpha).fit(scaler.transform(features[seen]), y[seen])
            predictions = model.predict(prepare(scaler, features[held_out]))
            errors.append(root_mean_squared_error(y[held_out], predictions))
        return np.mean(errors)

    def scores(features, y, alpha, scoring="neg_root_mean_squared_error", steps=(StandardScaler,)):
        model = make_pipeline(*[step() for step in steps], Ridge(alpha))
        return cross_val_score(model, features, y, scoring=scoring)

    def pooled(features, y, alpha):
        model = make_pipeline(StandardScaler(), Ridge(alpha))
        return root_mean_squared_error(y, cross_val_predict(model, features, y))

    def dealt(features, y, alpha):
        order = np.argsort(np.arange(len(y)) % 5)
        return by_hand(features[order], y[order], alpha)

    wrong = {
        "scaled-again": [lambda *a: by_hand(*a, StandardScaler.fit_transform)],
        "pooled": [pooled],
        "dealt-folds": [dealt],
        "no-root": [lambda *a: -scores(*a, "neg_mean_squared_error").mean()],
        "scaled-first": [lambda features, *a: -scores(scale(features), *a, steps=()).mean()],
        "not-scaled": [lambda *a: -scores(*a, steps=()).mean()],
        "negative": [lambda *a: scores(*a).mean()],
        "r-squared": [lambda *a: scores(*a, None).mean(), lambda *a: -scores(*a, None).mean()],
        "every-fold": [lambda *a: -scores(*a)],
        "root-last": [lambda *a: np.sqrt(-scores(*a, "neg_mean_squared_error").mean())],
        "alpha-times-rows": [lambda features, y, alpha: by_hand(features, y, alpha * len(y))],
        "alpha-unused": [lambda features, y, alpha: -scores(features, y, 1.0).mean()],
    }
    judged("pipeline-error", by_hand, wrong)


def interval_from(design=sm.add_constant, row=lambda new: [1, new], obs=True, alpha=0.05):
    def answer(x, y, new):
        return sm.OLS(y, design(x)).fit().get_prediction(row(new)).conf_int(obs, alpha)[0]

    return answer


def test_statsmodels_interval(judged):
    def by_formula(x, y, new):
        results = smf.ols("y ~ x", pd.DataFrame({"x": x, "y": y})).fit()
        frame = results.get_prediction(pd.DataFrame({"x": [new]})).summary_frame()
        return frame[["obs_ci_lower", "obs_ci_upper"]]

    wrong = {
        "no-constant": [
            interval_from(np.array),
            interval_from(np.array, lambda new: [new]),
            interval_from(np.array, lambda new: [new], obs=False),
        ],
        "narrow": [interval_from(obs=False)],
        "x-first": [lambda x, y, new: interval_from()(y, x, new)],
        "crash": [
            interval_from(np.array, lambda new: [[1, new]]),
            interval_from(row=lambda new: sm.add_constant([new])),
            lambda x, y, new: sm.OLS(sm.add_constant(x), y).fit().get_prediction([[1, new]]),
        ],
        "level": [interval_from(alpha=0.95)],
        "one-tail": [interval_from(alpha=0.1), interval_from(alpha=0.025)],
    }
    judged("statsmodels-interval", by_formula, wrong)


@pytest.mark.parametrize("seed", range(4))
def test_the_search_gets_close_with_no_stopping_criterion(read, seed):
    towns = read("franchise")
    search = SGDRegressor(tol=None, random_state=seed).fit(towns[["population"]], towns["profit"])
    assert both(search) == pytest.approx([-3.9, 1.19], abs=0.1)


def test_the_chapters_interval_is_chapter_9s(read):
    names, towns = {"sm": sm}, read("franchise")
    exec(catalogue()["statsmodels-interval"].solution, names)
    ends = names["my_interval"](towns["population"].to_numpy(), towns["profit"].to_numpy(), 7)
    assert ends == pytest.approx([-1.5809, 10.4918], abs=1e-4)
