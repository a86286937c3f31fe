"""The commands that set and mark work: assign, quiz, mark and review."""

import argparse
from pathlib import Path

from course_utils.cli.options import (
    Commands,
    add_chapters_and_projects,
    add_numbers,
    full_path,
    working_folder,
)

SECONDS = 60


def _add_marker(command: argparse.ArgumentParser) -> None:
    command.add_argument("--marker", help="your name, for your decisions (default: your login)")


def add_assign(commands: Commands) -> None:
    command = commands.add_parser(
        "assign", help="write chapters, projects or single exercises to hand out for marks"
    )
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the notebooks go")
    add_chapters_and_projects(command)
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
        full_path(options.folder),
        options.chapters,
        options.projects,
        options.class_code,
        own_data=options.own_data,
        exercises=options.exercises,
        title=options.title,
    )
    print(*lines, sep="\n")


def add_quiz(commands: Commands) -> None:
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
    add_numbers(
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

    folder = working_folder(options.folder)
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
    return write_quiz(full_path(options.folder), settings)


def add_mark(commands: Commands) -> None:
    command = commands.add_parser("mark", help="mark a class's notebooks")
    command.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or a zip")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where the marks go")
    add_chapters_and_projects(command)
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
    lines = mark_class(full_path(options.submissions), full_path(options.folder), settings)
    print(*lines, sep="\n")


def add_review(commands: Commands) -> None:
    command = commands.add_parser("review", help="open a page on which to mark what waits for you")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="the one that mark wrote")
    command.add_argument("--no-browser", action="store_true", help="only print the page's address")
    _add_marker(command)
    command.set_defaults(perform=_review)


def _review(options: argparse.Namespace) -> None:
    from course_utils.classroom.decisions import default_marker
    from course_utils.classroom.review.server import serve

    folder = full_path(options.folder)
    serve(folder, options.marker or default_marker(), open_browser=not options.no_browser)
