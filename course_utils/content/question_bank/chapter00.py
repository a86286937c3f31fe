"""The bank's questions on the Python and the algebra that the course assumes."""

import numpy as np

from course_utils.content.franchises.draws import Draws
from course_utils.content.question_bank.building import (
    choice,
    code,
    fresh,
    listed,
    number,
    require,
    table,
    written,
)
from course_utils.content.question_bank.sketches import Axis, Sketch
from course_utils.exercises.record import Exercise, Mistake


@fresh("Part of an array", reteach="know-arrays")
def part_of_an_array(draws: Draws) -> Exercise:
    sales = np.array(draws.sample(range(1, 13), 9)).reshape(3, 3)
    index, less = draws.whole(1, 2), draws.whole(2, 5)
    column = sales[:, index]
    terms = column - less
    return number(
        "What does this code print?",
        code(
            "import numpy as np",
            "",
            f"sales = np.array({sales.tolist()})",
            f"print((sales[:, {index}] - {less}).sum())",
        ),
        answer=terms.sum(),
        working=f"The column at index {index} holds {listed(column)}. Subtracting {less} from each "
        f"gives {listed(terms)}, and their sum is {written(terms.sum())}.",
        mistakes=[
            Mistake(
                "row",
                "That uses a row. The index after the comma selects a column.",
                (sales[index] - less).sum(),
            ),
            Mistake(
                "from-one",
                "That counts the columns from 1. Python counts from 0.",
                (sales[:, index - 1] - less).sum(),
            ),
            Mistake(
                "once",
                "That subtracts only once. NumPy subtracts from every value.",
                column.sum() - less,
            ),
        ],
    )


@fresh("A function with a loop", reteach="fix-the-total")
def function_with_a_loop(draws: Draws) -> Exercise:
    counts = draws.sample(range(2, 20), 3)
    add, replace = "        total = total + count", "        total = count"
    endings = {
        "sum": [add, "    return total"],
        "first": [add, "        return total"],
        "last": [replace, "    return total"],
        "none": [add, "    print(total)"],
    }
    results = {
        "sum": (str(sum(counts)), "The loop adds every value, and `return` comes after it."),
        "first": (str(counts[0]), "`return` is inside the loop, and ends the function at once."),
        "last": (str(counts[-1]), "Each value replaces `total`, and is not added to it."),
        "none": ("`None`", "The function prints its total, but has no `return`."),
    }
    case = draws.pick(list(endings))
    right, why = results.pop(case)
    return choice(
        draws,
        "What is `result` after this code has run?",
        code(
            "def combine(counts):",
            "    total = 0",
            "    for count in counts:",
            *endings[case],
            "",
            f"result = combine({counts})",
        ),
        right=(right, why),
        wrong={f"said-{key}": (words, why) for key, (words, _) in results.items()},
    )


@fresh("A delivery charge", reteach="find-a-slope")
def delivery_charge(draws: Draws) -> Exercise:
    start, squares = 5 * draws.whole(1, 3), draws.whole(1, 4)
    run, distance = draws.pick([2, 4, 10]), draws.pick([12, 16, 20, 40])
    rise = 5 * squares
    slope = rise / run
    require(slope <= 5)
    sketch = Sketch(Axis("Distance (km)", range(0, 11, 2)), Axis("Charge (euros)", range(0, 41, 5)))
    sketch.curve([0, 10], [start, start + 10 * slope])
    sketch.dots([0, run], [start, start + rise])
    charge = start + slope * distance
    return number(
        "This straight line gives the charge for a delivery of any distance.",
        sketch.image(f"A straight line passes through (0, {start}) and ({run}, {start + rise})."),
        f"It continues outside the figure. What is the charge for {distance} km, in euros?",
        answer=charge,
        working=f"The intercept is {start}, and the slope is {rise} / {run} = {written(slope)}. "
        f"So the charge is {start} + {written(slope)} × {distance} = {written(charge)}.",
        mistakes=[
            Mistake(
                "no-intercept",
                "That leaves out the charge at 0 km. Add the intercept.",
                slope * distance,
            ),
            Mistake(
                "y-over-x",
                "That takes one point's y / x as the slope. Use the changes in y and x.",
                start + (start + rise) / run * distance,
            ),
            Mistake(
                "upside-down",
                "That inverts the slope. Divide the change in y by the change in x.",
                start + run / rise * distance,
            ),
        ],
    )


@fresh("A formula with Σ", reteach="sum-the-squares")
def formula_with_sigma(draws: Draws) -> Exercise:
    a = np.array(draws.wholes(6, 15, 3))
    differences = np.array(draws.sample([-5, -4, -3, -2, 2, 3, 4, 5], 3))
    b, squares = a - differences, differences**2
    return number(
        "On day i, a baker made aᵢ cakes, and customers ordered bᵢ.",
        table([["i", 1, 2, 3], ["aᵢ", *a], ["bᵢ", *b]]),
        "What is Σ(aᵢ − bᵢ)², where the sum is over i from 1 to 3?",
        answer=squares.sum(),
        working=f"The differences are {listed(differences)}. Their squares are {listed(squares)}, "
        f"which add up to {squares.sum()}.",
        mistakes=[
            Mistake(
                "added-first",
                "That adds and then squares. Square each difference first.",
                differences.sum() ** 2,
            ),
            Mistake(
                "doubled",
                "That doubles each difference. Multiply it by itself.",
                2 * differences.sum(),
            ),
            Mistake(
                "squared-first",
                "That is Σ(aᵢ² − bᵢ²). Subtract before you square.",
                (a**2 - b**2).sum(),
            ),
        ],
    )
