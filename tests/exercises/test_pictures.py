"""Plots are really drawn, in each of the ways that a learner might draw them."""

import io
import json

import matplotlib.pyplot as plt
import numpy as np
import pytest
import seaborn as sns

from course_utils import load_franchise
from course_utils.exercises import (
    Contours,
    Curve,
    Dots,
    Either,
    Histogram,
    Line,
    Mistake,
    Plot,
    Surface,
)

plt.switch_backend("agg")
towns = load_franchise()
x, y = towns["population"].to_numpy(), towns["profit"].to_numpy()
slope, intercept = np.polyfit(x, y, 1)
h = intercept + slope * x
named = {"x": "population", "y": "profit"}
costs = 4.5 + 28 * 0.9 ** np.arange(51)


def cost(a, b):
    return np.mean((a + b * x - y) ** 2) / 2


def grid(columns=40, rows=40):
    a, b = np.meshgrid(np.linspace(-10, 10, columns), np.linspace(-1, 4, rows))
    return a, b, np.vectorize(cost)(a, b)


A, B, J = grid()


def plot(*shows, **rest):
    return Plot("a-plot", question="Draw it.", solution="ax = 1", shows=shows, **rest)


def space(ax):
    ax.remove()
    return plt.gcf().add_subplot(projection="3d")


def under(ax):
    ax.scatter(x, y)
    return ax


SCATTER = plot(Dots(x, y))
HISTOGRAM = plot(Histogram(y))
BACKWARDS = Mistake("theta-swapped", "Look at θ.", Line([slope, intercept]))
LINE = plot(Dots(x, y), Line([intercept, slope]), mistakes=[BACKWARDS])
SURFACE, MAP, CURVE = plot(Surface(cost)), plot(Contours(cost)), plot(Curve(costs))
RESIDUALS = plot(Either(Dots(x, y - h), Dots(h, y - h)), Line([0, 0]))
LABELLED = plot(Dots(x, y), labels={"x": "popul|people", "y": "profit"})


@pytest.fixture
def ax():
    yield plt.subplots()[1]
    plt.close("all")


