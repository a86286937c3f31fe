import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_utils.paths import chapters
from course_utils.publish.editions import learner_edition, read_chapter
from course_utils.publish.refresh import execute

FUNCTION = """def double(x):
    ### BEGIN SOLUTION
    twice = 2 * x
    return twice
    ### END SOLUTION


check("double", double)"""
NUMBER = '### BEGIN SOLUTION\nhalf = 21\nanswer = 2 * half\n### END SOLUTION\ncheck("n", answer)'


@pytest.fixture
def worked():
    def fold(tag, text):
        source = f"<details>\n<summary>{tag}</summary>\n\n{text}\n\n</details>"
        return new_markdown_cell(source, metadata={"tags": [tag]})

    praise = nbformat.v4.new_output("display_data", {"text/html": "<p>Well done</p>"})
    return new_notebook(
        cells=[
            fold("hint", "Think"),
            new_code_cell(FUNCTION),
            fold("solution", "Because"),
            new_code_cell(NUMBER, outputs=[praise], execution_count=2),
        ]
    )


def test_solutions_move_into_folds_and_leave_blanks(worked):
    _, function, first_fold, number, second_fold = learner_edition(worked).cells
    assert "twice" not in function.source
    assert "    return ...\n" in function.source
    assert (
        "def double(x):\n    twice = 2 * x\n    return twice\n```\n\nBecause" in first_fold.source
    )
    assert number.source.startswith("answer = ...")
    assert (number.outputs, number.execution_count) == ([], None)
    assert "Well done" in second_fold.source
    assert worked.cells[1].source == FUNCTION


def test_homework_has_no_folds(worked):
    assert [cell.cell_type for cell in learner_edition(worked, folds=False).cells] == ["code"] * 2


def test_an_unclosed_solution_is_refused_rather_than_handed_out():
    with pytest.raises(ValueError, match="only one of"):
        learner_edition(new_notebook(cells=[new_code_cell("### BEGIN SOLUTION\nanswer = 1")]))


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_an_untouched_learners_edition_runs_and_no_cell_depends_on_an_answer(path):
    worked = read_chapter(path)
    edition = learner_edition(worked)
    nbformat.validate(edition)
    execute(edition)
    saved = {cell.id: cell for cell in worked.cells}
    for cell in (cell for cell in edition.cells if cell.cell_type == "code"):
        texts, expected = (
            [out.get("text") or out.data["text/plain"] for out in each.outputs]
            for each in (cell, saved[cell.id])
        )
        if "check(" in cell.source:
            assert "not tried yet" in texts[0]
        else:
            assert texts == expected


def test_a_title_that_answers_a_question_starts_out_folded():
    cell = new_code_cell('plots.scatter(towns, title="It rises")', metadata={"tags": ["reveal"]})
    [folded] = learner_edition(new_notebook(cells=[cell])).cells
    assert folded.metadata.jupyter.source_hidden
    assert "rises" not in folded.source.splitlines()[0]
