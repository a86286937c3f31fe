"""Figures of people's own data, judged by where their text is really drawn."""

import itertools
import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

from course_utils import design_matrix, gradient_descent, plots
from course_utils.plots import fonts
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.tables.units import Unit

# matplotlib 3.10.0 calls pyparsing by names that are now deprecated.
pytestmark = pytest.mark.filterwarnings("error", "ignore:.* deprecated - use :DeprecationWarning")

QUESTION = (
    "Thinking about your most recent visit to one of our branches, how satisfied were you with the "
)
AGREE = ("Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree")
START = pd.Timestamp("2021-11-20")


def ticks(axis):
    """The tick labels that are drawn."""
    axis.figure.canvas.draw()
    return shown(axis)


def shown(axis):
    low, high = sorted(axis.get_view_interval())
    slack = 1e-9 * (high - low)
    pairs = zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=True)
    return [label for place, label in pairs if low - slack <= place <= high + slack]


def words(axis):
    return [" ".join(label.get_text().split()) for label in ticks(axis)]


def assert_readable(figure):
    figure.canvas.draw()
    texts = list(figure.texts)
    for ax in figure.axes:
        texts += [ax.title, ax.xaxis.label, ax.yaxis.label, *shown(ax.xaxis), *shown(ax.yaxis)]
        assert min(len(shown(ax.xaxis)), len(shown(ax.yaxis))) >= 2
        assert ax.xaxis.get_offset_text().get_text() == ax.yaxis.get_offset_text().get_text() == ""
        assert min(ax.bbox.size) > 0.8 * figure.dpi
    boxes = [(text.get_text(), text.get_window_extent()) for text in texts if text.get_text()]
    page = figure.bbox.padded(1)
    assert [name for name, box in boxes if page.count_contains(box.corners()) < 4] == []
    pairs = itertools.combinations(boxes, 2)
    assert [(a, b) for (a, one), (b, other) in pairs if one.overlaps(other)] == []


def plot(x_unit, x, y_unit=None, y=(0, 1), ax=None):
    ax = canvas(ax)
    ax.plot(x, y)
    return finish(ax, "", "", x_unit, y_unit or Unit("y"))


def table(x, y, names=("x", "y")):
    return pd.DataFrame({names[0]: np.linspace(*x, 9), names[1]: np.linspace(*y, 9)})


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 2, 3, 4, 6])
def test_years_large_numbers_and_long_names_stay_apart(count):
    names = (QUESTION + "waiting time?", QUESTION + "staff?")
    spans = [(125_000, 2_450_000), (1990, 2024), (-3e12, 2e13), (1e6, 1e6 + 4), (1e-5, 9e-5)]
    axes = plots.panels(count, f"{names[1]} against {names[0]}")
    for k, ax in enumerate(axes):
        data = table(spans[k % 5], spans[(k + 2) % 5], names)
        plots.scatter(data, title=names[1] if count > 1 else "", ax=ax)
    assert_readable(axes[0].figure)
    assert axes[0].get_xlabel().startswith("Thinking")
    assert axes[0].get_xlabel().endswith("time?")
    assert names[0] in repr(axes[0].figure)


def test_a_callers_own_axes_are_readable_too():
    figure, axes = plt.subplots(1, 2)
    for ax in axes:
        plots.scatter(table((1e5, 3e6), (0, 5), (QUESTION, QUESTION + "staff?")), ax=ax)
    assert_readable(figure)


@pytest.mark.parametrize("span", [(2020, 2021), (2019, 2022), (2005, 2024), (1880, 2024)])
def test_years_are_whole_and_have_no_comma(span):
    ax = plots.scatter(table(span, span))
    for axis in (ax.xaxis, ax.yaxis):
        assert all(re.fullmatch(r"\d{4}", word) for word in words(axis))
        assert list(map(int, words(axis))) == list(axis.get_majorticklocs())


@pytest.mark.parametrize(
    ("span", "label"),
    [
        ((0, 2e6), "1,000,000"),
        ((-4e4, 4e4), "−20,000"),
        ((1e6, 1e6 + 4), "1,000,002"),
        ((0, 4e9), "2 billion"),
        ((0, 8e12), "4 trillion"),
        ((0, 8e-5), "0.00004"),
        ((1013.1, 1013.9), "1013.4"),
    ],
)
def test_numbers_are_written_out(span, label):
    assert label in words(plots.scatter(table((0, 1), span)).yaxis)


