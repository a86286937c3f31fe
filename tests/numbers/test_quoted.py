"""Every result that the prose, a slide or an exercise quotes is one that is computed."""

import re
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import norm

from course_utils.exercises import Choice, Matching
from course_utils.notebook.files import tagged
from course_utils.notebook.writing import DOLLAR
from course_utils.paths import SLIDES, chapters
from course_utils.slides.script import read_script
from tests.test_chapters import asked_in, cells_of, each_chapter, require

NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?")
# A result is an amount of money, a percentage, or a number with a point or a comma in it.
RESULT = re.compile(rf"([Aa]bout )?(\\\$)?(?<![\w.])({NUMBER.pattern})(%)?")


def shown(cell):
    return "\n".join(out.get("text") or out.data.get("text/plain", "") for out in cell.outputs)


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
# The normal distribution's share within one std, and the reach of its middle 99%.
GIVEN += f" {norm.cdf(1) - norm.cdf(-1)} 99% {norm.ppf(0.995)}"
GIVEN += " 1.5 0.999"  # Conventions: the reach of a box plot in IQRs, and Adam's β₂.


@each_chapter
def test_results_quoted_in_prose_are_ones_that_the_cells_show(path):
    code = cells_of(path, "code")
    evidence = "\n".join([GIVEN, *(f"{cell.source}\n{shown(cell)}" for cell in code)])
    for cell in cells_of(path, "markdown"):
        missing = unsupported(cell.source.replace(DOLLAR, r"\$"), evidence)
        cure = f"no cell shows {missing}. Print it, correct it, or write 'about' if it is rounded."
        require(not missing or "exercise" in cell.metadata, cell, cure)


@pytest.mark.parametrize("script", sorted(SLIDES.glob("*.md")), ids=lambda path: path.stem)
def test_results_quoted_on_slides_are_ones_that_the_chapter_shows(script):
    cells = {int(path.name[:2]): cells_of(path) for path in chapters()}
    own = int(script.name[:2]) if script.name[0].isdigit() else 1
    for slide in read_script(script.read_text("utf-8"), own)[0]:
        earlier = [cell for number in cells if number <= slide.chapter for cell in cells[number]]
        texts = [cell.source + (shown(cell) if "outputs" in cell else "") for cell in earlier]
        words = [part.content for part in slide.parts + slide.notes if part.kind == "words"]
        prose = "\n".join([slide.heading, *words]).replace("$", r"\$")
        missing = unsupported(prose, "\n".join([GIVEN, *texts]))
        assert not missing, f"On {slide.heading!r}, {missing} is in no chapter so far."


# Each exercise's own givens and working, done again by hand or with another library.
WORKING = {
    name: working
    for file in Path(__file__).parent.glob("chapter*.py")
    for name, working in import_module(f"tests.numbers.{file.stem}").WORKING.items()
}


def words_of(exercise):
    """Return all that an exercise ever says, apart from its code."""
    texts = [exercise.prompt, *exercise.hints, exercise.explanation, exercise.praise]
    texts += [getattr(exercise, field, "") for field in ("nudge", "model")]
    texts += [mistake.message for mistake in exercise.mistakes]
    texts += [words for _, words in getattr(exercise, "scheme", [])]
    if isinstance(exercise, Choice | Matching):
        pairs = exercise.options if isinstance(exercise, Choice) else exercise.items
        texts += [why for _, why in pairs.values()]
    return re.sub(r"(?s)(`+).*?\1", "", "\n".join(texts)).replace("$", r"\$")


@each_chapter
def test_results_quoted_in_exercises_are_shown_by_a_cell_or_worked_out_again(path):
    code = [cell for cell in cells_of(path, "code") if not tagged(cell, "answer")]
    printed = "\n".join([GIVEN, *(f"{cell.source}\n{shown(cell)}" for cell in code)])
    missing = {}
    for exercise in asked_in(path):
        worked = np.hstack([[], *WORKING.get(exercise.name, list)()])
        evidence = f"{printed} {' '.join(f'{value:.10e}' for value in worked)}"
        if found := unsupported(words_of(exercise), evidence):
            missing[exercise.name] = sorted(set(found))
    assert not missing, f"Correct these, or work them out in tests/numbers: {missing}"
