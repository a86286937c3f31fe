"""Read what is drawn on a matplotlib Axes into plain arrays, without importing matplotlib."""

import json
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
    found = dict.fromkeys(_axes(given, depth=5))
    return [_read(ax) for ax in found if ax is not None] or [Picture({}, 0)] * len(found)


def _axes(given: Any, depth: int) -> list[Any]:
    """Find the Axes in something. None stands for a figure that has none yet."""
    if is_a(given, "Axes"):
        return [given]
    if is_a(given, "FigureBase"):
        return [ax for ax in given.axes if ax.get_label() != "<colorbar>"] or [None]
    if not depth:
        return []
    if isinstance(given, np.ndarray) and given.dtype == object:
        given = list(given.flat)
    if isinstance(given, list | tuple):
        return [ax for part in given[:12] for ax in _axes(part, depth - 1)]
    owners = (getattr(given, name, None) for name in ("axes", "figure"))
    return next((_axes(owner, 0) for owner in owners if is_a(owner, "Artist")), [])


def _read(ax: Any) -> Picture:
    labels = {"x": ax.get_xlabel(), "y": ax.get_ylabel()}
    labels["title"] = " ".join(ax.get_title(side) for side in ("left", "center", "right"))
    bars = [bars for bars in ax.containers if is_a(bars, "BarContainer") and len(bars)]
    in_bars = {bar for each in bars for bar in each}
    shapes = [patch for patch in ax.patches if patch not in in_bars]
    layers = len([*ax.lines, *ax.collections, *ax.images, *bars, *shapes])
    picture = Picture({key: text.strip() for key, text in labels.items()}, layers)
    if is_a(ax, "Axes3D"):
        picture.labels["z"] = ax.get_zlabel().strip()
        picture.surfaces = [_surface(rows) for c in ax.collections if len(rows := _vertices(c))]
        return picture

    ax.get_xlim()  # This settles the limits, by which axhline and axline are placed.

    def placed(artist: Any, rows: Any) -> Array:
        return finite((artist.get_transform() - ax.transData).transform(rows))

    def outline(artist: Any) -> Array:
        return _edges(placed(artist, artist.get_path().vertices))

    picture.outlines += [np.concatenate([outline(bar) for bar in each]) for each in bars]
    picture.outlines += [outline(shape) for shape in shapes]
    for line in ax.lines:
        rows = placed(line, line.get_xydata())
        if str(line.get_marker()).strip().lower() not in ("", "none"):
            picture.dots.append(rows)
        if line.get_linestyle() != "None" and line.get_linewidth() > 0:
            picture.lines.append(rows)
        if line.get_drawstyle() != "default":
            picture.outlines.append(outline(line))
    for each in ax.collections:
        if is_a(each, "ContourSet"):
            picture.contours.append(_contours(each))
        elif is_a(each, "PathCollection"):
            picture.dots.append(finite(each.get_offsets()))
        elif is_a(each, "LineCollection"):
            picture.lines += [placed(each, path.vertices) for path in each.get_paths()]
        elif is_a(each, "PolyCollection"):
            picture.outlines += [_edges(finite(path.vertices)) for path in each.get_paths()]
    return picture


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
    cell = extent / [_cells(shares) for shares in ((rows - corners[0]) / extent).T]
    return Relief(rows, np.concatenate(heights), corners, cell)


def _cells(shares: Array) -> int:
    """Count the cells along a side of the grid, from where contours bend, which is on its lines."""
    counts = np.arange(2, 501)
    steps = np.outer(counts, shares[:: len(shares) // 2000 + 1])
    on_a_line = (abs(steps - steps.round()) < 1e-9).sum(axis=1)
    return int(counts[on_a_line.argmax()]) if on_a_line.any() else 20
