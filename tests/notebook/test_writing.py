"""Writing has a Markdown cell in every edition, and its prose can be read back."""

import pytest

from course_utils.exercises import Text
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.cells import Place, exercise_cells
from course_utils.notebook.writing import prose_in, prose_in_code, writing_source, written_for
from tests.notebook.old_writing import BLANK, TYPED

WRITING = [each for each in catalogue().values() if isinstance(each, Text)]
MEMO = catalogue()["memo"]


@pytest.mark.parametrize("edition", ["learner", "homework", "assigned", "worked"])
@pytest.mark.parametrize("exercise", WRITING, ids=lambda each: each.name)
def test_no_edition_has_code_for_writing_and_only_the_worked_one_is_filled(exercise, edition):
    cells = exercise_cells(exercise, Place(edition, chapter=9), 1)
    (answer,) = [cell for cell in cells if cell.id.endswith("-answer")]
    assert {cell.cell_type for cell in cells} == {"markdown"}
    assert not any('"""' in cell.source for cell in cells)
    assert prose_in(answer.source).split() == (exercise.model.split() * (edition == "worked"))
    assert written_for(answer.source, {}) == written_for("", answer.metadata) == exercise.name


def test_the_placeholder_gives_the_limits():
    assert "write 40 to 150 words" in writing_source(MEMO)


@pytest.mark.parametrize("layout", ["{}\n\nMine.", "{} Mine.", "Mine.\n{}", "Mine."])
def test_prose_is_read_wherever_it_is_in_the_cell(layout):
    assert prose_in(layout.format(writing_source(MEMO))) == "Mine."


@pytest.mark.parametrize(("source", "prose"), [*TYPED.items(), (BLANK, "")])
def test_prose_is_read_from_the_code_of_format_2(source, prose):
    assert prose_in_code(source) == prose
