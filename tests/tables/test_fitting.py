import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from course_utils import fit, load_houston, load_penguins


def random_table(rows, features, seed=0):
    random = np.random.default_rng([rows, features, seed])
    x = random.normal(3, 2, (rows, features))
    names = [f"x{j}" for j in range(features)]
    return pd.DataFrame(x, columns=names).assign(y=x.sum(axis=1) + random.normal(size=rows)), names


@given(st.integers(8, 60), st.integers(1, 4), st.sampled_from([0.5, 0.95, 0.99]))
def test_agrees_with_statsmodels(rows, features, level):
    table, names = random_table(rows, features)
    new = random_table(5, features, seed=1)[0][names]
    ours, theirs = fit(table, names, "y"), sm.OLS(table["y"], sm.add_constant(table[names])).fit()
    influence, forecast = theirs.get_influence(), ours.predict(new, level)
    frame = theirs.get_prediction(sm.add_constant(new)).summary_frame(1 - level)
    for mine, expected in [
        (ours.theta, theirs.params),
        (ours.standard_errors, theirs.bse),
        (ours.r_squared, theirs.rsquared),
        (ours.rmse, np.sqrt(theirs.ssr / rows)),
        (ours.residuals, theirs.resid),
        (ours.leverage, influence.hat_matrix_diag),
        (ours.cooks_distance, influence.cooks_distance[0]),
        (ours.loo_rmse, np.sqrt(np.mean(influence.resid_press**2))),
        (forecast["estimate"], frame["mean"]),
        (forecast[["low", "high"]], frame[["obs_ci_lower", "obs_ci_upper"]]),
        (forecast[["average_low", "average_high"]], frame[["mean_ci_lower", "mean_ci_upper"]]),
    ]:
        np.testing.assert_allclose(mine, expected, rtol=1e-8, atol=1e-11)


def test_published_figures(towns):
    line = fit(towns, "population", "profit")
    assert line.standard_errors == pytest.approx([0.7194828241, 0.07974394383], rel=1e-5)
    report = line.report([3.5, 7, 20])
    assert list(report)[1:] == ["95% prediction interval", "extrapolation"]
    assert report.to_numpy().tolist() == [
        ["$2,798", "−$57,987 to $63,583", "yes"],
        ["$44,555", "−$15,809 to $104,918", "no"],
        ["$199,649", "$136,469 to $262,829", "no"],
    ]
    houston = fit(load_houston(), "size", "price")
    assert (houston.loo_rmse, houston.mean_loo_rmse) == pytest.approx((80.909, 62.273), abs=1e-3)


def test_the_prediction_interval_covers_95_in_100():
    random, hits = np.random.default_rng(1), []
    for _ in range(300):
        x = random.uniform(0, 10, 58)
        y = 2 + 3 * x + random.normal(0, 4, 58)
        forecast = fit({"x": x[:8], "y": y[:8]}, "x", "y").predict(x[8:])
        hits.append((forecast["low"] < y[8:]) & (y[8:] < forecast["high"]))
    assert np.mean(hits) == pytest.approx(0.95, abs=0.012)


def test_the_chance_below_each_end_of_an_interval(towns):
    line = fit(towns, "population", "profit")
    town = line.predict(7, 0.8).iloc[0]
    chances = [line.predict(7, below=town[end])["chance_below"][0] for end in ("low", "high")]
    assert chances == pytest.approx([0.1, 0.9])


@pytest.mark.parametrize(("scale", "shift"), [(1e4, 0), (1e-9, 0), (1, 2000), (1, 1.7e9)])
def test_right_at_any_scale(scale, shift):
    x, y = np.array([1, 2, 4]) * scale + shift, [2, 3, 7]
    line = fit({"x": x, "y": y}, "x", "y")
    assert line.theta[1] * scale == pytest.approx(12 / 7, rel=1e-9)
    assert line.r_squared == pytest.approx(48 / 49, rel=1e-9)
    assert line.predict(3 * scale + shift)["estimate"][0] == pytest.approx(36 / 7, rel=1e-9)


def test_missing_rows_are_counted_and_only_in_the_columns_used():
    result = fit(load_penguins(), " FLIPPER_length_mm", "body_mass_g ")
    assert (result.rows_used, result.left_out.tolist()) == (342, [3, 271])
    assert "2 left out" in repr(result)


def test_an_unusual_combination_is_an_extrapolation():
    both = fit(load_penguins(), ["flipper_length_mm", "bill_depth_mm"], "body_mass_g")
    forecast = both.predict([[210, 15], [175, 13.2], [240, 15]])
    assert forecast["extrapolated"].tolist() == [False, True, True]
    assert not both.predict(both.table)["extrapolated"].any()


@pytest.mark.parametrize(
    "new",
    [
        [1, 2],
        [[1, 2]],
        {"b": 2, "A": 1},
        [{"b": 2, "a": 1}],
        pd.Series({"b": 2, "a": 1}),
        pd.DataFrame({"b": [2], "other": ["text"], "a": [1]}),
    ],
)
def test_new_examples_in_any_form(new):
    plane = fit({"a": [0, 1, 0, 1], "b": [0, 0, 3, 3], "y": [5, 7, 35, 37]}, ["a", "b"], "y")
    assert plane.predict(new)["estimate"].tolist() == pytest.approx([27])


