"""The bank's questions on mini-batches and momentum."""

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


@fresh("Counting updates", reteach="shuffled-batches")
def counting_updates(draws: Draws) -> Exercise:
    size, full, epochs = draws.pick([20, 40, 50, 200, 500]), draws.whole(6, 14), draws.whole(3, 9)
    rest = size * draws.pick([2, 3, 4, 6, 7]) // 10
    m = size * full + rest
    return number(
        f"A training set has {written(m)} examples. Mini-batch gradient descent runs for {epochs} "
        f"epochs, with a batch size of {size}. The last batch of an epoch has the examples that "
        "remain. How many times are the parameters updated?",
        answer=(full + 1) * epochs,
        working=f"An epoch has {full} batches of {size} and one of {rest}. Each batch gives one "
        f"update, so there are {full + 1} × {epochs} = {(full + 1) * epochs}.",
        mistakes=[
            Mistake("no-last", "That leaves out each epoch's last, smaller batch.", full * epochs),
            Mistake("one-epoch", "That is one epoch. Multiply by the number of epochs.", full + 1),
            Mistake("each-row", "That counts the examples read. Count the batches.", m * epochs),
            Mistake("each-epoch", "That counts the epochs. Each batch gives an update.", epochs),
        ],
    )


@fresh("A step on one batch", reteach="batch-gradient")
def step_on_one_batch(draws: Draws) -> Exercise:
    x, y, w = draws.sample(range(1, 7), 5), draws.wholes(1, 15, 5), draws.whole(1, 3)
    i, j = sorted(draws.sample(range(5), 2))
    errors = [w * x[row] - y[row] for row in range(5)]
    require(errors[i] and errors[j])
    products = [errors[row] * x[row] for row in range(5)]
    total = products[i] + products[j]
    new = w - 0.1 * total / 2
    return number(
        "The model is ŷ = wx, and the loss of one example is (ŷ − y)²/2. The cost of a batch is "
        "the mean of its losses.",
        table([["i", 1, 2, 3, 4, 5], ["x⁽ⁱ⁾", *x], ["y⁽ⁱ⁾", *y]]),
        f"Now w = {w}, and the learning rate is η = 0.1. The next mini-batch has examples {i + 1} "
        f"and {j + 1}. What is w after that step?",
        answer=new,
        working=f"The batch's errors ŷ − y are {listed([errors[i], errors[j]])}. Its gradient is "
        f"({term(errors[i])} × {x[i]} + {term(errors[j])} × {x[j]}) / 2 = {written(total / 2)}. "
        f"So w becomes {w} − 0.1 × {term(total / 2)} = {written(new)}.",
        mistakes=[
            Mistake("by-m", "That divides by m. Divide by the batch size.", w - 0.1 * total / 5),
            Mistake("no-mean", "That uses the batch's sum. Take its mean.", w - 0.1 * total),
            Mistake("uphill", "That step goes uphill. Check your signs.", w + 0.1 * total / 2),
            Mistake(
                "every-row",
                "That is a full-batch step. Use only the examples in the batch.",
                w - 0.1 * sum(products) / 5,
            ),
        ],
    )


@fresh("Choosing a batch size", reteach="batch-gradient")
def choosing_a_batch_size(draws: Draws) -> Exercise:
    size, factor = draws.pick([8, 10, 16, 20, 32, 50]), draws.whole(2, 5)
    wanted = draws.pick([0.2, 0.3, 0.5, 2, 3])
    return number(
        f"Mini-batches of {size} rows are drawn at random from many millions. At one fixed θ, "
        f"their estimates of ∂J/∂θ₁ have a standard deviation of {written(wanted * factor)}. "
        f"What batch size would reduce that standard deviation to {wanted}?",
        answer=size * factor**2,
        working=f"The standard deviation must be divided by {factor}. It is proportional to "
        f"1/√(batch size), so the batch needs {size} × {factor}² = {written(size * factor**2)} "
        "rows.",
        mistakes=[
            Mistake(
                "no-square",
                "That divides the variance by the right factor, but not the standard deviation. "
                "The standard deviation of a mean is proportional to 1/√(batch size).",
                size * factor,
            ),
            Mistake("smaller", "A smaller batch is noisier. Use more rows.", size / factor),
            Mistake(
                "only-the-factor",
                "That is how many times as large the batch must be. Give its number of rows.",
                factor**2,
            ),
        ],
    )


@fresh("Two steps with momentum", reteach="momentum")
def two_steps_with_momentum(draws: Draws) -> Exercise:
    start, curvature = draws.pick([-1, 1]) * 5 * draws.whole(1, 6), draws.pick([2, 4, 6])
    beta = draws.pick([0.5, 0.8, 0.9])
    first = curvature * start
    middle = start - 0.1 * first
    second = curvature * middle
    velocity = beta * first + second
    end = middle - 0.1 * velocity
    return number(
        f"A cost has the derivative dJ/dθ = {curvature}θ. Each step of gradient descent with "
        "momentum does v ← βv + dJ/dθ, and then θ ← θ − αv.",
        f"Start from θ = {written(start)} and v = 0, with α = 0.1 and β = {beta}. What is θ after "
        "two steps?",
        answer=end,
        working=f"Step 1 gives v = {written(first)} and θ = {written(middle)}. Step 2 gives "
        f"v = {beta} × {term(first)} + {term(second)} = {written(velocity)}, and "
        f"θ = {written(middle)} − 0.1 × {term(velocity)} = {written(end)}.",
        mistakes=[
            Mistake("one-step", "That is θ after one step. Take the second too.", middle),
            Mistake(
                "no-velocity",
                "That is plain gradient descent. The second step keeps a share β of the first v.",
                middle - 0.1 * second,
            ),
            Mistake(
                "old-derivative",
                "That uses the first derivative twice. Find it again at the new θ.",
                middle - 0.1 * (beta * first + first),
            ),
        ],
    )


