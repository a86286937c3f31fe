"""The bank's questions on judging a fitted line."""

from itertools import combinations_with_replacement
from math import sqrt

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    fresh,
    listed,
    number,
    require,
    table,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake

# For each whole RMSE, the sizes of five residuals that have it.
RESIDUAL_SIZES = {
    rmse: [
        sizes
        for sizes in combinations_with_replacement(range(11), 5)
        if sum(size**2 for size in sizes) == 5 * rmse**2
    ]
    for rmse in range(2, 8)
}


@fresh("The RMSE of five predictions", reteach="rmse")
def rmse_of_five(draws: Draws) -> Exercise:
    rmse = draws.pick(list(RESIDUAL_SIZES))
    sizes = draws.sample(draws.pick(RESIDUAL_SIZES[rmse]), 5)
    residuals = [draws.pick([-1, 1]) * size for size in sizes]
    predictions = draws.wholes(20, 45, 5)
    y = [predictions[i] + residuals[i] for i in range(5)]
    return number(
        "A model predicts the times of five deliveries, in minutes.",
        table([["actual", *y], ["predicted", *predictions]]),
        "What is its RMSE, in minutes?",
        answer=rmse,
        working=f"The residuals are {listed(residuals)}. Their squares add up to {5 * rmse**2}, "
        f"so the MSE is {rmse**2} and the RMSE is {rmse}.",
        mistakes=[
            Mistake("no-root", "That is the MSE. Take its square root.", rmse**2),
            Mistake("mae", "That is the MAE. Square the residuals first.", sum(sizes) / 5),
            Mistake("no-mean", "That is the root of the sum. Use the mean.", sqrt(5) * rmse),
        ],
    )


@fresh("R² on held-out rows", reteach="write-r-squared")
def held_out_r_squared(draws: Draws) -> Exercise:
    mean = draws.whole(6, 12)
    distances = draws.pick([(-2, -1, 1, 2), (-3, -1, 1, 3), (-4, -3, 3, 4)])
    y = [mean + distance for distance in draws.sample(distances, 4)]
    residuals = draws.wholes(-3, 3, 4)
    rss, tss = sum(each**2 for each in residuals), sum(each**2 for each in distances)
    require(rss > 0)
    return number(
        "A model predicts four held-out rows.",
        table([["y", *y], ["ŷ", *(y[i] - residuals[i] for i in range(4))]]),
        "What is its R² on these rows, as a decimal? The baseline is the mean of these four y "
        "values.",
        answer=1 - rss / tss,
        working=f"The residuals are {listed(residuals)}, so RSS = {rss}. The mean of y is {mean}, "
        f"so TSS = {tss}. R² = 1 − {rss} / {tss} = {written(1 - rss / tss)}. It is negative "
        "only when a model is worse than the baseline.",
        mistakes=[
            Mistake("remaining", "That is RSS / TSS. Subtract it from 1.", rss / tss),
            Mistake("inverted", "That divides TSS by RSS. Divide RSS by TSS.", 1 - tss / rss),
            Mistake(
                "mean-and-sum",
                "That compares the MSE with the TSS. Use two sums, or two means.",
                1 - rss / 4 / tss,
            ),
        ],
    )


# What each residual plot suggests, and what it looks like.
PATTERNS = {
    "curve": ("Try a model that can follow a curve.", "The residuals follow a curve."),
    "funnel": (
        "Try logs, to make the spread even.",
        "The residuals stay centred on zero, but their spread grows.",
    ),
    "outlier": (
        "Check the record of one example.",
        "One residual is far from a horizontal band that holds all the others.",
    ),
    "band": (
        "Keep the line: no problem is visible.",
        "The residuals form a horizontal band with no pattern, as noise does.",
    ),
}


@fresh("After a residual plot", reteach="diagnose-engel")
def after_a_residual_plot(draws: Draws) -> Exercise:
    pattern, x = draws.pick(list(PATTERNS)), np.linspace(1, 39, 40)
    # Each group of four has small and large noise of both signs, so no pattern arises by chance.
    noise = np.concatenate([draws.sample([-1, -0.35, 0.35, 1], 4) for _ in range(10)])
    noise += draws.even(-0.25, 0.25, 40)
    if pattern == "curve":
        y = 1.3 * noise + draws.pick([-1, 1]) * (x - 20) ** 2 / 40
    elif pattern == "funnel":
        y = noise * x / 5
    else:
        y = 2 * noise
    if pattern == "outlier":
        y[draws.whole(5, 34)] = draws.pick([-9, 9])
    residuals = y - np.polyval(np.polyfit(x, y, 1), x)
    require(max(abs(residuals)) < 10)
    sketch = Sketch(Axis("Rainfall (cm)", range(0, 41, 10)), Axis("Residual", range(-10, 11, 5)))
    sketch.curve([0, 40], [0, 0], dashed=True)
    sketch.dots(x, residuals)
    alt = f"From left to right, the residuals are {listed(residuals.round(1))}."
    words, seen = PATTERNS[pattern]
    return choice(
        draws,
        "A least-squares line predicts the harvest of 40 fields from their rainfall. The harvests "
        "are positive, and rise with rainfall. This is the residual plot.",
        sketch.image(alt),
        "What is the best next step?",
        right=(words, seen),
        wrong={
            f"said-{key}": (said, f"That suits another pattern. {seen}")
            for key, (said, _) in PATTERNS.items()
            if key != pattern
        },
    )


