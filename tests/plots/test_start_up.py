"""The first cell loads no more than it needs, and styles plots that are not the course's own."""

import subprocess
import sys

import matplotlib.pyplot as plt
import pytest
import seaborn as sns
from matplotlib.colors import to_hex
from nbformat import v4

from course_utils import plots
from course_utils.publish.refresh import execute


def test_fitting_and_drawing_load_neither_seaborn_nor_scipy():
    code = """
import sys
from course_utils import explore, fit, load_franchise, plots
towns = load_franchise()
plots.distribution(towns, "profit")
plots.residual_plot(fit(towns, "population", "profit"))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"seaborn", "scipy"} & set(loaded)


@pytest.mark.parametrize("draw", [plt.plot, sns.lineplot])
def test_a_plain_plot_has_the_courses_style(draw):
    draw([1, 2, 4])
    ax = plt.gca()
    assert (to_hex(ax.lines[0].get_color()), ax.lines[0].get_linewidth()) == ("#0072b2", 2.4)
    assert ax.get_xgridlines()[0].get_visible()
    assert not ax.spines["top"].get_visible()


def test_a_notebook_draws_a_figure_no_more_often_than_saving_it_does():
    sources = [
        """
import io
from course_utils import load_franchise, plots
def counted():
    figure, drawings = plots.scatter(load_franchise()).figure, []
    figure.canvas.mpl_connect("draw_event", lambda event: drawings.append(event))
    return figure, drawings
figure, in_notebook = counted()
""",
        "figure, in_file = counted(); figure.savefig(io.BytesIO()); count = len(in_file)",
        "print(len(in_notebook), count)",
    ]
    notebook = v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])
    execute(notebook)
    assert "image/png" in notebook.cells[0].outputs[0].data
    in_notebook, in_file = map(int, notebook.cells[2].outputs[0].text.split())
    assert 0 < in_notebook <= in_file


def test_ticks_are_chosen_afresh_when_the_limits_or_the_letters_change(towns):
    ax = plots.scatter(towns)
    ax.set_xlim(0, 25)
    assert list(ax.get_xticks()) == [0, 5, 10, 15, 20, 25]
    ax.set_xlim(0, 50)
    assert list(ax.get_xticks()) == [0, 10, 20, 30, 40, 50]
    ax.tick_params(labelsize=40)
    assert len(ax.get_xticks()) < 6
