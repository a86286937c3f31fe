import re

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import optimize

from tests.content.question_bank.reading import (
    after,
    code_in,
    numbers,
    row,
    solver,
)


@solver
def code_for_unknown(text):
    """Search for the age that, with the sentinel values, gives the printed mean."""
    count, sentinel, mean, most = numbers(text)[:4]
    unknown = np.arange(count) < after("it is in", text)
    return optimize.brentq(lambda age: np.where(unknown, sentinel, age).mean() - mean, 0, most)


@solver
def rows_for_a_fit(text):
    feature, both = re.search(r"from `(\w+)`", text)[1], int(after("In ", text))
    flats = pd.DataFrame(1.0, range(int(after("table of", text))), [feature, "rent"])
    flats.iloc[:both] = np.nan
    for column in flats:
        complete = flats.dropna().index
        flats.loc[complete[: int(row(column, text)[0]) - both], column] = np.nan
    return len(flats.dropna())


@solver
def checking_a_report(text):
    coldest, warmest = after("lowest temperature", text), after("highest temperature", text)
    facts = {
        "baseline": after("of the fit", text) >= after("of the mean", text),
        "influence": after("Cook's distance", text) > 0.5,
        "extrapolation": not coldest <= after("a day of", text) <= warmest,
        "sentinel": coldest < -60 or warmest > 60,
    }
    return "|".join(words for words, true in facts.items() if true)


@solver
def two_bands(text):
    curves = np.sort(numbers(text.split("curves are at")[1])[:4])
    band = curves[1:3] if "average" in text else curves
    return band.max() if "upper" in text else band.min()


@solver
def size_of_the_noise(text):
    features, rows, rss = numbers(text)
    data = np.random.RandomState(0).normal(size=(int(rows), int(features) + 1))
    X, y = sm.add_constant(data[:, 1:]), data[:, 0]
    y = y * np.sqrt(rss / sm.OLS(y, X).fit().ssr)
    return np.sqrt(sm.OLS(y, X).fit().scale)


@solver
def cleaning_code(text):
    """Find the first line after which the table is not what it should be."""
    flats = {"area": [50, 999, 70, 80], "floor": [None, 1, 2, 3], "rent": ["€5", "€6", None, "€8"]}
    names = {"df": pd.DataFrame(flats)}
    checks = [
        lambda df: df["rent"][0] == "5",
        lambda df: df["rent"][0] == 5,
        lambda df: np.isnan(df["area"][1]),
        lambda df: list(df.index) == [0, 3],
    ]
    for place, (line, holds) in enumerate(zip(code_in(text).splitlines(), checks, strict=True), 1):
        exec(line, names)
        if not holds(names["df"]):
            return f"Line {place}"
    return "No line"
