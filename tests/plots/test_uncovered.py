"""Legends and contour labels, judged by the pixels that lie under them."""

import io

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.contour import ContourSet

from course_utils import cost, design_matrix, fit, gradient_descent, load_franchise, plots

TOWNS = load_franchise()
X, Y = design_matrix(TOWNS["population"]), TOWNS["profit"]
WINDOW = [-14, 6], [-2, 4]
LINES = [(-10, -1), (-10, 1), (-3, 1.4)]
RUNS = [gradient_descent(X, Y, start, 0.01, 500) for start in [(-10, -1), (4, 3.5)]]
EVERYWHERE = dict(zip("xy", np.random.RandomState(0).uniform(size=(2, 1500)), strict=True))
PLOTS = {
    "lines": lambda ax: plots.lines(TOWNS, LINES, ax=ax),
    "model units": lambda ax: plots.lines(TOWNS, LINES, span=(0, 23), model_units=True, ax=ax),
    "no room": lambda ax: plots.lines(EVERYWHERE, [(0, 1), (1, -1)], ax=ax),
    "residuals": lambda ax: plots.residuals(TOWNS, (25, -1), ax=ax),
    "marks": lambda ax: plots.cost_map(TOWNS, *WINDOW, marks=[*LINES, (4, 3.5)], ax=ax),
    "paths": lambda ax: plots.cost_map(TOWNS, *WINDOW, runs=RUNS, ax=ax),
    "curve": lambda ax: plots.curve(lambda t: -(t**2), [-2, 2], marks=[0, 1], ax=ax),
    "histogram": lambda ax: plots.distribution(-TOWNS, "population", ax=ax),
    "bands": lambda ax: plots.bands(fit(TOWNS, "population", "profit"), ax=ax),
    "history": lambda ax: plots.cost_history(RUNS, log=True, ax=ax),
}


def pixels(figure):
    figure.canvas.draw()
    return np.array(figure.canvas.buffer_rgba())[::-1]


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("name", PLOTS)
def test_a_legend_covers_no_dot_mark_path_bar_or_word(name, count):
    ax = PLOTS[name](plots.panels(count)[0])
    figure, legend = ax.figure, ax.get_legend
    figure.canvas.draw()
    figure.set_layout_engine("none")
    box = legend().get_window_extent()
    assert figure.bbox.count_contains(box.corners()) == 4
    legend().set_visible(False)
    under = np.s_[int(box.y0) : int(box.y1), int(box.x0) : int(box.x1)]
    before = pixels(figure)[under]
    series = [line for line in ax.lines if line.get_transform() is ax.transData]
    series += [
        c for c in ax.collections if type(c).__name__ in ("PathCollection", "LineCollection")
    ]
    for each in [*series, *ax.patches, *ax.texts, ax.xaxis.label]:
        each.set_visible(False)
    assert np.array_equal(before, pixels(figure)[under])


@pytest.mark.parametrize("count", [1, 2])
def test_a_contour_label_lies_along_its_own_contour_and_across_no_other(count):
    ax = PLOTS["paths"](plots.panels(count)[0])
    ax.figure.canvas.draw()
    [contours] = [c for c in ax.collections if isinstance(c, ContourSet) and not c.filled]
    assert len(ax.texts) >= 3
    for text in ax.texts:
        stated = float(text.get_text().removeprefix("J = "))
        assert cost(X, Y, text.get_position()) == pytest.approx(stated, rel=0.02)
        turn = np.exp(1j * np.radians(text.get_rotation()))
        corners = np.array([-25 - 5j, -25 + 5j, 25 - 5j, 25 + 5j]) * turn
        centre = ax.transData.transform(text.get_position())
        thetas = ax.transData.inverted().transform(centre + np.c_[corners.real, corners.imag])
        costs = [cost(X, Y, theta) for theta in thetas]
        crossed = [level for level in contours.levels if min(costs) < level < max(costs)]
        assert crossed == [pytest.approx(stated, rel=0.005)]


@pytest.mark.xfail(matplotlib.__version_info__ < (3, 11), reason="it crops to all but 3D labels")
def test_a_plain_3d_plot_is_saved_with_whole_labels():
    ax = plt.figure().add_subplot(projection="3d")
    ax.plot([0, 1], [0, 1], [0, 1000])
    for label in (ax.set_xlabel, ax.set_ylabel, ax.set_zlabel):
        label("Cost J", color="red")
    ax.figure.savefig(file := io.BytesIO())
    file.seek(0)
    picture = plt.imread(file)[..., :3]
    assert all(edge.min() == 1 for edge in (picture[0], picture[-1], picture[:, 0], picture[:, -1]))
    red = picture[..., 0] - picture[..., 1] > 0.5
    assert red[:, -40:].any()
