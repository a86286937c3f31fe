import ast

import numpy as np
import pandas as pd
import pytest
from numpy.polynomial import Polynomial
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import KFold, LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from statsmodels.datasets import co2

import course_utils
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.files import read_notebook
from tests import chapters

OFFERS = np.array([3.5, 7, 20])


@pytest.fixture(scope="module")
def chapter():
    """The functions that the notebook itself defines, by name."""
    names = {**vars(course_utils), "np": np}
    for cell in read_notebook(chapters.chapter(12)).cells:
        if cell.cell_type == "code":
            definitions = [n for n in ast.parse(cell.source).body if isinstance(n, ast.FunctionDef)]
            exec("\n".join(map(ast.unparse, definitions)), names)
    return names


def pipeline(degree, model):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(StandardScaler(), powers, StandardScaler(), model)


def root_mean_square(errors):
    return np.linalg.norm(errors) / np.sqrt(len(errors))


def plain_gradient(X, y, theta):
    return np.array([np.mean((X @ theta - y) * column) for column in X.T])


def test_cost_slopes(judged):
    wrong = {
        "sum": [lambda X, y, t: (X @ t - y) @ X],
        "backwards": [lambda X, y, t: (y - X @ t) @ X / len(X)],
        "doubled": [lambda X, y, t: 2 / len(X) * (X @ t - y) @ X],
    }
    judged("recall-cost-slopes", plain_gradient, wrong)


def test_product_columns(judged):
    def terms(a, b, degree):
        return PolynomialFeatures((degree, degree), include_bias=False).fit_transform(np.c_[a, b])

    def over(powers):
        return lambda a, b, d: np.column_stack([a ** (d - k) * b**k for k in powers(d)])

    wrong = {
        "stops-short": [over(range)],
        "starts-late": [over(lambda d: range(1, d + 1))],
        "products-only": [over(lambda d: range(1, d))],
        "lower-degrees": [lambda a, b, d: PolynomialFeatures(d).fit_transform(np.c_[a, b])],
        "no-products": [lambda a, b, d: np.c_[a**d, b**d]],
        "added": [lambda a, b, d: np.vander(a, d + 1) + np.vander(b, d + 1, increasing=True)],
        "transposed": [lambda a, b, d: np.array([a ** (d - k) * b**k for k in range(d + 1)])],
        "b-first": [lambda a, b, d: terms(a, b, d)[:, ::-1]],
    }
    judged("product-columns", terms, wrong)


def test_scale_unseen_rows(judged):
    def scaled(rows, by):
        return StandardScaler().fit(by).transform(rows)

    wrong = {
        "scaled-on-all": [lambda a, b: scaled(b, np.concatenate([b, a]))],
        "scaled-on-test": [lambda a, b: scaled(b, b), lambda a, b: (b - a.mean(0)) / b.std(0)],
        "returns-train": [lambda a, b: scaled(a, a)],
        "swapped": [scaled],
        "no-axis": [
            lambda a, b: (b - np.mean(a)) / np.std(a),
            lambda a, b: (b - np.mean(a, 0)) / np.std(a),
        ],
        "variance": [lambda a, b: (b - a.mean(0)) / StandardScaler().fit(a).var_],
    }
    judged("scale-unseen-rows", lambda a, b: scaled(b, a), wrong)


@pytest.mark.filterwarnings("ignore:Polyfit may be poorly conditioned")  # A fold can be one row.
def test_k_fold(judged):
    def by_scikit_learn(x, y, degree, k):
        model, folds = pipeline(degree, LinearRegression()), PredefinedSplit(np.arange(len(y)) % k)
        return root_mean_square(cross_val_predict(model, x[:, None], y, cv=folds) - y)

    def folds(x, y, degree, k, fit="rest", score="fold"):
        for j in range(k):
            rows = {"fold": np.r_[j : len(y) : k], "rest": np.delete(range(len(y)), np.s_[j::k])}
            curve = np.poly1d(np.polyfit(x[rows[fit]], y[rows[fit]], degree))
            yield (curve(x) - y)[rows[score]]

    def pooled(**roles):
        return lambda *case: root_mean_square(np.hstack(list(folds(*case, **roles))))

    def blocks(x, y, degree, k):
        for train, held_out in KFold(k).split(x):
            yield Polynomial.fit(x[train], y[train], degree)(x[held_out]) - y[held_out]

    def filling(which):
        def k_fold(x, y, degree, k):
            residuals, by_fold = np.zeros(len(y)), list(folds(x, y, degree, k))
            for j in which(k):
                residuals[j::k] = by_fold[j]
            return root_mean_square(residuals)

        return k_fold

    wrong = {
        "nothing-hidden": [lambda x, y, d, k: root_mean_square(Polynomial.fit(x, y, d)(x) - y)],
        "scored-on-training": [pooled(score="rest")],
        "fitted-on-fold": [pooled(fit="fold", score="rest")],
        "fitted-on-hidden": [pooled(fit="fold")],
        "one-fold": [lambda *case: root_mean_square(next(folds(*case))), filling(lambda k: [0])],
        "last-fold": [lambda *case: root_mean_square([*folds(*case)].pop())],
        "fold-missing": [filling(lambda k: range(1, k)), filling(lambda k: range(k - 1))],
        "blocks": [lambda *case: root_mean_square(np.hstack(list(blocks(*case))))],
        "mean-of-blocks": [lambda *case: np.mean([root_mean_square(b) for b in blocks(*case)])],
        "mean-size": [lambda *case: np.mean([abs(r) for fold in folds(*case) for r in fold])],
        "mean-of-folds": [lambda *case: np.mean([root_mean_square(f) for f in folds(*case)])],
        "no-root": [lambda *case: pooled()(*case) ** 2],
    }
    judged("k-fold", pooled(), wrong)
    assert [catalogue()["k-fold"].right[0](**case) for case in catalogue()["k-fold"].cases] == (
        pytest.approx([by_scikit_learn(**case) for case in catalogue()["k-fold"].cases])
    )


