"""What one answer earns, however its notebook was left."""

import copy
import json
import re
import zipfile
from pathlib import Path

import pytest
from nbformat import v4

from course_utils import check
from course_utils.classroom.store import load_batch
from course_utils.cli import main
from course_utils.exercises import Function
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.exercises.page import run_cell
from course_utils.notebook.refresh import execute
from tests.chapters import needs
from tests.classroom.students import COST, Student

NO_ID = "It has no student id. Say whose it is."
NO_HALF = COST.removesuffix(" / 2")


@pytest.fixture
def one(mark, out):
    """Return a question's mark, and the review with names in place of labels."""

    def one(student, name, *options):
        row = mark({"a.ipynb": student}, *options)["a.ipynb"]
        review = row["review"]
        for question in load_batch(out).papers[0].worksheet.questions:
            review = re.sub(rf"{re.escape(question.label)}\b", question.name, review)
        return row[name], review

    return one


@pytest.mark.parametrize(
    ("name", "code", "points"),
    [
        ("cost-by-hand", "answer = (1 + 2.25 + 4) / 6", "1"),
        ("cost-by-hand", "answer = 2.417", "0"),
        ("quiz-3-2", 'answer = "a"', "1"),
        ("quiz-3-2", 'answer = "b"', "0"),
        ("cost", COST, "2"),
        ("cost", NO_HALF, "0"),
    ],
)
def test_a_checked_answer_gets_its_points(one, name, code, points):
    assert one(Student().answer(name, code), name) == (points, "")


def test_an_untouched_notebook_scores_nothing_and_needs_no_review(mark):
    row = mark({"a.ipynb": Student()})["a.ipynb"]
    assert list(row)[:5] == ["file", "student", "score", "out_of", "review"]
    points = sum(catalogue()[name].points for name in row if name in catalogue())
    assert (row["score"], row["out_of"], row["review"]) == ("0", str(points), "")


def test_a_choice_for_marks_shows_nothing_that_depends_on_whether_it_is_right():
    right, wrong = (check("quiz-3-2", letter, for_marks=True).saved() for letter in "ab")
    assert right | {"given": "b", "shown": "(b)"} == wrong
    assert right["outcome"] == "recorded"
    assert check("quiz-3-2", "z", for_marks=True).mistake == "not-a-letter"
    assert check("quiz-3-2", "...", for_marks=True).outcome == "not tried yet"


@pytest.mark.parametrize(
    ("name", "code", "points"),
    [("cost-by-hand", "answer = 1.208  # By hand.", "1"), ("quiz-3-2", "answer = a", "1")]
    + [("cost-by-hand", "answer = -3", "0")],
)
def test_a_literal_is_read_though_it_was_never_run(one, name, code, points):
    assert one(Student().type(name, code), name) == (points, "")


@pytest.mark.parametrize("code", ["answer = 7.25 / 6", "answer = 1.208\nanswer += 1"])
def test_other_code_that_was_never_run_waits_and_is_not_run(one, code, tmp_path):
    student = Student().type("cost-by-hand", code)
    student.type("cost", f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert one(student, "cost-by-hand") == ("", "cost-by-hand, cost: its code was never checked.")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("cost", COST, NO_HALF),
        ("cost", NO_HALF, COST),
        ("cost-by-hand", "answer = 1", "answer = 1.208"),
    ],
)
def test_a_cell_that_changed_after_its_check_waits(one, name, before, after):
    points, review = one(Student().answer(name, before).type(name, after), name)
    assert (points, review) == ("", f"{name}: its cell was changed after it was checked.")


def test_a_new_comment_is_not_a_change(one):
    assert one(Student().answer("cost", COST).type("cost", f"# Mine\n{COST}\n"), "cost") == (
        "2",
        "",
    )


