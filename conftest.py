"""Settings shared by the tests and the doctests."""

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import settings

import course_utils
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.contents import summary, whole_course
from course_utils.paths import own_notebooks

matplotlib.use("agg")
settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """Share a whole run between the cores by file, so that a notebook keeps its kernel."""
    whole = not (config.option.file_or_dir or config.option.keyword or config.option.usepdb)
    if (
        whole
        and not hasattr(config, "workerinput")
        and getattr(config.option, "numprocesses", 0) is None
    ):
        config.option.numprocesses, config.option.maxprocesses = "auto", 8
        config.option.dist = "loadfile"
    return (yield)


def pytest_terminal_summary(terminalreporter):
    """Say so if notebooks have been deleted, because tests/chapters.py then skips their tests."""
    if has := summary(whole_course()):
        terminalreporter.write_line(f"{has} The tests that need any other were skipped.")


def pytest_collectstart(collector):
    """Have nbval compare a verdict's words, and not its record, which a refresh trims."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += (RESULT,)
        collector.sanitize_patterns[" mathjax_ignore"] = ""  # Older pandas leaves this class out.
        if collector.path in own_notebooks():  # A bare plt.plot shows its line's memory address.
            collector.sanitize_patterns[" at 0x[0-9A-Fa-f]+"] = ""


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
