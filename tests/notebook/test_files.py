"""A notebook is read despite an editor's changes, and a file is written whole or not at all."""

import json
import sys
from pathlib import Path

import pytest
from nbformat import v4

from course_utils.mime import PLOTLY
from course_utils.notebook.files import (
    drafting,
    notebook_bytes,
    plain_text,
    read_notebook,
    tagged,
    write_whole,
)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_fields_that_an_editor_dropped_are_put_back_and_the_others_kept(tmp_path):
    run = v4.new_code_cell("1", execution_count=3, outputs=[v4.new_output("stream", text="θ")])
    bare = [{"cell_type": kind, "source": "x", "id": kind} for kind in ("code", "markdown")]
    content = {"nbformat": 4, "nbformat_minor": 5, "cells": [run, *bare]}
    (tmp_path / "a.ipynb").write_text(json.dumps(content, ensure_ascii=False), "utf-8-sig")
    cells = [run, v4.new_code_cell("x", id="code"), v4.new_markdown_cell("x", id="markdown")]
    assert read_notebook(tmp_path / "a.ipynb") == v4.new_notebook(cells=cells)


@pytest.mark.parametrize("content", [b"", b'{"cells": [', b"[]", b"{}", b'{"cells": [1]}', b"\xe9"])
def test_a_damaged_notebook_is_refused_in_plain_words(tmp_path, content):
    (tmp_path / "a.ipynb").write_bytes(content)
    with pytest.raises(ValueError, match="a.ipynb is not a notebook in UTF-8"):
        read_notebook(tmp_path / "a.ipynb")


def test_a_plotly_figure_is_saved_on_one_line_and_reads_back_the_same(tmp_path):
    figure = {"data": [{"x": [1, 2], "name": "θ\n}"}], "layout": {}}
    output = v4.new_output("display_data", {PLOTLY: figure, "text/plain": "A plot"})
    notebook = v4.new_notebook(cells=[v4.new_code_cell(outputs=[output, output])])
    write_whole(tmp_path / "a.ipynb", notebook_bytes(notebook))
    line = f'"{PLOTLY}": ' + '{"data":[{"name":"θ\\n}","x":[1,2]}],"layout":{}},\n'
    assert (tmp_path / "a.ipynb").read_text("utf-8").count(line) == 2
    assert read_notebook(tmp_path / "a.ipynb") == notebook


def test_a_write_makes_the_folders_that_it_needs(tmp_path):
    write_whole(tmp_path / "a/b/c.txt", b"new")
    assert contents(tmp_path / "a/b") == {"c.txt": b"new"}


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    def write_half():
        with drafting(tmp_path / "a.txt") as draft:
            draft.write_bytes(b"ne")
            raise OSError("The disk is full")

    (tmp_path / "a.txt").write_bytes(b"old")
    with pytest.raises(OSError, match="full"):
        write_half()
    assert contents(tmp_path) == {"a.txt": b"old"}


def test_a_file_that_another_program_has_locked_is_left_and_reported(tmp_path, monkeypatch):
    def refuse(draft, path):
        raise PermissionError

    (tmp_path / "a.txt").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(ValueError, match="a.txt cannot be replaced"):
        write_whole(tmp_path / "a.txt", b"new")
    assert contents(tmp_path) == {"a.txt": b"old"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_write_keeps_a_link_a_mode_and_the_files_beside_it(tmp_path):
    real, link = tmp_path / "real.ipynb", tmp_path / "mine.ipynb"
    real.touch(0o600)
    link.symlink_to(real)
    (tmp_path / "mine.tmp").write_bytes(b"mine")
    write_whole(link, b"new")
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert contents(tmp_path) == {"real.ipynb": b"new", "mine.ipynb": b"new", "mine.tmp": b"mine"}


def test_an_outputs_words_are_found_whether_it_was_printed_or_displayed():
    printed = v4.new_output("stream", text="a")
    displayed = v4.new_output("display_data", {"text/plain": "b"})
    picture = v4.new_output("display_data", {"image/png": "AA"})
    assert [plain_text(each) for each in (printed, displayed, picture)] == ["a", "b", ""]


def test_a_cell_has_only_its_own_tags():
    cell = v4.new_code_cell(metadata={"tags": ["hint"]})
    assert tagged(cell, "hint")
    assert not tagged(cell, "answer")
    assert not tagged(v4.new_code_cell(), "hint")
