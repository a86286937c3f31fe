"""Fit named columns exactly, with the figures that say how far to trust the result."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from course_utils.maths.inputs import Array, as_number, count
from course_utils.maths.regression import Regression, regress
from course_utils.tables import coding
from course_utils.tables.columns import find_column, listed
from course_utils.tables.examples import as_examples
from course_utils.tables.kinds import complete_rows
from course_utils.tables.labelled import unit_of
from course_utils.tables.missing import without_codes
from course_utils.tables.units import Unit, figures
from course_utils.tables.wording import aligned, readings


@dataclass(frozen=True, eq=False)
class Fit:
    """The least-squares fit of one column on others. Values for each row follow `table`.

    Attributes
    ----------
    theta, standard_errors : the intercept, then one value for each column of `design`
    r_squared : the share of the variance of y that the fit explains
    rmse : the root mean squared residual, which is √(2J)
    loo_rmse, mean_loo_rmse : the leave-one-out RMSE of the fit, and of predicting the mean
    residuals : y − ŷ for each row: the observed value minus the fitted value
    leverage : from 0 to 1, how unusual each row's features are
    cooks_distance : how far the fit moves when each row is left out
    table : the rows used, with the features first and the target last
    design : their features as the numbers that were fitted, with days and 0/1 columns
    rows_used : how many those are
    left_out : the index labels of the rows that had a missing value

    A row that alone determines part of θ cannot be left out. Its Cook's distance is NaN, as is
    `loo_rmse`.
    """

    theta: Array
    standard_errors: Array
    r_squared: float
    rmse: float
    loo_rmse: float
    mean_loo_rmse: float
    residuals: pd.Series
    leverage: pd.Series
    cooks_distance: pd.Series
    table: pd.DataFrame
    design: pd.DataFrame
    rows_used: int
    left_out: pd.Index
    _regression: Regression
    _units: list[Unit]
    _columns: pd.Index

    @property
    def features(self) -> list[Hashable]:
        """The names of the input columns."""
        return list(self.table.columns[:-1])

    @property
    def target(self) -> Hashable:
        """The name of the output column."""
        return self.table.columns[-1]

    def predict(self, new: Any, level: float = 0.95, *, below: float = 0) -> pd.DataFrame:
        """Predict the target for new examples, with confidence and prediction intervals.

        `new` is a table or dict with the features' names, a list of values for one feature, or
        a list of rows for several. Give a date as a date or as text such as "2026-03-31", and a
        category as one of its levels. The result repeats those inputs, then has these columns:

        - `estimate`: the prediction h(x), which statistics calls a point estimate
        - `low`, `high`: the prediction interval, for one new example
        - `average_low`, `average_high`: the confidence interval, for the average of many
        - `chance_below`: the chance that one new example falls below the value `below`
        - `extrapolated`: whether the inputs lie outside the data, singly or in combination

        The intervals assume a linear mean, and independent normal noise of constant variance.
        """
        from scipy import special  # Slow to import, and needed only here.

        if not 0 < as_number(level, "level") < 1:
            raise ValueError(f"level is {level}. Give a share between 0 and 1, such as 0.95.")
        examples = as_examples(new, self.features, self._columns)
        columns = _stored(examples, self._units)
        x, model = coding.design(columns, self._units), self._regression
        estimate, leverage = model.at(x)
        for_average = model.noise * np.sqrt(leverage)
        for_one = model.noise * np.sqrt(1 + leverage)
        t = special.stdtrit(model.freedom, (1 + level) / 2)
        with np.errstate(divide="ignore", invalid="ignore"):  # A perfect fit has no noise.
            distance = np.nan_to_num((as_number(below, "below") - estimate) / for_one, nan=-np.inf)
        known = self.design.to_numpy()
        outside = np.any((x < known.min(axis=0)) | (x > known.max(axis=0)), axis=1)
        results = {
            "estimate": estimate,
            "low": estimate - t * for_one,
            "high": estimate + t * for_one,
            "average_low": estimate - t * for_average,
            "average_high": estimate + t * for_average,
            "chance_below": special.stdtr(model.freedom, distance),
            "extrapolated": outside | (leverage > model.leverage.max() * (1 + 1e-9)),
        }
        inputs: dict[Any, Any] = {
            f"{name} (input)" if name in results else name: coding.shown_as(column, unit)
            for name, column, unit in zip(self.features, columns, self._units, strict=True)
        }
        return pd.DataFrame({**inputs, **results}, index=examples.index)

    def report(self, new: Any, level: float = 0.95, *, below: float | None = None) -> pd.DataFrame:
        """Return the main columns of `predict` as text for a person, in units such as dollars."""
        forecast = self.predict(new, level, below=below or 0)
        show = partial(unit_of(self.table, self.target).show, spread=self.rmse)
        units = self._units
        inputs = _stored(forecast, units)
        columns = {
            "estimate": forecast["estimate"].map(show),
            f"{level * 100:g}% prediction interval": [
                f"{show(low)} to {show(high)}" for low, high in forecast[["low", "high"]].to_numpy()
            ],
        }
        if below is not None:
            columns[f"chance below {show(below)}"] = list(
                map(_percentage, forecast["chance_below"])
            )
        columns["extrapolation"] = forecast["extrapolated"].map({True: "yes", False: "no"})
        labels = [[unit.show_input(v) for v in inputs[j]] for j, unit in enumerate(units)]
        index = pd.MultiIndex.from_arrays(labels, names=[unit.label for unit in units])
        return pd.DataFrame(columns).set_axis(index)

    def __repr__(self) -> str:
        show = unit_of(self.table, self.target).show
        rows = f"{self.rows_used:,}"
        if len(self.left_out):
            labels = ", ".join(map(str, self.left_out[:5]))
            if len(self.left_out) > 5:
                labels += ", …"
            rows += f" ({len(self.left_out):,} left out for a missing value, at index {labels})"
        unknown = "unknown: one row alone determines part of the fit"
        facts = {
            "Rows used": rows,
            "R²": f"{self.r_squared:.3f}",
            "Training RMSE": show(self.rmse),
            "Leave-one-out RMSE": unknown if np.isnan(self.loo_rmse) else show(self.loo_rmse),
            "  of predicting the mean": show(self.mean_loo_rmse),
        }
        names = ["intercept", *map(str, self.design.columns)]
        values = [figures(value, 6) for value in self.theta]
        width = max(12, *map(len, values)) + 2
        errors = self.standard_errors
        thetas = [f"{v:{width}}{figures(e)}" for v, e in zip(values, errors, strict=True)]
        heading = ("", f"{'θ':{width}}standard error")
        table = aligned([heading, *zip(names, thetas, strict=True), ("", ""), *facts.items()])
        columns = _stored(self.table, self._units)
        notes = "\n".join(readings(self._units, columns, self.theta[1:], errors[1:]))
        return f"Least-squares fit of {self.target}\n{table}\n\n{notes}".rstrip()


def _stored(table: pd.DataFrame, units: list[Unit]) -> list[Array]:
    """Return the features, which are a table's first columns, as one number for each value."""
    return [
        coding.stored(table.iloc[:, j], unit, f"Column {table.columns[j]!r} of the new values")
        for j, unit in enumerate(units)
    ]


