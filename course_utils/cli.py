"""The `course` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any

from course_utils import paths
from course_utils.maths.inputs import count

SITE_EXTRA = ("myst_parser", "sphinx_book_theme", "sphinx_revealjs", "sphinx-mathjax-offline")
# A browser keeps a learner's work under the site's address, so the port must not change by itself.
PORT = 8642
SECONDS = 60
NEEDS = {"port": "serve", "column": "gradebook", "seconds": "run"}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description="Where to Open Next: linear regression and gradient descent."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy the chapters to a working folder and open JupyterLab where you left off",
        epilog="Any other options go to JupyterLab. Put FOLDER before them.",
        allow_abbrev=False,
    )
    start.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="default: the one you work in"
    )
    copy = commands.add_parser("copy", help="copy the chapters, and never overwrite a file")
    copy.add_argument("folder", type=Path, metavar="FOLDER")
    for command in (start, copy):
        editions = command.add_mutually_exclusive_group()
        for flag, edition, meaning in [
            ("--worked", "worked", "with solutions and outputs in place, for a lecture"),
            ("--no-solutions", "homework", "without hints or solutions, for homework"),
        ]:
            editions.add_argument(
                flag, dest="edition", action="store_const", const=edition, help=meaning
            )
    for name, meaning in [
        ("update", "bring your folder up to date, and keep your work"),
        ("progress", "show what you have done, and what is next"),
    ]:
        commands.add_parser(name, help=meaning).add_argument(
            "folder", nargs="?", type=Path, metavar="FOLDER", help="default: the one you work in"
        )
    site = commands.add_parser("site", help="build the website and the slides")
    site.add_argument("folder", type=Path, metavar="FOLDER")
    site.add_argument(
        "--serve", action="store_true", help="then serve it to this computer, so that code runs"
    )
    site.add_argument("--port", type=int, help=f"for --serve (default: {PORT})")
    refresh = commands.add_parser("refresh", help="run the worked chapters and save their outputs")
    refresh.add_argument("notebooks", nargs="*", type=Path, metavar="NOTEBOOK", help="default: all")
    _add_teaching(commands)
    return parser


def _add_teaching(commands: Any) -> None:
    assign = commands.add_parser("assign", help="write chapters and projects to hand out for marks")
    assign.add_argument("folder", type=Path, metavar="FOLDER")
    assign.add_argument("--class-code", help="changes the projects' data (default: a new one)")
    assign.add_argument(
        "--own-data", action="store_true", help="your students install your own tables"
    )
    mark = commands.add_parser("mark", help="mark a class's notebooks")
    mark.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or a zip")
    mark.add_argument("folder", type=Path, metavar="FOLDER", help="where the marks go")
    mark.add_argument("--gradebook", type=Path, metavar="EXPORT.csv", help="fill a copy of this")
    mark.add_argument("--column", help="the gradebook's column, if there is more than one")
    mark.add_argument("--class-code", help="the one that you set (default: the commonest)")
    mark.add_argument("--run", action="store_true", help="run the students' code, as you")
    for command, kind in product((assign, mark), ("chapters", "projects")):
        command.add_argument(
            f"--{kind}",
            nargs="+",
            type=int,
            default=[],
            metavar="N",
            help=f"the {kind} set",
        )
    mark.add_argument("--seconds", type=int, help=f"a notebook, for --run (default: {SECONDS})")
    mark.add_argument(
        "--site", default="site", help="the website's address or folder, for links to slides"
    )
    review = commands.add_parser("review", help="open a page on which to mark what waits for you")
    review.add_argument("folder", type=Path, metavar="FOLDER", help="the one that mark wrote")
    review.add_argument("--no-browser", action="store_true", help="only print the page's address")
    for command in (mark, review):
        command.add_argument("--marker", help="your name, for your decisions (default: your login)")


def _parse(words: list[str]) -> argparse.Namespace:
    """Split off JupyterLab's options first, so that in `--port 9000` no folder is called 9000."""
    theirs: list[str] = []
    if words[:1] == ["start"]:
        ours, flags = ["start"], {"--worked", "--no-solutions", "-h", "--help"}
        for word in words[1:]:
            mine = word in flags or not (theirs or word.startswith("-"))
            (ours if mine else theirs).append(word)
        words = ours
    options = (parser := _parser()).parse_args(words)
    for option, needed in NEEDS.items():
        if getattr(options, option, None) not in (None, []) and not getattr(options, needed, True):
            parser.error(f"--{option} does nothing without --{needed}. Give both, or neither.")
    options.jupyter = [word for word in theirs if word != "--"]
    return options


