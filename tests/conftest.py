"""Data that many tests share."""

import pytest

from course_utils import design_matrix, load_franchise


@pytest.fixture
def towns():
    return load_franchise()


@pytest.fixture
def franchise(towns):
    """X and y for the 97 towns."""
    return design_matrix(towns["population"]), towns["profit"].to_numpy()