def test_choose_the_degree(judged):
    def choice(by, report, first=1):
        def choose(*errors):
            rows = sorted(enumerate(zip(*errors, strict=True), first), key=lambda row: row[1][by])
            return [rows[0][0], rows[0][1][report]]

        return choose

    def until_it_rises(training, validation, test):
        degree = 1
        while degree < len(test) and validation[degree] < validation[degree - 1]:
            degree += 1
        return degree, test[degree - 1]

    wrong = {
        "chosen-on-test": [choice(2, 2)],
        "chosen-on-training": [choice(0, 2), choice(0, 0)],
        "reports-validation": [choice(1, 1)],
        "reports-best-test": [lambda a, b, c: (list(b).index(min(b)) + 1, min(c))],
        "reports-training": [choice(1, 0)],
        "position": [choice(1, 2, first=0)],
        "highest-error": [lambda a, b, c: choice(1, 2)(a, -b, c)],
        "row-left-out": [lambda a, b, c: choice(1, 2)(a[:-1], b[:-1], c[:-1])],
        "harder-case": [
            until_it_rises,
            lambda a, b, c: choice(1, 2, first=2)(a[1:], b[1:], c[1:]),
        ],
    }
    judged("choose-the-degree", choice(1, 2), wrong)


def test_ridge_gradient(judged):
    def by_differences(term, fit=lambda squares: np.mean(squares) / 2):
        def derivatives(X, y, theta, penalty):
            def total(t):
                return fit((X @ t - y) ** 2) + penalty * term(t, len(y))

            return np.array([total(theta + e) - total(theta - e) for e in np.eye(len(theta))]) / 2

        return derivatives

    wrong = {
        "penalised-intercept": [by_differences(lambda t, m: t @ t / 2)],
        "pushes-out": [by_differences(lambda t, m: -t[1:] @ t[1:] / 2)],
        "factor-of-two": [by_differences(lambda t, m: t[1:] @ t[1:])],
        "divided-by-m": [by_differences(lambda t, m: t[1:] @ t[1:] / (2 * m))],
        "still-squared": [lambda X, y, t, p: plain_gradient(X, y, t) + p / 2 * t[1:] @ t[1:]],
        "halved": [by_differences(lambda t, m: t[1:] @ t[1:] / 4)],
        "doubled": [
            by_differences(lambda t, m: t[1:] @ t[1:], np.mean),
            by_differences(lambda t, m: t[1:] @ t[1:] / 2, np.mean),
        ],
        "sum": [by_differences(lambda t, m: t[1:] @ t[1:] / 2, lambda squares: sum(squares) / 2)],
        "intercept-and-m": [by_differences(lambda t, m: t @ t / (2 * m))],
        "lasso": [
            lambda X, y, t, p: (
                plain_gradient(X, y, t) + p * np.r_[0, 1.0 * (t[1:] > 0) - (t[1:] < 0)]
            )
        ],
        "penalty-only": [by_differences(lambda t, m: t[1:] @ t[1:] / 2, lambda squares: 0)],
        "no-penalty": [by_differences(lambda t, m: 0)],
    }
    judged("ridge-gradient", by_differences(lambda t, m: t[1:] @ t[1:] / 2), wrong)


@pytest.mark.parametrize("penalty", [1e-6, 0.01, 0.1, 100])
def test_ridge_agrees_with_scikit_learn(chapter, read, penalty):
    x, y = read("franchise").to_numpy().T
    theirs = pipeline(10, Ridge(alpha=penalty * 97)).fit(x[:, None], y)  # Their cost is 2m ours.
    assert chapter["fit_ridge"](x, y, penalty)(OFFERS) == pytest.approx(
        theirs.predict(OFFERS[:, None])
    )
    theta = np.append(theirs[-1].intercept_, theirs[-1].coef_)
    derivatives = chapter["my_ridge_gradient"](chapter["columns"](x, x, 10), y, theta, penalty)
    assert derivatives == pytest.approx(np.zeros(11), abs=1e-8)


