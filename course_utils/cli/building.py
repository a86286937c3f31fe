"""The commands that build the course: site, refresh and merge."""

import argparse
import os
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from course_utils import paths
from course_utils.cli.options import Commands, add_chapters_and_projects, describe, full_path

SITE_EXTRA = (
    "jupyterlite_core",
    "jupyterlite_pyodide_kernel",
    "myst_parser",
    "sphinx_book_theme",
    "sphinx_revealjs",
    "sphinx-mathjax-offline",
)
# A browser keeps a learner's work under the site's address, so the port must not change by itself.
PORT = 8642


def _warn_of_mismatches(notebooks: Sequence[Path], *, record: bool) -> None:
    """Say where the text or the slides of those notebooks that are chapters are out of date."""
    from course_utils.slides import mismatches

    names = {path.name for path in notebooks if path.resolve().parent == paths.NOTEBOOKS}
    if not names:
        return
    course = mismatches.read_course()
    numbers = [number for number, name in course.names.items() if name in names]
    if record:
        mismatches.record_repeats(course, numbers)
    for line in mismatches.warnings(course, numbers):
        print(line, flush=True)


def add_site(commands: Commands) -> None:
    command = commands.add_parser("site", help="build the website and the slides")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the site goes")
    add_chapters_and_projects(command)
    command.add_argument(
        "--serve", action="store_true", help="then serve it to this computer, so that code runs"
    )
    command.add_argument("--port", type=int, help=f"for --serve (default: {PORT})")
    command.add_argument(
        "--handouts",
        type=Path,
        metavar="FOLDER",
        help="publish only the work that `course assign` wrote here, with no solutions",
    )
    command.add_argument(
        "--packages",
        default=os.environ.get("PYODIDE_PACKAGES"),
        metavar="FOLDER",
        help="a folder or a mirror's address that has Pyodide's packages (default: the variable "
        "PYODIDE_PACKAGES, or else Pyodide's own site)",
    )
    command.set_defaults(perform=_site)


def _site(options: argparse.Namespace) -> None:
    if not all(find_spec(name) for name in SITE_EXTRA):
        raise ValueError(
            'The website needs the "site" extra. In a clone of the course: pip install ".[site]"'
        )
    from course_utils.notebook.contents import chosen
    from course_utils.site import build_set_work_site, build_site
    from course_utils.site.serving import serve

    folder = full_path(options.folder)
    if options.handouts:
        if options.chapters or options.projects:
            raise ValueError("With --handouts, choose the chapters and projects in course assign.")
        print("Building a site for the set work...", flush=True)
        home = build_set_work_site(folder, full_path(options.handouts), options.packages)
    else:
        contents = chosen(options.chapters, options.projects)
        describe(contents)
        _warn_of_mismatches(contents.chapters, record=False)
        print("Building the website and the slides...", flush=True)
        home = build_site(folder, options.packages, contents)
    if options.serve:
        serve(home.parent, PORT if options.port is None else options.port)
    else:
        print(f"Open {home}")


def add_refresh(commands: Commands) -> None:
    command = commands.add_parser("refresh", help="run the worked chapters and save their outputs")
    command.add_argument(
        "notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help="default: chapters and projects"
    )
    command.set_defaults(perform=_refresh)


def _refresh(options: argparse.Namespace) -> None:
    from course_utils.notebook.refresh import refresh

    if paths.INSTALLED and not options.notebooks:
        raise ValueError("Run this in a clone of the course, or name the notebooks to refresh.")
    failures = []
    for path in options.notebooks or paths.notebooks():
        try:
            changed = refresh(path)
        except ValueError as error:
            failures.append(f"{path.name} failed, and was left as it was.\n{error}")
            print(f"{path.name}: failed", flush=True)
            continue
        print(f"{path.name}: {'updated' if changed else 'unchanged'}", flush=True)
    try:
        _warn_of_mismatches(options.notebooks or paths.chapters(), record=True)
    except ValueError as error:
        failures.append(f"The text and the slides were not checked. {error}")
    if failures:  # One traceback is enough to read, and more would bury the warnings.
        raise ValueError(failures[0])


def add_merge(commands: Commands) -> None:
    command = commands.add_parser("merge", help="resolve the conflicts that git left in notebooks")
    command.set_defaults(perform=_merge)


def _merge(options: argparse.Namespace) -> None:
    from course_utils.notebook.conflicts import settle_conflicts

    if paths.INSTALLED:
        raise ValueError("Run this in a clone of the course, as: python run.py course merge")
    report = settle_conflicts(paths.ROOT)
    for line in report.done:
        print(line, flush=True)
    if report.undecided:
        raise ValueError(
            "These conflicts need your decision. In a cell, keep the text that you want and delete "
            "the marker lines. Then run `course merge` again.\n" + "\n".join(report.undecided)
        )
    print("No conflict is left. Run `course refresh`, and then commit.")
