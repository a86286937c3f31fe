"""Time the making of explorers, and the drawing of two still figures, on small and large tables."""

import io
from functools import partial

import matplotlib.pyplot as plt
import pandas as pd
from timing import duration, problem, race, row, table

from course_utils import explore, gradient_descent, plots

SIZES = (100, 100_000)  # The second is the most that `explore.resampling` takes.


def drawn(ax):
    ax.figure.savefig(io.BytesIO())
    plt.close(ax.figure)


CALLS = {
    "plots.scatter": lambda data, run: drawn(plots.scatter(data)),
    "plots.cost_map": lambda data, run: drawn(plots.cost_map(data, runs=[run])),
    "explore.fit_by_eye": lambda data, run: explore.fit_by_eye(data, with_cost=True),
    "explore.one_slope": lambda data, run: explore.one_slope(data),
    "explore.surface": lambda data, run: explore.surface(data),
    "explore.descent": lambda data, run: explore.descent(data, run),
    "explore.learning_rate": lambda data, run: explore.learning_rate(data, (0, 0)),
    "explore.rescaling": lambda data, run: explore.rescaling(data),
    "explore.drag": lambda data, run: explore.drag(data, 0),
    "explore.resampling": lambda data, run: explore.resampling(data),
    "explore.models": lambda data, run: explore.models(data, {1: abs, 2: abs}, [1, 2], name="k"),
    "explore.race": lambda data, run: explore.race(
        data, dict.fromkeys("ab", run.thetas), {"a": 1, "b": 100}
    ),
}


def inputs(rows):
    X, y = problem(rows)
    return pd.DataFrame({"x": X[:, 1], "y": y}), gradient_descent(X, y, (0, 0), 0.01, 2000)


def main():
    plt.switch_backend("agg")
    method = "The median of three calls. A plot's time includes drawing it."
    table("Making a figure", method, "call", *(f"{rows:,} rows" for rows in SIZES))
    given = [inputs(rows) for rows in SIZES]
    for name, call in CALLS.items():
        row(f"`{name}`", *map(duration, race([partial(call, *each) for each in given], 3)[1]))


if __name__ == "__main__":
    main()
