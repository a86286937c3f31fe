"""The explorer of several searches at once, timed by the rows that each has read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_utils.explore.contours import cost_map
from course_utils.explore.figure import Explorer, Frame, with_slider
from course_utils.explore.panel import TOP, Axis, Json, Panel, plain, power_text, powers_of_ten
from course_utils.explore.rounding import number_text, rounded
from course_utils.explore.runs import cost_axis
from course_utils.maths.inputs import Array, as_floats, as_number, count
from course_utils.maths.model import cost
from course_utils.plots import style
from course_utils.plots.landscape import landscape
from course_utils.plots.points import examples_in
from course_utils.tables.units import Unit

Times = NDArray[np.int64]
LOOKS = [
    (style.PATH, "solid", "circle"),
    (style.LINE, "dash", "square"),
    (style.DATA, "dot", "triangle-up"),
    (style.LINES[2], "dashdot", "diamond"),
]
MOST_STOPS, MOST_LETTERS = 32, 30


@dataclass(frozen=True, eq=False)
class Racer:
    """A path, and how far one of its steps moves the race's clock."""

    name: str
    thetas: Array
    pace: int

    @property
    def finish(self) -> int:
        return (len(self.thetas) - 1) * self.pace

    def times(self, stops: Times) -> Times:
        """Return when to draw it: every early step, fewer later ones, and the slider's stops."""
        steps = np.append(np.arange(30), np.geomspace(1, len(self.thetas), 70).round())
        return np.unique(np.append(steps.astype(np.int64) * self.pace, stops).clip(0, self.finish))


def _racers(paths: Mapping[str, ArrayLike], rows_read: Mapping[str, int], m: int) -> list[Racer]:
    """Read the paths, each with the rows that one of its steps reads as its pace."""
    if not isinstance(paths, Mapping) or not isinstance(rows_read, Mapping):
        raise TypeError(
            'paths and rows_read must be dicts, such as {"batch": thetas} and {"batch": 97}.'
        )
    if not 1 <= len(paths) <= len(LOOKS):
        raise ValueError(f"paths has {count(len(paths), 'path')}. Give 1 to {len(LOOKS)}.")
    racers = []
    for name, path in paths.items():
        if len(str(name)) > MOST_LETTERS:
            raise ValueError(f"The legend has room for {MOST_LETTERS} letters. Shorten {name!r}.")
        if name not in rows_read:
            raise ValueError(f"rows_read has no {name!r}. Add the rows that one such step reads.")
        thetas = as_floats(path, f"paths[{name!r}]")
        if thetas.shape[1:] != (2,) or len(thetas) < 2:
            raise ValueError(
                f"paths[{name!r}] has shape {thetas.shape}. "
                "Give a row (θ₀, θ₁) for the start, and one more for each step."
            )
        rows = as_number(rows_read[name], f"rows_read[{name!r}]")
        if not rows.is_integer() or not 1 <= rows <= m:
            raise ValueError(
                f"rows_read[{name!r}] is {style.number(rows)}. Give the rows that one step reads: "
                f"a whole number from 1 to the table's {m:,}."
            )
        racers.append(Racer(str(name), thetas, int(rows)))
    return racers


def _stops(racers: list[Racer]) -> Times:
    """Return the start, each finish, and round times that are about even on a log scale."""
    first, finishes = min(racer.pace for racer in racers), [racer.finish for racer in racers]
    for leads in [range(1, 10), (1, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)]:
        times = np.outer(powers_of_ten(max(finishes)), leads)
        times = times[(first <= times) & (times < max(finishes))]
        if len(times) <= MOST_STOPS:
            break
    return np.unique([0, first, *times, *finishes])


def _clock_panel(name: str, stops: Times, costs: Axis, top: float) -> Panel:
    """Return axes for the cost against log(1 + time / the first step's), which has room for 0."""
    end = np.log1p(stops[-1] / stops[1])
    across = Axis.around(Unit(f"{name} (log scale)"), [0, end], 0.04)
    ticks, places = [0], [0.0]
    for time in powers_of_ten(stops[-1]):
        place = np.log1p(time / stops[1])
        if place - places[-1] > end / 9:
            ticks.append(time)
            places.append(place)
    texts = [f"{time:,}" if ticks[-1] < 100_000 else power_text(time) for time in ticks]
    return Panel(across, costs, 1, (0, top), {"tickvals": across.place(places), "ticktext": texts})


def _progress(rows: int, m: int) -> str:
    share = rounded(rows / m, rows / m, 3)
    if share < 1:
        amount = f"{style.number(100 * share)}% of one pass"
    elif share == 1:
        amount = "1 pass"
    else:
        amount = f"{style.number(share)} passes"
    return f"{count(rows, 'row')} read: {amount} through the table"


def _legend_samples(key: Panel, racers: int) -> list[Json]:
    """Return a short line in each racer's look, with a marker at its right end."""
    samples = []
    for k in range(racers):
        sample = key.series([1, 13], [-k, -k], f"{k} key", *LOOKS[k])
        sample["marker"]["size"], sample["hoverinfo"] = [0, 11], "skip"
        samples.append(sample)
    return samples


