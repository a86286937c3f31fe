"""In a fork that has deleted a chapter, its tests are skipped. Otherwise none is."""

import os
import shutil
import subprocess
import sys

import pytest

from course_utils import paths
from tests.chapters import chapter, needs_every_notebook

# These have tests of every notebook, of the links to each, and of one chapter alone.
TESTS = ["tests/test_docs.py", "tests/test_chapters.py", "tests/content/test_chapter16.py"]


@pytest.mark.slow
@pytest.mark.parametrize("deleted", [[], [7, 16]])
def test_the_tests_pass_and_say_if_any_were_skipped(tmp_path, deleted):
    needs_every_notebook()
    ignored = shutil.ignore_patterns("__pycache__", *(chapter(k).name for k in deleted))
    for folder in ["course_utils", "data", "docs", "notebooks", "tests"]:
        shutil.copytree(paths.ROOT / folder, tmp_path / folder, ignore=ignored)
    for file in paths.ROOT.glob("[!.]*"):
        if file.is_file():
            shutil.copy(file, tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "-k", "link or once or chapter16", *TESTS]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert ("skipped" in done.stdout) == bool(deleted)
    assert ("This course has chapters 0 to 6, 8 to 15 and 17," in done.stdout) == bool(deleted)
