"""The things that a plot can be asked to show. Each knows itself, however it was drawn."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.exercises.drawn import Picture, Relief, finite
from course_utils.exercises.record import Verdict, wrong
from course_utils.maths.inputs import Array

SLACK = 0.01  # Of the data's spread: too little to see, and enough for a θ typed by hand.


class Mark:
    """Something that a plot may show."""

    @property
    def answer_key(self) -> list[Any]:
        """The values that it must show."""
        return []

    def found(self, picture: Picture) -> bool:
        """Say whether it is in the picture."""
        raise NotImplementedError

    def fault(self, picture: Picture) -> Verdict:
        """Say what is the matter with a picture in which it was not found."""
        raise NotImplementedError


class Either(Mark):
    """Any one of several marks. If none is there, the advice is about the first."""

    def __init__(self, first: Mark, *others: Mark) -> None:
        self.marks = [first, *others]

    @property
    def answer_key(self) -> list[Any]:
        return [mark.answer_key for mark in self.marks]

    def found(self, picture: Picture) -> bool:
        return any(mark.found(picture) for mark in self.marks)

    def fault(self, picture: Picture) -> Verdict:
        return self.marks[0].fault(picture)


class Dots(Mark):
    """A dot for each pair of x and y, in any order and any number of layers, and not joined."""

    def __init__(self, x: ArrayLike, y: ArrayLike) -> None:
        self.rows = finite(np.column_stack([x, y]))
        self.slack = SLACK * np.ptp(self.rows, axis=0) + 1e-9

    @property
    def answer_key(self) -> list[Any]:
        return [self.rows]

    def _among(self, rows: Array, others: Array) -> float:
        """Return the share of some rows that are at one of the others."""
        near = [(abs(others - row) <= self.slack).all(axis=1).any() for row in rows]
        return float(np.mean(near)) if near else 0

    def _joined(self, picture: Picture) -> bool:
        """Whether a line that is not straight runs from dot to dot."""
        # seaborn's lineplot averages the dots that share an x, so its line misses a few.
        fewest = max(3, len(np.unique(self.rows[:, 0])))
        return any(
            fewest <= len(line) <= len(self.rows)
            and self._among(line, self.rows) > 0.9
            and np.linalg.matrix_rank((line - line[0]) / self.slack, tol=1e-3) > 1
            for line in picture.lines
        )

    def found(self, picture: Picture) -> bool:
        layers = [dots for dots in picture.dots if len(dots) <= len(self.rows)]
        matching = [dots for dots in layers if self._among(dots, self.rows) == 1]
        if not matching:
            return False
        ours = np.concatenate(matching)
        whole = len(ours) >= len(self.rows) and self._among(self.rows, ours) == 1
        return whole and not self._joined(picture)

    def fault(self, picture: Picture) -> Verdict:
        if self._joined(picture):
            return wrong(
                "The points are joined by a line, as if each led to the next. Draw them as "
                "separate dots, with a scatter plot.",
                "joined-dots",
            )
        if not picture.dots:
            return wrong("There are no dots yet. Draw them with a scatter plot.", "no-dots")
        dots = max(picture.dots, key=len)
        if len(dots) == len(self.rows):
            gaps = abs(np.sort(dots, axis=0) - np.sort(self.rows, axis=0))
            across, up = (gaps <= self.slack).all(axis=0)
            if across != up:
                right, other = ("x", "y") if across else ("y", "x")
                said = f"The dots have the right {right} values. Look at what you gave as {other}."
                return wrong(said, f"wrong-{other}")
        drawn = sum(map(len, picture.dots))
        said = "These are not the dots that were asked for."
        if drawn != len(self.rows):
            said += f" There should be {len(self.rows):,}, and you have {drawn:,}."
        return wrong(said, "wrong-dots")


class Line(Mark):
    """The straight line θ₀ + θ₁x, over any range of x. `Line([0, 0])` is a zero line."""

    def __init__(self, theta: ArrayLike) -> None:
        self.intercept, self.slope = np.asarray(theta, dtype=float)

    @property
    def answer_key(self) -> list[Any]:
        return [self.intercept, self.slope]

    def found(self, picture: Picture) -> bool:
        spread = max((np.ptp(dots[:, 1]) for dots in picture.dots if len(dots)), default=0)
        for line in picture.lines:
            x, y = line.T
            if len(x) == 0 or np.ptp(x) == 0:  # It is empty, or upright.
                continue
            heights = self.intercept + self.slope * x
            if abs(y - heights).max() <= SLACK * max(spread, np.ptp(heights)) + 1e-9:
                return True
        return False

    def fault(self, picture: Picture) -> Verdict:
        name = "line" if self.slope else f"level line at {self.intercept:,.4g}"
        if not picture.lines:
            return wrong(f"The {name} is missing.", "no-line")
        form = "If you use ax.plot, it takes all the x values first, and then all the heights."
        return wrong(f"No line here is the {name} that was asked for. {form}", "wrong-line")


class Curve(Mark):
    """A value at each step, such as the cost. Give step 0 too: a plot may leave out either end."""

    def __init__(self, values: ArrayLike) -> None:
        self.values = np.asarray(values, dtype=float)

    @property
    def answer_key(self) -> list[Any]:
        return [self.values]

    def _steps(self, picture: Picture) -> list[Array]:
        """Return the x values of each layer that has the right heights."""
        return [
            rows[:, 0]
            for rows in [*picture.lines, *picture.dots]
            for values in (self.values, self.values[1:], self.values[:-1])
            if len(rows) == len(values) and np.allclose(rows[:, 1], values, rtol=1e-4, atol=1e-9)
        ]

    def found(self, picture: Picture) -> bool:
        steps = self._steps(picture)
        return any(np.allclose(x, np.arange(len(x)) + first) for x in steps for first in (0, 1))

    def fault(self, picture: Picture) -> Verdict:
        if self._steps(picture):
            return wrong("The heights are right, but x should count the steps.", "wrong-x")
        if not picture.lines and not picture.dots:
            return wrong("The curve is missing.", "no-curve")
        steps = f"one value for each of the {len(self.values) - 1:,} steps"
        return wrong(f"This is not the curve that was asked for, which has {steps}.", "wrong-curve")


class Histogram(Mark):
    """A histogram of all these values, in any bins, as counts, shares or a density."""

    def __init__(self, values: ArrayLike) -> None:
        self.values = np.sort(finite(np.reshape(values, (-1, 1)))[:, 0])

    @property
    def answer_key(self) -> list[Any]:
        return [self.values]

    def _shown_by(self, edges: Array) -> bool:
        """Take an outline's level edges as the tops of bars, and try their heights and areas."""
        (x0, y0), (x1, y1) = edges.transpose(1, 2, 0)
        tops = np.column_stack([np.minimum(x0, x1), np.maximum(x0, x1), y0])
        left, right, heights = np.unique(tops[(y0 == y1) & (x0 != x1) & (y0 > 0)], axis=0).T
        if not len(heights):
            return False
        gap = min(left[1:] - right[:-1], default=0)  # Bars may be drawn narrower than their bins.
        return any(
            self._holds(left - pad, right + pad, amounts)
            for pad in (0, gap / 2)
            for amounts in (heights, heights * (right - left))
        )

    def _holds(self, left: Array, right: Array, amounts: Array) -> bool:
        """Compare the tally below each edge with the bars'. A value on it may go either way."""
        below = np.cumsum([0, *amounts]) / amounts.sum() * len(self.values)
        below = np.concatenate([below[:-1], below[1:]])
        edges = np.concatenate([left, right])
        margin = 1e-6 * np.ptp(edges)
        fewest, most = np.searchsorted(self.values, [edges - margin, edges + margin])
        return bool(np.all((fewest - 0.01 <= below) & (below <= most + 0.01)))

    def found(self, picture: Picture) -> bool:
        return any(self._shown_by(edges) for edges in picture.outlines)

    def fault(self, picture: Picture) -> Verdict:
        if not picture.outlines:
            return wrong("There is no histogram here yet.", "no-histogram")
        said = f"The bars do not count the {len(self.values):,} values that were asked for."
        return wrong(said, "wrong-histogram")


