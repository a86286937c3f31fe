"""The bank's questions on other losses, backpropagation and networks."""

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


@fresh("A derivative of the Huber cost", reteach="huber-gradient")
def huber_derivative(draws: Draws) -> Exercise:
    delta, x = draws.whole(3, 5), draws.sample(range(1, 7), 4)
    small = draws.sample([-2, -1, 1, 2], 2)
    errors = draws.sample([*small, draws.whole(7, 20), -draws.whole(7, 20)], 4)
    clipped = [max(-delta, min(error, delta)) for error in errors]

    def mean_times_x(values: list[int]) -> float:
        return sum(values[i] * x[i] for i in range(4)) / 4

    products = " + ".join(f"{term(clipped[i])} × {x[i]}" for i in range(4))
    return number(
        "The model is ŷ = wx + b. The Huber loss of an error e = ŷ − y is e²/2 if |e| ≤ δ, and "
        f"δ|e| − δ²/2 otherwise. The cost J is the mean of the losses, with δ = {delta}.",
        table([["x", *x], ["e", *errors]]),
        "What is ∂J/∂w for these four examples?",
        answer=mean_times_x(clipped),
        working=f"The derivative of a loss is its error, clipped to ±δ: {listed(clipped)}. So "
        f"∂J/∂w = ({products}) / 4 = {written(mean_times_x(clipped))}.",
        mistakes=[
            Mistake(
                "not-clipped",
                "That is for the squared loss. Beyond δ, the Huber loss gets no steeper.",
                mean_times_x(errors),
            ),
            Mistake(
                "dropped",
                "That ignores the large errors. Each still counts, as δ or −δ.",
                mean_times_x([error if error in small else 0 for error in errors]),
            ),
            Mistake(
                "no-sign",
                "That uses δ for both large errors. A large negative error gives −δ.",
                mean_times_x([error if error in small else delta for error in errors]),
            ),
            Mistake("no-x", "That is ∂J/∂b. Multiply each term by its x.", sum(clipped) / 4),
        ],
    )


@fresh("A backward pass", reteach="backward-pass")
def backward_by_hand(draws: Draws) -> Exercise:
    a, b, k = draws.whole(2, 5), draws.pick([-4, -3, -2, 2, 3, 4]), draws.whole(2, 4)
    constant = draws.whole(5, 15)
    p, q = a * b, constant - k * a
    through_p, through_q = q * b, p * -k
    return number(
        "This is the forward pass of a computation.",
        code("p = a * b", f"q = {constant} - {k} * a", "result = p * q"),
        f"What is the derivative of `result` with respect to `a`, at a = {a} and b = {written(b)}?",
        answer=through_p + through_q,
        working=f"The forward pass gives p = {written(p)} and q = {written(q)}. So `d_p` = "
        f"{written(q)} and `d_q` = {written(p)}. The two paths add up: `d_a` = {term(q)} × "
        f"{term(b)} + {term(p)} × {term(-k)} = {written(through_p + through_q)}.",
        mistakes=[
            Mistake("only-p", "That is the path through `p`. Add the one through `q`.", through_p),
            Mistake("only-q", "That is the path through `q`. Add the one through `p`.", through_q),
            Mistake(
                "sign",
                "That has the wrong sign for the path through `q`, which falls as `a` rises.",
                through_p - through_q,
            ),
            Mistake(
                "swapped",
                "That swaps `d_p` and `d_q`. In a product, each input's local derivative is the "
                "other input.",
                p * b + q * -k,
            ),
        ],
    )


@fresh("A derivative for one unit", reteach="unit-gradient")
def derivative_for_one_unit(draws: Draws) -> Exercise:
    w, b, v = draws.pick([-2, -1, 1, 2]), draws.pick([-2, -1, 1, 2]), draws.pick([-3, -2, 2, 3])
    x, y = [-draws.whole(2, 4), draws.whole(2, 4)], draws.wholes(1, 9, 2)
    lines = [w * value + b for value in x]
    require(lines[0] * lines[1] < 0)
    on, off = (1, 0) if w > 0 else (0, 1)
    error = v * lines[on] - y[on]
    total = error * v * x[on]
    return number(
        "A network with one unit predicts ŷ = v × max(0, wx + b). The cost J is the mean of "
        "(ŷ − y)²/2 over these two examples.",
        table([["x", *x], ["y", *y]]),
        f"What is ∂J/∂w at w = {written(w)}, b = {written(b)} and v = {written(v)}?",
        answer=total / 2,
        working=f"At x = {written(x[off])} the unit is off, so that example gives 0. At x = "
        f"{written(x[on])}, ŷ = {written(v * lines[on])}, and error × v × x = {term(error)} × "
        f"{term(v)} × {term(x[on])} = {written(total)}. The mean is {written(total / 2)}.",
        mistakes=[
            Mistake(
                "never-off",
                "That passes both errors back. Where the unit is off, its local derivative is 0.",
                (total - y[off] * v * x[off]) / 2,
            ),
            Mistake("no-v", "That leaves out v. The error passes back through it.", total / v / 2),
            Mistake("no-x", "That is ∂J/∂b. For w, multiply by x too.", error * v / 2),
            Mistake("no-mean", "That is the sum. Divide by the number of examples.", total),
        ],
    )


