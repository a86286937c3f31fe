"""The `course` command.

Each command has two functions, side by side: `_add_NAME` lists its options, and `_NAME` does its
work. A command imports what it needs only when it runs, so that the others start quickly.
"""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from course_utils import paths
from course_utils.maths.inputs import count

if TYPE_CHECKING:
    from course_utils.notebook.cells import Edition
    from course_utils.notebook.contents import Contents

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
SECONDS = 60
# A command, one of its options, and the option without which that one does nothing.
DEPENDENT_OPTIONS = [
    ("site", "port", "serve"),
    ("assign", "title", "exercises"),
    ("mark", "column", "gradebook"),
    ("mark", "seconds", "run"),
]
# A command, one of its options, and an option with which that one does nothing.
EXCLUDED_OPTIONS = [
    ("quiz", "versions", "practice"),
    ("quiz", "title", "practice"),
    ("quiz", "seed", "practice"),
]
# `course start` passes every other option to JupyterLab.
START_OPTIONS = {"--worked", "--no-solutions", "-h", "--help"}

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


# What several commands share.


def _add_working_folder(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="default: the one you work in"
    )


def _add_editions(command: argparse.ArgumentParser) -> None:
    editions = command.add_mutually_exclusive_group()
    editions.add_argument(
        "--worked",
        dest="edition",
        action="store_const",
        const="worked",
        help="with solutions and outputs in place, for a lecture",
    )
    editions.add_argument(
        "--no-solutions",
        dest="edition",
        action="store_const",
        const="homework",
        help="without hints or solutions, for homework",
    )


class _Numbers(argparse.Action):
    """Read numbers and ranges, such as 1-6 8 9, into one list."""

    def __call__(self, parser: Any, options: Any, words: Any, option: Any = None) -> None:
        numbers = list(getattr(options, self.dest))
        for word in words:
            found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", word)
            run = range(int(found[1]), int(found[2] or found[1]) + 1) if found else []
            if not run:
                parser.error(f"{option} takes numbers and ranges, as in 1-6 8 9, and not {word!r}.")
            numbers += run
        setattr(options, self.dest, list(dict.fromkeys(numbers)))


def _add_numbers(command: argparse.ArgumentParser, option: str, help: str) -> None:
    command.add_argument(option, nargs="+", action=_Numbers, default=[], metavar="N", help=help)


def _add_chapters_and_projects(command: argparse.ArgumentParser) -> None:
    _add_numbers(command, "--chapters", "only these chapters, as in 1-6 8 9")
    _add_numbers(command, "--projects", "only these projects")


def _describe(contents: "Contents") -> None:
    """Tell a teacher what their course has, and what it lacks."""
    from course_utils.notebook.companions import own_material
    from course_utils.notebook.contents import summary, unmet_prerequisites

    for line in filter(
        None, [summary(contents), *unmet_prerequisites(contents), *own_material(contents)]
    ):
        print(line)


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


def _add_marker(command: argparse.ArgumentParser) -> None:
    command.add_argument("--marker", help="your name, for your decisions (default: your login)")


def _full_path(path: Path) -> Path:
    return path.expanduser().resolve()


def _working_folder(named: Path | None, edition: "Edition | None" = None) -> Path:
    """Return the folder that was named, or else the one that the learner has been working in."""
    from course_utils.workspace.starting import usual_folder

    return _full_path(named or usual_folder(edition))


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

    folder = _working_folder(named, wanted_edition)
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


# The commands.


def _add_start(commands: Commands) -> None:
    command = commands.add_parser(
        "start",
        help="copy the chapters to a working folder and open JupyterLab where you left off",
        epilog="Any other options go to JupyterLab. Put FOLDER before them.",
        allow_abbrev=False,
    )
    _add_working_folder(command)
    _add_editions(command)
    command.set_defaults(perform=_start)


def _start(options: argparse.Namespace) -> None:
    from course_utils.workspace.starting import start

    folder, edition = _fill_folder(options.folder, options.edition)
    start(folder, edition, options.jupyter)


def _add_copy(commands: Commands) -> None:
    command = commands.add_parser("copy", help="copy the chapters, and never overwrite a file")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the copies go")
    _add_editions(command)
    _add_chapters_and_projects(command)
    command.set_defaults(perform=_copy)


def _copy(options: argparse.Namespace) -> None:
    from course_utils.workspace.choice import contents_of

    folder, _ = _fill_folder(options.folder, options.edition, options.chapters, options.projects)
    _describe(contents_of(folder))


