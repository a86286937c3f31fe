"""Time every other public function, plot and command, on small, large and ten times larger input.

python run.py --group benchmarks python benchmarks/scaling.py
"""

import io
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from functools import partial
from types import SimpleNamespace

import matplotlib.pyplot as plt
import pandas as pd
from timing import duration, problem, race, temporary_csv

import course_utils as cu
from course_utils import explore, plots

SIZES = (100, 1_000_000, 10_000_000)
THETA = (1, 1)

CALLS = {
    "design_matrix": lambda d: cu.design_matrix(d.table["x"]),
    "predict": lambda d: cu.predict(d.X, THETA),
    "cost": lambda d: cu.cost(d.X, d.y, THETA),
    "gradient": lambda d: cu.gradient(d.X, d.y, THETA),
    "max_learning_rate": lambda d: cu.max_learning_rate(d.X),
    "gradient_descent, a step for each row": lambda d: cu.gradient_descent(
        d.X[:97], d.y[:97], THETA, 0.01, len(d.y)
    ),
    "standardise": lambda d: cu.standardise(d.table["x"]),
    "fit": lambda d: cu.fit(d.table, "x", "y"),
    "Fit.predict, every row": lambda d: d.fit.predict(d.table),
    "read_table": lambda d: cu.read_table(d.path),
    "load_franchise(path)": lambda d: cu.load_franchise(d.path),
    "plots.scatter": lambda d: plots.scatter(d.table),
    "plots.distribution": lambda d: plots.distribution(d.table, "x"),
    "plots.lines": lambda d: plots.lines(d.table, [THETA]),
    "plots.residuals": lambda d: plots.residuals(d.table, THETA),
    "plots.cost_slice": lambda d: plots.cost_slice(d.table, theta1=[0, 2]),
    "plots.cost_map": lambda d: plots.cost_map(d.table, runs=[d.run]),
    "plots.surface": lambda d: plots.surface(d.table, runs=[d.run]),
    "plots.cost_history": lambda d: plots.cost_history(d.run),
    "plots.intercept_history": lambda d: plots.intercept_history(d.run, 1),
    "plots.residual_plot": lambda d: plots.residual_plot(d.fit),
    "plots.influence": lambda d: plots.influence(d.fit),
    "plots.estimates": lambda d: plots.estimates(d.fit),
    "plots.fan": lambda d: plots.fan(d.table, d.run.thetas[:100]),
    "plots.bands": lambda d: plots.bands(d.fit),
    "plots.intervals": lambda d: plots.intervals(d.fit, [1, 2, 3]),
    "plots.bars": lambda d: plots.bars({"RMSE": d.fit.rmse}, d.fit),
    "explore.fit_by_eye": lambda d: explore.fit_by_eye(d.table, with_cost=True),
    "explore.one_slope": lambda d: explore.one_slope(d.table),
    "explore.surface": lambda d: explore.surface(d.table),
    "explore.descent": lambda d: explore.descent(d.table, d.run),
    "explore.learning_rate": lambda d: explore.learning_rate(d.table, (0, 0)),
    "explore.rescaling": lambda d: explore.rescaling(d.table),
    "explore.drag": lambda d: explore.drag(d.table, 0),
    "explore.resampling, up to its limit": lambda d: explore.resampling(d.table[:100_000]),
    "explore.models": lambda d: explore.models(d.table, {1: abs, 2: abs}, [1, 2], name="Model"),
    "explore.race": lambda d: explore.race(
        d.table, dict.fromkeys("ab", d.run.thetas), {"a": 1, "b": 100}
    ),
}


def command(*words):
    with tempfile.TemporaryDirectory() as folder:
        code = "from course_utils.cli import main; main()"
        subprocess.run(
            [sys.executable, "-c", code, *words, folder], check=True, capture_output=True
        )


FIXED = {
    "load_franchise()": cu.load_franchise,
    'check("cost", …)': partial(cu.check, "cost", cu.cost),
    "plots.curve": partial(plots.curve, abs, [-1, 1]),
    "plots.learning_diagram": plots.learning_diagram,
    "plots.update_rule": plots.update_rule,
    "explore.starts": partial(explore.starts, abs, lambda start: [start, 0], range(-20, 20)),
    "course copy": partial(command, "copy"),
    "course site": partial(command, "site"),
}


def timed(call, repeats):
    """Time a call, with the drawing of any figure that it makes."""

    def shown():
        with redirect_stdout(io.StringIO()):  # A long run of descent prints its progress.
            call()
        for number in plt.get_fignums():
            plt.figure(number).savefig(io.BytesIO())
        plt.close("all")

    return duration(race([shown], repeats)[1][0])


def main():
    plt.switch_backend("agg")
    times = {name: [] for name in CALLS}
    for rows in SIZES:
        X, y = problem(rows)
        table = pd.DataFrame({"x": X[:, 1], "y": y})
        run, fit = cu.gradient_descent(X, y, (0, 0), 0.01, rows), cu.fit(table, "x", "y")
        with temporary_csv(table) as path:
            data = SimpleNamespace(X=X, y=y, table=table, run=run, fit=fit, path=path)
            for name, call in CALLS.items():
                times[name].append(timed(partial(call, data), 3 if rows < SIZES[-1] else 1))

    print("| call |", " | ".join(f"{rows:,} rows" for rows in SIZES), "|\n" + "| --- " * 4 + "|")
    for name, row in times.items():
        print(f"| `{name}` |", " | ".join(row), "|")
    print("\n| call | time |\n| --- | --- |")
    for name, call in FIXED.items():
        print(f"| `{name}` | {timed(call, 1)} |")


if __name__ == "__main__":
    main()
