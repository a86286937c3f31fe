"""What each plot draws, since nbval does not look at pixels."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.contour import ContourSet
from matplotlib.text import Text

from course_utils import design_matrix, fit, gradient_descent, plots

TINY = pd.DataFrame({"x": [1, 2, 4], "y": [2, 3, 7]})
DOTS = [[1, 2], [2, 3], [4, 7]]
FIT = fit(TINY, "x", "y")  # The line y = 12x/7.
RUN = gradient_descent(design_matrix(TINY["x"]), TINY["y"], [0, 0], 0.1, 2)
PATH = [[0, 0], [0.4, 1.2], [0.48, 22 / 15]]


def J(theta0, theta1):
    return sum((theta0 + theta1 * x - y) ** 2 for x, y in DOTS) / 6


def line(ax, label):
    [found] = [each for each in ax.lines if each.get_label().startswith(label)]
    return np.column_stack(found.get_data_3d()) if ax.name == "3d" else found.get_xydata()


def same(drawn, expected):
    np.testing.assert_allclose(np.asarray(drawn, float), expected, atol=1e-6)


def test_scatter():
    ax = plots.scatter(TINY, at=[3], labels={2: "last"})
    same(ax.collections[0].get_offsets(), DOTS)
    same(ax.lines[0].get_xdata(), [3, 3])
    assert [text.xy for text in ax.texts if text.get_text() == "last"] == [(4, 7)]


def test_the_franchise_is_shown_in_people_and_dollars(towns):
    ax = plots.scatter(towns)
    assert ax.xaxis.get_major_formatter()(7) == "70,000"
    assert ax.yaxis.get_major_formatter()(-0.5) == "−$5,000"


def test_distribution_counts_every_row_once(towns):
    ax = plots.distribution(towns, "profit")
    assert sum(bar.get_height() for bar in ax.patches) == 97
    losses = sum(bar.get_height() for bar in ax.patches if bar.get_x() < -1e-9)
    assert losses == (towns["profit"] < 0).sum()


def test_lines_differ_by_dash_and_reach_their_marks():
    ax = plots.lines(TINY, [(1, 2), [0.5]], at=[6])
    same(line(ax, "θ = (1, 2)"), [[1, 3], [6, 13]])
    same(line(ax, "θ₁ = 0.5"), [[1, 0.5], [6, 3]])
    assert {"-", "--"} <= {each.get_linestyle() for each in ax.lines}


def test_residuals_and_their_squares():
    ax = plots.residuals(TINY, [1, 2], squares=True)
    same(ax.collections[0].get_segments(), [[[1, 2], [1, 3]], [[2, 3], [2, 5]], [[4, 7], [4, 9]]])
    same([bar.get_bbox().bounds for bar in ax.patches], [[1, 2, 1, 1], [2, 3, 2, 2], [4, 7, 2, 2]])
    assert ax.get_aspect() == 1


def test_slices():
    slopes, costs = plots.cost_slice(TINY, theta0=1, theta1=[0, 3]).lines[0].get_data()
    same(costs, J(1, slopes))
    intercepts, costs = plots.cost_slice(TINY, theta0=[0, 3], theta1=2).lines[0].get_data()
    same(costs, J(intercepts, 2))


def test_curve_with_tangent_and_path():
    ax = plots.curve(np.square, [-2, 2], tangent=(1, 2), paths=[[2, 1]], marks=[-1])
    x, y = line(ax, "tangent").T
    same(y, 2 * x - 1)
    same(line(ax, "from"), [[2, 4], [1, 1]])
    same(line(ax, "J ="), [[-1, 1]])


def test_each_contour_is_at_its_own_cost_and_levels_are_log_spaced():
    ax = plots.cost_map(TINY, [-4, 3], [0, 3], marks=[(1, 2)], runs=[RUN])
    [contours] = [c for c in ax.collections if isinstance(c, ContourSet) and not c.filled]
    for level, path in zip(contours.levels, contours.get_paths(), strict=True):
        assert np.median(J(*path.vertices.T)) == pytest.approx(level, rel=0.05)
    assert np.ptp(np.diff(np.log(contours.levels))) < 1e-9
    same(line(ax, "minimum"), [[0, 12 / 7]])
    same(line(ax, "from"), PATH)
    same(line(ax, "θ = (1, 2), J = 1.5"), [[1, 2]])


def test_a_diverged_run_does_not_stretch_the_map(towns, franchise):
    ax = plots.cost_map(towns, [-9, 2], [0, 3], runs=[gradient_descent(*franchise, [0, 0], 1, 99)])
    assert (ax.get_xlim(), ax.get_ylim()) == ((-9, 2), (0, 3))


def test_the_path_lies_on_the_surface():
    ax = plots.surface(TINY, [-4, 3], [0, 3], runs=[RUN])
    same(line(ax, "from"), [[*theta, J(*theta)] for theta in PATH])
    assert ax.get_zlim()[1] == pytest.approx(J(-4, 0))
    assert len(ax.collections[0].get_array()) == 40 * 40


def test_histories_start_at_step_0():
    expected = [[k, J(*theta)] for k, theta in enumerate(PATH)]
    same(line(plots.cost_history(RUN), "α = 0.1"), expected)
    ax = plots.cost_history(RUN, above=0.01)
    same(line(ax, "α"), np.array(expected) - [0, 0.01])
    assert ax.get_yscale() == "log"
    same(line(plots.intercept_history(RUN, 0), "descent"), [[0, 0], [1, 0.4], [2, 0.48]])


def test_diagnostics():
    residuals = [[1, 2 / 7], [2, -3 / 7], [4, 1 / 7]]  # y − 12x/7
    same(plots.residual_plot(FIT).collections[0].get_offsets(), residuals)
    same(plots.estimates(FIT).collections[0].get_offsets(), [[12 * x / 7, y] for x, y in DOTS])
    ax = plots.influence(FIT)
    same(ax.collections[1].get_offsets(), [[1, 5 / 4], [2, 5 / 18], [4, 13 / 2]])
    assert ax.texts[0].get_text() == "index 2"


def test_fan_and_bars():
    ax = plots.fan(TINY, [(0, 1), (1, 2)])
    same([each.get_xydata() for each in ax.lines], [[[1, 1], [4, 4]], [[1, 3], [4, 9]]])
    ax = plots.bars({"a": 3, "b": 5}, FIT)
    same([bar.get_width() for bar in ax.patches], [3, 5])


def test_bands_and_intervals_show_the_published_ranges(towns):
    result = fit(towns, "population", "profit")
    ax = plots.bands(result, span=(3.5, 20))
    narrow, wide = (band.get_paths()[0].vertices for band in ax.collections[:2])
    for band, ends in [(narrow, [17.9939, 21.9359]), (wide, [13.6469, 26.2829])]:
        assert np.unique(band[band[:, 0] == 20, 1]) == pytest.approx(ends, abs=1e-4)
    [no_data] = ax.patches
    same(no_data.get_bbox().intervalx, [3.5, towns["population"].min()])
    outside, _, inside = plots.intervals(result, [3.5, 7]).lines[:3]
    assert inside.get_xdata() == pytest.approx([-1.5809, 10.4918], abs=1e-4)
    assert (outside.get_linestyle(), inside.get_linestyle()) == ("--", "-")


def test_diagrams_name_their_parts():
    for draw, parts in [
        (
            plots.learning_diagram,
            ["Training set", "Learning algorithm", "Hypothesis", "Prediction"],
        ),
        (plots.update_rule, ["learning rate", "direction"]),
    ]:
        words = " ".join(" ".join(text.get_text().split()) for text in draw().texts)
        assert all(part in words for part in parts)


def test_a_long_table_is_sampled_with_its_extremes_and_says_so():
    x = np.arange(50_000.0)
    ax = plots.scatter({"x": x, "y": np.where(x == 777, 1e6, x)})
    dots = ax.collections[0].get_offsets()
    assert len(dots) <= 2000
    assert [777, 1e6] in dots.tolist()
    assert "of the 50,000 rows" in ax.get_legend().get_texts()[0].get_text()


@pytest.mark.parametrize(
    "draw",
    [
        lambda result: plots.scatter(result.table, title=r"$\oops$"),
        lambda result: plots.lines(result.table, {r"$\oops$": [0, 1]}),
        lambda result: plots.distribution(result.table, result.target),
        lambda result: plots.intervals(result, [2]),
        lambda result: plots.bars({r"$\oops$": 1}, result),
        plots.bands,
        plots.estimates,
        plots.influence,
        plots.residual_plot,
    ],
)
def test_dollar_signs_in_names_stay_text(draw):
    names = [r"x ($) \oops $1k", r"y ($) \oops $1k"]
    figure = draw(fit(TINY.set_axis(names, axis=1), *names)).figure
    figure.canvas.draw()  # As a formula, \oops would raise an error here.
    assert any("oops" in text.get_text() for text in figure.findobj(Text))


def test_alt_text_covers_every_panel_and_a_callers_axes_are_used():
    left, right = plots.panels(2, "The point")
    plots.scatter(TINY, ax=left)
    plots.cost_history(RUN, ax=right)
    assert repr(left.figure).startswith("The point. Scatter plot of 3 points")
    assert "Cost against step" in repr(left.figure)
    _, ax = plt.subplots()
    assert plots.scatter(TINY, ax=ax) is ax


def test_a_wide_table_is_refused():
    with pytest.raises(ValueError, match="Pick the input and the output"):
        plots.scatter(TINY.assign(z=1))


def test_a_lone_lever_is_not_drawn_as_harmless():
    result = fit({"x": [1, 1, 1, 9], "y": [2, 3, 5, 4]}, "x", "y")
    assert plots.influence(result).texts[0].get_text() == "index 3, off the scale"
    assert plots.bars({"fit": result.loo_rmse}, result).texts[0].get_text() == "cannot be measured"


def test_years_have_no_comma_in_alt_text():
    table = pd.DataFrame({"year": [2019, 2020, 2024], "sales": [1200, 2019, 5000]})
    alt = repr(plots.scatter(table, labels={1: "this"}).figure)
    assert "year from 2019 to 2024 on the x axis, and sales from 1,200 to 5,000" in alt
    assert "The point at 2020, 2,019 is" in alt
    assert "median 2020" in repr(plots.distribution(table, "year").figure)


def test_a_large_cost_is_written_in_full_in_alt_text():
    run = gradient_descent(design_matrix(TINY["x"]), TINY["y"], [1000, 0], 0.1, 0)
    assert f"ends at J = {J(1000, 0):,.0f}." in repr(plots.cost_map(TINY, runs=run).figure)


@pytest.mark.parametrize("draw", [plots.lines, plots.residuals])
def test_in_model_units_theta_can_be_read_off_the_axes(towns, draw):
    ax = draw(towns, (-4, 1.5), span=(0, 23), model_units=True)
    assert ax.get_xlabel() == "Population (10,000s of people)"
    assert ax.get_ylabel() == "Annual profit ($10,000s)"
    assert (ax.xaxis.get_major_formatter()(7), ax.yaxis.get_major_formatter()(-4)) == ("7", "−4")
    same(line(ax, "θ"), [[0, -4], [23, 30.5]])
    assert ax.get_xlim()[0] < 0
    assert ax.get_ylim()[0] < -4


def test_describe_takes_axes_an_array_of_them_or_a_figure():
    figure, axes = plt.subplots(2, 2)
    for k, given in enumerate([axes[0, 1], axes, figure]):
        assert plots.describe(given, f"Sentence {k}") is None
        assert repr(figure) == f"Sentence {k}"
    with pytest.raises(TypeError, match="axes and then words"):
        plots.describe("Sentence", axes)


@pytest.mark.parametrize(("many", "labels"), [(14, 14), (60, 0)])
def test_crowded_intervals_have_no_labels_to_cover_them(towns, many, labels):
    ax = plots.intervals(fit(towns, "population", "profit"), np.linspace(6, 20, many))
    assert len(ax.texts) == labels
