"""The bank's questions on overfitting, validation and ridge regression."""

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
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("A model with a product term", reteach="product-columns")
def product_term(draws: Draws) -> Exercise:
    intercept, first, second, product = draws.whole(10, 30), *draws.sample(range(2, 10), 3)
    start, rise, fixed = draws.whole(1, 5), draws.whole(2, 4), draws.whole(2, 5)
    sign, operator = draws.pick([(1, "+"), (-1, "−")])
    slope = first + sign * product * fixed
    return number(
        f"A fitted model is ŷ = {intercept} + {first}x₁ + {second}x₂ {operator} {product}x₁x₂.",
        f"By how much does ŷ change when x₁ rises from {start} to {start + rise}, while x₂ stays "
        f"at {fixed}? Give a fall as a negative number.",
        answer=slope * rise,
        working=f"At x₂ = {fixed}, the slope for x₁ is {first} {operator} {product} × {fixed} = "
        f"{written(slope)}. The change is {written(slope)} × {rise} = {written(slope * rise)}.",
        mistakes=[
            Mistake("no-interaction", "The term in x₁x₂ changes too. Include it.", first * rise),
            Mistake(
                "no-second-feature",
                "Multiply the interaction's coefficient by x₂ as well.",
                (first + sign * product) * rise,
            ),
            Mistake("one-unit", "That is for a rise of 1. Multiply by the rise in x₁.", slope),
        ],
    )


@fresh("Choosing and reporting", reteach="choose-the-degree")
def choosing_and_reporting(draws: Draws) -> Exercise:
    best, lowest = draws.whole(1, 3), draws.whole(30, 70)  # A position, counting from 0.
    training = [lowest - 5 - 4 * (place - best) + draws.whole(0, 2) for place in range(5)]
    validation = [lowest + abs(place - best) * draws.whole(5, 7) for place in range(5)]
    test = [each + draws.whole(1, 4) for each in validation]
    test[best] = lowest + draws.whole(3, 6)
    test[best + draws.pick([-1, 1])] = test[best] - draws.whole(1, 2)
    return number(
        "The table gives the RMSE of five polynomials on three separate sets of rows.",
        table(
            [
                ["degree", 1, 2, 3, 4, 5],
                ["training", *training],
                ["validation", *validation],
                ["test", *test],
            ]
        ),
        "Choose a degree in the proper way. What RMSE should you report for it, as an honest "
        "estimate of its error on new rows?",
        answer=test[best],
        working=f"The validation RMSE is lowest at degree {best + 1}. Report that degree's test "
        f"RMSE, which is {test[best]}.",
        mistakes=[
            Mistake(
                "validation",
                "That validation RMSE was chosen for being low, so it tends to be optimistic.",
                lowest,
            ),
            Mistake(
                "lowest-test",
                "That lets the test set choose the degree. Choose on the validation set.",
                min(test),
            ),
            Mistake(
                "training",
                "That is a training RMSE. Report an error on rows that were not used.",
                training[-1],
            ),
        ],
    )


@fresh("Counting the fits", reteach="k-fold")
def counting_the_fits(draws: Draws) -> Exercise:
    folds, values = draws.pick([4, 5, 6, 8, 10]), draws.whole(3, 9)
    rows, fits = folds * 10 * draws.whole(2, 6), values * (folds - 1) + 1
    return number(
        f"You compare {values} values of λ by {folds}-fold cross-validation on {rows} rows. Then "
        "you fit one final model to all those rows, with the best λ.",
        "Consider one row. In how many of all these fits is it a training row?",
        answer=fits,
        working=f"For each λ there are {folds} fits, and the row is held out of exactly one. It "
        f"is also in the final fit: {values} × {folds - 1} + 1 = {fits}.",
        mistakes=[
            Mistake("every-fit", "That is every fit. Some hold the row out.", values * folds + 1),
            Mistake("no-final", "That leaves out the final fit.", fits - 1),
            Mistake(
                "one-fold",
                "That trains on one fold. Each fit trains on all the folds but one.",
                values + 1,
            ),
            Mistake("one-value", "Each λ needs its own cross-validation.", folds),
        ],
    )