def _as_table(table: Any) -> pd.DataFrame:
    if isinstance(table, pd.DataFrame):
        return table
    if isinstance(table, Mapping):
        return pd.DataFrame(dict(table))
    raise ValueError(
        f"fit needs a table with named columns, not a {type(table).__name__}. "
        "Read a file with read_table(path) first. For arrays, use least_squares(X, y)."
    )


def _column_names(table: pd.DataFrame, x: Any, y: Hashable) -> list[Hashable]:
    """Return the table's own spelling of each feature, and then of the target."""
    wanted = list(x) if isinstance(x, Iterable) and not isinstance(x, str) else [x]
    if not wanted or isinstance(x, pd.Series) or np.ndim(np.array(y, dtype=object)) > 0:
        raise ValueError(
            "Give the names of columns, not their values: at least one column as x, and a single "
            f"name, with no brackets, as y. The columns are {listed(table.columns)}."
        )
    names = [find_column(table, name) for name in [*wanted, y]]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"Column {name!r} is named twice. Use it once, in x or as y.")
    return names


def _require_rows(table: pd.DataFrame, names: list[Hashable], complete: int, needed: int) -> None:
    if complete >= needed:
        return
    message = (
        f"Too few rows: {listed(names)} have {count(complete, 'complete row')}, and this fit "
        f"needs at least {needed}. Add rows or use fewer features."
    )
    with_gaps = [name for name in names if table[name].isna().any()]
    if with_gaps:
        message += f" Values are missing in {listed(with_gaps)}."
    raise ValueError(message)


