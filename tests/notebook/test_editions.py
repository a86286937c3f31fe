import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_utils.exercises import Function
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.cells import markdown
from course_utils.notebook.editions import edition_of
from course_utils.notebook.files import plain_text, read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.paths import chapters, projects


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
    assert "- **(c)** Only the prediction" in question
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


@pytest.mark.slow
@pytest.mark.parametrize("path", chapters() + projects(), ids=lambda path: path.stem)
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
            assert "not tried yet" in "".join(texts), cell.source
        elif "solved(" in cell.source:
            assert "".join(texts).endswith("Run it again once that has passed.\n")
        elif not tagged(cell, "reveal"):
            assert texts == expected


@pytest.mark.parametrize(
    ("code", "left"),
    [
        ('plots.scatter(towns, title="It rises")', "plots.scatter(towns)"),
        ('%time f()\nax.set(title="It rises", xlabel="x")', '%time f()\nax.set(xlabel="x")'),
        ('plots.scatter(\n    θ,\n    title="It rises",\n)', "plots.scatter(\n    θ,\n)"),
        (
            'a, b = plots.panels(2, "It rises")\nf(title="A")',
            'a, b = plots.panels(2)\nf(title="A")',
        ),
    ],
)
@pytest.mark.parametrize("prose", [[], ["It does."]])
def test_the_answer_to_a_guess_is_in_a_fold_and_nowhere_else(code, left, prose):
    reveal = {"tags": ["reveal"]}
    cells = [new_code_cell(code, metadata=reveal)]
    cells += [new_markdown_cell(text, metadata=reveal) for text in prose]
    run, folded = edition_of(new_notebook(cells=cells), "learner").cells
    assert run.source.partition("\n")[2] == left
    assert "source_hidden" not in str(run.metadata)
    assert folded.source.startswith("<details>")
    assert all(text in folded.source for text in ["It rises", *prose])


def test_slips_get_verdicts_and_a_broken_answer_does_not_stop_run_all():
    typed = {"quiz-2-3": "answer = b", "estimate": "answer = $44,000", "units": "answer = 1 / 0"}
    notebook = edition_of(asking(*typed), "homework")
    answers = [cell for cell in notebook.cells if tagged(cell, "answer")]
    for cell, (name, line) in zip(answers, typed.items(), strict=True):
        cell.source = f'{line}\ncheck("{name}", answer)'
    notebook.cells.insert(0, new_code_cell("from course_utils import check, solved"))
    notebook.cells.append(new_code_cell('solved("estimate")'))
    execute(notebook)
    assert [": correct" in cell.outputs[0].data["text/plain"] for cell in answers[:2]] == [True] * 2
    assert answers[2].outputs[0].ename == "ZeroDivisionError"
    assert notebook.cells[-1].outputs[0].data["text/plain"] == "True"


def test_a_verdict_shows_wherever_its_check_stands_in_the_cell():
    code = 'check("quiz-2-3", "b")\nkept = check("units", 1)\nprint(check("estimate", 1))'
    cells = [new_code_cell("from course_utils import check"), new_code_cell(code)]
    execute(notebook := new_notebook(cells=cells))
    shown = [plain_text(output).partition("\n")[0] for output in notebook.cells[1].outputs]
    assert shown == ["✓ Quiz question 3: correct.", "✗ Exercise 2.2: not right yet."]
    assert all(RESULT in output.data for output in notebook.cells[1].outputs)


RESHAPED = """
def reshaped(function):
    def wrapper(*arguments):
        result = function(*arguments)
        return {} if isinstance(result, np.ndarray) and result.ndim else result

    return wrapper
"""


@pytest.mark.slow
@pytest.mark.parametrize("form", ["result.tolist()", "result.reshape(len(result), -1)"])
@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_an_answer_that_passes_as_a_list_or_a_column_stops_no_later_cell(path, form):
    notebook = edition_of(read_notebook(path), "worked")
    for cell in (cell for cell in notebook.cells if tagged(cell, "answer")):
        if isinstance(exercise := catalogue()[cell.metadata.exercise], Function):
            code, _, checking = cell.source.rpartition("\n")
            name = exercise.variable
            cell.source = f"{code}\n{RESHAPED.format(form)}\n{name} = reshaped({name})\n{checking}"
        cell.metadata.tags.append("raises-exception")
    execute(notebook)
    others = [cell for cell in notebook.cells if not tagged(cell, "answer")]
    assert [out for c in others for out in c.get("outputs", []) if "ename" in out] == []
