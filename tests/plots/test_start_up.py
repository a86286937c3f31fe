"""The first cell loads no more than it needs, and styles plots that are not the course's own."""

import io
import re
import subprocess
import sys
from base64 import b64decode

import matplotlib.pyplot as plt
import pytest
import seaborn as sns
from matplotlib.colors import to_hex
from nbformat import v4

from course_utils import plots
from course_utils.notebook.refresh import execute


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


@pytest.mark.filterwarnings("error")
def test_a_plain_figure_can_be_laid_out_as_it_is_anywhere_else():
    figure, ax = plt.subplots()
    figure.colorbar(ax.scatter([1, 2], [1, 2], c=[1, 2]))
    figure.tight_layout()
    figure, ax = plt.subplots()
    figure.subplots_adjust(right=0.8)
    plots.scatter({"x": [1, 2], "y": [1, 2]}, ax=ax)
    figure.canvas.draw()
    assert ax.get_position().x1 == 0.8


def test_a_first_check_loads_no_later_chapter():
    code = """
import sys
from course_utils import check
check("load-the-towns", 0)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    folders = set(re.findall(r"content\.((?:chapter|project)\d+)", loaded))
    assert folders == {"chapter00", "chapter01"}


def ran(*sources):
    first = "import matplotlib.pyplot as plt\nfrom course_utils import load_franchise, plots"
    notebook = v4.new_notebook(cells=[v4.new_code_cell(each) for each in [first, *sources]])
    execute(notebook)
    return [cell.outputs for cell in notebook.cells[1:]]


def picture(outputs):
    return plt.imread(io.BytesIO(b64decode(outputs[-1].data["image/png"])))


@pytest.mark.slow
def test_a_notebook_draws_a_figure_only_to_save_it():
    plot = """
figure = plt.plot([1, 2, 4])[0].figure
drawings = []
figure.canvas.mpl_connect("draw_event", drawings.append);
"""
    shown, count = ran(plot, "print(len(drawings))")
    assert picture(shown).size
    assert count[0].text == "2\n"  # Saving measures the picture, and then draws it.


def test_ticks_are_chosen_afresh_when_the_limits_or_the_letters_change(towns):
    ax = plots.scatter(towns)
    ax.set_xlim(0, 25)
    assert list(ax.get_xticks()) == [0, 5, 10, 15, 20, 25]
    ax.set_xlim(0, 50)
    assert list(ax.get_xticks()) == [0, 10, 20, 30, 40, 50]
    ax.tick_params(labelsize=40)
    assert len(ax.get_xticks()) < 6