def race(
    table: Any,
    paths: Mapping[str, ArrayLike],
    rows_read: Mapping[str, int],
    theta0_values: ArrayLike | None = None,
    theta1_values: ArrayLike | None = None,
    *,
    title: str = "A race to the lowest cost",
) -> Explorer:
    """Play up to four searches on one map, each allowed to read the same number of rows.

    `paths` maps a name to its θs: a row for the start, and one for each step. `rows_read` maps it
    to the rows that one step reads. If those are all equal, the race is by steps. Every cost is
    that of the whole table. A long path is drawn at every early step, then at wider gaps.

    Examples
    --------
    >>> paths = {"batch": [[0, 0], [0.1, 0.7]], "one row": [[0, 0], [0.2, 1.1], [0.2, 1.2]]}
    >>> race(load_franchise(), paths, {"batch": 97, "one row": 1})
    Interactive figure: play or step through a race on the contour plot, by rows read, ...
    """
    data = examples_in(table)
    racers = _racers(paths, rows_read, len(data.x))
    by_steps = len({racer.pace for racer in racers}) == 1
    if by_steps:  # Every racer reads the same rows in a step, so the clock can count steps.
        racers = [replace(racer, pace=1) for racer in racers]
    clock, stops = "Steps" if by_steps else "Rows read", _stops(racers)
    times = [racer.times(stops) for racer in racers]
    thetas = [racer.thetas[when // racer.pace] for racer, when in zip(racers, times, strict=True)]
    costs = [cost(*data.reduced, path, stack=True) for path in thetas]

    starts, first_cost = np.array([path[0] for path in thetas]), max(J[0] for J in costs)
    land = landscape(data, theta0_values, theta1_values, starts)
    right, contours = cost_map(data, land, np.vstack(thetas))
    right = replace(right, x=replace(right.x, digits=4), y=replace(right.y, digits=4))
    highest = min(max(J.max() for J in costs), 8 * first_cost)
    foot = round(TOP - 0.058 * len(racers), 3)
    left = _clock_panel(clock, stops, cost_axis(land.lowest, highest).tidy(), round(foot - 0.02, 3))
    rows = Axis(Unit(""), 0.5 - len(racers), 0.5)
    key = Panel(Axis(Unit(""), 0, 100), rows, 3, (foot, TOP), hidden=True)
    lowest = number_text(land.lowest, first_cost)

    def standing(k: int, time: int) -> tuple[list[Json], str]:
        """Return a racer's traces at a time, and its line of the legend."""
        (colour, dash, symbol), racer = LOOKS[k], racers[k]
        n = int(np.searchsorted(times[k], time, "right"))
        along, J = np.log1p(times[k] / stops[1]), left.y.near(costs[k][:n])
        x, y = right.x.near(thetas[k][:, 0]), right.y.near(thetas[k][:n, 1])
        size = 16 - 2 * k  # So that one marker does not hide another.
        shape = "linear" if by_steps else "hv"  # θ waits until a step has read all of its rows.
        traces = [
            left.line(along, J, f"{k} costs", colour, 2, dash=dash, shape=shape),
            right.line(x, y, f"{k} path", colour, 2, dash=dash),
            left.marks(along[n - 1], J[-1], f"{k} cost", colour, size, symbol=symbol),
            right.marks(x[n - 1], y[-1], f"{k} now", colour, size, symbol=symbol),
        ]
        steps = count(int(times[k][n - 1]) // racer.pace, "step")
        return traces, f"{racer.name}: J = {number_text(costs[k][n - 1], first_cost)} after {steps}"

    def frame(time: int) -> Frame:
        traces, texts = zip(*(standing(k, time) for k in range(len(racers))), strict=True)
        words = {"text": [*map(plain, texts)], "textposition": "middle right", "cliponaxis": False}
        legend = key.trace([16] * len(texts), -np.arange(len(texts)), "legend", "text", **words)
        return Frame(
            f"{time:,}",
            [*(trace for layer in zip(*traces, strict=True) for trace in layer), legend],
            f"Step {time:,}" if by_steps else _progress(time, len(data.x)),
            f"The lowest possible cost is {lowest}",
        )

    samples = _legend_samples(key, len(racers))
    goal = left.line([left.x.low, left.x.high], [land.lowest] * 2, "goal", style.FAINT, 1)
    results = "; ".join(standing(k, stops[-1])[1] for k in range(len(racers)))
    return with_slider(
        [left, right, key],
        [goal, *contours, right.origin(starts[:, 0], starts[:, 1], style.INK), *samples],
        [frame(time) for time in stops.tolist()],
        name=f"{clock}:",
        play=True,
        title=title,
        about=f"play or step through a race on the contour plot, by {clock.lower()}, from 0 to "
        f"{stops[-1]:,}. Each cost is plotted beside the map, and the lowest possible is {lowest}. "
        f"At the end, {results}.",
    )
