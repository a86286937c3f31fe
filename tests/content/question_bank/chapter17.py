import re
from types import SimpleNamespace

import numpy as np
from scipy.special import huber

from tests.content.question_bank.reading import after, code_in, numbers, row, solver


def derivative(function, at):
    return (function(at + 1e-4) - function(at - 1e-4)) / 2e-4


@solver
def huber_derivative(text):
    x, errors, delta = row("x", text), row("e", text), after("with δ =", text)
    return derivative(lambda change: huber(delta, errors + change * x).mean(), 0)


@solver
def backward_by_hand(text):
    def result(a):
        names = {"a": a, "b": after("and b =", text)}
        exec(code_in(text), names)
        return names["result"]

    return derivative(result, after("at a =", text))


@solver
def derivative_for_one_unit(text):
    x, y = row("x", text), row("y", text)
    w, b, v = numbers(text.split("∂J/∂w at")[1])
    return derivative(lambda w: np.mean((v * np.maximum(0, w * x + b) - y) ** 2 / 2), w)


@solver
def network_output(text):
    x, y = numbers(text.split("the points")[1]).reshape(-1, 2).T
    units = [np.maximum(0, x - int(corner)) for corner in re.findall(r"x − (\d)", text)]
    return np.linalg.lstsq(np.column_stack([np.ones(4), *units]), y, rcond=None)[0][2]


@solver
def size_of_a_network(text):
    """Run the code with each layer as an array, which has a column of θ for each output."""
    nn = SimpleNamespace(
        Linear=lambda inputs, lines: np.zeros((1 + inputs, lines)),
        ReLU=lambda: np.zeros(0),
        Sequential=lambda *layers: layers,
    )
    names = {"nn": nn}
    exec(code_in(text), names)
    return sum(layer.size for layer in names["model"])


@solver
def pytorch_loop(text):
    """Run the code with a stand-in for PyTorch, which counts the gradients in each update."""
    stored, updates = [], []
    names = {
        "inputs": None,
        "targets": None,
        "model": lambda inputs: None,
        "loss_fn": lambda *_: SimpleNamespace(backward=lambda: stored.append("a gradient")),
        "optimizer": SimpleNamespace(
            zero_grad=stored.clear, step=lambda: updates.append(len(stored))
        ),
    }
    exec(code_in(text), names)
    if not any(updates):
        return "stay at"
    if len(updates) == 1:
        return "exactly once"
    return "newest" if set(updates) == {1} else "sum of all"
