"""A pair of axes that hold still, and the plotly traces drawn on them."""

import html
import textwrap
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.rounding import all_rounded, rounded
from course_utils.maths.inputs import Array
from course_utils.plots import style
from course_utils.tables.units import Unit

Json = dict[str, Any]
TOP = 0.86  # Panels reach this share of the way up, and the readout is above them.


def plain(text: str, width: int = 200) -> str:
    """Wrap text into even lines that plotly will not read as HTML or, between dollars, as TeX."""
    lines = textwrap.wrap(text, width)
    if len(lines) > 1:
        for narrower in range(max(1, len(text) // len(lines)), width):
            attempt = textwrap.wrap(text, narrower)
            if len(attempt) <= len(lines):
                lines = attempt
                break
    return "<br>".join(html.escape(line, quote=False).replace("$", "&#36;") for line in lines)


def power_text(value: float) -> str:
    """Write 0 or a power of ten as a short tick label."""
    if value in (0, 1, 10):
        return style.number(value)
    return f"10<sup>{style.number(round(np.log10(value)))}</sup>"


def powers_of_ten(most: int) -> list[int]:
    """Return 1, 10, 100 and so on, up to a whole number."""
    return [10**k for k in range(len(str(most)))]


@dataclass(frozen=True)
class Axis:
    """A fixed range of stored values, shown in the unit that a person reads.

    Places along it are rounded to where its span has so many `digits`.
    """

    unit: Unit
    low: float
    high: float
    log: bool = False
    digits: int = 5
    gap: int | str | None = None  # Between ticks, as plotly's `dtick`.

    @classmethod
    def around(cls, unit: Unit, values: ArrayLike, margin: float = 0.07) -> "Axis":
        """Return an axis that holds the values, with a share of their range to spare each side."""
        low, high = float(np.min(np.asarray(values))), float(np.max(np.asarray(values)))
        spare = margin * (high - low or abs(high) or 1)
        return cls(unit, low - spare, high + spare)

    @classmethod
    def logarithmic(cls, unit: Unit, low: float, high: float) -> "Axis":
        """Return a log axis that holds a range, or the top six powers of ten of a wider one."""
        return cls(unit, max(low, high / 1e6) / 1.6, 1.6 * high, log=True)

    @property
    def span(self) -> float:
        return self.high - self.low

    def tidy(self) -> "Axis":
        """Tick a log axis at 1, 2 and 5, or only at the powers of ten if it spans several."""
        return replace(self, gap="D2" if self.high < 150 * self.low else 1) if self.log else self

    def near(self, values: ArrayLike) -> Array:
        """Bring in values that are far off the picture. They stay off it, but have few digits."""
        return np.clip(np.asarray(values), self.low - 5 * self.span, self.high + 5 * self.span)

    def place(self, values: ArrayLike, digits: int | None = None) -> list[Any]:
        """Return values as plotly is to draw them: scaled, and rounded to well under a pixel."""
        scale = self.unit.scale
        if self.log:
            raised = np.maximum(np.ravel(values), self.low / 2) * scale
            return [rounded(value, value) for value in raised.tolist()]
        return all_rounded(np.multiply(values, scale), self.span * scale, digits or self.digits)

    def layout(self, room: int = 36) -> Json:
        """Return plotly's settings for this axis, in 2D or 3D. Its name wraps at `room` letters."""
        ends = [self.low, self.high]
        shown = np.multiply(ends, self.unit.scale)
        look: Json = {
            "title": {"text": plain(textwrap.shorten(self.unit.label, 70, placeholder="…"), room)},
            "range": all_rounded(np.log10(shown), 1) if self.log else self.place(ends),
            "type": "log" if self.log else "linear",
            "gridcolor": style.GRID,
            "zeroline": False,
            "nticks": 6,
            "exponentformat": "power",
            "minexponent": 5,
            "tickfont": {"size": 12},
        }
        look |= self._tick_format()
        if self.gap:
            look["dtick"] = self.gap
        return look

    def _tick_format(self) -> Json:
        """Return the settings that write ticks in full, or none if plotly's own will do."""
        prefix = self.unit.prefix
        if self.unit.scale != 1 or prefix:
            digits = ",.0f" if self.span * self.unit.scale >= 10 else ",~g"
            if prefix == "$":  # The one sign that plotly can put after a minus.
                return {"tickformat": f"${digits}"}
            if prefix:
                return {"tickformat": digits, "tickprefix": plain(prefix)}
            return {"tickformat": digits}
        if self.log and self.high < 3000 * self.low:
            return {"tickformat": ",~g", "dtick": self.tidy().gap}
        return {}


@dataclass(frozen=True)
class Panel:
    """One plot of a figure, numbered from 1.

    `up` is the share of the height that it takes, and `options` adjust plotly's x axis. A `hidden`
    panel shows its traces, but no axes.
    """

    x: Axis
    y: Axis
    number: int = 1
    up: tuple[float, float] = (0, TOP)
    options: Json | None = None
    hidden: bool = False

    @property
    def suffix(self) -> str:
        return str(self.number) if self.number > 1 else ""

    def trace(self, x: ArrayLike, y: ArrayLike, name: str, mode: str, **look: Any) -> Json:
        """Return a scatter trace. If y is shorter than x, plotly draws only that many points."""
        return {
            "type": "scatter",
            "name": name,
            "mode": mode,
            "x": self.x.place(x),
            "y": self.y.place(y),
            "xaxis": f"x{self.suffix}",
            "yaxis": f"y{self.suffix}",
            "showlegend": False,
            "hoverinfo": "x+y" if "markers" in mode else "skip",
        } | look

    def line(
        self, x: ArrayLike, y: ArrayLike, name: str, colour: str, width: float = 3, **look: Any
    ) -> Json:
        """Return a line. `look` has more of plotly's line settings, such as `dash`."""
        return self.trace(x, y, name, "lines", line={"color": colour, "width": width} | look)

    def marks(
        self, x: ArrayLike, y: ArrayLike, name: str, colour: str, size: Any = 15, **look: Any
    ) -> Json:
        """Return markers with a white rim. `look` has more of plotly's marker settings."""
        marker = {"color": colour, "size": size, "line": {"color": "white", "width": 1.5}}
        return self.trace(x, y, name, "markers", marker=marker | look)

    def origin(self, x: ArrayLike, y: ArrayLike, colour: str = style.PATH) -> Json:
        """Return the hollow dot that shows where something started."""
        return self.marks(x, y, "start", "white", 11, line={"color": colour, "width": 2})

    def series(
        self, x: ArrayLike, y: ArrayLike, name: str, colour: str, dash: str, symbol: str
    ) -> Json:
        """Return a path that its dashes and markers tell apart from others."""
        path = self.path(x, y, name, colour)
        path["line"]["dash"], path["marker"]["symbol"] = dash, symbol
        return path

    def path(self, x: ArrayLike, y: ArrayLike, name: str, colour: str = style.PATH) -> Json:
        """Return a line with a dot at each step."""
        look = {"line": {"color": colour, "width": 2}, "marker": {"color": colour, "size": 6}}
        return self.trace(x, y, name, "lines+markers", **look)