def test_a_function_that_changed_in_another_cell_waits(one):
    student = Student().answer("cost", COST)
    student.cell("cost").source = student.saved("cost")["cell"] = 'check("cost", my_cost)'
    student.notebook.cells.insert(0, v4.new_code_cell(COST))
    assert one(student, "cost") == ("2", "")
    student.notebook.cells[0].source = NO_HALF
    assert one(student, "cost") == ("", "cost: its function was changed after it was checked.")


def test_a_saved_verdict_counts_for_nothing_by_itself(one):
    student = Student().answer("cost", NO_HALF).answer("cost-by-hand", "answer = 1 + 1")
    for name in ("cost", "cost-by-hand"):
        student.saved(name)["outcome"] = "correct"
    assert one(student, "cost-by-hand")[0] == "0"
    assert one(student, "cost") == ("", "cost: what was saved does not support its verdict.")
    right = json.loads(Student().answer("cost", COST).saved("cost")["evidence"])
    student.saved("cost")["evidence"] = json.dumps([2 * each for each in right])
    assert one(student, "cost")[0] == ""


def test_a_pasted_verdict_earns_nothing(one):
    student = Student()
    student.cell("cost").outputs = Student().answer("cost", COST).cell("cost").outputs
    assert one(student, "cost")[0] == ""
    student.cell("cost").outputs = [v4.new_output("stream", text="✓ cost: correct.")]
    assert one(student, "cost")[0] == "0"


@pytest.mark.parametrize(
    "code",
    [
        "from course_utils import cost as my_cost",
        "from course_utils import cost as c\ndef my_cost(X, y, t):\n    return c(X, y, t)",
        "import course_utils\ndef my_cost(X, y, t):\n    return course_utils.cost(X, y, t)",
    ],
)
def test_the_courses_own_function_waits(one, code):
    assert one(Student().answer("cost", code), "cost") == (
        "",
        "cost: it uses the course's own cost to do the work.",
    )


def test_a_projects_number_from_the_courses_own_fit_waits(one):
    student = Student("project_2", student="s1").answer("p2-rmse")
    assert one(student, "p2-rmse")[1] == ""
    code = "from course_utils import fit as f\ntowns = pd.read_csv(mine.csv_file)\n"
    student.answer("p2-rmse", code + "answer = f(towns, 'population', 'profit').rmse")
    assert one(student, "p2-rmse") == ("", "p2-rmse: it uses the course's own fit to do the work.")


def test_a_helper_that_does_only_part_of_the_work_is_allowed(one):
    code = "from course_utils import predict\n" + COST.replace("X @ theta", "predict(X, theta)")
    assert one(Student().answer("cost", code), "cost") == ("2", "")


def test_cells_may_be_moved_copied_stripped_or_deleted(mark):
    student = Student()
    spare = copy.deepcopy(student.cell("cost")) | {"id": "spare"}
    student.answer("cost", COST).answer("quiz-3-2", 'answer = "a"')
    student.notebook.cells.remove(student.cell("quiz-3-1"))
    notebook = json.loads(bytes(student))
    notebook["cells"] = [cell | {"metadata": {}} for cell in [*notebook["cells"][::-1], spare]]
    rows = mark({"renamed.txt": json.dumps(notebook).encode("utf-8-sig"), "b.ipynb": Student()})
    row = rows["renamed.txt"]
    assert (row["score"], row["out_of"]) == ("3", rows["b.ipynb"]["out_of"])
    assert row["review"] == "Quiz question 1: its cell is missing."


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("name", "codes", "points"),
    [("quiz-3-2", ['answer = "a"', 'answer = "b"'], ""), ("cost", [COST, NO_HALF], "2")],
)
def test_of_two_cells_that_differ_only_a_shown_pass_settles_it(one, name, codes, points, order):
    student = Student().answer(name, codes[::order][0])
    first = copy.deepcopy(student.cell(name))
    first.id = "copy"
    student.answer(name, codes[::order][1]).notebook.cells.append(first)
    assert one(student, name) == (points, f"{name}: two cells answer it, and they differ.")


