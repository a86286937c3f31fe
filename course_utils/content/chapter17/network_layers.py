"""Chapter 17's exercise "network-layers": write the network with matrices."""

import numpy as np

from course_utils.content.working import Steps
from course_utils.exercises.attempts import Case
from course_utils.exercises.cases import MORE_FEATURES
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array


def _relu(values: Array) -> Array:
    return np.asarray(np.maximum(0, values))


def _case(rows: int, features: int, units: int) -> Case:
    random = np.random.RandomState(rows)
    return {
        "Z": random.normal(size=(rows, features)).round(1),
        "a": random.normal(size=units).round(1),
        "B": random.normal(size=(features, units)).round(1),
        "c": random.uniform(-3, 3, units).round(1),
        "intercept": round(random.uniform(1, 2), 1),
    }


def _working(Z: Array, a: Array, B: Array, c: Array, intercept: float) -> Steps:
    outputs = _relu(a + Z @ B)
    return {
        "the lines, with a row for each example and a column for each unit": a + Z @ B,
        "those after the ReLU": outputs,
        "for each row, the sum of c × output": outputs @ c,
        "those plus the intercept": intercept + outputs @ c,
    }


BY_HAND = {
    "Z": np.array([[-2.0], [1], [3]]),
    "a": np.array([1.0, -2]),
    "B": np.array([[2.0, 1]]),
    "c": np.array([3.0, -4]),
    "intercept": 5.0,
}

EXERCISE = Function(
    "network-layers",
    title="write the network with matrices",
    question="""
        Write `my_network(Z, a, B, c, intercept)`, which returns a 1-D array with one prediction
        for each row of `Z`. The network has one hidden layer of ReLU units. It must work for any
        numbers of examples (m), features (n) and units (k).

        - `Z` holds the features, with no column of ones. Its shape is (m, n).
        - `B` has a column of slopes for each unit. Its shape is (n, k).
        - `a` and `c` each have one number for each unit, and `intercept` is one number.
    """,
    hints=[
        "`Z @ B` has a row for each example and a column for each unit. What must you add to it, "
        "to get every unit's line?",
        "`np.maximum(0, lines)` applies the ReLU to a whole table, which `max` cannot do. The "
        "prediction is a linear model of that table, with slopes `c`.",
    ],
    solution="""
        def my_network(Z, a, B, c, intercept):
            hidden = np.maximum(0, a + Z @ B)
            return intercept + hidden @ c
    """,
    cases=[BY_HAND, _case(5, 1, 4), _case(97, 1, 3)],
    harder={MORE_FEATURES: [_case(6, 2, 3), _case(4, 4, 4), _case(120, 3, 7)]},
    working=_working,
    praise="That is a whole network: a linear layer, an activation function, and a linear layer.",
    explanation="""
        The last line is linear regression, with `hidden` as its features. In chapter 12 you chose
        new features, such as x². A network learns its new features from the data.
    """,
    mistakes=[
        Mistake(
            "no-relu",
            "Your result is the sum of the units' lines times c, plus the intercept, with no "
            "ReLU. That is only another linear model.",
            lambda Z, a, B, c, intercept: intercept + (a + Z @ B) @ c,
        ),
        Mistake(
            "relu-late",
            "Your result is the one that comes when the ReLU is applied after multiplying by c. "
            "Apply it to each unit's line, before c.",
            lambda Z, a, B, c, intercept: _relu(intercept + (a + Z @ B) @ c),
            lambda Z, a, B, c, intercept: intercept + _relu((a + Z @ B) @ c),
            lambda Z, a, B, c, intercept: intercept + _relu((a + Z @ B) * c).sum(axis=1),
        ),
        Mistake(
            "a-not-in-line",
            "Your result is the one that comes when the ReLU is applied to Z @ B alone. Each "
            "unit's line includes its a, which moves its corner.",
            lambda Z, a, B, c, intercept: intercept + (a + _relu(Z @ B)) @ c,
            lambda Z, a, B, c, intercept: intercept + _relu(Z @ B) @ c,
        ),
        Mistake(
            "not-summed",
            "Your result has a column for each unit. A prediction adds up the units, so there is "
            "one number for each row. * multiplies, and @ multiplies and adds.",
            lambda Z, a, B, c, intercept: intercept + _relu(a + Z @ B) * c,
        ),
        Mistake(
            "no-intercept",
            "Your predictions differ from the right ones by the intercept. Add it once to each.",
            lambda Z, a, B, c, intercept: _relu(a + Z @ B) @ c,
        ),
        Mistake(
            "intercept-for-each-unit",
            "Your predictions include the intercept once for each unit. Add up the units first, "
            "and then add the intercept once.",
            lambda Z, a, B, c, intercept: len(c) * intercept + _relu(a + Z @ B) @ c,
        ),
    ],
)
