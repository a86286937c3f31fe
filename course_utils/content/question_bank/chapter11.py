"""The bank's questions on analysing a table."""

from math import sqrt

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
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("A code for unknown", reteach="spot-the-code")
def code_for_unknown(draws: Draws) -> Exercise:
    known, unknown, mean = draws.pick([10, 20]), draws.whole(1, 3), draws.whole(15, 35)
    rows = known + unknown
    total = rows * mean + 99 * unknown
    require(total / known < 60)
    return number(
        "This is a summary of a column of ages.",
        table([["count", "min", "mean", "max"], [rows, -99, mean, draws.whole(70, 89)]]),
        f"The value −99 means “unknown”, and it is in {unknown} of the rows. What is the mean of "
        "the known ages?",
        answer=total / known,
        working=f"The column adds up to {rows} × {mean} = {rows * mean}. Without the sentinel "
        f"values it adds up to {rows * mean} + {unknown} × 99 = {total}, and "
        f"{total} / {known} = {written(total / known)}.",
        mistakes=[
            Mistake("zeros", "That counts an unknown age as 0. Leave its row out.", total / rows),
            Mistake(
                "still-in-sum",
                "That leaves −99 in the sum. Remove it from the sum and from the count.",
                rows * mean / known,
            ),
            Mistake(
                "sign",
                "Removing a negative value raises the sum. That lowers it.",
                (rows * mean - 99 * unknown) / known,
            ),
        ],
    )


@fresh("Rows for a fit", reteach="kiosk-load")
def rows_for_a_fit(draws: Draws) -> Exercise:
    feature, unused = draws.sample(["area", "age", "floor"], 2)
    rows = 50 * draws.whole(3, 9)
    no_feature, no_rent, no_unused = draws.sample(range(8, 25), 3)
    both = draws.whole(2, 7)
    lost = no_feature + no_rent - both
    counts = sorted([(feature, no_feature), (unused, no_unused), ("rent", no_rent)])
    return number(
        f"A table of {rows} flats has some missing values.",
        table([["column", "missing values"], *counts]),
        f"In {both} rows, both `{feature}` and `rent` are missing. No other row has more than one "
        f"missing value. You predict `rent` from `{feature}` alone, with no imputation. How many "
        "rows can the fit use?",
        answer=rows - lost,
        working=f"Only `{feature}` and `rent` matter. {no_feature} + {no_rent} − {both} = {lost} "
        f"rows lack at least one of them, so {rows} − {lost} = {rows - lost} are complete cases.",
        mistakes=[
            Mistake("twice", "That removes the rows that lack both twice.", rows - lost - both),
            Mistake(
                "every-column",
                "That also drops rows for a column that the model does not use.",
                rows - lost - no_unused,
            ),
            Mistake("only-feature", "A row needs its target too.", rows - no_feature),
        ],
    )


# A warning, the fact that calls for it, and the fact that rules it out.
WARNINGS = {
    "baseline": (
        "The fit does not beat the baseline.",
        "On held-out rows, the fit has a higher RMSE than the mean has.",
        "The fit's leave-one-out RMSE is well below the baseline's.",
    ),
    "influence": (
        "One row has a strong influence.",
        "A Cook's distance is above 1, so inspect that row.",
        "Every Cook's distance is far below 1.",
    ),
    "extrapolation": (
        "The prediction is an extrapolation.",
        "The new day is warmer than every day in the table.",
        "The new temperature is inside the range of the table.",
    ),
    "sentinel": (
        "The table may hold a sentinel value.",
        "The lowest temperature is impossible, so it is probably a code for a missing value.",
        "The lowest and highest temperatures are both possible.",
    ),
}


@fresh("Checking a report", reteach="worth-using")
def checking_a_report(draws: Draws) -> Exercise:
    problem = draws.pick(["baseline", "influence", "extrapolation"])
    coldest, warmest, baseline = draws.whole(2, 12), draws.whole(24, 31), draws.whole(60, 95)
    training = baseline * (0.86 if problem == "baseline" else draws.between(0.4, 0.55))
    held_out = 1.25 * training
    cook = draws.whole(13, 20) / 10 if problem == "influence" else draws.whole(20, 35) / 100
    new = warmest + draws.whole(6, 9) * (1 if problem == "extrapolation" else -1)
    words, seen, _ = WARNINGS[problem]
    return choice(
        draws,
        f"A line predicts a shop's daily sales from the temperature, using {draws.whole(12, 16)} "
        f"days. You want a prediction for a day of {new} °C.",
        table(
            [
                ["quantity", "value"],
                ["lowest temperature (°C)", coldest],
                ["highest temperature (°C)", warmest],
                ["training RMSE", round(training)],
                ["leave-one-out RMSE of the fit", round(held_out)],
                ["leave-one-out RMSE of the mean", baseline],
                ["largest Cook's distance", cook],
            ]
        ),
        "Which warning should you give with the prediction?",
        right=(words, seen),
        wrong={
            f"said-{key}": (said, why) for key, (said, _, why) in WARNINGS.items() if key != problem
        },
    )


