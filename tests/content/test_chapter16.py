"""Chapter 16's exercises, and each statistic that it prints, from the definitions."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats.outliers_influence import variance_inflation_factor

from course_utils import check, data_file
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.files import read_notebook
from tests.chapters import chapter

CELLS = read_notebook(chapter(16)).cells
NUMBER = re.compile(r"(?<![\w.])[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?")
# Column headings, the number of a note, and the comma in 1,000.
NOT_RESULTS = re.compile(r"\[0\.025 +0\.975\]|\[1\]|(?<=\d),(?=\d)")
TABLE = pd.read_csv(data_file("cars.csv"))
CARS = TABLE.dropna()
MPG, POWER, YEAR = (CARS[name].to_numpy(float) for name in ["mpg", "horsepower", "year"])
WEIGHT = CARS["weight"].to_numpy() / 1000
ORIGINS = [CARS["origin"] == "Japan", CARS["origin"] == "USA"]


class Regression:
    """Least squares with an intercept, in NumPy and scipy.stats alone."""

    def __init__(self, y, *columns):
        self.y = np.asarray(y, float)
        self.X = np.column_stack([np.ones(len(y)), *columns]).astype(float)
        self.n, self.k = self.X.shape
        self.df = self.n - self.k
        self.solver = np.linalg.pinv(self.X)
        self.beta = self.solver @ self.y
        self.e = self.y - self.X @ self.beta
        self.rss = self.e @ self.e
        self.tss = np.sum((self.y - self.y.mean()) ** 2)
        self.ess = np.sum((self.X @ self.beta - self.y.mean()) ** 2)
        self.r2 = 1 - self.rss / self.tss
        self.adjusted = 1 - (self.rss / self.df) / (self.tss / (self.n - 1))
        self.se = np.sqrt(self.rss / self.df * np.sum(self.solver**2, axis=1))
        self.leverage = np.diag(self.X @ self.solver)
        self.hc3 = np.sqrt(self.solver**2 @ (self.e / (1 - self.leverage)) ** 2)
        self.log_likelihood = -self.n / 2 * (np.log(2 * np.pi * self.rss / self.n) + 1)
        self.aic = -2 * self.log_likelihood + 2 * self.k
        self.bic = -2 * self.log_likelihood + np.log(self.n) * self.k
        self.durbin_watson = np.sum(np.diff(self.e) ** 2) / self.rss

    def rows(self, se):
        """Return the estimate, standard error, t, p-value and interval of each coefficient."""
        t, margin = self.beta / se, stats.t.ppf(0.975, self.df) * se
        p = 2 * stats.t.sf(abs(t), self.df)
        return np.column_stack([self.beta, se, t, p, self.beta - margin, self.beta + margin])

    def f_test(self, small):
        q = small.df - self.df
        f = (small.rss - self.rss) / q / (self.rss / self.df)
        return [q, self.df, f, stats.f.sf(f, q, self.df)]

    def vifs(self):
        return np.diag(np.linalg.inv(np.corrcoef(self.X[:, 1:].T)))

    def breusch_pagan(self):
        return stats.chi2.sf(self.n * Regression(self.e**2, self.X[:, 1:]).r2, self.k - 1)

    def without_each_row(self):
        """Return the studentised residuals and Cook's distances, by fitting again n times."""
        studentised, cook = [], []
        for i in range(self.n):
            X, y = np.delete(self.X, i, axis=0), np.delete(self.y, i)
            beta, (rss,), *_ = np.linalg.lstsq(X, y, rcond=None)
            studentised.append(self.e[i] / np.sqrt(rss / (self.df - 1) * (1 - self.leverage[i])))
            cook.append(np.sum((self.X @ (beta - self.beta)) ** 2) / (self.k * self.rss / self.df))
        return np.array(studentised), np.array(cook)


SIMPLE = Regression(MPG, POWER)
SMALL = Regression(MPG, WEIGHT, YEAR)
FULL = Regression(MPG, POWER, WEIGHT, YEAR, CARS[["cylinders", "displacement", "acceleration"]])
WITH_ORIGIN = Regression(MPG, *ORIGINS, WEIGHT, YEAR)
LOGGED = [np.log(MPG), np.log(WEIGHT), np.log(POWER), *ORIGINS]
LOGS = Regression(*LOGGED, YEAR)
FINAL = Regression(*LOGGED, *(year == YEAR for year in range(1971, 1983)))