def _add_update(commands: Commands) -> None:
    command = commands.add_parser("update", help="bring your folder up to date, and keep your work")
    _add_working_folder(command)
    command.set_defaults(perform=_update)


def _update(options: argparse.Namespace) -> None:
    from course_utils.workspace.updating import update

    for line in update(_working_folder(options.folder)):
        print(line)


def _add_progress(commands: Commands) -> None:
    command = commands.add_parser("progress", help="show what you have done, and what is next")
    _add_working_folder(command)
    command.set_defaults(perform=_progress)


def _progress(options: argparse.Namespace) -> None:
    from course_utils.workspace.progress import progress
    from course_utils.workspace.updating import require_course

    folder = _working_folder(options.folder)
    require_course(folder)
    print(f"In {folder}\n", *progress(folder), sep="\n")


def _add_site(commands: Commands) -> None:
    command = commands.add_parser("site", help="build the website and the slides")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the site goes")
    _add_chapters_and_projects(command)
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

    folder = _full_path(options.folder)
    if options.handouts:
        if options.chapters or options.projects:
            raise ValueError("With --handouts, choose the chapters and projects in course assign.")
        print("Building a site for the set work...", flush=True)
        home = build_set_work_site(folder, _full_path(options.handouts), options.packages)
    else:
        contents = chosen(options.chapters, options.projects)
        _describe(contents)
        _warn_of_mismatches(contents.chapters, record=False)
        print("Building the website and the slides...", flush=True)
        home = build_site(folder, options.packages, contents)
    if options.serve:
        serve(home.parent, PORT if options.port is None else options.port)
    else:
        print(f"Open {home}")


def _add_refresh(commands: Commands) -> None:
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


def _add_merge(commands: Commands) -> None:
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


def _add_assign(commands: Commands) -> None:
    command = commands.add_parser(
        "assign", help="write chapters, projects or single exercises to hand out for marks"
    )
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the notebooks go")
    _add_chapters_and_projects(command)
    command.add_argument(
        "--exercises",
        nargs="+",
        default=[],
        metavar="NAME",
        help="single exercises for one notebook, by number (5.3) or by name (one-step)",
    )
    command.add_argument("--title", help="the heading of the notebook of --exercises")
    command.add_argument("--class-code", help="changes the projects' data (default: a new one)")
    command.add_argument(
        "--own-data", action="store_true", help="your students install your own tables"
    )
    command.set_defaults(perform=_assign)


def _assign(options: argparse.Namespace) -> None:
    from course_utils.classroom.assigning import assign

    lines = assign(
        _full_path(options.folder),
        options.chapters,
        options.projects,
        options.class_code,
        own_data=options.own_data,
        exercises=options.exercises,
        title=options.title,
    )
    print(*lines, sep="\n")


def _add_quiz(commands: Commands) -> None:
    command = commands.add_parser("quiz", help="write a test on fresh numbers, or some practice")
    command.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="where it goes (default for --practice: the one you work in)",
    )
    kinds = command.add_mutually_exclusive_group()
    kinds.add_argument(
        "--notebook", action="store_true", help="write notebooks for `course mark`, not papers"
    )
    kinds.add_argument(
        "--practice", action="store_true", help="write a notebook for yourself, with the working"
    )
    _add_numbers(
        command, "--chapters", "default: all but 0, or for --practice those that you have started"
    )
    command.add_argument("--questions", type=int, metavar="N", help="default: 10, if there are 10")
    command.add_argument("--versions", type=int, metavar="N", help="default: 1")
    command.add_argument("--title", help="the heading of each paper (default: Test)")
    command.add_argument("--seed", help="any word: the same one gives the same test (default: new)")
    command.set_defaults(perform=_quiz)


def _quiz(options: argparse.Namespace) -> None:
    lines = _practice(options) if options.practice else _test(options)
    print(*lines, sep="\n")


def _practice(options: argparse.Namespace) -> list[str]:
    from course_utils.workspace.practice import write_practice
    from course_utils.workspace.updating import require_course

    folder = _working_folder(options.folder)
    require_course(folder)
    return write_practice(folder, options.chapters, options.questions)


def _test(options: argparse.Namespace) -> list[str]:
    from course_utils.classroom.quiz import Options, write_quiz

    if options.folder is None:
        raise ValueError("Name a FOLDER for the test. To practise by yourself, add --practice.")
    settings = Options(
        chapters=options.chapters,
        questions=options.questions,
        versions=1 if options.versions is None else options.versions,
        title="Test" if options.title is None else options.title,
        seed=options.seed,
        as_notebooks=options.notebook,
    )
    return write_quiz(_full_path(options.folder), settings)


