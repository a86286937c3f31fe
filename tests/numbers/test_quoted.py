"""Every result that the prose, a slide or an exercise quotes is one that is computed."""

import re
from importlib import import_module
from pathlib import Path

import numpy as np

from course_utils.exercises import Choice, Matching
from course_utils.notebook.files import tagged
from course_utils.notebook.quoted import computed, unsupported
from course_utils.slides import mismatches, repeats
from tests.chapters import DELETED
from tests.test_chapters import REFRESH, asked_in, cells_of, each_chapter


def test_the_prose_check_notices_a_wrong_digit():
    prose = r"J is 4.48, not 4.47. It made \$44,555, about \$45,000, and not \$44,556 or \$45,000."
    assert unsupported(prose, "4.4770 $44,555") == ["4.47", "44,556", "45,000"]


def test_the_text_the_results_and_the_slides_agree():
    course = mismatches.read_course()
    # A slide may quote any earlier chapter, so those after a deleted one cannot be judged.
    first_gap = min(DELETED["chapter"] - {0}, default=np.inf)
    warnings = mismatches.warnings(course, [k for k in course.chapters if k < first_gap])
    assert not warnings, "\n".join(warnings)


def test_every_passage_that_a_slide_repeats_is_recorded():
    course = mismatches.read_course()
    slides = [slide for each in course.scripts.values() for slide in each]
    assert repeats.present_repeats(slides, course.chapters) <= repeats.recorded(), REFRESH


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
    return re.sub(r"(?s)(`+).*?\1", "", "\n".join(texts))


@each_chapter
def test_results_quoted_in_exercises_are_shown_by_a_cell_or_worked_out_again(path):
    printed = computed(cell for cell in cells_of(path) if not tagged(cell, "answer"))
    missing = {}
    for exercise in asked_in(path):
        worked = np.hstack([[], *WORKING.get(exercise.name, list)()])
        evidence = f"{printed} {' '.join(f'{value:.10e}' for value in worked)}"
        if found := unsupported(words_of(exercise), evidence):
            missing[exercise.name] = sorted(set(found))
    assert not missing, f"Correct these, or work them out in tests/numbers: {missing}"
