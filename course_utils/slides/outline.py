"""Settle which slides each deck has, and which cell or record each part of them stands for."""

import re
import sys
from collections.abc import Mapping
from dataclasses import replace

from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises import Choice
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import by_number, chapter_number
from course_utils.notebook.files import tagged
from course_utils.notebook.outputs import is_figure
from course_utils.slides.script import (
    FROM_A_CELL,
    FROM_A_RECORD,
    Part,
    Slide,
    read_script,
)


def _require_exercise(part: Part, worked: NotebookNode) -> None:
    """Refuse a direction that names an exercise which the chapter lacks, or the wrong kind."""
    name = part.content
    if all(cell.metadata.get("exercise") != name for cell in worked.cells):
        raise ValueError(
            f"@{part.kind} {name}: chapter {chapter_number(worked)} has no exercise of that name."
        )
    if part.kind == "options" and not isinstance(catalogue()[name], Choice):
        raise ValueError(f"@options {name}: only a Choice has options.")


def _cell_has(cell: NotebookNode, kind: str) -> bool:
    """Say whether a cell has any "text", "code", "output" or "figure" to show."""
    if kind == "text":
        return cell.cell_type == "markdown"
    if kind == "code":
        return cell.cell_type == "code"
    outputs = cell.get("outputs", [])
    if kind == "figure":
        return any(is_figure(output) for output in outputs)
    return bool(outputs)


def _named_cell(part: Part, worked: NotebookNode) -> NotebookNode:
    """Return the cell that a direction names, by its tag or its id."""
    name = part.content
    for cell in worked.cells:
        if tagged(cell, f"slide:{name}") or cell.id == name:
            if not _cell_has(cell, part.kind):
                raise ValueError(f"@{part.kind} {name}: that cell has no {part.kind}.")
            return cell
    number = chapter_number(worked)
    raise ValueError(
        f'@{part.kind} {name}: give a cell in chapter {number} the tag "slide:{name}".'
    )


def _resolved(part: Part, worked: NotebookNode) -> Part:
    """Put a cell's id in place of its name, and refuse a name that the chapter does not have."""
    if part.kind in FROM_A_CELL:
        return replace(part, content=_named_cell(part, worked).id)
    if part.kind in FROM_A_RECORD:
        _require_exercise(part, worked)
    return part


def _scripted_slides(
    name: str, chapter: int, numbered: Mapping[int, NotebookNode]
) -> tuple[list[Slide], set[str]]:
    """Return the slides in a deck's script, if it has one, and the exercises that it omits."""
    file = paths.SLIDES / f"{name}.md"
    try:
        text = file.read_text(encoding="utf-8-sig") if file.exists() else ""
        slides, omitted = read_script(text, chapter)
        missing = sorted({slide.chapter for slide in slides} - set(numbered))
        if missing:
            print(f"slides/{file.name} leaves out the missing chapters {missing}.", file=sys.stderr)
            slides = [slide for slide in slides if slide.chapter in numbered]
        for slide in slides:
            worked = numbered[slide.chapter]
            slide.parts = [_resolved(part, worked) for part in slide.parts]
            slide.notes = [_resolved(part, worked) for part in slide.notes]
    except ValueError as error:
        raise ValueError(f"In slides/{file.name}: {error}") from None
    return slides, omitted


def _question_parts(name: str) -> list[Part]:
    """Return the plain slide of an exercise that no script mentions."""
    exercise = catalogue()[name]
    if isinstance(exercise, Choice):
        return [Part("question", name), Part("options", name)]
    answer = Part("answer" if exercise.summary else "solution", name)
    return [Part("question", name), Part("pause"), answer]


def _default_parts(cell: NotebookNode) -> list[Part]:
    """Return all that a cell shows, for one that no script mentions."""
    if tagged(cell, "question"):
        return _question_parts(cell.metadata.exercise)
    if cell.cell_type == "markdown":
        return [Part("text", cell.id)]
    if _cell_has(cell, "figure"):
        return [Part("figure", cell.id)]
    parts = []
    if not tagged(cell, "hide-input"):
        parts.append(Part("code", cell.id))
    if cell.outputs:
        parts.append(Part("output", cell.id))
    return parts


