"""No verdict changes by accident. transcript.py says how to record a deliberate change."""

import pytest

from course_utils import paths
from tests.content.transcript import in_the_notebook, mistakes_of, recorded

each_notebook = pytest.mark.parametrize("path", paths.notebooks(), ids=lambda path: path.stem)


@each_notebook
def test_each_known_mistake_is_told_what_it_was(path):
    assert mistakes_of(path) == recorded(path)["mistakes"]


@pytest.mark.slow
@each_notebook
def test_each_starter_and_solution_is_told_what_it_was(path):
    assert in_the_notebook(path) == recorded(path)["answers"]
