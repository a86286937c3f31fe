"""The bank's questions on the cost surface."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    code,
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
from course_utils.maths.inputs import Array


def _on_contour(contour: int, degrees: Array, tilt: float) -> tuple[Array, Array]:
    """Return θ₀ and θ₁ around an ellipse whose centre is (0, 0). 0 degrees is one of its ends."""
    along, across = 2.4 * np.cos(np.radians(degrees)), 0.5 * np.sin(np.radians(degrees))
    return contour * along, contour * (across - tilt * along)


@fresh("Points on a contour plot", reteach="read-the-map")
def points_on_contours(draws: Draws) -> Exercise:
    intercept, slope, tilt = draws.whole(-3, 3), draws.whole(1, 3), draws.between(0.1, 0.2)
    sketch = Sketch(
        Axis("Intercept θ₀", range(intercept - 6, intercept + 7, 2)),
        Axis("Slope θ₁", range(slope - 3, slope + 4)),
    )
    sketch.dots([intercept], [slope], hollow=True)
    # The lowest point is not the nearest to the minimum, and the highest is not the furthest.
    turn, names = draws.pick([0, 180]), draws.sample("ABCD", 4)
    angles = [
        draws.between(-10, 10),
        draws.between(265, 275),
        draws.between(132, 138),
        draws.between(85, 90),
    ]
    places = []
    for contour, (name, angle) in enumerate(zip(names, angles, strict=True), 1):
        across, up = _on_contour(contour, turn + angle + np.linspace(0, 360, 73), tilt)
        theta0, theta1 = intercept + across, slope + up
        sketch.curve(theta0, theta1)
        sketch.dots(theta0[:1], theta1[:1])
        sketch.label(theta0[0], theta1[0], name)
        places.append(
            f"{name} is at ({listed(np.round([theta0[0], theta1[0]], 1))}), on contour {contour}."
        )
    alt = (
        f"Four long, tilted ellipses surround ({listed([intercept, slope])}). Count them from the "
        f"centre. {' '.join(sorted(places))}"
    )
    extreme, order = draws.pick([("lowest", names), ("highest", names[::-1])])
    why = "The cost rises from each contour to the next one outside it, whatever the distance."
    return choice(
        None,
        "This is a contour plot of a line's cost J. The hollow dot is the global minimum.",
        sketch.image(alt),
        f"Which labelled point has the {extreme} cost?",
        right=(f"Point {order[0]}", f"{why} From the inside, the order is {', '.join(names)}."),
        wrong={f"rank-{rank}": (f"Point {name}", why) for rank, name in enumerate(order[1:], 2)},
    )


@fresh("A line in parameter space", reteach="draw-the-contours")
def line_in_parameter_space(draws: Draws) -> Exercise:
    intercept, slope = draws.sample([-3, -2, -1, 1, 2, 3], 2)
    x = draws.pick([1, 2])
    y1, y2 = intercept + slope * x, intercept + slope * (x + 2)
    points = {
        "right": (intercept, slope),
        "swapped": (slope, intercept),
        "example": (x, y1),
        "height": (y1, slope),
    }
    require(abs(y1) <= 3 and len(set(points.values())) == 4)
    # A label goes above its point, so another point there would seem to share it.
    require(not any((theta0, theta1 + 1) in points.values() for theta0, theta1 in points.values()))
    names = dict(zip(points, draws.sample("ABCD", 4), strict=True))
    sketch = Sketch(Axis("Intercept θ₀", range(-4, 5)), Axis("Slope θ₁", range(-4, 5)))
    for kind, (theta0, theta1) in points.items():
        sketch.dots([theta0], [theta1])
        sketch.label(theta0, theta1, names[kind])
    alt = " ".join(sorted(f"{names[kind]} is at ({listed(at)})." for kind, at in points.items()))
    reasons = {
        "swapped": "That swaps the parameters. The intercept is on the horizontal axis.",
        "example": "Those are an example's x and y. These axes show the line's parameters.",
        "height": "That takes an example's y as the intercept. Find the height at x = 0.",
    }
    return choice(
        None,
        f"The line h(x) = θ₀ + θ₁x passes through two examples (x, y): ({listed([x, y1])}) and "
        f"({listed([x + 2, y2])}).",
        sketch.image(alt),
        "Which point of this parameter space is that line?",
        right=(
            f"Point {names['right']}",
            f"θ₁ = ({written(y2)} − {term(y1)}) / 2 = {written(slope)}, and θ₀ = {written(y1)} − "
            f"{term(slope)} × {x} = {written(intercept)}.",
        ),
        wrong={kind: (f"Point {names[kind]}", why) for kind, why in reasons.items()},
    )


@fresh("Along the valley", reteach="read-the-map")
def along_the_valley(draws: Draws) -> Exercise:
    x, b, w = draws.whole(4, 12), draws.whole(2, 9), draws.whole(2, 4)
    change = draws.pick([-1.5, -0.5, 0.5, 1.5])
    new_w, prediction = w + change, w * x + b
    new_b = b - change * x
    return number(
        f"A line ŷ = wx + b has w = {w} and b = {b}. Most of the examples are near x = {x}. You "
        f"change w to {new_w}. To keep the cost low, you also change b, so that the prediction at "
        "that x stays the same.",
        "What is the new b?",
        answer=new_b,
        working=f"The prediction is {w} × {x} + {b} = {prediction}. So the new b is {prediction} − "
        f"{new_w} × {x} = {written(new_b)}.",
        mistakes=[
            Mistake(
                "same-way",
                "That moves b the same way as w. It must move the other way.",
                b + change * x,
            ),
            Mistake(
                "no-x",
                "That moves b only as far as w. A change in w is multiplied by x.",
                b - change,
            ),
            Mistake(
                "only-the-change", "That is the change in b. Add it to the old b.", -change * x
            ),
        ],
    )


@fresh("A position in a grid", reteach="best-grid-point")
def position_in_a_grid(draws: Draws) -> Exercise:
    first, gap = draws.whole(-6, 2), draws.whole(2, 3)
    intercepts, slopes = list(range(first, first + 5 * gap, gap)), list(range(1, 5))
    row, column = draws.whole(1, 3), draws.whole(1, 4)
    position, x = 5 * row + column, draws.whole(2, 6)
    prediction = intercepts[column] + slopes[row] * x
    return number(
        "A grid search fits h(x) = θ₀ + θ₁x. The array `costs` has a row for each θ₁ and a column "
        "for each θ₀, in the order of these lists.",
        code(f"theta0_values = {intercepts}", f"theta1_values = {slopes}"),
        f"`costs.argmin()` returns {position}. What does the best line predict at x = {x}?",
        answer=prediction,
        working=f"Each row has 5 costs, and {position} = {row} × 5 + {column}. Counting from 0, "
        f"that is row {row} and column {column}. So h({x}) = {written(intercepts[column])} + "
        f"{slopes[row]} × {x} = {written(prediction)}.",
        mistakes=[
            Mistake(
                "from-one",
                "That counts the positions from 1. `argmin` counts from 0.",
                intercepts[column - 1] + slopes[row] * x,
            ),
            Mistake(
                "down-the-columns",
                "That counts down each column. `argmin` counts along each row.",
                intercepts[position // 4] + slopes[position % 4] * x,
            ),
            Mistake(
                "positions",
                "That uses the column and the row as θ. Look up their values.",
                column + row * x,
            ),
        ],
    )


@fresh("After a grid search", reteach="best-grid-point")
def after_a_grid_search(draws: Draws) -> Exercise:
    first, gap = draws.whole(-4, 6), draws.whole(1, 2)
    case = draws.pick(["smaller", "larger", "finer"])
    # The position of the minimum, in thirds of a gap from the first of the five values.
    thirds = draws.pick({"smaller": [-7, -8], "larger": [19, 20], "finer": [4, 5, 7, 8]}[case])
    lowest = draws.whole(5, 30)
    costs = [lowest + (3 * place - thirds) ** 2 for place in range(5)]
    seen = {
        "smaller": "The cost is still falling steeply at the smallest w.",
        "larger": "The cost is still falling steeply at the largest w.",
        "finer": "The cost falls and then rises, so the minimum is inside the range.",
    }[case]
    actions = {
        "smaller": "Extend the grid to smaller w.",
        "larger": "Extend the grid to larger w.",
        "finer": "Search the same range more finely.",
    }
    right = actions.pop(case)
    stop = "Grid search finds only the best of the values that it tries."
    return choice(
        draws,
        "A grid search fits ŷ = wx by least squares, and finds these costs.",
        table([["w", *range(first, first + 5 * gap, gap)], ["J", *costs]]),
        "You want the global minimum of J. What should you do next?",
        right=(right, seen),
        wrong={
            **{f"said-{key}": (words, seen) for key, words in actions.items()},
            "stopped": ("Stop: the best w here is exact.", f"{stop} {seen}"),
        },
    )


@fresh("A larger grid", reteach="grid")
def larger_grid(draws: Draws) -> Exercise:
    values, added = draws.pick([(3, 3), (4, 3), (5, 2), (5, 3), (6, 2), (8, 2), (10, 2), (20, 2)])
    features, seconds = draws.whole(4, 7), draws.whole(2, 6)
    total = seconds * values**added
    return number(
        f"A linear model has an intercept and {features} features. A grid search with {values} "
        f"values for each parameter takes {seconds} seconds. You add {added} features, and keep "
        "the same number of values for each parameter.",
        "If each cost takes as long as before, how many seconds does the search take now?",
        answer=total,
        working=f"Each of the {added} new parameters multiplies the work by {values}: {seconds} × "
        f"{' × '.join([str(values)] * added)} = {written(total)}.",
        mistakes=[
            Mistake(
                "added",
                "That adds up the new parameters' values. Count their combinations.",
                seconds * values * added,
            ),
            Mistake(
                "once",
                "That allows for one new parameter. Each one multiplies the work.",
                seconds * values,
            ),
            Mistake(
                "proportional",
                "That makes the work proportional to the parameters. Each one multiplies it.",
                seconds * (features + 1 + added) / (features + 1),
            ),
        ],
    )
