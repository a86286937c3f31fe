"""Fit named columns exactly, with the figures that say how far to trust the result."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from course_utils.maths.inputs import Array, as_floats, as_number, count
from course_utils.maths.regression import Regression, regress
from course_utils.tables.columns import complete_rows, find_column, listed
from course_utils.tables.units import unit_of


@dataclass(frozen=True, eq=False)
class Fit:
    """The least-squares fit of one column on others. Values for each row follow `table`.

    Attributes
    ----------
    theta, standard_errors : the intercept, then one value for each feature
    r_squared : the share of the squared spread of y that the fit accounts for
    rmse : the root mean squared residual, which is √(2J)
    loo_rmse, mean_loo_rmse : the same for rows left out in turn, by the fit and by the mean alone
    residuals : h(x) − y for each row
    leverage : from 0 to 1, how unusual each row's features are
    cooks_distance : how far the fit moves when each row is left out
    table : the rows used, with the features first and the target last
    rows_used : how many those are
    left_out : the index labels of the rows that had a missing value

    A row that alone settles part of θ cannot be left out. Its Cook's distance is NaN, as is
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
    rows_used: int
    left_out: pd.Index
    _regression: Regression

    @property
    def features(self) -> list[Hashable]:
        """The names of the input columns."""
        return list(self.table.columns[:-1])

    @property
    def target(self) -> Hashable:
        """The name of the output column."""
        return self.table.columns[-1]

    def predict(self, new: Any, level: float = 0.95, *, below: float = 0) -> pd.DataFrame:
        """Estimate the target for new examples, and say how far off that may be.

        `new` is a table or dict with the features' names, a list of values for one feature, or
        a list of rows for several. The result repeats those inputs, then has these columns:

        - `estimate`: h(x)
        - `low`, `high`: the prediction interval, for one new example
        - `average_low`, `average_high`: the confidence interval, for the average of many
        - `chance_below`: the chance that one new example falls below the value `below`
        - `extrapolated`: whether the inputs lie outside the data, singly or in combination

        The intervals assume a straight line, with independent, bell-shaped scatter of one width.
        """
        if not 0 < as_number(level, "level") < 1:
            raise ValueError(f"level is {level}. Give a share between 0 and 1, such as 0.95.")
        inputs = self._inputs(new)
        x, model = inputs.to_numpy(), self._regression
        estimate, leverage = model.at(x)
        for_average = model.noise * np.sqrt(leverage)
        for_one = model.noise * np.sqrt(1 + leverage)
        t = special.stdtrit(model.freedom, (1 + level) / 2)
        with np.errstate(divide="ignore", invalid="ignore"):  # A perfect fit leaves no doubt.
            distance = np.nan_to_num((as_number(below, "below") - estimate) / for_one, nan=-np.inf)
        known = self.table.to_numpy()[:, :-1]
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
        return inputs.rename(columns={name: f"{name} (input)" for name in results}).assign(
            **results
        )

    def report(self, new: Any, level: float = 0.95, *, below: float | None = None) -> pd.DataFrame:
        """Return the main columns of `predict` as text for a person, in units such as dollars."""
        forecast = self.predict(new, level, below=below or 0)
        show = partial(unit_of(self.table, self.target).show, spread=self.rmse)
        units = [unit_of(self.table, name) for name in self.features]
        inputs = forecast.iloc[:, : len(units)].to_numpy()
        columns = {
            "estimate": forecast["estimate"].map(show),
            f"{level * 100:g}% range for one": [
                f"{show(low)} to {show(high)}" for low, high in forecast[["low", "high"]].to_numpy()
            ],
        }
        if below is not None:
            columns[f"chance below {show(below)}"] = [
                "under 1%" if p < 0.01 else "over 99%" if p > 0.99 else f"{p:.0%}"
                for p in forecast["chance_below"]
            ]
        columns["inside the data"] = forecast["extrapolated"].map({True: "no", False: "yes"})
        labels = [[unit.show_input(v) for v in inputs[:, j]] for j, unit in enumerate(units)]
        index = pd.MultiIndex.from_arrays(labels, names=[unit.label for unit in units])
        return pd.DataFrame(columns).set_axis(index)

    def _inputs(self, new: Any) -> pd.DataFrame:
        features = self.features
        if isinstance(new, pd.Series) and not pd.api.types.is_numeric_dtype(new.index):
            new = new.to_dict() if len(features) > 1 or features[0] in new.index else new
        if isinstance(new, list) and new and isinstance(new[0], Mapping):
            new = pd.DataFrame(new)
        if isinstance(new, Mapping):
            one_row = not any(np.ndim(value) for value in new.values())
            new = pd.DataFrame([new] if one_row else dict(new))
        if isinstance(new, pd.DataFrame):
            columns = {
                name: as_floats(new[find_column(new, name)], f"Column {name!r} of the new values")
                for name in features
            }
            return pd.DataFrame(columns, index=new.index)
        x = as_floats(new, "The list of new values")
        if x.ndim < 2:
            x = x.reshape(1, -1) if len(features) > 1 and x.size else x.reshape(-1, len(features))
        if x.shape[1:] != (len(features),):
            raise ValueError(
                f"Each new example needs {count(len(features), 'value')}, for {listed(features)}, "
                f"but yours have {x.shape[-1]}. Give a list with one such row for each example."
            )
        return pd.DataFrame(x, columns=features)

    def __repr__(self) -> str:
        show = unit_of(self.table, self.target).show
        rows = f"{self.rows_used:,}"
        if len(self.left_out):
            labels = ", ".join(map(str, self.left_out[:5])) + ", …" * (len(self.left_out) > 5)
            rows += f" ({len(self.left_out):,} left out for a missing value, at index {labels})"
        unknown = "unknown: one row alone settles part of the fit"
        facts = {
            "Rows used": rows,
            "R²": f"{self.r_squared:.3f}",
            "Typical miss (RMSE)": show(self.rmse),
            "Unseen rows: the fit": unknown if np.isnan(self.loo_rmse) else show(self.loo_rmse),
            "Unseen rows: the mean": show(self.mean_loo_rmse),
        }
        names = ["intercept", *map(str, self.features)]
        width = max(map(len, [*names, *facts])) + 2
        return "\n".join(
            [
                f"Least-squares fit of {self.target}",
                f"{'':{width}}{'θ':<14}standard error",
                *(
                    f"{name:{width}}{value:<14.6g}{error:.4g}"
                    for name, value, error in zip(
                        names, self.theta, self.standard_errors, strict=True
                    )
                ),
                "",
                *(f"{name:{width}}{value}" for name, value in facts.items()),
            ]
        )