@fresh("Two bands around a line", reteach="kiosk-range")
def two_bands(draws: Draws) -> Exercise:
    at, prediction = draws.pick([(10, 400), (10, 500), (15, 500), (25, 600), (30, 600), (30, 700)])
    side = draws.pick([-1, 1])
    x = np.arange(5, 36)
    line = prediction + 10 * (x - at)
    # The half widths of the two bands, which are exactly 100 and 300 at the temperature asked.
    narrow = 100 * np.sqrt((200 + (x - 20) ** 2) / (200 + (at - 20) ** 2))
    wide = np.sqrt(300**2 - 100**2 + narrow**2)
    sketch = Sketch(Axis("Temperature (°C)", x[::5].tolist()), Axis("Sales", range(0, 1101, 100)))
    sketch.curve(x, line)
    for margin in (-wide, -narrow, narrow, wide):
        sketch.curve(x, line + margin, dashed=True)
    heights = listed(prediction + margin for margin in (-300, -100, 100, 300))
    alt = (
        f"A rising line with two dashed curves on each side. At {at} °C, the line is at "
        f"{prediction}, and the curves are at {heights}."
    )
    cases = [
        (f"the sales on one new day of {at} °C", "prediction interval", "wide", 300),
        (f"the average sales of all days of {at} °C", "confidence interval", "narrow", 100),
    ]
    (asked, interval, band, half), (_, other, _, other_half) = draws.sample(cases, 2)
    end = "upper" if side == 1 else "lower"
    return number(
        "The figure shows a fitted line, with its 95% confidence band and its 95% prediction band.",
        sketch.image(alt),
        f"What is the {end} end of the 95% interval for {asked}? Give the nearest 100.",
        answer=prediction + side * half,
        working=f"That needs the {interval}, which is the {band} band. At {at} °C it runs from "
        f"{prediction - half} to {prediction + half}.",
        mistakes=[
            Mistake(
                "other-band",
                f"That is the {other}. One day varies more than an average does.",
                prediction + side * other_half,
            ),
            Mistake("line", "That is the prediction, at the centre of both bands.", prediction),
            Mistake("other-end", "That is the interval's other end.", prediction - side * half),
        ],
    )


@fresh("The size of the noise", reteach="kiosk-range")
def size_of_the_noise(draws: Draws) -> Exercise:
    features, freedom, s = draws.whole(2, 6), draws.pick([10, 20, 30]), draws.whole(2, 9)
    rows, rss = freedom + features + 1, freedom * s**2
    advice = "Subtract one from the rows for each parameter, including the intercept."
    return number(
        f"A least-squares model has an intercept and {features} numerical features. It is fitted "
        f"to {rows} rows, and its residual sum of squares is {written(rss)}.",
        "A prediction interval needs the residual standard error, s. What is s?",
        answer=s,
        working=f"There are {rows} − {features + 1} = {freedom} degrees of freedom, so "
        f"s = √({written(rss)} / {freedom}) = {s}.",
        mistakes=[
            Mistake("rmse", f"That is the RMSE. {advice}", sqrt(rss / rows)),
            Mistake("no-intercept", f"That forgets one. {advice}", sqrt(rss / (rows - features))),
            Mistake("no-root", "That is s². Take its square root.", s**2),
        ],
    )


CLEANING = [
    'df["rent"] = df["rent"].str.replace("€", "")',
    'df["rent"] = df["rent"].astype(float)',
    'df["area"] = df["area"].replace(999, float("NaN"))',
    'df = df.dropna(subset=["area", "rent"])',
]
CLEANING_BUGS = [
    (1, 'df["rent"].str.replace("€", "")', "The result is not kept."),
    (2, 'df["rent"].astype(float)', "The result is not kept, so the rents are still text."),
    (2, 'df["rent"] = df["area"].astype(float)', "It replaces the rents with the areas."),
    (3, 'df["area"] = df["area"].replace(999, 0)', "An unknown area is missing, not zero."),
    (3, 'df["area"].replace(999, float("NaN"))', "The result is not kept, so 999 stays."),
    (4, "df = df.dropna()", "It also drops rows that lack only a value that is not needed."),
    (4, 'df = df.dropna(subset=["area"])', "It keeps rows that have no rent."),
    (4, 'df.dropna(subset=["area", "rent"])', "The result is not kept, so no row is dropped."),
]


@fresh("Code that cleans a table", reteach="kiosk-load")
def cleaning_code(draws: Draws) -> Exercise:
    purpose = (
        "The pandas table `df` has the columns `area`, `floor` and `rent`, each with some missing "
        "values. Rents are text, such as `€850`, and an area of 999 means “unknown”. This code "
        "should leave in `df` all the rows, and only the rows, that a fit of rent to area can "
        "use, with both as numbers. `replace(a, b)` returns a copy with `b` in place of `a`."
    )
    return find_the_bug(draws, purpose, CLEANING, CLEANING_BUGS)