def _folder(options: argparse.Namespace) -> Path:
    """Return the folder that was named, or else the one that the learner has been working in."""
    from course_utils.workspace.starting import usual_folder

    edition = getattr(options, "edition", None)
    return (options.folder or usual_folder(edition)).expanduser().resolve()


def _copy(options: argparse.Namespace) -> tuple[Path, str]:
    """Fill a folder's gaps, and return it with its own edition."""
    from course_utils.notebook.stamps import folder_edition
    from course_utils.workspace.copying import copy_course
    from course_utils.workspace.updating import stale_notebooks

    folder = _folder(options)
    if folder == paths.NOTEBOOKS:
        raise ValueError("That folder holds the originals. Choose another one to work in.")
    new = not folder.exists()
    own = folder_edition(folder)
    edition = options.edition or own or "learner"
    written, kept = copy_course(folder, edition)
    print(f"Copied {count(len(written), 'file')} to {folder}")
    if kept:
        print(
            f"Kept {count(len(kept), 'file')} already there, unchanged. "
            "For a fresh copy or another edition, name a new folder."
        )
        if stale := stale_notebooks(folder, edition):
            print(
                f"An update is waiting for {count(len(stale), 'notebook')}. It keeps your work. To "
                f'get it, stop JupyterLab and run: course update "{folder}"'
            )
    if new and options.folder is None:
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return folder, own or edition


def _start(options: argparse.Namespace) -> None:
    from course_utils.workspace.starting import start

    start(*_copy(options), options.jupyter)


def _update(options: argparse.Namespace) -> None:
    from course_utils.workspace.updating import update

    for line in update(_folder(options)):
        print(line)


def _progress(options: argparse.Namespace) -> None:
    from course_utils.workspace.progress import progress
    from course_utils.workspace.updating import require_course

    require_course(folder := _folder(options))
    print(f"In {folder}\n", *progress(folder), sep="\n")


def _site(options: argparse.Namespace) -> None:
    if not all(find_spec(name) for name in SITE_EXTRA):
        raise ValueError(
            'The website needs the "site" extra. In a clone of the course: pip install ".[site]"'
        )
    from course_utils.site import build_site
    from course_utils.site.serving import serve

    print("Building the website and the slides...", flush=True)
    home = build_site(options.folder.expanduser().resolve())
    if options.serve:
        serve(home.parent, PORT if options.port is None else options.port)
    else:
        print(f"Open {home}")


def _refresh(options: argparse.Namespace) -> None:
    from course_utils.notebook.refresh import refresh

    if paths.INSTALLED and not options.notebooks:
        raise ValueError("Run this in a clone of the course, or name the notebooks to refresh.")
    for path in options.notebooks or paths.notebooks():
        try:
            print(f"{path.name}: {'updated' if refresh(path) else 'unchanged'}", flush=True)
        except ValueError as error:
            raise ValueError(f"{path.name} failed, and was left as it was.\n{error}") from None


def _assign(options: argparse.Namespace) -> None:
    from course_utils.classroom.assigning import assign

    folder = options.folder.expanduser().resolve()
    said = assign(folder, options.chapters, options.projects, options.class_code, options.own_data)
    print(*said, sep="\n")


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
        gradebook=options.gradebook and options.gradebook.expanduser(),
        column=options.column,
        chapters=options.chapters,
        projects=options.projects,
        class_code=options.class_code,
        seconds=seconds if options.run else None,
    )
    source, folder = (each.expanduser().resolve() for each in (options.submissions, options.folder))
    print(*mark_class(source, folder, settings), sep="\n")


def _review(options: argparse.Namespace) -> None:
    from course_utils.classroom.decisions import default_marker
    from course_utils.classroom.review.server import serve

    folder = options.folder.expanduser().resolve()
    serve(folder, options.marker or default_marker(), open_browser=not options.no_browser)


COMMANDS = {
    "start": _start,
    "copy": _copy,
    "update": _update,
    "progress": _progress,
    "site": _site,
    "assign": _assign,
    "mark": _mark,
    "review": _review,
    "refresh": _refresh,
}


def main(argv: Sequence[str] | None = None) -> None:
    """Run a command. A problem that the user can put right ends it with a plain message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # jsonschema, under nbformat, would spend over a second importing this optional check of URLs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    options = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        COMMANDS[options.command](options)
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
