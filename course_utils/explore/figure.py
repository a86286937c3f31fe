"""Put panels, a readout and a slider together as one notebook output."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from course_utils.explore.panel import TOP, Axis, Json, Panel, plain
from course_utils.mime import PLOTLY
from course_utils.plots import style
from course_utils.tables.units import Unit

HEIGHT = 480  # In pixels. JupyterLab's pane has about 500 on a screen that is 768 high.
COLUMNS = {"left": (0, 0.48), "right": (0.52, 1)}  # Shares of the width.
READOUT = Panel(Axis(Unit(""), 0, 2), Axis(Unit(""), 0, 2), number=9)
SLIDER_LOOK: Json = {
    "bgcolor": "#D3DEE8",
    "activebgcolor": style.DATA,
    "bordercolor": "#66809F",
    "minorticklen": 0,
    "transition": {"duration": 0},
}


@dataclass(frozen=True, eq=False)
class Explorer:
    """A plotly `figure`, as plain lists and dicts, and the text that stands in for it."""

    figure: Json
    about: str

    def __repr__(self) -> str:
        return f"Interactive figure: {self.about}"

    def _repr_mimebundle_(self, **_: Any) -> Json:
        bundle = {PLOTLY: self.figure, "text/plain": repr(self)}
        if "google.colab" in sys.modules:  # Colab shows only HTML. Elsewhere it only adds size.
            from plotly.io import to_html

            how = {"include_plotlyjs": "cdn", "auto_play": False, "validate": False}
            bundle["text/html"] = to_html(self.figure, dict(self.figure["config"]), **how)
        return bundle


@dataclass(frozen=True)
class Frame:
    """One position of a slider: its label, the traces that move, and two lines about them."""

    label: str
    traces: list[Json]
    headline: str
    detail: str

    def drawn(self) -> list[Json]:
        return [*self.traces, readout(f"<b>{plain(self.headline)}</b><br>{plain(self.detail)}")]


@dataclass(frozen=True)
class Slider:
    """A slider's name and, for each of its stops, a label and what it sets in each moving trace."""

    name: str
    labels: list[str]
    changes: Sequence[Sequence[Json]]
    first: int


def readout(text: str) -> Json:
    """Return the words above the panels, as a trace: plotly can change one with no full redraw."""
    look = {"text": [text], "textfont": {"size": 14}, "cliponaxis": False}
    return READOUT.trace(1, 1, "readout", "text", **look)


def page(title: str, **margin: int) -> Json:
    """Return the layout that every explorer shares. It stays white in a dark theme."""
    heading = plain(title, 44)
    extra = 21 * heading.count("<br>")
    return {
        "title": {"text": f"<b>{heading}</b>", "font": {"size": 16}, "x": 0.5, "xref": "paper"}
        | {"y": round(1 - 26 / (HEIGHT + extra), 3), "yanchor": "bottom"},
        "height": HEIGHT + extra,
        "margin": {"t": 36 + extra} | margin,
        "font": {"family": "Helvetica, Arial, sans-serif", "size": 12, "color": style.INK},
        "paper_bgcolor": "white",
        "plot_bgcolor": "white",
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "white", "font": {"color": style.INK}},
        "legend": {"bgcolor": "rgba(255,255,255,0.85)", "font": {"size": 13}}
        | {"itemclick": False, "itemdoubleclick": False},
    }


def _axes(panels: Sequence[Panel]) -> Json:
    """Lay out the readout above one or two columns. Even-numbered panels are on the right."""
    hidden = {"range": [0, 2], "visible": False, "fixedrange": True}
    layout: Json = {
        "xaxis9": hidden | {"domain": [0, 1], "anchor": "y9"},
        "yaxis9": hidden | {"domain": [TOP + 0.02, 1], "anchor": "x9"},
    }
    fixed: Json = {"fixedrange": True, "linecolor": "#CCCCCC", "constrain": "domain"}
    for panel in panels:
        side = "left" if panel.number % 2 else "right"
        across = COLUMNS[side] if len(panels) > 1 else (0, 1)
        letters = round(42 * (panel.up[1] - panel.up[0]))
        x, y = panel.x.layout() | fixed, panel.y.layout(letters) | fixed
        x |= {"domain": list(across), "anchor": f"y{panel.suffix}", "tickangle": 0}
        y |= {"domain": list(panel.up), "anchor": f"x{panel.suffix}", "side": side}
        x["title"]["standoff"] = y["title"]["standoff"] = 6
        if panel.hidden:
            x["visible"] = y["visible"] = False
        layout[f"xaxis{panel.suffix}"] = x | (panel.options or {})
        layout[f"yaxis{panel.suffix}"] = y | {"automargin": True}
    return layout