def assert_prints(code, *expected):
    """Hold every number that the cell with this code prints to its value, to the last digit."""
    (cell,) = [c for c in CELLS if c.cell_type == "code" and code in c.source]
    text = "".join(output.get("text", "") for output in cell.outputs)
    shown = NUMBER.findall(NOT_RESULTS.sub("", text))
    values = np.hstack([np.ravel(each) for each in expected])
    assert len(shown) == len(values), shown
    for written, value in zip(shown, values, strict=True):
        digits, _, exponent = written.partition("e")
        step = 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2]))
        assert abs(float(written) - value) <= 0.501 * step, (written, value)


def test_the_gaps():
    years = TABLE["year"][np.isnan(TABLE["mpg"])]
    gaps = [0, 8, 0, 0, 6, 0, 0, 0, 0]
    assert_prints("Gaps in each", gaps, 392, 406, years)
    assert np.sum(TABLE["year"].drop(CARS.index) == 1970) == 6


def test_the_summary_page_and_the_t_test():
    f, p = SIMPLE.f_test(Regression(MPG))[2:]
    rows = SIMPLE.rows(SIMPLE.se)
    assert_prints("slim=True", SIMPLE.r2, SIMPLE.adjusted, 392, f, p, rows)
    assert_prints("t_star =", rows[1, :4], stats.t.isf(0.025, 390), rows[1, 4:])


def test_the_anova_table():
    assert SIMPLE.ess + SIMPLE.rss == pytest.approx(SIMPLE.tss)
    f, p = SIMPLE.f_test(Regression(MPG))[2:]
    explained, left = [1, SIMPLE.ess, SIMPLE.ess, f, p], [390, SIMPLE.rss, SIMPLE.rss / 390]
    assert_prints("anova_lm(simple)", explained, left, SIMPLE.tss, SIMPLE.r2, left[2] ** 0.5, f)


def test_several_predictors():
    assert_prints("full = ", FULL.rows(FULL.se))
    assert_prints("X = full", FULL.vifs())
    tables = []
    for big in [FULL, WITH_ORIGIN]:
        q, df, f, p = big.f_test(SMALL)
        tables += [0, SMALL.df, SMALL.rss, 0, 1, df, big.rss, q, SMALL.rss - big.rss, f, p]
    assert_prints("small = ", tables)
    assert_prints("with_origin.summary", WITH_ORIGIN.rows(WITH_ORIGIN.se))
    models = [SIMPLE, SMALL, FULL, WITH_ORIGIN]
    assert_prints("models = ", [[m.k - 1, m.r2, m.adjusted, m.aic, m.bic] for m in models])


def test_multiple_testing():
    random = np.random.RandomState(0)
    p = [stats.pearsonr(random.randn(392, 20), MPG[:, None], axis=0).pvalue for _ in range(1000)]
    found = np.array(p) < 0.05
    first, best = 100 * found[:, 0].mean(), 100 * found.any(axis=1).mean()
    assert_prints("best of 20", first, 1000, 20, best, 1000, 20, 100 * stats.binom.sf(0, 20, 0.05))


def test_the_interactions():
    pairs = [(WEIGHT, YEAR), (WEIGHT - WEIGHT.mean(), YEAR - YEAR.mean())]
    fits = [Regression(MPG, a, b, a * b) for a, b in pairs]
    assert_prints("centred = ", [[*fit.beta, fit.r2] for fit in fits])
    p = Regression(*LOGGED, YEAR, np.log(WEIGHT) * YEAR).f_test(LOGS)[3]
    assert_prints("extra = ", p)
    assert p > 0.05


def test_the_diagnostics():
    assert_prints("het_breuschpagan", WITH_ORIGIN.breusch_pagan(), LOGS.breusch_pagan())
    assert_prints("durbin_watson", LOGS.durbin_watson)


