"""Small black-and-white figures that go inside a question's text.

They are written as SVG, and not with matplotlib, because a class's papers need thousands of them.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from course_utils.content.question_bank.building import written

WIDTH, HEIGHT = 380, 240
LEFT, RIGHT, TOP, BOTTOM = 58, 364, 12, 196  # The edges of the plot area.
LINE = 'fill="none" stroke="black" stroke-width="1.6"'

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    """An axis that runs from its first tick to its last. `names` replace the ticks' numbers."""

    label: str
    ticks: Sequence[float]
    names: Sequence[str] = ()

    def share(self, value: float) -> float:
        """Return how far along the axis a value is, from 0 to 1."""
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])

    def named_ticks(self) -> Iterable[tuple[float, str]]:
        """Return each tick with its text."""
        return zip(self.ticks, self.names or map(written, self.ticks), strict=True)


def _text(x: float, y: float, words: str, style: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


class Sketch:
    """A pair of axes with a grid. Draw on it, and then put its `image` in a question."""

    def __init__(self, x: Axis, y: Axis) -> None:
        self._x, self._y = x, y
        self._marks: list[str] = []
        self._labels: list[str] = []

    def _place(self, x: float, y: float) -> Point:
        x, y = float(x), float(y)  # NumPy's numbers are many times slower to round.
        across = LEFT + (RIGHT - LEFT) * self._x.share(x)
        down = BOTTOM - (BOTTOM - TOP) * self._y.share(y)
        return round(across, 1), round(down, 1)

    def _path(self, points: Iterable[Point]) -> str:
        return " ".join("{},{}".format(*self._place(x, y)) for x, y in points)

    def dots(self, xs: Iterable[float], ys: Iterable[float], *, hollow: bool = False) -> None:
        """Draw a dot at each point."""
        fill = "white" if hollow else "black"
        for x, y in zip(xs, ys, strict=True):
            across, down = self._place(x, y)
            circle = f'<circle cx="{across}" cy="{down}" r="3" fill="{fill}" stroke="black"/>'
            self._marks.append(circle)

    def curve(self, xs: Iterable[float], ys: Iterable[float], *, dashed: bool = False) -> None:
        """Join some points with straight lines."""
        dashes = ' stroke-dasharray="6 4"' if dashed else ""
        path = self._path(zip(xs, ys, strict=True))
        self._marks.append(f'<polyline points="{path}" {LINE}{dashes}/>')

    def bars(self, edges: Sequence[float], heights: Iterable[float]) -> None:
        """Draw a histogram, which has one more edge than it has heights."""
        for (low, high), height in zip(pairwise(edges), heights, strict=True):
            path = self._path([(low, 0), (low, height), (high, height), (high, 0)])
            self._marks.append(f'<polygon points="{path}" fill="#0003" stroke="black"/>')

    def label(self, x: float, y: float, words: str) -> None:
        """Write some words just above a point."""
        across, down = self._place(x, y)
        style = 'text-anchor="middle" stroke="white" stroke-width="4" paint-order="stroke"'
        self._labels.append(_text(across, down - 7, words, style))

    def _axes(self) -> list[str]:
        parts = []
        for tick, name in self._x.named_ticks():
            across, _ = self._place(tick, self._y.ticks[0])
            parts.append(f'<path d="M{across} {TOP}V{BOTTOM}" stroke="#bbb"/>')
            parts.append(_text(across, BOTTOM + 16, name))
        for tick, name in self._y.named_ticks():
            _, down = self._place(self._x.ticks[0], tick)
            parts.append(f'<path d="M{LEFT} {down}H{RIGHT}" stroke="#bbb"/>')
            parts.append(_text(LEFT - 6, down + 4, name, 'text-anchor="end"'))
        turned = 'text-anchor="middle" transform="rotate(-90)"'
        return [
            *parts,
            f'<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="black"/>',
            _text((LEFT + RIGHT) / 2, HEIGHT - 7, self._x.label),
            _text(-(TOP + BOTTOM) / 2, 15, self._y.label, turned),
        ]

    def image(self, alt: str) -> str:
        """Return the figure as HTML. `alt` gives what a reader who cannot see it needs."""
        margin = 4  # So that a dot on an edge is whole.
        area = f"M{LEFT - margin} {TOP - margin}H{RIGHT + margin}V{BOTTOM + margin}H{LEFT - margin}"
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
            'font-family="sans-serif" font-size="13">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
            f'<clipPath id="area"><path d="{area}"/></clipPath>',
            *self._axes(),
            '<g clip-path="url(#area)">',
            *self._marks,
            "</g>",
            *self._labels,
            "</svg>",
        ]
        source = "data:image/svg+xml;base64," + b64encode("".join(parts).encode()).decode()
        return f'<img alt="{escape(alt)}" width="{WIDTH}" src="{source}">'
