"""Find a worked chapter by its number, and skip a test whose chapter a teacher has deleted.

Only a notebook that the course is known to have can count as deleted. So the complete course skips
nothing, and a test that asks for a wrong number fails.
"""

import pytest

from course_utils import paths
from course_utils.notebook.contents import left_out, whole_course

# These are read once, before any test puts a small course in the place of the real one.
COURSE = whole_course()
DELETED = left_out(COURSE)


def needs(*chapters, projects=()):
    """Skip the test, or the file, that calls this if any of these notebooks has been deleted."""
    for kind, numbers in {"chapter": chapters, "project": projects}.items():
        if gone := DELETED[kind].intersection(numbers):
            pytest.skip(f"{kind} {min(gone)} is not in notebooks/", allow_module_level=True)


def needs_every_notebook():
    needs(*DELETED["chapter"], projects=DELETED["project"])


def chapter(number):
    needs(number)
    [path] = [path for path in COURSE.chapters if paths.number_of(path) == number]
    return path


def project(number):
    needs(projects=[number])
    [path] = [path for path in COURSE.projects if paths.number_of(path) == number]
    return path


def is_deleted(path):
    """Say whether a link's target is a chapter or a project that has been deleted."""
    kinds = {"chapter": f"{paths.CHAPTER_NAME}.ipynb", "project": "project_[0-9]*.ipynb"}
    return any(
        path.match(pattern) and paths.number_of(path) in DELETED[kind]
        for kind, pattern in kinds.items()
    )