def _animate(label: str, frames: Any, *waits: int, **options: Any) -> Json:
    """Return a control that shows frames, and waits on each for so many milliseconds."""
    timing = [{"duration": wait, "redraw": False} for wait in waits]
    how = {"mode": "immediate", "frame": timing, "transition": {"duration": 0}} | options
    return {"label": label, "method": "animate", "args": [frames, how]}


def _buttons(names: list[str]) -> Json:
    # Plotly has no command for one step. Given 0, 1, 1, 2, 2, … it resumes at the last mention of
    # the current frame, passes that in no time, and then waits a day on the one that follows.
    onwards = [name for name in names for _ in range(2)][1:]
    return {
        "type": "buttons",
        "direction": "right",
        "showactive": False,
        "x": 0,
        "xanchor": "left",
        "y": 0,
        "yanchor": "top",
        "pad": {"t": 46},
        "font": {"size": 13},
        "buttons": [
            _animate("Play", None, 220, fromcurrent=True),
            _animate("Pause", [None], 0),
            _animate("Next", onwards, 0, 86_400_000, fromcurrent=True),
        ],
    }


def _slider(
    slider: Slider, frames: list[str], across: Sequence[float], beside_buttons: bool
) -> Json:
    steps = [
        _animate(plain(label), [frame], 0) | {"value": frame}
        for label, frame in zip(slider.labels, frames, strict=True)
    ]
    value = {"prefix": f"{slider.name} ", "font": {"size": 14}, "offset": 8}
    return {
        "active": slider.first,
        "steps": steps,
        "x": across[0],
        "len": round(across[1] - across[0], 2),
        "currentvalue": value | {"xanchor": "right" if beside_buttons else "left"},
        "pad": {"t": 58 if beside_buttons else 46},
        "tickcolor": style.FAINT,
        "ticklen": 4,
    } | SLIDER_LOOK


def _changed(trace: Json, change: Json) -> Json:
    """Apply a change as plotly does: a group of settings keeps those that are not mentioned."""
    return trace | {
        key: _changed(trace.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in change.items()
    }


def with_sliders(
    panels: Sequence[Panel],
    still: list[Json],
    moving: Sequence[Json],
    sliders: Sequence[Slider],
    *,
    title: str,
    about: str,
    play: bool = False,
    legend: Json | None = None,
) -> Explorer:
    """Draw the `still` traces, and over them the `moving` ones, as one or two sliders set them."""
    layout = page(title, l=60, r=60 if len(panels) > 1 else 30, b=128 if play else 116)
    layout |= _axes(panels) | {"sliders": []}
    layout["legend"] |= {"x": 0.01, "y": TOP, "yanchor": "top"} | (legend or {})
    frames: list[Json] = []
    places = [(0, 1)] if len(sliders) == 1 else [(0, 0.47), (0.53, 1)]
    for slider, across in zip(sliders, places, strict=True):
        moving = list(map(_changed, moving, slider.changes[slider.first]))
        names = [str(len(frames) + k) for k in range(len(slider.labels))]
        layout["sliders"].append(_slider(slider, names, across, play))
        for name, changes in zip(names, slider.changes, strict=True):
            made = {len(still) + k: change for k, change in enumerate(changes) if change}
            frames.append({"name": name, "traces": list(made), "data": list(made.values())})
    if play:
        layout["updatemenus"] = [_buttons([frame["name"] for frame in frames])]
    config = {"displayModeBar": False}
    figure = {"data": [*still, *moving], "layout": layout, "frames": frames, "config": config}
    return Explorer(figure, about)


def _changing_keys(versions: Sequence[Json]) -> list[str]:
    """List the settings of one trace that differ between frames. Frames save only those."""
    first = versions[0]
    return [key for key in first if any(other[key] != first[key] for other in versions)]


def with_slider(
    panels: Sequence[Panel],
    still: list[Json],
    frames: Sequence[Frame],
    *,
    name: str,
    title: str,
    about: str,
    first: int = 0,
    play: bool = False,
    legend: Json | None = None,
) -> Explorer:
    """Draw the `still` traces, and over them the frame that the slider called `name` picks."""
    drawn = [frame.drawn() for frame in frames]
    changing = [_changing_keys(versions) for versions in zip(*drawn, strict=True)]
    changes = [
        [{key: trace[key] for key in keys} for trace, keys in zip(traces, changing, strict=True)]
        for traces in drawn
    ]
    slider = Slider(name, [frame.label for frame in frames], changes, first)
    return with_sliders(
        panels, still, drawn[first], [slider], title=title, about=about, play=play, legend=legend
    )
