"""The bank's questions on uncertainty and intervals."""

from itertools import accumulate
from math import sqrt

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    find_the_bug,
    fresh,
    listed,
    number,
    table,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake

T_VALUES = {4: 2.78, 5: 2.57, 6: 2.45, 7: 2.36, 8: 2.31, 9: 2.26, 10: 2.23}  # For 95%.


@fresh("An interval from a small sample", reteach="prediction-interval")
def small_sample_interval(draws: Draws) -> Exercise:
    m, slope, error = draws.whole(6, 10), draws.whole(5, 30), draws.whole(2, 4)
    t = T_VALUES[m - 2]
    high = slope + t * error
    advice = "A line has two parameters, so use m − 2."
    return number(
        f"A least-squares line is fitted to m = {m} shops. Its slope is β̂₁ = {slope}, with a "
        f"standard error of {error}. The table gives t for a 95% interval.",
        table([["degrees of freedom", *T_VALUES], ["t", *T_VALUES.values()]]),
        "What is the upper end of the 95% confidence interval for the true slope?",
        answer=high,
        working=f"There are {m} − 2 = {m - 2} degrees of freedom, so t = {t}. The upper end is "
        f"{slope} + {t} × {error} = {written(high)}.",
        mistakes=[
            Mistake("m", f"That uses m degrees of freedom. {advice}", slope + T_VALUES[m] * error),
            Mistake("m-minus-1", f"That uses m − 1. {advice}", slope + T_VALUES[m - 1] * error),
            Mistake("two", "That uses t = 2, which needs a large sample.", slope + 2 * error),
            Mistake("margin", "That is t × the standard error. Add it to the slope.", t * error),
        ],
    )


@fresh("One new restaurant", reteach="prediction-interval")
def one_new_restaurant(draws: Draws) -> Exercise:
    line, noise, total = draws.pick([(3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15)])
    prediction = draws.whole(45, 95)
    low = prediction - 2 * total
    return number(
        f"A line predicts a profit of {prediction} for a new restaurant, in thousands of euros. "
        f"The standard error of the line's height there is {line}. The residual standard error "
        f"is {noise}.",
        "What is the lower end of the 95% interval for this one restaurant's profit, in "
        "thousands of euros? Use t = 2.",
        answer=low,
        working=f"One restaurant needs the prediction interval. The variances add, so its "
        f"standard error is √({noise}² + {line}²) = {total}. The lower end is "
        f"{prediction} − 2 × {total} = {low}.",
        mistakes=[
            Mistake(
                "average",
                "That is the confidence interval, for the average. Include the noise.",
                prediction - 2 * line,
            ),
            Mistake(
                "only-noise",
                "That has only the noise. Include the uncertainty of the line.",
                prediction - 2 * noise,
            ),
            Mistake(
                "added",
                "That adds the standard errors. Add their squares, and take the square root.",
                prediction - 2 * (line + noise),
            ),
            Mistake("no-t", "That goes one standard error down. Use t.", prediction - total),
        ],
    )


@fresh("A bootstrap histogram", reteach="percentile-interval")
def bootstrap_histogram(draws: Draws) -> Exercise:
    level, end = draws.pick([80, 90, 95]), draws.pick(["lower", "upper"])
    left, right, peak = draws.whole(1, 2), draws.whole(1, 2), draws.whole(44, 50)
    shoulder = draws.whole(33, 39)
    counts = [left, 5 - left, 5, 10, 20, shoulder, peak, 120 - peak - shoulder]
    counts += [20, 10, 5, 5 - right, right]
    first = draws.whole(2, 30)
    edges = range(first, first + len(counts) + 1)
    sketch = Sketch(Axis("Slope", edges), Axis("Resamples", range(0, 61, 20)))
    sketch.bars(edges, counts)
    for edge, count in zip(edges, counts, strict=False):
        sketch.label(edge + 0.5, count, str(count))
    alt = f"A histogram with bars of width 1, starting at {first}. The counts are {listed(counts)}."
    step = 1 if end == "lower" else -1  # The direction of counting, from the end that is asked.
    passed = dict(zip([0, *accumulate(counts[::step])], edges[::step], strict=True))
    outside = 100 - level  # Of 200 slopes, at each end.
    return number(
        "This histogram shows the slopes of 200 bootstrap resamples. Each bar has its count.",
        sketch.image(alt),
        f"What is the {end} end of the {level}% percentile interval for the slope? Give the "
        "nearest whole number.",
        answer=passed[outside],
        working=f"The interval leaves out {written(outside / 2)}% of the slopes at each end, which "
        f"is {outside} of 200. Counting from the {end} end, the bars reach that total at "
        f"{passed[outside]}.",
        mistakes=[
            Mistake(
                "one-tail",
                f"That leaves out {outside}% at one end. Share it between the two ends.",
                passed[2 * outside],
            ),
            Mistake("extreme", "That is the end of all the slopes. Leave some out.", passed[0]),
            Mistake("other-end", "That is the interval's other end.", passed[200 - outside]),
        ],
    )


