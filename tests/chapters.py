"""Find a worked chapter by its number."""

from course_utils.paths import NOTEBOOKS


def chapter(number):
    [path] = NOTEBOOKS.glob(f"{number:02}_*.ipynb")
    return path
