"""Make the reveal.js decks, from the scripts in notebooks/slides and the chapters' cells."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import escape
from itertools import accumulate
from pathlib import Path
from string import Template

from nbformat import NotebookNode

from course_utils.notebook.editions import chapter_number, title
from course_utils.notebook.own_files import with_pasted_pictures
from course_utils.slides.drawing import drawings
from course_utils.slides.markup import COLOURS
from course_utils.slides.outline import anchors, outlines
from course_utils.slides.screens import Chapter
from course_utils.slides.script import Part, Slide

TEMPLATE = Path(__file__).with_name("deck.html")


def _drawn(name: str, worked: NotebookNode, slides: list[Slide]) -> Chapter:
    stills = {
        cell.id
        for cell in worked.cells
        if any("image/png" in output.get("data", {}) for output in cell.get("outputs", []))
    }
    parts = [part for slide in slides for part in slide.parts + slide.notes]
    wanted = [p for p in parts if p.kind == "show" or (p.kind == "figure" and p.content in stills)]
    try:
        return Chapter(
            with_pasted_pictures(worked), drawings(name, worked, [*dict.fromkeys(wanted)])
        )
    except ValueError as error:
        raise ValueError(f"The figures for {name}'s slides could not be drawn.\n{error}") from None


def _page(slides: list[Slide], book: Mapping[int, Chapter], **fields: str) -> str:
    starts = accumulate((slide.minutes for slide in slides), initial=0.0)
    sections = "\n".join(
        book[slide.chapter].section(slide, anchor, start)
        for slide, anchor, start in zip(slides, anchors(slides), starts, strict=False)
    )
    scripts = ["plotly.min.js", "explorers.js"] if ' explorer"' in sections else []
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        {key: escape(value) for key, value in fields.items()},
        colours=COLOURS,
        slides=sections,
        scripts="".join(f'<script src="../_static/{script}"></script>' for script in scripts),
    )


def decks(chapters: Mapping[str, NotebookNode]) -> dict[str, str]:
    """Return every deck as one HTML page, by its name."""
    outline = outlines(chapters)
    every = [slide for slides in outline.values() for slide in slides]

    def prepare(name: str) -> tuple[int, Chapter]:
        number = chapter_number(chapters[name])
        return number, _drawn(name, chapters[name], [s for s in every if s.chapter == number])

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        book = dict(pool.map(prepare, chapters))
    pages, order = {}, ["", *chapters, ""]
    for name, slides in outline.items():
        fields = {"name": name, "home": "../docs/slides.html", "previous": "", "next": ""}
        if name in chapters:
            before, _, after = order[order.index(name) - 1 :][:3]
            fields |= {"title": title(chapters[name]), "home": f"../notebooks/{name}.html"}
            fields |= {"previous": before and f"{before}.html", "next": after and f"{after}.html"}
            if after and slides:
                link = f'<a href="{escape(after)}.html">Next: {escape(title(chapters[after]))}</a>'
                onward = Part("words", f'<p class="onward">{link}</p>')
                slides = [*slides[:-1], replace(slides[-1], parts=[*slides[-1].parts, onward])]
        else:
            fields["title"] = slides[0].heading if slides else name
        pages[name] = _page(slides, book, **fields)
    return pages
