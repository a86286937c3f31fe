"""`course assign --exercises` sets exercises without their chapters, to be marked as usual."""

import re
from dataclasses import replace

import nbformat
import pytest

from course_utils import paths
from course_utils.classroom.assigning import selection_handout
from course_utils.classroom.papers import WRITING
from course_utils.classroom.single import cutting
from course_utils.classroom.single.choosing import Selection
from course_utils.classroom.store import load_batch
from course_utils.cli import main
from course_utils.exercises import Function, Text
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.dependencies import Cell, parts_needed
from course_utils.notebook.editions import asked_in, edition_of
from course_utils.notebook.files import notebook_bytes, plain_text, read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.site.set_work import read_handouts, set_work_pages
from tests.chapters import needs
from tests.classroom.students import (
    Student,
    all_feedback,
    canvas_export,
    hand_in,
    marked,
    rows_of,
    worked_notebooks,
)

# The only exercises that cannot be set alone, and what each needs.
NEEDS = {
    "kiosk-residuals": ["kiosk-load", "kiosk-descent"],
    "lasso-step": ["soft-threshold"],
    "penguin-write-up": ["penguin-fit"],
}
# It makes one kernel as good as new for the next handout.
RESET = """\
%reset -f
import course_utils.exercises
course_utils.exercises.latest.clear()
del course_utils"""


def set_work(folder, *words):
    main(["assign", str(folder), "--exercises", *words])
    (path,) = folder.glob("homework_exercises_*.ipynb")
    return path


def text_of(path):
    return "\n".join(cell.source for cell in read_notebook(path).cells)


def alone(name, worked):
    selection = Selection("Homework", [*NEEDS.get(name, []), name], [worked])
    return selection_handout(selection, [selection.name])


def test_numbers_and_names_give_one_notebook_in_the_courses_order(tmp_path):
    needs(3, 5)
    path = set_work(tmp_path, "5.3", "quiz-3-2", "One_Step", "5.1")
    assert list(tmp_path.iterdir()) == [path]
    notebook = read_notebook(path)
    nbformat.validate(notebook)
    assert asked_in(notebook) == ("quiz-3-2", "one-step", "gradient")
    assert notebook.cells[0].source.startswith("# Exercises from chapters 3 and 5\n")
    assert re.findall(r"(?m)^### (Question \d)", text_of(path)) == [f"Question {k}" for k in "123"]
    assert "<details>" not in text_of(path)
    assert 'check("quiz-3-2", answer, for_marks=True)' in text_of(path)


def test_a_question_brings_its_data_its_figure_and_its_background(tmp_path):
    needs(8)
    text = text_of(set_work(tmp_path, "diagnose-engel"))
    parts = ["import pandas", "engel.csv", "residual_plot(food", "235 households", "The RMSE is"]
    assert sorted(parts, key=text.index) == parts
    assert "load_lookalikes()" not in text
    assert "np.log(engel)" not in text


def test_a_choice_that_needs_nothing_imports_no_library(tmp_path):
    needs(15)
    assert "sklearn" not in text_of(set_work(tmp_path, "quiz-15-3"))


def test_a_chapter_does_not_show_the_background():
    needs(5)
    cells = edition_of(worked_notebooks()["05_gradient_descent"], "assigned").cells
    assert not any("Use gradient descent on the cost J." in cell.source for cell in cells)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["5.9"], "Chapter 5 has exercises 5.1 to 5.6."),
        (["one-stpe"], "Did you mean 'one-step'?"),
        (["99.1"], "such as 5.3"),
        (["bank-one-update"], "use course quiz"),
        (["p3-load"], "use --projects 3"),
        (["11.7", "11.5"], "Add to --exercises: kiosk-descent"),
        (["lasso-step"], "Add to --exercises: soft-threshold"),
        (["5.1", "--chapters", "5"], "which you have set whole"),
        (["5.1", "--title", " "], "Give a --title"),
    ],
)
def test_what_cannot_be_set_is_refused_with_advice(tmp_path, words, said):
    needs(5, 11, 15, projects=[3])
    with pytest.raises(SystemExit, match=re.escape(said)):
        set_work(tmp_path, *words)
    assert list(tmp_path.iterdir()) == []


