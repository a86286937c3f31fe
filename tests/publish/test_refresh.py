import shutil
import subprocess
import sys

import nbformat
import pytest

from course_utils.cli import main
from course_utils.paths import ROOT, chapters
from course_utils.publish.refresh import refresh


def test_a_second_refresh_changes_no_byte(tmp_path):
    path = tmp_path / "chapter.ipynb"
    shutil.copy(chapters()[3], path)  # It has still figures and both kinds of explorer.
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


def test_one_changed_digit_in_a_saved_output_fails_nbval(tmp_path):
    saved = chapters()[0].read_bytes()
    assert saved.count(b'"$30,363') == 1
    (tmp_path / "changed.ipynb").write_bytes(saved.replace(b'"$30,363', b'"$30,364'))
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "--rootdir=.", "."]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert result.returncode == 1
    assert b" 1 failed" in result.stdout
    assert b"30,364" in result.stdout
