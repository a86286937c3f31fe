"""The bank's questions on feature scaling and the learning rate."""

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
from course_utils.content.question_bank.sketches import Axis, Point, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("Scaling a new value", reteach="standardise")
def scaling_a_new_value(draws: Draws) -> Exercise:
    least, width = 10 * draws.whole(2, 9), draws.pick([20, 40, 50, 100])
    mean, std = least + width * draws.pick([3, 4, 6, 7]) // 10, width // draws.pick([4, 5])
    require(std in (4, 5, 10, 20, 25))
    new = least + width * draws.whole(-1, 13) // 10
    # What each method subtracts, what it divides by, and the names of those two.
    methods = {
        "standardisation": (mean, std, "mean", "standard deviation"),
        "min-max scaling": (least, width, "minimum", "range"),
        "mean normalisation": (mean, width, "mean", "range"),
    }
    method = draws.pick(["standardisation", "min-max scaling"])
    shift, divisor, shift_name, divisor_name = methods.pop(method)
    scaled = (new - shift) / divisor
    advice = f"Subtract the {shift_name}, and divide by the {divisor_name}."
    return number(
        "The table describes the area of the flats in a training set, in m².",
        table(
            [
                ["minimum", "mean", "maximum", "standard deviation"],
                [least, mean, least + width, std],
            ]
        ),
        f"The model uses {method}. A new flat has an area of {new} m². What is its scaled value?",
        answer=scaled,
        working=f"{advice} ({new} − {shift}) / {divisor} = {written(scaled)}.",
        mistakes=[
            Mistake("not-shifted", f"That subtracts nothing. {advice}", new / divisor),
            *(
                Mistake(other.replace(" ", "-"), f"That is {other}. {advice}", (new - by) / size)
                for other, (by, size, _, _) in methods.items()
            ),
        ],
    )


@fresh("Back to the original units", reteach="unscale")
def original_units(draws: Draws) -> Exercise:
    std, slope = draws.pick([2, 4, 5]), draws.pick([-1, 1]) * draws.whole(2, 6)
    mean, b = draws.whole(6, 12), 10 * draws.whole(4, 9)
    w, intercept = slope * std, b - slope * mean
    return number(
        f"A feature x has a mean of {mean} and a standard deviation of {std}. Its z-score is z. "
        f"Gradient descent fits ŷ = wz + b, and finds w = {written(w)} and b = {b}.",
        "Write the same line in terms of x. What is its intercept?",
        answer=intercept,
        working=f"The slope for x is {written(w)} / {std} = {written(slope)}. The intercept is "
        f"b − slope × mean = {b} − {term(slope)} × {mean} = {written(intercept)}.",
        mistakes=[
            Mistake("unchanged", "That is the height at the mean of x. Find it at x = 0.", b),
            Mistake("added", "That adds slope × mean. Subtract it.", b + slope * mean),
            Mistake("not-divided", "First divide w by the standard deviation.", b - w * mean),
            Mistake("slope", "That is the slope for x. Use it to find the intercept.", slope),
        ],
    )


# Limits for the smallest rate times the curvature, and what the three runs then show.
TRIALS = {
    "above": (0.004, 0.008, "All three costs fall slowly, and the largest rate is fastest."),
    "middle": (0.32, 0.35, "The middle rate reaches a level cost at once. The largest diverges."),
    "below": (
        1.95,
        1.98,
        "The smallest rate is slow, but three times that rate diverges. So even the smallest "
        "jumps far past the minimum.",
    ),
}


@fresh("Three trial runs", reteach="whole-fit")
def three_trial_runs(draws: Draws) -> Exercise:
    best = draws.pick(list(TRIALS))
    low, high, seen = TRIALS[best]
    smallest, reach = draws.pick([0.001, 0.002, 0.01, 0.02, 0.1]), draws.between(low, high)
    lowest, gap = draws.whole(3, 9), draws.whole(50, 90)
    rows: list[list[str | float]] = [["α", "start", "step 1", "step 2", "step 3"]]
    for times in (1, 3, 9):
        costs = [round(lowest + gap * (1 - times * reach) ** (2 * step)) for step in range(4)]
        rows.append([times * smallest, *(each if each <= 9000 else "over 9,000" for each in costs)])
    actions = {
        "below": f"Try rates below {written(smallest)}.",
        "smallest": f"Keep the rate of {written(smallest)}.",
        "middle": f"Keep the rate of {written(3 * smallest)}.",
        "above": f"Try rates above {written(9 * smallest)}.",
    }
    words = actions.pop(best)
    return choice(
        draws,
        "Gradient descent fits h(x) = θx by least squares. The table shows the cost in three "
        "runs, with different learning rates α.",
        table(rows),
        "You want to reach the minimum in as few steps as possible. What should you do?",
        right=(words, seen),
        wrong={
            f"said-{key}": (said, f"That needs more steps, or diverges. {seen}")
            for key, said in actions.items()
        },
    )


