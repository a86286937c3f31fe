"""Find a worked chapter by its number, and skip a test whose chapter a teacher has deleted."""

import pytest

from course_utils import paths
from course_utils.notebook.contents import left_out, whole_course

# These are read once, before any test puts a small course in the place of the real one.
COURSE = whole_course()
DELETED = left_out(COURSE)


def _notebook(kind, number, notebooks):
    if number in DELETED[kind]:
        pytest.skip(f"{kind} {number} is not in notebooks/", allow_module_level=True)
    [path] = [path for path in notebooks if paths.number_of(path) == number]
    return path


def chapter(number):
    return _notebook("chapter", number, COURSE.chapters)


def project(number):
    return _notebook("project", number, COURSE.projects)
