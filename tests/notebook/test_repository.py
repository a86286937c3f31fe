"""The site links to its repository only by an address that is public and holds no secret."""

import shutil

import pytest

from course_utils import paths
from course_utils.notebook.repository import repository


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    ("remote", "expected"),
    [
        ("https://github.com/school/our.course.git", "https://github.com/school/our.course"),
        ("git@gitlab.com:school/maths/course.git", "https://gitlab.com/school/maths/course"),
        ("https://name:secret@github.com/school/course", None),
        ("https://github.com/school/course?token=secret", None),
        ("https://git.school.internal/school/course", None),
        ("/srv/school/course", None),
    ],
)
def test_the_address_comes_from_the_remote(monkeypatch, tmp_path, remote, expected):
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    monkeypatch.setattr(paths, "ROOT", tmp_path / "no clone")
    assert repository() is None
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git" / "config").write_text(f'[remote "origin"]\nurl = {remote}\n', "utf-8")
    assert repository() == expected
