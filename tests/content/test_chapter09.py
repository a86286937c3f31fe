import random
import statistics

import numpy as np
import pytest
import statsmodels.api as sm

from course_utils import check
from course_utils.exercises.catalogue import catalogue


def test_every_break_even(judged):
    wrong = {
        "rows": [lambda thetas: thetas[:][0] / thetas[:][1]],
        "wrong-sign": [lambda thetas: [a / b for a, b in thetas]],
        "upside-down": [lambda thetas: [-b / a for a, b in thetas]],
        "people": [lambda thetas: [-1e4 * a / b for a, b in thetas]],
        "no-slope": [lambda thetas: [-a for a, b in thetas]],
    }
    judged("every-break-even", lambda thetas: [np.roots([b, a])[0] for a, b in thetas], wrong)


def ranged(error):
    """Make an answer from statsmodels' standard errors: of one new row, the average, and s."""

    def answer(x, y, theta, new, t):
        fitted = sm.OLS(y, sm.add_constant(x)).fit()
        at = fitted.get_prediction([1, new])
        margin = t * error(at.se_obs[0], at.se_mean[0], fitted.scale**0.5, len(y))
        return [at.predicted_mean[0] - margin, at.predicted_mean[0] + margin]

    return answer


def range_without_brackets(x, y, theta, new, t):
    m, h = len(y), np.poly1d(theta[::-1])
    s = np.sqrt(sum((y - h(x)) ** 2) / m - 2)
    margin = t * s * np.sqrt(1 + 1 / m + (new - x.mean()) ** 2 / sum((x - x.mean()) ** 2))
    return h(new) - margin, h(new) + margin


def range_from_polyfit(x, y, theta, new, t):
    m, h = len(y), np.poly1d(theta)
    variance = sum((y - h(x)) ** 2) / (m - 2)
    margin = t * np.sqrt(variance * (1 + (1 + (new - x.mean()) ** 2 / x.var()) / m))
    return h(new) - margin, h(new) + margin


def range_with(last_term):
    def answer(x, y, theta, new, t):
        h = np.poly1d(theta[::-1])
        s = np.std(y - h(x), ddof=2)
        margin = t * s * np.sqrt(1 + 1 / len(y) + last_term(new - x.mean(), x - x.mean()))
        return h(new) - margin, h(new) + margin

    return answer


def range_with_t(fixed):
    right = ranged(lambda one, average, s, m: one)
    return lambda x, y, theta, new, t: right(x, y, theta, new, fixed)


def test_prediction_interval(judged):
    wrong = {
        "no-brackets": [range_without_brackets],
        "not-finite": [lambda x, y, theta, new, t: np.sqrt([-t, -t])],
        "average": [ranged(lambda one, average, s, m: average)],
        "luck-only": [ranged(lambda one, average, s, m: s)],
        "divisor": [ranged(lambda one, average, s, m: one * ((m - 2) / m) ** 0.5)],
        "no-root": [ranged(lambda one, average, s, m: one**2 / s)],
        "slope-first": [range_from_polyfit],
        "high-first": [ranged(lambda one, average, s, m: -one)],
        "variance-of-x": [range_with(lambda gap, dx: gap**2 / np.var(dx))],
        "distance-not-squared": [range_with(lambda gap, dx: gap / sum(dx**2))],
        "no-distance": [ranged(lambda one, average, s, m: s * (1 + 1 / m) ** 0.5)],
        "fixed-t": [range_with_t(1.96), range_with_t(2)],
        "no-t": [range_with_t(1)],
    }
    judged("prediction-interval", ranged(lambda one, average, s, m: one), wrong)


def bootstrap(
    draw=lambda source, m: source.choice(m, m),
    source=np.random.default_rng,
    ends=(2.5, 97.5),
    keep=lambda a, b, new: a + b * new,
    paired=True,
):
    def answer(x, y, new, seed):
        generator, kept = source(seed), []
        for _ in range(1000):
            rows = draw(generator, len(y))
            u, v = x[rows], y[rows if paired else draw(generator, len(y))]
            u0, v0 = u.sum() / len(u), v.sum() / len(v)
            b = (u - u0) @ v / ((u - u0) @ u)
            kept.append(keep(v0 - b * u0, b, new))
        return tuple(np.percentile(kept, ends))

    return answer


def test_bootstrap_interval(judged):
    wrong = {
        "no-spread": [
            bootstrap(lambda source, m: source.permutation(m)),
            bootstrap(lambda source, m: np.random.RandomState(0).randint(m, size=m)),
        ],
        "unpaired": [bootstrap(paired=False)],
        "ninety": [bootstrap(ends=(5, 95))],
        "shares": [bootstrap(source=np.random.RandomState, ends=(0.025, 0.975))],
        "slopes": [bootstrap(keep=lambda a, b, new: b)],
        "swapped": [bootstrap(keep=lambda a, b, new: a * new + b)],
    }
    judged("bootstrap-interval", bootstrap(), wrong)


@pytest.mark.parametrize("shift", [100, 200, 300])
def test_the_bootstrap_passes_with_other_draws(shift):
    def answer(x, y, new, seed):
        generator, kept = random.Random(seed + shift), []
        for _ in range(1000):
            rows = generator.choices(range(len(y)), k=len(y))
            kept.append(np.polyval(np.polyfit(x[rows], y[rows], 1), new))
        return [sorted(kept)[25], sorted(kept)[-26]]

    assert check("bootstrap-interval", answer).passed


def percentiles(*ends, **options):
    return lambda values: np.percentile(values, ends, **options)


