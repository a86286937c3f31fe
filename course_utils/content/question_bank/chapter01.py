"""The bank's questions on exploring the data."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    fresh,
    listed,
    number,
    table,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("Two averages", reteach="draw-a-histogram")
def two_averages(draws: Draws) -> Exercise:
    waits = draws.sample([*draws.sample(range(2, 13), 4), draws.whole(20, 40)], 5)
    mean, median = sum(waits) / 5, sorted(waits)[2]
    return number(
        f"Five customers waited for these numbers of minutes: {listed(waits)}.",
        "What is the mean minus the median, in minutes?",
        answer=mean - median,
        working=f"The mean is {sum(waits)} / 5 = {written(mean)}. In order, the values are "
        f"{listed(sorted(waits))}, so the median is {median}. The difference is "
        f"{written(mean - median)}.",
        mistakes=[
            Mistake(
                "unsorted",
                "That takes the middle of the list as it is given. Sort it first.",
                mean - waits[2],
            ),
            Mistake("reversed", "That is the median minus the mean. Reverse them.", median - mean),
            Mistake("only-the-mean", "That is the mean. Subtract the median from it.", mean),
        ],
    )


@fresh("A histogram", reteach="draw-a-histogram")
def histogram_of_times(draws: Draws) -> Exercise:
    counts = [5 * squares for squares in draws.wholes(1, 7, 6)]
    edges, first = range(10, 71, 10), draws.whole(2, 4)
    slow = sum(counts[first:])
    sketch = Sketch(Axis("Time (minutes)", range(0, 81, 10)), Axis("Deliveries", range(0, 41, 5)))
    sketch.bars(edges, counts)
    return number(
        "This histogram shows the times of some deliveries. No time is on the edge of a bin.",
        sketch.image(f"The bins have edges {listed(edges)}, and heights {listed(counts)}."),
        f"How many deliveries took more than {edges[first]} minutes?",
        answer=slow,
        working=f"The bars to the right of {edges[first]} have heights {listed(counts[first:])}, "
        f"which add up to {slow}.",
        mistakes=[
            Mistake(
                "one-bar", "That is one bar. Add every bar to the right of the time.", counts[first]
            ),
            Mistake(
                "left",
                "That counts the faster deliveries. Add the bars on the right.",
                sum(counts[:first]),
            ),
            Mistake(
                "extra-bar",
                "That includes the bar that ends at this time. Start at the next.",
                slow + counts[first - 1],
            ),
        ],
    )


@fresh("A summary table", reteach="draw-a-histogram")
def summary_of_scores(draws: Draws) -> Exercise:
    tail, other = draws.sample(["right", "left"], 2)
    direction = 1 if tail == "right" else -1
    median = draws.whole(45, 55)
    gaps = [-draws.whole(7, 10), -draws.whole(3, 4), 0, draws.whole(9, 12), draws.whole(35, 44)]
    mean = median + direction * draws.whole(4, 5)
    values = sorted(median + direction * gap for gap in gaps)
    most, fewer = ("below", "above") if tail == "right" else ("above", "below")
    skew = f"The longer tail is on the {tail}, where the extreme value is far from the median."
    half = f"The median, marked 50%, is {most} the mean, and so are at least half of the scores."
    claim = "It is {}-skewed, and most scores are {} the mean."
    return choice(
        draws,
        "Here is part of the output of `describe()` for a column of test scores.",
        table([["mean", "min", "25%", "50%", "75%", "max"], [mean, *values]]),
        "What does it suggest about the distribution?",
        right=(claim.format(tail, most), f"{skew} {half}"),
        wrong={
            "wrong-tail": (claim.format(other, most), f"Skew is named after the tail. {skew}"),
            "wrong-half": (claim.format(tail, fewer), half),
            "both-wrong": (claim.format(other, fewer), f"{skew} {half}"),
        },
    )


@fresh("Four labelled points", reteach="read-the-scatter")
def four_labelled_points(draws: Draws) -> Exercise:
    x = np.arange(1, 12)
    slope, odd = draws.pick([-6, 6]), draws.pick([2, 3, 7, 8])
    y = np.round(45 + slope * (x - 6) + draws.even(-3, 3, len(x)))
    y[odd] = 45 - slope * (x[odd] - 6)  # Far from the trend, but an ordinary x and an ordinary y.
    places = {"outlier": odd, "leftmost": 0, "middle": 5, "rightmost": 10}
    names = dict(zip(places, draws.sample("ABCD", 4), strict=True))
    sketch = Sketch(Axis("Rain (cm)", range(0, 13, 2)), Axis("Harvest (tonnes)", range(0, 91, 15)))
    sketch.dots(x, y)
    labels = [""] * len(x)
    for kind, place in places.items():
        sketch.label(x[place], y[place], names[kind])
        labels[place] = names[kind]
    points = ", ".join(f"{labels[i]}({x[i]}, {written(y[i])})" for i in range(len(x)))
    extreme = "Its x and y are extreme, but it follows the trend of the others."
    return choice(
        None,
        "Each point is one simulated farm.",
        sketch.image(f"A scatter plot of the points {points}."),
        "Which labelled point is most clearly an outlier?",
        right=(
            f"Point {names['outlier']}",
            "It is far from the trend, although neither its x nor its y is extreme.",
        ),
        wrong={
            "leftmost": (f"Point {names['leftmost']}", extreme),
            "rightmost": (f"Point {names['rightmost']}", extreme),
            "middle": (f"Point {names['middle']}", "It follows the trend of the others."),
        },
    )


# Every column is stored as a number, so only its meaning tells a quantity from a category.
QUANTITIES = ["rent in euros", "area in m²", "age in years", "distance to a station in km"]
CATEGORIES = [
    "district (coded 1 to 9)",
    "heating (1 for gas, 2 for oil, 3 for wood)",
    "balcony (1 for yes, 0 for no)",
]


@fresh("A learning task", reteach="load-the-towns")
def learning_task(draws: Draws) -> Exercise:
    task, other = draws.sample(["Regression", "Classification"], 2)
    quantities, category = draws.sample(QUANTITIES, draws.whole(2, 4)), draws.pick(CATEGORIES)
    target = quantities[0] if task == "Regression" else category
    columns = draws.sample([*quantities, category], len(quantities) + 1)
    n = len(columns) - 1
    kind = (
        "The target is a quantity."
        if task == "Regression"
        else "The target is a category, although it is stored as a number."
    )
    count = "The target is not a feature, so n is one less than the number of columns."
    return choice(
        draws,
        "A table has a row for each flat, and these columns:",
        "\n".join(f"- {column}" for column in columns),
        f"You will predict the {target.split()[0]} from all the other columns. What kind of task "
        "is this, and what is n, the number of features?",
        right=(f"{task}, with n = {n}", f"{kind} {count}"),
        wrong={
            "wrong-task": (f"{other}, with n = {n}", kind),
            "counted-the-target": (f"{task}, with n = {n + 1}", count),
            "both-wrong": (f"{other}, with n = {n + 1}", f"{kind} {count}"),
        },
    )


@fresh("From notation to code", reteach="indexing")
def notation_to_code(draws: Draws) -> Exercise:
    feature, target = draws.sample(draws.pick([["age", "mileage"], ["height", "weight"]]), 2)
    symbol, i = draws.pick("xy"), draws.whole(2, 5)
    array, other = (feature, target) if symbol == "x" else (target, feature)
    role = f"x is the feature, {feature}, and y is the target, {target}."
    counting = "Python counts from 0, so example i is at index i − 1."
    return choice(
        draws,
        f"A model predicts {target} from {feature}. The NumPy arrays `{min(feature, target)}` and "
        f"`{max(feature, target)}` hold the training set. A book writes the examples as "
        "(x⁽¹⁾, y⁽¹⁾), (x⁽²⁾, y⁽²⁾), and so on, in the same order.",
        f"Which code gives {symbol}⁽{'⁰¹²³⁴⁵'[i]}⁾?",
        right=(f"`{array}[{i - 1}]`", f"{role} {counting}"),
        wrong={
            "from-one": (f"`{array}[{i}]`", counting),
            "wrong-array": (f"`{other}[{i - 1}]`", role),
            "both-wrong": (f"`{other}[{i}]`", f"{role} {counting}"),
        },
    )
