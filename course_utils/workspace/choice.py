"""The file in which a copy of the course remembers the chapters and projects chosen for it."""

import json
from collections.abc import Collection
from pathlib import Path

from course_utils import paths
from course_utils.notebook.contents import Contents, require_choice, whole_course
from course_utils.notebook.files import write_whole

FILE = "chosen-chapters.json"
FORMAT = 1


def _remembered(folder: Path) -> tuple[set[int], set[int]]:
    """Return the numbers of the chapters and of the projects in a folder's file, if it has one."""
    path = folder / FILE
    if not path.exists():
        return set(), set()
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] <= FORMAT:
            return set(map(int, saved["chapters"])), set(map(int, saved["projects"]))
    except (ValueError, KeyError, TypeError):
        raise ValueError(
            f"{path} is damaged. Delete it to get the whole course, and your work is kept. To "
            "keep to some chapters, then run course copy on this folder with --chapters."
        ) from None
    raise ValueError(f"{path} is from a later release of the course. Install that.")


def _numbers_of(folder: Path) -> tuple[set[int], set[int]]:
    """Return the chapters and the projects that a folder remembers, or has a notebook for."""
    chapters, projects = _remembered(folder)
    course = whole_course()
    chapters |= {paths.number_of(p) for p in course.chapters if (folder / p.name).exists()}
    projects |= {paths.number_of(p) for p in course.projects if (folder / p.name).exists()}
    return chapters, projects


def contents_of(folder: Path) -> Contents:
    """Return the notebooks that belong in a folder. With no choice, that is all of them."""
    if not (folder / FILE).exists():
        return whole_course()
    return whole_course().only(*_numbers_of(folder))


def add_to_choice(folder: Path, chapters: Collection[int], projects: Collection[int]) -> None:
    """Have a folder remember these chapters and projects, with any that it had before."""
    had_chapters, had_projects = _numbers_of(folder)
    require_choice(chapters, projects, needs_chapter=not had_chapters)
    saved = {
        "format": FORMAT,
        "chapters": sorted({*had_chapters, *chapters}),
        "projects": sorted({*had_projects, *projects}),
    }
    write_whole(folder / FILE, f"{json.dumps(saved)}\n".encode())
