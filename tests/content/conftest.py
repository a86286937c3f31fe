"""Hold an exercise to working that is written here, apart from its record."""

import pandas as pd
import pytest

from course_utils import check, data_file
from course_utils.exercises.catalogue import catalogue


@pytest.fixture
def read():
    """Load one of the course's tables with pandas alone."""
    return lambda name: pd.read_csv(data_file(f"{name}.csv"))


@pytest.fixture
def judged():
    """Assert that `right` passes, and that each listed mistake is told from its wrong working.

    `wrong` has a list of answers under the id of every mistake in the record, and any general ones.
    """

    def judged(name, right, wrong, data=None):
        feedback = check(name, right, data)
        assert feedback.passed, feedback
        told = {id: [check(name, each, data).mistake for each in wrong[id]] for id in wrong}
        assert told == {id: [id] * len(answers) for id, answers in wrong.items()}
        untested = [m.id for m in catalogue()[name].mistakes if not wrong.get(m.id)]
        assert untested == []

    return judged