def test_a_background_cell_that_homework_drops_is_refused(monkeypatch):
    needs(5)
    worked = worked_notebooks()["05_gradient_descent"]
    dropped = next(cell.id for cell in worked.cells if tagged(cell, "not-homework"))
    name = asked_in(worked)[-1]
    changed = catalogue() | {name: replace(catalogue()[name], background_cells=[dropped])}
    monkeypatch.setattr(cutting, "catalogue", lambda: changed)
    with pytest.raises(ValueError, match="has no cell with that id"):
        alone(name, worked)


def test_they_are_marked_with_a_chapter_as_one_assignment(tmp_path):
    needs(3, 5)
    path = set_work(tmp_path / "set", "5.1", "5.3", "--chapters", "3", "--title", "Week <2>")
    chapter = tmp_path / "set" / "homework_03_the_cost.ipynb"
    files = {
        "a.ipynb": Student(file=path, student="ann").answer("one-step").answer("gradient"),
        "a3.ipynb": Student(file=chapter, student="ann").answer("cost-by-hand"),
        "b.ipynb": Student(file=path, student="bo").answer("one-step", "answer = 0.3792"),
    }
    export = tmp_path / "export.csv"
    total = sum(
        catalogue()[name].points
        for each in (path, chapter)
        for name in asked_in(read_notebook(each))
    )
    export.write_text(canvas_export([("A, Ann", "ann"), ("B, Bo", "bo")], points=total))
    marked(hand_in(tmp_path / "in", files), tmp_path / "out", "--gradebook", export)
    grades = [float(row["Hw (7)"]) for row in rows_of(tmp_path / "out" / "gradebook.csv")[-2:]]
    assert grades == [
        sum(catalogue()[n].points for n in ("one-step", "gradient", "cost-by-hand")),
        0,
    ]
    feedback = "".join(all_feedback(tmp_path / "out").values())
    assert "away from the minimum" in feedback
    assert "Week &lt;2&gt;" in feedback


def test_the_site_for_set_work_offers_it(tmp_path):
    needs(5)
    path = set_work(tmp_path, "5.1", "--title", "Week 2")
    pages = set_work_pages(read_handouts(tmp_path))
    assert pages[f"downloads/{path.name}"] == path.read_bytes()
    assert b"Week 2" in pages["index.html"]


def _defined(name, cells):
    return bool(parts_needed(name, [Cell(c.source) for c in cells if c.cell_type == "code"]))


def require_fair_question(name, cells, worked):
    """The handout has each of the chapter's variables that the text names, and no solution."""
    exercise = catalogue()[name]
    assert not any(tagged(cell, "not-homework") for cell in cells)
    assert not any(exercise.worked_code in cell.source for cell in cells), name
    if exercise.role == "exercise" and not isinstance(exercise, Function):
        own = [cell for cell in worked.cells if "exercise" not in cell.metadata]
        words = set(re.findall(r"`(\w+)[`.(\[]", f"{exercise.background} {exercise.prompt}"))
        for word in words - {exercise.variable}:
            assert _defined(word, cells) or not _defined(word, own), (name, word)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", [path.stem for path in paths.chapters()])
def test_each_exercise_alone_runs_and_its_solution_earns_full_marks(chapter, tmp_path):
    worked, students = worked_notebooks()[chapter], {}
    for name in asked_in(worked):
        (tmp_path / "blank.ipynb").write_bytes(notebook_bytes(alone(name, worked)))
        students[name] = student = Student(file=tmp_path / "blank.ipynb")
        require_fair_question(name, student.notebook.cells, worked)
        for exercise in map(catalogue().get, asked_in(student.notebook)):
            is_writing = isinstance(exercise, Text)
            student.type(
                exercise.name, exercise.worked_prose if is_writing else exercise.worked_code
            )
    cells = []
    for student in students.values():
        cells += [nbformat.v4.new_code_cell(RESET), *student.notebook.cells]
    together = nbformat.v4.new_notebook()
    together.cells = cells
    execute(together)

    for name, student in students.items():
        if not isinstance(catalogue()[name], Text):
            number = len(asked_in(student.notebook))
            assert f"Question {number}: " in "".join(map(plain_text, student.cell(name).outputs))
    files = {f"{name}.ipynb": student for name, student in students.items()}
    marked(hand_in(tmp_path / "in", files), tmp_path / "out")
    for paper in load_batch(tmp_path / "out").papers:
        assert paper.worksheet, paper.problem
        for question in paper.worksheet.questions:
            answer = paper.answers[question.name]
            if question.is_writing:
                assert answer.why == WRITING
            else:
                assert answer.points == question.points, (paper.file, answer.why, answer.message)
