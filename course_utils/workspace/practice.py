"""Write a notebook of practice questions, which favours what a learner last got wrong."""

import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from course_utils import paths
from course_utils.content.question_bank import by_chapter
from course_utils.content.question_bank.selecting import Version, select, version
from course_utils.exercises.catalogue import own_chapter
from course_utils.exercises.feedback import RESULT, UNREADABLE
from course_utils.exercises.record import Exercise
from course_utils.maths.inputs import count
from course_utils.notebook.cells import Place, exercise_cells, fold, markdown
from course_utils.notebook.contents import listed
from course_utils.notebook.files import notebook_bytes, read_notebook, tagged, write_new
from course_utils.notebook.sheets import import_cell, sheet, title_cell
from course_utils.workspace.choice import contents_of
from course_utils.workspace.progress import read_progress

FILE = re.compile(r"practice_([0-9]+)\.ipynb")
HOW = (
    "Work each question on paper, type your answer, and run its cell. Every number that is asked "
    "for has two decimal places at most, so do not round.\n\n"
    "Save the notebook when you finish. Then `course quiz --practice` writes another, in which "
    "what you got wrong at the first try comes back with other numbers."
)

Result = dict[str, Any]


@dataclass
class History:
    """What a learner's saved notebooks show.

    Attributes
    ----------
    started : the chapters in which they have answered something
    wrong_exercises : the chapters' exercises whose saved answer is wrong
    seen : the questions that a practice notebook has asked
    last_tried : for each question that they answered, the number of the last such notebook
    missed : the questions that they got wrong in that notebook
    """

    started: set[int] = field(default_factory=set)
    wrong_exercises: set[str] = field(default_factory=set)
    seen: set[str] = field(default_factory=set)
    last_tried: dict[str, int] = field(default_factory=dict)
    missed: set[str] = field(default_factory=set)

    def is_weak(self, question: Exercise) -> bool:
        """Say whether they last got a question wrong, or if it is untried, its exercise."""
        if question.name in self.last_tried:
            return question.name in self.missed
        return question.reteach in self.wrong_exercises

    def place_in_queue(self, question: Exercise) -> tuple[bool, bool, bool, int]:
        """Put mistakes first, then new questions, and then those that were tried longest ago."""
        name = question.name
        last_tried = self.last_tried.get(name, 0)
        return name not in self.missed, not self.is_weak(question), name in self.seen, last_tried


def _chapter_files() -> dict[int, str]:
    return {paths.number_of(path): path.name for path in paths.chapters()}


def _practice_files(folder: Path) -> list[tuple[int, Path]]:
    """Return the practice notebooks with their numbers, earliest first."""
    matches = {path: FILE.fullmatch(path.name) for path in folder.iterdir()}
    return sorted((int(found[1]), path) for path, found in matches.items() if found)


def _attempts(cells: Sequence[NotebookNode]) -> Iterator[Result]:
    """Yield each saved result whose answer could be read."""
    for cell in cells:
        for output in cell.get("outputs", []):
            result = output.get("data", {}).get(RESULT)
            if not isinstance(result, dict) or result.get("mistake") in UNREADABLE:
                continue
            if result.get("outcome") in ("correct", "not right yet"):
                yield result


def _read_chapter(path: Path, number: int, history: History) -> None:
    progress = read_progress(path)
    tried = {str(result.get("name")) for result in _attempts(read_notebook(path).cells)}
    wrong = tried - set(progress.done)
    history.wrong_exercises |= wrong
    if wrong or progress.done or progress.not_run:
        history.started.add(number)


def _read_practice(path: Path, number: int, history: History) -> None:
    cells = read_notebook(path).cells
    history.seen |= {cell.metadata.get("exercise", "") for cell in cells}
    for result in _attempts(cells):
        name = str(result.get("name"))
        history.last_tried[name] = number
        if result["outcome"] == "correct" and not result.get("after_mistake"):
            history.missed.discard(name)
        else:
            history.missed.add(name)


def _read_history(folder: Path) -> tuple[History, list[str]]:
    """Return what a folder shows, and a line about each notebook that could not be read."""
    history, problems = History(), []
    chapters = [(_read_chapter, k, folder / name) for k, name in _chapter_files().items()]
    earlier = [(_read_practice, k, path) for k, path in _practice_files(folder)]
    for read, number, path in chapters + earlier:
        try:
            if path.is_file():
                read(path, number, history)
        except ValueError:
            problems.append(f"{path.name} could not be read, so its answers were not used.")
    return history, problems


def _working(question: Exercise) -> str:
    """Return the fold that has a question's working, and a link to its chapter."""
    chapter = own_chapter(question.reteach)
    assert chapter is not None
    link = f"[Chapter {chapter}]({_chapter_files()[chapter]}) teaches this."
    return fold("The working", f"{markdown(question.reason)}\n\n{link}")


def _notebook(number: int, drawn: Version) -> NotebookNode:
    cells = [title_cell(f"Practice {number}", HOW), import_cell()]
    for place, question in enumerate(drawn.questions, start=1):
        for cell in exercise_cells(question, Place("learner", seed=drawn.seed), place):
            if tagged(cell, "solution"):
                cell.source = _working(question)
            cells.append(cell)
    return sheet(cells, "learner")


def _chapters_to_practise(folder: Path, asked: Sequence[int], started: set[int]) -> Sequence[int]:
    """Return those that were asked for, or else those that are started, or else the first."""
    contents = contents_of(folder)
    numbers = contents.numbers["chapter"]
    if absent := (by_chapter().keys() & asked) - set(numbers):
        raise ValueError(
            f"Your course has no chapter {min(absent)}. It has {listed('chapter', numbers)}."
        )
    first = paths.number_of(paths.first_chapter(contents.chapters))
    return asked or sorted(started & by_chapter().keys()) or [first]


def write_practice(folder: Path, chapters: Sequence[int], size: int | None) -> list[str]:
    """Write the next practice notebook, and return what to tell the learner."""
    history, problems = _read_history(folder)
    chapters = _chapters_to_practise(folder, chapters, history.started)
    seed = secrets.token_hex(4)
    questions = select(chapters, size, seed, history.place_in_queue)
    number = 1 + max((number for number, _ in _practice_files(folder)), default=0)
    path = folder / f"practice_{number}.ipynb"
    write_new({path: notebook_bytes(_notebook(number, version(questions, seed, 1)))})

    covered = list(dict.fromkeys(str(own_chapter(each.reteach)) for each in questions))
    topics = f"{'chapter' if len(covered) == 1 else 'chapters'} {', '.join(covered)}"
    said = [f"Wrote {count(len(questions), 'question')} on {topics}, in {path}"]
    if weak := sum(map(history.is_weak, questions)):
        said.append(f"It has {count(weak, 'question')} on what you last got wrong.")
    return [*problems, *said, "Open it from JupyterLab's list of files."]
