import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_utils.paths import chapters
from course_utils.publish.cells import markdown
from course_utils.publish.editions import edition_of
from course_utils.publish.files import PLOTLY, notebook_bytes, read_notebook, tagged
from course_utils.publish.refresh import execute


def asking(*names):
    markers = [new_markdown_cell(metadata={"exercise": name}) for name in names]
    return new_notebook(cells=[new_markdown_cell("# 99. Trial"), *markers])


def sources(edition, *names):
    return [cell.source for cell in edition_of(asking(*names), edition).cells[1:]]


def test_the_learner_gets_a_blank_and_a_fold_that_can_be_pasted_into_it():
    question, hint, blank, fold = sources("learner", "estimate")
    assert question.startswith("### Exercise 99.1: work it by hand\n\nWith θ = (−4, 1.2)")
    assert hint.count("<details>") == 2
    assert blank == 'answer = ...  # Your answer goes here.\ncheck("estimate", answer)'
    assert 'answer = (-4 + 1.2 * 7) * 10_000\ncheck("estimate", answer)\n```' in fold
    assert "✓" not in fold


def test_homework_has_the_question_and_the_blank_alone():
    question, blank = sources("homework", "quiz-2-1")
    assert question.startswith("## Quiz\n\n**Question 1.** You raise θ₀")
    assert "- **(c)** Only the estimate" in question
    assert blank.startswith('answer = "..."')


def test_an_edit_to_a_derived_cell_gives_way_to_the_record():
    worked = edition_of(asking("estimate"), "worked")
    edited = nbformat.from_dict(json.loads(json.dumps(worked)))
    edited.cells[3].source = "answer = 1"
    assert edition_of(edited, "worked") == worked


def test_money_is_kept_from_maths_but_code_and_maths_are_left_alone():
    assert markdown("$5 `$a` $$x$$") == r"<span>\$</span>5 `$a` $$x$$"


def test_a_solution_with_no_record_is_refused_rather_than_handed_out():
    notebook = new_notebook(cells=[new_code_cell("### BEGIN SOLUTION\nanswer = 1")])
    with pytest.raises(ValueError, match="Move it into a record"):
        edition_of(notebook, "homework")


def test_a_plotly_figure_is_saved_on_one_line_and_reads_back_the_same():
    figure = {"data": [{"x": [1, 2], "name": "θ\n}"}], "layout": {}}
    output = nbformat.v4.new_output("display_data", {PLOTLY: figure, "text/plain": "A plot"})
    notebook = new_notebook(cells=[new_code_cell(outputs=[output, output])])
    text = notebook_bytes(notebook).decode()
    assert sum('"x":[1,2]' in line and PLOTLY in line for line in text.splitlines()) == 2
    assert nbformat.reads(text, 4) == notebook


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_an_untouched_learners_edition_runs_and_no_cell_depends_on_an_answer(path):
    worked = read_notebook(path)
    edition = edition_of(worked, "learner")
    nbformat.validate(edition)
    execute(edition)
    saved = {cell.id: cell for cell in worked.cells}
    for cell in (cell for cell in edition.cells if cell.cell_type == "code"):
        texts, expected = (
            [out.get("text") or out.data["text/plain"] for out in each.outputs]
            for each in (cell, saved[cell.id])
        )
        if tagged(cell, "answer"):
            assert "not tried yet" in texts[0]
        else:
            assert texts == expected


def test_a_title_that_answers_a_question_starts_out_folded():
    cell = new_code_cell('plots.scatter(towns, title="It rises")', metadata={"tags": ["reveal"]})
    [folded] = edition_of(new_notebook(cells=[cell]), "learner").cells
    assert folded.metadata.jupyter.source_hidden
    assert "rises" not in folded.source.splitlines()[0]