def interval(ends=None, keep=lambda a, b, new: a + b * new, take=lambda x, y, r: (x[r], y[r])):
    ends = ends or percentiles(2.5, 97.5)

    def answer(x, y, new, resamples):
        kept = []
        for rows in resamples:
            u, v = take(x, y, rows)
            b, a = statistics.linear_regression(u.tolist(), v.tolist())
            kept.append(keep(a, b, new))
        return ends(kept)

    return answer


def test_percentile_interval(judged):
    def basic(x, y, new, resamples):
        low, high = interval()(x, y, new, resamples)
        centre = np.polyval(np.polyfit(x, y, 1), new)
        return 2 * centre - high, 2 * centre - low

    wrong = {
        "first-only": [interval(lambda v: (v[0], v[0]))],
        "last-only": [interval(lambda v: np.percentile(v[-1], [2.5, 97.5]))],
        "whole-table": [interval(take=lambda x, y, rows: (x, y))],
        "no-spread": [interval(percentiles(50, 50))],
        "ninety": [interval(percentiles(5, 95))],
        "one-end": [interval(percentiles(2.5, 95)), interval(percentiles(5, 97.5))],
        "too-narrow": [interval(percentiles(3.75, 96.25))],
        "one-sided": [interval(percentiles(0, 95))],
        "middle-half": [interval(percentiles(25, 75))],
        "extremes": [interval(lambda v: (min(v), max(v)))],
        "shares": [interval(percentiles(0.025, 0.975))],
        "high-first": [interval(percentiles(97.5, 2.5))],
        "every-estimate": [interval(list), interval(sorted)],
        "normal": [interval(lambda v: np.mean(v) + np.array([-2, 2]) * statistics.stdev(v))],
        "basic": [basic],
        "slopes": [interval(keep=lambda a, b, new: b)],
        "intercepts": [interval(keep=lambda a, b, new: a)],
        "no-intercept": [interval(keep=lambda a, b, new: b * new)],
        "swapped": [interval(keep=lambda a, b, new: a * new + b)],
        "x-from-y": [interval(take=lambda x, y, rows: (y[rows], x[rows]))],
        "unpaired": [
            interval(take=lambda x, y, rows: (x[rows], y)),
            interval(take=lambda x, y, rows: (x, y[rows])),
        ],
    }
    judged("percentile-interval", interval(), wrong)


NUMPY_METHODS = """inverted_cdf averaged_inverted_cdf closest_observation interpolated_inverted_cdf
hazen weibull linear median_unbiased normal_unbiased lower higher midpoint nearest"""
CONVENTIONS = [
    *(percentiles(2.5, 97.5, method=method) for method in NUMPY_METHODS.split()),
    lambda v: statistics.quantiles(v, n=40)[::38],
    lambda v: (sorted(v)[int(0.025 * len(v))], sorted(v)[int(0.975 * len(v))]),
    lambda v: (sorted(v)[int(0.025 * len(v))], sorted(v)[int(0.975 * len(v)) - 1]),
    lambda v: (sorted(v)[len(v) // 40], sorted(v)[-1 - len(v) // 40]),
    lambda v: (sorted(v)[round(0.025 * len(v))], sorted(v)[round(0.975 * len(v)) - 1]),
]


@pytest.mark.parametrize("ends", CONVENTIONS)
def test_every_usual_percentile_passes(ends):
    assert check("percentile-interval", interval(ends)).passed


@pytest.mark.parametrize("level", [92.5, 93, 94, 94.4, 96, 97.5, 99])
def test_an_interval_of_another_level_fails(level):
    ends = percentiles(50 - level / 2, 50 + level / 2)
    assert not check("percentile-interval", interval(ends)).passed


def test_the_first_case_of_the_bootstrap_can_be_worked_by_hand():
    told = check("percentile-interval", interval(keep=lambda a, b, new: b)).message
    assert "resamples = [[0, 2, 2], [0, 0, 1], [1, 1, 2], [1, 0, 1], [2, 1, 2]]" in told
    assert "[6, 10]" in told  # The lines through rows 1 and 2, and through rows 0 and 1, at 4.


def test_the_memo_asks_for_the_length_that_it_accepts():
    assert "40 to 150 words" in catalogue()["memo"].question
    outcomes = [check("memo", "200,000 " * words).outcome for words in (39, 40, 150, 151)]
    assert outcomes == ["not right yet", "recorded", "recorded", "not right yet"]


def test_the_memo_is_recorded_as_it_was_typed():
    memo = r"Expect $200,000 a year, and at least $136,000. <b>Not</b> *maths*: \alpha. " * 4
    feedback = check("memo", memo)
    assert (feedback.outcome, feedback.given) == ("recorded", memo)
    assert "136" not in feedback._repr_html_()
    assert check("memo", "Open in the largest town. " * 10).mistake == "no-figures"
    assert check("memo", "Open at 200,000. " * 51).mistake == "length"


def test_the_memos_scheme_quotes_the_ranges_that_statsmodels_finds(read):
    towns = read("franchise")
    line = sm.OLS(towns["profit"], sm.add_constant(towns["population"])).fit()
    largest = line.get_prediction([1, 20]).summary_frame().iloc[0]
    scheme = " ".join(words for _, words in catalogue()["memo"].scheme)
    for kind in ["obs", "mean"]:
        low, high = (round(largest[f"{kind}_ci_{end}"] * 10) for end in ["lower", "upper"])
        assert f"about ${low},000 to ${high},000" in scheme