RIGHT = [
    (SCATTER, lambda ax: ax.scatter(x, y)),
    (SCATTER, lambda ax: ax.plot(x[::-1], y[::-1], "o")),
    (SCATTER, lambda ax: [ax.plot(a, b, "rx") for a, b in zip(x, y, strict=True)]),
    (SCATTER, lambda ax: (under(ax).scatter([30], [0]), ax.scatter(x[:1], y[:1]))),
    (SCATTER, lambda ax: (ax.figure.colorbar(ax.scatter(x, y, c=y)), ax.figure)),
    (SCATTER, lambda ax: (under(ax).set_xscale("log"), ax)),
    (SCATTER, lambda ax: sns.scatterplot(towns, **named, hue=y > 0)),
    (SCATTER, lambda ax: sns.jointplot(towns, **named)),
    (SCATTER, lambda ax: towns.plot(**named, style="o")),
    (LABELLED, lambda ax: towns.plot.scatter(**named)),
    (LABELLED, lambda ax: sns.relplot(towns, **named)),
    (LABELLED, lambda ax: under(ax).set(xlabel="People (10,000s)", ylabel="Profit ($)")),
    (HISTOGRAM, lambda ax: ax.hist(y)),
    (HISTOGRAM, lambda ax: ax.hist(y, bins=[-9, 0, 1, 5, 40], density=True)),
    (HISTOGRAM, lambda ax: ax.hist(y, bins=60, rwidth=0.8)),
    (HISTOGRAM, lambda ax: ax.hist(y, histtype="step")),
    (HISTOGRAM, lambda ax: ax.hist(y, log=True)),
    (HISTOGRAM, lambda ax: ax.stairs(*np.histogram(y))),
    (HISTOGRAM, lambda ax: sns.histplot(y, kde=True, stat="percent", binwidth=2)),
    (HISTOGRAM, lambda ax: sns.histplot(y, element="step")),
    (HISTOGRAM, lambda ax: sns.histplot(y, element="step", fill=False)),
    (HISTOGRAM, lambda ax: sns.displot(towns, x="profit")),
    (HISTOGRAM, lambda ax: towns["profit"].plot.hist()),
    (HISTOGRAM, lambda ax: towns.hist()),
    (HISTOGRAM, lambda ax: sns.histplot(x=y, hue=x > 10, multiple="stack")),
    (LINE, lambda ax: under(ax).plot(x, h)),
    (LINE, lambda ax: under(ax).plot([0, 25], [-3.9, -3.9 + 1.19 * 25])),
    (LINE, lambda ax: under(ax).axline((0, intercept), slope=slope)),
    (LINE, lambda ax: under(ax).axline((x[0], h[0]), (x[1], h[1]))),
    (LINE, lambda ax: sns.lineplot(x=x, y=h, ax=under(ax))),
    (LINE, lambda ax: sns.regplot(towns, **named, ci=None)),
    (SURFACE, lambda ax: space(ax).plot_surface(A, B, J, cmap="viridis")),
    (SURFACE, lambda ax: space(ax).plot_surface(*grid(101, 77))),
    (SURFACE, lambda ax: space(ax).plot_surface(A.T, B.T, J.T)),
    (SURFACE, lambda ax: space(ax).plot_wireframe(A, B, J)),
    (MAP, lambda ax: ax.contour(A, B, J)),
    (MAP, lambda ax: ax.contour(*grid(120, 11))),
    (MAP, lambda ax: ax.contour(*grid(12, 9), levels=np.logspace(-2, 3, 20))),
    (MAP, lambda ax: ax.clabel(ax.contour(*grid(200, 150), levels=[5, 10, 50]))),
    (MAP, lambda ax: (ax.contourf(A, B, J, levels=30), ax.plot([-30, 0], [9, 1], "o-"))),
    (MAP, lambda ax: ax.contourf(A, B, J, levels=[6, 20, 90], extend="both")),
    (MAP, lambda ax: ax.contourf(A, B, J, norm="log")),
    (CURVE, lambda ax: ax.plot(costs)),
    (CURVE, lambda ax: ax.plot(costs[1:], "o-")),
    (CURVE, lambda ax: ax.semilogy(range(1, 51), costs[1:])),
    (CURVE, lambda ax: sns.lineplot(costs[:-1])),
    (RESIDUALS, lambda ax: (ax.scatter(x, y - h), ax.axhline(0, linestyle="--"))),
    (RESIDUALS, lambda ax: (ax.plot(h, y - h, "."), ax.hlines(0, 0, 20))),
    (RESIDUALS, lambda ax: sns.residplot(towns, **named)),
]
WRONG = [
    (SCATTER, lambda ax: ax.scatter(y, x), "swapped-axes"),
    (SCATTER, lambda ax: ax.scatter(x, x), "wrong-y"),
    (SCATTER, lambda ax: ax.plot(y, "o"), "wrong-x"),
    (SCATTER, lambda ax: ax.scatter(np.sort(x), np.sort(y)), "wrong-dots"),
    (SCATTER, lambda ax: ax.scatter(x[1:], y[1:]), "wrong-dots"),
    (SCATTER, lambda ax: ax.plot(x, y), "joined-dots"),
    (SCATTER, lambda ax: ax.plot(x, y, "o-"), "joined-dots"),
    (SCATTER, lambda ax: sns.lineplot(towns, **named), "joined-dots"),
    (SCATTER, lambda ax: ax.hist(x), "no-dots"),
    (SCATTER, lambda ax: ax.set_title("Towns"), "nothing-drawn"),
    (SCATTER, lambda ax: towns, "not-a-plot"),
    (SCATTER, lambda ax: plt, "not-a-plot"),
    (SCATTER, lambda ax: [[], "ax", x], "not-a-plot"),
    (LABELLED, lambda ax: under(ax), "no-labels"),
    (LABELLED, lambda ax: under(ax).set_xlabel("population"), "no-labels"),
    (LABELLED, lambda ax: under(ax).set(xlabel="profit", ylabel="people"), "swapped-labels"),
    (LABELLED, lambda ax: under(ax).set(xlabel="Profits", ylabel="profit"), "wrong-label"),
    (LABELLED, lambda ax: sns.relplot(towns, x="profit", y="population"), "swapped-axes"),
    (HISTOGRAM, lambda ax: ax.hist(x), "wrong-histogram"),
    (HISTOGRAM, lambda ax: ax.hist(y, range=(0, 10)), "wrong-histogram"),
    (HISTOGRAM, lambda ax: ax.hist(y, cumulative=True), "wrong-histogram"),
    (HISTOGRAM, lambda ax: ax.bar(range(97), y), "wrong-histogram"),
    (HISTOGRAM, lambda ax: sns.histplot(towns, y="profit"), "swapped-axes"),
    (HISTOGRAM, lambda ax: ax.plot(y), "no-histogram"),
    (LINE, lambda ax: under(ax), "no-line"),
    (LINE, lambda ax: ax.plot(x, h), "no-dots"),
    (LINE, lambda ax: under(ax).plot(x, h + 0.5), "wrong-line"),
    (LINE, lambda ax: under(ax).plot(x, slope + intercept * x), "theta-swapped"),
    (SURFACE, lambda ax: space(ax).plot_surface(A, B, J.T), "transposed"),
    (SURFACE, lambda ax: space(ax).plot_surface(B, A, J), "swapped-axes"),
    (SURFACE, lambda ax: space(ax).plot_surface(A, B, J * 2), "wrong-surface"),
    (SURFACE, lambda ax: ax.contour(A, B, J), "no-surface"),
    (MAP, lambda ax: ax.contour(A, B, J.T), "transposed"),
    (MAP, lambda ax: (ax.contourf(A, B, J.T, 50), ax.plot([-30], [9], "x")), "transposed"),
    (MAP, lambda ax: ax.contourf(B, A, J), "swapped-axes"),
    (MAP, lambda ax: ax.contour(J), "wrong-map"),
    (MAP, lambda ax: ax.contour(A, B, J * 2), "wrong-map"),
    (MAP, lambda ax: ax.contour(A, B, J, levels=[-1]), "no-levels"),
    (MAP, lambda ax: space(ax).contour(A, B, J), "no-map"),
    (CURVE, lambda ax: ax.plot(costs, range(51)), "swapped-axes"),
    (CURVE, lambda ax: ax.plot(costs, costs), "wrong-x"),
    (CURVE, lambda ax: ax.plot(costs[::-1]), "wrong-curve"),
    (CURVE, lambda ax: ax.plot([1, np.inf, np.nan]), "wrong-curve"),
    (RESIDUALS, lambda ax: ax.scatter(x, y - h), "no-line"),
    (RESIDUALS, lambda ax: (ax.scatter(x, y - h), ax.axvline(0)), "wrong-line"),
    (RESIDUALS, lambda ax: (under(ax), ax.axhline(0)), "wrong-y"),
]


