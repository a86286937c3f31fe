import ast

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import approx_fprime
from scipy.special import huber
from sklearn.metrics import log_loss, root_mean_squared_error
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import scale

from course_utils.notebook.files import read_notebook
from tests import chapters


def test_recall_chain_rule(judged):
    right = approx_fprime([2], lambda theta: (theta[0] * 5 - 4) ** 2 / 2)[0]
    wrong = {
        "error-only": [10 - 4],
        "x-only": [5],
        "added": [10 - 4 + 5],
        "the-loss": [(10 - 4) ** 2 / 2],
        "no-half": [2 * right],
        "wrong-sign": [(4 - 10) * 5],
    }
    judged("recall-chain-rule", right, wrong)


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


def test_backward_pass(judged):
    def by_algebra(price, food):
        """The profit is 500 price − 20 price² − 500 food + 20 price food."""
        return 500 - 40 * price + 20 * food, 20 * price - 500

    def answer(d_price, d_food=lambda d_margin: -d_margin, swapped=False):
        def my_backward(price, food):
            d_margin, d_meals = 500 - 20 * price, price - food
            if swapped:
                d_margin, d_meals = d_meals, d_margin
            return d_price(d_margin, d_meals), d_food(d_margin)

        return my_backward

    wrong = {
        "one-path": [answer(lambda p, q: p), answer(lambda p, q: q * -20)],
        "no-twenty": [answer(lambda p, q: p + q), answer(lambda p, q: p - q)],
        "paths-multiplied": [answer(lambda p, q: p * q * -20)],
        "own-value": [answer(lambda p, q: p - 20 * q, swapped=True)],
        "local-only": [lambda price, food: (-19, -1), answer(lambda p, q: p - 20)],
        "minus-lost": [answer(lambda p, q: p + 20 * q), answer(lambda p, q: p - 20 * q, abs)],
    }
    judged("backward-pass", by_algebra, wrong)


def test_unit_gradient(judged):
    def by_finite_differences(activation):
        def answer(a, b, c, z, y):
            def loss(t):
                return (t[2] * activation(t[0] + t[1] * z) - y) ** 2 / 2

            start = np.array([a, b, c])
            return [(loss(start + h) - loss(start - h)) / 2e-4 for h in 1e-4 * np.eye(3)]

        return answer

    def changed(old, new):
        source = """def answer(a, b, c, z, y):
            line = a + b * z
            on = line > 0
            e = c * line * on - y
            d_line = e * c * on
            return d_line, z * d_line, e * line * on
        """
        exec(source.replace(old, new), names := {})
        return names["answer"]

    wrong = {
        "no-relu": [by_finite_differences(lambda line: line)],
        "always-passes": [changed("e * c * on", "e * c")],
        "times-output": [changed("e * c * on", "e * c * on * line")],
        "relu-of-derivative": [changed("e * c * on", "max(e * c, 0)")],
        "no-c": [changed("e * c * on", "e * on")],
        "of-prediction": [changed("c * line * on - y", "1")],
        "no-z": [changed("z * d_line", "d_line")],
        "line-for-output": [changed("e * line * on", "e * line")],
    }
    judged("unit-gradient", by_finite_differences(lambda line: max(line, 0)), wrong)


def test_network_layers(judged):
    def by_scikit_learn(Z, a, B, c, intercept, activation="relu"):
        model = MLPRegressor(hidden_layer_sizes=len(a), activation=activation)
        model.partial_fit(Z, np.zeros(len(Z)))
        model.coefs_, model.intercepts_ = [B, c[:, None]], [a, np.array([intercept])]
        return model.predict(Z)

    wrong = {
        "no-relu": [lambda *case: by_scikit_learn(*case, "identity")],
        "relu-late": [
            lambda *case: by_scikit_learn(*case, "identity").clip(0),
            lambda Z, a, B, c, intercept: by_scikit_learn(Z, a * c, B * c, c**0, intercept),
        ],
        "a-not-in-line": [lambda Z, a, *rest: by_scikit_learn(Z, 0 * a, *rest)],
        "not-summed": [lambda Z, a, B, c, intercept: (Z @ B + a).clip(0) * c + intercept],
        "intercept-for-each-unit": [
            lambda Z, a, B, c, intercept: ((Z @ B + a).clip(0) * c + intercept).sum(axis=1)
        ],
        "no-intercept": [lambda Z, a, B, c, intercept: by_scikit_learn(Z, a, B, c, 0)],
    }
    judged("network-layers", by_scikit_learn, wrong)


