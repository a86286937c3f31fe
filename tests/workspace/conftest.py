import pytest

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from tests.workspace.small import save, text


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Replace the course with two chapters and a table, and return the folder that has them."""
    catalogue()  # The records read the real tables, so they are loaded first.
    root = tmp_path / "course"
    monkeypatch.setattr(paths, "NOTEBOOKS", root / "notebooks")
    monkeypatch.setattr(paths, "DATA", root / "data")
    save(paths.NOTEBOOKS / "01_one.ipynb", text("# 1. One"), text("", exercise="units"))
    save(paths.NOTEBOOKS / "02_two.ipynb", text("# 2. Two"))
    paths.DATA.mkdir()
    (paths.DATA / "towns.csv").write_bytes(b"10,20\n30,40\n")
    (paths.DATA / "README.md").write_bytes(b"The tables.\n")
    return root
