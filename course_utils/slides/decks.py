"""Make the reveal.js decks, from the scripts in notebooks/slides and the chapters' cells."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template

from nbformat import NotebookNode

from course_utils.notebook.editions import by_number, title
from course_utils.notebook.own_files import with_pasted_pictures
from course_utils.slides.drawing import drawings
from course_utils.slides.markup import COLOURS, prose_html
from course_utils.slides.outline import anchors, outlines
from course_utils.slides.screens import Chapter
from course_utils.slides.script import Part, Slide

TEMPLATE = Path(__file__).with_name("deck.html")
KEYS = Path(__file__).with_name("keys.md").read_text(encoding="utf-8")


def _parts_to_draw(worked: NotebookNode, slides: list[Slide]) -> list[Part]:
    """Return, once each, the parts that are still figures or a script's own code."""
    stills = set()
    for cell in worked.cells:
        if any("image/png" in output.get("data", {}) for output in cell.get("outputs", [])):
            stills.add(cell.id)
    wanted = []
    for slide in slides:
        for part in slide.parts + slide.notes:
            is_still = part.kind == "figure" and part.content in stills
            if (is_still or part.kind == "show") and part not in wanted:
                wanted.append(part)
    return wanted


def _drawn_chapter(name: str, worked: NotebookNode, slides: list[Slide]) -> Chapter:
    """Return a chapter with the figures that any deck takes from it."""
    wanted = _parts_to_draw(worked, slides)
    try:
        return Chapter(with_pasted_pictures(worked), drawings(name, worked, wanted))
    except ValueError as error:
        raise ValueError(f"The figures for {name}'s slides could not be drawn.\n{error}") from None


def _drawn_chapters(
    chapters: Mapping[str, NotebookNode], all_slides: list[Slide]
) -> dict[int, Chapter]:
    """Draw several chapters' figures at once, and return the chapters by number."""
    drawing = {}
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        for number, name in by_number(chapters).items():
            slides = [slide for slide in all_slides if slide.chapter == number]
            drawing[number] = pool.submit(_drawn_chapter, name, chapters[name], slides)
    return {number: future.result() for number, future in drawing.items()}


def _page(
    name: str,
    slides: list[Slide],
    drawn: Mapping[int, Chapter],
    *,
    heading: str,
    home: str,
    previous_deck: str = "",
    next_deck: str = "",
) -> str:
    """Fill in the template. `home` and the two decks are addresses."""
    sections = []
    minute = 0.0
    for slide, anchor in zip(slides, anchors(slides), strict=True):
        try:
            sections.append(drawn[slide.chapter].section(slide, anchor, minute))
        except ValueError as error:
            raise ValueError(f"In slides/{name}.md: {error}") from None
        minute += slide.minutes
    has_explorer = any(' explorer"' in section for section in sections)
    scripts = ["plotly.min.js", "explorers.js"] if has_explorer else []
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        name=escape(name),
        title=escape(heading),
        home=escape(home),
        previous=escape(previous_deck),
        next=escape(next_deck),
        colours=COLOURS,
        keys=prose_html(KEYS),
        slides="\n".join(sections),
        scripts="".join(f'<script src="../_static/{script}"></script>' for script in scripts),
    )


def _with_link(slides: list[Slide], address: str, heading: str) -> list[Slide]:
    """Return the slides with a link to the next deck on the last of them."""
    if not slides:
        return slides
    link = f'<p class="onward"><a href="{escape(address)}">Next: {escape(heading)}</a></p>'
    last = slides[-1]
    return [*slides[:-1], replace(last, parts=[*last.parts, Part("words", link)])]


def _chapter_page(
    name: str,
    slides: list[Slide],
    drawn: Mapping[int, Chapter],
    chapters: Mapping[str, NotebookNode],
) -> str:
    """Return a chapter's deck, which leads to those before and after it."""
    names = list(chapters)
    position = names.index(name)
    previous_deck = next_deck = ""
    if position > 0:
        previous_deck = f"{names[position - 1]}.html"
    if position + 1 < len(names):
        following = names[position + 1]
        next_deck = f"{following}.html"
        slides = _with_link(slides, next_deck, title(chapters[following]))
    return _page(
        name,
        slides,
        drawn,
        heading=title(chapters[name]),
        home=f"../notebooks/{name}.html",
        previous_deck=previous_deck,
        next_deck=next_deck,
    )


def decks(chapters: Mapping[str, NotebookNode]) -> dict[str, str]:
    """Return every deck as one HTML page, by its name."""
    outline = outlines(chapters)
    drawn = _drawn_chapters(chapters, [slide for slides in outline.values() for slide in slides])
    pages = {}
    for name, slides in outline.items():
        if name in chapters:
            pages[name] = _chapter_page(name, slides, drawn, chapters)
        elif slides:  # It has none if all its chapters are left out.
            heading = slides[0].heading
            pages[name] = _page(name, slides, drawn, heading=heading, home="../docs/slides.html")
    return pages
