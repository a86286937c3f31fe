"""Two drawings that have no data in them."""

from typing import Any

from matplotlib.axes import Axes

from course_utils.plots import style
from course_utils.plots.figures import canvas
from course_utils.plots.finishing import finish


def _blank(ax: Axes | None, height: float) -> Any:
    axes = canvas(ax, height)
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.set_axis_off()
    return axes


def _arrow(ax: Axes, start: tuple[float, float], end: tuple[float, float], colour: str) -> None:
    look = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "mutation_scale": 20}
    ax.annotate("", end, start, arrowprops=look)


def learning_diagram(*, ax: Axes | None = None) -> Axes:
    """Draw how a training set becomes a hypothesis, and how that turns inputs into predictions.

    Examples
    --------
    >>> ax = learning_diagram()
    """
    ax = _blank(ax, 4.4)
    boxes = [
        (0.5, 0.88, "Training set\npast towns and their profits", style.DATA),
        (0.5, 0.52, "Learning algorithm\nchooses the rule", style.PATH),
        (0.5, 0.14, "Hypothesis h\na short rule", style.LINE),
        (0.13, 0.14, "Input x\na population", style.FAINT),
        (0.87, 0.14, "Prediction h(x)\na profit", style.FAINT),
    ]
    for x, y, text, colour in boxes:
        box = {"boxstyle": "round,pad=0.5", "fc": "white", "ec": colour, "linewidth": 2.5}
        ax.text(x, y, text, ha="center", va="center", size=14, bbox=box)
    _arrow(ax, (0.5, 0.78), (0.5, 0.62), style.INK)
    _arrow(ax, (0.5, 0.42), (0.5, 0.24), style.INK)
    _arrow(ax, (0.24, 0.14), (0.39, 0.14), style.INK)
    _arrow(ax, (0.61, 0.14), (0.76, 0.14), style.INK)
    alt = (
        "Flow diagram. Downwards, the training set goes into a learning algorithm, which produces "
        "the hypothesis h. Across, an input x goes into h, which produces a prediction"
    )
    return finish(ax, "Training makes h once. Then h predicts for any town", alt)


def update_rule(*, ax: Axes | None = None) -> Axes:
    """Draw the update rule of gradient descent with its parts named.

    Examples
    --------
    >>> ax = update_rule()
    """
    ax = _blank(ax, 3.2)
    parts = [
        (0.1, r"$\theta_j$", "the new\nvalue", style.INK),
        (0.205, r"$\leftarrow$", "", style.INK),
        (0.31, r"$\theta_j$", "the old\nvalue", style.INK),
        (0.46, r"$-$", "direction:\ndownhill", style.PATH),
        (0.63, r"$\alpha$", "learning\nrate", style.LINE),
        (
            0.83,
            r"$\frac{\partial J}{\partial \theta_j}$",
            "derivative of J\nat the old θ",
            style.DATA,
        ),
    ]
    for x, symbol, meaning, colour in parts:
        ax.text(x, 0.76, symbol, ha="center", va="center", size=36, color=colour)
        if meaning:
            ax.text(x, 0.3, meaning, ha="center", va="top", size=14)
            _arrow(ax, (x, 0.32), (x, 0.52), colour)
    alt = (
        "The update rule with its parts labelled: the new theta j is the old theta j, minus the "
        "learning rate alpha times the derivative of J at the old theta"
    )
    return finish(ax, "One step: move each parameter against its derivative", alt)