@pytest.mark.parametrize(("exercise", "draw"), RIGHT)
def test_a_right_plot_passes_before_and_after_it_is_shown(exercise, draw, ax):
    given = draw(ax)
    before = exercise.judge(given)
    plt.gcf().savefig(io.BytesIO(), bbox_inches="tight", dpi=20)
    plt.close("all")
    for verdict in (before, exercise.judge(given)):
        assert (verdict.outcome, exercise.confirms(verdict.evidence)) == ("correct", True)


@pytest.mark.parametrize(("exercise", "draw", "mistake"), WRONG)
def test_a_wrong_plot_is_told_its_mistake(exercise, draw, mistake, ax):
    verdict = exercise.judge(draw(ax))
    assert (verdict.outcome, verdict.mistake) == ("not right yet", mistake)


def test_a_starter_alone_is_not_tried_yet(ax):
    for blank in (ax, plt.figure(), plt.subplots(1, 2), space(plt.subplots()[1])):
        assert SCATTER.judge(blank).outcome == "not tried yet"
    begun = plot(*LINE.shows, provided=[Dots(x, y)])
    assert begun.judge(under(ax)).outcome == "not tried yet"
    assert begun.judge(ax.plot(x, -h)).mistake == "wrong-line"
    assert SCATTER.blank_code.endswith("\nax = ...")


def test_what_is_recorded_is_a_small_summary(ax):
    given = sns.regplot(towns, **named, ci=None)
    summary = {"labels": named, "dots": 97, "lines": 1, "shapes": 0, "surfaces": 0, "maps": 0}
    assert json.loads(json.dumps(LINE.recorded(given))) == [summary]


def test_a_record_without_marks_is_refused():
    with pytest.raises(ValueError, match="shows="):
        plot((x, y))


def scattered(ax, across=0.0, up=0.0):
    """Draw the towns, with one moved by a share of their spread."""
    moved = np.arange(len(x)) == x.argmax()
    return ax.scatter(x + moved * across * np.ptp(x), y + moved * up * np.ptp(y))


