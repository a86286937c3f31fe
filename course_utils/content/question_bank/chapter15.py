"""The bank's questions on bias, variance and penalties."""

from math import copysign, sqrt

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    fresh,
    listed,
    number,
    table,
    term,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("Four training sets", reteach="bias-and-variance")
def four_training_sets(draws: Draws) -> Exercise:
    truth, noise = draws.whole(10, 30), draws.whole(2, 5)
    bias = draws.pick([-1, 1]) * draws.whole(2, 4)
    spreads = [(-3, -1, 1, 3), (-2, -2, 1, 3), (-3, 0, 1, 2), (-2, -1, 1, 2), (-4, 0, 2, 2)]
    deviations = draws.sample(draws.pick(spreads), 4)
    variance = sum(deviation**2 for deviation in deviations) / 4
    total = bias**2 + variance + noise**2
    return number(
        f"In a simulation, the true value at one x is f(x) = {truth}. A new target there is f(x) "
        f"plus noise, which has a mean of 0 and a standard deviation of {noise}.",
        "A model is fitted to four training sets. Its predictions at that x are "
        f"{listed(truth + bias + deviation for deviation in deviations)}. Treat these as all its "
        "possible predictions, each equally likely. What is its mean test MSE at that x?",
        answer=total,
        working=f"The mean prediction is {truth + bias}, so the bias is {written(bias)}. The "
        f"variance is ({' + '.join(str(each**2) for each in deviations)}) / 4 = "
        f"{written(variance)}. Then bias² + variance + noise variance = {bias**2} + "
        f"{written(variance)} + {noise**2} = {written(total)}.",
        mistakes=[
            Mistake("no-noise", "That leaves out the new target's noise.", bias**2 + variance),
            Mistake("no-variance", "That leaves out the model's variance.", bias**2 + noise**2),
            Mistake("plain-bias", "That adds the bias. Square it first.", total - bias**2 + bias),
            Mistake(
                "plain-noise",
                "That adds the noise's standard deviation. Add its variance.",
                bias**2 + variance + noise,
            ),
        ],
    )


@fresh("A learning curve", reteach="quiz-15-1")
def learning_curve(draws: Draws) -> Exercise:
    problem, noise = draws.pick(["bias", "variance", "neither"]), draws.pick([20, 30, 40])
    level = noise + 20 if problem == "bias" else noise
    rows, first_gap = range(200, 1001, 100), draws.between(14, 17)
    if problem == "variance":
        gaps = [first_gap * sqrt(200 / m) for m in rows]
    else:
        gaps = [0.7 * first_gap * (200 / m) ** 2 for m in rows]
    training, validation = [level - gap for gap in gaps], [level + 1.5 * gap for gap in gaps]
    sketch = Sketch(Axis("Training rows", range(200, 1001, 200)), Axis("MSE", range(0, 81, 10)))
    sketch.curve(rows, training)
    sketch.curve(rows, validation, dashed=True)
    alt = (
        f"At 200, 600 and 1,000 rows, the training MSE is {listed(map(round, training[::4]))}, "
        f"and the validation MSE is {listed(map(round, validation[::4]))}."
    )
    seen = {
        "bias": "Here the curves have met far above the noise, which shows high bias.",
        "variance": "Here a wide gap is still closing, which shows high variance.",
        "neither": "Here the curves have met at the noise, which no such change can lower.",
    }[problem]
    remedies = {
        "bias": (draws.pick(["A smaller λ", "A higher degree"]), "That lowers the bias."),
        "variance": (draws.pick(["A larger λ", "More rows"]), "That lowers the variance."),
        "neither": ("Neither change", "That is so only if both errors are near the noise."),
    }
    words, _ = remedies.pop(problem)
    return choice(
        draws,
        "These are the learning curves of a polynomial with a ridge penalty λ. The solid line is "
        "the training error, and the dashed line is the validation error. The data are simulated, "
        f"and the noise has a variance of {noise}.",
        sketch.image(alt),
        "The model now has 1,000 rows. Which change, if any, could clearly lower its validation "
        "error?",
        right=(words, seen),
        wrong={f"said-{key}": (said, f"{why} {seen}") for key, (said, why) in remedies.items()},
    )


