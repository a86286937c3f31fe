"""The bank's questions on inference and diagnostics."""

from statistics import NormalDist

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


@fresh("An interval for a slope", reteach="slope-standard-error")
def interval_for_a_slope(draws: Draws) -> Exercise:
    freedom, s = draws.pick([50, 60, 80, 100]), draws.whole(3, 8)
    root, slope = draws.pick([4, 5, 10, 20]), draws.whole(4, 19) / 2
    end, sign = draws.pick([("lower", -1), ("upper", 1)])
    error = s / root
    answer = slope + sign * 2 * error
    return number(
        f"A line is fitted to n = {freedom + 2} observations, and its slope is β̂₁ = "
        f"{written(slope)}. The residual sum of squares is RSS = {written(freedom * s**2)}, and "
        f"Σ(xᵢ − x̄)² = {root**2}.",
        f"Take the critical value of t as 2. What is the {end} end of the 95% confidence "
        "interval for β₁?",
        answer=answer,
        working=f"s² = RSS / (n − 2) = {s**2}, so s = {s}. The standard error is {s} / √{root**2} "
        f"= {written(error)}. The {end} end is {written(slope)} {'+' if sign > 0 else '−'} 2 × "
        f"{written(error)} = {written(answer)}.",
        mistakes=[
            Mistake(
                "one-error",
                "That is one standard error from the estimate. Multiply by the critical value.",
                slope + sign * error,
            ),
            Mistake(
                "only-s",
                "That uses s, which is the spread of the residuals. Divide it by √Σ(xᵢ − x̄)².",
                slope + sign * 2 * s,
            ),
            Mistake(
                "variance",
                "That uses the slope's variance. Its square root is the standard error.",
                slope + sign * 2 * error**2,
            ),
        ],
    )


@fresh("An ANOVA table", reteach="partial-f")
def anova_table(draws: Draws) -> Exercise:
    p, freedom = draws.whole(3, 7), draws.pick([20, 30, 40])
    variance, share = draws.pick([20, 100]), draws.whole(4, 16) / 20
    total_freedom = p + freedom
    tss, rss = variance * total_freedom, round(share * variance) * freedom
    return number(
        "This is the ANOVA table of a least squares fit with an intercept.",
        table(
            [
                ["source", "degrees of freedom", "sum of squares"],
                ["Regression", p, tss - rss],
                ["Residual", freedom, rss],
            ]
        ),
        "What is the adjusted R², as a number from 0 to 1?",
        answer=1 - share,
        working=f"TSS = {written(tss - rss)} + {written(rss)} = {written(tss)}, with {p} + "
        f"{freedom} = {total_freedom} degrees of freedom. Adjusted R² = 1 − ({written(rss)} / "
        f"{freedom}) / ({written(tss)} / {total_freedom}) = {written(1 - share)}.",
        mistakes=[
            Mistake(
                "not-adjusted",
                "That is R². Divide the RSS and the TSS by their degrees of freedom first.",
                1 - rss / tss,
            ),
            Mistake("unexplained", "That is the unexplained share. Subtract it from 1.", share),
        ],
    )


@fresh("Two nested models", reteach="partial-f")
def two_nested_models(draws: Draws) -> Exercise:
    kept, q, freedom = draws.whole(1, 4), draws.whole(2, 4), draws.pick([20, 30, 40, 50])
    noise, f = draws.pick([2, 4, 6, 10]), draws.whole(3, 16) / 2
    p, rss_big, decrease = kept + q, noise * freedom, noise * q * f
    n = freedom + p + 1
    return number(
        f"Two models are fitted to the same n = {n} observations. Each has an intercept, and the "
        "big model includes all the small model's predictors.",
        table(
            [
                ["model", "predictors", "RSS"],
                ["small", kept, rss_big + decrease],
                ["big", p, rss_big],
            ]
        ),
        "What is the F statistic for the null hypothesis that the added coefficients are all zero?",
        answer=f,
        working=f"The {q} added predictors lower the RSS by {written(decrease)}. The big model has "
        f"{n} − {p} − 1 = {freedom} residual degrees of freedom. So F = ({written(decrease)} / {q})"
        f" / ({rss_big} / {freedom}) = {written(f)}.",
        mistakes=[
            Mistake("no-q", "Divide the decrease in the RSS by the number of added slopes.", f * q),
            Mistake(
                "all-slopes",
                "That divides the decrease by all the big model's slopes. Count the added ones.",
                f * q / p,
            ),
            Mistake(
                "small-rss",
                "That divides by the small model's RSS. Use the big model's.",
                f * rss_big / (rss_big + decrease),
            ),
            Mistake(
                "by-n", "That divides the big model's RSS by n. Use n − p − 1.", f * n / freedom
            ),
        ],
    )


