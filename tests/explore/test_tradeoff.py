"""What `explore.bias_variance` draws at every pair of stops, against figures worked by hand."""

import json

import numpy as np
import plotly.graph_objects as go
import pytest

from course_utils import explore
from tests.explore.test_outputs import saved_size

TRUTH = {"x": [0, 1, 2], "y": [0, 10, 20]}
BIASES, SPREADS = {1: 3, 2: 1, 3: 0}, {10: 2, 40: 1}
# Two fits, the same distance above and below a mean that is too high by the bias.
FITS = {
    (degree, m): np.add(TRUTH["y"], [[bias + degree * spread], [bias - degree * spread]])
    for degree, bias in BIASES.items()
    for m, spread in SPREADS.items()
}


def drawn_after(figure, *moves):
    """Return the traces on the picture, by name, after each (slider, label) has been chosen."""
    traces = [dict(trace) for trace in figure["data"]]
    for slider, label in moves:
        (step,) = [s for s in figure["layout"]["sliders"][slider]["steps"] if s["label"] == label]
        (frame,) = [frame for frame in figure["frames"] if frame["name"] == step["value"]]
        for index, change in zip(frame["traces"], frame["data"], strict=True):
            traces[index] |= change
    edge = figure["layout"]["xaxis"]["range"][1]
    shown = [trace for trace in traces if trace["xaxis"] != "x" or trace["x"][0] <= edge]
    by_name = {trace["name"]: trace for trace in shown}
    assert len(by_name) == len(shown)
    return by_name


@pytest.mark.parametrize(("degree", "m"), FITS)
def test_every_pair_of_stops_is_right_whichever_slider_moves_first(degree, m):
    figure = explore.bias_variance(TRUTH, FITS).figure
    moves = [(0, str(degree)), (1, str(m))]
    traces = drawn_after(figure, (0, "3"), (1, "40"), *moves)
    assert traces == drawn_after(figure, *reversed(moves))

    bias, spread = BIASES[degree], degree * SPREADS[m]
    assert traces["mean fit"]["y"] == [bias, 10 + bias, 20 + bias, None]
    assert traces["fits"]["x"] == [0, 1, 2, None] * 2
    assert traces["fits"]["y"][::4] == [bias + spread, bias - spread]
    assert traces["bias²"]["y"] == [9, 1, 0]
    assert traces["variance"]["y"] == [(d * SPREADS[m]) ** 2 for d in BIASES]
    assert traces["chosen"]["x"] == [degree - 1] * 2
    words = traces["readout"]["texttemplate"].replace("%{customdata", "{0")
    expected = f"<b>Bias² {bias**2} + variance {spread**2} = {bias**2 + spread**2}</b>"
    assert words.format(traces["readout"]["customdata"][0]).startswith(expected)


def test_it_is_a_valid_figure_of_modest_size_whose_axes_hold_still():
    random, x = np.random.RandomState(0), np.linspace(5, 20, 41)
    fits = {(d, m): x + random.randn(50, 41) for d in range(1, 11) for m in (15, 25, 50, 200)}
    explorer = explore.bias_variance({"x": x, "y": x}, fits)
    figure = json.loads(json.dumps(explorer.figure, allow_nan=False))
    go.Figure(figure["data"], figure["layout"], figure["frames"])
    assert not any("layout" in frame for frame in figure["frames"])
    assert saved_size(explorer) < 400_000


def test_its_text_says_where_the_sum_is_lowest():
    about = explore.bias_variance(TRUTH, FITS).about
    assert "lowest at Degree = 1 with 10 rows, and at Degree = 2 with 40" in about


@pytest.mark.parametrize(
    ("fits", "words"),
    [
        ({1: [], 2: []}, "keys are pairs"),
        ({(1, 10): [], (2, 10): []}, "at least two"),
        ({key: FITS[key] for key in list(FITS)[:-1]}, r"predictions\[3, 40\] is missing"),
        (FITS | {(2, 10): np.zeros((3, 2))}, r"has shape \(3, 2\)"),
        (FITS | {(2, 10): np.full((2, 3), np.nan)}, "missing or infinite"),
    ],
)
def test_bad_predictions_are_explained(fits, words):
    with pytest.raises((TypeError, ValueError), match=words):
        explore.bias_variance(TRUTH, fits)
