"""A notebook says which of its cells are the course's, by its stamp or by its release."""

import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat import v4

from course_utils import paths
from course_utils.notebook import stamps
from course_utils.notebook.files import notebook_bytes
from course_utils.notebook.stamps import STAMP, Origin, fingerprint, origin, stamped
from tests.chapters import needs

ONE = "01_exploring_the_data"
ABC = "ba7816bf8f"  # How the published SHA-256 of "abc" begins.


def released(name):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released/format-1.zip") as archive:
        return archive.read(name).decode()


def notebook_of(*sources):
    return v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])


def test_a_fingerprint_ignores_the_ends_of_lines_and_nothing_else():
    assert fingerprint("\nabc \r\n") == ABC
    assert fingerprint("if a: \r\n  b") == fingerprint("if a:\n  b") != fingerprint("if a:\nb")


def test_a_stamp_remembers_the_cells_as_they_were_handed_out():
    notebook = stamped(notebook_of("abc", "abc"), "homework")
    notebook.cells[0].source = "Edited"
    assert notebook.metadata[STAMP] == {"format": 3, "edition": "homework", "cells": f"{ABC} {ABC}"}
    assert origin(ONE, notebook) == Origin("homework", [ABC, ABC])


def test_a_notebook_from_a_later_release_is_refused():
    notebook = stamped(notebook_of("abc"), "learner")
    notebook.metadata[STAMP]["format"] = 4
    with pytest.raises(ValueError, match="from a later release"):
        origin(ONE, notebook)


def test_with_no_stamp_and_no_release_every_cell_is_the_learners():
    assert origin("14_other_peoples_tools", notebook_of("abc")) == Origin("learner", [])


def test_a_released_notebook_is_known_without_a_stamp():
    notebook = nbformat.reads(released(f"{ONE}.ipynb"), 4)
    assert origin(ONE, notebook) == Origin("learner", stamps.fingerprints(notebook.cells))


@pytest.mark.parametrize(
    ("cells", "edition"),
    [
        (["title", "blank", "hint"], "learner"),
        (["title", "blank"], "homework"),
        (["title", "blank", "mine"], "homework"),
        (["title", "solution"], "worked"),
        (["hint"], "learner"),
    ],
)
def test_a_released_notebook_is_of_the_edition_that_it_differs_least_from(
    monkeypatch, cells, edition
):
    editions = {
        "worked": ["title", "solution", "reason"],
        "learner": ["title", "blank", "hint", "fold"],
        "homework": ["title", "blank"],
    }
    known = {name: [fingerprint(text) for text in texts] for name, texts in editions.items()}
    monkeypatch.setattr(stamps, "released_cells", lambda name: known)
    assert origin(ONE, notebook_of(*cells)).edition == edition


def test_a_released_answer_is_known_by_its_cells_id():
    cells = nbformat.reads(released(f"{ONE}.ipynb"), 4).cells
    (units,) = [c for c in cells if c.cell_type == "code" and 'check("units"' in c.source]
    assert stamps.released_answer(units.id) == "units"
    assert stamps.released_answer(units.id, "writing") is None
    assert stamps.released_answer(cells[0].id) is None


def test_a_released_table_is_known_only_while_it_is_unchanged():
    table = released("data/houston.csv")
    assert stamps.is_released_data("houston.csv", table)
    assert not stamps.is_released_data("houston.csv", table + "1,2\n")


def test_a_folder_is_of_the_edition_that_most_of_its_readable_chapters_are(tmp_path):
    needs(1, 2, 3, 4)
    assert stamps.folder_edition(tmp_path) is None
    damaged, *others = (tmp_path / chapter.name for chapter in paths.chapters()[:4])
    damaged.write_text("{")
    for path, edition in zip(others, ["learner", "worked", "worked"], strict=True):
        path.write_bytes(notebook_bytes(stamped(notebook_of("abc"), edition)))
    assert stamps.folder_edition(tmp_path) == "worked"
