"""An answer follows its exercise into another chapter, and replaces nothing there."""

import pytest

from course_utils.workspace import updating
from course_utils.workspace.copying import copy_course
from course_utils.workspace.updating import update
from tests.workspace.small import add_cells, code, contents, save, sources, text
from tests.workspace.test_updating import ANSWER, ONE, TWO, answer, change_cell

THREE = "03_three.ipynb"


@pytest.fixture
def folder(course, tmp_path):
    copy_course(tmp_path / "mine")
    answer(tmp_path / "mine" / ONE)
    return tmp_path / "mine"


def move_exercise(course, name):
    save(course / "notebooks" / ONE, text("# 1. One"))
    save(course / "notebooks" / name, text(f"# {name[1]}. Later"), text("", exercise="units"))


def checks(path):
    return [source for source in sources(path) if source.endswith('check("units", answer)')]


@pytest.mark.parametrize("name", [TWO, THREE], ids=["an old chapter", "a new chapter"])
def test_the_answer_fills_the_blank_in_its_new_chapter(course, folder, name):
    move_exercise(course, name)
    said = list(update(folder))
    assert (checks(folder / ONE), checks(folder / name)) == ([], [ANSWER])
    assert f"{ONE}: updated. Some exercises are now in {name}, with your answers" in said
    before = contents(folder)
    assert list(update(folder)) == [f"{folder} is up to date."]
    assert contents(folder) == before


def test_an_answer_already_given_in_the_new_chapter_stays_first(course, folder):
    move_exercise(course, THREE)
    copy_course(folder)  # As `course start` does, before any update.
    newer = 'answer = 8\ncheck("units", answer)'
    change_cell(folder / THREE, lambda cell: cell.cell_type == "code", newer)
    list(update(folder))
    assert checks(folder / THREE) == [newer, ANSWER]


def test_an_update_that_is_cut_short_neither_loses_nor_repeats_it(course, folder, monkeypatch):
    move_exercise(course, THREE)
    write = updating.write_whole

    def fail_on_the_old_chapter(path, content):
        if path == folder / ONE:
            raise OSError("The disk is full.")
        write(path, content)

    monkeypatch.setattr(updating, "write_whole", fail_on_the_old_chapter)
    with pytest.raises(OSError, match="full"):
        list(update(folder))
    monkeypatch.setattr(updating, "write_whole", write)
    assert checks(folder / ONE) == checks(folder / THREE) == [ANSWER]
    list(update(folder))
    assert (checks(folder / ONE), checks(folder / THREE)) == ([], [ANSWER])


def test_a_learners_own_practice_of_another_chapters_exercise_stays(course, folder):
    add_cells(folder / TWO, code(practice := 'answer = 9\ncheck("units", answer)'))
    add_cells(course / "notebooks" / TWO, text("New"))
    list(update(folder))
    assert (checks(folder / ONE), checks(folder / TWO)) == ([ANSWER], [practice])
