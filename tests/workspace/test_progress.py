"""`course progress` counts the saved results, and says what is next."""

import pytest
from nbformat import v4

from course_utils import paths
from course_utils.cli import main
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import handed_out
from course_utils.notebook.files import notebook_bytes, read_notebook
from course_utils.workspace.progress import progress
from tests.chapters import chapter, needs
from tests.workspace.small import code, save

FIVE = chapter(5).name


def with_result(outcome, words):
    result = {"version": 1, "name": "units", "outcome": outcome}
    return {RESULT: result, "text/plain": words}


@pytest.mark.parametrize(
    ("data", "done"),
    [
        (with_result("correct", "Other words"), True),
        (with_result("recorded", "Other words"), True),
        (with_result("not right yet", "✓ units: correct."), False),
        (with_result("not tried yet", "Other words"), False),
        ({"text/plain": "✓ units: correct.\nWell done."}, True),
        ({"text/plain": "✗ units: not right yet."}, False),
        ({"text/plain": "✓ cost: correct."}, False),
    ],
)
def test_a_saved_result_decides_and_only_format_1_is_read_by_its_words(tmp_path, data, done):
    cell = code('check("units", 1)\ncheck("units", 2)\ncheck("no-such-exercise", 3)')
    cell.outputs = [v4.new_output("display_data", data)]
    save(tmp_path / FIVE, cell)
    tally, next_step = progress(tmp_path)
    assert tally == (f"{FIVE}   1 of  1  #" if done else f"{FIVE}   0 of  1  .")
    assert next_step.endswith(
        "that is not optional." if done else f"1.2: convert the units, in {FIVE}"
    )


def test_each_project_is_listed_after_its_chapter(tmp_path):
    needs(6, 10, 14, projects=[1, 2, 3])
    for path in paths.notebooks():
        save(tmp_path / path.name)
    order = [line.removeprefix("project_").split("_")[0] for line in progress(tmp_path)[:-1]]
    assert [each for each in order if len(each) == 2] == [p.name[:2] for p in paths.chapters()]
    assert [order[order.index(project) - 1] for project in "123"] == ["06", "10", "14"]


def test_a_damaged_notebook_is_not_called_done(tmp_path):
    (tmp_path / FIVE).write_text("{")
    assert progress(tmp_path) == [
        f"{FIVE}  damaged: run course update",
        f"\nNext: run course update, for a fresh {FIVE}",
    ]


def test_only_a_learners_folder_is_accepted(tmp_path):
    for folder in (tmp_path, paths.NOTEBOOKS):
        with pytest.raises(SystemExit, match="not a copy of the course"):
            main(["progress", str(folder)])


def test_answers_whose_outputs_were_cleared_are_counted_as_not_run(tmp_path):
    learner = handed_out(read_notebook(paths.NOTEBOOKS / FIVE), "learner")
    for cell in learner.cells:
        if cell.id in ("one-step-answer", "two-parameter-step-answer"):
            cell.source = cell.source.replace("...", "1")
    (tmp_path / FIVE).write_bytes(notebook_bytes(learner))
    tally, next_step = progress(tmp_path)
    assert tally.endswith("..  2 answered but not run")
    assert next_step == f"\nNext: open {FIVE}, and choose Run → Run All Cells"


def test_a_saved_pass_with_an_earlier_exercises_answer_is_not_done(tmp_path):
    stale = code('alpha = 1\ncheck("units", answer)')
    stale.outputs = [v4.new_output("display_data", with_result("correct", ""))]
    save(tmp_path / FIVE, code('answer = 1\ncheck("estimate", answer)'), stale)
    assert " 0 of  2" in progress(tmp_path)[0]


def test_the_next_exercise_has_the_number_that_a_teachers_exercise_gave_it(tmp_path):
    blank = code('check("units", ...)')
    blank.outputs = [v4.new_output("display_data", with_result("not tried yet", ""))]
    save(tmp_path / FIVE, code('load_exercises("", {"units": "Exercise 1.9"})'), blank)
    assert progress(tmp_path)[-1].startswith("\nNext: Exercise 1.9")
