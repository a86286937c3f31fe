"""Take a learner's own table through chapter 11's steps, and show each under one cell."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import display

from course_utils.maths.inputs import count
from course_utils.paths import DATA
from course_utils.plots.data import scatter
from course_utils.plots.diagnostics import estimates, influence, residual_plot
from course_utils.plots.figures import panels
from course_utils.plots.uncertainty import bands, bars, intervals
from course_utils.tables.columns import listed
from course_utils.tables.fitting import Fit
from course_utils.tables.own_data import OwnFit, fit_own_table, new_line
from course_utils.tables.summary import summarise

MOST_PANELS = 6


def analyse(
    file: str | os.PathLike[str] = "",
    x: str | Sequence[str] = (),
    y: str = "",
    new: Any = None,
    *,
    missing: Sequence[float] | None = None,
    **options: Any,
) -> Fit:
    """Read a table, fit it, show the fit with its diagnostics and predictions, and return the fit.

    If something has to change, a notebook shows only the reader's notes and a short message.

    Parameters
    ----------
    file : the table's file
    x, y : the names of the input columns, and of the output column
    new : the inputs to predict for, as in {"size": [1650, 2000]}. The default is typical rows.
    missing : the numbers that stand for "missing", as for `fit`
    options : any settings of `read_table`, such as sheet="2026"

    Examples
    --------
    >>> from course_utils import data_file
    >>> analyse(data_file("kiosk.csv"), x="Temperature", y="Takings ($)")
    Traceback (most recent call last):
    course_utils.tables.own_data.SettingError: Check x against kiosk.csv. There is no column ...
    """
    own = fit_own_table(file, x, y, new, missing, options)
    _show_the_data(own, Path(file))
    _show_the_fit(own.result)
    _show_the_predictions(own, chosen=own.new is new)
    return own.result


def _show_the_data(own: OwnFit, file: Path) -> None:
    result, source = own.result, file.name
    if file.resolve().parent == DATA:
        source += ", which comes with the course and is not your own"
    print(f"The table is {source}. It has {count(len(own.table), 'row')}.")
    print(f"The output is {result.target!r}, predicted from {listed(result.features)}.")
    display(own.table.head(3), summarise(own.table))
    shown = result.features[:MOST_PANELS]
    for name, ax in zip(shown, panels(len(shown), "Is the relationship linear?"), strict=True):
        scatter(result.table[[name, result.target]], ax=ax)
    plt.show()


def _show_the_fit(result: Fit) -> None:
    print(result)
    left, right = panels(2, "Look for curvature, heteroscedasticity, or an influential row")
    residual_plot(result, ax=left)
    influence(result, ax=right)
    errors = {"The fit": result.loo_rmse, "Predicting the mean": result.mean_loo_rmse}
    bars(errors, result, title="Leave-one-out RMSE: shorter is better")
    if len(result.features) == 1:
        bands(result, title="The fit, with its confidence and prediction intervals")
    else:
        estimates(result, title="The closer to the diagonal, the better the fit")
    plt.show()


def _show_the_predictions(own: OwnFit, chosen: bool) -> None:
    if not chosen:
        print("These predictions are for typical rows of the table. To choose your own, put this")
        print(f"line in the cell, and change its values:\n    {new_line(own.result)}")
    intervals(own.result, own.new, title="Each prediction, with its 95% prediction interval")
    plt.show()
    display(own.result.report(own.new))
