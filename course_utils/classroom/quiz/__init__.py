"""Write a test in several versions, with a key that is kept apart from them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from course_utils.classroom.quiz.printing import key, papers
from course_utils.content.question_bank.selecting import select, version
from course_utils.maths.inputs import count
from course_utils.notebook.delivery import check_folder
from course_utils.notebook.files import write_new

MOST_VERSIONS = 1000


@dataclass(frozen=True)
class Options:
    """What a teacher asks for. With no `seed`, a new one is drawn."""

    chapters: Sequence[int]
    questions: int | None
    versions: int
    title: str
    seed: str | None = None


def write_quiz(folder: Path, options: Options) -> list[str]:
    """Write the papers and their key, and return what to tell the teacher."""
    if not 1 <= options.versions <= MOST_VERSIONS:
        raise ValueError(f"Give --versions from 1 to {MOST_VERSIONS}.")
    check_folder(folder)
    seed = secrets.token_hex(4) if options.seed is None else options.seed
    questions = select(options.chapters, options.questions, seed)
    versions = [version(questions, seed, number) for number in range(1, options.versions + 1)]
    pages = papers(options.title, versions) | {"key.html": key(options.title, versions, seed)}
    write_new({folder / name: text.encode() for name, text in pages.items()})
    return [
        f"Wrote {count(len(versions), 'version')} of {count(len(questions), 'question')}, "
        f"in {folder / 'papers'}",
        "Open a paper in a browser, and print it.",
        f"The answers are in {folder / 'key.html'}",
        f"The seed is {seed}. Keep it private: with --seed, it gives the same papers again.",
    ]
