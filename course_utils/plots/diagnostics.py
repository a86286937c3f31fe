"""Pictures that show where a fit goes wrong."""

from dataclasses import replace

from matplotlib.axes import Axes

from course_utils.maths.inputs import Array
from course_utils.plots import style
from course_utils.plots.data import draw_points, mark_rows
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish
from course_utils.plots.points import Points, points
from course_utils.tables.fitting import Fit
from course_utils.tables.labelled import unit_of
from course_utils.tables.units import Unit


def _against_fitted(result: Fit, y: Array, y_unit: Unit) -> Points:
    unit = unit_of(result.table, result.target)
    x = result.table[result.target].to_numpy() - result.residuals.to_numpy()
    return Points(
        x, y, replace(unit, label=f"Fitted value: {unit.label}"), y_unit, result.table.index
    )


def _against_input(result: Fit, y: Array, y_unit: Unit) -> Points:
    """Pair values with the one feature, or with the fitted values when there are several."""
    if len(result.features) > 1:
        return _against_fitted(result, y, y_unit)
    return replace(points(result.table), y=y, y_unit=y_unit)


def residual_plot(result: Fit, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw each residual, y − ŷ, against the feature, or the fitted value if there are several.

    Examples
    --------
    >>> residual_plot(fit(load_franchise(), "population", "profit")).get_ylabel()
    'Residual, y − ŷ'
    """
    unit = replace(unit_of(result.table, result.target), label="Residual, y − ŷ")
    data = _against_input(result, result.residuals.to_numpy(), unit)
    ax = canvas(ax)
    draw_points(ax, data, colour=style.RESIDUAL)
    ax.axhline(0, color=style.LINE)
    return finish(ax, title, f"Residual plot of {data}", data.x_unit, data.y_unit)


def influence(result: Fit, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw each row's Cook's distance, and name the row that moves the fit most.

    Examples
    --------
    >>> ax = influence(fit(load_franchise(), "population", "profit"))
    """
    alone = result.cooks_distance.isna()  # Such a row has no distance, so draw it above the rest.
    distances = result.cooks_distance.fillna(max(1, 1.5 * result.cooks_distance.max()))
    data = _against_input(result, distances.to_numpy(), Unit("Cook's distance"))
    ax = canvas(ax)
    ax.vlines(data.across[data.shown], 0, data.y[data.shown], color=style.DATA, linewidth=1)
    draw_points(ax, data)
    ax.margins(y=0.08)
    top = distances.idxmax()
    label = f"index {top}, off the scale" if alone.any() else f"index {top}"
    alt = f"Stem plot of {data}." + mark_rows(ax, data, {top: label})
    return finish(ax, title, alt, data.x_unit, data.y_unit)


def estimates(result: Fit, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw actual values against fitted values. This works for any number of features.

    Examples
    --------
    >>> ax = estimates(fit(load_franchise(), "population", "profit"))
    """
    actual = result.table[result.target].to_numpy()
    data = _against_fitted(result, actual, unit_of(result.table, result.target))
    ax = canvas(ax)
    draw_points(ax, data)
    ends = [data.x.min(), data.x.max()]
    ax.plot(ends, ends, color=style.LINE, label="actual = fitted", zorder=4)
    alt = f"Scatter plot of {data}, around the diagonal where the two are equal"
    return finish(ax, title, alt, data.x_unit, data.y_unit)
