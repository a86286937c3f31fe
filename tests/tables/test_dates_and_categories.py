from datetime import date
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st

from course_utils import fit, load_penguins, plots, summarise

DAYS = pd.date_range("2021-11-20", periods=5, freq="15D")
LEVELS = [3, 5, 8, 9, 11]  # By hand, against days 0 to 60: θ = (3.2, 2/15).
FLATS = {"garden": ["Without", "Without", "With", "With", "With"], "rent": [3, 5, 8, 9, 11]}


@given(st.integers(0, 1000))
def test_agrees_with_statsmodels(seed):
    random = np.random.default_rng(seed)
    hours = random.integers(0, 90_000, 60)
    table = pd.DataFrame(
        {
            "shop": random.permutation(["west", "East", "north"] * 20),
            "member": random.permutation([True, False] * 30),
            "day": pd.Timestamp("2015-03-01") + pd.to_timedelta(hours, "h"),
            "size": random.normal(50, 9, 60),
            "y": random.normal(size=60) + hours / 1e4,
        }
    )
    table.loc[hours.argmin(), "shop"] = None  # So the first date in the table is not one used.
    used = table.assign(days=(hours - np.sort(hours)[1]) / 24).dropna()
    theirs = smf.ols("y ~ shop + member + days + size", used).fit()
    ours = fit(table, ["shop", "member", "day", "size"], "y")
    forecast, frame = ours.predict(used[:7]), theirs.get_prediction(used[:7]).summary_frame()
    for mine, expected in [
        (ours.theta, theirs.params),
        (ours.standard_errors, theirs.bse),
        (ours.r_squared, theirs.rsquared),
        (ours.cooks_distance, theirs.get_influence().cooks_distance[0]),
        (forecast[["estimate", "low", "high"]], frame[["mean", "obs_ci_lower", "obs_ci_upper"]]),
    ]:
        np.testing.assert_allclose(mine, expected, rtol=1e-8, atol=1e-11)
    assert list(ours.design) == ["shop: north", "shop: west", "member: True", "day (days)", "size"]
    assert not forecast["extrapolated"].any()


@pytest.mark.parametrize(
    "days",
    [DAYS, DAYS.as_unit("s"), DAYS.date, DAYS.to_period("D"), DAYS.tz_localize("Asia/Tokyo")],
)
@pytest.mark.parametrize(
    "new",
    ["2022-02-03", [date(2022, 2, 3)], np.array(["2022-02-03"], "M8[ns]"), {"day": "2022-02-03"}],
)
def test_dates_in_any_form(days, new):
    line = fit({"day": days, "level": LEVELS}, "day", "level")
    assert line.theta == pytest.approx([3.2, 2 / 15])
    assert line.predict(new)["day"][0].date() == date(2022, 2, 3)
    report = line.report(new)  # Its third column says that this day is an extrapolation.
    assert (report.index[0], *report.iloc[0, [0, 2]]) == (("2022-02-03",), "13.2", "yes")


@pytest.mark.parametrize(
    ("step", "rate"),
    [("1h", "2 an hour"), ("15D", "4.058 a month"), ("36525D", "0.02 a year")],
)
def test_a_slope_over_time_is_given_for_a_period_that_suits_it(step, rate):
    days = pd.date_range("1700-01-01", periods=5, freq=step, unit="s")
    text = repr(fit({"day": days, "level": LEVELS}, "day", "level"))
    assert "day 0 is 1700-01-01." in text
    assert text.count("That is") == 1
    assert f"That is {rate}," in text


@pytest.mark.parametrize("new", [75, "03/02/2022", "soon"])
def test_a_date_is_never_guessed(new):
    with pytest.raises(ValueError, match='year first, such as "2021-11-20"'):
        fit({"day": DAYS, "level": LEVELS}, "day", "level").predict([new])


def test_a_category_names_its_reference_level_and_refuses_an_unseen_level():
    result = fit(FLATS, "garden", "rent")
    assert result.theta == pytest.approx([28 / 3, -16 / 3])
    assert "reference level, 'With'" in repr(result)
    assert result.predict(["without ", "With"])["estimate"].tolist() == pytest.approx([4, 28 / 3])
    with pytest.raises(ValueError, match="'Shared'.*Use one of 'With', 'Without'"):
        result.predict("Shared")


def test_a_categorical_keeps_its_order_and_drops_levels_that_are_not_used():
    codes = pd.Categorical([7, 7, 2, 2, 2, 5], categories=[9, 7, 5, 2])
    result = fit({"code": codes, "rent": [*FLATS["rent"], None]}, "code", "rent")
    assert result.theta == pytest.approx([4, 16 / 3])
    assert result.predict([2.0])["estimate"][0] == pytest.approx(28 / 3)