def test_alt_text_has_no_exponents():
    run = gradient_descent(design_matrix([1, 2, 4]), [2e5, 3e5, 7e5], [0, 0], 1e-5, 3)
    alt = repr(plots.cost_history(run).figure)
    assert "α = 0.00001, it goes from 103,333,333,333 to" in alt
    alt = repr(plots.curve(lambda t: (t - 12_000) ** 2, [0, 24_000], paths=[[0, 11_000]]).figure)
    assert "near 12,000" in alt
    assert "from 0 to 11,000" in alt


@pytest.mark.parametrize(
    ("days", "expected", "first"),
    [
        (3650, ["2022", "2024", "2026", "2028", "2030", "2032"], 42),
        (700, ["Jan 2022", "Jul", "Jan 2023", "Jul"], 42),
        (25, ["22 Nov 2021", "29 Nov", "6 Dec", "13 Dec"], 2),
        (0.75, ["00:00 20 Nov 2021", "06:00", "12:00", "18:00"], 0),
    ],
)
def test_dates_fall_on_the_calendar(days, expected, first):
    ax = plot(Unit("date", origin=START), [0, days])
    assert words(ax.xaxis) == expected
    assert ax.get_xticks()[0] == first


def test_dates_of_any_span_stay_apart():
    unit, axes = Unit("date", origin=START), plots.panels(6)
    for ax, days in zip(axes, [0.001, 2, 45, 400, 5000, 150_000], strict=True):
        plot(unit, [0, days], unit, [0, days], ax)
    assert_readable(axes[0].figure)


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 3, 6])
def test_levels_stay_apart(count):
    many = tuple(f"District {k}" for k in range(40))
    axes = plots.panels(count)
    for ax, levels in zip(axes, itertools.cycle([AGREE, many, (QUESTION, "No")])):
        unit, ends = Unit("answer", levels=levels), [0, len(levels) - 1]
        plot(unit, ends, unit, ends, ax)
    assert_readable(axes[0].figure)


def test_levels_are_named_in_full_and_stay_text():
    levels = (*AGREE[1:], r"$\oops$")
    ax = plot(Unit("answer", levels=levels), [0, 4])
    assert words(ax.xaxis) == list(levels)
    assert list(ax.get_xticks()) == [0, 1, 2, 3, 4]


def test_letters_with_no_font_give_one_line_and_no_warning(monkeypatch, capsys):
    monkeypatch.setattr(fonts, "installed", list)
    left, right = plots.panels(2, "매출")
    plots.scatter(table((1, 5), (3, 11), ("기온", "매출")), labels={0: "서울"}, ax=left)
    plot(Unit("도시", levels=("서울", "부산")), [0, 1], ax=right)
    assert_readable(left.figure)
    [line] = capsys.readouterr().out.splitlines()
    assert "No installed font" in line
    assert "기온" in repr(left.figure)


def test_an_installed_font_is_used_only_for_letters_that_need_it(monkeypatch, capsys, caplog):
    other = font_manager.findfont("STIXGeneral")  # It comes with Matplotlib, and has a Japanese の.
    monkeypatch.setattr(fonts, "installed", lambda: [str(other)])
    ax = plots.scatter(table((1, 5), (3, 11), ("の", "θ₁")), title="の")
    assert_readable(ax.figure)
    assert ax.get_xlabel() == ax.figure.get_suptitle() == "の"
    assert ax.yaxis.label.get_fontfamily() == ["DejaVu Sans"]
    assert capsys.readouterr().out == caplog.text == ""


@pytest.mark.parametrize(
    ("limits", "ticks", "labels"),
    [
        ((4, 33), [10, 20, 30], "10 20 30"),
        ((8, 300), [10, 20, 50, 100, 200], "10 20 50 100 200"),
        ((0.005, 2000), [0.01, 0.1, 1, 10, 100, 1000], "0.01 0.1 1 10 100 1,000"),
        ((1e-9, 1000), [1e-8, 1e-6, 1e-4, 0.01, 1, 100], "10⁻⁸ 10⁻⁶ 10⁻⁴ 10⁻² 10⁰ 10²"),
    ],
)
def test_a_log_axis_has_round_ticks_over_any_range(franchise, limits, ticks, labels):
    ax = plots.cost_history(gradient_descent(*franchise, [0, 0], 0.01, 10), log=True)
    ax.set_ylim(limits)
    assert ax.get_yticks() == pytest.approx(ticks, rel=1e-9, abs=0)
    assert [label.get_text() for label in ax.get_yticklabels()] == labels.split()
    ax.set_yticks([3, 300_000])
    assert [label.get_text() for label in ax.get_yticklabels()] == ["3", "300,000"]