# A hyperparameter, its model, its values, and whether a higher one makes the model more flexible.
HYPERPARAMETERS: list[tuple[str, str, list[float], bool]] = [
    ("λ", "ridge regression", [0.001, 0.01, 0.1, 1, 10, 100, 1000], False),
    ("λ", "the lasso", [0.01, 0.03, 0.1, 0.3, 1, 3, 10], False),
    ("degree", "a polynomial", [1, 2, 3, 4, 5, 6, 7], True),
    ("iterations", "gradient descent from θ = 0", [3, 10, 30, 100, 300, 1000, 3000], True),
]


@fresh("A validation curve", reteach="tune-a-pipeline")
def validation_curve(draws: Draws) -> Exercise:
    name, model, values, higher_is_flexible = draws.pick(HYPERPARAMETERS)
    best, lowest, steepness = draws.whole(2, 4), draws.whole(4, 7), draws.between(0.6, 0.8)
    now = best + draws.pick([-2, 2])
    errors = [lowest + steepness * (place - best) ** 2 for place in range(7)]
    across = Axis(f"Hyperparameter: {name}", range(7), [written(value) for value in values])
    sketch = Sketch(across, Axis("Validation MSE", range(0, 21, 5)))
    sketch.curve(range(7), errors)
    sketch.dots(range(7), errors)
    alt = (
        f"The values tried are {listed(values)}. "
        f"Their validation MSEs are {listed(round(error, 1) for error in errors)}."
    )
    overfits = (now > best) == higher_is_flexible
    falls, rises = ("variance", "bias²") if overfits else ("bias²", "variance")
    why = (
        f"The lowest point is at {name} = {written(values[best])}. That makes the model "
        f"{'less' if overfits else 'more'} flexible."
    )
    both = "A change in flexibility usually moves the two in opposite directions."
    return choice(
        draws,
        f"This is a validation curve for {model}.",
        sketch.image(alt),
        f"You change from {name} = {written(values[now])} to the best value in the plot. What do "
        "you expect to happen to the model's bias² and variance?",
        right=(f"The {falls} falls, and the {rises} rises.", why),
        wrong={
            "reversed": (f"The {rises} falls, and the {falls} rises.", why),
            "both-fall": ("Both fall, since the validation error falls.", both),
            "noise": ("Neither changes, but the noise falls.", "No model can change the noise."),
        },
    )


def _ridge(b: float, penalty: float) -> float:
    return b / (1 + penalty)


def _lasso(b: float, penalty: float) -> float:
    return copysign(max(abs(b) - penalty, 0), b)


@fresh("A penalised prediction", reteach="soft-threshold")
def penalised_prediction(draws: Draws) -> Exercise:
    penalty, mean, z = draws.whole(1, 4), 10 * draws.whole(5, 9), draws.pick([-2, 2, 3])
    b = draws.pick([-1, 1]) * (1 + penalty) * draws.whole(2, 4)
    slopes = {"(λ/2)θ₁²": _ridge(b, penalty), "λ|θ₁|": _lasso(b, penalty)}
    rules = {
        "(λ/2)θ₁²": "Ridge divides the slope by 1 + λ",
        "λ|θ₁|": "The lasso moves the slope towards zero by λ",
    }
    asked, other = draws.sample(list(slopes), 2)
    prediction = mean + slopes[asked] * z
    return number(
        "A feature z is standardised, with mean 0 and variance 1. Least squares gives the line "
        f"h(z) = θ₀ + θ₁z, with θ₀ = {mean} and θ₁ = {written(b)}.",
        f"You fit the line again, and minimise J + {asked}, with λ = {penalty}. J is half the mean "
        f"squared error. What does the new line predict at z = {written(z)}?",
        answer=prediction,
        working=f"{rules[asked]}, which gives {written(slopes[asked])}. The intercept has no "
        f"penalty. So h = {mean} + {term(slopes[asked])} × {term(z)} = {written(prediction)}.",
        mistakes=[
            Mistake("no-penalty", "That is the old line. The penalty shrinks θ₁.", mean + b * z),
            Mistake(
                "other-penalty",
                f"That is for the penalty {other}. Set the derivative of J + {asked} to zero.",
                mean + slopes[other] * z,
            ),
            Mistake("no-intercept", "That leaves out the intercept, θ₀.", slopes[asked] * z),
        ],
    )


