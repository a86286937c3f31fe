import os
import subprocess
import sys
from pathlib import Path

import pytest

from course_utils import paths
from course_utils.cli import _parse, main
from tests.chapters import chapter

FIRST = chapter(1).name


def test_copy_never_overwrites_and_fills_gaps(tmp_path, capsys):
    (tmp_path / FIRST).write_bytes(b"my work")
    main(["copy", str(tmp_path), "--worked"])
    assert (tmp_path / FIRST).read_bytes() == b"my work"
    assert len(list(tmp_path.glob("*.ipynb"))) == len(paths.notebooks() + paths.own_notebooks())
    assert (tmp_path / "data" / "franchise.csv").is_file()
    assert "Kept 1 file" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "worked", "folds"),
    [([], False, True), (["--worked"], True, True), (["--no-solutions"], False, False)],
)
def test_editions(tmp_path, flags, worked, folds):
    main(["copy", str(tmp_path), *flags])
    text = (tmp_path / FIRST).read_text(encoding="utf-8")
    assert ("answer = ..." not in text, "image/png" in text) == (worked, worked)
    assert ("<summary>Solution" in text) == folds


def test_a_bad_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Check the path"):
        main(["copy", str(tmp_path / "file")])
    with pytest.raises(SystemExit, match="originals"):
        main(["copy", str(paths.NOTEBOOKS)])


@pytest.mark.slow
def test_copy_needs_no_utf8_locale(tmp_path):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    code = "from course_utils.cli import main; main(['copy', '.'])"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=os.environ | plain, check=True)
    assert "x₁" in (tmp_path / FIRST).read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken pipe error")
def test_a_reader_that_stops_reading_is_no_error(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    code = "from course_utils.cli import main; main(['copy', '.'])"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == b""
    assert (tmp_path / FIRST).is_file()


def test_gaps_are_filled_from_the_folders_own_edition(tmp_path):
    main(["copy", str(tmp_path), "--no-solutions"])
    had = {path: path.read_bytes() for path in tmp_path.rglob("*.ipynb")}
    (tmp_path / FIRST).unlink()
    main(["copy", str(tmp_path)])
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.ipynb")} == had


@pytest.mark.parametrize(
    ("words", "needed"),
    [
        ("site a --port 9000", "--serve"),
        ("mark a b --column Essay", "--gradebook"),
        ("mark a b --seconds 5", "--run"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(words, needed, capsys):
    with pytest.raises(SystemExit):
        main(words.split())
    assert f"does nothing without {needed}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "folder", "edition", "jupyter"),
    [
        ("start --port 9000", None, None, ["--port", "9000"]),
        ("start mine --port 9000 --worked", Path("mine"), "worked", ["--port", "9000"]),
        ("start --no-solutions mine -- --debug", Path("mine"), "homework", ["--debug"]),
    ],
)
def test_start_passes_on_the_options_that_are_not_its_own(words, folder, edition, jupyter):
    options = _parse(words.split())
    assert (options.folder, options.edition, options.jupyter) == (folder, edition, jupyter)


def test_every_name_that_the_package_offers_is_there():
    code = "import course_utils as c; [getattr(c, name) for name in reversed(dir(c))]; c.plots"
    subprocess.run([sys.executable, "-c", code], check=True)
