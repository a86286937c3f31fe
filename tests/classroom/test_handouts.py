"""Work is marked only against what was set."""

import base64
import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest

from course_utils import paths
from course_utils.classroom import handouts
from course_utils.cli import main
from course_utils.exercises import Dots, Function, Line, Tolerance
from course_utils.exercises.answer_keys import key_fingerprint
from course_utils.exercises.catalogue import _installed, added, catalogue
from tests.chapters import needs
from tests.classroom.students import POINTS_3, marked
from tests.notebook.test_added_exercises import THREE_KINDS

pytestmark = pytest.mark.usefixtures("read_the_course_afresh")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Give the course a file of a teacher's own exercises, or take it away."""
    needs(2, 3)

    def install(source="EXERCISES = []"):
        (tmp_path / "own").mkdir(exist_ok=True)
        (tmp_path / "own" / "mine.py").write_text(source, "utf-8")
        added.cache_clear()
        _installed.cache_clear()

    monkeypatch.setattr(paths, "ADDED_EXERCISES", tmp_path / "own")
    yield install
    install()


@pytest.fixture
def handed_out(tmp_path, install):
    install(THREE_KINDS)
    main(["assign", str(tmp_path / "in"), "--chapters", "3"])
    return tmp_path / "in"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"two-errors"', '"renamed"', "lacks the exercise 'two-errors'"),
        ("answer=5,", "answer=6,", "the right answer to 'two-errors' has changed"),
        ("answer=5,", "answer=5, points=4,", "'two-errors' had 1 points, and now has 4"),
        ("(errors).mean()", "(errors).max()", "the right answer to 'mean-size' has changed"),
    ],
)
def test_other_exercises_answers_or_points_are_refused(handed_out, install, out, old, new, cause):
    install(THREE_KINDS.replace(old, new))
    with pytest.raises(SystemExit, match=f"Nothing was marked.*{cause}"):
        marked(handed_out, out)
    assert list(out.iterdir()) == []


def test_rewording_or_adding_an_exercise_changes_nothing(handed_out, install, out):
    reworded = THREE_KINDS.replace("What is J", "Find J").replace("np.abs(", "np.absolute(")
    install(reworded.replace("chapter=2,", "chapter=3,"))
    (row,) = marked(handed_out, out).values()
    assert (row["out_of"], "steeper" in row) == (str(POINTS_3 + 2), False)


@pytest.mark.parametrize("lost", ["the record", "all metadata"])
def test_a_notebook_with_no_record_still_needs_its_teachers_exercise(
    handed_out, install, out, lost
):
    (file,) = handed_out.iterdir()
    notebook = json.loads(file.read_bytes())
    del notebook["metadata"]["where_to_open_next"]["handout"]
    for part in [notebook, *notebook["cells"]] if lost == "all metadata" else []:
        part["metadata"] = {}
    file.write_text(json.dumps(notebook))
    install()
    with pytest.raises(SystemExit, match="lacks the exercise 'mean-size'"):
        marked(handed_out, out)


def test_one_file_with_a_wrong_record_stops_only_itself(mark, two, three, capsys):
    edited = two.replace(key_fingerprint(catalogue()["cost"]).encode(), b"0")
    rows = mark({"a": edited, "b": two, "c": three})
    assert [row["score"] for row in rows.values()] == ["", "2", "3"]
    assert "1 file: The course has changed" in capsys.readouterr().out


@pytest.fixture
def own_table(tmp_path, monkeypatch):
    def change(edit):
        data = shutil.copytree(paths.DATA, tmp_path / "data")
        (data / "franchise.csv").write_bytes(edit((data / "franchise.csv").read_bytes()))
        monkeypatch.setattr(paths, "DATA", data)

    return change


@pytest.mark.slow
def test_another_table_is_refused_by_assign_and_by_mark(own_table, mark, tmp_path, two):
    own_table(lambda table: table + b"5,5\n")
    with pytest.raises(SystemExit, match="changed data/franchise.csv.*--own-data"):
        main(["assign", str(tmp_path / "set"), "--chapters", "5"])
    assert not (tmp_path / "set").exists()
    with pytest.raises(SystemExit, match="data/franchise.csv has changed"):
        mark({"a": two})
    main(["assign", str(tmp_path / "set"), "--projects", "1"])
    main(["assign", str(tmp_path / "set"), "--chapters", "5", "--own-data"])
    assert [row["score"] for row in marked(tmp_path / "set", tmp_path / "m").values()] == ["0", "0"]


def test_line_ends_do_not_make_it_another_table(own_table):
    own_table(lambda table: table.replace(b"\n", b"\r\n"))
    assert handouts.changed_tables() == []


def test_every_table_is_listed_as_it_is_shipped():
    assert handouts.changed_tables() == []
    assert set(handouts.installed_tables()) == {path.name for path in paths.DATA.glob("*.csv")}


def carried(folder):
    (file,) = folder.iterdir()
    lines = re.findall(r'load_exercises\(\\"(.*?)\\"', file.read_text("utf-8"))
    return [base64.b64decode(line).decode() for line in lines]


def test_a_handout_carries_only_its_own_exercises(install, tmp_path):
    helpers = "SECRET = 5\n\n\ndef slope():\n    return 'That is the slope.'\n\n\nEXERCISES = ["
    source = THREE_KINDS.replace("EXERCISES = [", helpers).replace("answer=5", "answer=SECRET")
    install(source.replace('"That is the slope."', "slope()"))
    main(["assign", str(tmp_path / "set"), "--chapters", "2"])
    (text,) = carried(tmp_path / "set")
    assert [each in text for each in ("steeper", "def slope", "SECRET", "miss")] == [1, 1, 0, 0]


def test_exercises_that_cannot_be_separated_are_refused(install, tmp_path):
    install(THREE_KINDS.replace("EXERCISES = [", "MINE = [") + "\nEXERCISES = list(MINE)")
    with pytest.raises(SystemExit, match="a file of their own"):
        main(["assign", str(tmp_path / "set"), "--chapters", "2"])


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("cost-by-hand", {"answer": 1.21}),
        ("cost-by-hand", {"within": 0.5}),
        ("quiz-3-2", {"answer": "b"}),
        ("match-the-lookalikes", {"answer": "1234"}),
        ("two-parameter-step", {"answer": [1.2, 0.4]}),
        ("draw-a-line", {"shows": [Line([1, 2]), Dots([1], [2])]}),
        ("cost", {"tolerance": Tolerance(relative=0.1)}),
    ],
)
def test_a_fingerprint_follows_the_right_answer_and_not_the_words(name, change):
    exercise = catalogue()[name]
    reworded = replace(exercise, question="?", title="t", praise="!", hints=[], mistakes=[])
    assert key_fingerprint(reworded) == key_fingerprint(exercise)
    assert key_fingerprint(replace(exercise, **change)) != key_fingerprint(exercise)


@pytest.mark.parametrize(("one", "other"), [(0, 1e-16), (1.23455, np.nextafter(1.23455, 2))])
def test_a_fingerprint_ignores_the_last_digits(one, other):
    exercise = catalogue()["cost-by-hand"]
    assert len({key_fingerprint(replace(exercise, answer=each)) for each in (one, other)}) == 1


def test_a_random_solution_has_one_fingerprint():
    solution = "def draw(n):\n    return np.random.default_rng().random(n).mean()"
    twins = [Function("draw", question="?", solution=solution, cases=[{"n": 9}]) for _ in range(2)]
    assert key_fingerprint(twins[0]) == key_fingerprint(twins[1])