def test_a_series_is_read_by_name_when_the_names_are_integers():
    table = pd.DataFrame({0: [0, 1, 0, 1], 1: [0, 0, 3, 3], 2: [5, 7, 35, 37]})
    plane, line = fit(table, [1, 0], 2), fit(table, 1, 2)
    assert plane.predict(pd.Series({0: 1, 1: 2}))["estimate"].tolist() == pytest.approx([27])
    assert plane.predict(table.iloc[2])["estimate"].tolist() == pytest.approx([35])
    assert line.predict(table.iloc[2])["estimate"].tolist() == pytest.approx([36])
    assert line.predict(table[1])["estimate"].tolist() == pytest.approx([6, 6, 36, 36])
    with pytest.raises(ValueError, match="no column 1"):
        plane.predict(pd.Series({0: 1, 5: 2}))
    with pytest.raises(ValueError, match="row 1 or column 1"):
        line.predict(table.iloc[1])


def test_masked_values_are_missing():
    x = np.ma.masked_equal([1, 2, -99, 4], -99)
    line = fit({"x": x, "y": [3, 5, 0, 9]}, "x", "y")
    assert (line.theta.tolist(), line.left_out.tolist()) == (pytest.approx([1, 2]), [2])
    for new in (x, {"x": x}):
        with pytest.raises(ValueError, match="missing value"):
            line.predict(new)


def test_large_numbers_are_written_in_full():
    line = fit({"x": [0, 0, 1, 1], "y": [1_187_950, 1_212_050, 2_487_950, 2_512_050]}, "x", "y")
    assert repr(line).splitlines()[2].split() == ["intercept", "1,200,000", "12,050"]
    assert line.report([20_000]).index[0] == ("20,000",)


def test_an_input_called_low_is_not_mistaken_for_the_interval():
    forecast = fit({"low": [1, 2, 3], "y": [10, 20, 30]}, "low", "y").predict([4])
    assert (forecast["low (input)"][0], forecast["low"][0]) == pytest.approx((4, 40))


def test_a_perfect_fit_and_a_lone_lever_give_no_made_up_numbers():
    perfect = fit({"x": [0.1, 0.2, 0.7], "y": [0.3, 0.6, 2.1]}, "x", "y")
    assert perfect.cooks_distance.tolist() == [0, 0, 0]
    assert perfect.predict([-1, 1])["chance_below"].tolist() == [1, 0]
    lever = fit({"x": [1, 1, 1, 9], "y": [1, 2, 3, 4]}, "x", "y")
    assert np.isnan(lever.loo_rmse)
    assert "unknown" in repr(lever)


BAD = pd.DataFrame(
    {
        "size": [1.0, 2, 4, 5, 9],
        "price": [2, 3, 7, 6, 8],
        "same": 0.1,
        "name": list("abcde"),
        "holes": [1, np.nan, np.nan, np.nan, 2],
        "endless": [1, 2, np.inf, 4, 5],
        "day": pd.date_range("2020-01-01", periods=5),
        "seconds": 1.7e9 + np.array([3, 1, 4, 15, 9]),
    }
).assign(feet=lambda t: t["size"] * 3.28 + 1, hours=lambda t: t["seconds"] / 3600)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ("sise", "price", "no column 'sise'. Did you mean 'size'"),
        ("same", "price", "'same' is constant"),
        ("size", "same", "'same' is constant"),
        ("name", "price", "'name' holds text, such as 'a'"),
        ("size", "day", "'day' holds dates.*the output must be numbers"),
        ("size", "name", "'name' holds text, such as 'a' at index 0"),
        ("endless", "price", "'endless' has an infinite value at index 2"),
        ("holes", "price", "Too few rows.*missing in 'holes'"),
        (["size", "feet"], "price", "'size' and Column 'feet' are dependent"),
        (["seconds", "hours"], "price", "'seconds' and Column 'hours' are dependent"),
        (["size", "price"], "price", "'price' is named twice"),
        (BAD["size"], "price", "names of columns"),
        ("size", ["price"], "no brackets"),
        ([], "price", "at least one column"),
    ],
)
def test_bad_columns_are_named(x, y, cause):
    with pytest.raises(ValueError, match=cause):
        fit(BAD, x, y)


@pytest.mark.parametrize(
    ("new", "level", "cause"),
    [([1], 95, "between 0 and 1"), ([np.nan], 0.9, "missing"), ([[1, 2]], 0.9, "needs 1 value")],
)
def test_bad_questions_are_named(new, level, cause):
    with pytest.raises(ValueError, match=cause):
        fit(BAD, "size", "price").predict(new, level)


def test_memory_is_a_small_multiple_of_the_table():
    table, names = random_table(200_000, 2)
    tracemalloc.start()
    fit(table, names, "y").predict(table)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 15 * table.memory_usage().sum()


def test_a_report_keeps_enough_digits_to_show_a_narrow_range():
    table = {"x": [1, 2, 3, 4], "y": 52.1 + np.array([1, -1, -1, 1]) * 1e-4}
    assert fit(table, "x", "y").report([2.5]).iloc[0, 1] == "52.0993197 to 52.1006803"


def test_a_converted_column_loses_its_unit_and_the_others_keep_theirs(towns):
    towns["profit"] *= 10_000
    report = fit(towns.iloc[::-1], "population", "profit").report([7])
    assert report.index[0] == ("70,000",)
    assert report.iloc[0, 0].startswith("44,5")
