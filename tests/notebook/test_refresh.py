import shutil
import subprocess
import sys

import nbformat
import pytest

from course_utils.cli import main
from course_utils.notebook.refresh import refresh
from course_utils.paths import ROOT
from tests.chapters import chapter


@pytest.mark.slow
def test_a_second_refresh_changes_no_byte(tmp_path):
    path = tmp_path / "chapter.ipynb"
    shutil.copy(chapter(4), path)  # It has still figures and both kinds of explorer.
    refresh(path)
    first = path.read_bytes()
    assert not refresh(path)
    assert path.read_bytes() == first


def test_a_chapter_that_fails_is_left_as_it_was(tmp_path):
    path = tmp_path / "broken.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]), path)
    before = path.read_bytes()
    with pytest.raises(SystemExit, match="broken.ipynb failed"):
        main(["refresh", str(path)])
    assert path.read_bytes() == before


@pytest.mark.slow
def test_the_notebooks_after_one_that_fails_are_still_refreshed(tmp_path):
    files = {tmp_path / "broken.ipynb": "1 / 0", tmp_path / "sound.ipynb": "print(6 * 7)"}
    for path, code in files.items():
        nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), path)
    with pytest.raises(SystemExit, match="broken.ipynb failed"):
        main(["refresh", *map(str, files)])
    assert nbformat.read(tmp_path / "sound.ipynb", 4).cells[0].outputs[0].text == "42\n"


@pytest.mark.slow
def test_one_changed_digit_in_a_saved_output_fails_nbval(tmp_path):
    saved = chapter(1).read_bytes()
    assert saved.count(b'"$30,363') == 1
    (tmp_path / "changed.ipynb").write_bytes(saved.replace(b'"$30,363', b'"$30,364'))
    shutil.copy(ROOT / "conftest.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "--rootdir=.", "."]
    command.append("--confcutdir=.")
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert result.returncode == 1
    assert b" 1 failed" in result.stdout
    assert b"30,364" in result.stdout


def test_a_learners_notebook_runs_beside_its_data_in_the_courses_python(tmp_path, monkeypatch):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text('{"argv": ["no-such-python"], "language": "python", "display_name": "Mine"}')
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    (tmp_path / "sales.txt").write_text("42")
    cell = nbformat.v4.new_code_cell("print(open('sales.txt').read())")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "mine.ipynb")
    refresh(tmp_path / "mine.ipynb")
    assert nbformat.read(tmp_path / "mine.ipynb", 4).cells[0].outputs[0].text == "42\n"


def test_a_teachers_own_notebook_runs_beside_its_data(tmp_path, monkeypatch):
    monkeypatch.setattr("course_utils.paths.NOTEBOOKS", tmp_path.resolve())
    (tmp_path / "sales.txt").write_text("42")
    cell = nbformat.v4.new_code_cell("print(open('sales.txt').read())")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "lab.ipynb")
    refresh(tmp_path / "lab.ipynb")
    assert nbformat.read(tmp_path / "lab.ipynb", 4).cells[0].outputs[0].text == "42\n"


@pytest.mark.slow
def test_a_dead_kernel_and_a_damaged_file_get_plain_messages(tmp_path):
    cell = nbformat.v4.new_code_cell("import os; os._exit(1)")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "dies.ipynb")
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    for name, said in [("dies.ipynb", "Python died"), ("cut.ipynb", "is not a notebook")]:
        with pytest.raises(SystemExit, match=said):
            main(["refresh", str(tmp_path / name)])
