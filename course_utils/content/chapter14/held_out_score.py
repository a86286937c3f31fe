"""Chapter 14's exercise "held-out-score": score a model on held-out rows."""

import numpy as np

from course_utils.content.working import Steps, to_r_squared
from course_utils.exercises.attempts import Case, Formula
from course_utils.exercises.cases import drawn, more_rows
from course_utils.exercises.functions import Function
from course_utils.exercises.record import Mistake
from course_utils.maths.inputs import Array
from course_utils.maths.model import design_matrix

FIRST, REST, ALL = "first", "rest", "all"


def _case(rows: int, features: int, m_train: int) -> Case:
    case = drawn(rows, features)
    y = (case["X"] @ case["theta"] + case["y"] / 2).round(1)
    return {"features": case["X"][:, 1:], "y": y, "m_train": m_train}


def _targets_and_predictions(
    features: Array, y: Array, m_train: int, fitted: str = FIRST, scored: str = REST
) -> tuple[Array, Array]:
    """Fit a line to the `fitted` rows, and predict the `scored` ones."""
    rows = {FIRST: slice(m_train), REST: slice(m_train, None), ALL: slice(None)}
    X = design_matrix(features)
    theta = np.linalg.lstsq(X[rows[fitted]], y[rows[fitted]], rcond=None)[0]
    return y[rows[scored]], X[rows[scored]] @ theta


def _r_squared(y: Array, predictions: Array) -> float:
    return float(1 - np.mean((y - predictions) ** 2) / y.var())


def _score(fitted: str, scored: str) -> Formula:
    return lambda features, y, m_train: _r_squared(
        *_targets_and_predictions(features, y, m_train, fitted, scored)
    )


def _working(features: Array, y: Array, m_train: int) -> Steps:
    targets, predictions = _targets_and_predictions(features, y, m_train)
    steps = {"the held-out y": targets, "their predictions, from the training rows": predictions}
    return steps | to_r_squared(targets, predictions)


CASES = [_case(8, 1, m_train=5), _case(13, 2, m_train=8), _case(97, 3, m_train=60)]

EXERCISE = Function(
    "held-out-score",
    title="score a model on held-out rows",
    question="""
        Write `my_score(features, y, m_train)`. Train a `LinearRegression` on the first `m_train`
        rows, and return its R² on all the other rows.

        `features` is already a 2-D NumPy array, and `y` is a 1-D array.
    """,
    hints=[
        "`y[:m_train]` is the first `m_train` values, and `y[m_train:]` is the rest. The same "
        "slices take rows from `features`.",
        "Call `fit` once, with the training rows. `score` takes features and targets, and makes "
        "the predictions itself.",
    ],
    libraries=["scikit-learn"],
    solution="""
        def my_score(features, y, m_train):
            model = LinearRegression().fit(features[:m_train], y[:m_train])
            return model.score(features[m_train:], y[m_train:])
    """,
    formula=_score(FIRST, REST),
    cases=CASES,
    harder=more_rows(CASES),
    working=_working,
    praise="That is R² on rows that the model has never seen.",
    explanation="""
        `score` does not know which rows trained the model, so you must keep them apart. On
        held-out rows R² can be negative: the model is then worse than those rows' own mean.
    """,
    mistakes=[
        Mistake(
            "training-score",
            "Your result is R² on the training rows. Give score the rows that fit did not see.",
            _score(FIRST, FIRST),
        ),
        Mistake(
            "fitted-on-held-out",
            "Your result comes from a model that was fitted to the held-out rows, alone or with "
            "the others. That is data leakage. Fit only the first m_train rows.",
            _score(REST, REST),
            _score(ALL, REST),
            _score(ALL, ALL),
        ),
        Mistake(
            "scored-on-all",
            "Your result is R² on all the rows, which include the training rows. Score only the "
            "rows after the first m_train.",
            _score(FIRST, ALL),
        ),
        Mistake(
            "parts-swapped",
            "Your result comes from training on the later rows, and scoring the first ones. The "
            "first m_train rows are the training set.",
            _score(REST, FIRST),
        ),
        Mistake(
            "own-predictions",
            "Your result is 1, as it is when predictions are compared with themselves. Give score "
            "the held-out features and their real targets. It makes the predictions itself.",
            lambda features, y, m_train: 1.0,
        ),
        Mistake(
            "arguments-swapped",
            "Your result is R² with the targets and the predictions in each other's places. "
            "r2_score takes the real targets first.",
            lambda *case: _r_squared(*_targets_and_predictions(*case)[::-1]),
        ),
    ],
)
