"""Find where on an explorer's sliders the values of a `@stops` direction are."""

import re
from html import unescape
from typing import Any

# Several sliders' values in brackets, or one slider's value.
STOP = re.compile(r"\((?P<several>[^()]*)\)|(?P<one>\S+)")


def _values(slider: dict[str, Any]) -> list[str]:
    """Return what a slider shows at each position. One that shows nothing counts from 1."""
    labels = [unescape(step["label"]).strip() for step in slider["steps"]]
    return [label or str(number) for number, label in enumerate(labels, 1)]


def _position(value: str, slider: dict[str, Any]) -> int:
    """Return where a slider shows a value, which may have a hyphen for its minus sign."""
    values = _values(slider)
    for position, shown in enumerate(values):
        if shown.replace("−", "-") == value.replace("−", "-"):
            return position
    raise ValueError(f"its slider has no value {value}. Use any of: {' '.join(values)}")


def positions(stops: str, figures: list[dict[str, Any]]) -> list[list[int]]:
    """Return each slider's position at each stop, given the plotly figures on the slide."""
    if len(figures) != 1 or not figures[0]["layout"].get("sliders"):
        raise ValueError("the slide needs exactly one explorer, with a slider.")
    sliders = figures[0]["layout"]["sliders"]
    found = []
    for stop in STOP.finditer(stops):
        values = [stop["one"]] if stop["one"] else re.split(r",\s+", stop["several"].strip())
        if len(values) != len(sliders):
            raise ValueError(
                f"{stop[0]} needs one value for each slider, and the explorer has {len(sliders)}. "
                "Write stops as 0 0.5 1 for one slider, or as (0, 1) (2, 1) for two."
            )
        found.append(list(map(_position, values, sliders)))
    return found
