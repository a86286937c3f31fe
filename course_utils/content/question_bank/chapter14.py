"""The bank's questions on scikit-learn and statsmodels."""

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


@fresh("A pipeline's prediction", reteach="sklearn-theta")
def pipeline_prediction(draws: Draws) -> Exercise:
    mean, spread = 10 * draws.whole(6, 9), draws.pick([4, 10, 20])
    z, slope = draws.pick([-2, -1.5, -0.5, 0.5, 1.5, 2]), 2 * draws.whole(2, 9)
    intercept, x = 10 * draws.whole(6, 15), mean + z * spread
    prediction = intercept + slope * z
    return number(
        "A model predicts a flat's rent from its area.",
        code(
            "pipeline = make_pipeline(StandardScaler(), LinearRegression())", "pipeline.fit(X, y)"
        ),
        f"The scaler learned a mean of {mean} and a standard deviation of {spread}. The "
        f"regression has `intercept_` = {intercept} and `coef_` = [{slope}]. What number does "
        f"`pipeline.predict([[{written(x)}]])` give?",
        answer=prediction,
        working=f"The scaler gives ({written(x)} − {mean}) / {spread} = {written(z)}. The "
        f"prediction is {intercept} + {slope} × {term(z)} = {written(prediction)}.",
        mistakes=[
            Mistake(
                "not-scaled",
                "That uses the area as it is. The pipeline standardises each new row first.",
                intercept + slope * x,
            ),
            Mistake(
                "only-centred",
                "That subtracts the mean. Divide by the standard deviation too.",
                intercept + slope * (x - mean),
            ),
            Mistake("no-intercept", "That leaves out `intercept_`. Add it.", slope * z),
        ],
    )


@fresh("Reading cross_val_score", reteach="pipeline-error")
def reading_cross_val_score(draws: Draws) -> Exercise:
    alphas, lowest = [0.1, 1, 10], draws.whole(6, 14)
    means = draws.sample([lowest, lowest + 1, lowest + draws.whole(2, 3)], 3)
    spreads = [(-3, 1, 2), (-1, -1, 2), (-2, -1, 3), (-2, 1, 1), (-4, 1, 3)]
    rmses = [[mean + by for by in draws.sample(draws.pick(spreads), 3)] for mean in means]
    rows: list[list[str | float]] = [["`alpha`", "fold 1", "fold 2", "fold 3"]]
    rows += [
        [alpha, *(-rmse for rmse in folds)] for alpha, folds in zip(alphas, rmses, strict=True)
    ]
    return number(
        "This code was run for three values of `alpha`. The table shows what it returned.",
        code(
            'scoring = "neg_root_mean_squared_error"',
            "cross_val_score(Ridge(alpha=alpha), X, y, cv=3, scoring=scoring)",
        ),
        table(rows),
        "What is the mean RMSE over the folds, for the `alpha` that cross-validation chooses?",
        answer=lowest,
        working=f"Each score is minus an RMSE, so the mean RMSEs are {listed(means)}. The lowest "
        f"is {lowest}, at `alpha` = {alphas[means.index(lowest)]}.",
        mistakes=[
            Mistake("negative", "That is a mean score. An RMSE is never negative.", -lowest),
            Mistake(
                "worst",
                "That `alpha` has the lowest mean score. In scikit-learn, higher is better.",
                max(means),
            ),
            Mistake(
                "one-fold",
                "That is the best single fold. Compare the means of the rows.",
                min(map(min, rmses)),
            ),
        ],
    )


SCORING = [
    "scaler = StandardScaler().fit(X_train)",
    "Z_train = scaler.transform(X_train)",
    "Z_test = scaler.transform(X_test)",
    "model = Ridge().fit(Z_train, y_train)",
    "r_squared = model.score(Z_test, y_test)",
]
SCORING_BUGS = [
    (1, "scaler = StandardScaler().fit(X)", "The test rows leak into the scaling."),
    (1, "scaler = StandardScaler().fit(X_test)", "The scaling is learned from the test rows."),
    (2, "Z_train = scaler.fit(X_train)", "`fit` returns the scaler, and not the scaled rows."),
    (3, "Z_test = scaler.fit_transform(X_test)", "That learns a new scaling from the test rows."),
    (3, "Z_test = StandardScaler().fit_transform(X_test)", "The test rows get another scaling."),
    (4, "model = Ridge().fit(X_train, y_train)", "The model is trained on unscaled rows."),
    (4, "model = Ridge().fit(Z_test, y_test)", "The model is trained on the test rows."),
    (5, "r_squared = model.score(X_test, y_test)", "The model is given unscaled rows."),
    (5, "r_squared = model.score(Z_train, y_train)", "That is R² on the training rows."),
]


@fresh("A scikit-learn script", reteach="held-out-score")
def scikit_learn_script(draws: Draws) -> Exercise:
    return find_the_bug(
        draws,
        "The rows of `X` and `y` were split into a training set and a test set. This code should "
        "train ridge regression on standardised features, and find its R² on the test set, with no "
        "data leakage.",
        SCORING,
        SCORING_BUGS,
    )


