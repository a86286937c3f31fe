"""What many tests share."""

import pytest

from course_utils import design_matrix, load_franchise


@pytest.fixture
def towns():
    return load_franchise()


@pytest.fixture
def franchise(towns):
    """X and y for the 97 towns."""
    return design_matrix(towns["population"]), towns["profit"].to_numpy()


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run, because a second Playwright cannot start beside the first."""
    from tests.browser.lab import chromium  # Only the ci group has Playwright.

    with chromium() as browser:
        yield browser
