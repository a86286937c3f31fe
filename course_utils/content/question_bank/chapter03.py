"""The bank's questions on the cost function."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    find_the_bug,
    fresh,
    listed,
    number,
    require,
    table,
    term,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("A cost by hand", reteach="cost-by-hand")
def cost_of_three_points(draws: Draws) -> Exercise:
    x = np.array(sorted(draws.sample(range(1, 7), 3)))
    w, b = draws.whole(2, 4), draws.whole(3, 6)
    errors = np.array(draws.sample([-5, -4, -2, -1, 1, 2, 4, 5], 3))  # Their RSS divides by 3.
    predictions, rss = w * x + b, (errors**2).sum()
    return number(
        f"The model is f(x) = wx + b, with w = {w} and b = {b}. For m examples, its cost J(w, b) "
        "is Σ(f(x⁽ⁱ⁾) − y⁽ⁱ⁾)² divided by 2m.",
        table([["x", *x], ["y", *(predictions - errors)]]),
        "What is J on these three examples?",
        answer=rss / 6,
        working=f"The predictions are {listed(predictions)}, so the errors are {listed(errors)}. "
        f"Their squares add up to {rss}, and {rss} / 6 = {written(rss / 6)}.",
        mistakes=[
            Mistake("mse", "That is the mean squared error. J is half of it.", rss / 3),
            Mistake("rss", "That is the sum of the squares. Divide it by 2m.", rss),
            Mistake("no-m", "That is half the sum of the squares. Divide by m too.", rss / 2),
            Mistake(
                "added-first",
                "That adds the errors first. Square each one, and then add.",
                errors.sum() ** 2 / 6,
            ),
        ],
    )


@fresh("Points around a line", reteach="average-miss")
def points_around_a_line(draws: Draws) -> Exercise:
    intercept, slope = draws.pick([(2, 1), (8, -1)])
    x, errors = np.arange(1, 6), np.array(draws.sample([-3, -2, -1, 0, 1, 2, 3] * 2, 5))
    y, sizes = 2 * (intercept + slope * x - errors), 2 * np.abs(errors)
    sketch = Sketch(Axis("Feature x", range(7)), Axis("Target y", range(0, 21, 2)))
    ends = [2 * intercept, 2 * (intercept + 6 * slope)]
    sketch.curve([0, 6], ends)
    sketch.dots(x, y)
    points = ", ".join(f"({x[i]}, {y[i]})" for i in range(5))
    return number(
        "The figure shows five examples, and a model's line.",
        sketch.image(f"A line joins (0, {ends[0]}) to (6, {ends[1]}). The points are {points}."),
        "What is the model's mean absolute error (MAE) on these examples?",
        answer=sizes.mean(),
        working=f"The vertical distances to the line are {listed(sizes)}. Their mean is "
        f"{sizes.sum()} / 5 = {written(sizes.mean())}.",
        mistakes=[
            Mistake(
                "cancelled",
                "That lets the errors cancel. Remove their signs before you add.",
                abs(2 * errors.mean()),
            ),
            Mistake("no-mean", "That is the sum of the distances. Divide it by m.", sizes.sum()),
            Mistake("squared", "That is the mean squared error. Do not square.", (sizes**2).mean()),
            Mistake(
                "halved",
                "That is half the MAE. Read each distance from the y axis, and divide by m.",
                sizes.mean() / 2,
            ),
        ],
    )


@fresh("One more example", reteach="find-the-slip")
def one_more_example(draws: Draws) -> Exercise:
    m, before = draws.pick([4, 9, 19]), draws.whole(2, 6)
    target, error = draws.whole(12, 30), draws.pick([-1, 1]) * draws.whole(3, 9)
    rss = 2 * m * before
    mse = (rss + error**2) / (m + 1)
    return number(
        f"On m = {m} examples, a line has J = {before}, where J is the sum of squared errors "
        f"divided by 2m. One more example is added, with y = {target} and ŷ = {target + error}. "
        "The line does not change.",
        f"What is its mean squared error (MSE) on all {m + 1} examples?",
        answer=mse,
        working=f"The squares added up to 2 × {m} × {before} = {rss}. The new one is "
        f"{term(error)}² = {error**2}. So the MSE is {rss + error**2} / {m + 1} = {written(mse)}.",
        mistakes=[
            Mistake(
                "j-as-mse",
                "That takes the old J as the old MSE. The MSE is 2J.",
                (m * before + error**2) / (m + 1),
            ),
            Mistake("new-j", "That is the new J. The MSE has no half.", mse / 2),
            Mistake(
                "old-m",
                "That divides by the old m. Count the new example too.",
                (rss + error**2) / m,
            ),
            Mistake("rss", "That is the sum of the squares. Take their mean.", rss + error**2),
        ],
    )


@fresh("The best horizontal line", reteach="average-miss")
def best_horizontal_line(draws: Draws) -> Exercise:
    y = draws.sample([*draws.sample(range(2, 16), 4), draws.whole(25, 45)], 5)
    mean, median = sum(y) / 5, sorted(y)[2]
    best = {"squared": (mean, "mean"), "absolute": (median, "median")}
    loss, other = draws.sample(list(best), 2)
    value, name = best[loss]
    return number(
        f"A model predicts the same number, c, for every example. The targets are {listed(y)}.",
        f"Which c gives the lowest mean {loss} error?",
        answer=value,
        working=f"The {name} of the targets has the lowest mean {loss} error. In order, they are "
        f"{listed(sorted(y))}, and their {name} is {written(value)}.",
        mistakes=[
            Mistake(
                "other-loss",
                f"That is the {best[other][1]}, which is best for the {other} error. "
                "Use the other average.",
                best[other][0],
            ),
            Mistake(
                "halfway",
                "That is halfway between the extremes. Use all five targets.",
                (min(y) + max(y)) / 2,
            ),
        ],
    )


@fresh("Two models, two scores", reteach="cost")
def two_models_two_scores(draws: Draws) -> Exercise:
    even = np.array(draws.wholes(3, 4, 3))
    uneven = np.array(draws.sample([*draws.wholes(0, 2, 2), draws.whole(5, 9)], 3))
    sizes = dict(zip("AB", draws.sample([even, uneven], 2), strict=True))
    totals = {name: each.sum() for name, each in sizes.items()}
    squares = {name: (each**2).sum() for name, each in sizes.items()}
    require(totals["A"] != totals["B"] and squares["A"] != squares["B"])
    mae, not_mae = sorted("AB", key=lambda name: totals[name])
    mse, not_mse = sorted("AB", key=lambda name: squares[name])
    rows = [
        [f"Model {name}", *(size * draws.pick([-1, 1]) for size in sizes[name])] for name in "AB"
    ]
    absolute = f"The absolute errors add up to {totals['A']} for A, and {totals['B']} for B."
    squared = f"The squared errors add up to {squares['A']} for A, and {squares['B']} for B."
    claim = "{} has the lower MAE, and {} has the lower MSE."
    return choice(
        draws,
        "Here are the errors of two models on the same three examples.",
        table([["Example", 1, 2, 3], *rows]),
        "How do their mean absolute errors (MAE) and mean squared errors (MSE) compare?",
        right=(claim.format(mae, mse), f"{absolute} {squared}"),
        wrong={
            "wrong-mae": (claim.format(not_mae, mse), absolute),
            "wrong-mse": (claim.format(mae, not_mse), squared),
            "both-wrong": (claim.format(not_mae, not_mse), f"{absolute} {squared}"),
        },
    )


COST = [
    "m = len(y)",
    "errors = X @ theta - y",
    "rss = np.sum(errors**2)",
    "J = rss / (2 * m)",
]
COST_BUGS = [
    (1, "m = len(theta)", "m counts the examples, not the parameters."),
    (1, "m = X.shape[1]", "m counts the rows of X, not its columns."),
    (2, "errors = X @ theta - y.reshape(m, 1)", "Broadcasting makes an m × m table of errors."),
    (2, "errors = X @ theta - y.mean()", "Each prediction must be compared with its own target."),
    (3, "rss = np.sum(errors) ** 2", "The errors can cancel if they are added before squaring."),
    (3, "rss = np.sum(errors * 2)", "`* 2` doubles the errors, and does not square them."),
    (4, "J = rss / 2 * m", "Without brackets, Python halves and then multiplies by m."),
    (4, "J = np.mean(rss) / 2", "`rss` is one number, so its mean does not divide it by m."),
]


@fresh("A cost in code", reteach="cost")
def cost_in_code(draws: Draws) -> Exercise:
    purpose = (
        "This code should calculate J, which is half the mean squared error on m examples. `X` is "
        "a design matrix, and `y` and `theta` are flat arrays."
    )
    return find_the_bug(draws, purpose, COST, COST_BUGS)
