"""What every explorer leaves in a saved notebook: valid, small, plain and repeatable output."""

import json
import re
import subprocess
import sys

import nbformat
import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
from IPython.core.formatters import DisplayFormatter

from course_utils import design_matrix, explore, gradient_descent, load_houston, max_learning_rate
from course_utils.notebook.files import notebook_bytes
from course_utils.notebook.refresh import execute

PLOTLY = "application/vnd.plotly.v1+json"


def run_on(table, share=0.4):
    X = design_matrix(table.iloc[:, 0])
    return gradient_descent(X, table.iloc[:, 1], [0, 0], share * max_learning_rate(X), 2000)


def choose(table, **title):
    x, y = table.to_numpy().T
    fits = {0: lambda new: 0 * new + y.mean(), 1: np.polynomial.Polynomial.fit(x, y, 1)}
    return explore.models(table, fits, [y.std(), 20 * y.std()], name="Degree", at=x[:2], **title)


def race(table, **title):
    paths = {"slow": run_on(table).thetas, "wild": run_on(table, 1.5).thetas}
    return explore.race(table, paths, {"slow": 1, "wild": len(table)}, **title)


CALLS = {
    "fit_by_eye": explore.fit_by_eye,
    "with_cost": lambda table, **title: explore.fit_by_eye(table, with_cost=True, **title),
    "one_slope": explore.one_slope,
    "surface": lambda table, **title: explore.surface(table, runs=[run_on(table)], **title),
    "descent": lambda table, **title: explore.descent(table, run_on(table), **title),
    "diverging": lambda table, **title: explore.descent(table, run_on(table, 1.5), **title),
    "learning_rate": lambda table, **title: explore.learning_rate(table, (-10, -1), **title),
    "starts": lambda _, **title: explore.starts(np.cos, lambda t: [t, 3], range(7), **title),
    "rescaling": explore.rescaling,
    "drag": lambda table, **title: explore.drag(table, 1, **title),
    "resampling": explore.resampling,
    "models": choose,
    "race": race,
}
every_explorer = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
AWKWARD = {
    "houston": load_houston(),
    "perfect": pd.DataFrame({"x": [1, 1.5, 2], "y": [1, 1.5, 2]}),
    "level": pd.DataFrame({"x": [1, 2, 4], "y": [0, 0, 0]}),
    "timestamps": pd.DataFrame({"x": 1.7e9 + np.array([0, 60, 200, 900]), "y": [4, 3, 5, 1]}),
    "tiny": pd.DataFrame({"x": [1e-6, 2e-6, 4e-6], "y": [2e-9, 3e-9, 7e-9]}),
}


def allowance(call):
    return {CALLS["with_cost"]: 400_000, race: 200_000}.get(call, 100_000)


def saved_size(explorer):
    output = nbformat.v4.new_output("display_data", explorer._repr_mimebundle_())
    cell = nbformat.v4.new_code_cell(outputs=[output])
    return len(notebook_bytes(nbformat.v4.new_notebook(cells=[cell])))


@every_explorer
def test_the_output_is_a_small_valid_figure_and_a_sentence(call, towns):
    explorer = call(towns)
    bundle, _ = DisplayFormatter().format(explorer)
    assert set(bundle) == {PLOTLY, "text/plain"}
    assert bundle["text/plain"].startswith("Interactive figure: ")
    figure = json.loads(json.dumps(bundle[PLOTLY], allow_nan=False))
    go.Figure(figure["data"], figure["layout"], figure.get("frames"))
    assert not any("layout" in frame for frame in figure.get("frames", []))  # Axes hold still.
    assert not re.search(r"-0\.0\b|\.\d{10}|bdata|\"template\"", json.dumps(figure))
    assert saved_size(explorer) < allowance(call)


@pytest.mark.slow
@every_explorer
@pytest.mark.parametrize("name", ["franchise", "perfect"])
def test_errors_in_the_last_digits_change_no_byte(call, name, towns):
    table = pd.DataFrame(AWKWARD.get(name, towns).to_numpy())
    for seed in range(3):
        nudged = table * (1 + 1e-15 * np.random.RandomState(seed).randn(*table.shape))
        assert json.dumps(call(nudged).figure) == json.dumps(call(table).figure)


@pytest.mark.slow
@every_explorer
@pytest.mark.parametrize("table", AWKWARD.values(), ids=AWKWARD)
def test_awkward_data_gets_finite_axes_that_have_a_range(call, table):
    figure = call(table).figure
    json.dumps(figure, allow_nan=False)
    layout = figure["layout"].get("scene", figure["layout"])
    ranges = [axis["range"] for name, axis in layout.items() if "axis" in name]
    assert len(ranges) >= 3
    assert all(low < high for low, high in ranges)


@pytest.mark.slow
@every_explorer
def test_a_long_table_stays_small_and_its_names_stay_plain(call):
    x, noise = np.random.RandomState(0).rand(2, 20_000)
    table = pd.DataFrame({"<b>size</b>": x, "cost ($) per $1k": x + noise})
    explorer = call(table, title="<i>From</i> $1 to $2")
    text = json.dumps(explorer.figure)
    assert "&lt;i&gt;From&lt;/i&gt; &#36;1 to &#36;2" in text
    assert "$" not in text
    assert "<b>size" not in text
    assert saved_size(explorer) < allowance(call)


def test_a_sample_of_the_rows_is_declared():
    table = pd.DataFrame(np.random.RandomState(0).rand(1000, 2))
    dots = explore.descent(table, run_on(table)).figure["data"][0]
    assert (dots["name"], dots["showlegend"], len(dots["x"])) == (
        "500 of the 1,000 rows",
        True,
        500,
    )


@pytest.mark.slow
def test_saved_outputs_pass_strict_nbval(tmp_path):
    sources = [
        "from course_utils import explore, load_franchise\ntowns = load_franchise()",
        "explore.fit_by_eye(towns, with_cost=True)",
        "explore.resampling(towns)",
        "explore.surface(towns)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    execute(notebook)
    nbformat.write(notebook, tmp_path / "saved.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "saved.ipynb"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "4 passed" in result.stdout, result.stdout