@fresh("A model with logs", reteach="quiz-16-5")
def model_with_logs(draws: Draws) -> Exercise:
    size, change = draws.whole(3, 9), draws.pick([2, 3])
    log_y, log_x = draws.pick([(True, False), (False, True), (True, True)])
    if log_y and log_x:
        intercept, slope, effect = draws.whole(3, 5), size / 10, size / 10
        rule = "With logs on both sides, 1% more area gives about b₁% more rent"
    elif log_y:
        intercept, slope, effect = draws.whole(5, 7), size / 1000, size / 10
        rule = "With a log of the rent alone, 1 m² more gives about (100 × b₁)% more rent"
    else:
        intercept, slope, effect = 10 * draws.whole(2, 9), size * 100, size
        rule = "With a log of the area alone, 1% more area gives about b₁/100 dollars more rent"
    answer = effect * change
    return number(
        f"A fit gives {'log(rent)' if log_y else 'rent'} = b₀ + b₁ × "
        f"{'log(area)' if log_x else 'area'}, with b₀ = {intercept} and b₁ = {written(slope)}. "
        "Rent is in dollars, area is in m², and log is the natural logarithm.",
        f"One flat has {change}{'%' if log_x else ' m²'} more area than another. By how many "
        f"{'per cent' if log_y else 'dollars'} is its predicted rent higher? Use the usual "
        "approximation for small changes.",
        answer=answer,
        working=f"{rule}. So the answer is {change} × {written(effect)} = {written(answer)}.",
        mistakes=[
            Mistake("too-large", f"That is 100 times too large. {rule}.", answer * 100),
            Mistake("too-small", f"That is 100 times too small. {rule}.", answer / 100),
            Mistake("one-unit", f"That is for a change of 1, but the change is {change}.", effect),
        ],
    )


EXPECTED = np.array([NormalDist().inv_cdf(place / 41) for place in range(1, 41)]).round(3)
# For each shape: its name, how its Q–Q plot looks, and a sample of that shape.
SHAPES = {
    "normal": ("They are close to normal.", "stays near the line", EXPECTED),
    "right": (
        "They are skewed to the right.",
        "is above the line at both ends",
        EXPECTED + EXPECTED**2 / 3 + EXPECTED**3 / 20,
    ),
    "left": (
        "They are skewed to the left.",
        "is below the line at both ends",
        EXPECTED - EXPECTED**2 / 3 + EXPECTED**3 / 20,
    ),
    "heavy": (
        "They have two heavy tails.",
        "is below the line at its left end, and above it at its right end",
        EXPECTED + EXPECTED**5 / 3,
    ),
}


@fresh("A Q–Q plot", reteach="quiz-16-3")
def q_q_plot(draws: Draws) -> Exercise:
    shape = draws.pick(list(SHAPES))
    words, look, sample = SHAPES[shape]
    sample = np.sort(sample + draws.even(-0.12, 0.12, len(sample)))
    residuals = (sample - sample.mean()) / sample.std()
    sketch = Sketch(
        Axis("Expected if normal", range(-3, 4)), Axis("Standardised residual", range(-4, 5, 2))
    )
    sketch.curve([-3, 3], [-3, 3], dashed=True)
    sketch.dots(EXPECTED, residuals, hollow=True)
    heights = np.interp([-2, -1, 0, 1, 2], EXPECTED, residuals).round(1)
    alt = f"Where −2, −1, 0, 1 and 2 are expected, the residuals are about {listed(heights)}."
    return choice(
        draws,
        "This is a Q–Q plot of a model's residuals. On the dashed line, a residual equals its "
        "expected value.",
        sketch.image(alt),
        "What does it show about the residuals?",
        right=(words, f"The plot {look}."),
        wrong={
            f"said-{other}": (said, f"That gives a plot that {its_look}. This one {look}.")
            for other, (said, its_look, _) in SHAPES.items()
            if other != shape
        },
    )


# For each diagnostic: its name, its ordinary and its worrying values, their meaning, and a remedy.
DIAGNOSTICS: dict[str, tuple[str, tuple[list[float], list[float]], str, str]] = {
    "autocorrelation": (
        "Durbin–Watson statistic",
        ([1.92, 1.97, 2.04, 2.09], [0.45, 0.62, 0.78]),
        "A Durbin–Watson statistic far below 2 shows autocorrelation",
        "Look for a pattern over time that the model leaves out.",
    ),
    "heteroscedasticity": (
        "Breusch–Pagan p-value",
        ([0.36, 0.48, 0.65, 0.81], [0.001, 0.002, 0.004]),
        "A Breusch–Pagan p-value below 0.05 is evidence of heteroscedasticity",
        "Report robust (HC3) standard errors for the coefficients.",
    ),
    "collinearity": (
        "Largest VIF",
        ([1.2, 1.4, 1.7, 2.1], [14, 19, 26]),
        "A VIF above 5 or 10 shows collinearity",
        "Test the related predictors together, with a partial F test.",
    ),
    "influence": (
        "Largest Cook's distance",
        ([0.02, 0.03, 0.04, 0.06], [1.6, 1.9, 2.3]),
        "A Cook's distance above 1 shows an influential row",
        "Fit again without one of the rows, and report both results.",
    ),
}


@fresh("Four diagnostics", reteach="penguin-fit")
def four_diagnostics(draws: Draws) -> Exercise:
    problem = draws.pick(list(DIAGNOSTICS))
    rows: list[list[str | float]] = [["diagnostic", "value"]]
    options = {}
    for key, (name, (ordinary, worrying), meaning, remedy) in DIAGNOSTICS.items():
        value = draws.pick(worrying if key == problem else ordinary)
        rows.append([name, value])
        joined = "and" if key == problem else "but"
        options[key] = (remedy, f"{meaning}, {joined} here it is {written(value)}.")
    return choice(
        draws,
        f"A regression has {draws.whole(3, 6)} predictors and {10 * draws.whole(12, 20)} weekly "
        "observations, in order of time. One of its diagnostics shows a problem.",
        table(rows),
        "Which step responds to that problem?",
        right=options.pop(problem),
        wrong={f"said-{key}": option for key, option in options.items()},
    )
