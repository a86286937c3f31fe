"""A test that is taken in notebooks is marked as one assignment, on each student's own numbers."""

import json
import re
from dataclasses import replace

import pytest

from course_utils.classroom import handouts
from course_utils.classroom.folder import MarksFolder
from course_utils.classroom.review import views
from course_utils.classroom.store import load_batch, load_figure
from course_utils.cli import main
from course_utils.content.question_bank import bank_questions, by_chapter
from course_utils.exercises.feedback import RESULT, UNREADABLE
from course_utils.notebook.files import plain_text, read_notebook
from course_utils.notebook.refresh import execute
from course_utils.notebook.stamps import STAMP
from course_utils.site.set_work import read_handouts, set_work_pages
from tests.chapters import needs
from tests.classroom.students import Student, all_feedback, soup
from tests.content.question_bank.reading import after

UPDATE, HISTORY, LOOP = "bank-one-update", "bank-cost-history", "bank-descent-loop"
SIZE = len(by_chapter()[5])


def set_test(folder, *options, seed="walnut"):
    words = ["--chapters", 5, "--questions", SIZE, "--versions", 3, "--seed", seed, *options]
    main(["quiz", str(folder), "--notebook", *map(str, words)])
    return sorted((folder / "notebooks").iterdir())


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    return set_test(tmp_path_factory.mktemp("test"))


def asked(student, name):
    return next(cell.source for cell in student.notebook.cells if cell.id == f"{name}-question")


def updated(student, direction=-1):
    """Work out the first question from the numbers that the student sees."""
    text = asked(student, UPDATE)
    return round(after("is w =", text) + direction * after("η =", text) * after("∂J/∂w =", text), 9)


def letter_of(student, name, words):
    return re.search(rf"\(([a-e])\)\*\* {words}", asked(student, name))[1]


def taking(file, student=None, direction=-1):
    taker = Student(file=file, student=student)
    return taker.answer(UPDATE, f"answer = {updated(taker, direction)}")


def with_the_key(file, student):
    """Answer every question as the printed key does."""
    taker = Student(file=file, student=student)
    number = taker.notebook.metadata[STAMP].handout.version
    key = soup(file.parents[1] / "key.html").select(f"#version-{number} .answer")
    for question, answer in zip(by_chapter()[5], key, strict=True):
        taker.answer(question.name, f"answer = {answer.text.strip()!r}")
    return taker


def test_a_notebook_has_no_help_and_no_key_beside_it(versions):
    assert [file.suffix for file in versions] == [".ipynb"] * 3
    notebook = read_notebook(versions[1])
    text = "\n".join(cell.source for cell in notebook.cells)
    assert text.startswith("# Test, version 2\n")
    assert text.count("for_marks=True") == SIZE
    assert "google.colab" in text
    for secret in ["<details>", "w − η × ∂J/∂w", str(notebook.metadata[STAMP].handout.seed)]:
        assert secret not in text
    assert b"walnut" not in versions[1].read_bytes()


def test_every_draw_can_be_read_as_the_first_can():
    """A test's check has no seed, so it reads an answer as the first draw would."""
    for question in bank_questions().values():
        for other in map(question.remake, range(1, 12)):
            assert type(other) is type(question)
            assert list(getattr(other, "options", [])) == list(getattr(question, "options", []))
            assert not {mistake.id for mistake in other.mistakes} & set(UNREADABLE)


@pytest.mark.slow
def test_in_a_kernel_only_an_unreadable_answer_is_told_anything(versions, mark):
    student = Student(file=versions[0])
    typed = {
        UPDATE: str(updated(student)).replace("-", "−"),
        "bank-partial-derivative": "0",
        "bank-step-on-one-example": "1,5",
        HISTORY: letter_of(student, HISTORY, "It needs another start"),
    }
    for name, answer in typed.items():
        student.type(name, f"answer = {answer}")
    execute(student.notebook)
    outputs = {name: student.cell(name).outputs[0] for name in [*typed, LOOP]}
    outcomes = [output.data[RESULT]["outcome"] for output in outputs.values()]
    assert outcomes == ["recorded", "recorded", "not right yet", "recorded", "not tried yet"]
    assert "a comma separates values" in plain_text(outputs["bank-step-on-one-example"])
    row = mark({"a.ipynb": student})["a.ipynb"]
    assert (row[UPDATE], row[HISTORY], row["review"]) == ("1", "0", "")
    assert mark({}, "--run")["a.ipynb"]["score"] == row["score"]


