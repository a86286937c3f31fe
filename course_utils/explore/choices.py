"""The explorer of a choice between fitted models, such as a degree or a penalty."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import Axis, Json, Panel, power_text
from course_utils.explore.rounding import rounded
from course_utils.explore.scatter import data_panel, dots
from course_utils.maths.inputs import Array, as_vector, count
from course_utils.plots import style
from course_utils.plots.points import Points, examples_in
from course_utils.tables.units import Unit

Model = Callable[[Array], ArrayLike]
MOST_MODELS, MOST_ESTIMATES = 30, 3


def _labels(models: Mapping[Any, Model]) -> list[str]:
    """Return the slider's labels, once sure that each has a function."""
    if not isinstance(models, Mapping) or not all(map(callable, models.values())):
        raise TypeError(
            "models must be a dict from each slider value to a function of x, "
            "such as {1: line, 2: parabola}."
        )
    if not 2 <= len(models) <= MOST_MODELS:
        raise ValueError(f"models has {count(len(models), 'model')}. Give 2 to {MOST_MODELS}.")
    return [style.number(value) for value in as_vector(list(models), "A key of models")]


def _unseen_errors(unseen: Any, models: Mapping[Any, Model]) -> Array:
    errors = as_vector(unseen, "unseen")
    if len(errors) != len(models):
        raise ValueError(
            f"unseen has {count(len(errors), 'value')} for {len(models)} models. "
            "Give one RMSE for each, in the same order."
        )
    if errors.min() < 0:
        raise ValueError("unseen has a negative value, and an RMSE is never that. Check its sign.")
    return errors


def _estimates(model: Model, label: str, x: Array) -> Array:
    estimates = as_vector(model(x.copy()), f"The result of models[{label}]")
    if len(estimates) != len(x):
        raise ValueError(f"models[{label}] must return one prediction for each x that it is given.")
    return estimates


def _amount(data: Points, value: float) -> str:
    """Write an error or estimate. One beyond every output gets three digits: the rest are shaky."""
    largest = np.abs(data.y).max()
    if abs(value) > 1.001 * largest:
        return f"about {data.y_unit.show(rounded(value, abs(value), 3))}"
    return data.y_unit.show(rounded(value, largest, 9))


def _error_panel(data: Points, errors: Array, name: str, values: list[float]) -> Panel:
    """Return axes with the models evenly spaced, and a log scale if the errors differ widely."""
    low, high = errors.min(), errors.max()
    if high <= 4 * low or high <= 1e-9 * np.abs(data.y).max():
        up = Axis(replace(data.y_unit, label="RMSE"), 0, max(1.2 * high, np.ptp(data.y) / 1e6) or 1)
    else:
        unit = replace(data.y_unit, label="RMSE (log scale)")
        up = Axis.logarithmic(unit, low, high).tidy()
    across = Axis(Unit(name), -0.5, len(values) - 0.5)
    return Panel(across, up, 2, (0, 0.77), _model_ticks(values))


def _is_zero_or_power_of_ten(value: float) -> bool:
    return value == 0 or (value > 0 and round(math.log10(value), 9).is_integer())


def _model_ticks(values: list[float]) -> Json:
    """Return a tick for as many of the models as have room for a label."""
    texts = [style.number(value) for value in values]
    letters = max(map(len, texts))
    if letters > 3 and all(map(_is_zero_or_power_of_ten, values)):
        texts, letters = [power_text(value) for value in values], 3
    gap = math.ceil(len(values) * (letters + 1) / 36)
    return {"tickvals": list(range(0, len(values), gap)), "ticktext": texts[::gap]}


def _pointers(panel: Panel, x: Array, y: Array) -> Json:
    """Return a diamond at each estimate, or an arrowhead at the edge if it is off the picture."""
    inside = y.clip(panel.y.low + panel.y.span / 40, panel.y.high - panel.y.span / 40)
    symbols = np.select([y > inside, y < inside], ["triangle-up", "triangle-down"], "diamond")
    marks = panel.marks(x, inside, "estimates", style.INK, 13, symbol=symbols.tolist())
    return marks | {"hoverinfo": "skip"}