def _require_variation(
    table: pd.DataFrame, features: list[Hashable], columns: list[Array], units: list[Unit]
) -> None:
    for name, column, unit in zip(features, columns, units, strict=True):
        if column.min() < column.max():
            continue
        only = unit.show_input(column[0])
        if table[name].nunique() == 1 and table[name].isna().any():
            raise ValueError(
                f"Column {name!r} has only {only} and blank cells. A blank cell counts as missing, "
                f"so every row used has {only}. If blank means no, write No or 0 in those cells of "
                "the file, or fill them with fillna."
            )
        raise ValueError(
            f"Column {name!r} is constant: every row used has {only}, so nothing can be learned "
            "from it. Use only columns that vary."
        )


def _names_for_errors(features: list[Hashable], units: list[Unit], target: Hashable) -> list[str]:
    """Name the table's column behind each column of the design, and then the target."""
    names = []
    for name, unit in zip(features, units, strict=True):
        width = max(1, len(unit.levels) - 1)
        names += [name] * width
    return [f"Column {name!r}" for name in [*names, target]]


def _percentage(chance: float) -> str:
    if chance < 0.01:
        return "under 1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.0%}"


def fit(
    table: Any,
    x: Hashable | Iterable[Hashable],
    y: Hashable,
    *,
    missing: Sequence[float] | None = None,
) -> Fit:
    """Fit column `y` of a table on one column `x`, or on a list of them, with an intercept.

    Names match whatever their case or spacing. Rows with a missing value in any of these columns
    are left out and reported. The columns can be on any scale.

    If one of them has a repeated value that is plainly a code for "missing", such as −999, `fit`
    stops and asks. `missing=[-999]` leaves out those rows, and `missing=[]` says that it is real.

    An input of dates counts the days since the first date used. An input of text or true/false is
    a category: it gets a 0/1 column for each level but the first, the reference level. Levels are
    sorted, except that weekdays start on Monday and months in January.
    Text that looks like names, or like numbers, is refused. A pandas Categorical is always a
    category, with its own first level as the reference and at most 200 levels.

    Examples
    --------
    >>> line = fit(load_franchise(), "population", "profit")
    >>> line.theta.round(3).tolist(), round(line.r_squared, 3)
    ([-3.896, 1.193], 0.702)
    >>> line.predict([7])[["estimate", "low", "high"]].round(2)
       estimate   low   high
    0      4.46 -1.58  10.49
    >>> flats = {"garden": ["no", "no", "yes", "yes"], "rent": [3, 5, 8, 9]}
    >>> fit(flats, "garden", "rent").theta.round(3).tolist()
    [4.0, 4.5]
    """
    table = _as_table(table)
    names = _column_names(table, x, y)
    features, target = names[:-1], names[-1]

    table = without_codes(table, names, missing)
    # Number the rows, so that those left out can be told even if index labels repeat.
    rows = complete_rows(table.reset_index(drop=True), features, [target])
    left_out = table.index.delete(rows.index.to_numpy())
    rows.index = table.index[rows.index]
    units = [coding.input_unit(rows, name) for name in features]
    labels = coding.design_names(features, units)
    _require_rows(table, names, len(rows), needed=max(len(labels), len(features)) + 2)
    columns = _stored(rows, units)
    _require_variation(table, features, columns, units)
    design = coding.design(columns, units)
    model = regress(design, rows[target].to_numpy(), _names_for_errors(features, units, target))
    return Fit(
        theta=model.theta,
        standard_errors=model.standard_errors,
        r_squared=model.r_squared,
        rmse=model.rmse,
        loo_rmse=model.loo_rmse,
        mean_loo_rmse=model.mean_loo_rmse,
        residuals=pd.Series(model.residuals, rows.index, name="residual"),
        leverage=pd.Series(model.leverage, rows.index, name="leverage"),
        cooks_distance=pd.Series(model.cooks_distance, rows.index, name="Cook's distance"),
        table=rows,
        design=pd.DataFrame(design, rows.index, labels, copy=False),
        rows_used=len(rows),
        left_out=left_out,
        _regression=model,
        _units=units,
        _columns=table.columns,
    )