def test_held_out_towns_take_no_part_in_the_scaling(chapter, read):
    x, y = read("franchise").to_numpy().T
    theirs = cross_val_predict(pipeline(10, Ridge(alpha=0.1 * 96)), x[:, None], y, cv=LeaveOneOut())
    ours = chapter["leave_one_out"](chapter["fit_ridge"], x, y, 0.1)
    assert ours == pytest.approx(y - theirs)


def test_the_consultant_fits_better_and_chooses_the_smallest_town(chapter, read):
    x, y = read("franchise").to_numpy().T
    hers, line = (chapter["fit_curve"](x, y, degree) for degree in [10, 1])
    assert hers(OFFERS) == pytest.approx(Polynomial.fit(x, y, 10)(OFFERS))
    assert chapter["rmse"](hers, x, y) < chapter["rmse"](line, x, y)
    assert [hers(OFFERS).argmax(), line(OFFERS).argmax()] == [0, 2]
    assert chapter["fit_ridge"](x, y, 1e-6)(OFFERS).argmax() == 2


def test_one_extrapolated_town_makes_her_validation_error(read):
    x, y = read("franchise").to_numpy().T
    errors = np.array([Polynomial.fit(x[x != a], y[x != a], 10)(a) for a in x]) - y
    assert root_mean_square(errors) == pytest.approx(70, abs=0.1)
    assert errors[x.argmax()] ** 2 > 0.99 * errors @ errors


@pytest.mark.parametrize("seed", range(3))
def test_degree_10_overfits_inside_the_data_with_other_noise_too(read, seed):
    x, y = read("franchise").to_numpy().T
    truth, random, line_wins = Polynomial.fit(x, y, 1)(x), np.random.RandomState(seed), 0
    for _ in range(100):
        train, test = (truth + random.permutation(y - truth) for _ in range(2))
        line, curve = (root_mean_square(test - Polynomial.fit(x, train, d)(x)) for d in [1, 10])
        line_wins += line < curve
    assert line_wins > 80


def test_no_penalty_makes_her_curve_beat_the_line(chapter, read):
    x, y = read("franchise").to_numpy().T
    line = root_mean_square(chapter["leave_one_out"](chapter["fit_curve"], x, y, 1))
    for penalty in np.logspace(-2, 0, 17):
        residuals = chapter["leave_one_out"](chapter["fit_ridge"], x, y, penalty)
        assert root_mean_square(residuals) > line


def test_the_columns_give_the_same_curve_as_numpy(chapter, read):
    x, y = read("franchise").to_numpy().T
    theta = course_utils.least_squares(chapter["columns"](x, x, 10), y)
    assert chapter["columns"](x, OFFERS, 10) @ theta == pytest.approx(
        Polynomial.fit(x, y, 10)(OFFERS)
    )


def test_the_carbon_dioxide_is_unchanged_from_its_source(read):
    ours, source = read("co2"), co2.load_pandas().data
    assert ours["date"].tolist() == source.index.strftime("%Y-%m-%d").tolist()
    np.testing.assert_array_equal(ours["co2"], source["co2"])
    assert (len(ours), ours["co2"].isna().sum()) == (2284, 59)


@pytest.fixture
def air(read):
    """The year, the concentration and the month of each measured week before and after 1990."""
    table = read("co2").dropna()
    dates = pd.to_datetime(table["date"]).dt
    year = 1970 + (dates.normalize() - pd.Timestamp("1970")).dt.days / 365.25
    weeks = np.array([year, table["co2"], dates.month])
    return weeks[:, dates.year < 1990], weeks[:, dates.year >= 1990]


@pytest.mark.parametrize(
    ("degree", "fitted", "later"),
    [(1, 2.52, 4.94), (2, 2.06, 4.55), (3, 2.06, 2.94), (6, 2.06, 12.81), (10, 2.04, 3125.8)],
)
def test_the_carbon_dioxide_forecasts(chapter, air, degree, fitted, later):
    past, future = (weeks[:2] for weeks in air)
    for model in [chapter["fit_curve"](*past, degree), Polynomial.fit(*past, degree)]:
        errors = [root_mean_square(model(year) - ppm) for year, ppm in [past, future]]
        assert errors == pytest.approx([fitted, later], abs=0.005)


def test_the_errors_are_mostly_the_seasons_and_shuffled_folds_give_no_warning(air):
    year, ppm, month = air[0]
    errors = pd.Series(Polynomial.fit(year, ppm, 2)(year) - ppm)
    assert errors.groupby(month).transform("mean").var() > 0.8 * errors.var()
    folds = KFold(5, shuffle=True, random_state=0)
    predictions = cross_val_predict(pipeline(10, LinearRegression()), year[:, None], ppm, cv=folds)
    assert root_mean_square(predictions - ppm) < 2.1
