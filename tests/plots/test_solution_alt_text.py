"""Refreshing describes the figure that a plot exercise's solution draws."""

import nbformat
import pytest

from course_utils.exercises.pictures import Plot
from course_utils.exercises.plot_marks import Dots
from course_utils.notebook import refresh

START = "import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\n"
SOLUTION, PRAISE = START + "ax.scatter([1, 2], [3, 5]);", "Two dots, and the second is higher."


@pytest.mark.slow
def test_only_the_solution_gets_the_praise_and_a_second_refresh_changes_nothing(
    tmp_path, monkeypatch
):
    record = Plot(
        "dots", question="?", solution=SOLUTION, shows=[Dots([1, 2], [3, 5])], praise=PRAISE
    )
    monkeypatch.setattr(refresh, "catalogue", lambda: {"dots": record})
    metadata = {"exercise": "dots", "tags": ["answer"]}
    cells = [nbformat.v4.new_code_cell(code, metadata=metadata) for code in (SOLUTION, START)]
    path = tmp_path / "chapter.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    assert refresh.refresh(path)
    solved, unsolved = (cell.outputs[-1] for cell in nbformat.read(path, 4).cells)
    assert solved.metadata["image/png"]["alt"] == PRAISE
    assert "image/png" not in unsolved.metadata
    assert not refresh.refresh(path)