@pytest.mark.parametrize(
    ("exercise", "draw"),
    [
        (SCATTER, lambda ax, k: scattered(ax, across=0.01 * k)),
        (SCATTER, lambda ax, k: scattered(ax, up=-0.01 * k)),
        (LINE, lambda ax, k: under(ax).plot(x, h + 0.01 * k * np.ptp(y))),
        (plot(Line([1, 2])), lambda ax, k: ax.plot([0, 5], [1, 11 + 0.1 * k])),
        (plot(Line([0, 0])), lambda ax, k: ax.plot([0, 5], [0, 1e-9 * k])),
        (
            plot(Line([0, 0])),
            lambda ax, k: (ax.scatter([0, 1], [0, 1]), ax.scatter([0, 1], [0, 100]), ax.axhline(k)),
        ),
        (CURVE, lambda ax, k: ax.plot(costs * (1 + 1e-4 * k))),
        (SURFACE, lambda ax, k: space(ax).plot_surface(A, B, J * (1 + 1e-4 * k))),
    ],
)
@pytest.mark.parametrize(("k", "outcome"), [(0.9, "correct"), (1.1, "not right yet")])
def test_the_edge_of_what_is_near_enough(exercise, draw, k, outcome, ax):
    assert exercise.judge(draw(ax, k)).outcome == outcome


FEW = plot(Dots([0, 1, 2], [0, 5, 1]))
BARS = plot(Histogram([0.5, 1.5, 1.5, 2.5]))


@pytest.mark.parametrize(
    ("exercise", "draw", "mistake"),
    [
        (FEW, lambda ax: ax.plot([0, 1, 2], [0, 5, 1], "o-"), "joined-dots"),
        (FEW, lambda ax: ax.plot([0, 1, 2], [0, 5, 1], "o-", linewidth=0), None),
        (FEW, lambda ax: ax.scatter([0, 1, 1], [0, 5, 5]), "wrong-dots"),
        (FEW, lambda ax: ax.scatter([0, 1, 2, 2], [0, 5, 1, 1]), "wrong-dots"),
        (FEW, lambda ax: (ax.scatter([0, 1], [0, 5]), ax.scatter([2, 9], [1, 9])), "wrong-dots"),
        (FEW, lambda ax: (ax.scatter([0, 1, 2], [0, 5, 1]), ax.scatter([], [])), None),
        (plot(Dots([0, 0, 1], [2, 2, 3])), lambda ax: ax.scatter([0, 1], [2, 3]), "wrong-dots"),
        (plot(Dots([0, 1, 2], [1, 3, 5])), lambda ax: ax.plot([0, 1, 2], [1, 3, 5], "o-"), None),
        (plot(Dots([0, 1, 2], [3, 3, 3])), lambda ax: ax.scatter([0, 1, 2], [3, 3, 3]), None),
        (plot(Line([1, 2])), lambda ax: ax.plot([1, 1], [3, 3]), "wrong-line"),
        (plot(Line([1, 2])), lambda ax: (ax.plot([np.nan]), ax.plot([1, 3], linewidth=0.5)), None),
        (CURVE, lambda ax: ax.scatter(range(51), costs), None),
        (CURVE, lambda ax: ax.plot(range(2, 53), costs), "wrong-x"),
        (CURVE, lambda ax: ax.plot(costs[2:]), "wrong-curve"),
        (CURVE, lambda ax: ax.hist(costs), "no-curve"),
        (BARS, lambda ax: ax.bar([0.5, 1.5, 2.5], [0.25, 0.5, 0.25], width=1), None),
        (BARS, lambda ax: (ax.bar([9], [1]), ax.bar([0.5, 1.5, 2.5], [1, 2, 1], width=1)), None),
        (BARS, lambda ax: ax.bar([0.5, 1.5, 2.5], [2, 1, 1], width=1), "wrong-histogram"),
        (BARS, lambda ax: ax.bar([0.5, 1.5, 2.5], [1, 1, 2], width=1), "wrong-histogram"),
        (BARS, lambda ax: ax.bar([0.5, 1.5, 2.5], [0, 0, 0], width=1), "no-histogram"),
    ],
)
def test_small_drawings_that_are_nearly_right(exercise, draw, mistake, ax):
    verdict = exercise.judge(draw(ax))
    assert (verdict.outcome == "correct", verdict.mistake) == (mistake is None, mistake)


