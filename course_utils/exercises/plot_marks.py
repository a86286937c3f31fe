"""The things that a plot can be asked to show. Each knows itself, however it was drawn."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.exercises.drawn import Picture, Relief, finite
from course_utils.exercises.labels import names, names_only
from course_utils.exercises.record import Verdict, wrong
from course_utils.maths.inputs import Array

SLACK = 0.01  # Of the data's spread: too little to see, and enough for a θ typed by hand.
COUNT_LABEL = "count|number|frequency"
SHARE_LABEL = "density|probability|proportion|share|fraction"


def _span(values: Array) -> str:
    low, high = np.round([values.min(), values.max()], 10) + 0  # Without rounding error, or -0.
    return f"from {low:,.6g} to {high:,.6g}"


def _extent(rows: Array) -> str:
    return f"x {_span(rows[:, 0])} and y {_span(rows[:, 1])}"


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

    def label_fault(self, picture: Picture, key: str, quantity: str) -> str:
        """Say how a label contradicts the way in which this was drawn, if it does."""
        return ""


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

    def label_fault(self, picture: Picture, key: str, quantity: str) -> str:
        found = next(mark for mark in self.marks if mark.found(picture))
        return found.label_fault(picture, key, quantity)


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

    def _shift(self, dots: Array) -> str:
        """Say by how much every dot is too high or too low, if that is one amount."""
        gaps = np.sort(dots[:, 1]) - np.sort(self.rows[:, 1])
        if np.ptp(gaps) > self.slack[1] or abs(gaps[0]) <= self.slack[1]:
            return ""
        side = "high" if gaps[0] > 0 else "low"
        return f"The heights are all {abs(gaps[0]):.4g} too {side}. "

    def fault(self, picture: Picture) -> Verdict:
        if self._joined(picture):
            return wrong(
                "The points are joined by a line, as if each led to the next. Draw them as "
                "separate markers, with a scatter plot.",
                "joined-dots",
            )
        if not any(map(len, picture.dots)):
            return wrong("There are no points yet. Draw them with a scatter plot.", "no-dots")
        drawn = np.concatenate(picture.dots)
        facts = (
            f"Points drawn: {len(drawn):,}, with {_extent(drawn)}. "
            f"Points expected: {len(self.rows):,}, with {_extent(self.rows)}."
        )
        dots = max(picture.dots, key=len)
        if len(dots) == len(self.rows):
            gaps = abs(np.sort(dots, axis=0) - np.sort(self.rows, axis=0))
            across, up = (gaps <= self.slack).all(axis=0)
            if across and up:
                said = "The x values and the y values are right, but they are not paired by row."
                return wrong(said, "wrong-dots")
            facts = f"{self._shift(dots)}{facts}"
            if across or up:
                right, other = ("x", "y") if across else ("y", "x")
                said = f"The points have the right {right} values, but the wrong {other} values."
                return wrong(f"{said} {facts}", f"wrong-{other}")
        return wrong(f"These are not the points that were asked for. {facts}", "wrong-dots")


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
        name = "line" if self.slope else f"horizontal line at {self.intercept:,.4g}"
        if not picture.lines:
            return wrong(f"The {name} is missing.", "no-line")
        drawn = [_described(line) for line in picture.lines if len(line)]
        listed = "; ".join(list(dict.fromkeys(drawn))[:3]) or "a line with no points"
        return wrong(
            f"No line here is the {name} that was asked for. Drawn: {listed}. "
            f"Expected: intercept {self.intercept:,.4g} and slope {self.slope:,.4g}.",
            "wrong-line",
        )


def _described(line: Array) -> str:
    """Give a straight line's intercept and slope, or else say where the line is."""
    x, y = line.T
    if not np.ptp(line, axis=0).any():
        return f"a line with no length, at ({x[0]:,.4g}, {y[0]:,.4g})"
    if np.ptp(x) == 0:
        return f"a vertical line at x = {x[0]:,.4g}"
    slope = (y[x.argmax()] - y[x.argmin()]) / np.ptp(x)
    intercept = y[0] - slope * x[0]
    if np.allclose(y, intercept + slope * x):
        return f"a line with intercept {round(intercept, 10) + 0:,.4g} and slope {slope:,.4g}"
    return f"a line that is not straight, with {_extent(line)}"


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
        if steps := self._steps(picture):
            said = f"The heights are right, but x runs {_span(steps[0])}."
            return wrong(f"{said} It should count the steps: 0, 1, 2 and so on.", "wrong-x")
        rows = max([*picture.lines, *picture.dots], key=len, default=np.empty((0, 2)))
        if not len(rows):
            return wrong("The curve is missing.", "no-curve")
        return wrong(
            f"This is not the curve that was asked for. Points drawn: {len(rows):,}, starting at "
            f"height {rows[0, 1]:,.5g} and ending at {rows[-1, 1]:,.5g}. Points expected: "
            f"{len(self.values):,}, starting at {self.values[0]:,.5g} and ending at "
            f"{self.values[-1]:,.5g}.",
            "wrong-curve",
        )


