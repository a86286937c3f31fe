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
