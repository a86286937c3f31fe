"""Start a figure that carries its alt text."""

import math
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from course_utils.plots.layout import fit_text
from course_utils.plots.style import WIDTH


class DescribedFigure(Figure):
    """A figure whose notebook output carries alt text, as metadata and as its text form."""

    alt = ""
    grown = 0.0  # Inches added for a legend.

    def __repr__(self) -> str:
        return self.alt.strip() or super().__repr__()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/plain": repr(self)}, {"image/png": {"alt": repr(self)}}

    def get_tightbbox(self, renderer: Any = None, **options: Any) -> Bbox:
        """Keep the label of a 3D plot's height, which matplotlib 3.10 crops off."""
        labels = [ax.zaxis.label for ax in self.axes if hasattr(ax, "zaxis")]
        inches = self.dpi_scale_trans.inverted()
        boxes = [label.get_window_extent(renderer).transformed(inches) for label in labels]
        return Bbox.union([super().get_tightbbox(renderer, **options), *boxes])


def describe(ax: Any, sentence: str) -> None:
    """Give a matplotlib or seaborn figure its alt text: the words that a screen reader says for it.

    `ax` is any axes of the figure, or the figure itself. Call this in the cell that draws it.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> fig, ax = plt.subplots()
    >>> describe(ax, "Profit rises with population.")
    >>> fig
    Profit rises with population.
    """
    figure = getattr(getattr(np.ravel(ax)[0], "figure", None), "figure", None)
    if not isinstance(figure, Figure) or not isinstance(sentence, str):
        raise TypeError('describe needs axes and then words: describe(ax, "What the plot shows.")')
    # The caller made this figure. Python takes `repr` from the class alone, so the class changes.
    figure.__class__ = DescribedFigure
    cast(DescribedFigure, figure).alt = f"{sentence} "


def add_alt(figure: object, sentence: str) -> None:
    """Add a sentence to a figure's alt text."""
    if isinstance(figure, DescribedFigure) and sentence:
        figure.alt += sentence + (" " if sentence.endswith((".", "?")) else ". ")


def set_headline(figure: Any, title: str) -> None:
    """Put a title over the whole figure, wrapped to its width."""
    fit_text(figure.suptitle(title, parse_math=False), 0.95 * 72 * figure.get_figwidth())


def _figure(width: float, height: float) -> Figure:
    figure = plt.figure(FigureClass=DescribedFigure, figsize=(width, height), layout="constrained")
    # Labels are placed before the layout, so plots start no larger than they will end.
    figure.subplotpars.update(left=0.125, bottom=0.11, right=0.9, top=0.88, wspace=0.2, hspace=0.2)
    return figure


def panels(count: int, title: str = "") -> list[Axes]:
    """Start a figure of several plots, and return their axes to pass as `ax=`.

    Examples
    --------
    >>> left, right = panels(2, "Two views of the same towns")
    """
    columns = 2 if count == 4 else min(count, 3)
    rows = math.ceil(count / columns)
    size = (WIDTH if count == 1 else 10.4, 4.7 if rows == 1 else 3.2 * rows)
    figure = _figure(*size)
    if title:
        set_headline(figure, title)
        add_alt(figure, title)
    return [figure.add_subplot(rows, columns, k + 1) for k in range(count)]


def canvas(ax: Axes | None, height: float = 4.8, **options: Any) -> Any:
    """Return the axes to draw on: the caller's, or those of a new figure."""
    if ax is not None:
        return ax
    return _figure(WIDTH, height).add_subplot(**options)