def _bars(edges: Array) -> Array:
    """Take an outline's level edges as the tops of bars. Return rows of left, right and height."""
    (x0, y0), (x1, y1) = edges.transpose(1, 2, 0)
    tops = np.column_stack([np.minimum(x0, x1), np.maximum(x0, x1), y0])
    rising = np.unique(tops[(y0 == y1) & (x0 != x1) & (y0 > 0)], axis=0)
    highest = {(left, right): height for left, right, height in rising}  # Bars may be stacked.
    return np.array([[*span, height] for span, height in highest.items()]).reshape(-1, 3)


def _outlines(picture: Picture) -> list[Array]:
    """Return each outline, and all of them as one, since a histogram may be in several layers."""
    return [*picture.outlines, np.concatenate([np.empty((0, 2, 2)), *picture.outlines])]


class Histogram(Mark):
    """A histogram of all these values, in any bins, as counts, shares or a density."""

    def __init__(self, values: ArrayLike) -> None:
        self.values = np.sort(finite(np.reshape(values, (-1, 1)))[:, 0])

    @property
    def answer_key(self) -> list[Any]:
        return [self.values]

    def _shown_by(self, edges: Array) -> bool:
        """Try the heights of an outline's bars as amounts, and then their areas."""
        left, right, heights = _bars(edges).T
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
        return any(self._shown_by(edges) for edges in _outlines(picture))

    def fault(self, picture: Picture) -> Verdict:
        bars = max(map(_bars, _outlines(picture)), key=len)
        if not len(bars):
            return wrong("There are no bars of a histogram here yet.", "no-histogram")
        return wrong(
            f"The bars do not count the {len(self.values):,} values that were asked for, which run "
            f"{_span(self.values)}. The bars run {_span(bars[:, :2])}, and the tallest is "
            f"{bars[:, 2].max():,.4g} high.",
            "wrong-histogram",
        )

    def label_fault(self, picture: Picture, key: str, quantity: str) -> str:
        if key != "y":
            return ""
        label = picture.labels["y"]
        totals = [_bars(edges)[:, 2].sum() for edges in _outlines(picture) if self._shown_by(edges)]
        are_counts = np.isclose(totals, len(self.values)).any()
        if not names_only(label, f"{COUNT_LABEL}|{SHARE_LABEL}|{quantity}"):
            return ""
        says_share = names(label, SHARE_LABEL)
        if says_share and are_counts:
            return "names a share or a density, and the bars' heights are counts."
        if names(label, COUNT_LABEL) and not says_share and not are_counts:
            return (
                "names a count, and the bars' heights are not counts. They add up to "
                f"{totals[0]:,.4g}, and counts add up to {len(self.values):,}."
            )
        return ""


class Surface(Mark):
    """A 3D surface or wireframe of `height(x, y)`, on any grid. It is called with two numbers."""

    noun, how = "surface", 'plot_surface draws one, on axes made with projection="3d".'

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
                "The map has no contours. A contour appears only at a level between the lowest and "
                "highest heights. np.geomspace takes the two ends of a range of levels, and "
                "np.logspace takes their exponents.",
                "no-levels",
            )
        if any(self._shown_by(_transposed(relief)) for relief in self._reliefs(picture)):
            return wrong(
                "The table of heights is transposed. matplotlib wants a row for each y value and "
                "a column for each x value.",
                "transposed",
            )
        relief = max(self._reliefs(picture), key=lambda each: len(each.places))
        return wrong(
            f"The heights in this {self.noun} are not the ones that were asked for. It has "
            f"{_extent(relief.corners)}. {self._largest_error(relief)}",
            f"wrong-{self.noun}",
        )

    def _largest_error(self, relief: Relief) -> str:
        """Say where, in a sample of its places, a relief is furthest from the right height."""
        some = np.linspace(0, len(relief.places) - 1, 100).astype(int)
        places, heights = relief.places[some], relief.heights[some]
        true = self.height(*places.T)
        errors = abs(heights - true[:, None])
        worst = errors.min(axis=1).argmax()
        (x, y), drawn = places[worst], heights[worst, errors[worst].argmin()]
        return f"At ({x:,.4g}, {y:,.4g}) its height is {drawn:,.5g}, not {true[worst]:,.5g}."


class Contours(Surface):
    """A contour map of `height(x, y)`, filled or not, on any grid and at any levels."""

    noun, how = "map", "contour or contourf draws one, on flat axes."

    def _reliefs(self, picture: Picture) -> list[Relief]:
        return picture.contours


def _transposed(relief: Relief) -> Relief:
    """Move each height to where it would be if its table were transposed, on an even grid."""
    low, high = relief.corners
    stretch = (high - low) / (high - low)[::-1]
    places = low + (relief.places - low)[:, ::-1] * stretch
    return relief._replace(places=finite(places), cell=relief.cell[::-1] * stretch)