def test_a_function_that_was_checked_before_its_helper_was_run_waits(one):
    student = Student().answer("cost", COST.replace("X @ theta", "my_line(X, theta)"))
    assert one(student, "cost") == ("0", "")
    student.notebook.cells.insert(
        0, v4.new_code_cell("def my_line(X, theta):\n    return X @ theta")
    )
    said = "cost: it was checked before the cell with my_line was run."
    assert one(student, "cost") == ("", said)
    del student.saved("cost")["unknown_name"]  # As an older course saved it.
    assert one(student, "cost") == ("", said)


def test_an_answer_that_is_split_from_its_check_is_one_answer(one):
    student = Student().type("cost-by-hand", "answer = 7.25 / 6")
    cell = student.cell("cost-by-hand")
    code, cell.source = cell.source.splitlines()
    upper = v4.new_code_cell(code, metadata=cell.metadata)
    student.notebook.cells = [v4.new_code_cell("from course_utils import check"), upper, cell]
    execute(student.notebook)
    points, review = one(student, "cost-by-hand")
    assert (points, "cost-by-hand" in review) == ("1", False)
    student.notebook.cells[1].source = "answer = 7.25 / 3"
    points, review = one(student, "cost-by-hand")
    assert (points, "cost-by-hand: its cell was changed" in review) == ("", True)


def test_a_download_from_the_website_is_marked(one):
    student = Student(edition="learner").type("cost", COST).type("cost-by-hand", "answer = 1.21")
    page = {"cost": run_cell("cost", student.cell("cost").source)["result"]}
    page["cost-by-hand"] = check("cost-by-hand", 1.21).saved()
    for name, result in page.items():
        student.cell(name).outputs = [v4.new_output("display_data", {RESULT: result})]
    assert one(student, "score") == ("3", "")
    assert one(student.type("cost-by-hand", "answer = 1.208"), "cost-by-hand")[0] == ""


def test_a_chapter_from_the_first_release_is_marked_out_of_its_own_exercises(mark):
    needs(3)
    cells = [v4.new_code_cell('answer = "a"\ncheck("quiz-3-2", answer)')]
    row = mark({"old.ipynb": json.dumps(v4.new_notebook(cells=cells)).encode()})["old.ipynb"]
    assert (row["score"], "recall-the-line" in row) == ("1", False)


@pytest.mark.slow
def test_a_real_kernel_saves_all_that_the_marker_needs(mark):
    student = Student("01", "homework")
    asked = [
        cell.metadata.exercise for cell in student.notebook.cells if cell.id.endswith("-answer")
    ]
    for name in asked:
        student.type(name, catalogue()[name].worked_code)
    execute(student.notebook)
    row = mark({"a.ipynb": student})["a.ipynb"]
    assert row["score"] == row["out_of"]
    assert row["review"].startswith("It has the model's own answers")


FUNCTIONS = [each for each in catalogue().values() if isinstance(each, Function)]


@pytest.mark.parametrize("exercise", FUNCTIONS, ids=lambda each: each.name)
def test_a_right_functions_evidence_bears_it_out(exercise):
    evidence = exercise.judge(exercise.right[0]).evidence
    assert exercise.confirms(evidence)
    assert not exercise.confirms(json.dumps([[-123.0]] * len(json.loads(evidence))))


@pytest.mark.slow
def test_run_marks_code_afresh_and_survives_code_that_never_ends(mark, capsys):
    looping = Student().type("cost", COST).type("residuals", "while True:\n    pass")
    looping.notebook.cells.insert(0, v4.new_code_cell("%matplotlib inline"))
    dying = (
        Student().type("cost-by-hand", "answer = 7.25 / 6").type("cost", "import os; os._exit(1)")
    )
    forged = Student().answer("cost", COST).type("cost", NO_HALF)
    rows = mark({"loop": looping, "dies": dying, "forged": forged}, "--run", "--seconds", 9)
    assert capsys.readouterr().out.startswith("The students' code will run with your permissions")
    assert [rows[name]["score"] for name in ("loop", "dies", "forged")] == ["2", "1", "0"]
    assert rows["loop"]["review"] == "Exercise 3.1: its cell stopped with a time-out."
    assert "did not run to its end" in rows["dies"]["review"]
    assert rows["forged"]["review"] == ""


