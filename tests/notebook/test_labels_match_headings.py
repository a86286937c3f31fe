"""The judge numbers the records, and must agree with the headings in the notebooks."""

import re

import pytest

from course_utils import paths
from course_utils.exercises.catalogue import label_of
from course_utils.notebook.editions import edition_of
from course_utils.notebook.files import read_notebook, tagged


@pytest.mark.parametrize("path", paths.notebooks(), ids=lambda path: path.stem)
def test_each_label_is_in_its_exercises_heading(path):
    section = ""
    for cell in edition_of(read_notebook(path), "learner").cells:
        if tagged(cell, "question"):
            if heading := re.match(r"## (.+)", cell.source):
                section = heading[1]
            own = re.match(r"### (\w+ [\d.]+)", cell.source)
            number = re.search(r"\*\*Question (\d+)", cell.source)
            wanted = own[1] if own else f"{section} question {number[1]}"
            assert label_of(cell.metadata.exercise) == wanted