def _slide_type(cell: NotebookNode, omitted: set[str], has_script: bool) -> str:
    """Return Jupyter's slide type for a cell that no script mentions. "-" continues a slide."""
    if cell.cell_type == "raw":
        return "skip"
    exercise = cell.metadata.get("exercise")
    if exercise:
        return "slide" if tagged(cell, "question") and exercise not in omitted else "skip"
    default = "skip" if has_script else "-"
    return cell.metadata.get("slideshow", {}).get("slide_type", default)


def _default_heading(cell: NotebookNode) -> str:
    """Return the heading of the slide that a cell starts. Only an exercise has one."""
    exercise = cell.metadata.get("exercise")
    if not exercise:
        return ""
    words = catalogue()[exercise].title
    return words[:1].upper() + words[1:]


def _add_cell(slide: Slide, cell: NotebookNode, slide_type: str) -> None:
    """Add a cell to a slide, or to its notes."""
    if slide_type == "notes":
        slide.notes += _default_parts(cell)
        return
    if slide_type == "fragment":
        slide.parts.append(Part("pause"))
    slide.parts += _default_parts(cell)


def _position(slide: Slide, slides: list[Slide]) -> int:
    """Return where this very slide is. `list.index` could find another that is equal to it."""
    return next(position for position, other in enumerate(slides) if other is slide)


def _with_unmentioned_cells(
    scripted: list[Slide], omitted: set[str], worked: NotebookNode, number: int
) -> list[Slide]:
    """Add what the script does not mention: each exercise, and each cell with a slide type."""
    slides = list(scripted)
    mentioned_on = {part.content: slide for slide in scripted for part in slide.notes + slide.parts}
    current = 0 if slides else -1  # The position of the slide that the next addition follows.
    for cell in worked.cells:
        name = cell.metadata.get("exercise") or cell.id
        if name in mentioned_on:
            current = _position(mentioned_on[name], slides)
            continue
        slide_type = _slide_type(cell, omitted, has_script=bool(scripted))
        if slide_type == "skip":
            continue
        if not slides or slide_type in ("slide", "subslide"):
            current += 1
            slides.insert(current, Slide(_default_heading(cell), number))
        _add_cell(slides[current], cell, slide_type)
    return slides


def _borrowed(request: Slide, chapter_slides: list[Slide], deck: str) -> Slide:
    """Return a chapter's slide, with whatever another deck adds to it.

    That deck's audience has not read the chapter. So the notes quote none of its cells, and any
    notes or stops that the deck gives replace the chapter's.
    """
    for slide in chapter_slides:
        if slide.heading == request.heading:
            parts = slide.parts + request.parts
            notes = request.notes or [part for part in slide.notes if part.kind not in FROM_A_CELL]
            stops = request.stops or slide.stops
            return replace(slide, parts=parts, notes=notes, minutes=request.minutes, stops=stops)
    raise ValueError(
        f"In slides/{deck}.md: chapter {request.chapter} has no slide headed {request.heading!r}."
    )


def outlines(chapters: Mapping[str, NotebookNode]) -> dict[str, list[Slide]]:
    """Return the slides of each chapter's deck, and then those of any other that has a script."""
    names = by_number(chapters)
    numbered = {number: chapters[name] for number, name in names.items()}
    decks: dict[str, list[Slide]] = {}
    chapter_decks: dict[int, list[Slide]] = {}
    for number, name in names.items():
        scripted, omitted = _scripted_slides(name, number, numbered)
        decks[name] = _with_unmentioned_cells(scripted, omitted, numbered[number], number)
        chapter_decks[number] = decks[name]
    first_chapter = min(numbered.keys() - {0}, default=1)
    for file in sorted(paths.SLIDES.glob("[!0-9.]*.md")):
        decks[file.stem], _ = _scripted_slides(file.stem, first_chapter, numbered)
    return {
        name: [
            _borrowed(slide, chapter_decks[slide.chapter], name) if slide.borrowed else slide
            for slide in slides
        ]
        for name, slides in decks.items()
    }


def anchors(slides: list[Slide]) -> list[str]:
    """Return each slide's part of its address: its exercise's name, or else its heading."""
    used: list[str] = []
    for number, slide in enumerate(slides, 1):
        words = "-".join(re.findall(r"[a-z0-9]+", slide.heading.lower()))
        from_first_letter = re.sub(r"^[^a-z]+", "", words)
        candidates = [*slide.exercises[:1], from_first_letter, f"slide-{number}"]
        used.append(next(name for name in candidates if name and name not in used))
    return used