@pytest.mark.slow
def test_run_leaves_no_temporary_file_behind(mark, tmp_path):
    note = tmp_path / "note"
    code = f"import tempfile\nprint(tempfile.mkdtemp(), end='', file=open({str(note)!r}, 'w'))"
    mark({"a": Student().type("cost", code)}, "--run")
    assert Path(note.read_text()).name.startswith("tmp")
    assert not Path(note.read_text()).exists()


def test_work_inside_the_check_itself_is_not_taken_for_a_blank(one):
    student = Student()
    student.cell("cost-by-hand").source = 'answer = ...\ncheck("cost-by-hand", 7.25 / 6)'
    assert one(student, "cost-by-hand")[0] == ""


MEMO = "Open in the largest town, since even a bad year there beats the others."


@pytest.mark.parametrize("edition", ["assigned", "learner"])
@pytest.mark.parametrize("place", ["below", "end", "instead", "question", "under", "code", "raw"])
def test_a_memo_waits_and_is_shown_wherever_it_was_written(one, out, edition, place):
    student = Student("09", edition)
    cells, cell = student.notebook.cells, student.cell("memo")
    if place == "below":
        at = cells.index(cell) + 1
        cells[at:at] = [v4.new_code_cell(""), v4.new_markdown_cell(MEMO)]
    elif place == "end":
        cells += [v4.new_markdown_cell("### Memo"), v4.new_markdown_cell(MEMO)]
    elif place == "instead":
        cells[cells.index(cell)] = v4.new_markdown_cell(MEMO)
    elif place == "question":
        next(each for each in cells if each.id == "memo-question").source += f"\n\n{MEMO}"
    else:
        new_cell = {"under": v4.new_markdown_cell, "code": v4.new_code_cell, "raw": v4.new_raw_cell}
        cells[cells.index(cell)] = new_cell[place](f"{cell.source}\n{MEMO}", metadata=cell.metadata)
    points, review = one(student, "memo")
    assert (points, "memo" in review.partition(": ")[0]) == ("", True)
    assert MEMO in (out / "class.html").read_text("utf-8")


def test_a_memo_in_two_cells_is_shown_in_full(one, out):
    student = Student("09").type("memo", MEMO)
    student.notebook.cells.append(v4.new_code_cell('answer = "A draft."\ncheck("memo", answer)'))
    assert one(student, "memo") == ("", "memo: two cells answer it, and they differ.")
    assert all(text in (out / "class.html").read_text("utf-8") for text in (MEMO, "A draft."))


def test_an_answer_in_a_new_cell_with_no_check_waits(one):
    student = Student()
    cells = student.notebook.cells
    cells.insert(cells.index(student.cell("cost")) + 1, v4.new_code_cell(COST))
    said = "cost: it is blank, but its answer may have been written elsewhere."
    assert one(student, "cost") == ("", said)
    assert one(student.answer("cost", COST), "cost") == ("2", "")


def test_no_cell_of_the_courses_own_is_taken_for_a_students(mark):
    needs(*range(1, 15))
    with zipfile.ZipFile(Path(__file__).parents[2] / "released" / "format-1.zip") as old:
        files = {name: old.read(name) for name in old.namelist() if name.endswith(".ipynb")}
    files |= {edition: Student("09", edition) for edition in ("learner", "homework", "assigned")}
    rows = mark(files)
    assert {row["score"] for row in rows.values()} == {"0"}
    assert [row["review"] for row in rows.values() if ": it" in row["review"]] == []
    assert len(rows) == 14