@fresh("A slope and its standard error", reteach="percentile-interval")
def slope_and_standard_error(draws: Draws) -> Exercise:
    error = draws.pick([0.02, 0.04, 0.2, 0.6, 4, 20, 60])
    distance = draws.pick([-1, 1]) * draws.pick([0.5, 1.25, 1.5, 3, 4, 5])
    slope = distance * error
    seen = (
        f"The 95% confidence interval is about {written(slope - 2 * error)} to "
        f"{written(slope + 2 * error)}."
    )
    claims = {
        "positive": ("The true slope is above zero.", "That needs a whole interval above zero."),
        "negative": ("The true slope is below zero.", "That needs a whole interval below zero."),
        "unknown": ("The true slope's sign is unclear.", "That needs an interval around zero."),
        "zero": ("The true line is exactly horizontal.", "No test can show that a slope is zero."),
    }
    sign = "positive" if slope > 0 else "negative"
    words, _ = claims.pop(sign if abs(distance) > 2 else "unknown")
    return choice(
        draws,
        f"A line is fitted to a random sample of {10 * draws.whole(8, 40)} farms. The "
        "assumptions of linear regression hold.",
        table(
            [
                ["term", "estimate", "standard error"],
                ["intercept", draws.whole(20, 90), draws.whole(3, 30)],
                ["slope", slope, error],
            ]
        ),
        "Which conclusion does the sample support, at a significance level of 0.05?",
        right=(words, seen),
        wrong={f"said-{key}": (said, f"{why} {seen}") for key, (said, why) in claims.items()},
    )


@fresh("Planning a larger sample", reteach="more-towns")
def larger_sample(draws: Draws) -> Exercise:
    m, times, wanted = 10 * draws.whole(4, 12), draws.whole(2, 5), draws.whole(2, 9) / 10
    needed = m * times**2
    return number(
        f"With {m} customers, the standard error of a slope is {written(times * wanted)}. You "
        f"want it to be {wanted}. New customers are independent, and like the ones that you have.",
        "About how many customers do you need in total?",
        answer=needed,
        working=f"The standard error is proportional to 1/√m. To divide it by {times}, multiply m "
        f"by {times}²: {m} × {times**2} = {written(needed)}.",
        mistakes=[
            Mistake("linear", "The standard error falls as 1/√m, not as 1/m.", m * times),
            Mistake("root", "That takes the root of the ratio. Square it.", m * sqrt(times)),
            Mistake("extra", "That counts only the new customers. Give the total.", needed - m),
        ],
    )


RESAMPLE = [
    "rows = rng.choice(m, size=m, replace=True)",
    "x_new = x[rows]",
    "y_new = y[rows]",
    "slope = np.polyfit(x_new, y_new, 1)[0]",
]
RESAMPLE_BUGS = [
    (1, "rows = rng.choice(m, size=m, replace=False)", "That only shuffles the same rows."),
    (1, "rows = rng.choice(m, size=m // 2, replace=True)", "A resample needs m rows."),
    (2, "x_new = np.sort(x[rows])", "Sorting separates each x from its y."),
    (2, "x_new = rng.choice(x, size=m)", "A new draw separates each x from its y."),
    (3, "y_new = y", "Each resampled x must keep its own y."),
    (3, "y_new = rng.choice(y, size=m)", "A new draw separates each y from its x."),
    (4, "slope = np.polyfit(x, y, 1)[0]", "It fits the original sample every time."),
    (4, "slope = np.polyfit(y_new, x_new, 1)[0]", "It predicts x from y."),
]


@fresh("Code for one resample", reteach="percentile-interval")
def resample_code(draws: Draws) -> Exercise:
    purpose = (
        "This code should find the slope of `y` against `x` in one bootstrap resample of their "
        "`m` rows. `rng.choice` draws at random from an array, or from 0 to m − 1 if it is given "
        "`m`. `np.polyfit(a, b, 1)[0]` is the slope for predicting `b` from `a`."
    )
    return find_the_bug(draws, purpose, RESAMPLE, RESAMPLE_BUGS)
