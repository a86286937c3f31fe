"""What a page's Python holds, what happens when it cannot be fetched, and serving the site."""

import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from course_utils import site
from course_utils.site.python.packing import course_zip
from course_utils.site.serving import server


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
    monkeypatch.setattr(site, "read_chapters", lambda _: {})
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
