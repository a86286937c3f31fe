"""The `course` command.

Each command has two functions, side by side: `add_NAME` lists its options, and `_NAME` does its
work. A command imports what it needs only when it runs, so that the others start quickly.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from course_utils.cli.assessing import add_assign, add_mark, add_quiz, add_review
from course_utils.cli.building import add_merge, add_refresh, add_site
from course_utils.cli.folders import add_copy, add_progress, add_start, add_update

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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description="Where to Open Next: linear regression and gradient descent."
    )
    parser.add_argument("--version", action="version", version=version("where-to-open-next"))
    commands = parser.add_subparsers(dest="command", required=True)
    add_start(commands)
    add_copy(commands)
    add_update(commands)
    add_progress(commands)
    add_site(commands)
    add_refresh(commands)
    add_merge(commands)
    add_assign(commands)
    add_quiz(commands)
    add_mark(commands)
    add_review(commands)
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
