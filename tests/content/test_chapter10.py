import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.stats import zscore

from course_utils import check, design_matrix, least_squares
from course_utils.exercises.catalogue import catalogue

NEEDED = ["flipper_length_mm", "bill_depth_mm", "body_mass_g"]


def test_gentoo_rows(judged, read):
    penguins = read("penguins")
    gentoos = penguins.query("species == 'Gentoo'")
    missing = gentoos[NEEDED].isna()
    wrong = {
        "dropped-all-gaps": [len(gentoos.dropna())],
        "none-dropped": [len(gentoos)],
        "every-species": [len(penguins[NEEDED].dropna())],
        "counted-holes": [len(gentoos) - missing.sum().sum()],
        "count-dropped": [missing.any(axis=1).sum()],
    }
    judged("gentoo-rows", (~missing).all(axis=1).sum(), wrong)


def test_held_fixed(judged, read):
    flipper, depth, mass = read("penguins")[NEEDED].dropna().to_numpy().T
    theta = np.linalg.lstsq(np.column_stack([np.ones(len(mass)), flipper, depth]), mass)[0]
    alone = np.polyfit(depth, mass, 1)[0]
    wrong = {
        "slope-alone": [2 * alone, 2 * abs(alone)],
        "one-millimetre": [theta[2]],
        "wrong-feature": [2 * theta[1]],
        "standardised": [2 * theta[2] * depth.std()],
    }
    judged("held-fixed", 2 * theta[2], wrong)


def test_scaled_query(judged):
    def h(theta, features):
        return np.dot(theta, [1, *features])

    def right(theta, mean, std, new):
        return h(theta, [(x - m) / s for x, m, s in zip(new, mean, std, strict=True)])

    def intercept_in_the_loop(theta, mean, std, new):
        total = 0
        for j in range(len(new)):
            total += theta[0] + theta[j + 1] * (new[j] - mean[j]) / std[j]
        return total

    wrong = {
        "not-scaled": [lambda t, mean, std, new: h(t, new)],
        "no-intercept": [lambda t, *rest: right([0, *t[1:]], *rest)],
        "repeated-intercept": [intercept_in_the_loop],
        "not-added": [lambda t, mean, std, new: t[1:] * (new - mean) / std + t[0]],
        "intercept-last": [lambda t, mean, std, new: np.append((new - mean) / std, 1) @ t],
        "own-scale": [lambda t, mean, std, new: h(t, zscore(new))],
        "brackets": [lambda t, mean, std, new: h(t, new - mean / std)],
        "half-scaled": [lambda t, mean, std, new: h(t, new - mean)],
        "wrong-way": [lambda t, mean, std, new: h(t, mean + std * new)],
        "harder-case": [lambda t, *rest: right(t.astype(int), *rest)],
    }
    judged("scaled-query", right, wrong)


def test_scale_each_feature(judged):
    def by_pandas(features):
        table = pd.DataFrame(features)
        return ((table - table.mean()) / table.std()).to_numpy()

    wrong = {
        "pooled": [lambda f: (f - np.mean(f)) / np.std(f)],
        "pooled-spread": [lambda f: (f - np.mean(f, 0)) / np.std(f)],
        "pooled-mean": [lambda f: (f - np.mean(f)) / np.std(f, 0)],
        "by-row": [lambda f: np.array([(row - row.mean()) / row.std() for row in f])],
        "variance": [lambda f: zscore(f) / np.std(f, 0)],
        "half-done": [lambda f: f - np.mean(f, 0)],
        "not-centred": [lambda f: f / np.std(f, 0)],
        "by-range": [lambda f: (f - f.min(0)) / (f.max(0) - f.min(0))],
        "brackets": [lambda f: np.transpose([c - c.mean() / c.std() for c in f.T])],
    }
    judged("scale-each-feature", by_pandas, wrong)
    assert check(
        "scale-each-feature", lambda f: np.array([(c - c.mean()) / c.std() for c in f.T]).T
    ).passed


def loop(over=len, passes=range, fresh=True, width=None, start=0.0):
    """Descend one parameter at a time, with whichever mistake the arguments make."""

    def descend(X, y, alpha, steps):
        theta = [start] * (width or len(X[0]))
        for _ in passes(steps):
            errors = np.dot(X, theta) * fresh - y
            theta = [t - alpha * sum(errors * X[:, j]) / over(X) for j, t in enumerate(theta)]
        return theta

    return descend


def from_integers(X, y, alpha, steps):
    theta = np.array([0] * X.shape[1])
    for _ in range(steps):
        errors = X @ theta - y
        for j in range(len(theta)):
            theta[j] -= alpha * np.mean(errors * X[:, j])
    return theta


def one_at_a_time(X, y, alpha, steps):
    theta = [0] * X.shape[1]
    for _ in range(steps):
        for j, column in enumerate(X.T):
            theta[j] = theta[j] - alpha * np.mean((X @ theta - y) * column)
    return theta


def test_wide_descent(judged):
    wrong = {
        "climbs": [loop(over=lambda X: -len(X))],
        "sum": [loop(over=lambda X: 1)],
        "counts-columns": [loop(over=lambda X: len(X[0]))],
        "factor-of-two": [loop(over=lambda X: len(X) / 2)],
        "half-steps": [loop(over=lambda X: 2 * len(X))],
        "stale-gradient": [loop(fresh=False)],
        "one-step": [loop(passes=lambda steps: [0])],
        "miscounted": [loop(passes=lambda n: range(1, n)), loop(passes=lambda n: range(n + 1))],
        "one-feature-only": [loop(width=2)],
        "integers": [from_integers],
        "starts-at-one": [loop(start=1)],
        "one-at-a-time": [one_at_a_time],
        "exact": [lambda X, y, alpha, steps: np.linalg.solve(X.T @ X, X.T @ y)],
        "divisor": [loop(over=lambda X: len(X) - 1)],
    }
    judged("wide-descent", loop(), wrong)


def test_level_columns(judged):
    def dummies(labels, levels):
        return pd.get_dummies(pd.Categorical(labels, levels))

    def rows(labels, levels):
        return [[int(label == level) for level in levels[1:]] for label in labels]

    wrong = {
        "every-level": [dummies, lambda labels, levels: pd.get_dummies(labels)],
        "numbered": [lambda labels, levels: [levels.index(label) for label in labels]],
        "wrong-baseline": [lambda labels, levels: dummies(labels, levels).iloc[:, :-1]],
        "sorted-levels": [lambda labels, levels: pd.get_dummies(labels, drop_first=True)],
        "transposed": [lambda labels, levels: np.array([labels == each for each in levels[1:]])],
        "harder-case": [lambda labels, levels: rows(labels, [v for v in levels if v in labels])],
        "inverted": [lambda labels, levels: [[a != b for b in levels[1:]] for a in labels]],
    }
    judged("level-columns", rows, wrong)
    assert check("level-columns", lambda *given: dummies(*given).iloc[:, 1:]).passed


def test_the_solution_s_columns_give_the_fit_with_species(read):
    birds = read("penguins").dropna(subset=NEEDED)
    make = catalogue()["level-columns"].right[0]
    columns = make(birds["species"].to_numpy(str), ["Adelie", "Chinstrap", "Gentoo"])
    X = design_matrix(np.column_stack([columns, birds[NEEDED[:2]]]))
    expected = smf.ols("body_mass_g ~ species + flipper_length_mm + bill_depth_mm", birds).fit()
    assert least_squares(X, birds[NEEDED[2]]) == pytest.approx(expected.params.to_numpy())
    assert expected.params.round(2).tolist()[1:] == [-131.97, 1288.97, 25.70, 182.36]
