"""Chapter 9 of release 0.2.0 asks "bootstrap-interval", which has since been replaced.

That release wrote and ran the notebooks in the zip, for simulated students.
"""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from nbformat import v4

from course_utils import check
from course_utils.classroom.marking import worksheets
from course_utils.classroom.marking.cells import read_submitted
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.cells import REPLACED
from course_utils.notebook.editions import asked_in, edition_of, handed_out, read_chapters
from course_utils.notebook.files import notebook_bytes, read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.notebook.stamps import STAMP, later_versions, origin
from course_utils.workspace.merging import merge
from course_utils.workspace.progress import progress
from tests.chapters import chapter
from tests.classroom.students import marked
from tests.released.freeze import freeze

NINE, OLD, NEW = chapter(9).stem, "bootstrap-interval", "percentile-interval"


@pytest.fixture
def released(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("0.2.0-chapter-9.zip")) as archive:
        archive.extractall(tmp_path)
    return tmp_path


@pytest.fixture
def mine(released):
    return read_notebook(released / "folder" / f"{NINE}.ipynb")


@pytest.fixture(scope="module")
def course():
    return worksheets.Course()


def updated(old):
    new = handed_out(read_notebook(chapter(9)), "learner")
    merge(old, new, origin(NINE, old).cells)
    return new


def position(notebook, id):
    return [cell.id for cell in notebook.cells].index(id)


def questions(course, notebook):
    worksheet, _ = course.recognise(read_submitted(notebook_bytes(notebook)))
    return [question.name for question in worksheet.questions]


def test_an_old_answer_is_kept_below_the_new_exercise_however_often_it_is_updated(mine):
    answer = mine.cells[position(mine, f"{OLD}-answer")]
    once = updated(mine)
    at = position(once, f"{NEW}-solution")
    note, kept = once.cells[at + 1 : at + 3]
    assert REPLACED in note.source
    assert "my_bootstrap(x, y, new, seed)" in note.source
    assert (kept.source, kept.outputs) == (answer.source, answer.outputs)
    assert "return ..." in once.cells[position(once, f"{NEW}-answer")].source
    assert [cell.source for cell in updated(once).cells] == [cell.source for cell in once.cells]


def test_an_old_exercise_that_was_not_answered_leaves_nothing(released):
    notebook = updated(read_notebook(released / "inbox" / "blank.ipynb"))
    assert not any(REPLACED in cell.source or OLD in cell.source for cell in notebook.cells)


@pytest.mark.slow
def test_run_all_still_runs_the_old_answer_and_the_cells_around_it(mine):
    at = position(mine, f"{OLD}-answer")
    mine.cells[at].source = mine.cells[at].source.replace("1000", "DRAWS")
    mine.cells.insert(at + 1, v4.new_code_cell("print(len(my_bootstrap(x, y, 7, 0)), 'ends')"))
    mine.cells.insert(at, v4.new_code_cell("DRAWS = 1000"))
    notebook = updated(mine)
    execute(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    results = [output.data[RESULT] for output in outputs if RESULT in output.get("data", {})]
    outcomes = {result["name"]: result["outcome"] for result in results}
    assert (outcomes.pop(OLD), set(outcomes.values())) == ("correct", {"not tried yet"})
    assert "2 ends\n" in [output.get("text") for output in outputs]


@pytest.mark.slow
def test_the_old_answer_counts_in_progress_only_until_the_update(released, mine):
    folder = released / "folder"
    assert " 1 of 10" in progress(folder)[0]
    (folder / f"{NINE}.ipynb").write_bytes(notebook_bytes(updated(mine)))
    assert f" 0 of {len(asked_in(read_chapters()[NINE]))}" in progress(folder)[0]


def test_the_old_exercise_takes_no_number_from_those_that_are_asked():
    assert "Exercise 9." not in repr(check(OLD, ...))


def test_work_that_was_set_then_gets_the_marks_that_it_got_then(released):
    rows = marked(released / "inbox", released / "out")
    columns = ("score", "out_of", OLD)
    assert {file: tuple(row[name] for name in columns) for file, row in rows.items()} == {
        "blank.ipynb": ("0", "19", "0"),
        "ninety.ipynb": ("0", "19", "0"),
        "right.ipynb": ("9", "19", "1"),
    }


@pytest.mark.slow
def test_a_notebook_is_known_by_its_cells_even_without_its_stamp_or_that_answer(course, mine):
    today = handed_out(read_chapters()[NINE], "learner")
    assert questions(course, updated(mine)) == list(asked_in(today))
    for notebook, name in [(mine, OLD), (today, NEW)]:
        asked = list(asked_in(notebook))
        del notebook.metadata[STAMP], notebook.cells[position(notebook, f"{name}-answer")]
        assert questions(course, notebook) == asked


def test_an_exercise_that_has_moved_is_marked_where_it_was_set(mine, monkeypatch):
    chapters = read_chapters()
    moved = [cell for cell in chapters[NINE].cells if cell.metadata.get("exercise") == "which-band"]
    chapters[NINE].cells = [cell for cell in chapters[NINE].cells if cell not in moved]
    chapters[chapter(10).stem].cells += moved
    monkeypatch.setattr(worksheets, "read_chapters", lambda: chapters)
    course = worksheets.Course()
    assert questions(course, mine) == list(asked_in(mine))
    assert "which-band" not in questions(course, handed_out(chapters[NINE], "learner"))


def test_a_teachers_own_exercise_still_counts(mine, monkeypatch):
    own = replace(catalogue()["more-towns"])
    monkeypatch.setattr(worksheets, "added", lambda: {"source": [own]})
    without = [v for v in later_versions() if v.notebook == NINE][0]
    without = replace(without, exercises=tuple(e for e in without.exercises if e != own.name))
    monkeypatch.setattr(worksheets, "later_versions", lambda: [without])
    found = questions(worksheets.Course(), mine)
    assert sorted(found) == sorted(asked_in(mine))


def test_the_blank_cells_of_that_release_came_with_the_notebook(course, released):
    blank, worksheet = read_notebook(released / "inbox" / "blank.ipynb"), course.worksheet(NINE)
    assert [cell.id for cell in blank.cells if not course.came_with(worksheet, cell.source)] == []


def test_every_exercise_of_a_release_can_still_be_judged():
    assert {name for each in later_versions() for name in each.exercises} <= catalogue().keys()


@pytest.mark.slow
def test_a_release_is_recorded_once(tmp_path):
    freeze(file := tmp_path / "next.json")
    learner = edition_of(read_chapters()[NINE], "learner")
    names = [cell.metadata.exercise for cell in learner.cells if tagged(cell, "answer")]
    assert json.loads(file.read_bytes())[NINE]["exercises"].split() == names
    with pytest.raises(FileExistsError):
        freeze(file)
