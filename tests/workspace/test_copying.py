"""A copy of the course fills a folder's gaps, and overwrites nothing."""

import sys
from dataclasses import replace

import pytest

from course_utils.exercises.catalogue import catalogue
from course_utils.notebook import editions
from course_utils.workspace.copying import copy_course
from tests.workspace.small import contents, sources

FILES = ["01_one.ipynb", "02_two.ipynb", "data/towns.csv", "data/README.md"]


def test_a_new_folder_gets_the_tables_and_the_chapters_with_blanks(course, tmp_path):
    folder = tmp_path / "mine"
    assert copy_course(folder) == ([folder / name for name in FILES], [])
    assert (folder / "data/towns.csv").read_bytes() == b"10,20\n30,40\n"
    assert any(source.startswith("answer = ...") for source in sources(folder / FILES[0]))


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_there_is_left_as_it_is(course, tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / name).write_bytes(b"Mine")
    written, kept = copy_course(tmp_path)
    assert (len(written), kept, (tmp_path / name).read_bytes()) == (3, [tmp_path / name], b"Mine")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_nothing_is_written_through_a_link_whose_target_has_gone(course, tmp_path):
    (tmp_path / FILES[0]).symlink_to(tmp_path / "gone.ipynb")
    copy_course(tmp_path)
    assert not (tmp_path / "gone.ipynb").exists()


def test_a_damaged_original_stops_the_copy_before_any_file_is_written(course, tmp_path):
    (course / "notebooks" / FILES[1]).write_text("{")
    with pytest.raises(ValueError, match="02_two.ipynb is not a notebook"):
        copy_course(tmp_path / "mine")
    assert contents(tmp_path / "mine") == {}


def test_an_exercise_for_a_chapter_that_does_not_exist_is_refused(course, tmp_path, monkeypatch):
    stray = replace(catalogue()["units"], chapter=99)
    monkeypatch.setattr(editions, "catalogue", lambda: {"units": stray})
    with pytest.raises(ValueError, match="chapter 99, and there is none"):
        copy_course(tmp_path / "mine")
