import re

import numpy as np
import pandas as pd

from tests.content.question_bank.reading import after, numbers, solver


@solver
def two_averages(text):
    return np.mean(numbers(text)) - np.median(numbers(text))


@solver
def histogram_of_times(text):
    edges, heights = (numbers(part) for part in text.split("\n\n")[1].split("heights"))
    times = np.repeat(edges[:-1] + 1, heights.astype(int))
    return np.count_nonzero(times > after("more than", text))


@solver
def summary_of_scores(text):
    mean, *quartiles = numbers(text.split("---")[-1])
    # The mean must be possible for some data that has these quartiles.
    assert np.mean(quartiles[:-1]) < mean < np.mean(quartiles[1:])
    scores = pd.Series(np.interp(np.linspace(0, 4, 101), range(5), quartiles))
    tail = "right" if scores.skew() > 0 else "left"
    return f"{tail}-skewed.*{'below' if (scores < mean).mean() > 0.5 else 'above'}"


@solver
def four_labelled_points(text):
    labels = re.findall(r"([A-D]?)\(", text)
    x, y = numbers(text).reshape(-1, 2).T
    distances = np.abs(np.polyval(np.polyfit(x, y, 1), x) - y)
    assert np.sort(distances)[-1] > 2 * np.sort(distances)[-2]
    return f"Point {labels[distances.argmax()]}$"


@solver
def learning_task(text):
    columns = dict(re.findall(r"(?m)^- (\w+) (.*)", text))
    target = columns.pop(re.search(r"predict the (\w+)", text)[1])
    has_a_unit = re.search(r"\bin \w+$", target)
    return f"{'Regression' if has_a_unit else 'Classification'}, with n = {len(columns)}"


@solver
def notation_to_code(text):
    target, feature = re.search(r"predicts (\w+) from (\w+)", text).groups()
    symbol, raised = re.search(r"gives (.)⁽(.)⁾", text).groups()
    return re.escape(f"`{feature if symbol == 'x' else target}[{'¹²³⁴⁵'.index(raised)}]")
