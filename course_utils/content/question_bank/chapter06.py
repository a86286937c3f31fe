"""The bank's questions on the fitted line."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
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


@fresh("A slope from four points", reteach="closed-form")
def slope_from_four_points(draws: Draws) -> Exercise:
    dx, dy = np.array([-2, -1, 1, 2]), np.array(draws.wholes(-4, 4, 3))
    dy = np.append(dy, -dy.sum())
    x_mean, y_mean = draws.whole(3, 7), draws.whole(6, 10)
    x, y, sxy = x_mean + dx, y_mean + dy, dx @ dy
    require(abs(dy[-1]) <= 5 and sxy != 0)
    return number(
        "Fit ŷ = β̂₀ + β̂₁x to these four observations by least squares.",
        table([["x", *x], ["y", *y]]),
        "What is β̂₁?",
        answer=sxy / 10,
        working=f"x̄ = {x_mean} and ȳ = {y_mean}. The values of x − x̄ are {listed(dx)}, and their "
        f"squares add up to 10. The values of y − ȳ are {listed(dy)}, and the products add up to "
        f"{written(sxy)}. So β̂₁ = {written(sxy)} / 10 = {written(sxy / 10)}.",
        mistakes=[
            Mistake(
                "two-points",
                "That joins the first and last points. Least squares uses them all.",
                (y[-1] - y[0]) / 4,
            ),
            Mistake(
                "covariance", "That is the covariance. Divide it by the variance of x.", sxy / 4
            ),
            Mistake(
                "not-centred",
                "That is Σxy / Σx². Subtract the means from x and y first.",
                (x @ y) / (x @ x),
            ),
        ],
    )


@fresh("A prediction from a summary", reteach="correlation")
def prediction_from_a_summary(draws: Draws) -> Exercise:
    x_mean, x_std = 5 * draws.whole(4, 8), draws.pick([2, 4, 5])
    y_mean, y_std = 10 * draws.whole(6, 9), x_std * draws.whole(2, 4)
    r = draws.pick([-1, 1]) * draws.pick([0.2, 0.4, 0.6, 0.8])
    gap = x_std * draws.pick([-2, -1, 1, 2])
    slope = r * y_std / x_std
    prediction = y_mean + slope * gap
    return number(
        f"Two variables have a correlation of r = {written(r)}.",
        table(
            [["Variable", "Mean", "Standard deviation"], ["x", x_mean, x_std], ["y", y_mean, y_std]]
        ),
        f"What does the least squares line of y on x predict at x = {x_mean + gap}?",
        answer=prediction,
        working=f"The slope is {written(r)} × {y_std} / {x_std} = {written(slope)}. The line "
        f"passes through the two means, so ŷ = {y_mean} + {term(slope)} × {term(gap)} = "
        f"{written(prediction)}.",
        mistakes=[
            Mistake(
                "r-as-slope",
                "That uses r as the slope. Multiply r by std(y) / std(x).",
                y_mean + r * gap,
            ),
            Mistake(
                "no-r",
                "That uses std(y) / std(x) as the slope. Multiply it by r.",
                y_mean + y_std / x_std * gap,
            ),
            Mistake(
                "upside-down",
                "That uses r × std(x) / std(y). Swap the standard deviations.",
                y_mean + r * x_std / y_std * gap,
            ),
            Mistake(
                "mean-as-intercept",
                "That uses ȳ as the intercept. The intercept is ȳ − slope × x̄.",
                y_mean + slope * (x_mean + gap),
            ),
        ],
    )


@fresh("The normal equation", reteach="closed-form")
def normal_equation(draws: Draws) -> Exercise:
    x, y = draws.whole(0, 2) + np.arange(5), np.array(draws.wholes(0, 6, 5))
    m, sum_x, sum_xx, sum_y, sum_xy = 5, x.sum(), x @ x, y.sum(), x @ y
    inverse = np.array([[sum_xx, -sum_x], [-sum_x, m]]) / (m * sum_xx - sum_x**2)
    intercept, slope = inverse @ [sum_y, sum_xy]
    return number(
        "The design matrix X has a column of ones, and then one feature. (XᵀX)⁻¹ has two rows: "
        f"first ({listed(inverse[0])}), and then ({listed(inverse[1])}). The vector Xᵀy is "
        f"({sum_y}, {sum_xy}).",
        "What is the slope of the least squares line?",
        answer=slope,
        working="θ = (XᵀX)⁻¹Xᵀy, and the slope is its second entry: "
        f"{written(inverse[1, 0])} × {sum_y} + {written(inverse[1, 1])} × {sum_xy} = "
        f"{written(slope)}.",
        mistakes=[
            Mistake(
                "intercept", "That is the intercept. The slope uses the second row.", intercept
            ),
            Mistake(
                "one-product",
                "That is one product. Take the dot product of the row with Xᵀy.",
                inverse[1, 1] * sum_xy,
            ),
        ],
    )


@fresh("A cloud of points", reteach="correlation")
def cloud_of_points(draws: Draws) -> Exercise:
    sign, (strength, other) = draws.pick([-1, 1]), draws.sample([0.6, 0.99], 2)
    x, noise = np.linspace(0.5, 9.5, 19), draws.even(-1, 1, 19)
    trend = (x - x.mean()) / x.std()
    noise = noise - noise.mean() - trend * np.mean(noise * trend)  # Now uncorrelated with x.
    standard = sign * strength * trend + np.sqrt(1 - strength**2) * noise / noise.std()
    y = np.round(50 + draws.between(9, 20) * standard)
    require(y.min() >= 0 and y.max() <= 100)
    sketch = Sketch(Axis("x", range(0, 11, 2)), Axis("y", range(0, 101, 20)))
    sketch.dots(x, y)
    points = ", ".join(f"({listed(point)})" for point in zip(x, y, strict=True))
    direction = f"The points {'rise' if sign > 0 else 'fall'} from left to right."
    closeness = "lie very close to" if strength > other else "scatter widely around"
    size = f"They {closeness} a straight line, and its steepness does not matter."
    return choice(
        draws,
        "The figure shows simulated data.",
        sketch.image(f"A scatter plot of the points {points}."),
        "Which value is nearest to the correlation of x and y?",
        right=(f"r = {written(sign * strength)}", f"{direction} {size}"),
        wrong={
            "wrong-sign": (f"r = {written(-sign * strength)}", direction),
            "wrong-size": (f"r = {written(sign * other)}", f"{direction} {size}"),
            "both-wrong": (f"r = {written(-sign * other)}", f"{direction} {size}"),
        },
    )


@fresh("What a fit supports", reteach="slope-in-dollars")
def what_a_fit_supports(draws: Draws) -> Exercise:
    intercept, slope = 10 * draws.whole(2, 6), draws.whole(2, 5)
    low, high, more = draws.whole(12, 18), draws.whole(32, 38), draws.whole(2, 4)
    inside, outside = draws.pick([20, 25, 30]), draws.pick([60, 70, 80])

    def average_at(seats: int) -> str:
        drinks = intercept + slope * seats
        return f"Cafés with {seats} seats sell about {drinks} drinks a day, on average."

    def comparison(drinks: int) -> str:
        return f"Cafés with {more} more seats sell about {drinks} more, on average."

    wrong = {
        "cause": (
            f"Adding {more} seats to a café will raise its sales by about {slope * more}.",
            "That is a claim about cause. The data only compares different cafés.",
        ),
        "every": (
            f"Every café sells more than all those with {more} fewer seats.",
            "The line describes averages. Single cafés scatter around it.",
        ),
    }
    if draws.pick(["prediction", "comparison"]) == "prediction":
        right = (average_at(inside), f"{intercept} + {slope} × {inside} is an interpolation.")
        wrong["intercept"] = (
            comparison(intercept + slope * more),
            "That includes the intercept, which cancels in a difference of two predictions.",
        )
    else:
        right = (comparison(slope * more), f"The predictions differ by {slope} × {more}.")
        wrong["extrapolation"] = (
            average_at(outside),
            "That is an extrapolation. No café in the data is nearly so large.",
        )
    return choice(
        draws,
        "A survey records x, the number of seats, and y, the drinks sold a day, in cafés with "
        f"{low} to {high} seats. The points scatter widely around the least squares line, "
        f"ŷ = {intercept} + {slope}x.",
        "Which statement does this support?",
        right=right,
        wrong=wrong,
    )


@fresh("Two methods disagree", reteach="stop-when-level")
def two_methods_disagree(draws: Draws) -> Exercise:
    tolerance, limit = draws.pick([0.1, 0.2, 0.5]), 500 * draws.whole(2, 8)
    case, start = draws.pick(["tolerance", "limit", "rate"]), draws.whole(40, 90)
    steps = draws.whole(200, 900) if case == "tolerance" else limit
    largest = tolerance * {"tolerance": 0.98, "limit": draws.whole(3, 8), "rate": 900}[case]
    end = start * draws.whole(20, 60) if case == "rate" else draws.whole(4, 12)
    gradient = draws.sample([draws.pick([-1, 1]) * largest, draws.pick([-0.1, 0.1]) * tolerance], 2)
    seen = {
        "tolerance": "The run met its stopping criterion early, so the tolerance was too large.",
        "limit": "The cost fell, but the run reached its limit before it met the tolerance.",
        "rate": "The cost rose, so the run was diverging.",
    }[case]
    remedies = {
        "tolerance": "Reduce the tolerance.",
        "limit": "Allow more iterations.",
        "rate": "Reduce the learning rate.",
    }
    right = remedies.pop(case)
    return choice(
        draws,
        "Gradient descent fits a line by least squares, and its gradient is correct. It stops when "
        f"every entry of the gradient is within {tolerance} of zero, or after {written(limit)} "
        "iterations. Its final θ is far from the θ of the normal equation.",
        table(
            [
                ["Iterations", "First cost", "Last cost", "Last gradient"],
                [steps, start, end, f"({listed(gradient)})"],
            ]
        ),
        "Which one change will bring the two closer?",
        right=(right, seen),
        wrong={
            **{f"said-{key}": (words, seen) for key, words in remedies.items()},
            "other-valley": ("Start in a different valley.", f"This cost has one valley. {seen}"),
        },
    )
