"""The cost as a surface that the reader can turn."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_utils.explore.contours import contour, shade, window
from course_utils.explore.figure import HEIGHT, SLIDER_LOOK, Explorer, page
from course_utils.explore.panel import Axis, Json, plain
from course_utils.explore.rounding import all_rounded, number_text, rounded
from course_utils.maths.inputs import Array
from course_utils.plots import style
from course_utils.plots.landscape import landscape
from course_utils.plots.points import examples_in
from course_utils.plots.runs import Runs, trails

HOVER_THETA = "θ₀ = %{x:.4~g}<br>θ₁ = %{y:.4~g}<br>"
SURFACE_HOVER = HOVER_THETA + "J = %{z:,.4~r}<extra></extra>"
TRACE_HOVER = HOVER_THETA + "J = %{text}<extra></extra>"  # A trace is lifted, so its z is not J.
TURNS = range(-180, 181, 3)  # In degrees from the opening view.
CENTRE = {"x": 0, "y": 0, "z": -0.18}
FOOT = 40  # Pixels for the buttons.


def _eye(degrees: float) -> Json:
    angle = np.radians(degrees)
    eye = all_rounded([2.05 * np.cos(angle), 2.05 * np.sin(angle), 0.9], 1, 3)
    return dict(zip("xyz", eye, strict=True))


def _controls(opening: float) -> Json:
    """Return a slider that turns the scene, and buttons that take it away and bring it back.

    Plotly's 3D scene swallows the scroll wheel, even with `scrollZoom` off. So the slider has
    unseen ticks as long as the scene is high: it takes every drag, and lets the page scroll.
    """
    views = [{"scene.camera.eye": _eye(opening - turn)} for turn in TURNS]
    first = TURNS.index(0)
    slider = {
        "active": first,
        "steps": [{"label": " ", "method": "relayout", "args": [view]} for view in views],
        "currentvalue": {"visible": False},
        "y": 1,
        "pad": {"t": 0},
        "ticklen": HEIGHT - FOOT - 70,
        "tickcolor": "rgba(0,0,0,0)",
    }
    restored = views[first] | {"scene.camera.center": CENTRE, "sliders[0].active": first}
    modes = {
        "Turn": {"sliders[0].visible": True} | restored,
        "Tilt, zoom and read off J": {"sliders[0].visible": False},
    }
    buttons = [{"label": name, "method": "relayout", "args": [how]} for name, how in modes.items()]
    menu = {"type": "buttons", "direction": "right", "buttons": buttons, "font": {"size": 13}}
    place = {"x": 0.5, "xanchor": "center", "y": 0, "yanchor": "top"}
    return {"sliders": [slider | SLIDER_LOOK], "updatemenus": [menu | place]}


def surface(
    table: Any,
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    runs: Runs = (),
    title: str = "The cost of every line: drag to turn it",
) -> Explorer:
    """Draw the cost in 3D, with `runs` on it. Drag sideways to turn it.

    After its second button, a drag also tilts it, the scroll wheel zooms it, and θ and J show under
    the pointer. "Turn" restores the view, and gives the wheel back to the page.

    Examples
    --------
    >>> surface(load_franchise())
    Interactive figure: the cost as a 3D surface over intercept and slope, ...
    """
    data = examples_in(table)
    paths = trails(data, runs, 60)
    land = landscape(data, theta0_values, theta1_values, [path.thetas[0] for path in paths], 51)
    (x, y), z = window(land), Axis(style.COST, 0, 1.02 * land.costs.max())
    levels = land.levels

    def line(thetas: Array, costs: ArrayLike, name: str, mode: str, **look: Any) -> Json:
        """Lift a trace just clear of the surface, whose flat tiles would otherwise bury it."""
        return {
            "type": "scatter3d",
            "name": name,
            "mode": mode,
            "x": x.place(thetas[0]),
            "y": y.place(thetas[1]),
            "z": z.place(np.add(costs, z.span / 200)),
            "hoverinfo": "skip",
            "showlegend": False,
        } | look

    def named(thetas: Array, costs: ArrayLike, name: str, mode: str, **look: Any) -> Json:
        true_costs = [number_text(J, land.costs.max() / 1000) for J in np.ravel(costs)]
        hover = {"text": true_costs, "hovertemplate": TRACE_HOVER}
        return line(thetas, costs, name, mode, showlegend=True, hoverinfo="all", **hover, **look)

    height = np.interp(land.costs, np.sort(levels), np.arange(len(levels)))
    bowl = {
        "type": "surface",
        "x": x.place(land.theta0),
        "y": y.place(land.theta1),
        "z": [[rounded(J, max(J, z.span / 1e5)) for J in row] for row in land.costs.tolist()],
        "surfacecolor": [all_rounded(row, 1, 2) for row in height],
        "colorscale": [[share, shade(share)] for share in (0, 0.5, 1)],
        "showscale": False,
        "hovertemplate": SURFACE_HOVER,
        "lighting": {"ambient": 0.85, "diffuse": 0.25, "specular": 0, "fresnel": 0},
        "contours": {name: {"highlight": False} for name in "xyz"},
    }
    thin = {"color": "#6B7785", "width": 1.5}
    traces = [bowl] + [
        line(contour(data, J), [J] * 61, "contour", "lines", line=thin) for J in levels
    ]
    mark = {"color": style.INK, "size": 6, "symbol": "diamond"}
    clear = z.place(land.lowest + z.span / 30)
    traces.append(named(land.best, land.lowest, "minimum", "markers", marker=mark, z=clear))
    for k, path in enumerate(paths):
        colour = style.nth(style.PATHS, k)
        look = {"line": {"color": colour, "width": 6}, "marker": {"color": colour, "size": 3}}
        traces.append(named(path.thetas.T, path.costs, plain(path.name), "lines+markers", **look))

    opening = land.valley_angle - 14
    layout = page(title, l=20, r=20, b=FOOT) | _controls(opening)
    layout["legend"] |= {"orientation": "h", "x": 0.5, "xanchor": "center", "y": 0.95}
    layout["scene"] = {
        "domain": {"y": [0, 0.95]},
        "aspectratio": {"x": 1.15, "y": 1.15, "z": 0.7},
        "camera": {"eye": _eye(opening), "center": CENTRE},
    } | {
        f"{name}axis": axis.layout() | {"showspikes": False, "gridcolor": "#CCCCCC"}
        for name, axis in zip("xyz", (x, y, z), strict=True)
    }
    return Explorer(
        {"data": traces, "layout": layout, "config": {"displayModeBar": False}},
        "the cost as a 3D surface over intercept and slope, to turn and zoom"
        f"{', with the path of descent on it' if paths else ''}. "
        f"Its lowest point is at {land.best_text}.",
    )