def test_true_and_false_with_a_gap_can_be_asked_for_as_1_and_0():
    result = fit({"on": [False, False, True, True, None], "y": [3, 5, 8, 9, 0]}, "on", "y")
    assert result.predict([1, 0, True])["estimate"].tolist() == pytest.approx([8.5, 4, 8.5])


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([f"Person {k}" for k in range(24)], "like names"),
        ([f"Person {k}" for k in range(12)], "like names"),
        (["5 kg", "7 lb"], "like numbers.*'7 lb', '5 kg'"),
        (["$5", "€7"], "like numbers"),
        (["USD 5", "EUR 7"], "like numbers"),
        (["1", "2", "lots"], "like numbers.*'lots'"),
        ([1, 2, "lots"], "like numbers"),
        (["2021-11-20", "2021-12-05"], "or dates"),
        (["Jan 2021", "Feb 2021"], "or dates"),
        (["Yes", "yes", "No"], "both 'Yes' and 'yes'"),
    ],
)
def test_doubtful_text_is_a_category_only_when_asked(values, cause):
    table = pd.DataFrame({"x": values * (24 // len(values)), "y": range(24)})
    with pytest.raises(ValueError, match=f"{cause}.*astype"):
        fit(table, "x", "y")
    asked = pd.concat([table, table]).astype({"x": "category"})
    assert len(fit(asked, "x", "y").theta) == len(values)


@pytest.mark.parametrize(
    "values", [["Q1", "Q2"], ["18-24", "25-34", "65+"], ["1st", "2nd"], ["Jan", "May"]]
)
def test_ordinary_levels_may_have_digits(values):
    assert len(fit({"x": values * 3, "y": range(3 * len(values))}, "x", "y").theta) == len(values)


@pytest.mark.parametrize(
    ("x", "cause"),
    [
        (["a"] * 402, "'x' is constant: every row used has a"),
        ([DAYS[0]] * 402, "every row used has 2021-11-20"),
        (pd.Categorical([*range(201)] * 2), "201 levels, and the limit is 200"),
        (pd.to_timedelta(range(402), "s"), "lengths of time"),
        ([None] * 402, "Too few rows"),
    ],
)
def test_inputs_that_cannot_be_fitted(x, cause):
    with pytest.raises(ValueError, match=cause):
        fit({"x": x, "y": range(402)}, "x", "y")


def test_bands_take_a_span_of_dates():
    line = fit({"day": DAYS, "level": LEVELS}, "day", "level")
    ax = plots.bands(line, span=("2021-11-20", "2022-02-03"))
    assert ax.lines[0].get_xydata()[[0, -1]].ravel() == pytest.approx([0, 3.2, 75, 13.2])
    assert "from 2021-11-20 to 2022-01-19" in repr(ax.figure)


def test_bands_give_each_level_its_own_mean():
    birds = load_penguins()
    ax = plots.bands(fit(birds, "species", "body_mass_g"))
    means = birds.groupby("species")["body_mass_g"].mean()
    assert np.asarray(ax.lines[0].get_ydata())[::3] == pytest.approx(means.to_numpy())
    assert [text.get_text() for text in ax.get_xticklabels()] == list(means.index)
    assert [bar.get_height() for bar in plots.distribution(birds, "sex").patches] == [165, 168]


def test_a_summary_covers_every_kind_of_column():
    table = pd.DataFrame({**FLATS, "day": DAYS.where(DAYS.day != 5)})
    assert summarise(table).to_numpy().tolist() == [
        ["5", "0", "", "", "", "With (3), Without (2)"],
        ["5", "0", "3", "7.2", "11", ""],
        ["4", "1", "2021-11-20", "", "2022-01-19", ""],
    ]


def test_nested_categories_are_named_as_the_table_names_them():
    cities = ["Lyon", "Nice", "York"] * 4
    table = pd.DataFrame({"city": cities, "land": ["F", "F", "UK"] * 4, "y": range(12)})
    with pytest.raises(ValueError, match="^Column 'city' and Column 'land' are dependent"):
        fit(table, ["city", "land"], "y")


@pytest.mark.parametrize(
    "levels",
    [
        ["Mon", "Tues", "Wed", "Thu", "Fri", "Sat", "Sun"],
        ["january", "february", "march", "april", "may", "june", "july", "august", "september"],
        [f"Shop {letter}{other}" for letter in "abcde" for other in "abcdefghij"],
    ],
)
def test_every_level_is_named_in_its_own_order_with_no_overlap(levels):
    table = pd.DataFrame({"level": levels[::-1] * 5, "y": np.arange(5 * len(levels)) % 11})
    names = [name.removeprefix("level: ") for name in fit(table, "level", "y").design]
    assert names == levels[1:]
    ax = plots.scatter(table, ax=plots.panels(2)[0])
    ax.figure.draw_without_rendering()
    labels = ax.get_xticklabels()
    assert [label.get_text() for label in labels] == levels
    assert min(label.get_fontsize() for label in labels) >= 6
    boxes = [label.get_window_extent() for label in labels]
    assert all(left.x1 <= right.x0 for left, right in pairwise(boxes))


def test_times_are_not_called_text():
    with pytest.raises(ValueError, match="holds times.*minutes"):
        fit({"x": [1, 2, 3], "y": ["01:30:00", "02:10:00", "02:45:00"]}, "x", "y")