@pytest.mark.parametrize(
    ("xlabel", "words"),
    [
        ("People (10,000s)", ""),
        ("People", 'the label on the x axis, "People", does not give the table\'s unit'),
        ("Size (1,000s)", "gives a unit of 1,000, and the table's unit is 10,000."),
        (" ", 'plot needs a label on the x axis. Put your words in ax.set_xlabel("...").'),
    ],
)
def test_a_label_names_what_is_shown_and_its_unit(xlabel, words, ax):
    exercise = plot(Dots(x, y), labels={"x": "people", "title": "towns"}, units={"x": 10_000})
    under(ax).set_title("Towns", loc="left")
    ax.set_xlabel(xlabel)
    verdict = exercise.judge(ax)
    assert (verdict.outcome == "correct") == (words == "")
    assert words in verdict.message


def test_the_nearest_panel_speaks_for_a_figure(ax):
    exercise = plot(*LINE.shows, labels={"x": "people"})
    steps = [
        (lambda ax: ax.set_title("Towns"), "nothing-drawn"),
        (lambda ax: ax.hist(x), "no-dots"),
        (lambda ax: ax.scatter(y, x), "swapped-axes"),
        (lambda ax: under(ax), "no-line"),
        (lambda ax: under(ax).plot(x, h), "no-labels"),
        (lambda ax: (under(ax).plot(x, h), ax.set_xlabel("people")), None),
    ]
    figure, axes = plt.subplots(1, len(steps) + 1)
    for panel, (draw, mistake) in zip(axes[1:], steps, strict=True):
        draw(panel)
        assert exercise.judge(figure).mistake == mistake
    assert exercise.judge(axes).outcome == "correct"


@pytest.mark.parametrize(("miss", "outcome"), [(9, "correct"), (11, "not right yet")])
def test_a_dot_may_miss_by_a_hundredth_of_the_spread(miss, outcome, ax):
    exercise = plot(Dots([0, 1000], [3, 3]))
    assert exercise.judge(ax.scatter([miss, 1000], [3, 3])).outcome == outcome


@pytest.mark.parametrize(
    ("xs", "ys", "line", "mistake"),
    [
        ([0, 1, 2, 3], [0, 5, 1, 4], slice(3), None),
        ([0, 1, 2, 3], [0, 5, 0, 5], slice(4), "joined-dots"),
        ([0, 0, 1, 2], [0, 1, 5, 2], slice(1, 4), "joined-dots"),
        ([0, 1e-4, 2e-4], [0, 5e-4, 1e-4], slice(3), "joined-dots"),
    ],
)
def test_dots_are_joined_only_by_a_line_that_visits_every_x(xs, ys, line, mistake, ax):
    ax.scatter(xs, ys)
    ax.plot(xs[line], ys[line])
    assert plot(Dots(xs, ys)).judge(ax).mistake == mistake


@pytest.mark.parametrize("size", [1e-4, 1, 1e6])
def test_a_histogram_is_judged_alike_in_any_unit(size, ax):
    exercise = plot(Histogram(size * np.array([0, 1, 1, 2.5, 4])))
    assert exercise.judge(ax.hist(size * np.array([0, 1, 1, 2.5, 4]), 4)).outcome == "correct"
    ax.clear()
    assert exercise.judge(ax.hist(size * np.array([0, 2, 2, 2.5, 4]), 4)).mistake is not None


@pytest.mark.parametrize(
    ("draw", "outcome"),
    [
        (lambda ax: ax.hist([0, 1, 1, 3], bins=1), "correct"),
        (lambda ax: ax.hist([0, 1, 1, 3], bins=[0, 0.5, 1.5, 2.9, 3]), "correct"),
        (lambda ax: ax.bar([1.5], [4], width=2.5), "not right yet"),
        (lambda ax: ax.fill([0, 0, 3, 3], [0, 4, 9, 0]), "not right yet"),
    ],
)
def test_bars_must_have_level_tops_and_cover_every_value(draw, outcome, ax):
    assert plot(Histogram([0, 1, 1, 3])).judge(draw(ax)).outcome == outcome


@pytest.mark.parametrize(("extra", "mistake"), [(0, None), (1, "wrong-map")])
def test_a_coarse_map_is_allowed_only_the_error_of_its_grid(extra, mistake, ax):
    a, b = np.meshgrid(np.arange(-5.0, 6), np.arange(-5.0, 6))
    drawn = ax.contour(a, b, a**2 + b**2 + extra, levels=np.sqrt([50, 150, 350]))
    assert plot(Contours(lambda a, b: a**2 + b**2)).judge(drawn).mistake == mistake


