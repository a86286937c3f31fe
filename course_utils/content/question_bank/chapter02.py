"""The bank's questions on the hypothesis."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    code,
    find_the_bug,
    fresh,
    listed,
    number,
    table,
    term,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("A predicted rent", reteach="estimate")
def predicted_rent(draws: Draws) -> Exercise:
    intercept, slope = draws.whole(2, 6), draws.pick([0.4, 0.6, 0.8, 1.2, 1.5])
    x = draws.whole(3, 12)
    prediction = intercept + slope * x
    return number(
        f"A model of rents is h(x) = θ₀ + θ₁x, with θ = ({intercept}, {slope}). The feature is a "
        "flat's area, in 10s of m². The target is its rent, in 100s of euros.",
        f"What rent does it predict for a flat of {10 * x} m², in euros?",
        answer=100 * prediction,
        working=f"x = {x}, so h(x) = {intercept} + {slope} × {x} = {written(prediction)}. That is "
        f"{written(100 * prediction)} euros.",
        mistakes=[
            Mistake("model-units", "That is in 100s of euros. Convert it to euros.", prediction),
            Mistake(
                "raw-feature",
                "That uses the area in m². Convert it to 10s of m² first.",
                100 * (intercept + slope * 10 * x),
            ),
            Mistake(
                "swapped",
                "That swaps the parameters. θ₀ comes first, and θ₁ multiplies x.",
                100 * (slope + intercept * x),
            ),
            Mistake("no-intercept", "That leaves out the intercept. Add θ₀.", 100 * slope * x),
        ],
    )


@fresh("A line on a grid", reteach="read-the-slope")
def line_on_a_grid(draws: Draws) -> Exercise:
    left, run = draws.pick([4, 6, 8]), draws.pick([2, 4])
    height, other = draws.sample(range(4, 21, 4), 2)
    slope = (other - height) / run
    bias = height - slope * left
    sketch = Sketch(Axis("Feature x", range(left, left + 7)), Axis("f(x)", range(0, 25, 4)))
    sketch.curve([left, left + 6], [height, height + 6 * slope])
    sketch.dots([left, left + run], [height, other])
    alt = (
        f"The x axis starts at {left}. A straight line passes through ({left}, {height}) and "
        f"({left + run}, {other})."
    )
    return number(
        "The figure shows part of the line f(x) = wx + b.",
        sketch.image(alt),
        "What is b?",
        answer=bias,
        working=f"w = ({other} − {height}) / {run} = {written(slope)}. At x = {left} the height is "
        f"{height}, so b = {height} − {term(slope)} × {left} = {written(bias)}.",
        mistakes=[
            Mistake(
                "left-edge",
                "That is the height at the left edge. b is the height at x = 0.",
                height,
            ),
            Mistake("weight", "That is the slope, w. Use it to find the height at x = 0.", slope),
            Mistake(
                "added",
                "That adds wx to the height. Subtract it to reach x = 0.",
                height + slope * left,
            ),
        ],
    )


@fresh("A matrix times a vector", reteach="predict")
def matrix_times_vector(draws: Draws) -> Exercise:
    X = np.column_stack([[1, 1, 1], draws.sample(range(2, 8), 3), draws.sample(range(2, 8), 3)])
    theta, index = draws.sample([-3, -2, 2, 3, 4, 5], 3), draws.whole(1, 2)
    predictions = X @ theta
    products = " + ".join(f"{X[index, j]} × {term(theta[j])}" for j in range(3))
    return number(
        "What does this code print?",
        code(
            "import numpy as np",
            "",
            f"X = np.array({X.tolist()})",
            f"theta = np.array({theta})",
            "predictions = X @ theta",
            f"print(predictions[{index}])",
        ),
        answer=predictions[index],
        working=f"It is the dot product of θ with the row at index {index}: {products} = "
        f"{written(predictions[index])}.",
        mistakes=[
            Mistake(
                "column",
                "That uses a column. `@` takes θ's dot product with each row.",
                X[:, index] @ theta,
            ),
            Mistake(
                "from-one",
                "That counts the rows from 1. Python counts from 0.",
                predictions[index - 1],
            ),
            Mistake(
                "no-intercept",
                "That leaves out the column of ones. Add θ₀ × 1.",
                predictions[index] - theta[0],
            ),
        ],
    )


@fresh("The shapes of a model", reteach="design-matrix")
def shapes_of_a_model(draws: Draws) -> Exercise:
    m, n = 10 * draws.whole(2, 9), draws.whole(2, 8)
    name, size, other = draws.pick([("theta", n + 1, m), ("X @ theta", m, n + 1)])
    ones = "X needs a column of ones for the intercept, as well as one for each feature."
    lengths = "`theta` has a value for each column of X, and `X @ theta` has one for each row."
    return choice(
        draws,
        f"A linear model has an intercept and {n} features. `X` is its design matrix for {m} "
        "examples, and the flat array `theta` holds all its parameters.",
        f"What are the shapes of `X` and of `{name}`?",
        right=(f"({m}, {n + 1}) and ({size},)", f"{ones} {lengths}"),
        wrong={
            "no-ones": (f"({m}, {n}) and ({n if name == 'theta' else m},)", ones),
            "wrong-length": (f"({m}, {n + 1}) and ({other},)", lengths),
            "both-wrong": (f"({m}, {n}) and ({m if name == 'theta' else n},)", f"{ones} {lengths}"),
        },
    )


@fresh("Adjusting a line", reteach="draw-a-line")
def adjusting_a_line(draws: Draws) -> Exercise:
    x = np.array(sorted(draws.sample(range(1, 9), 3)))
    w, b = draws.whole(3, 6), draws.whole(5, 12)
    parameter, other = draws.sample("wb", 2)
    (change, sign), (opposite, _) = draws.sample([("Increase", 1), ("Decrease", -1)], 2)
    predictions = w * x + b
    gaps = sign * draws.whole(1, 2) * (x if parameter == "w" else np.full(3, 3))
    pattern = {
        "w": "The gaps are proportional to x, and w is multiplied by x.",
        "b": "The gaps are all equal, and b is added to every prediction.",
    }[parameter]
    side = f"Every prediction is too {'low' if sign > 0 else 'high'}."
    return choice(
        draws,
        "A model ŷ = wx + b makes these predictions for three examples.",
        table([["x", *x], ["y", *(predictions + gaps)], ["ŷ", *predictions]]),
        "Which change can make all three predictions exact?",
        right=(
            f"{change} only {parameter}.",
            f"The values of y − ŷ are {listed(gaps)}. {side} {pattern}",
        ),
        wrong={
            "wrong-way": (f"{opposite} only {parameter}.", side),
            "wrong-parameter": (f"{change} only {other}.", pattern),
            "both-wrong": (f"{opposite} only {other}.", f"{side} {pattern}"),
        },
    )


PREDICTING = [
    "ones = np.ones(len(x))",
    "X = np.column_stack([ones, x])",
    "theta = np.array([b, w])",
    "predictions = X @ theta",
]
PREDICTING_BUGS = [
    (1, "ones = np.ones(2)", "X needs a 1 for each example, not for each parameter."),
    (1, "ones = np.ones(len(x) + 1)", "The intercept adds a column to X, but not a row."),
    (2, "X = np.column_stack([x, ones])", "The column of ones must come first."),
    (2, "X = np.array([ones, x])", "That makes two rows, where X needs two columns."),
    (3, "theta = np.array([w, b])", "θ₀ is the intercept, which is b."),
    (3, "theta = np.array([1, w])", "The ones belong in X, and θ₀ is the intercept."),
    (4, "predictions = X * theta", "`*` multiplies, but does not add up each row."),
    (4, "predictions = theta @ X", "The matrix comes first, so that each row meets θ."),
]


@fresh("Vectorised predictions", reteach="predict")
def vectorised_predictions(draws: Draws) -> Exercise:
    purpose = (
        "This code should calculate wx + b for each value in the flat array `x`, which can have "
        "any length. `X` should be the design matrix, with its column of ones first."
    )
    return find_the_bug(draws, purpose, PREDICTING, PREDICTING_BUGS)
