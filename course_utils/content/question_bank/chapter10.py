"""The bank's questions on multiple linear regression."""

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


@fresh("A new example for a scaled model", reteach="scaled-query")
def scaled_model_prediction(draws: Draws) -> Exercise:
    means = [10 * draws.whole(6, 9), draws.whole(16, 30)]
    stds = [draws.pick([10, 20]), draws.pick([2, 4, 6])]
    z = draws.sample([-2, -1, -0.5, 0.5, 1.5, 2], 2)
    new = [means[j] + z[j] * stds[j] for j in range(2)]
    b, w = 50 * draws.whole(4, 8), [10 * draws.whole(2, 6), -2 * draws.whole(2, 6)]
    change = w[0] * z[0] + w[1] * z[1]
    return number(
        "A model predicts a flat's price from two features, which were standardised for training. "
        f"It learned the intercept b = {b} and these weights. The target was not scaled.",
        table(
            [
                ["feature", "weight", "training mean", "training standard deviation", "new flat"],
                ["area", w[0], means[0], stds[0], new[0]],
                ["age", w[1], means[1], stds[1], new[1]],
            ]
        ),
        "What does it predict for the new flat?",
        answer=b + change,
        working=f"The z-scores are {listed(z)}. The prediction is {b} + {w[0]} × {term(z[0])} + "
        f"{term(w[1])} × {term(z[1])} = {written(b + change)}.",
        mistakes=[
            Mistake(
                "not-scaled",
                "That uses the raw values. Standardise them as the training set was.",
                b + w[0] * new[0] + w[1] * new[1],
            ),
            Mistake(
                "only-centred",
                "That only subtracts the means. Divide by the standard deviations too.",
                b + w[0] * z[0] * stds[0] + w[1] * z[1] * stds[1],
            ),
            Mistake("no-intercept", "That leaves out the intercept.", change),
        ],
    )


@fresh("Two flats in two districts", reteach="held-fixed")
def two_districts(draws: Draws) -> Exercise:
    reference, first, second = draws.sample(["East", "North", "South", "West"], 3)
    slope, extra = draws.whole(4, 9), 5 * draws.whole(1, 4)
    area = 10 * draws.whole(4, 8)
    shift_first, shift_second = draws.sample([-60, -40, -30, -20, 20, 30, 50, 70], 2)
    difference = slope * extra + shift_first - shift_second
    dummies = sorted([(f"district: {first}", shift_first), (f"district: {second}", shift_second)])
    return number(
        "A model predicts the monthly rent of a flat, in euros. Its district is a categorical "
        f"variable, whose reference level is {reference}.",
        table(
            [
                ["term", "β̂"],
                ["intercept", 50 * draws.whole(3, 8)],
                ["area (m²)", slope],
                *dummies,
            ]
        ),
        f"Flat A has {area + extra} m² and is in {first}. Flat B has {area} m² and is in "
        f"{second}. What is A's predicted rent minus B's, in euros?",
        answer=difference,
        working=f"The intercept cancels. The area gives {slope} × {extra} = {slope * extra}, and "
        f"the districts give {written(shift_first)} − {term(shift_second)} = "
        f"{written(shift_first - shift_second)}. The total is {written(difference)}.",
        mistakes=[
            Mistake(
                "against-reference",
                "That puts B in the reference level. Subtract its district's coefficient.",
                slope * extra + shift_first,
            ),
            Mistake(
                "added",
                "That adds the coefficient of B's district. Subtract it.",
                slope * extra + shift_first + shift_second,
            ),
            Mistake("no-area", "That leaves out the areas.", shift_first - shift_second),
        ],
    )


@fresh("The width of a design matrix", reteach="level-columns")
def design_matrix_width(draws: Draws) -> Exercise:
    numeric, regions, crops = draws.whole(2, 7), draws.whole(3, 9), draws.whole(3, 6)
    columns = 1 + numeric + (regions - 1) + (crops - 1)
    return number(
        f"A least-squares model of harvests has an intercept and {numeric} numerical features. It "
        f"also uses the region, which has {regions} levels, and the crop, which has {crops} "
        "levels. Both become dummy variables, in a way that leaves a single best θ.",
        "How many columns does the design matrix have, including the column of ones?",
        answer=columns,
        working="Each categorical variable has no column for its reference level: "
        f"1 + {numeric} + {regions - 1} + {crops - 1} = {columns}.",
        mistakes=[
            Mistake("trap", "A column for every level is the dummy-variable trap.", columns + 2),
            Mistake("one-reference", "Each of the two needs a reference level.", columns + 1),
            Mistake("no-ones", "That is one too few. Count the column of ones.", columns - 1),
            Mistake(
                "numbered",
                "That gives each categorical variable one column. Use dummy variables.",
                numeric + 3,
            ),
        ],
    )


