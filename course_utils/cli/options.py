"""The options and the steps that several commands share."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from course_utils.notebook.cells import Edition
    from course_utils.notebook.contents import Contents

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_working_folder(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="default: the one you work in"
    )


def add_editions(command: argparse.ArgumentParser) -> None:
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


def add_numbers(command: argparse.ArgumentParser, option: str, help: str) -> None:
    command.add_argument(option, nargs="+", action=_Numbers, default=[], metavar="N", help=help)


def add_chapters_and_projects(command: argparse.ArgumentParser) -> None:
    add_numbers(command, "--chapters", "only these chapters, as in 1-6 8 9")
    add_numbers(command, "--projects", "only these projects")


def describe(contents: "Contents") -> None:
    """Tell a teacher what their course has, and what it lacks."""
    from course_utils.notebook.companions import own_material
    from course_utils.notebook.contents import summary, unmet_prerequisites

    for line in filter(
        None, [summary(contents), *unmet_prerequisites(contents), *own_material(contents)]
    ):
        print(line)


def full_path(path: Path) -> Path:
    return path.expanduser().resolve()


def working_folder(named: Path | None, edition: "Edition | None" = None) -> Path:
    """Return the folder that was named, or else the one that the learner has been working in."""
    from course_utils.workspace.starting import usual_folder

    return full_path(named or usual_folder(edition))