def test_a_steep_map_is_allowed_nothing_for_its_slope(ax):
    a, b = np.meshgrid(np.arange(11.0), np.arange(11.0))
    drawn = ax.contour(a, b, 10 * a + 7 * b + 1)
    assert plot(Contours(lambda a, b: 10 * a + 7 * b)).judge(drawn).mistake == "wrong-map"


def test_a_level_surface_at_zero_can_be_right(ax):
    drawn = space(ax).plot_surface(A, B, 0 * J)
    assert plot(Surface(lambda a, b: 0)).judge(drawn).outcome == "correct"


@pytest.mark.parametrize(
    ("exercise", "draw", "words"),
    [
        (
            FEW,
            lambda ax: ax.scatter([0, 9], [3, 4]),
            "Points drawn: 2, with x from 0 to 9 and y from 3 to 4. "
            "Points expected: 3, with x from 0 to 2 and y from 0 to 5.",
        ),
        (FEW, lambda ax: ax.scatter([0, 1, 2], [0, 1, 5]), "not paired by row."),
        (LINE, under, "The line is missing."),
        (
            plot(Line([1, 2])),
            lambda ax: (ax.plot([1, 3], [7, 13]), ax.axvline(2)),
            "Drawn: a line with intercept 4 and slope 3; a vertical line at x = 2. "
            "Expected: intercept 1 and slope 2.",
        ),
        (RESIDUALS, lambda ax: ax.scatter(x, y - h), "The horizontal line at 0 is missing."),
        (
            plot(Curve([9, 5, 4])),
            lambda ax: ax.plot([4, 5, 7, 9]),
            "4, starting at height 4 and ending at 9. "
            "Points expected: 3, starting at 9 and ending at 4.",
        ),
        (BARS, lambda ax: ax.hist([0, 1, 8]), "from 0 to 8, and the tallest is 1 high."),
        (
            plot(Surface(lambda a, b: a + b)),
            lambda ax: space(ax).plot_surface(*np.meshgrid([0, 1], [0, 2]), np.zeros((2, 2))),
            "At (1, 2) its height is 0, not 3.",
        ),
        (LABELLED, lambda ax: under(ax).set(xlabel="profit", ylabel="profit"), "on the y axis."),
        (LABELLED, lambda ax: under(ax).set(xlabel="profit", ylabel="people"), "places."),
    ],
)
def test_the_advice_has_the_right_facts(exercise, draw, words, ax):
    assert exercise.judge(draw(ax)).message.endswith(words)


def test_a_plot_that_has_lost_part_of_its_starter_has_been_tried(ax):
    begun = plot(*LINE.shows, Line([0, 0]), provided=LINE.shows)
    assert begun.judge(under(ax).plot(x, -h)).mistake == "wrong-line"


def test_narrow_bars_may_have_an_empty_bin_between_them(ax):
    values = [0, 2.1, 2.9, 3.1, 4]
    assert plot(Histogram(values)).judge(ax.hist(values, 4, rwidth=0.5)).outcome == "correct"


def test_the_advice_on_a_map_overlooks_a_second_one_that_is_empty(ax):
    ax.contour(A, B, J, levels=[-1])
    assert MAP.judge(ax.contour(A, B, J.T)).mistake == "transposed"


@pytest.mark.slow
@pytest.mark.parametrize("points", [4, 5, 7, 9, 11])
@pytest.mark.parametrize("draw", ["contour", "contourf"])
@pytest.mark.parametrize(
    "height", [lambda a, b: a**2 + b**2, lambda a, b: a**2 + 2 * b, lambda a, b: (a + b) ** 2]
)
def test_a_coarse_map_of_whole_numbers_passes(points, draw, height, ax):
    """Its contours bend at simple fractions of a cell, which look like lines of a finer grid."""
    a, b = np.meshgrid(*[np.arange(points) - points // 2] * 2)
    for levels in (None, [1, 2, 3], [2, 6, 10]):
        ax.clear()
        drawn = getattr(ax, draw)(a, b, height(a, b), levels=levels)
        assert plot(Contours(height)).judge(drawn).outcome == "correct"


def test_a_wrong_drawing_is_given_the_nudge():
    plot = Plot("a", question="?", solution="ax = 1", shows=[Dots([1, 2], [3, 4])], nudge="Add 2.")
    ax = plt.figure().add_subplot()
    ax.scatter([1, 2], [1, 2])
    assert "all 2 too low" in plot.judge(ax).message
    assert plot.judge(ax).message.endswith("Add 2.")