def test_the_whole_summary_page():
    p, df, f, p_value = FINAL.f_test(Regression(FINAL.y))
    top = [FINAL.r2, FINAL.adjusted, f, p_value, FINAL.log_likelihood]
    top += [392, FINAL.aic, df, FINAL.bic, p]
    rows = FINAL.rows(FINAL.se)[[0, *range(3, 17), 1, 2]]  # The page puts the categories first.
    z = FINAL.e / FINAL.e.std()
    skew, kurtosis = np.mean(z**3), np.mean(z**4)
    jb = 392 / 6 * (skew**2 + (kurtosis - 3) ** 2 / 4)
    omnibus, p = stats.normaltest(z)
    block = [omnibus, FINAL.durbin_watson, p, jb, skew, stats.chi2.sf(jb, 2), kurtosis]
    assert_prints("str(final.summary())", top, rows, block, np.linalg.cond(FINAL.X))


def test_logs_alone_make_horsepower_significant():
    others = CARS[["year", "cylinders", "displacement", "acceleration"]]
    fit = Regression(np.log(MPG), np.log(POWER), np.log(WEIGHT), others)
    p = fit.rows(fit.se)[1, 3]
    assert_prints("full_logs = ", p)
    assert p < 0.001


def test_the_outliers():
    studentised, cook = FINAL.without_each_row()
    rows = np.column_stack([YEAR, studentised, FINAL.leverage, cook])
    assert_prints("outliers = ", rows[abs(studentised) > 3], cook.max())


def test_the_robust_report_and_its_percentages():
    coef, se, _, p, low, high = FINAL.rows(FINAL.hc3)[1:5].T
    report = np.column_stack([coef, FINAL.se[1:5], se, low, high, p])
    assert_prints("robust = ", report, FINAL.vifs()[:2])
    ends = np.column_stack([coef, low, high])
    weight, power = 100 * np.expm1(ends[:2] * np.log(1.1))
    japan, usa = 100 * np.expm1(ends[2:])
    newest = 100 * np.expm1(FINAL.rows(FINAL.hc3)[-1, [0, 4, 5]])
    assert_prints("ratios = ", 10, weight, 10, power, usa, japan, 1982, 1970, newest)


def test_the_difference_between_weight_and_power():
    size = [CARS["cylinders"], np.log(CARS["displacement"])]
    expected = []
    for added in [[], size, [*size, np.log(CARS["acceleration"])]]:
        # a × w + b × p = (a − b) × w + b × (w + p), so the first slope is the difference.
        w, p = np.log(WEIGHT), np.log(POWER)
        fit = Regression(FINAL.y, w, w + p, FINAL.X[:, 3:], *added)
        expected.append(fit.rows(fit.hc3)[1, [0, 4, 5]])
    assert_prints("additions = ", expected)
    assert [high < 0 for *_, high in expected] == [True, True, False]


def test_the_calls_that_the_prose_recommends():
    model = smf.ols("mpg ~ origin + weight + I(weight**2)", CARS.assign(weight=WEIGHT))
    fit = Regression(MPG, *ORIGINS, WEIGHT, WEIGHT**2)

    scaled = fit.solver[1:3] * fit.e / (1 - fit.leverage)
    f = fit.beta[1:3] @ np.linalg.solve(scaled @ scaled.T, fit.beta[1:3]) / 2
    table = model.fit(cov_type="HC3", use_t=True).wald_test_terms(scalar=True).table
    assert table.loc["origin", "pvalue"] == pytest.approx(stats.f.sf(f, 2, fit.df))

    numbers = pd.factorize(CARS["name"].str.split().str[0])[0]
    groups = numbers.max() + 1
    sums = [(fit.solver * fit.e)[:, numbers == group].sum(axis=1) for group in range(groups)]
    correction = groups / (groups - 1) * (fit.n - 1) / fit.df
    clustered = model.fit(cov_type="cluster", cov_kwds={"groups": numbers}, use_t=True)
    assert list(clustered.bse) == pytest.approx(np.sqrt(correction * np.square(sums).sum(axis=0)))


def test_the_likelihood():
    assert_prints("logpdf", [SIMPLE.log_likelihood, SIMPLE.aic] * 2)