@fresh("A network's output", reteach="network-layers")
def network_output(draws: Draws) -> Exercise:
    first = draws.whole(1, 3)
    start, middle, end = draws.sample(range(0, 11, 2), 3)
    xs, ys = [0, first, first + 2, first + 4], [start, start, middle, end]
    sketch = Sketch(Axis("x", range(first + 5)), Axis("Prediction ŷ", range(0, 11, 2)))
    sketch.curve(xs, ys)
    sketch.dots(xs, ys)
    points = ", ".join(f"({x}, {y})" for x, y in zip(xs, ys, strict=True))
    before, after = (middle - start) / 2, (end - middle) / 2
    return number(
        "The plot shows the prediction of a network with two ReLU units: "
        f"ŷ = b + c₁ × max(0, x − {first}) + c₂ × max(0, x − {first + 2}).",
        sketch.image(f"Straight lines join the points {points}."),
        "What is c₂?",
        answer=after - before,
        working=f"Only the first unit is on in the middle piece, so c₁ = {written(before)}. Both "
        f"are on in the last piece, whose slope is c₁ + c₂ = {written(after)}. So c₂ = "
        f"{written(after)} − {term(before)} = {written(after - before)}.",
        mistakes=[
            Mistake(
                "last-slope",
                "That is the slope of the last piece. The first unit is still on there.",
                after,
            ),
            Mistake("first-unit", "That is c₁, the slope of the middle piece.", before),
            Mistake(
                "reversed",
                "That has the wrong sign. Subtract the earlier slope from the later one.",
                before - after,
            ),
        ],
    )


@fresh("The size of a network", reteach="network-layers")
def size_of_a_network(draws: Draws) -> Exercise:
    n, first, second = draws.whole(3, 9), draws.pick([5, 10, 20]), draws.whole(2, 8)
    layers = [(n, first), (first, second), (second, 1)]
    weights, biases = sum(inputs * outputs for inputs, outputs in layers), first + second + 1
    products = " + ".join(f"{inputs} × {outputs}" for inputs, outputs in layers)
    return number(
        "In PyTorch, `nn.Linear(n, k)` is a linear layer with n inputs and k outputs.",
        code(
            "model = nn.Sequential(",
            f"    nn.Linear({n}, {first}), nn.ReLU(),",
            f"    nn.Linear({first}, {second}), nn.ReLU(),",
            f"    nn.Linear({second}, 1),",
            ")",
        ),
        "How many parameters does this network have, counting all its weights and biases?",
        answer=weights + biases,
        working=f"There are {products} = {weights} weights, and {first} + {second} + 1 = {biases} "
        f"biases. A ReLU has no parameters. The total is {weights + biases}.",
        mistakes=[
            Mistake("no-biases", "That counts only the weights. Add the biases.", weights),
            Mistake(
                "one-bias",
                "That has one bias for each layer. Each output has its own.",
                weights + 3,
            ),
            Mistake(
                "no-intercept",
                "That is one too few. The last layer has a bias too.",
                weights + biases - 1,
            ),
        ],
    )


ZERO, FORWARD = "optimizer.zero_grad()", "loss = loss_fn(model(inputs), targets)"
BACKWARD, STEP = "loss.backward()", "optimizer.step()"


def _loop(*lines: str) -> list[str]:
    return ["for _ in range(1000):", *(f"    {line}" for line in lines)]


# For each result: its words, the reason for it, and some programs that give it.
TRAINING_LOOPS = {
    "right": (
        "Each update uses only the newest gradient.",
        "Every iteration has an update, which uses the derivatives from one backward pass.",
        [_loop(FORWARD, ZERO, BACKWARD, STEP), _loop(FORWARD, BACKWARD, STEP, ZERO)],
    ),
    "sums": (
        "Each update uses the sum of all gradients so far.",
        "Each backward pass adds to the stored derivatives, and the loop never resets them.",
        [[ZERO, *_loop(FORWARD, BACKWARD, STEP)], [*_loop(FORWARD, BACKWARD, STEP), ZERO]],
    ),
    "never": (
        "The parameters stay at their starting values.",
        "No backward pass comes between `zero_grad` and `step`, so `step` has no gradient to use.",
        [_loop(FORWARD, BACKWARD, ZERO, STEP), _loop(ZERO, FORWARD, STEP, BACKWARD)],
    ),
    "once": (
        "The parameters change exactly once.",
        "Only `step` changes the parameters, and it is outside the loop.",
        [[*_loop(ZERO, FORWARD, BACKWARD), STEP], [*_loop(FORWARD, ZERO, BACKWARD), STEP]],
    ),
}


@fresh("A PyTorch loop", reteach="quiz-17-2")
def pytorch_loop(draws: Draws) -> Exercise:
    result = draws.pick(list(TRAINING_LOOPS))
    words, why, programs = TRAINING_LOOPS[result]
    return choice(
        draws,
        "`model` is a new PyTorch network, and `optimizer` is plain SGD, with no momentum. The "
        "gradient of the loss is not zero.",
        code(*draws.pick(programs)),
        "What happens when this code runs?",
        right=(words, why),
        wrong={
            f"said-{other}": (said, f"Follow the lines in order. {why}")
            for other, (said, _, _) in TRAINING_LOOPS.items()
            if other != result
        },
    )
