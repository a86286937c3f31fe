"""Read what is drawn on a matplotlib Axes into plain arrays, without importing matplotlib."""

import json
import sys
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from course_utils.exercises.results import as_json
from course_utils.maths.inputs import Array


class Relief(NamedTuple):
    """Heights over a grid, as a surface or a contour map shows them.

    Attributes
    ----------
    places : rows of x and y
    heights : two for each place, which is at one of them. They differ between filled contours.
    corners : the grid's lowest x and y, and its highest
    cell : how far apart in x and y the heights were known. Contours are interpolated between.
    """

    places: Array
    heights: Array
    corners: Array
    cell: Array

    def swapped(self) -> "Relief":
        """Return it with x and y exchanged."""
        return Relief(self.places[:, ::-1], self.heights, self.corners[:, ::-1], self.cell[::-1])


@dataclass
class Picture:
    """One Axes, in the data's units. Each layer of dots or of a line has rows of x and y.

    An outline has the straight edges of anything that could be a histogram, as pairs of such rows.
    `layers` counts all that is drawn, even if it is of no kind that can be read.
    """

    labels: dict[str, str]
    layers: int
    dots: list[Array] = field(default_factory=list)
    lines: list[Array] = field(default_factory=list)
    outlines: list[Array] = field(default_factory=list)
    surfaces: list[Relief] = field(default_factory=list)
    contours: list[Relief] = field(default_factory=list)

    def written(self) -> str:
        """Return it as JSON."""
        return as_json(vars(self))

    @classmethod
    def read(cls, text: str) -> "Picture":
        """Return the picture that `written` wrote."""
        parts = json.loads(text)
        for name in ("dots", "lines", "outlines"):
            parts[name] = [np.array(each, dtype=float) for each in parts[name] if each]
        for name in ("surfaces", "contours"):
            parts[name] = [Relief(*map(np.array, each)) for each in parts[name]]
        return cls(**parts)

    def swapped(self) -> "Picture":
        """Return it with x and y exchanged."""
        return replace(
            self,
            dots=[each[..., ::-1] for each in self.dots],
            lines=[each[..., ::-1] for each in self.lines],
            outlines=[each[..., ::-1] for each in self.outlines],
            surfaces=[each.swapped() for each in self.surfaces],
            contours=[each.swapped() for each in self.contours],
        )


def is_a(thing: object, kind: str) -> bool:
    """Say whether something is of a class, which is known only by its name."""
    return any(parent.__name__ == kind for parent in type(thing).__mro__)


def finite(rows: Any) -> Array:
    """Return the rows that can be drawn: those with nothing missing or infinite."""
    rows = np.ma.filled(np.ma.asarray(rows, dtype=float), np.nan)
    return rows[np.isfinite(rows).all(axis=1)]


def pictures(given: Any) -> list[Picture]:
    """Read every Axes of a figure, a seaborn grid, or whatever a plotting call returned."""
    found = list(dict.fromkeys(_axes(given, depth=5)))
    if found == [None]:
        return [Picture({}, layers=0)]
    return [_read(ax) for ax in found if ax is not None]


def drawn_after_closing(given: Any) -> bool:
    """Say whether something was drawn on a figure after it was shown and closed."""
    return any(_has_unseen_layers(ax) for ax in _axes(given, depth=5) if ax is not None)


def _has_unseen_layers(ax: Any) -> bool:
    """matplotlib calls an artist stale until it is rendered, and never shows a closed figure."""
    pyplot_state = sys.modules.get("matplotlib._pylab_helpers")
    managers = pyplot_state.Gcf.get_all_fig_managers() if pyplot_state else []
    if any(manager.canvas is ax.figure.canvas for manager in managers):
        return False
    layers = [*ax.lines, *ax.collections, *ax.patches]
    was_shown = any(not artist.stale for artist in ax.figure.findobj())
    return was_shown and any(layer.stale and layer.get_visible() for layer in layers)


def _axes(given: Any, depth: int) -> list[Any]:
    """Find the Axes in something. None stands for a figure that has none yet."""
    if is_a(given, "Axes"):
        return [given]
    if is_a(given, "FigureBase"):
        panels = [ax for ax in given.axes if ax.get_label() != "<colorbar>"]
        return panels or [None]
    if depth == 0:
        return []
    if isinstance(given, np.ndarray) and given.dtype == object:
        given = list(given.flat)
    if isinstance(given, list | tuple):
        return [ax for part in given[:12] for ax in _axes(part, depth - 1)]
    return _axes(_owner(given), depth=0)


def _owner(given: Any) -> Any:
    """Return the Axes or the figure that something belongs to, or None."""
    for name in ("axes", "figure"):
        owner = getattr(given, name, None)
        if is_a(owner, "Artist"):
            return owner
    return None


def _read(ax: Any) -> Picture:
    bar_groups, shapes = _patches(ax)
    layers = len([*ax.lines, *ax.collections, *ax.images, *bar_groups, *shapes])
    picture = Picture(_labels(ax), layers)
    if is_a(ax, "Axes3D"):
        solids = [_vertices(collection) for collection in ax.collections]
        picture.surfaces = [_surface(rows) for rows in solids if len(rows)]
        return picture

    ax.get_xlim()  # This settles the limits, by which axhline and axline are placed.
    for bars in bar_groups:
        picture.outlines.append(np.concatenate([_outline(ax, bar) for bar in bars]))
    for shape in shapes:
        picture.outlines.append(_outline(ax, shape))
    for line in ax.lines:
        _add_line(picture, ax, line)
    for collection in ax.collections:
        _add_collection(picture, ax, collection)
    return picture