@fresh("Part of a summary", reteach="quiz-14-2")
def part_of_a_summary(draws: Draws) -> Exercise:
    features = draws.sample(["rain", "sunshine", "fertiliser", "altitude", "wind", "frost"], 4)
    errors = draws.sample([0.02, 0.04, 0.2, 0.6, 2, 4, 20], 4)
    sizes = [draws.pick([3, 4, 5]), *(draws.pick([0.5, 1, 1.5]) for _ in range(3))]
    rows: list[list[str | float]] = []
    options = []
    for feature, error, size in zip(features, errors, sizes, strict=True):
        t = draws.pick([-1, 1]) * size
        rows.append([feature, t * error, error])
        verdict = "beyond ±2" if size > 2 else "between −2 and 2"
        why = (
            f"Its t statistic is {written(t * error)} / {error} = {written(t)}, which is {verdict}."
        )
        options.append((f"`{feature}`", why))
    return choice(
        draws,
        f"statsmodels fits a crop's yield to four features, on {10 * draws.whole(12, 30)} "
        "simulated fields. Here is part of the summary.",
        table([["feature", "coef", "std err"], *sorted(rows)]),
        "Exactly one of these coefficients has a p-value below 0.05. Which one?",
        right=options[0],
        wrong={f"small-t-{place}": options[place] for place in range(1, 4)},
    )


@fresh("Shuffled slopes", reteach="quiz-14-2")
def shuffled_slopes(draws: Draws) -> Exercise:
    left, right = ([draws.whole(0, 1), draws.whole(1, 3), draws.whole(3, 4)] for _ in range(2))
    middle = 25 - sum(left) - sum(right)
    heights = [*left, middle // 2, middle - middle // 2, *reversed(right)]
    width, sign = draws.pick([0.1, 0.2, 0.5, 2]), draws.pick([-1, 1])
    edges = [width * place for place in range(-4, 5)]
    sketch = Sketch(Axis("Slope after shuffling", edges), Axis("Shuffles", range(10)))
    sketch.bars(edges, heights)
    below, above = sum(left[:2]), sum(right[:2])
    extreme = below + above
    return number(
        f"A fitted line has a slope of {written(sign * 2 * width)}. For a small permutation test, "
        "the targets are shuffled 25 times, and a line is fitted each time. No slope is exactly on "
        "the edge of a bar.",
        sketch.image(
            f"A histogram with the edges {listed(edges)}. Its heights: {listed(heights)}."
        ),
        "A trend in either direction is evidence against the null hypothesis. Estimate the "
        "p-value as a share of the 25 shuffles, from 0 to 1.",
        answer=extreme / 25,
        working=f"The shuffles give {below} below {written(-2 * width)} and {above} above "
        f"{written(2 * width)}. So the p-value is about {extreme} / 25 = {written(extreme / 25)}.",
        mistakes=[
            Mistake(
                "one-side",
                "That counts one side. Count the slopes that are as steep in either direction.",
                (above if sign > 0 else below) / 25,
            ),
            Mistake(
                "the-middle",
                "That is the share that are less steep. Count those that are at least as steep.",
                1 - extreme / 25,
            ),
            Mistake("count", "That is a count. Divide it by the number of shuffles.", extreme),
        ],
    )


@fresh("Reading summary_frame", reteach="statsmodels-interval")
def reading_summary_frame(draws: Draws) -> Exercise:
    mean, error, km = draws.whole(35, 60), draws.pick([1, 1.5, 2, 2.5]), draws.whole(6, 12)
    reach = {"mean": 2 * error, "obs": 2 * error + draws.whole(7, 18)}
    rows: list[list[str | float]] = [["column", "value"], ["`mean`", mean], ["`mean_se`", error]]
    for kind, half in reach.items():
        rows += [[f"`{kind}_ci_lower`", mean - half], [f"`{kind}_ci_upper`", mean + half]]
    asked, other = draws.sample(list(reach), 2)
    subject = {
        "mean": f"the average time of all deliveries of {km} km",
        "obs": f"the time of tomorrow's first delivery of {km} km",
    }
    meaning = {"mean": "the mean at this distance", "obs": "one new observation"}
    return number(
        "statsmodels fits a delivery's time, in minutes, to its distance. For a distance of "
        f"{km} km, `summary_frame()` gives these values.",
        table(rows),
        f"You need a 95% interval for {subject[asked]}. How wide is it, from end to end?",
        answer=2 * reach[asked],
        working=f"The interval for {meaning[asked]} is `{asked}_ci`. Its width is "
        f"{written(mean + reach[asked])} − {written(mean - reach[asked])} = "
        f"{written(2 * reach[asked])} minutes.",
        mistakes=[
            Mistake(
                "other-interval",
                f"That interval is for {meaning[other]}. The question is about {meaning[asked]}.",
                2 * reach[other],
            ),
            Mistake("half", "That is from the middle to one end. Use both ends.", reach[asked]),
            Mistake("standard-error", "That is a standard error, and not an interval.", error),
        ],
    )
