"""A unit holds only while its column has the values that it was stated for."""

import copy
import json
import pickle

import numpy as np
import pandas as pd
import pytest

from course_utils import Unit, explore, fit, load_franchise, plots, with_units
from course_utils.plots.points import points

PEOPLE, DOLLARS = "Population (people)", "Annual profit (dollars)"


def labels_after(code):
    names = {"t": load_franchise(), "np": np, "pd": pd, "copy": copy, "pickle": pickle}
    exec(code, names)
    data = points(names["t"][["population", "profit"]])
    return data.x_unit.label, data.y_unit.label


@pytest.mark.parametrize(
    "code",
    [
        "t = t[t.profit > 0].head(3)",
        "t = t.sample(200, replace=True, random_state=0).reset_index(drop=True)",
        "t = t.sort_values('profit').iloc[::2].loc[:, ['profit', 'population']]",
        "t = t.query('profit > 3').drop(index=0, errors='ignore').dropna()",
        "least = 3; t = t.query('profit > @least')",
        "t = t.assign(z=t.population / 2)",
        "t['z'] = 1",
        "t.loc[0, 'profit'] = np.nan",
        "other = t.copy(); other['profit'] *= 2",
        "t = pickle.loads(pickle.dumps(copy.deepcopy(t)))",
    ],
)
def test_units_last_through_what_cannot_convert_a_column(code):
    assert labels_after(code) == (PEOPLE, DOLLARS)


@pytest.mark.parametrize(
    "code",
    [
        "t['profit'] *= 10_000",
        "t.profit *= 0.9",
        "t[['profit']] = t[['profit']] / 2",
        "t.loc[:, 'profit'] *= 10_000",
        "t.iloc[:, 1] = t.profit.to_numpy() * 2",
        "t = t.assign(profit=(t.profit - t.profit.mean()) / t.profit.std())",
        "for i in t.index: t.loc[i, 'profit'] *= 10_000",
        "for i in t.index: t.at[i, 'profit'] *= 10_000",
        "for i in range(len(t)): t.iat[i, 1] = t.iat[i, 1] * 2",
        "t.loc[t.profit > 5, 'profit'] = 5",
        "t = t.replace({'profit': {each: 2 * each for each in t.profit}})",
        "t = t.round({'profit': 0})",
        "t = t.eval('profit = profit * 2')",
        "t.update(t[['profit']] * 2)",
        "t.insert(1, 'profit', t.pop('profit') * 2)",
        "t = t.assign(z=t.profit * 2).drop(columns='profit').rename(columns={'z': 'profit'})",
    ],
)
def test_a_column_that_is_written_over_loses_its_unit(code):
    assert labels_after(code) == (PEOPLE, "profit")


@pytest.mark.parametrize(
    "code",
    [
        "t = t * 10_000",
        "t *= 10_000",
        "t -= t.mean()",
        "t[:] = t * 2",
        "t.loc[:] = t * 2",
        "t = (t - t.mean()) / t.std()",
        "t = np.log(t.abs())",
        "t = -t",
        "t = t.apply(lambda column: column / column.max())",
        "t = t.transform(np.square)",
        "t = t.map(lambda value: value * 2)",
        "t = t.rank()",
        "t = t.pct_change()",
        "t = t.mask(t < 99, t * 2)",
        "t = pd.concat([t, t * 10_000])",
    ],
)
def test_arithmetic_on_the_table_ends_every_unit(code):
    assert labels_after(code) == ("population", "profit")


def test_a_unit_can_be_stated_and_taken_away(towns):
    towns["profit"] *= 10_000
    stated = with_units(towns, profit=Unit("Profit", prefix="$"), population=None)
    report = fit(stated, "population", "profit").report([7])
    assert (report.index[0], report.iloc[0, 0]) == (("7",), "$44,555")
    assert plots.scatter(towns).get_xlabel() == PEOPLE  # The original is as it was.
    assert plots.scatter(with_units(towns, population="People")).get_xlabel() == "People"


def test_a_small_amount_in_another_currency_keeps_its_digits_and_sign():
    table = pd.DataFrame({"x": [1, 2, 3], "y": [0.011, 0.015, 0.0225]})
    table = with_units(table, y=Unit("Price", scale=100, prefix="£"))
    assert "from £1.10 to £2.25" in repr(plots.scatter(table).figure)
    axis = explore.drag(table, 0).figure["layout"]["yaxis"]
    assert (axis["tickprefix"], axis["tickformat"]) == ("£", ",~g")


def test_the_units_can_be_saved_as_json(towns):
    assert json.loads(json.dumps(towns.attrs))["units"]["profit"] == DOLLARS


@pytest.mark.parametrize(
    ("value", "text"), [(269.37, "£269"), (43.5, "£43.50"), (5, "£5"), (0.0125, "£0.0125")]
)
def test_money_has_two_decimals_or_none(value, text):
    assert Unit("Price", prefix="£").show(value) == text


def test_a_bad_unit_is_named(towns):
    with pytest.raises(ValueError, match="Did you mean 'profit'"):
        with_units(towns, proft="Profit")
    with pytest.raises(TypeError, match="Give a Unit"):
        with_units(towns, profit=1000)
    with pytest.raises(ValueError, match="Make it positive"):
        Unit("Profit", scale=0)