@fresh("One round of leave-one-out", reteach="leave-one-out")
def leave_one_out_round(draws: Draws) -> Exercise:
    x, out = sorted(draws.sample(range(1, 8), 3)), draws.whole(0, 2)
    intercept, slope = draws.whole(4, 9), draws.whole(2, 4)
    residual = draws.pick([-1, 1]) * draws.whole(1, 5)
    y = [intercept + slope * each for each in x]
    prediction = y[out]
    y[out] += residual
    training_residual = y[out] - np.polyval(np.polyfit(x, y, 1), x[out])
    return number(
        "You test a least-squares line by leave-one-out cross-validation on three examples.",
        table([["x", *x], ["y", *y]]),
        f"What is the residual, y − ŷ, of the example at x = {x[out]} when it is held out?",
        answer=residual,
        working=f"The line through the other two examples is ŷ = {intercept} + {slope}x. It "
        f"predicts {prediction}, so the residual is {y[out]} − {prediction} = {written(residual)}.",
        mistakes=[
            Mistake("sign", "That is ŷ − y. The residual is y − ŷ.", -residual),
            Mistake("prediction", "That is the prediction. Subtract it from y.", prediction),
            Mistake(
                "not-held-out",
                "That uses the line for all three examples. Fit only the other two.",
                float(training_residual),
            ),
        ],
    )


UNUSUAL_POINTS = {
    "leverage": "has the most extreme x, and so the highest leverage, but it is on the line",
    "residual": "is furthest from the line, but has a central x, so it hardly turns the line",
    "influence": "has high leverage and disagrees with the line, so it moves the line most",
    "ordinary": "has a central x, and is close to the line",
}


@fresh("Four extra points", reteach="match-the-lookalikes")
def four_extra_points(draws: Draws) -> Exercise:
    side, tilt, above = (draws.pick([-1, 1]) for _ in range(3))
    x = np.array([4, 4.5, 5, 5.5, 6.5, 7, 7.5, 8])
    y = 8 + tilt * (x - 6) / 2 + np.array([0.5, -0.5, -0.5, 0.5, 0.5, -0.5, -0.5, 0.5])
    sketch = Sketch(Axis("x", range(0, 13, 2)), Axis("y", range(0, 17, 4)))
    sketch.dots(x, y)
    sketch.curve([0, 12], [8 - 3 * tilt, 8 + 3 * tilt], dashed=True)
    # How far each point is from the mean of x, and from the line, in the order of UNUSUAL_POINTS.
    offsets = [
        (5.5 * side, 0),
        (0, 6.5 * above),
        (-4 * side, 4 * draws.pick([-1, 1])),
        (0, -2 * above),
    ]
    letters = dict(zip(UNUSUAL_POINTS, draws.sample("ABCD", 4), strict=True))
    places = []
    for letter, (across, up) in zip(letters.values(), offsets, strict=True):
        point = (6 + across, 8 + tilt * across / 2 + up)
        sketch.dots([point[0]], [point[1]], hollow=True)
        sketch.label(*point, letter)
        places.append(f"{letter} is at ({listed(point)}).")
    alt = f"The black points have x = {listed(x)}; y = {listed(y)}. {' '.join(sorted(places))}"
    measures = {
        "leverage": "leverage",
        "residual": "residual, ignoring its sign",
        "influence": "Cook's distance",
    }
    asked = draws.pick(list(measures))
    options = {
        kind: (f"Point {letter}", f"{letter} {UNUSUAL_POINTS[kind]}.")
        for kind, letter in letters.items()
    }
    right = options.pop(asked)
    return choice(
        None,
        "The dashed line is the least-squares line of the black points. You add just one of the "
        "hollow points, and fit again.",
        sketch.image(alt),
        f"Which hollow point would have the largest {measures[asked]}?",
        right=right,
        wrong={f"said-{kind}": option for kind, option in options.items()},
    )


@fresh("A line in logs", reteach="repair-engel")
def line_in_logs(draws: Draws) -> Exercise:
    intercept, slope = draws.whole(21, 59) / 10, draws.pick([4, 6, 7, 8, 12, 13, 15]) / 10
    change = draws.whole(2, 4)
    return number(
        "A line predicts the natural log of a shop's sales from the natural log of its floor "
        f"area. Its intercept is b₀ = {written(intercept)}, and its slope is b₁ = {slope}.",
        f"One shop has {change}% more floor area than another. By about how many per cent are its "
        "predicted sales higher? Use the approximation for small changes, and do not round.",
        answer=slope * change,
        working=f"The log of the area is higher by about {change / 100}. So the log of the sales "
        f"is higher by {slope} × {change / 100}, which means about {written(slope * change)}%.",
        mistakes=[
            Mistake("one-per-cent", "That is for 1% more area. Multiply by the change.", slope),
            Mistake("proportional", "That would need a slope of 1. Use b₁.", change),
            Mistake(
                "intercept",
                "That adds b₀, which is the same for both shops and so cancels.",
                intercept + slope * change,
            ),
            Mistake("fraction", "That is a fraction. Give it in per cent.", slope * change / 100),
        ],
    )