def _labels(ax: Any) -> dict[str, str]:
    title = " ".join(ax.get_title(side) for side in ("left", "center", "right"))
    labels = {"x": ax.get_xlabel(), "y": ax.get_ylabel(), "title": title}
    if is_a(ax, "Axes3D"):
        labels["z"] = ax.get_zlabel()
    return {key: text.strip() for key, text in labels.items()}


def _patches(ax: Any) -> tuple[list[Any], list[Any]]:
    """Return each group of bars that was drawn together, and the shapes that are in no group."""
    groups = [bars for bars in ax.containers if is_a(bars, "BarContainer") and len(bars)]
    grouped = {bar for bars in groups for bar in bars}
    return groups, [patch for patch in ax.patches if patch not in grouped]


def _add_line(picture: Picture, ax: Any, line: Any) -> None:
    """Add what `plot` drew: it may be dots, a line, the steps of a histogram, or all of these."""
    rows = _in_data_units(ax, line, line.get_xydata())
    if str(line.get_marker()).strip().lower() not in ("", "none"):
        picture.dots.append(rows)
    if line.get_linestyle() != "None" and line.get_linewidth() > 0:
        picture.lines.append(rows)
    if line.get_drawstyle() != "default":
        picture.outlines.append(_outline(ax, line))


def _add_collection(picture: Picture, ax: Any, collection: Any) -> None:
    if is_a(collection, "ContourSet"):
        picture.contours.append(_contours(collection))
    elif is_a(collection, "PathCollection"):
        picture.dots.append(finite(collection.get_offsets()))
    elif is_a(collection, "LineCollection"):
        for path in collection.get_paths():
            picture.lines.append(_in_data_units(ax, collection, path.vertices))
    elif is_a(collection, "PolyCollection"):
        for path in collection.get_paths():
            picture.outlines.append(_edges(finite(path.vertices)))


def _in_data_units(ax: Any, artist: Any, rows: Any) -> Array:
    return finite((artist.get_transform() - ax.transData).transform(rows))


def _outline(ax: Any, artist: Any) -> Array:
    return _edges(_in_data_units(ax, artist, artist.get_path().vertices))


def _edges(rows: Array) -> Array:
    return np.stack([rows[:-1], rows[1:]], axis=1)


def _vertices(collection: Any) -> Array:
    """Return rows of x, y and z. matplotlib has no public way to ask for them."""
    if is_a(collection, "Line3DCollection"):
        return finite(np.concatenate([np.empty((0, 3)), *collection._segments3d]))
    if not is_a(collection, "Poly3DCollection"):
        return np.empty((0, 3))
    if hasattr(collection, "_vec"):  # matplotlib 3.10
        return finite(collection._vec[:3].T)
    padding = np.broadcast_to(collection._invalid_vertices, collection._faces.shape[:2])
    return finite(collection._faces[~padding])


def _surface(rows: Array) -> Relief:
    places = rows[:, :2]
    corners = np.array([places.min(axis=0), places.max(axis=0)])
    return Relief(places, rows[:, [2, 2]], corners, np.zeros(2))


def _contours(drawn: Any) -> Relief:
    corners = np.array([drawn.sticky_edges.x, drawn.sticky_edges.y], dtype=float).T
    levels = np.asarray(drawn.levels, dtype=float)
    places, heights = [np.empty((0, 2))], [np.empty((0, 2))]
    for path, layer in zip(drawn.get_paths(), drawn.layers, strict=False):
        if len(path.vertices):
            beside = [np.searchsorted(levels, layer, "right") - 1, np.searchsorted(levels, layer)]
            # A filled band also runs along the grid's border, which is at no one height.
            inside = ~np.isclose(path.vertices[:, None], corners, atol=0).any(axis=(1, 2))
            places.append(path.vertices[inside])
            heights.append(np.tile(levels.take(beside, mode="clip"), (inside.sum(), 1)))
    rows, extent = np.concatenate(places), corners[1] - corners[0]
    cell = extent / _cells((rows - corners[0]) / extent)
    return Relief(rows, np.concatenate(heights), corners, cell)


def _cells(shares: Array) -> tuple[int, int]:
    """Count the cells across and up a grid, from where contours bend, as shares of its sides.

    Each bend is on a line of the grid, and so of any finer grid too. The coarsest that fits is it.
    """
    counts = np.arange(1, 501)
    some = shares[:: len(shares) // 1000 + 1]
    steps = counts[:, None, None] * some
    off_x, off_y = (abs(steps - steps.round()) > 1e-9).astype(np.float32).transpose(2, 0, 1)
    strays = off_x @ off_y.T  # For each grid, the bends on none of its lines, as beside a label.
    if not len(some) or strays.min() > len(some) / 2:  # The grid is uneven, or very fine.
        return 20, 20
    fitting = counts[np.argwhere(strays == strays.min())]
    across, up = fitting[fitting.prod(axis=1).argmin()]
    return int(across), int(up)
