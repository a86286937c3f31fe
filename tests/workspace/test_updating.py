"""An update keeps every old file, changes only what is out of date, and says what it did."""

import pytest

from course_utils.notebook.files import notebook_bytes, read_notebook, tagged, write_whole
from course_utils.workspace import updating
from course_utils.workspace.copying import copy_course
from course_utils.workspace.updating import update
from tests.workspace.small import add_cells, code, contents, sources, text

ONE, TWO = "01_one.ipynb", "02_two.ipynb"
ANSWER = 'answer = 7\ncheck("units", answer)'
REOPEN = (
    "If a notebook is open, close it without saving and open it again. Then choose "
    "Run → Run All Cells."
)


@pytest.fixture
def folder(course, tmp_path):
    copy_course(tmp_path / "mine")
    return tmp_path / "mine"


def change_cell(path, is_wanted, source):
    notebook = read_notebook(path)
    next(cell for cell in notebook.cells if is_wanted(cell)).source = source
    write_whole(path, notebook_bytes(notebook))


def answer(path):
    change_cell(path, lambda cell: tagged(cell, "answer"), ANSWER)


def test_a_folder_that_is_up_to_date_is_not_touched(folder):
    answer(folder / ONE)
    before = contents(folder)
    assert list(update(folder)) == [f"{folder} is up to date."]
    assert contents(folder) == before


def test_each_old_file_is_kept_and_each_change_is_told(course, folder):
    answer(folder / ONE)
    add_cells(folder / ONE, text("A note"), text("Another"))
    (folder / "data/README.md").unlink()
    before = contents(folder)
    for name in (ONE, TWO):
        add_cells(course / "notebooks" / name, text("New"))
    said = list(update(folder))
    (backup,) = (folder / "before-update").iterdir()
    assert said == [
        f"The old files go in {backup}",
        f"{ONE}: updated, with your 1 answer and 2 other cells",
        f"{TWO}: updated",
        "data/README.md: added",
        f"{folder} is up to date.",
        REOPEN,
    ]
    assert contents(backup) == {ONE: before[ONE], TWO: before[TWO]}
    assert {ANSWER, "A note", "Another", "New"} <= set(sources(folder / ONE))


def test_a_file_is_not_replaced_unless_its_old_version_could_be_kept(course, folder):
    add_cells(course / "notebooks" / ONE, text("New"))
    (folder / "before-update").write_text("A file where the folder should be")
    before = contents(folder)
    with pytest.raises(OSError, match="before-update"):
        list(update(folder))
    assert contents(folder) == before


def test_a_missing_chapter_does_not_stop_the_update_of_the_next(course, folder):
    (folder / ONE).unlink()
    add_cells(course / "notebooks" / TWO, text("New"))
    assert list(update(folder))[1:3] == [f"{TWO}: updated", f"{ONE}: added"]


def test_the_learner_is_told_which_cells_to_look_at(course, tmp_path):
    original, folder = course / "notebooks" / TWO, tmp_path / "mine"
    add_cells(original, code("x = 1", "x"), code("y = 1", "y"))
    copy_course(folder)
    change_cell(folder / TWO, lambda cell: cell.id == "y", "y = 5")
    add_cells(folder / TWO, code("print(x)"))
    change_cell(original, lambda cell: cell.id == "x", "x = 2")
    change_cell(original, lambda cell: cell.id == "y", "y = 2")
    assert list(update(folder))[1] == (
        f'{TWO}: updated, with your 2 other cells. Look for "Check your next cell" above 1 of them'
        ". Your edits to 1 cell of the course's no longer run. To make them again, look for "
        '"The course\'s cell has changed"'
    )


def test_a_damaged_notebook_gets_its_answers_from_its_checkpoint(folder):
    answer(folder / ONE)
    write_whole(folder / ".ipynb_checkpoints/01_one-checkpoint.ipynb", (folder / ONE).read_bytes())
    (folder / ONE).write_text("{")
    said = "could not be read, so this has your 1 answer from JupyterLab's last checkpoint"
    assert list(update(folder))[1] == f"{ONE}: {said}"
    assert ANSWER in sources(folder / ONE)


def test_a_checkpoint_is_not_used_while_its_notebook_is_whole(course, folder):
    write_whole(folder / ".ipynb_checkpoints/01_one-checkpoint.ipynb", (folder / ONE).read_bytes())
    answer(folder / ONE)
    add_cells(course / "notebooks" / ONE, text("New"))
    list(update(folder))
    assert {ANSWER, "New"} <= set(sources(folder / ONE))


@pytest.mark.parametrize("edition", ["learner", "homework", "worked"])
def test_a_damaged_notebook_with_no_checkpoint_is_kept_and_replaced(course, tmp_path, edition):
    copy_course(folder := tmp_path / "mine", edition)
    fresh = sources(folder / ONE)
    (folder / ONE).write_text('{"cells": ["answer = 7')
    said = "could not be read, so this is a fresh copy. Any answers are only in the old file"
    assert list(update(folder))[1] == f"{ONE}: {said}"
    (backup,) = folder.glob(f"before-update/*/{ONE}")
    assert (sources(folder / ONE), backup.read_text()) == (fresh, '{"cells": ["answer = 7')


@pytest.mark.parametrize(
    ("own", "replaced"),
    [
        (b"10,20\n3", True),
        (b"", True),
        (b"as released", True),
        (b"10,20\n", False),
        (b"10,20", False),
        (b"10,20\n30,41", False),
        (b"10,20\n30,40\n50,60", False),
        (b"caf\xe9", False),
    ],
)
def test_a_table_is_replaced_only_if_the_learner_did_not_change_it(
    folder, monkeypatch, own, replaced
):
    monkeypatch.setattr(updating, "is_released_data", lambda name, text: text == "as released")
    (folder / "data/towns.csv").write_bytes(own)
    list(update(folder))
    backups = [path.read_bytes() for path in folder.glob("before-update/*/data/towns.csv")]
    expected = (b"10,20\n30,40\n", [own]) if replaced else (own, [])
    assert ((folder / "data/towns.csv").read_bytes(), backups) == expected


def test_a_table_that_has_not_changed_since_its_release_is_not_replaced(folder, monkeypatch):
    monkeypatch.setattr(updating, "is_released_data", lambda name, text: True)
    assert list(update(folder)) == [f"{folder} is up to date."]


def test_notebooks_with_other_names_are_left_alone(folder):
    (folder / "homework_1.ipynb").write_text("Mine")
    assert list(update(folder))[1:] == [
        "Left alone, since their names are your own: homework_1.ipynb"
    ]
    (folder / "renamed.ipynb").write_text("Mine")
    assert list(update(folder))[1:] == [
        "Left alone, since their names are your own: homework_1.ipynb, renamed.ipynb",
        "A chapter that you renamed is updated and counted only under its first name.",
    ]
    assert (folder / "renamed.ipynb").read_text() == "Mine"


def test_only_a_learners_folder_is_updated(course, tmp_path):
    before = contents(tmp_path)
    for folder in (tmp_path, course / "notebooks"):
        with pytest.raises(ValueError, match="not a copy of the course"):
            list(update(folder))
    assert contents(tmp_path) == before
