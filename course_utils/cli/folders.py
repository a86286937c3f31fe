"""The commands for a learner's folder: start, copy, update and progress."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from course_utils import paths
from course_utils.cli.options import (
    Commands,
    add_chapters_and_projects,
    add_editions,
    add_working_folder,
    describe,
    working_folder,
)
from course_utils.maths.inputs import count

if TYPE_CHECKING:
    from course_utils.notebook.cells import Edition


def _fill_folder(
    named: Path | None,
    wanted_edition: "Edition | None",
    chapters: Sequence[int] = (),
    projects: Sequence[int] = (),
) -> tuple[Path, "Edition"]:
    """Copy the files that a folder lacks, and return it with its own edition."""
    from course_utils.notebook.stamps import folder_edition
    from course_utils.workspace.choice import add_to_choice
    from course_utils.workspace.copying import copy_course
    from course_utils.workspace.updating import needing_teachers_course, stale_notebooks

    folder = working_folder(named, wanted_edition)
    if folder == paths.NOTEBOOKS:
        raise ValueError("That folder holds the originals. Choose another one to work in.")
    is_new = not folder.exists()
    existing_edition = folder_edition(folder)
    edition = wanted_edition or existing_edition or "learner"
    if chapters or projects:
        add_to_choice(folder, chapters, projects)
    written, kept = copy_course(folder, edition)
    print(f"Copied {count(len(written), 'file')} to {folder}")
    if kept:
        print(
            f"Kept {count(len(kept), 'file')} already there, unchanged. "
            "For a fresh copy or another edition, name a new folder."
        )
        stale = stale_notebooks(folder, edition)
        if stale and not needing_teachers_course(folder):
            print(
                f"An update is waiting for {count(len(stale), 'notebook')}. It keeps your work. To "
                f'get it, stop JupyterLab and run: course update "{folder}"'
            )
    if is_new and named is None:
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return folder, existing_edition or edition


def add_start(commands: Commands) -> None:
    command = commands.add_parser(
        "start",
        help="copy the chapters to a working folder and open JupyterLab where you left off",
        epilog="Any other options go to JupyterLab. Put FOLDER before them.",
        allow_abbrev=False,
    )
    add_working_folder(command)
    add_editions(command)
    command.set_defaults(perform=_start)


def _start(options: argparse.Namespace) -> None:
    from course_utils.workspace.starting import start

    folder, edition = _fill_folder(options.folder, options.edition)
    start(folder, edition, options.jupyter)


def add_copy(commands: Commands) -> None:
    command = commands.add_parser("copy", help="copy the chapters, and never overwrite a file")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the copies go")
    add_editions(command)
    add_chapters_and_projects(command)
    command.set_defaults(perform=_copy)


def _copy(options: argparse.Namespace) -> None:
    from course_utils.workspace.choice import contents_of

    folder, _ = _fill_folder(options.folder, options.edition, options.chapters, options.projects)
    describe(contents_of(folder))


def add_update(commands: Commands) -> None:
    command = commands.add_parser("update", help="bring your folder up to date, and keep your work")
    add_working_folder(command)
    command.set_defaults(perform=_update)


def _update(options: argparse.Namespace) -> None:
    from course_utils.workspace.updating import update

    for line in update(working_folder(options.folder)):
        print(line)


def add_progress(commands: Commands) -> None:
    command = commands.add_parser("progress", help="show what you have done, and what is next")
    add_working_folder(command)
    command.set_defaults(perform=_progress)


def _progress(options: argparse.Namespace) -> None:
    from course_utils.workspace.progress import progress
    from course_utils.workspace.updating import require_course

    folder = working_folder(options.folder)
    require_course(folder)
    print(f"In {folder}\n", *progress(folder), sep="\n")
