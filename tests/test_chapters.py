"""Rules that every saved chapter keeps. nbval checks separately that it still runs."""

import base64
import io
import re
from collections import Counter

import numpy as np
import pytest
from matplotlib.image import imread

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT as CHECKED
from course_utils.notebook.contents import whole_course
from course_utils.notebook.editions import chapter_number, edition_of, read_original
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.stamps import format_1_versions, later_versions
from course_utils.notebook.writing import DOLLAR
from course_utils.paths import DOCS, ROOT, chapters, projects
from tests.chapters import DELETED, needs_every_notebook

each_chapter = pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
each_notebook = pytest.mark.parametrize("path", chapters() + projects(), ids=lambda p: p.stem)
REFRESH = "Run `course refresh`."


def cells_of(path, kind=None):
    return [cell for cell in read_notebook(path).cells if kind in (None, cell.cell_type)]


def require(kept, cell, cure):
    """Fail with the cell that breaks a rule, and what to do about it."""
    if not kept:
        pytest.fail(f"The cell that begins {cell.source[:70]!r}: {cure}", pytrace=False)


def asked_in(path):
    return [catalogue()[c.metadata.exercise] for c in cells_of(path) if tagged(c, "answer")]


@each_chapter
def test_numbered_titled_linked_and_listed(path):
    numbers = [k for k in range(100) if k not in DELETED["chapter"]]
    position, cells = chapters().index(path), cells_of(path)
    number = numbers[position]
    assert path.name.startswith(f"{number:02}_"), f"Rename the file to start with {number:02}_."
    titled = chapter_number(read_notebook(path)) == number
    require(titled, cells[0], f"start it with '# {number}. ' and the title.")
    last = read_original(path, whole_course()).cells[-1]
    for following in chapters()[position + 1 : position + 2]:
        require(f"]({following.name})" in last.source, last, f"link to {following.name}.")
    readme, guide = (p.read_text("utf-8") for p in [ROOT / "README.md", DOCS / "teaching.md"])
    assert f"(notebooks/{path.name})" in readme, "List the chapter in README.md."
    assert f"\n### {number}. " in guide, "Give the chapter a section in docs/teaching.md."


@each_notebook
def test_saved_fully_run_in_order_with_no_error_or_warning(path):
    for cell in cells_of(path, "code"):
        require(cell.execution_count == 1, cell, f"it was last run by hand, or never. {REFRESH}")
        for output in cell.outputs:
            quiet = output.output_type != "error" and output.get("name") != "stderr"
            require(quiet, cell, "it shows an error or a warning. Remove the cause.")
        skipped = "nbval" in f"{cell.source}{cell.metadata}".lower()
        require(not skipped, cell, "make its output repeatable, and remove the nbval marker.")
    assert path.stat().st_size < 1_500_000, f"The file is over 1.5 MB. {REFRESH} Or draw less."


@each_chapter
def test_every_figure_has_alt_text_and_ink(path):
    cells = cells_of(path, "code")
    figures = [(c, out) for c in cells for out in c.outputs if "image/png" in out.get("data", {})]
    assert len(figures) >= 5, "A chapter needs five figures."
    for cell, figure in figures:
        alt = figure.metadata.get("image/png", {}).get("alt", "")
        require(len(alt.split()) >= 10, cell, "its figure needs alt text. Draw it with `plots`.")
        pixels = imread(io.BytesIO(base64.b64decode(figure.data["image/png"])))
        require(np.mean(pixels[..., :3] < 0.9) > 0.01, cell, "its figure is blank. Draw on it.")


@each_notebook
def test_exercise_cells_match_their_records_and_are_solved(path):
    saved = read_notebook(path)
    for old, new in zip(saved.cells, edition_of(saved, "worked").cells, strict=False):
        require(old == new, old, f"edit an exercise in its record, not here. {REFRESH}")
    for cell in cells_of(path, "code"):
        results = [out.data[CHECKED] for out in cell.outputs if CHECKED in out.get("data", {})]
        solved = [result["outcome"] in ("correct", "recorded") for result in results]
        if tagged(cell, "answer"):
            require(solved == [True], cell, "its solution does not pass. Correct its record.")
        else:
            require(not solved, cell, "ask an exercise through its record, not by hand.")


@each_chapter
def test_three_exercises_with_hints_and_three_quiz_questions(path):
    roles = Counter(exercise.role for exercise in asked_in(path))
    assert min(roles["exercise"], roles["quiz"]) >= 3, f"Add records: there are only {roles}."
    for exercise in asked_in(path):
        assert exercise.hints or exercise.role != "exercise", f"Give {exercise.name} a hint."


def test_every_exercise_is_asked_once_or_belongs_to_a_release():
    needs_every_notebook()
    asked = Counter(
        exercise.name for path in chapters() + projects() for exercise in asked_in(path)
    )
    released = {name for each in format_1_versions() + later_versions() for name in each.exercises}
    for name in catalogue():
        assert asked[name] < 2, f"{name} is in two chapters. Delete its cells from one."
        assert asked[name] or name in released, f"Give {name} a chapter. {REFRESH}"


@each_notebook
def test_money_cannot_be_taken_for_maths(path):
    for cell in cells_of(path, "markdown"):
        prose = re.sub(r"(?s)```.*?```", "", cell.source).replace(DOLLAR, "").replace("$$", "")
        require("$" not in prose, cell, f"write money as {DOLLAR}, and maths between $$.")
