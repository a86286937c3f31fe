"""The plot exercises, answered in a learner's own style and words, and with common mistakes."""

import io

import matplotlib.pyplot as plt
import numpy as np
import pytest
import seaborn as sns

from course_utils import load_franchise
from course_utils.exercises import check
from course_utils.exercises.catalogue import catalogue

plt.switch_backend("agg")
towns = load_franchise()
x, y = towns["population"], towns["profit"]
PEOPLE, PROFIT = "Population (10,000s)", "Profit ($10,000s)"
REMARK = "could not confirm"


@pytest.fixture
def ax():
    yield plt.subplots()[1]
    plt.close("all")


def outcome(feedback):
    if not feedback.passed:
        return feedback.mistake
    return "remark" if REMARK in feedback.message else "pass"


@pytest.mark.parametrize(
    ("x_label", "y_label", "expected"),
    [
        ("Population (10_000s)", "Profit (10.000)", "pass"),
        ("Population (10'000)", r"Profit ($\times 10^4$ dollars)", "pass"),
        ("Size of town", PROFIT, "remark"),
        (PEOPLE, "Yearly earnings (10,000 dollars)", "remark"),
        ("Einwohner (Zehntausend)", "Gewinn (10.000 $)", "remark"),
        ("Población (decenas de miles)", "Beneficio (10 mil dólares)", "remark"),
        ("Population (dizaines de milliers)", "Bénéfice (10 000 $)", "remark"),
        ("Население (10 тыс.)", "Прибыль", "remark"),
        (PEOPLE, "Earnings for that population ($10k)", "remark"),
        ("population", "profit", "wrong-label"),
        ("x", "y", "wrong-label"),
        (PEOPLE, "Profit in dollars", "wrong-label"),
        (PEOPLE, "Profit ($000s)", "wrong-label"),
        ("Population (millions)", PROFIT, "wrong-label"),
        (PEOPLE, "Population (10,000s of people)", "wrong-label"),
        ("Yearly profit ($10k)", "Yearly profit ($10k)", "wrong-label"),
        ("Yearly profit ($10k)", "Town population (10k)", "swapped-labels"),
        ("...", PROFIT, "no-labels"),
    ],
)
def test_a_scatter_plot_fails_only_for_a_label_that_is_proved_wrong(x_label, y_label, expected, ax):
    towns.plot.scatter("population", "profit", ax=ax).set(xlabel=x_label, ylabel=y_label)
    feedback = check("draw-the-scatter", ax)
    assert outcome(feedback) == expected
    assert not feedback.passed or catalogue()["draw-the-scatter"].confirms(feedback.evidence)


@pytest.mark.parametrize(
    ("y_label", "expected"),
    [
        ("h - y", "pass"),
        ("y - h", "pass"),
        ("y − ŷ", "pass"),
        ("Actual minus predicted profit", "pass"),
        ("Estimated profit minus real profit", "pass"),
        ("Profit left over", "remark"),
        ("e", "remark"),
        ("profit", "wrong-label"),
        (PROFIT, "wrong-label"),
    ],
)
@pytest.mark.parametrize("sign", [1, -1])
def test_residuals_may_have_any_name_but_that_of_the_profits(y_label, expected, sign, ax):
    sns.scatterplot(x=x, y=sign * (y - np.polyval(np.polyfit(x, y, 1), x)), ax=ax)
    ax.axhline(0)
    ax.set_ylabel(y_label)
    assert outcome(check("draw-the-residuals", ax)) == expected


@pytest.mark.parametrize(
    ("stat", "y_label", "expected"),
    [
        ("count", "Number of towns", "pass"),
        ("count", "Anzahl", "remark"),
        ("count", "Density", "wrong-label"),
        ("density", "Number of towns", "wrong-label"),
        ("probability", "Count", "wrong-label"),
        ("percent", "Number of towns", "wrong-label"),
        ("percent", "Number of towns (%)", "pass"),
        ("probability", "Share of towns", "pass"),
        ("probability", "Relative frequency", "pass"),
        ("density", "Density", "remark"),
    ],
)
@pytest.mark.parametrize("element", ["bars", "step"])
def test_a_histogram_is_labelled_as_counts_only_if_it_has_them(
    stat, y_label, expected, element, ax
):
    sns.histplot(y, stat=stat, element=element, ax=ax).set(xlabel=PROFIT, ylabel=y_label)
    assert outcome(check("draw-a-histogram", ax)) == expected


def show_and_close(ax):
    """Do what a notebook does with a figure at plt.show(), or at the end of a cell."""
    ax.figure.savefig(io.BytesIO(), bbox_inches="tight")
    plt.close(ax.figure)


def draw_towns(ax):
    return sns.scatterplot(x=x, y=y, hue=y > 0, ax=ax).set(xlabel=PEOPLE, ylabel=PROFIT)


def test_a_drawing_on_a_closed_figure_fails_until_it_is_shown(ax):
    ax.hist(y)
    show_and_close(ax)
    plt.figure()  # It takes the closed figure's number.
    draw_towns(ax)
    assert outcome(check("draw-the-scatter", ax)) == "closed-figure"
    show_and_close(ax)
    assert outcome(check("draw-the-scatter", ax)) == "pass"