@fresh("Four penalised fits", reteach="soft-threshold")
def four_penalised_fits(draws: Draws) -> Exercise:
    sizes = [draws.pick([0.4, 0.8]), draws.pick([1.6, 2.4, 2.8]), draws.pick([4.8, 6, 7.2, 8])]
    slopes = [draws.pick([-1, 1]) * size for size in draws.sample(sizes, 3)]
    signs = {"ridge": "No weight is exactly zero", "the lasso": "It has an exact zero"}
    fits = [(model, penalty) for model in signs for penalty in (1, 3)]
    rows: list[list[str | float]] = [["fit", "w₁", "w₂", "w₃"], ["least squares", *slopes]]
    options = {}
    for place, (model, penalty) in enumerate(draws.sample(fits, 4), 1):
        shrink = _ridge if model == "ridge" else _lasso
        rows.append([f"Fit {place}", *(shrink(slope, penalty) for slope in slopes)])
        why = (
            f"{signs[model]}, so it is {model}. Its weights are shrunk "
            f"{'less' if penalty == 1 else 'more'} than in the other such fit, so λ = {penalty}."
        )
        options[model, penalty] = (f"Fit {place}", why)
    model, penalty = draws.pick(fits)
    return choice(
        draws,
        "Three features are standardised and uncorrelated. Ridge adds (λ/2)Σwⱼ² to half the mean "
        "squared error, and the lasso adds λΣ|wⱼ|. Each was fitted with λ = 1 and with λ = 3.",
        table(rows),
        f"Which fit is {model} with λ = {penalty}?",
        right=options.pop((model, penalty)),
        wrong={f"{name.split()[-1]}-{size}": option for (name, size), option in options.items()},
    )


# What a row is, its target, and two ways to group the rows.
GROUPED_TABLES = [
    ("visit", "length", "doctor", "patient"),
    ("order", "delivery time", "driver", "customer"),
    ("lesson", "rating", "tutor", "student"),
    ("repair", "cost", "mechanic", "vehicle"),
]


@fresh("Choosing the folds", reteach="quiz-15-5")
def choosing_the_folds(draws: Draws) -> Exercise:
    event, target, one, other = draws.pick(GROUPED_TABLES)
    years = draws.whole(3, 6)
    uses = {
        "first-group": f"in those years, with the same {other}s but other {one}s",
        "second-group": f"in those years, with the same {one}s but other {other}s",
        "time": f"in the next year, with the same {one}s and {other}s",
        "shuffled": f"at random times in those years, with the same {one}s and {other}s",
    }
    folds = {
        "first-group": (f"`GroupKFold`, by {one}", f"That tests on {one}s not seen in training."),
        "second-group": (
            f"`GroupKFold`, by {other}",
            f"That tests on {other}s not seen in training.",
        ),
        "time": ("`TimeSeriesSplit`, by date", "That tests on dates after those in training."),
        "shuffled": ("`KFold`, shuffled", "That tests on more rows like those in training."),
    }
    use = draws.pick(list(uses))
    right = folds.pop(use)
    return choice(
        draws,
        f"A table covers {years} years. Each row is one {event}, with its date, {one} and {other}. "
        f"Each {one} and each {other} has many rows. A model will predict the {target} of "
        f"{event}s that are not in the table. These are {event}s {uses[use]}.",
        "Which folds give the best estimate of its error in that use?",
        right=right,
        wrong={
            f"said-{key}": (words, f"{why} Hold out rows like those that the model will predict.")
            for key, (words, why) in folds.items()
        },
    )
