"""`course quiz --practice` asks again what a learner got wrong, and harms none of their files."""

import shutil

import pytest

from course_utils.cli import main
from course_utils.content.question_bank import bank_questions, by_chapter
from course_utils.exercises import latest
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import asked_in
from course_utils.notebook.files import notebook_bytes, read_notebook
from course_utils.notebook.refresh import execute
from tests.chapters import chapter, needs
from tests.classroom.students import Student
from tests.content.question_bank.reading import after

UPDATE, CHAPTER_5 = "bank-one-update", chapter(5).name


class Learner(Student):
    """One who works in a file, in a new kernel."""

    def __init__(self, path):
        latest.clear()
        self.path, self.notebook, self.count, self.names = path, read_notebook(path), 0, {}
        exec("import numpy as np; from course_utils import *", self.names)

    def text(self, name, part):
        return next(cell.source for cell in self.notebook.cells if cell.id == f"{name}-{part}")

    def updated(self, direction=-1):
        text = self.text(UPDATE, "question")
        step = after("η =", text) * after("∂J/∂w =", text)
        return f"answer = {after('is w =', text) + direction * step}"

    def solve(self, name):
        seed = int(self.cell(name).source.rpartition(", ")[2].rstrip(")"))
        return self.answer(name, bank_questions()[name].remake(seed).worked_code)

    def save(self):
        self.path.write_bytes(notebook_bytes(self.notebook))


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    needs(1, 3, 4, 5, 6)
    folder = tmp_path_factory.mktemp("course")
    main(["copy", str(folder)])
    return folder


@pytest.fixture
def folder(untouched, tmp_path):
    return shutil.copytree(untouched, tmp_path / "mine")


def practice(folder, *options):
    before = set(folder.iterdir())
    main(["quiz", str(folder), "--practice", *map(str, options)])
    (new,) = set(folder.iterdir()) - before
    return Learner(new)


def asked(learner):
    return set(asked_in(learner.notebook))


def names_in(*chapters):
    return {question.name for chapter in chapters for question in by_chapter()[chapter]}


def test_it_asks_on_chapter_1_until_another_is_started(folder, monkeypatch):
    monkeypatch.chdir(folder)
    main(["quiz", "--practice"])
    assert asked(Learner(folder / "practice_1.ipynb")) == names_in(1)
    Learner(folder / CHAPTER_5).answer("one-step").save()
    Learner(folder / chapter(3).name).answer("cost-by-hand", "answer = 99").save()
    assert asked(practice(folder, "--questions", len(names_in(3, 5)))) == names_in(3, 5)


def test_running_the_starting_code_does_not_start_a_chapter(folder):
    learner = Learner(folder / CHAPTER_5)
    learner.answer("mend-the-nudges", catalogue()["mend-the-nudges"].blank_code).save()
    assert asked(practice(folder)) == names_in(1)


@pytest.mark.slow
def test_in_a_kernel_it_gives_verdicts_and_remembers_a_first_mistake(folder):
    learner = practice(folder, "--chapters", 5)
    assert f"]({CHAPTER_5})" in learner.text(UPDATE, "solution")
    assert "w − η × ∂J/∂w" in learner.text(UPDATE, "solution")
    first_try = Learner(learner.path).type(UPDATE, learner.updated(+1)).cell(UPDATE)
    first_try.id = "first-try"
    cells = learner.type(UPDATE, learner.updated()).notebook.cells
    cells.insert(cells.index(learner.cell(UPDATE)), first_try)
    execute(learner.notebook)
    assert first_try.outputs[0].data[RESULT]["mistake"] == "uphill"
    assert learner.saved(UPDATE)["outcome"] == "correct"
    cells.remove(first_try)  # As when one cell is run twice.
    learner.save()
    again = practice(folder, "--chapters", 4, 5, 6, "--questions", 1)
    assert asked(again) == {UPDATE}
    assert again.cell(UPDATE).source != Learner(learner.path).cell(UPDATE).source


def test_a_mistake_comes_back_until_it_is_right_at_the_first_try(folder):
    first = practice(folder, "--chapters", 5)
    first.answer(UPDATE, first.updated(+1)).save()
    options = ["--chapters", 4, 5, 6, "--questions", 1]
    assert asked(practice(folder, *options)) == {UPDATE}  # It is left blank.
    third = practice(folder, *options)
    third.answer(UPDATE, 'answer = "a typing slip"').answer(UPDATE, third.updated()).save()
    assert asked(practice(folder, *options)) <= names_in(4, 6)


def test_a_wrong_exercise_brings_its_question_until_that_is_answered(folder):
    Learner(folder / CHAPTER_5).answer("one-step", "answer = 99").save()
    first = practice(folder, "--questions", 1)
    assert asked(first) == {UPDATE}
    first.solve(UPDATE).save()
    assert asked(practice(folder, "--questions", 1)) != {UPDATE}


def test_new_questions_come_next_and_then_those_tried_longest_ago(folder):
    rounds = []
    for _ in range(len(names_in(5)) + 2):
        learner = practice(folder, "--chapters", 5, "--questions", 1)
        rounds += asked(learner)
        learner.solve(rounds[-1]).save()
    assert set(rounds[:-2]) == names_in(5)
    assert rounds[-2:] == rounds[:2]


def test_no_file_is_replaced_or_updated(folder, capsys):
    main(["progress", str(folder)])
    progress = capsys.readouterr().out
    (folder / "practice_9.ipynb").write_text("My notes")
    assert practice(folder).path.name == "practice_10.ipynb"
    assert "practice_9.ipynb could not be read" in capsys.readouterr().out
    files = {path: path.read_bytes() for path in folder.glob("practice_*")}
    main(["update", str(folder)])
    assert "renamed" not in capsys.readouterr().out
    main(["progress", str(folder)])
    assert capsys.readouterr().out == progress
    assert {path: path.read_bytes() for path in files} == files


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--practice", "--versions", "2"], "--versions does nothing with --practice"),
        (["--practice", "--title", "A"], "--title does nothing with --practice"),
        (["--practice", "--seed", "a"], "--seed does nothing with --practice"),
        (["--practice", "--notebook"], "not allowed with"),
        (["--notebook"], "Name a FOLDER"),
        ([".", "--practice"], "is not a copy of the course"),
    ],
)
def test_what_would_do_nothing_is_refused(tmp_path, monkeypatch, capsys, words, said):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as refusal:
        main(["quiz", *words])
    assert said in f"{refusal.value} {capsys.readouterr().err}"
    assert list(tmp_path.iterdir()) == []
