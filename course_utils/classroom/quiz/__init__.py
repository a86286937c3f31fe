"""Write a test in several versions, with a key that is kept apart from them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from course_utils.classroom.handouts import require_title
from course_utils.classroom.quiz.notebooks import FOLDER, notebooks
from course_utils.classroom.quiz.printing import key, papers
from course_utils.content.question_bank.selecting import select, version
from course_utils.maths.inputs import count
from course_utils.notebook.colab import NO_ADDRESS, address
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
    as_notebooks: bool = False


def _about_notebooks() -> list[str]:
    said = [
        "Give each student one notebook. To mark them, run: course mark SUBMISSIONS FOLDER",
        "Students can prepare on other numbers with: course quiz --practice",
    ]
    return said if address() else [*said, NO_ADDRESS]


def write_quiz(folder: Path, options: Options) -> list[str]:
    """Write the papers or the notebooks, and their key, and return what to tell the teacher."""
    if not 1 <= options.versions <= MOST_VERSIONS:
        raise ValueError(f"Give --versions from 1 to {MOST_VERSIONS}.")
    require_title(options.title)
    check_folder(folder)
    seed = secrets.token_hex(4) if options.seed is None else options.seed
    questions = select(options.chapters, options.questions, seed)
    versions = [version(questions, seed, number) for number in range(1, options.versions + 1)]
    if options.as_notebooks:
        files = notebooks(options.title, versions)
        subfolder, advice = FOLDER, _about_notebooks()
    else:
        files = {name: text.encode() for name, text in papers(options.title, versions).items()}
        subfolder, advice = "papers", ["Open a paper in a browser, and print it."]
    files["key.html"] = key(options.title, versions, seed).encode()
    write_new({folder / name: content for name, content in files.items()})
    return [
        f"Wrote {count(len(versions), 'version')} of {count(len(questions), 'question')}, "
        f"in {folder / subfolder}",
        f"The answers are in {folder / 'key.html'}",
        f"The seed is {seed}. Keep it private: with --seed, it gives the same test again.",
        *advice,
    ]
