"""How a page's cell is run, what happens when Python cannot be fetched, and serving the site."""

import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from course_utils import site
from course_utils.exercises.page import run_cell
from course_utils.site.python import course_zip
from course_utils.site.serving import server

COST = "def f(X, y, theta):\n    return {}\n"
CHECK = 'check("cost", f)'


def test_a_cell_uses_earlier_code_and_is_not_stopped_by_its_faults():
    earlier = [("a", "def half(x): return x / 2\nprint('old')\n1 / 0"), ("b", "def (")]
    source = COST.format("half(np.mean((X @ theta - y) ** 2))")
    reply = run_cell("cost", f"print('new')\n{source}{CHECK}", earlier)
    assert reply["printed"] == "new\n"
    assert (reply["result"]["outcome"], reply["result"]["given"]) == ("correct", source)
    assert "not know the name half" in run_cell("cost", source + CHECK)["result"]["message"]


def test_a_cell_has_only_the_maths_that_its_chapter_imports():
    source = COST.format("np.mean((predict(X, theta) - y) ** 2) / 2") + CHECK
    assert run_cell("cost", source, chapter=["predict"])["result"]["outcome"] == "correct"
    assert "import predict first" in run_cell("cost", source)["result"]["message"]


def test_a_pass_outlasts_a_later_line_that_wants_the_chapters_data():
    source = COST.format("np.mean((X @ theta - y) ** 2) / 2") + f"{CHECK}\nprint(towns)"
    reply = run_cell("cost", source, chapter=["towns"])
    assert reply["result"]["outcome"] == "correct"
    assert "towns is in the chapter's notebook, but not in this page" in reply["problem"]


def test_what_a_function_prints_is_shown_with_a_named_mistake():
    source = COST.format("print('peek') or np.mean((X @ theta - y) ** 2)") + CHECK
    result = run_cell("cost", source)["result"]
    assert result["mistake"] == "no-half"
    assert "    peek" in result["message"].splitlines()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1\ndef f(:", "could not read line 2:\n    def f(:"),
        ("x = 1\nx / 0", "Your code stopped at line 2:\n    x / 0"),
        ("import nothing_here", "but not nothing_here"),
        ("check(“cost”, f)", "a straight quote"),
        ("raise SystemExit", "SystemExit"),
        ("", 'End your code with this line:\n    check("cost", my_cost)'),
        ("while True: print('again')", "Either a loop never ends"),
    ],
)
def test_a_cell_that_reaches_no_verdict_says_why(source, words):
    reply = run_cell("cost", source)
    assert words in reply["problem"]
    assert len(reply["printed"]) < 1100


def test_the_zip_that_pages_run_holds_the_questions_and_the_judge(tmp_path):
    with ZipFile(BytesIO(course_zip())) as archive:
        archive.extractall(tmp_path)
    code = (
        "import course_utils; from course_utils.exercises.page import catalogue, reply; "
        "catalogue(); print(course_utils.__file__); "
        "print(ascii(course_utils.check('one-step', 0.6208)))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert tmp_path.name in printed
    assert "Exercise 5.1: correct" in printed
    assert (tmp_path / "course_utils" / "content" / "__init__.py").is_file()
    assert not (tmp_path / "course_utils" / "classroom").exists()


@pytest.mark.parametrize(
    ("npm", "words"), [(None, "is not installed"), ("no-such-npm", "could not download")]
)
def test_without_npm_the_rest_is_built(monkeypatch, tmp_path, capsys, npm, words):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda _: npm)
    monkeypatch.setattr(site, "read_chapters", dict)
    monkeypatch.setattr(site, "assets", dict)
    monkeypatch.setattr(site, "decks", dict)
    monkeypatch.setattr(site, "pages", lambda *_: {"index.html": b"home"})
    assert site.build_site(tmp_path / "site").read_bytes() == b"home"
    (line,) = capsys.readouterr().out.splitlines()
    assert words in line
    assert list((tmp_path / "cache").glob("*/*")) == []


def test_the_server_is_on_loopback_and_says_if_its_port_is_taken(tmp_path):
    with server(tmp_path, 0) as first:
        assert first.socket.getsockname()[0] == "127.0.0.1"
        with pytest.raises(ValueError, match="--port"):
            server(tmp_path, first.server_port)
