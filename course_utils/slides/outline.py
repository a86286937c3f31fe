"""Settle which slides each deck has, and which cell or record each part of them stands for."""

import re
import sys
from collections.abc import Mapping
from dataclasses import replace

from nbformat import NotebookNode

from course_utils import paths
from course_utils.exercises import Choice
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import chapter_number
from course_utils.notebook.files import tagged
from course_utils.notebook.outputs import is_figure
from course_utils.slides.script import (
    FROM_A_CELL,
    FROM_A_RECORD,
    Part,
    Slide,
    read_script,
)


def _found(part: Part, worked: NotebookNode) -> Part:
    """Put a cell's id in place of its name, and refuse a name that the chapter does not have."""
    name, where = part.content, f"chapter {chapter_number(worked)}"
    if part.kind in FROM_A_RECORD:
        if all(cell.metadata.get("exercise") != name for cell in worked.cells):
            raise ValueError(f"@{part.kind} {name}: {where} has no exercise of that name.")
        if part.kind == "options" and not isinstance(catalogue()[name], Choice):
            raise ValueError(f"@options {name}: only a Choice has options.")
    if part.kind not in FROM_A_CELL:
        return part
    for cell in worked.cells:
        if tagged(cell, f"slide:{name}") or cell.id == name:
            outputs = cell.get("outputs", [])
            has = {"text": cell.cell_type == "markdown", "code": cell.cell_type == "code"}
            has |= {"output": bool(outputs), "figure": any(map(is_figure, outputs))}
            if not has[part.kind]:
                raise ValueError(f"@{part.kind} {name}: that cell has no {part.kind}.")
            return replace(part, content=cell.id)
    raise ValueError(f'@{part.kind} {name}: give a cell in {where} the tag "slide:{name}".')


def _written(
    name: str, chapter: int, book: Mapping[int, NotebookNode]
) -> tuple[list[Slide], set[str]]:
    file = paths.SLIDES / f"{name}.md"
    try:
        text = file.read_text(encoding="utf-8-sig") if file.exists() else ""
        slides, omitted = read_script(text, chapter)
        if gone := sorted({slide.chapter for slide in slides} - {*book}):
            print(f"slides/{file.name} leaves out the missing chapters {gone}.", file=sys.stderr)
            slides = [slide for slide in slides if slide.chapter in book]
        for slide in slides:
            for parts in (slide.parts, slide.notes):
                parts[:] = [_found(part, book[slide.chapter]) for part in parts]
    except ValueError as error:
        raise ValueError(f"In slides/{file.name}: {error}") from None
    return slides, omitted


def _whole(cell: NotebookNode) -> list[Part]:
    """Return all that a cell shows, for one that no script speaks for."""
    if tagged(cell, "question"):
        name = cell.metadata.exercise
        if isinstance(exercise := catalogue()[name], Choice):
            return [Part("question", name), Part("options", name)]
        answer = Part("answer" if exercise.summary else "solution", name)
        return [Part("question", name), Part("pause"), answer]
    if cell.cell_type == "markdown":
        return [Part("text", cell.id)]
    if any(map(is_figure, cell.outputs)):
        return [Part("figure", cell.id)]
    code = [] if tagged(cell, "hide-input") else [Part("code", cell.id)]
    return code + ([Part("output", cell.id)] if cell.outputs else [])


def _with_the_rest(written: list[Slide], omitted: set[str], worked: NotebookNode) -> list[Slide]:
    """Add what the script does not mention: each exercise, and each cell with a slide type."""
    number, slides = chapter_number(worked), list(written)
    homes = {part.content: slide for slide in written for part in slide.notes + slide.parts}
    at = min(0, len(slides) - 1)  # The slide that the next addition follows.
    for cell in worked.cells:
        name = cell.metadata.get("exercise")
        kind = cell.metadata.get("slideshow", {}).get("slide_type", "skip" if written else "-")
        if name:
            kind = "slide" if tagged(cell, "question") and name not in omitted else "skip"
        if home := homes.get(name or cell.id):
            at = next(k for k, slide in enumerate(slides) if slide is home)
        elif kind != "skip" and cell.cell_type != "raw":
            if at < 0 or kind in ("slide", "subslide"):
                at += 1
                words = catalogue()[name].title if name else ""
                slides.insert(at, Slide(words[:1].upper() + words[1:], number))
            place = slides[at].notes if kind == "notes" else slides[at].parts
            place += [Part("pause")] * (kind == "fragment") + _whole(cell)
    return slides


def _lent(request: Slide, lender: list[Slide], deck: str) -> Slide:
    """Return a chapter's slide, with whatever another deck adds to it."""
    for slide in lender:
        if slide.heading == request.heading:
            parts, notes = slide.parts + request.parts, request.notes + slide.notes
            return replace(slide, parts=parts, notes=notes, minutes=request.minutes)
    raise ValueError(
        f"In slides/{deck}.md: chapter {request.chapter} has no slide headed {request.heading!r}."
    )


def outlines(chapters: Mapping[str, NotebookNode]) -> dict[str, list[Slide]]:
    """Return the slides of each chapter's deck, and then those of any other that has a script."""
    numbers = {name: chapter_number(worked) for name, worked in chapters.items()}
    book = {numbers[name]: worked for name, worked in chapters.items()}
    decks = {
        name: _with_the_rest(*_written(name, numbers[name], book), worked)
        for name, worked in chapters.items()
    }
    for file in sorted(paths.SLIDES.glob("[!0-9.]*.md")):
        decks[file.stem], _ = _written(file.stem, min(book, default=1), book)
    lenders = {numbers[name]: decks[name] for name in chapters}
    return {
        name: [_lent(s, lenders[s.chapter], name) if s.borrowed else s for s in slides]
        for name, slides in decks.items()
    }


def anchors(slides: list[Slide]) -> list[str]:
    """Return each slide's part of its address: its exercise's name, or else its heading."""
    used: list[str] = []
    for number, slide in enumerate(slides, 1):
        words = re.sub(r"^[^a-z]+", "", "-".join(re.findall(r"[a-z0-9]+", slide.heading.lower())))
        names = [*slide.exercises[:1], words, f"slide-{number}"]
        used.append(next(name for name in names if name and name not in used))
    return used