def test_recall_16_rse(judged):
    wrong = {
        "wrong-freedom": [lambda e: np.sqrt(np.mean(e**2)), lambda e: pd.Series(e).std()],
        "no-root": [lambda e: e @ e / (len(e) - 2)],
    }
    judged("recall-16-rse", lambda e: np.linalg.norm(e) / (len(e) - 2) ** 0.5, wrong)


def test_slope_standard_error(judged):
    def s(x, y):
        return np.sqrt(Regression(y, x).rss / (len(x) - 2))

    wrong = {
        "no-root": [lambda x, y: s(x, y) / (len(x) * x.var())],
        "not-centred": [lambda x, y: s(x, y) / np.linalg.norm(x)],
        "standard-deviation": [lambda x, y: s(x, y) / np.std(x)],
        "of-a-mean": [lambda x, y: s(x, y) / len(x) ** 0.5],
        "wrong-freedom": [lambda x, y: Regression(y, x).e.std() / (len(x) * x.var()) ** 0.5],
    }
    judged("slope-standard-error", lambda x, y: stats.linregress(x, y).stderr, wrong)
    assert check("slope-standard-error", lambda x, y: Regression(y, x).se[1]).passed


def test_variance_inflation(judged):
    def from_library(x, others):
        return variance_inflation_factor(sm.add_constant(np.column_stack([x, others])), 1)

    wrong = {
        "no-constant": [lambda x, others: 1 / (1 - sm.OLS(x, others).fit().rsquared)],
        "r-squared": [lambda x, others: Regression(x, others).r2],
        "tolerance": [lambda x, others: 1 - Regression(x, others).r2],
        "squared-twice": [lambda x, others: 1 / (1 - Regression(x, others).r2 ** 2)],
    }
    judged("variance-inflation", from_library, wrong)
    assert check("variance-inflation", lambda x, others: 1 / (1 - Regression(x, others).r2)).passed


def test_partial_f(judged):
    def right(small, big, n, p, q):
        return (small / big - 1) * (n - p - 1) / q

    wrong = {
        "no-intercept": [lambda a, b, n, p, q: right(a, b, n, p - 1, q)],
        "no-q": [lambda a, b, n, p, q: right(a, b, n, p, 1)],
        "small-model": [lambda a, b, n, p, q: (a - b) / q / (a / (n - p - 1))],
        "brackets": [lambda a, b, n, p, q: (a - b) / q / b / (n - p - 1)],
    }
    judged("partial-f", right, wrong)
    assert right(SMALL.rss, FULL.rss, 392, 6, 4) == pytest.approx(FULL.f_test(SMALL)[2])


def test_penguin_fit_and_its_write_up(judged, read):
    penguins = read("penguins").dropna()
    names = ["flipper_length_mm", "bill_length_mm", "bill_depth_mm", "species", "sex"]
    fit = Regression(penguins["body_mass_g"], pd.get_dummies(penguins[names], drop_first=True))
    model = smf.ols(f"body_mass_g ~ {' + '.join(names)}", penguins)
    others = [model.fit(cov_type=kind).bse[names[0]] for kind in ["HC0", "HC1", "HC2"]]
    wrong = {
        "not-robust": [[333, fit.beta[1], fit.se[1]]],
        "other-robust": [[333, fit.beta[1], se] for se in others],
        "all-rows": [[344, fit.beta[1], fit.hc3[1]]],
    }
    judged("penguin-fit", [fit.n, fit.beta[1], fit.hc3[1]], wrong)
    assert check("penguin-fit", (333, 15.95, 2.72)).passed

    studentised, cook = fit.without_each_row()
    assert np.sum(abs(studentised) > 3) == 1
    robust = model.fit(cov_type="HC3", use_t=True).get_influence()
    assert robust.resid_studentized_external == pytest.approx(studentised)
    assert robust.cooks_distance[0] == pytest.approx(cook)
    assert min(fit.breusch_pagan(), stats.shapiro(fit.e).pvalue) > 0.05
    low, high = fit.rows(fit.hc3)[1, 4:]
    model_answer = catalogue()["penguin-write-up"].model
    for fact in [f"{low:.1f} to {high:.1f}", f"{fit.vifs()[0]:.1f} for", f"only {cook.max():.2f}"]:
        assert fact in model_answer
    assert check("penguin-write-up", "It is heavier. " * 30).mistake == "no-figures"
