"""What `explore.models` draws, against scikit-learn's fits and figures worked by hand."""

import html
import json

import numpy as np
import pytest
from pytest import approx  # noqa: PT013
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from course_utils import explore
from tests.explore.test_drawings import THREE, at, labels, one, readout, spot
from tests.explore.test_outputs import saved_size

UNSEEN = [3.0449, 3.0629, 3.3, 3.1, 3.4421, 9, 18, 53.2395, 80, 69.9503]
LINES = {1: lambda x: x, 2: lambda x: 2 * x}


def degrees(towns, nudge=0):
    x, y = towns.to_numpy().T
    y = y * (1 + nudge * np.random.RandomState(0).randn(97))
    fits = {d: np.polynomial.Polynomial.fit(x, y, d) for d in range(1, 11)}
    return explore.models(towns, fits, UNSEEN, name="Degree", at=[3.5, 20])


def ridge(towns, penalty):
    steps = StandardScaler(), PolynomialFeatures(8, include_bias=False), StandardScaler()
    model = make_pipeline(*steps, Ridge(97 * penalty, solver="svd"))
    model.fit(towns.to_numpy()[:, :1], towns.profit)
    return lambda x: model.predict(x[:, None])


@pytest.mark.parametrize(
    ("degree", "errors", "estimates"),
    [
        (
            "1",
            "$29,923 in training, $30,449 in validation",
            "$2,798 at 35,000; $199,649 at 200,000",
        ),
        ("5", "$29,308 in training, $34,421 in validation", "−$22,655 at 35,000; $222,759 at"),
        ("10", "$29,129 in training, about $700,000", "about $289,000 at 35,000; $31,217"),
    ],
)
def test_the_readout_is_in_dollars(towns, degree, errors, estimates):
    words = html.unescape(readout(at(degrees(towns), degree)))
    assert errors in words
    assert estimates in words


def test_the_curve_and_the_errors_are_drawn_in_dollars(towns):
    explorer = degrees(towns)
    traces, axis = at(explorer, "8"), explorer.figure["layout"]["yaxis2"]
    x, y = (np.array(one(traces, "curve")[key]) / 10_000 for key in "xy")
    assert (x[0], x[-1]) == approx((3.5, 22.4983), abs=1e-3)
    assert y == approx(ridge(towns, 0)(x), abs=0.02)
    assert one(traces, "estimates")["y"] == approx([-10_796, 185_722], abs=50)
    assert spot(traces, "training now") == spot(traces, "training", 7) == (7, 29_220)
    assert spot(traces, "validation now") == spot(traces, "validation", 7) == (7, 532_400)
    assert axis["type"] == "log"
    assert 10 ** np.array(axis["range"]) == approx([29_129 / 1.6, 800_000 * 1.6], rel=0.01)
    assert "lowest at Degree = 1 ($30,449)" in explorer.about
    assert saved_size(explorer) < 100_000


def test_an_ill_conditioned_fit_changes_no_byte(towns):
    assert json.dumps(degrees(towns, 1e-11).figure) == json.dumps(degrees(towns).figure)


def test_penalties_start_at_zero_and_are_evenly_spaced(towns):
    fits = {penalty: ridge(towns, penalty) for penalty in [0, *10.0 ** np.arange(-5, 1)]}
    explorer = explore.models(towns, fits, UNSEEN[:7], name="Penalty λ", at=3.5)
    assert labels(explorer) == ["0", "0.00001", "0.0001", "0.001", "0.01", "0.1", "1"]
    assert explorer.figure["layout"]["xaxis2"]["ticktext"][:2] == ["0", "10<sup>−5</sup>"]
    words = html.unescape(readout(at(explorer, "0.01")))
    assert "$29,454 in training" in words
    assert "$2,770 at 35,000" in words


def test_a_wild_curve_leaves_the_picture_and_an_arrowhead_says_which_way():
    fits = {1: lambda x: x, 2: lambda x: 1e9 * (x - 1.5)}
    explorer = explore.models(THREE, fits, [0, 1e9], name="k", at=[1, 1.5, 2], span=[1, 2.5])
    low, high = explorer.figure["layout"]["yaxis"]["range"]
    traces = at(explorer, "2")
    assert 0 < low < 1 < 2.5 < high < 3
    assert one(traces, "curve")["x"][-1] == 2.5
    assert all(low < y < high for y in one(traces, "estimates")["y"])
    assert one(traces, "estimates")["marker"]["symbol"] == 2 * ["triangle-down"] + ["triangle-up"]
    assert one(at(explorer, "1"), "estimates")["marker"]["symbol"] == 3 * ["diamond"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"models": [abs, abs]}, "must be a dict"),
        ({"models": {1: [0, 1], 2: [0, 2]}}, "to a function of x"),
        ({"models": {1: abs}}, "Give 2 to 30"),
        ({"models": {"line": abs, "curve": abs}}, "A key of models holds text"),
        ({"models": LINES | {2: np.mean}}, r"models\[2\] must return one prediction for each x"),
        ({"models": LINES | {2: lambda x: x * np.nan}}, r"models\[2\] has a missing value"),
        ({"unseen": [1]}, "1 value for 2 models"),
        ({"unseen": [1, -1]}, "negative"),
        ({"at": [1, 2, 3, 4]}, "room for 3"),
        ({"span": [1, 1]}, "two different inputs"),
    ],
)
def test_bad_input_is_refused(change, words):
    with pytest.raises((TypeError, ValueError), match=words):
        explore.models(THREE, **{"models": LINES, "unseen": [1, 2], "name": "k"} | change)


def test_an_estimate_near_half_a_dollar_is_rounded_once(towns):
    line = {1: np.polynomial.Polynomial.fit(*towns.to_numpy().T, 1)}
    drawn = explore.models(towns, line | {2: np.sqrt}, [3, 4], name="Degree", at=[7])
    assert "$44,555 at 70,000" in html.unescape(json.dumps(drawn.figure))
