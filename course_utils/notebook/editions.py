"""Derive each edition of a chapter from its notebook and the exercise records."""

import copy
import html
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode, v4

from course_utils import paths
from course_utils.exercises.catalogue import catalogue, find, own_label
from course_utils.exercises.numbering import exercise_labels
from course_utils.exercises.record import Exercise
from course_utils.notebook.cells import SECTIONS, Edition, Place, exercise_cells, identity_code
from course_utils.notebook.colab import with_set_up
from course_utils.notebook.contents import Contents, whole_course
from course_utils.notebook.files import opening_words, read_notebook, tagged
from course_utils.notebook.guesses import hide_answers, remove_answers
from course_utils.notebook.links import relink
from course_utils.notebook.prerequisites import PREREQUISITES
from course_utils.notebook.stamps import fingerprint, stamped
from course_utils.notebook.three_way import has_conflict
from course_utils.notebook.writing import DOLLAR


def _number_in_title(notebook: NotebookNode, word: str) -> int | None:
    """Return the number that follows `word` in a notebook's title, if one does."""
    if not notebook.cells:
        return None
    found = re.match(rf"# {word}(\d+)\. ", notebook.cells[0].source)
    return int(found[1]) if found else None


def chapter_number(notebook: NotebookNode) -> int | None:
    """Return the number in a chapter's title, which may be 0, or None for any other notebook."""
    return _number_in_title(notebook, "")


def by_number(chapters: Mapping[str, NotebookNode]) -> dict[int, str]:
    """Return the name of each chapter under its number."""
    numbers = {chapter_number(chapter): name for name, chapter in chapters.items()}
    if None in numbers:
        raise ValueError(f"Start {numbers[None]}.ipynb with its number and title: # 18. Its title")
    return {number: name for number, name in numbers.items() if number is not None}


def project_number(notebook: NotebookNode) -> int:
    """Return the number in a project's title, or 0 for any other notebook."""
    return _number_in_title(notebook, "Project ") or 0


def title(notebook: NotebookNode, default: str = "Untitled") -> str:
    """Return a notebook's first heading."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"(?m)^# (.+)", prose)
    return html.unescape(heading[1]).replace(DOLLAR, "$") if heading else default


def _headings(cells: list[NotebookNode]) -> dict[str, int]:
    """Return the position of each section's heading, by its words in lower case."""
    headings = {}
    for at, cell in enumerate(cells):
        heading = re.match(r"## (.+)", cell.source)
        if heading and cell.cell_type == "markdown":
            headings[heading[1].strip().casefold()] = at
    return headings


def _position_for(exercise: Exercise, cells: list[NotebookNode]) -> int:
    """Return where a new exercise goes: before the heading that follows its section."""
    headings, end = _headings(cells), len(cells)
    section = exercise.after or SECTIONS.get(exercise.role)
    if section and section.casefold() in headings:
        start = headings[section.casefold()]
        return min((at for at in headings.values() if at > start), default=end)
    if exercise.after:
        raise ValueError(
            f"{exercise.name!r} is to come after {section!r}, but chapter {exercise.chapter} has "
            f"no such heading. Give after= one of: {'; '.join(headings)}."
        )
    if exercise.role == "recall":
        return min(headings.values(), default=end)
    return headings.get("quiz", end)


def _with_every_exercise(notebook: NotebookNode) -> list[NotebookNode]:
    """Return the cells, with one to stand for each exercise that belongs here and has none."""
    cells, number = list(notebook.cells), chapter_number(notebook)
    present = {cell.metadata.get("exercise") for cell in cells}
    for exercise in catalogue().values():
        if number is not None and exercise.chapter == number and exercise.name not in present:
            marker = v4.new_markdown_cell(metadata={"exercise": exercise.name})
            cells.insert(_position_for(exercise, cells), marker)
    return cells


def _refuse_marked_solution(cell: NotebookNode, worked: NotebookNode) -> None:
    if "### BEGIN SOLUTION" in cell.source:
        raise ValueError(
            f'A cell in "{title(worked)}" has its solution between ### markers, and would '
            "be handed out as it is. Move it into a record, as docs/adding-an-exercise.md "
            f"says. The cell ends: {cell.source.splitlines()[-1]}"
        )


def _refuse_conflict(cell: NotebookNode, worked: NotebookNode) -> None:
    if has_conflict(cell):
        raise ValueError(
            f'In "{title(worked)}", the cell {opening_words(cell)} still has a conflict from '
            "`course merge`. Keep the text that you want, and delete the marker lines."
        )


def _derived_cells(notebook: NotebookNode, place: Place, class_code: str) -> list[NotebookNode]:
    """Return a notebook's cells, with those of each exercise made again from its record."""
    to_ask = {
        name: exercise
        for name, exercise in catalogue().items()
        if exercise.chapter in (None, place.chapter)
    }
    numbers: Counter[str] = Counter()
    cells, every_cell = [], _with_every_exercise(notebook)
    names = dict.fromkeys(cell.metadata.get("exercise") for cell in every_cell)
    labels = exercise_labels([to_ask[name] for name in names if name in to_ask], place.chapter)
    changed = {name: label for name, label in labels.items() if label != own_label(name)}
    place = replace(place, labels=changed)
    for cell in every_cell:
        name = cell.metadata.get("exercise")
        if name is None:
            _refuse_marked_solution(cell, notebook)
            _refuse_conflict(cell, notebook)
            if tagged(cell, "identity"):
                cell.source = identity_code(place, class_code)
            cells.append(cell)
        elif name in to_ask:  # The first of an exercise's cells stands for them all.
            exercise = to_ask.pop(name)
            numbers[exercise.role] += 1
            cells += exercise_cells(exercise, place, numbers[exercise.role])
    return cells