# For each kind of run: its diagnosis, how such a run looks, and how this one does.
RUNS = {
    "floor": (
        "It has reached a noise floor. Let α decay.",
        "On a noise floor, the cost goes up and down at random.",
        "Here the cost falls quickly, and then goes up and down with no pattern.",
    ),
    "sorted": (
        "Its rows are sorted. Shuffle them in each epoch.",
        "Sorted rows give the same pattern in every epoch.",
        "Here the cost rises at the same point of every epoch.",
    ),
    "slow": (
        "It is still converging. Train for more epochs.",
        "More epochs help only while the cost is still falling.",
        "Here the cost falls steadily, and is still far above its minimum.",
    ),
    "diverging": (
        "It is diverging. Start again with a smaller α.",
        "In a run that diverges, the cost keeps growing.",
        "Here the cost grows from each epoch to the next.",
    ),
}


def _excess_costs(draws: Draws, run: str) -> list[float]:
    """Simulate four epochs of eight batches. Each batch pulls θ towards its own best value."""
    theta, rate, pulls = draws.between(5.5, 6.2), 0.95, list(draws.even(-3.2, 3.2, 32))
    if run == "sorted":
        pull = draws.between(1.4, 1.8)
        rate, pulls = 0.6, ([-pull] * 6 + [3 * pull] * 2) * 4
    elif run == "slow":
        rate = 0.014
    elif run == "diverging":
        theta, rate, pulls = 1.8, 2.035, list(draws.even(-0.03, 0.03, 32))
    thetas = [theta]
    for pull in pulls:
        thetas.append(thetas[-1] - rate * (thetas[-1] - pull))
    return [theta * theta for theta in thetas]


@fresh("Four epochs of training", reteach="minibatch-descent")
def four_epochs(draws: Draws) -> Exercise:
    run, lowest = draws.pick(list(RUNS)), draws.pick([5, 10])
    costs = [lowest + excess for excess in _excess_costs(draws, run)]
    require(max(costs) <= 50)
    sketch = Sketch(Axis("Epochs", range(5)), Axis("Cost J", range(0, 51, 10)))
    sketch.curve([step / 8 for step in range(33)], costs)
    sketch.curve([0, 4], [lowest, lowest], dashed=True)
    alt = (
        f"The dashed line is at {lowest}. At the start and after each step, the cost is "
        f"{listed(round(cost, 1) for cost in costs)}."
    )
    diagnosis, _, seen = RUNS[run]
    return choice(
        draws,
        "Mini-batch gradient descent fits a line, with a constant α and 8 batches in each epoch. "
        "The plot shows the cost on the whole training set after each step. The dashed line is "
        "the lowest possible cost.",
        sketch.image(alt),
        "Which diagnosis fits this run best?",
        right=(diagnosis, seen),
        wrong={
            f"said-{other}": (words, f"{sign} {seen}")
            for other, (words, sign, _) in RUNS.items()
            if other != run
        },
    )


EPOCH = [
    "order = random.permutation(len(y))",
    "for first in range(0, len(y), size):",
    "    rows = order[first : first + size]",
    "    errors = X[rows] @ w - y[rows]",
    "    w = w - lr * X[rows].T @ errors / len(rows)",
]
EPOCH_BUGS = [
    (1, "order = np.arange(len(y))", "The rows are not shuffled."),
    (1, "order = random.permutation(size)", "It has only enough row numbers for one batch."),
    (2, "for first in range(len(y) // size):", "The batches overlap, and most rows are not read."),
    (2, "for first in range(0, len(y) - size, size):", "The last batch is left out."),
    (3, "    rows = order[first : size]", "Every batch after the first is empty."),
    (3, "    rows = np.arange(len(y))[first : first + size]", "The shuffled order is not used."),
    (4, "    errors = X[rows] @ w - y[first : first + size]", "The targets are of other rows."),
    (4, "    errors = X[rows] @ w - y[: len(rows)]", "Every batch gets the first rows' targets."),
    (5, "    w = w - lr * X[rows].T @ errors / len(y)", "The mean is over the batch's rows."),
    (5, "    w = w - lr * X[rows].T @ errors / size", "The last batch can be smaller than `size`."),
]


@fresh("The code for one epoch", reteach="minibatch-descent")
def code_for_one_epoch(draws: Draws) -> Exercise:
    return find_the_bug(
        draws,
        "This code should run one shuffled epoch of mini-batch gradient descent, and use every row "
        "once. A batch starts at position `first` of `order`. It has `size` rows, but the last "
        "may have fewer. Each step is on half the batch's mean squared error. `random` is a NumPy "
        "random generator, and `lr` is the learning rate.",
        EPOCH,
        EPOCH_BUGS,
    )