def test_the_versions_are_one_assignment(versions, grades, out):
    first = with_the_key(versions[0], "alee")
    second, third = taking(versions[1], "bray"), Student(file=versions[2], student="afox")
    assert len({updated(first), updated(second), updated(third)}) == 3
    third.answer(UPDATE, f"answer = {updated(second)}")  # It is copied from a neighbour.
    files = {"a.ipynb": first, "b.ipynb": second, "c.ipynb": third}
    assert grades(files, points=str(10 * SIZE)) == [str(10 * SIZE), "10", "0"]
    report = soup(out / "class.html")
    assert [heading.text for heading in report.select("h3")] == ["Test"]
    assert "Papers: 3, in 3 versions." in report.text
    assert len(report.select(".review tr")) == 1  # Only its header.


def test_mistakes_are_counted_across_versions_and_lead_to_a_slide(versions, mark, out):
    needs(5)
    students = [taking(file, direction=+1) for file in versions]
    for student in students:
        letter = letter_of(student, HISTORY, "It needs another start")
        student.answer(HISTORY, f"answer = {letter!r}")
    mark({f"{place}.ipynb": each for place, each in enumerate(students)})
    update, history = soup(out / "class.html").select(".mistakes tr")[1:]
    assert [item.text for item in update.select("li")] == [
        "3 That adds the step. Descent subtracts it."
    ]
    assert "slides/05_gradient_descent.html#/" in update.a["href"]
    (item,) = history.select("li")
    assert re.match("3 (For example: )?“It needs another start.”", item.text)


def test_feedback_and_review_show_the_students_own_question(versions, mark, out):
    students = {"a": taking(versions[0], direction=+1), "b": taking(versions[1], direction=+1)}
    mark({f"{name}.ipynb": each for name, each in students.items()})
    folder = MarksFolder(out, "teacher")
    folder.open(load_batch(out))
    folder.read_decisions()
    cards = views.queue(folder.current, [], UPDATE)["cards"]
    for (name, student), card in zip(students.items(), cards, strict=True):
        question = asked(student, UPDATE).split("\n\n")[1]
        right = f"The right answer is {updated(student):g}.".replace("-", "−")
        page = soup(out / "feedback" / f"{name}.html")
        assert question in page.text
        assert right in page.text
        assert question in card["printed"]
        assert right in card["facts"]
        assert page.img["src"] in asked(student, HISTORY)
    (digest,) = views.queue(folder.current, [], HISTORY)["cards"][1]["figures"]
    assert load_figure(out, digest) in asked(students["b"], HISTORY)


def test_a_students_answer_stays_text(versions, mark, out):
    mark({"a.ipynb": Student(file=versions[0]).answer(UPDATE, 'answer = "<b>x</b>"')})
    assert "<b>x" not in all_feedback(out)["a.html"]


def test_a_seed_in_a_check_changes_no_mark(versions, mark):
    student, neighbour = Student(file=versions[0]), Student(file=versions[1])
    seed = neighbour.notebook.metadata[STAMP].handout.seed
    student.cell(UPDATE).source = f'check("{UPDATE}", answer, {seed})'
    student.answer(UPDATE, f"answer = {updated(neighbour)}")
    assert student.saved(UPDATE)["outcome"] == "correct"
    row = mark({"a.ipynb": student})["a.ipynb"]
    assert row["score"] == "0"
    assert "shows a verdict" in row["review"]


def test_two_answers_to_one_question_wait_whatever_verdict_is_shown(versions, mark):
    student = taking(versions[0])
    student.saved(UPDATE)["outcome"] = "correct"
    again = taking(versions[0], direction=+1).cell(UPDATE)
    again.id = "again"
    student.notebook.cells.append(again)
    assert mark({"a.ipynb": student})["a.ipynb"][UPDATE] == ""