# What is true of the features, the directions of the contours' long axis, and why.
VALLEYS: dict[str, tuple[str, list[Point], str]] = {
    "first": (
        "x₁ has the larger standard deviation.",
        [(0, 1)],
        "The cost changes fastest along w₁, so x₁ has the larger values.",
    ),
    "second": (
        "x₂ has the larger standard deviation.",
        [(1, 0)],
        "The cost changes fastest along w₂, so x₂ has the larger values.",
    ),
    "correlated": (
        "x₁ and x₂ are strongly correlated.",
        [(0.7, 0.7), (0.7, -0.7)],
        "The valley is diagonal: a change in one weight can cancel an equal-sized change in the "
        "other. So the features have the same spread, and are correlated.",
    ),
}


@fresh("The shape of the contours", reteach="standardise")
def contour_shape(draws: Draws) -> Exercise:
    shape = draws.pick(list(VALLEYS))
    words, directions, seen = VALLEYS[shape]
    across, up = draws.pick(directions)
    long_axis = 2.8 * np.array([across, up])
    short_axis = draws.pick([0.5, 0.6, 0.7, 0.8]) * np.array([-up, across])
    centre = np.array([draws.whole(-2, 2), 0])
    angles = np.linspace(0, 2 * np.pi, 49)
    outline = np.outer(np.cos(angles), long_axis) + np.outer(np.sin(angles), short_axis)
    sketch = Sketch(Axis("w₁", range(-5, 6)), Axis("w₂", range(-3, 4)))
    for size in (0.33, 0.67, 1):
        sketch.curve(*(centre + size * outline).T)
    alt = (
        f"Three ellipses with their centre at ({listed(centre)}). The largest has one end of its "
        f"long axis at ({listed(centre + long_axis)}), and one end of its short axis at "
        f"({listed(centre + short_axis)})."
    )
    others = {key: said for key, (said, _, _) in VALLEYS.items() if key != shape}
    others["round"] = "x₁ and x₂ are uncorrelated z-scores."
    return choice(
        draws,
        "The model is ŷ = w₁x₁ + w₂x₂, and both features have a mean of 0. These are contours of "
        "its mean squared error. The two axes have the same scale.",
        sketch.image(alt),
        "What do the contours show about the features?",
        right=(words, seen),
        wrong={
            f"said-{key}": (said, f"That gives another shape. {seen}")
            for key, said in others.items()
        },
    )


@fresh("The limit for a learning rate", reteach="limit")
def limit_for_two_weights(draws: Draws) -> Exercise:
    first, second = draws.sample([0.2, 0.25, 0.5, 2, 2.5, 4, 5, 10], 2)
    best_first, best_second = draws.wholes(1, 9, 2)
    steep, gentle = max(first, second), min(first, second)
    return number(
        f"The cost is J = {first}(w₁ − {best_first})² + {second}(w₂ − {best_second})². Gradient "
        "descent starts from zeros, and each step is w ← w − η∇J.",
        "Above what learning rate η does it diverge?",
        answer=1 / steep,
        working=f"The curvatures, or second derivatives, are {written(2 * first)} and "
        f"{written(2 * second)}. A step multiplies each weight's distance from its best value by "
        f"1 − η × curvature. That first reaches −1 at η = 2 / {written(2 * steep)} = "
        f"{written(1 / steep)}.",
        mistakes=[
            Mistake("no-two", "The curvature of aw² is 2a. That uses a.", 2 / steep),
            Mistake(
                "oscillates",
                "Above that rate a weight oscillates, but it can still converge. Find where the "
                "oscillation starts to grow.",
                1 / (2 * steep),
            ),
            Mistake(
                "smallest-curvature",
                "That uses the smaller curvature. The other weight diverges sooner.",
                1 / gentle,
            ),
        ],
    )


SCALED_FIT = [
    "mean, std = x.mean(), x.std()",
    "z = (x - mean) / std",
    "slope_z, height = np.polyfit(z, y, 1)",
    "slope = slope_z / std",
    "intercept = height - slope * mean",
]
SCALED_FIT_BUGS = [
    (1, "mean, std = x.mean(), x.var()", "That is the variance, not the standard deviation."),
    (1, "mean, std = x.mean(), y.std()", "The standard deviation must be the feature's."),
    (2, "z = x - mean / std", "With no brackets, only the mean is divided."),
    (2, "z = (x - std) / mean", "The mean and the standard deviation are swapped."),
    (3, "slope_z, height = np.polyfit(x, y, 1)", "It fits x, but the later lines expect z."),
    (4, "slope = slope_z * std", "One unit of z is `std` units of x, so divide."),
    (5, "intercept = height + slope * mean", "Going from the mean to 0 subtracts slope × mean."),
    (5, "intercept = height - slope_z * mean", "It needs the slope for x, not for z."),
]


@fresh("Code for a scaled fit", reteach="whole-fit")
def scaled_fit_code(draws: Draws) -> Exercise:
    purpose = (
        "This code should standardise `x`, fit a line to the z-scores, and convert that line to "
        "the units of `x`. `np.polyfit(a, b, 1)` returns the slope and then the intercept of the "
        "least-squares line that predicts `b` from `a`."
    )
    return find_the_bug(draws, purpose, SCALED_FIT, SCALED_FIT_BUGS)