def _restore_outputs(cells: list[NotebookNode], saved: list[NotebookNode]) -> None:
    """Give each of an exercise's code cells its saved outputs, if its code is still the same."""
    saved_cells = {(cell.get("id"), cell.source): cell for cell in saved if "outputs" in cell}
    for cell in cells:
        same = saved_cells.get((cell.get("id"), cell.source))
        if same and "exercise" in cell.metadata:
            cell.outputs, cell.execution_count = same.outputs, same.execution_count


def prepare_for_first_run(cells: list[NotebookNode]) -> None:
    """Clear every output, and let Run All go on past an error in an answer."""
    for cell in cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            if tagged(cell, "answer"):
                cell.metadata.tags.append("raises-exception")


def edition_of(saved: NotebookNode, edition: Edition, class_code: str = "") -> NotebookNode:
    """Return a chapter or a project with its exercises as their records now have them.

    Only the worked edition has outputs, and it keeps those of every cell that has not changed.
    """
    notebook = copy.deepcopy(saved)
    place = Place(edition, chapter_number(saved), project_number(saved))
    cells = _derived_cells(notebook, place, class_code)
    if edition == "worked":
        _restore_outputs(cells, notebook.cells)
    else:
        prepare_for_first_run(cells)
        cells = hide_answers(cells) if place.has_help else remove_answers(cells)
    notebook.cells = cells
    return notebook


def asked_in(notebook: NotebookNode) -> tuple[str, ...]:
    """Return the names of an edition's exercises, in order."""
    return tuple(cell.metadata.exercise for cell in notebook.cells if tagged(cell, "answer"))


def labels_in(notebook: NotebookNode) -> dict[str, str]:
    """Return what an edition's headings call its exercises, by name."""
    asked = filter(None, map(find, asked_in(notebook)))
    return exercise_labels(asked, chapter_number(notebook))


def require_chapters() -> None:
    """Refuse an exercise that would be asked nowhere, unless its chapter has been deleted."""
    numbers = {*PREREQUISITES["chapter"], *map(paths.number_of, paths.chapters())}
    for exercise in catalogue().values():
        if exercise.chapter is not None and exercise.chapter not in numbers:
            raise ValueError(
                f"{exercise.name!r} is for chapter {exercise.chapter!r}, and there is none."
            )


def _next_line(chapter: Path, contents: Contents) -> str:
    """Return the link that leads on from a chapter, or nothing from the last."""
    later = [path for path in contents.chapters if path > chapter]
    if chapter not in contents.chapters or not later:
        return ""
    return f"Next: [{title(read_notebook(later[0], outputs=False))}]({quote(later[0].name)})"


def kernel_metadata() -> dict[str, dict[str, str]]:
    """Return what makes a notebook start the course's Python, with no question asked."""
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    return {"kernelspec": kernel, "language_info": {"name": "python"}}


def _prepare_own(notebook: NotebookNode) -> None:
    """Make a teacher's notebook work in a learner's folder, which has data/ inside it."""
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        cell.source = re.sub(r"(?<![\w./])\.\./data/", "data/", cell.source)
        if "id" not in cell:  # Colab and older Jupyters save none, and an update needs them.
            seen[cell.source] += 1
            cell.id = f"{fingerprint(cell.source)}-{seen[cell.source]}"
    notebook.nbformat_minor = v4.nbformat_minor
    notebook.metadata.update(kernel_metadata())  # A student has none of the teacher's kernels.


def read_original(path: Path, contents: Contents, *, outputs: bool = True) -> NotebookNode:
    """Read a notebook in notebooks/ as a course with these contents has it."""
    notebook = read_notebook(path, outputs=outputs)
    if path in contents.own:
        _prepare_own(notebook)
    relink(notebook, contents, next_line=lambda: _next_line(path, contents))
    return notebook


def read_worked(
    originals: list[Path], contents: Contents, *, outputs: bool = True
) -> dict[str, NotebookNode]:
    """Return the worked edition of some notebooks, each by its file's name without the ending."""
    return {
        path.stem: edition_of(read_original(path, contents, outputs=outputs), "worked")
        for path in originals
    }


def read_chapters(
    contents: Contents | None = None, *, outputs: bool = True
) -> dict[str, NotebookNode]:
    """Return the worked edition of the chapters in a course: by default, all of them."""
    require_chapters()
    contents = contents or whole_course()
    return read_worked(contents.chapters, contents, outputs=outputs)


def read_projects() -> dict[str, NotebookNode]:
    """Return the worked edition of every project."""
    return read_worked(paths.projects(), whole_course())


def handed_out(worked: NotebookNode, edition: Edition) -> NotebookNode:
    """Return an edition for someone to work in, stamped so that it can be updated later."""
    return stamped(with_set_up(edition_of(worked, edition)), edition)
