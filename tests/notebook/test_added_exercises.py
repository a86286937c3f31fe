"""An exercise added as the docs say reaches every edition, page, deck and student."""

import re

import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from course_utils import check, paths
from course_utils.cli import main
from course_utils.exercises.catalogue import _installed, added
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import edition_of, labels_in, read_chapters
from course_utils.notebook.files import plain_text, read_notebook
from course_utils.notebook.refresh import execute
from course_utils.slides.outline import outlines
from course_utils.workspace.progress import read_progress
from tests.chapters import needs
from tests.notebook.pages import page_source

GUIDE = (paths.DOCS / "adding-an-exercise.md").read_text(encoding="utf-8")
THREE_KINDS, ON_ANY_DATA = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
QUESTION = "Two towns have errors of"


@pytest.fixture
def add(tmp_path, monkeypatch):
    needs(2, 3)

    def forget():
        added.cache_clear()
        _installed.cache_clear()

    def add(source):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
        forget()

    monkeypatch.setattr(paths, "ADDED_EXERCISES", tmp_path)
    yield add
    forget()


@pytest.mark.parametrize("edition", ["worked", "learner", "homework"])
def test_it_is_in_every_edition_where_it_was_asked_for(add, edition):
    add(THREE_KINDS)
    chapters = read_chapters()
    text = "\n".join(c.source for c in edition_of(chapters["03_the_cost"], edition).cells)
    section = text.partition("## Square, then average")[2].partition("\n## ")[0]
    assert QUESTION in section
    assert ("2**2 + 4**2" in text) == (edition != "homework")
    assert text.index("def mean_size") < text.index("## Quiz")
    quiz = "\n".join(c.source for c in chapters["02_the_hypothesis"].cells).partition("## Quiz")[2]
    questions = re.findall(r"\*\*Question \d+\.\*\* .*", quiz.partition("## Recap")[0])
    assert questions[-1].startswith(f"**Question {len(questions)}.** Which parameter makes")


@pytest.mark.slow
def test_it_can_be_set_singly_by_the_number_that_it_has_in_its_chapter(add, tmp_path):
    add(THREE_KINDS)
    number = labels_in(read_chapters()["03_the_cost"])["two-errors"].removeprefix("Exercise ")
    main(["assign", str(tmp_path / "set"), "--exercises", number])
    notebook = read_notebook(next((tmp_path / "set").iterdir()))
    answer = notebook.cells[-1]
    answer.source = answer.source.replace("...", "(2**2 + 4**2) / 4")
    execute(notebook)  # This kernel knows the exercise only from the notebook.
    assert plain_text(answer.outputs[0]).startswith("✓ Question 1: correct.")


def test_it_is_on_its_page_and_in_its_deck(add):
    pytest.importorskip("myst_parser", reason='needs the "site" extra')
    add(THREE_KINDS)
    chapters = read_chapters()
    page = page_source("03_the_cost", chapters["03_the_cost"])
    assert QUESTION in page
    assert "The squares add up to 20" in page
    assert "load_exercises" not in re.sub(r"(?s)<script.*?</script>", "", page)
    asked = {name for slide in outlines(chapters)["03_the_cost"] for name in slide.exercises}
    assert {"two-errors", "mean-size"} <= asked
    assert "load_exercises" in page  # In the notebook that "Download my work" gives.


@pytest.mark.slow
def test_a_student_who_has_only_the_notebook_gets_its_verdicts(add):
    add(THREE_KINDS)
    homework = edition_of(read_chapters()["03_the_cost"], "homework")
    cells = [cell for cell in homework.cells if cell.metadata.get("exercise") == "two-errors"]
    cells[-1].source = cells[-1].source.replace("...", "10")
    notebook = new_notebook(cells=[new_code_cell("import course_utils"), *cells])
    execute(notebook)  # A new kernel, which knows nothing of the teacher's folder.
    assert notebook.cells[-1].outputs[0].data[RESULT] == {
        "shown": "10",
        "version": 1,
        "name": "two-errors",
        "outcome": "not right yet",
        "mistake": "no-half",
        "message": "That is the mean squared error. J is half of it.",
        "given": 10,
        "cell": cells[-1].source,
    }


def test_the_ordinary_course_counts_a_teachers_exercises_and_never_removes_them(
    add, tmp_path, capsys
):
    add(THREE_KINDS)
    folder = tmp_path / "autumn"
    main(["copy", str(folder), "--chapters", "3"])
    before = (folder / "03_the_cost.ipynb").read_bytes()
    with_fork = read_progress(folder / "03_the_cost.ipynb").left
    assert {"two-errors", "mean-size"} <= set(with_fork)

    (tmp_path / "mine.py").unlink()
    added.cache_clear()
    _installed.cache_clear()
    main(["copy", str(folder)])
    assert "An update is waiting" not in capsys.readouterr().out
    with pytest.raises(SystemExit, match="Your teacher added exercises to 03_the_cost.ipynb"):
        main(["update", str(folder)])
    assert (folder / "03_the_cost.ipynb").read_bytes() == before
    assert read_progress(folder / "03_the_cost.ipynb").left == with_fork

    add("EXERCISES = []")  # The teacher has withdrawn them.
    main(["update", str(folder)])
    assert "two-errors" not in read_progress(folder / "03_the_cost.ipynb").left


def test_a_record_follows_its_data(add):
    add(ON_ANY_DATA)
    assert (check("spread", 5).passed, check("spread", 7).mistake) == (True, "largest")
    other = np.array([10.0, 30])
    assert (check("spread", 20, other).passed, check("spread", 30, other).mistake) == (
        True,
        "largest",
    )


@pytest.mark.parametrize(
    ("old", "new", "cure"),
    [
        ('"two-errors"', '"cost"', "Two exercises are called 'cost'"),
        ('"two-errors"', '"Two errors"', "lower-case"),
        ("Square, then average", "Squares", "no such heading.*square, then average"),
        ("chapter=2,", "", "Say where 'steeper'"),
        ("chapter=2,", "chapter=99,", "chapter 99, and there is none"),
        ('answer="b"', 'answer="z"', "one of those letters"),
        ('"a": (', '"A": (', "with a small letter"),
        ('role="quiz"', 'role="Quiz"', "give a role from"),
        ("cases=", "tolerance=0.1, cases=", r"Tolerance\(relative"),
        ("EXERCISES", "MINE", "mine.py needs a list"),
        ("answer=5,", "answer=5", "mine.py could not be read. SyntaxError"),
    ],
)
def test_a_slip_in_the_file_names_its_cure(add, old, new, cure):
    add(THREE_KINDS.replace(old, new))
    with pytest.raises(ValueError, match=cure):
        read_chapters()
