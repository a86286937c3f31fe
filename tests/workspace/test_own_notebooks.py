"""A teacher's own notebooks and their files reach a learner, and replace none of their work."""

import json

import pytest

from course_utils import paths
from course_utils.cli import main
from course_utils.notebook.files import read_notebook, write_whole
from course_utils.workspace.copying import copy_course
from course_utils.workspace.updating import update
from tests.crawling import dead_links_in_notebooks
from tests.workspace.small import add_cells, code, contents, save, sources, text

LAB = "lab week 3.ipynb"
READING = 'import helpers\nread("lab/sales.csv"), read("../data/rents.txt")'
USED = ["helpers.py", "lab/sales.csv", "my map.png"]
UNUSED = ["answers/lab/sales.csv", "map.png.bak", "marks.csv"]


def write_lab(heading="# Lab"):
    prose = text(f"{heading}\n![A map](my%20map.png), [two](02_two.ipynb), benchmarks.csv", "top")
    save(paths.NOTEBOOKS / LAB, prose, code(READING, "read"), code("answer = ...", "blank"))


@pytest.fixture
def folder(course, tmp_path):
    write_lab()
    save(paths.NOTEBOOKS / "_solutions.ipynb", code("answer = 42"))
    for name in [*USED, *UNUSED, ".env", "../data/rents.txt"]:
        write_whole(paths.NOTEBOOKS / name, name.encode())
    return tmp_path / "mine"


def test_it_is_handed_out_with_the_files_that_it_names_and_no_others(folder, capsys):
    main(["copy", str(folder), "--chapters", "1"])
    course = ["01_one.ipynb", "chosen-chapters.json", "data/README.md", "data/towns.csv"]
    assert sorted(contents(folder)) == sorted([*course, LAB, *USED, "data/rents.txt"])
    assert 'read("data/rents.txt")' in "".join(sources(folder / LAB))
    assert read_notebook(folder / LAB).metadata.kernelspec.name == "python3"
    assert dead_links_in_notebooks(folder) == []
    said = capsys.readouterr().out
    assert f"own notebooks: {LAB}\n" in said
    assert f"because no notebook names them: {', '.join(UNUSED)}\n" in said


@pytest.mark.parametrize("name", ["2027_lab.ipynb", "3_lab.ipynb", "05b.ipynb", "práctica.ipynb"])
def test_a_name_need_not_look_like_anything(folder, name):
    save(paths.NOTEBOOKS / name, code("x = 1"))
    copy_course(folder)
    assert sources(folder / name)[-1] == "x = 1"
    assert [path.name for path in paths.chapters()] == ["01_one.ipynb", "02_two.ipynb"]


def test_an_update_brings_the_teachers_change_and_keeps_the_students_work(folder):
    copy_course(folder)
    lab = folder / LAB
    lab.write_text(lab.read_text("utf-8").replace("answer = ...", "answer = 7"), "utf-8")
    (folder / "lab/sales.csv").write_bytes(b"Mine")
    write_lab("# Lab, corrected")
    save(paths.NOTEBOOKS / "lab_4.ipynb", text("# Lab 4"))
    said = list(update(folder))
    assert sources(lab)[0].startswith("# Lab, corrected")
    assert sources(lab)[-1] == "answer = 7"
    assert (folder / "lab/sales.csv").read_bytes() == b"Mine"
    assert "lab_4.ipynb: added" in said
    assert any(line.startswith("lab/sales.csv differs") for line in said)


def test_a_students_notebook_of_the_same_name_is_left_alone(folder):
    save(folder / LAB, code("mine = 1"))
    before = (folder / LAB).read_bytes()
    copy_course(folder)
    assert any(line.startswith(f"{LAB} differs") for line in update(folder))
    assert (folder / LAB).read_bytes() == before


def test_a_notebook_with_no_cell_ids_is_updated_too(folder):
    def write(*lines):
        cells = [{"cell_type": "code", "source": line} for line in lines]
        old_kind = {"nbformat": 4, "nbformat_minor": 0, "cells": cells}
        (paths.NOTEBOOKS / LAB).write_text(json.dumps(old_kind))

    write("a = 1", "a = 1")
    copy_course(folder)
    add_cells(folder / LAB, code("mine = 1"))
    write("b = 2", "a = 1", "a = 1")
    list(update(folder))
    assert sources(folder / LAB)[1:] == ["b = 2", "a = 1", "a = 1", "mine = 1"]
    assert len({cell.id for cell in read_notebook(folder / LAB).cells}) == 5


def test_a_marked_solution_stops_the_copy(folder):
    save(paths.NOTEBOOKS / LAB, text("# Lab"), code("### BEGIN SOLUTION\nx = 1\n### END SOLUTION"))
    with pytest.raises(ValueError, match='A cell in "Lab" has its solution'):
        copy_course(folder)