@fresh("Two groups in one plot", reteach="held-fixed")
def two_groups(draws: Draws) -> Exercise:
    signs = {"positive": 1, "negative": -1}
    overall, within = draws.pick(list(signs)), draws.pick(list(signs))
    sketch = Sketch(Axis("Fertiliser x", range(0, 13, 2)), Axis("Harvest y", range(0, 21, 5)))
    alt = []
    for name, side in [("Black", -1), ("Hollow", 1)]:
        offsets = np.linspace(-1.8, 1.8, 7)
        x = 6 + 3 * side + offsets
        y = 10 + 5 * side * signs[overall] + 1.5 * signs[within] * offsets
        y += draws.even(-0.8, 0.8, 7)
        sketch.dots(x, y, hollow=name == "Hollow")
        alt.append(f"{name} points: x = {listed(x)}; y = {listed(y.round(1))}.")
    seen = (
        f"Model 1 follows the trend from one group to the other, which is {overall}. Model 2 "
        f"holds the soil fixed, so it follows the trend inside each group, which is {within}."
    )
    options = {
        f"{one}-{two}": f"It is {one} in model 1, and {two} in model 2."
        for one in signs
        for two in signs
    }
    words = options.pop(f"{overall}-{within}")
    return choice(
        draws,
        "Black points are fields with clay soil, and hollow points are fields with sandy soil. "
        "Model 1 predicts y from x alone. Model 2 uses x and a dummy variable for the soil. Both "
        "have an intercept, and are fitted to all the fields by least squares.",
        sketch.image(" ".join(alt)),
        "What is the sign of the coefficient of x?",
        right=(words, seen),
        wrong={f"said-{key}": (said, seen) for key, said in options.items()},
    )


@fresh("Comparing coefficients", reteach="held-fixed")
def comparing_coefficients(draws: Draws) -> Exercise:
    names = ["x₁", "x₂", "x₃", "x₄"]
    # The largest product is rarely that of the largest coefficient or the largest spread.
    sizes = [draws.pick([20, 30, 40]), draws.whole(5, 9), draws.whole(2, 4), draws.pick([0.1, 0.2])]
    spreads = [draws.pick([0.1, 0.5]), draws.whole(2, 6), draws.whole(7, 12), draws.pick([50, 80])]
    order = draws.order(4)
    coefficients = [draws.pick([-1, 1]) * sizes[place] for place in order]
    stds = [spreads[place] for place in order]
    changes = [coefficients[j] * stds[j] for j in range(4)]
    second, largest = sorted(map(abs, changes))[-2:]
    require(largest > second + 1)
    reasons = {
        name: f"Its standardised coefficient is {written(coefficient)} × {written(std)} = "
        f"{written(change)}."
        for name, coefficient, std, change in zip(names, coefficients, stds, changes, strict=True)
    }
    best = names[int(np.argmax(np.abs(changes)))]
    return choice(
        draws,
        "A model was fitted to four features in their original units.",
        table([["feature", *names], ["coefficient", *coefficients], ["standard deviation", *stds]]),
        "You standardise the features and fit again. Which feature then has the largest "
        "coefficient, ignoring its sign?",
        right=(best, f"{reasons[best]} No other is as far from zero."),
        wrong={
            f"feature-{place}": (name, f"{reasons[name]} Another is further from zero.")
            for place, name in enumerate(names, 1)
            if name != best
        },
    )


# What x₂ is, and what adding it does to the first coefficient and to the fit.
SECOND_FEATURES = {
    "collinear": (
        "It is almost a copy of x₁, and adds nothing.",
        "The standard error is many times larger and the RMSE is no lower. That is collinearity.",
    ),
    "confounder": (
        "It helps, and it is correlated with x₁.",
        "The RMSE falls, and the coefficient moves by many standard errors. Alone, x₁ was partly "
        "standing for x₂.",
    ),
    "separate": (
        "It helps, and it is uncorrelated with x₁.",
        "The RMSE falls, but the coefficient of x₁ stays the same.",
    ),
    "useless": (
        "It is unrelated to x₁, and adds nothing.",
        "The coefficient, its standard error and the RMSE all stay about the same.",
    ),
}


@fresh("Adding a second feature", reteach="held-fixed")
def second_feature(draws: Draws) -> Exercise:
    kind = draws.pick(list(SECOND_FEATURES))
    slope, error, rmse = draws.whole(20, 40), draws.pick([1.5, 2, 2.5]), 2 * draws.whole(20, 45)
    after = {
        "collinear": [slope + draws.pick([-1, 1]) * draws.whole(5, 12), 12 * error, rmse + 0.2],
        "confounder": [slope - 12 * error, round(0.7 * error, 1), rmse / 2],
        "separate": [slope, round(0.5 * error, 1), rmse / 2],
        "useless": [slope + 0.1, error, rmse + 0.2],
    }
    words, seen = SECOND_FEATURES[kind]
    return choice(
        draws,
        "Two least-squares models predict the same target from the same 200 rows.",
        table(
            [
                ["features", "coefficient of x₁", "its standard error", "leave-one-out RMSE"],
                ["x₁", slope, error, rmse],
                ["x₁ and x₂", *after[kind]],
            ]
        ),
        "What does the table suggest about x₂?",
        right=(words, seen),
        wrong={
            f"said-{key}": (said, f"That would give another table. {seen}")
            for key, (said, _) in SECOND_FEATURES.items()
            if key != kind
        },
    )