def _add_mark(commands: Commands) -> None:
    command = commands.add_parser("mark", help="mark a class's notebooks")
    command.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or a zip")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the marks go")
    _add_chapters_and_projects(command)
    command.add_argument("--class-code", help="the one that you set (default: the commonest)")
    command.add_argument("--gradebook", type=Path, metavar="EXPORT.csv", help="fill a copy of this")
    command.add_argument("--column", help="the gradebook's column, if there is more than one")
    command.add_argument("--run", action="store_true", help="run the students' code, as you")
    command.add_argument("--seconds", type=int, help=f"a notebook, for --run (default: {SECONDS})")
    command.add_argument(
        "--site", default="site", help="the website's address or folder, for links to slides"
    )
    _add_marker(command)
    command.set_defaults(perform=_mark)


def _mark(options: argparse.Namespace) -> None:
    from course_utils.classroom.decisions import default_marker
    from course_utils.classroom.mark_command import Options, mark_class

    seconds = SECONDS if options.seconds is None else options.seconds
    if seconds < 1:
        raise ValueError("Give --seconds as 1 or more.")
    if options.run:
        print(
            "The students' code will run with your permissions: it can read, change and send your "
            "files.\nA temporary folder is no protection. Press Ctrl+C to stop.",
            flush=True,
        )
    settings = Options(
        marker=options.marker or default_marker(),
        site=options.site,
        gradebook=options.gradebook.expanduser() if options.gradebook else None,
        column=options.column,
        chapters=options.chapters,
        projects=options.projects,
        class_code=options.class_code,
        seconds=seconds if options.run else None,
    )
    lines = mark_class(_full_path(options.submissions), _full_path(options.folder), settings)
    print(*lines, sep="\n")


def _add_review(commands: Commands) -> None:
    command = commands.add_parser("review", help="open a page on which to mark what waits for you")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="the one that mark wrote")
    command.add_argument("--no-browser", action="store_true", help="only print the page's address")
    _add_marker(command)
    command.set_defaults(perform=_review)


def _review(options: argparse.Namespace) -> None:
    from course_utils.classroom.decisions import default_marker
    from course_utils.classroom.review.server import serve

    folder = _full_path(options.folder)
    serve(folder, options.marker or default_marker(), open_browser=not options.no_browser)


# Reading the command line.


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description="Where to Open Next: linear regression and gradient descent."
    )
    parser.add_argument("--version", action="version", version=version("where-to-open-next"))
    commands = parser.add_subparsers(dest="command", required=True)
    _add_start(commands)
    _add_copy(commands)
    _add_update(commands)
    _add_progress(commands)
    _add_site(commands)
    _add_refresh(commands)
    _add_merge(commands)
    _add_assign(commands)
    _add_quiz(commands)
    _add_mark(commands)
    _add_review(commands)
    return parser


def _split_off_jupyter_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Return our words and JupyterLab's. In `start --port 9000`, no folder is called 9000."""
    if not words or words[0] != "start":
        return words, []
    ours: list[str] = []
    jupyter: list[str] = []
    for word in words:
        if word in START_OPTIONS:
            ours.append(word)
        elif jupyter or word.startswith("-"):
            jupyter.append(word)
        else:
            ours.append(word)
    return ours, [word for word in jupyter if word != "--"]


def _parse(words: list[str]) -> argparse.Namespace:
    """Read a command's options, and refuse one that would do nothing."""
    ours, jupyter = _split_off_jupyter_options(words)
    parser = _parser()
    options = parser.parse_args(ours)
    options.jupyter = jupyter
    for command, option, needed in DEPENDENT_OPTIONS:
        is_given = options.command == command and getattr(options, option) is not None
        if is_given and not getattr(options, needed):
            parser.error(f"--{option} does nothing without --{needed}. Give both, or neither.")
    for command, option, other in EXCLUDED_OPTIONS:
        is_given = options.command == command and getattr(options, option) not in (None, [])
        if is_given and getattr(options, other):
            parser.error(f"--{option} does nothing with --{other}. Leave one of them out.")
    return options


def main(argv: Sequence[str] | None = None) -> None:
    """Run a command. A problem that the user can put right ends it with a plain message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # jsonschema, under nbformat, would spend over a second importing this optional check of URLs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    options = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        options.perform(options)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit("course: stopped. Run it again to finish.")
    except OSError as error:
        sys.exit(f"course: {error}. Check the path, and that you may write there and have room.")
    except ValueError as error:
        sys.exit(f"course: {error}")
