import numpy as np
import pandas as pd
import pytest

from course_utils import data_file
from course_utils.content.data import TOWNS, table
from course_utils.exercises import Mistake, Values

FILE, NAMES = data_file("franchise.csv"), ["population", "profit"]
STEP = Values(
    "step", question="?", answer=[0.4167, 1.208], mistakes=[Mistake("sum", "Sum.", [1.25, 3.624])]
)
LOAD = Values("load", question="?", answer=TOWNS, columns=NAMES, within=1e-9, variable="towns")
GRID = Values("grid", question="?", answer=[[1, 2, 3], [4, 5, 6]])


@pytest.mark.parametrize(
    ("exercise", "given"),
    [
        (STEP, [0.42, 1.2]),
        (STEP, (0.417, 1.21)),
        (STEP, np.array([[0.4167], [1.208]])),
        (STEP, pd.Series([0.4167, 1.208])),
        (STEP, "[0.42, 1.2]"),
        (STEP, "0.42,1.2"),
        (STEP, "0,42; 1,2"),
        (LOAD, pd.read_csv(FILE)),
        (LOAD, pd.read_csv(FILE).assign(note="text")[["note", "profit", "population"]]),
    ],
)
def test_right_values(exercise, given):
    assert exercise.judge(given).outcome == "correct"


@pytest.mark.parametrize(
    ("exercise", "given", "mistake"),
    [
        (STEP, [0.4, 1.2], "wrong-values"),
        (STEP, [0.42, np.nan], "wrong-values"),
        (STEP, [1.2, 0.42], "wrong-order"),
        (STEP, [-0.42, -1.2], "wrong-sign"),
        (STEP, [0.4167 * 3, 1.208 * 3], "sum"),
        (STEP, 0.42, "wrong-shape"),
        (STEP, [], "wrong-shape"),
        (STEP, [5, 000, 40, 000], "wrong-shape"),
        (STEP, [0.42, [1, 2]], "not-numbers"),
        (GRID, [[1, 4], [2, 5], [3, 6]], "transposed"),
        (GRID, [[3, 2, 1], [6, 5, 4]], "wrong-order"),
        (LOAD, pd.read_csv(FILE, header=1), "lost-first-row"),
        (LOAD, pd.read_csv(FILE, header=None), "wrong-columns"),
        (LOAD, pd.read_csv(FILE, index_col=0), "wrong-columns"),
        (LOAD, pd.read_csv(FILE, names=NAMES), "still-text"),
        (LOAD, pd.read_csv(FILE).head(), "wrong-shape"),
        (LOAD, pd.read_csv(FILE).sort_values("profit"), "wrong-order"),
        (LOAD, pd.read_csv(FILE).round(1), "wrong-values"),
        (LOAD, "franchise.csv", "not-a-table"),
        (LOAD, pd.read_csv(FILE).to_numpy(), "not-a-table"),
    ],
)
def test_wrong_values(exercise, given, mistake):
    verdict = exercise.judge(given)
    assert (verdict.outcome, verdict.mistake) == ("not right yet", mistake)


def test_a_table_may_have_gaps_and_text():
    mass = ["body_mass_g"]
    load = Values("birds", question="?", answer=table("penguins.csv", *mass), columns=mass)
    penguins = pd.read_csv(data_file("penguins.csv"))
    assert load.judge(penguins).outcome == "correct"
    assert load.judge(penguins.fillna({"body_mass_g": 0})).mistake == "wrong-values"


def test_the_cells_and_what_is_recorded():
    assert LOAD.blank_code.startswith("towns = ...")
    assert STEP.worked_code == "answer = [0.4167, 1.208]"
    assert STEP.judge([..., ...]).outcome == "not tried yet"
    assert STEP.recorded([0.1 + 0.2, np.inf]) == {"shape": [2], "first": [0.3, "inf"]}


@pytest.mark.parametrize(
    ("exercise", "given", "ending"),
    [
        (STEP, [0, 4, 1.2], "That is 3 numbers, and the answer is 2 numbers."),
        (STEP, [1] * 13, "That is 13 numbers, and the answer is 2 numbers."),
        (STEP, [1], "That is 1 number, and the answer is 2 numbers."),
        (STEP, np.ones((3, 2)), "That is a table of shape (3, 2), and the answer is 2 numbers."),
        (GRID, [[1, 2, 3], [4, 9, 6]], "You have 5 of the 6 right. Look at the 9 at index [1, 1]."),
        (LOAD, "franchise.csv", "That is text or a path. pd.read_csv reads a table from a file."),
    ],
)
def test_the_advice_has_the_right_facts(exercise, given, ending):
    assert exercise.judge(given).message.endswith(ending)


def test_the_shape_that_is_shown_says_when_it_leaves_columns_out():
    load = Values("days", question="?", answer=[[1, 2], [3, 4]], columns=["x", "y"])
    days = pd.DataFrame({"x": [1, 3], "y": [2, 4]})
    assert load.shown(days) == "a table of shape (2, 2), starting 1, 2, 3, 4"
    assert load.shown(days.assign(day=["Mon", "Tue"])).startswith("in the columns that are checked")