def test_a_changed_bank_is_refused(versions, mark, monkeypatch):
    def as_changed(name, seed):
        question = bank_questions()[name].remake(seed)
        return replace(question, answer=question.answer + 1) if name == UPDATE else question

    monkeypatch.setattr(handouts, "_from_bank", as_changed)
    with pytest.raises(SystemExit, match=f"Nothing was marked.*answer to '{UPDATE}' has changed"):
        mark({"a.ipynb": taking(versions[0])})


@pytest.mark.parametrize(
    "edit",
    [
        lambda record: record.update(seed=record["seed"] + 1),
        lambda record: record.update(seed=None),
        lambda record: record.update(title="Another title"),
        lambda record: record.update(notebook="test_../../x"),
        lambda record: record.update(exercises=record["exercises"][:1]),
    ],
)
def test_an_edited_record_holds_only_its_own_grade(versions, grades, edit):
    ann, bob, alex = map(taking, versions, ["alee", "bray", "afox"])
    edit(alex.notebook.metadata[STAMP].handout)
    assert grades({"a.ipynb": ann, "b.ipynb": bob, "c.ipynb": alex}) == ["1", "1", ""]


def test_a_notebook_that_has_lost_its_record_is_left_to_the_teacher(versions, mark):
    student = taking(versions[0])
    student.notebook.metadata.clear()
    row = mark({"a.ipynb": student})["a.ipynb"]
    assert row["score"] == ""
    assert "lost its record" in row["review"]


def test_two_tests_are_kept_apart(versions, grades, tmp_path, out, capsys):
    other = set_test(tmp_path / "other", seed="hazel")[0]
    ann, bob, alex = map(taking, [*versions[:2], other], ["alee", "bray", "afox"])
    assert grades({"a.ipynb": ann, "b.ipynb": bob, "c.ipynb": alex}) == ["", "", ""]
    assert "from more than one assignment" in capsys.readouterr().out
    report = soup(out / "class.html")
    assert len(report.select("h3")) == 2
    (row,) = report.select(".review tr")[1:]
    assert "c.ipynb" in row.text
    assert "another assignment" in row.text


def test_more_versions_belong_to_the_same_test(versions, tmp_path, grades):
    late = set_test(tmp_path / "late", "--versions", 12)[-1]
    files = {"a.ipynb": taking(versions[0], "alee"), "b.ipynb": taking(late, "bray")}
    assert grades(files) == ["1", "1", ""]


def test_equal_answers_raise_no_flag(versions, mark):
    same = with_the_key(versions[0], "")
    rows = mark({"leeann_1_11_test.ipynb": same, "raybob_2_12_test.ipynb": same})
    assert [(row["score"], row["review"]) for row in rows.values()] == [(str(SIZE), "")] * 2


@pytest.mark.parametrize("names", [("a", "b"), ("leeann_1_11_test", "leeann_1_12_test")])
def test_two_versions_from_one_student_wait(versions, grades, out, names):
    files = {f"{name}.ipynb": taking(versions[at], "alee") for at, name in enumerate(names)}
    assert grades(files) == ["", "", ""]
    assert re.search("another version|versions 1 and 2", soup(out / "class.html").text)


def test_a_handout_of_format_1_is_still_marked(mark, two):
    notebook = json.loads(two)
    record = notebook["metadata"][STAMP]["handout"]
    for later in ("title", "version", "seed"):
        del record[later]
    record["format"] = 1
    assert mark({"a.ipynb": json.dumps(notebook).encode()})["a.ipynb"]["score"] == "2"


def test_a_site_lists_the_versions_and_a_title_stays_text(tmp_path):
    (file, *_) = set_test(tmp_path, "--title", "<b>Q&A</b> *1*")
    assert not set("<>*") & set(read_notebook(file).cells[0].source.splitlines()[0])
    pages = set_work_pages(read_handouts(file.parent))
    assert b"&lt;b&gt;Q&amp;A&lt;/b&gt; *1*, version 3" in pages["index.html"]
    assert UPDATE.encode() in pages["_static/course.js"]