@pytest.mark.parametrize("stripped", [False, True])
def test_homework_as_it_was_set_needs_no_review(mark, tmp_path, stripped):
    needs(9, 11)
    main(["assign", str(tmp_path / "set"), "--chapters", "9", "11"])
    files = {path.name: json.loads(path.read_bytes()) for path in (tmp_path / "set").iterdir()}
    lost = {"metadata": {}} if stripped else {}
    rows = mark({name: json.dumps(each | lost).encode() for name, each in files.items()})
    assert [(row["score"], row["review"]) for row in rows.values()] == [("0", NO_ID)] * 2


def test_a_right_drawing_with_a_label_that_was_not_accepted_is_pointed_out(one):
    student, name = Student("project_2", student="s1").answer("p2-rmse"), "p2-residuals"
    drawn = catalogue()[name].worked_code
    student.answer(name, f"{drawn}\nax.set_ylabel('Predicted - actual profit')")
    assert one(student, name) == ("2", "")
    student.answer(name, f"{drawn}\nax.set_ylabel('How far off')")
    assert one(student, name) == ("2", "")
    student.answer(name, f"{drawn}\nax.set_ylabel('Profit')")
    said = f"{name}: its drawing may be right, but the checker did not accept a label."
    assert one(student, name) == ("0", said)


def test_feedback_on_a_wrong_choice_says_what_was_chosen(mark, out):
    mark({"a.ipynb": Student().answer("quiz-3-2", 'answer = "b"')})
    (feedback,) = (out / "feedback").iterdir()
    assert "You chose (b) The second" in feedback.read_text("utf-8")
    assert "Exercise 3.4: write the cost" in feedback.read_text("utf-8")


@pytest.mark.parametrize("kind", ["markdown", "raw"])
@pytest.mark.parametrize("keeps_metadata", [True, False])
def test_an_answer_whose_cell_became_text_waits_and_is_shown(one, out, kind, keeps_metadata):
    student = Student().type("cost", COST)
    for name in ("cost", "residuals"):  # The second is still blank.
        cell = student.cell(name)
        cell.cell_type, cell.metadata = kind, cell.metadata if keeps_metadata else {}
        del cell["outputs"], cell["execution_count"]
    points, review = one(student, "cost")
    assert (points, "cost: its cell was changed from code to text." in review) == ("", True)
    assert COST in load_batch(out).papers[0].answers["cost"].given
    assert one(student, "residuals")[0] == "0"


def test_a_semicolon_after_the_check_changes_nothing(one):
    student = Student().type("cost", COST).type("cost-by-hand", "answer = 7.25 / 6")
    cells = [student.cell("cost"), student.cell("cost-by-hand")]
    cells[0].source += ";"
    cells[1].source += " ;  # Quietly."
    student.notebook.cells = [v4.new_code_cell("from course_utils import check"), *cells]
    execute(student.notebook)
    assert [cell.outputs[0].data[RESULT]["outcome"] for cell in cells] == ["correct"] * 2
    assert one(student, "score")[0] == "3"


def test_run_is_suggested_only_when_outputs_are_missing(mark, capsys):
    student = Student().answer("cost", COST)
    mark({"a": student})
    assert "--run" not in capsys.readouterr().out
    student.cell("cost").outputs = []
    mark({"a": student})
    assert "No saved check fits 1 answer" in (said := capsys.readouterr().out)
    assert "--run" in said


def test_a_saved_pass_with_an_earlier_exercises_answer_waits(one):
    student = Student().answer("quiz-3-1", 'answer = "a"').answer("quiz-3-2", 'Answer = "b"')
    assert student.saved("quiz-3-2")["given"] == "a"
    points, review = one(student, "quiz-3-2")
    assert points == ""
    assert "its cell checks the answer to an earlier exercise" in review
