"""The course's still figures. Importing this module sets their style for the whole notebook.

A `table` has two columns, the input and then the output. Each plot takes a `title`, draws on `ax`
if it is given one, returns the axes, and adds what it drew to the figure's alt text.
"""

from course_utils.plots.curves import cost_history, cost_slice, curve, intercept_history
from course_utils.plots.data import distribution, lines, residuals, scatter
from course_utils.plots.diagnostics import estimates, influence, residual_plot
from course_utils.plots.diagrams import learning_diagram, update_rule
from course_utils.plots.figures import describe, panels
from course_utils.plots.maps import cost_map, surface
from course_utils.plots.uncertainty import bands, bars, fan, intervals

__all__ = [
    "panels",
    "describe",
    "scatter",
    "distribution",
    "lines",
    "residuals",
    "curve",
    "cost_slice",
    "cost_map",
    "surface",
    "cost_history",
    "intercept_history",
    "residual_plot",
    "influence",
    "estimates",
    "fan",
    "bands",
    "intervals",
    "bars",
    "learning_diagram",
    "update_rule",
]