def fit(table: Any, x: Hashable | Iterable[Hashable], y: Hashable) -> Fit:
    """Fit column `y` of a table on one column `x`, or on a list of them, with an intercept.

    Names match whatever their case or spacing. Rows with a missing value in any of these columns
    are left out and reported. The columns can be on any scale.

    Examples
    --------
    >>> line = fit(load_franchise(), "population", "profit")
    >>> line.theta.round(3).tolist(), round(line.r_squared, 3)
    ([-3.896, 1.193], 0.702)
    >>> line.predict([7])[["estimate", "low", "high"]].round(2)
       estimate   low   high
    0      4.46 -1.58  10.49
    """
    if not isinstance(table, pd.DataFrame | Mapping):
        raise ValueError(
            f"fit needs a table with named columns, not a {type(table).__name__}. "
            "Read a file with read_table(path) first. For arrays, use least_squares(X, y)."
        )
    table = table if isinstance(table, pd.DataFrame) else pd.DataFrame(dict(table))
    wanted = list(x) if isinstance(x, Iterable) and not isinstance(x, str) else [x]
    if not wanted or isinstance(x, pd.Series) or np.ndim(np.array(y, dtype=object)):
        raise ValueError(
            "Give the names of columns, not their values: at least one column as x, and a single "
            f"name, with no brackets, as y. The columns are {listed(table.columns)}."
        )
    names = [find_column(table, name) for name in [*wanted, y]]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"Column {name!r} is named twice. Use it once, in x or as y.")

    rows = complete_rows(table, names)
    missing = table[names].isna() if len(rows) < len(table) else table[names].iloc[:0]
    if len(rows) <= len(names):
        gaps = [name for name in names if missing[name].any()]
        raise ValueError(
            f"Too few rows: {listed(names)} have {count(len(rows), 'complete row')}, and this fit "
            f"needs at least {len(names) + 1}. Add rows or use fewer features."
            + (f" Values are missing in {listed(gaps)}." if gaps else "")
        )
    values = rows.to_numpy()
    model = regress(values[:, :-1], values[:, -1], [f"Column {name!r}" for name in names])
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
        rows_used=len(rows),
        left_out=missing.index[missing.any(axis=1).to_numpy(dtype=bool)],
        _regression=model,
    )