@pytest.fixture
def chapter(read):
    """Define the chapter's own classes and functions, beside the data that they read."""
    towns, curve = read("franchise"), read("lookalikes").query("franchise == 'curve'")
    x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
    names = {"np": np, "x": x, "y": y, "made_profit": (y > 0).astype(int)}
    names |= {"z": scale(curve["population"]), "profits": curve["profit"].to_numpy()}
    cells = read_notebook(chapters.chapter(17)).cells
    for node in ast.parse("\n".join(c.source for c in cells if c.cell_type == "code")).body:
        source = ast.unparse(node)
        if source.startswith(("class ", "def ", "LOCAL_DERIVATIVES")):
            exec(source, names)
    return names


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("losses", "size"), [("huber_losses", 2), ("network_losses", 13), ("log_losses", 2)]
)
def test_automatic_gradients_match_finite_differences(chapter, losses, size, seed):
    theta = np.random.RandomState(seed).normal(size=size)
    automatic = chapter["automatic_gradient"](chapter[losses], theta)
    expected = approx_fprime(theta, lambda theta: chapter[losses](theta).mean())
    assert automatic == pytest.approx(expected, abs=1e-4)


def test_a_number_that_is_used_twice_passes_on_both_shares(chapter):
    def loss(theta):
        difference = theta[0] - theta[1]
        return difference * difference * difference

    assert chapter["automatic_gradient"](loss, [5, 3]).tolist() == [12, -12]


def test_an_operation_that_is_not_tracked_is_refused(chapter):
    with pytest.raises(TypeError, match=r"write e \* e"):
        chapter["automatic_gradient"](lambda theta: theta[0] ** 2, [3.0])


def test_the_chapters_huber_loss_is_scipys(chapter):
    errors = -1 + chapter["x"] - chapter["y"]
    assert chapter["huber_losses"]([-1, 1]) == pytest.approx(huber(3, errors))


def test_the_chapters_logistic_regression_is_statsmodels(chapter):
    exact = sm.Logit(chapter["made_profit"], sm.add_constant(scale(chapter["x"]))).fit(disp=0)
    theta = chapter["train"](chapter["log_losses"], np.zeros(2), alpha=4, steps=2000)
    assert chapter["probability"](theta, chapter["x"]) == pytest.approx(exact.predict(), abs=2e-4)
    cost = log_loss(chapter["made_profit"], exact.predict())
    assert chapter["log_losses"](exact.params).mean() == pytest.approx(cost)


@pytest.mark.parametrize(("seed", "towns_on"), [(0, {0, 97}), (7, {0})])
def test_the_two_failed_starts_fail_as_the_prose_says(chapter, seed, towns_on):
    start = np.random.RandomState(seed).normal(size=13)
    theta = chapter["train"](chapter["network_losses"], start, alpha=0.03, steps=1000)
    lines = theta[1::3] + theta[2::3] * chapter["z"][:, None]
    assert set((lines > 0).sum(axis=0)) == towns_on
    assert approx_fprime(theta, lambda t: chapter["network_losses"](t).mean()) == pytest.approx(
        0, abs=1e-4
    )


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(3))
def test_a_network_with_many_units_comes_close_to_the_polynomial(chapter, seed):
    """The chapter prints validation RMSEs of 0.21 for the polynomial, and 0.38 for four units."""
    model = MLPRegressor(hidden_layer_sizes=30, solver="lbfgs", max_iter=500, random_state=seed)
    folds = PredefinedSplit(np.arange(97) % 5)
    predictions = cross_val_predict(model, chapter["z"][:, None], chapter["profits"], cv=folds)
    assert 0.21 < root_mean_squared_error(chapter["profits"], predictions) < 0.27


def test_units_that_start_equal_stay_equal(chapter):
    theta = chapter["train"](chapter["network_losses"], np.ones(13), alpha=0.03, steps=100)
    units = theta[1:].reshape(4, 3)
    assert units == pytest.approx(np.tile(units[0], (4, 1)))
    assert units[0] != pytest.approx(np.ones(3))