def models(
    table: Any,
    models: Mapping[Any, Model],
    unseen: ArrayLike,
    *,
    name: str,
    at: Any = (),
    span: Any = None,
    title: str = "A closer fit is not always a better model",
) -> Explorer:
    """Pick a fitted model with a slider, and see its curve beside its training and validation RMSE.

    `table` holds the training rows. `models` maps each number on the slider called `name` to a
    function from an array of x to estimates, and `unseen` lists their validation RMSEs. The
    readout gives the estimates at up to three inputs, `at`. The curve covers the data and `at`, or
    else the two inputs in `span`. Give every number as the table stores it.

    Examples
    --------
    >>> fits = {0: lambda x: 0 * x + 5.84, 1: lambda x: 1.19 * x - 3.9}
    >>> models(load_franchise(), fits, [5.54, 3.04], name="Degree", at=[3.5, 20])
    Interactive figure: a slider picks one of 2 models, from Degree = 0 to 1. ...
    """
    data, labels = examples_in(table), _labels(models)
    errors = _unseen_errors(unseen, models)
    asked = data.inputs(at, "at") if np.size(at) else np.empty(0)
    if len(asked) > MOST_ESTIMATES:
        raise ValueError(f"at has {len(asked)} inputs. The readout has room for {MOST_ESTIMATES}.")
    ends = data.ends(span)
    if len(ends) != 2 or ends[0] == ends[1]:
        raise ValueError("span must be two different inputs: where the curve starts and ends.")
    ends = np.append(ends, asked)
    x = np.linspace(ends.min(), ends.max(), 201)

    inputs, training, curves, answers = np.concatenate([x, asked, data.x]), [], [], []
    for label, model in zip(labels, models.values(), strict=True):
        estimates = _estimates(model, label, inputs)
        curve, answer, fitted = np.split(estimates, [len(x), len(x) + len(asked)])
        training.append(np.sqrt(np.mean((fitted - data.y) ** 2)))
        curves.append(curve)
        answers.append(answer)

    # Make room for the model that does best in validation, and a little for the wild ones.
    best = int(np.argmin([rounded(error, error, 6) for error in errors]))
    spare = np.ptp(data.y) * np.array([-1, 1])
    extremes = np.array([data.y.min(), data.y.max()])
    room = [curves[best].clip(*extremes + spare), np.clip(answers, *extremes + spare / 4).ravel()]
    left = data_panel(data, x, np.concatenate(room))
    left = replace(left, y=replace(left.y, digits=4), options={"nticks": 5})
    right = _error_panel(data, np.append(training, errors), name, [*map(float, models)])
    places = np.arange(len(labels))
    series = [
        ("training", np.array(training), style.DATA, "solid", "circle"),
        ("validation", errors, style.LINES[2], "dash", "square"),
    ]

    def frame(k: int) -> Frame:
        traces = [
            left.line(x, left.y.near(curves[k]), "curve", style.LINE),
            _pointers(left, asked, answers[k]),
            right.line([k, k], [right.y.low, right.y.high], "chosen", style.LINE, 1.5),
            *(
                right.marks(k, rmse[k], f"{kind} now", colour, symbol=symbol)
                for kind, rmse, colour, _, symbol in series
            ),
        ]
        said = [
            f"{_amount(data, answer)} at {data.x_unit.show_input(rounded(value, abs(value), 10))}"
            for value, answer in zip(asked, answers[k], strict=True)
        ]
        return Frame(
            labels[k],
            traces,
            f"RMSE: {_amount(data, training[k])} in training, "
            f"{_amount(data, errors[k])} in validation",
            f"Predictions: {'; '.join(said)}" if said else f"{name} = {labels[k]}",
        )

    histories = [
        right.series(places, rmse, kind, colour, dash, symbol) | {"showlegend": True}
        for kind, rmse, colour, dash, symbol in series
    ]
    first, last = (_amount(data, training[k]) for k in (0, -1))
    return with_slider(
        [left, right],
        [dots(left, data), *histories],
        [frame(k) for k in range(len(labels))],
        name=f"{name} =",
        title=title,
        legend={"x": 1, "xanchor": "right", "orientation": "h"},
        about=f"a slider picks one of {len(labels)} models, from {name} = {labels[0]} to "
        f"{labels[-1]}. Its curve is drawn over the data, beside the errors of them all. The "
        f"training RMSE goes from {first} to {last}. The validation RMSE is lowest at "
        f"{name} = {labels[best]} ({_amount(data, errors[best])}), and at worst is "
        f"{_amount(data, errors.max())}.",
    )
