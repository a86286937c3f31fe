"""Rules that every saved chapter keeps. nbval checks separately that it still runs."""

import base64
import io
import re

import numpy as np
import pytest
from matplotlib.image import imread

from course_utils.exercises.answers import Choice
from course_utils.exercises.chapters import catalogue
from course_utils.paths import chapters
from course_utils.publish.editions import read_chapter, tagged

each_chapter = pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
DOLLAR = r"<span>\$</span>"
CHECK = re.compile(r'^check\("(.+?)"', re.MULTILINE)
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?")
# A result is an amount of money, a percentage, or a number with a point or a comma in it.
RESULT = re.compile(rf"([Aa]bout )?(\\\$)?(?<![\w.])({NUMBER.pattern})(%)?")


def code_cells(path):
    return [cell for cell in read_chapter(path).cells if cell.cell_type == "code"]


def shown(cell):
    return "\n".join(out.get("text") or out.data.get("text/plain", "") for out in cell.outputs)


def test_there_are_eleven_chapters():
    assert [int(path.name[:2]) for path in chapters()] == list(range(1, 12))


@each_chapter
def test_saved_fully_run_in_order_with_no_error_or_warning(path):
    cells = code_cells(path)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for output in (output for cell in cells for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
    assert not re.search("nbval", path.read_text(encoding="utf-8"), re.IGNORECASE)
    assert path.stat().st_size < 1_500_000


@each_chapter
def test_every_figure_has_alt_text_and_ink(path):
    outputs = [output for cell in code_cells(path) for output in cell.outputs]
    figures = [output for output in outputs if "image/png" in output.get("data", {})]
    assert len(figures) >= 5
    for figure in figures:
        assert len(figure.metadata["image/png"]["alt"].split()) >= 10
        pixels = imread(io.BytesIO(base64.b64decode(figure.data["image/png"])))
        assert np.mean(pixels[..., :3] < 0.9) > 0.01


@each_chapter
def test_three_exercises_with_hints_and_a_quiz_all_solved(path):
    cells, names = read_chapter(path).cells, []
    for before, cell in zip(cells, cells[1:], strict=False):
        for name in CHECK.findall(cell.source):
            names.append(name)
            assert shown(cell).startswith(f"✓ {name}: correct.")
            assert name.startswith("quiz") or tagged(before, "hint")
    assert sum(name.startswith("quiz") for name in names) >= 3
    assert sum(not name.startswith("quiz") for name in names) >= 3


def test_every_exercise_is_asked_once_with_the_options_that_it_explains():
    asked = []
    for cell in (cell for path in chapters() for cell in read_chapter(path).cells):
        if tagged(cell, "exercise"):
            letters = re.findall(r"^- \*\*\((\w)\)\*\*", cell.source, re.MULTILINE)
        for name in CHECK.findall(cell.source):
            asked.append(name)
            exercise = catalogue()[name]
            assert letters == (list(exercise.options) if isinstance(exercise, Choice) else [])
    assert sorted(asked) == sorted(catalogue())


@each_chapter
def test_every_cell_has_a_place_in_the_slides(path):
    kinds = {cell.metadata.slideshow.slide_type for cell in read_chapter(path).cells}
    assert kinds <= {"slide", "subslide", "fragment", "notes", "skip"}


@each_chapter
def test_money_cannot_be_taken_for_maths(path):
    for cell in read_chapter(path).cells:
        if cell.cell_type == "markdown":
            assert "$" not in cell.source.replace(DOLLAR, "").replace("$$", "")


def unsupported(prose, evidence):
    """List the results in some prose that no number in the evidence rounds to."""
    known = np.array([float(text.replace(",", "")) for text in NUMBER.findall(evidence)])
    missing = []
    for about, money, text, percent in RESULT.findall(prose):
        if not (money or percent or "." in text or "," in text):
            continue
        digits = text.replace(",", "")
        mantissa, _, exponent = digits.partition("e")
        step = 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
        if about and "." not in digits:
            step = 10.0 ** (len(digits) - len(digits.rstrip("0")))
        scales = [1, 100] if percent else [1, 10_000] if "," in text else [1]
        if not any(
            (abs(known * scale - float(digits)) <= step * 0.50001).any() for scale in scales
        ):
            missing.append(text)
    return missing


def test_the_prose_check_notices_a_wrong_digit():
    prose = r"J is 4.48, not 4.47. It made \$44,555, about \$45,000, and not \$44,556 or \$45,000."
    assert unsupported(prose, "4.4770 $44,555") == ["4.47", "44,556", "45,000"]


# Facts of the story, and the usual level for an interval.
GIVEN = "10,000 35,000 70,000 200,000 50,000 95%"


@each_chapter
def test_results_quoted_in_prose_are_ones_that_the_cells_show(path):
    evidence = "\n".join([GIVEN, *(f"{cell.source}\n{shown(cell)}" for cell in code_cells(path))])
    prose = [
        cell.source
        for cell in read_chapter(path).cells
        if cell.cell_type == "markdown" and not cell.metadata.get("tags")
    ]
    assert unsupported("\n".join(prose).replace(DOLLAR, r"\$"), evidence) == []
