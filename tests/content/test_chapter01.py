import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from course_utils import check, data_file

PEOPLE, PROFIT = "Population, in tens of thousands", "annual profit / $10k"


def axes(**labels):
    return Figure().add_subplot(**labels)


def test_units(judged):
    people = 125_000
    wrong = {
        "people": [people],
        "thousands": [people / 1_000],
        "hundred-thousands": [people / 100_000],
        "multiplied": [people * 10_000],
    }
    judged("units", people / 10_000, wrong)


def test_read_the_scatter(judged, read):
    people, profit = read("franchise").query("population < 8").nlargest(1, "profit").iloc[0]
    wrong = {"wrong-axis": [people * 10_000], "table-units": [profit, round(profit)]}
    judged("read-the-scatter", profit * 10_000, wrong)


def test_indexing(judged, read):
    size, price = read("houston").to_numpy().T
    wrong = {
        "counts-from-one": [price[3]],
        "input-for-output": [size[2]],
        "one-too-early": [price[1]],
        "index-not-value": [3 - 1],
    }
    judged("indexing", price[2], wrong)


def test_load_the_towns(judged, read):
    path = data_file("franchise.csv")
    wrong = {
        "houses": [read("houston")],
        "first-rows": [read("franchise").head()],
        "not-a-table": [path, "franchise.csv"],
        "wrong-columns": [pd.read_csv(path, header=None), pd.read_csv(path, sep=";")],
    }
    judged("load-the-towns", pd.read_table(path, sep=","), wrong)


def test_draw_a_histogram(judged, read):
    towns = read("franchise")
    right = axes(xlabel=PROFIT, ylabel="Restaurants")
    right.hist(towns["profit"], bins=7)
    wrong = {
        "populations": [sns.histplot(towns, x="population", ax=axes(xlabel=PROFIT))],
        "swapped-axes": [sns.histplot(towns, y="profit", ax=axes())],
    }
    judged("draw-a-histogram", right, wrong)


def test_draw_the_scatter(judged, read):
    towns = read("franchise")
    right = axes(xlabel=PEOPLE, ylabel=PROFIT)
    right.plot(towns["population"], towns["profit"], "o")
    columns = {"data": towns, "x": "population", "y": "profit"}
    wrong = {
        "houses": [sns.scatterplot(read("houston"), x="size", y="price", ax=axes())],
        "swapped-axes": [sns.scatterplot(towns, x="profit", y="population", ax=axes())],
        "swapped-labels": [sns.scatterplot(**columns, ax=axes(xlabel=PROFIT, ylabel=PEOPLE))],
        "joined-dots": [sns.lineplot(**columns, ax=axes())],
    }
    judged("draw-the-scatter", right, wrong)


def test_a_label_needs_its_unit(read):
    ax = sns.scatterplot(read("franchise"), x="population", y="profit", ax=axes())
    feedback = check("draw-the-scatter", ax)
    assert not feedback.passed
    assert 'x axis, "population", does not give the table\'s unit' in feedback.message
