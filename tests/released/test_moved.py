"""Chapter 14 of release 0.2.0 asks two exercises that are now in chapter 17.

That release wrote and ran the notebooks in the zip, for simulated students.
"""

import zipfile
from pathlib import Path

import pytest
from nbformat import v4

from course_utils.cli import main
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.files import notebook_bytes, read_notebook, tagged
from course_utils.notebook.refresh import execute
from tests.chapters import chapter
from tests.classroom.students import marked
from tests.workspace.small import contents

FOURTEEN, SEVENTEEN = chapter(14).name, chapter(17).name
MOVED = {"huber-gradient", "quiz-14-3"}


@pytest.fixture
def released(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("0.2.0-chapter-14.zip")) as archive:
        archive.extractall(tmp_path)
    return tmp_path


@pytest.fixture
def folder(released):
    return released / "folder"


def update(folder):
    main(["update", str(folder)])


def answers(path):
    cells = [cell for cell in read_notebook(path).cells if tagged(cell, "answer")]
    return {cell.metadata.exercise: (cell.source, cell.outputs) for cell in cells}


def outputs_of_run_all(path):
    notebook = read_notebook(path)
    execute(notebook)
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def passed(outputs):
    results = [output.data[RESULT] for output in outputs if RESULT in output.get("data", {})]
    return {result["name"] for result in results if result["outcome"] == "correct"}


def test_each_answer_goes_to_the_chapter_that_now_asks_it(folder, capsys):
    before = answers(folder / FOURTEEN)
    update(folder)
    stayed, moved = answers(folder / FOURTEEN), answers(folder / SEVENTEEN)
    assert (len(before), before.keys() - stayed.keys(), before.keys() & moved) == (8, MOVED, MOVED)
    assert {name: (stayed | moved)[name] for name in before} == before
    assert f"Some exercises are now in {SEVENTEEN}, with your answers" in capsys.readouterr().out


def test_nothing_of_the_old_second_half_is_left_in_chapter_14(folder):
    update(folder)
    text = "\n".join(cell.source for cell in read_notebook(folder / FOURTEEN).cells).lower()
    assert [word for word in ["huber", "tracked", "quiz-14-3"] if word in text] == []


@pytest.mark.slow
def test_a_second_update_changes_nothing(folder):
    update(folder)
    once = contents(folder)
    update(folder)
    assert contents(folder) == once


@pytest.mark.slow
def test_the_moved_answers_pass_in_chapter_17_and_its_experiment_uses_them(folder):
    update(folder)
    outputs = outputs_of_run_all(folder / SEVENTEEN)
    assert passed(outputs) == MOVED
    assert any("least squares 1.193, Huber 1.225" in each.get("text", "") for each in outputs)


@pytest.mark.slow
def test_a_learners_own_cell_that_calls_a_moved_answer_still_runs(folder):
    mine = read_notebook(folder / FOURTEEN)
    at = [cell.id for cell in mine.cells].index("huber-gradient-answer")
    own = "print(len(my_huber_gradient(X, y, np.zeros(2), 1.0)), 'derivatives')"
    mine.cells.insert(at + 1, v4.new_code_cell(own))
    (folder / FOURTEEN).write_bytes(notebook_bytes(mine))
    update(folder)
    outputs = outputs_of_run_all(folder / FOURTEEN)
    assert "2 derivatives\n" in [output.get("text") for output in outputs]


@pytest.mark.slow
def test_a_moved_answer_still_has_the_learners_own_definitions(folder):
    mine = read_notebook(folder / FOURTEEN)
    at = [cell.id for cell in mine.cells].index("huber-gradient-answer")
    mine.cells[at].source = mine.cells[at].source.replace("np.clip", "limit")
    own = "def limit(values, low, high):\n    return np.minimum(np.maximum(values, low), high)"
    mine.cells.insert(at, v4.new_code_cell(own))
    (folder / FOURTEEN).write_bytes(notebook_bytes(mine))
    update(folder)
    assert passed(outputs_of_run_all(folder / SEVENTEEN)) == MOVED


def test_work_that_was_set_then_gets_the_marks_that_it_got_then(released):
    rows = marked(released / "inbox", released / "out")
    columns = ("score", "out_of", "huber-gradient", "quiz-14-3")
    assert {file: tuple(row[name] for name in columns) for file, row in rows.items()} == {
        "right.ipynb": ("8", "8", "1", "1"),
        "summed.ipynb": ("7", "8", "0", "1"),
    }
