"""One look for every figure, still or moving. Importing this module gives it to matplotlib."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.rcsetup import cycler
from numpy.typing import ArrayLike

from course_utils.plots import fonts
from course_utils.plots.display import stop_redrawing
from course_utils.tables.units import Unit

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
DATA, LINE, RESIDUAL, PATH = "#0072B2", "#D55E00", "#CC79A7", "#009E73"
INK, FAINT, GRID = "#222222", "#8A8A8A", "#E8E8E8"
LINES = (LINE, "#E69F00", "#5C2A00")
PATHS = (PATH, "#00402E", "#56B4E9", "#7B3294")
DASHES = ("-", "--", ":", "-.")
MARKERS = ("o", "s", "^", "D")
COST_COLOURS = LinearSegmentedColormap.from_list("cost", ["#FFFBE6", "#D3DEE8", "#7F96B2"])

INTERCEPT, SLOPE, COST = Unit("Intercept θ₀"), Unit("Slope θ₁"), Unit("Cost J")
WIDTH = 8.4

stop_redrawing()

# seaborn draws with these settings too. Its `set_theme` would add a second to every first cell.
plt.rcParams.update(
    {
        "figure.figsize": (WIDTH, 4.8),
        "figure.dpi": 100,
        # Room for these letters. A layout engine would clash with tight_layout and subplots_adjust.
        "figure.subplot.left": 0.12,
        "figure.subplot.right": 0.97,
        "figure.subplot.bottom": 0.14,
        "figure.subplot.top": 0.92,
        "figure.subplot.wspace": 0.3,
        "figure.subplot.hspace": 0.5,
        "figure.titlesize": 15,
        "figure.titleweight": "bold",
        "font.family": fonts.FONT,
        "font.size": 13,
        "axes.labelsize": 13,
        "axes.titlesize": 13,
        "xtick.labelsize": 12,
        "ytick.labelsize": 12,
        "legend.fontsize": 12,
        "legend.title_fontsize": 12,
        "legend.framealpha": 0.9,
        "text.color": "0.15",
        "axes.labelcolor": "0.15",
        "xtick.color": "0.15",
        "ytick.color": "0.15",
        "lines.linewidth": 2.4,
        "lines.solid_capstyle": "round",
        "patch.edgecolor": "white",
        "patch.force_edgecolor": True,
        "axes.edgecolor": "0.8",
        "axes.linewidth": 1.25,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": GRID,
        "grid.linewidth": 1,
        "xtick.bottom": False,
        "ytick.left": False,
        "xtick.major.size": 6,
        "ytick.major.size": 6,
        "xtick.minor.size": 4,
        "ytick.minor.size": 4,
        # For plots made with matplotlib alone.
        "axes.prop_cycle": cycler(color=[DATA, LINE, PATH, RESIDUAL]),
        "axes.labelpad": 7,
        "contour.linewidth": 1.4,
        "image.cmap": "viridis",
        "patch.linewidth": 0.6,
        "savefig.bbox": "tight",
    }
)
pd.set_option("display.html.use_mathjax", False)  # Two dollar signs in a table are not a formula.


def number(value: float) -> str:
    """Write a plain number to about four digits."""
    return Unit("").show(value)


def theta_text(theta: ArrayLike) -> str:
    """Write θ for a legend: "θ = (−10, 1)", or "θ₁ = 0.5" for a slope alone."""
    values = [number(value) for value in np.ravel(theta)]
    return f"θ₁ = {values[0]}" if len(values) == 1 else f"θ = ({', '.join(values)})"


def nth(options: Sequence[str], k: int) -> Any:
    """Return the colour, dash or marker of the kth series, starting over when they run out."""
    return options[k % len(options)]