class Surface(Mark):
    """A 3D surface or wireframe of `height(x, y)`, on any grid. It is called with two numbers."""

    noun, how = "surface", 'Make the axes with projection="3d", and use plot_surface.'

    def __init__(self, height: Callable[[float, float], float]) -> None:
        self.height = np.vectorize(height, otypes=[float])

    @property
    def answer_key(self) -> list[Any]:
        return [self.height([0.5, 1, 2], [2, 0.5, 1])]

    def _reliefs(self, picture: Picture) -> list[Relief]:
        return picture.surfaces

    def _shown_by(self, relief: Relief) -> bool:
        """Whether nearly all of a sample of its places are at the right height."""
        if not len(relief.places):
            return False
        some = np.linspace(0, len(relief.places) - 1, 100).astype(int)
        places, heights = relief.places[some], relief.heights[some]
        true = self.height(*places.T)
        # Interpolating across a cell is out by up to an eighth of the second difference.
        bend = sum(
            abs(self.height(*(places + step).T) - 2 * true + self.height(*(places - step).T))
            for step in np.diag(relief.cell)
        )
        misses = abs(heights - true[:, None]).min(axis=1)
        return bool(np.mean(misses <= bend / 6 + 1e-4 * abs(true) + 1e-9) >= 0.95)

    def found(self, picture: Picture) -> bool:
        return any(self._shown_by(relief) for relief in self._reliefs(picture))

    def fault(self, picture: Picture) -> Verdict:
        if not self._reliefs(picture):
            return wrong(f"There is no {self.noun} here yet. {self.how}", f"no-{self.noun}")
        if not any(len(relief.places) for relief in self._reliefs(picture)):
            return wrong(
                "Nothing shows, since no level lies between the lowest and highest heights. Print "
                "your levels: np.geomspace takes the two ends, and np.logspace their exponents.",
                "no-levels",
            )
        if any(self._shown_by(_transposed(relief)) for relief in self._reliefs(picture)):
            return wrong(
                "The table of heights is transposed. matplotlib wants a row for each y value and "
                "a column for each x value.",
                "transposed",
            )
        return wrong(
            f"The heights in this {self.noun} are not the ones that were asked for. Give the x "
            "values, then the y values, then the table of heights worked out from them.",
            f"wrong-{self.noun}",
        )


class Contours(Surface):
    """A contour map of `height(x, y)`, filled or not, on any grid and at any levels."""

    noun, how = "map", "Use contour or contourf, on ordinary flat axes."

    def _reliefs(self, picture: Picture) -> list[Relief]:
        return picture.contours


def _transposed(relief: Relief) -> Relief:
    """Move each height to where it would be if its table were transposed, on an even grid."""
    low, high = relief.corners
    stretch = (high - low) / (high - low)[::-1]
    places = low + (relief.places - low)[:, ::-1] * stretch
    return relief._replace(places=finite(places), cell=relief.cell[::-1] * stretch)