@fresh("Training and validation curves", reteach="choose-the-degree")
def validation_curves(draws: Draws) -> Exercise:
    setting, problem = draws.pick(["the degree", "λ"]), draws.pick(["bias", "variance"])
    lowest, steepness = draws.whole(2, 4), draws.between(0.45, 0.6)
    complexity = np.arange(7)
    training = lowest + 9 * 0.55**complexity - 0.25 * complexity
    validation = training + 1 + steepness * np.maximum(complexity - 2, 0) ** 2
    if setting == "λ":
        names, places = ["0.001", "0.01", "0.1", "1", "10", "100", "1,000"], 6 - complexity
        axis, model = Axis("Penalty λ", range(7), names), "ridge regression"
    else:
        names, places = list("1234567"), complexity
        axis, model = Axis("Degree", range(7), names), "polynomial regression"
    sketch = Sketch(axis, Axis("RMSE", range(0, 17, 4)))
    sketch.curve(places, training)
    sketch.curve(places, validation, dashed=True)
    order = np.argsort(places)
    alt = (
        f"At the settings {'; '.join(names)}, the solid curve is at "
        f"{listed(training[order].round(1))}, and the dashed curve is at "
        f"{listed(validation[order].round(1))}."
    )
    used = places[draws.whole(0, 1) if problem == "bias" else draws.whole(5, 6)]
    remedy = "raise" if used < places[np.argmin(validation)] else "lower"
    signs = {
        "bias": "Both errors are high and close together, which is underfitting.",
        "variance": "The validation error is far above the training error, which is overfitting.",
    }
    seen = f"{signs[problem]} The validation error falls if you {remedy} {setting}."
    options = {
        f"{kind}-{move}": f"High {kind}: {move} {setting}."
        for kind in signs
        for move in ("raise", "lower")
    }
    words = options.pop(f"{problem}-{remedy}")
    return choice(
        draws,
        f"The figure shows the training error (solid) and validation error (dashed) of {model}.",
        sketch.image(alt),
        f"A colleague sets {setting} to {names[used]}. What is the main problem with that model, "
        "and what should she do?",
        right=(words, seen),
        wrong={f"said-{key}": (said, seen) for key, said in options.items()},
    )


@fresh("One step with a penalty", reteach="ridge-gradient")
def penalised_step(draws: Draws) -> Exercise:
    w, derivative = draws.pick([-1, 1]) * draws.whole(2, 8), draws.whole(-9, 9)
    strength, m, rate = draws.whole(2, 4), draws.pick([10, 20, 50]), 0.1
    require(derivative != 0)
    # The penalty, the λ that gives it this strength, and its derivative.
    penalty, lam, formula = draws.pick(
        [
            ("(λ/2) Σwⱼ²", strength, "λw₁"),
            ("λ Σwⱼ²", strength / 2, "2λw₁"),
            ("(λ/(2m)) Σwⱼ²", strength * m, "(λ/m)w₁"),
        ]
    )
    pull = strength * w
    plain = w - rate * derivative
    return number(
        f"Ridge regression minimises J + {penalty}, where J is the cost with no penalty. There "
        f"are m = {m} examples, and λ = {written(lam)}. One weight is w₁ = {written(w)}, and "
        f"∂J/∂w₁ = {written(derivative)} there.",
        f"What is w₁ after one step of gradient descent with the learning rate α = {rate}?",
        answer=plain - rate * pull,
        working=f"The penalty's derivative is {formula} = {written(pull)}. So w₁ becomes "
        f"{written(w)} − {rate} × ({written(derivative)} + {term(pull)}) = "
        f"{written(plain - rate * pull)}.",
        mistakes=[
            Mistake("no-penalty", "That leaves out the penalty's derivative.", plain),
            Mistake("sign", "The penalty pulls towards zero. That pushes.", plain + rate * pull),
            Mistake("no-rate", "Multiply the penalty's derivative by α too.", plain - pull),
            Mistake(
                "no-two",
                "The derivative of w₁² is 2w₁. That leaves out the 2.",
                plain - rate * pull / 2,
            ),
        ],
    )


ONE_FOLD = [
    "held = np.arange(len(y)) % k == fold",
    "z = (x - x[~held].mean()) / x[~held].std()",
    "model = np.polyfit(z[~held], y[~held], degree)",
    "errors = np.polyval(model, z[held]) - y[held]",
]
ONE_FOLD_BUGS = [
    (1, "held = np.arange(len(y)) % k != fold", "It holds out every fold but one."),
    (1, "held = np.arange(len(y)) == fold", "It holds out one row, not one fold."),
    (2, "z = (x - x.mean()) / x.std()", "The held-out rows help to set the scaling."),
    (2, "z = (x - x[held].mean()) / x[held].std()", "The held-out rows set the scaling."),
    (3, "model = np.polyfit(z, y, degree)", "The fit sees the held-out rows."),
    (3, "model = np.polyfit(z[held], y[held], degree)", "It fits the held-out rows."),
    (4, "errors = np.polyval(model, z[~held]) - y[~held]", "Those are the training errors."),
    (4, "errors = np.polyval(model, x[held]) - y[held]", "The model needs scaled inputs."),
]


@fresh("Code for one fold", reteach="scale-unseen-rows")
def one_fold_code(draws: Draws) -> Exercise:
    purpose = (
        "This code should do one round of k-fold cross-validation for a polynomial in the "
        "standardised `x`. `held` should mark the rows of one fold, and those rows must have no "
        "part in the scaling or the fit. `errors` should hold their validation errors. `~` swaps "
        "True and False."
    )
    return find_the_bug(draws, purpose, ONE_FOLD, ONE_FOLD_BUGS)
