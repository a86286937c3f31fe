import ast
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.optimize import approx_fprime
from scipy.special import huber
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from course_utils import check
from course_utils.notebook.files import read_notebook
from course_utils.paths import NOTEBOOKS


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


def test_the_checker_loads_no_library_and_waits_for_a_learner_who_does():
    code = """
import sys
from course_utils import check

for name in ["sklearn-theta", "pipeline-error", "statsmodels-interval"]:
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


def test_huber_gradient(judged):
    def by_finite_differences(X, y, theta, delta):
        return approx_fprime(theta, lambda t: huber(delta, X @ t - y).mean())

    def with_derivative(derivative):
        def answer(X, y, theta, delta):
            rows = zip(X, X @ theta - y, strict=True)
            return np.mean([row * derivative(r, delta) for row, r in rows], axis=0)

        return answer

    wrong = {
        "no-cap": [with_derivative(lambda r, d: r)],
        "one-side": [with_derivative(min), with_derivative(lambda r, d: -d if r < -d else r)],
        "cap-of-one": [with_derivative(lambda r, d: r if abs(r) <= d else r / abs(r))],
        "all-capped": [with_derivative(lambda r, d: d * (int(r > 0) - int(r < 0)))],
        "doubled": [with_derivative(lambda r, d: 2 * sorted([-d, r, d])[1])],
        "smooth-l1": [with_derivative(lambda r, d: r / d if abs(r) <= d else r / abs(r))],
        "sign-lost": [with_derivative(lambda r, d: r if abs(r) <= d else d)],
        "dropped": [with_derivative(lambda r, d: r if abs(r) <= d else 0)],
        "capped-last": [lambda *a: with_derivative(lambda r, d: r)(*a).clip(-a[3], a[3])],
        "sum": [lambda *a: with_derivative(lambda r, d: sorted([-d, r, d])[1])(*a) * len(a[1])],
        "wrong-sign": [with_derivative(lambda r, d: sorted([-d, -r, d])[1])],
    }
    judged("huber-gradient", by_finite_differences, wrong)


@pytest.fixture
def chapter(read):
    """Define the chapter's own classes and functions, beside the data that they read."""
    towns = read("franchise")
    x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
    names = {"np": np, "x": x, "y": y, "z": scale(x), "curve": towns}
    cells = read_notebook(NOTEBOOKS / "14_other_peoples_tools.ipynb").cells
    for node in ast.parse("\n".join(c.source for c in cells if c.cell_type == "code")).body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            exec(ast.unparse(node), names)
    return names


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("cost", "size"), [("huber_cost", 2), ("network_cost", 13)])
def test_automatic_gradients_match_finite_differences(chapter, cost, size, seed):
    theta = np.random.RandomState(seed).normal(size=size)
    automatic = chapter["automatic_gradient"](chapter[cost], theta)
    assert automatic == pytest.approx(approx_fprime(theta, chapter[cost]), abs=1e-4)


def test_a_number_that_is_used_twice_passes_on_both_shares(chapter):
    def cost(theta):
        difference = theta[0] - theta[1]
        return difference * difference * difference

    assert chapter["automatic_gradient"](cost, [5, 3]).tolist() == [12, -12]


def test_the_chapters_huber_cost_is_scipys(chapter):
    errors = -1 + chapter["x"] - chapter["y"]
    assert chapter["huber_cost"]([-1, 1]) == pytest.approx(huber(3, errors).mean())


def test_the_chapters_interval_is_chapter_9s(chapter):
    chapter["sm"] = sm
    assert check("statsmodels-interval", chapter["my_interval"]).passed
    ends = chapter["my_interval"](chapter["x"], chapter["y"], 7)
    assert ends == pytest.approx([-1.5809, 10.4918], abs=1e-4)
