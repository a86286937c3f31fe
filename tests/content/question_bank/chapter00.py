import numpy as np

from tests.content.question_bank.reading import code_in, numbers, row, solver


@solver
def part_of_an_array(text):
    shown = []
    exec(code_in(text), {"print": shown.append})
    return shown[0]


@solver
def function_with_a_loop(text):
    names = {"print": lambda value: None}
    exec(code_in(text), names)
    return rf"\b{names['result']}\b"


@solver
def delivery_charge(text):
    x1, y1, x2, y2, distance = numbers(text)
    return np.polyval(np.polyfit([x1, x2], [y1, y2], 1), distance)


@solver
def formula_with_sigma(text):
    return np.linalg.norm(row("aᵢ", text) - row("bᵢ", text)) ** 2
