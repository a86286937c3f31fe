"""Settings shared by the tests and the doctests."""

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import settings

import course_utils
from course_utils.exercises.feedback import RESULT

matplotlib.use("agg")
settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    """Have nbval compare a verdict's words, and not its record, which a refresh trims."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += (RESULT,)


@pytest.fixture(autouse=True)
def _public_names_and_no_leftover_figures(doctest_namespace):
    doctest_namespace.update(
        design_matrix=course_utils.design_matrix,
        fit=course_utils.fit,
        gradient_descent=course_utils.gradient_descent,
        load_franchise=course_utils.load_franchise,
    )
    yield
    plt.close("all")
