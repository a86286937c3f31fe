"""Show the question that one student was asked, where each version of a test has its own."""

import re
from html import unescape

from markdown_it import MarkdownIt
from markupsafe import Markup

from course_utils.classroom.papers import digest_of

FIGURE = re.compile(r'<img alt="(?P<alt>[^"]*)"[^>]*;base64,(?P<svg>[^"]*)">')
SVG = "_svg"  # It ends the digest of a question's figure, and never that of a student's.

_markdown = MarkdownIt("commonmark").enable("table")


def as_html(question: str) -> Markup:
    """Lay out a question of the bank's. It keeps any HTML, so never give it a student's text."""
    return Markup(_markdown.render(question))


def as_plain_text(question: str) -> str:
    """Return a question with a description in place of each figure."""
    return FIGURE.sub(lambda found: f"[Figure: {unescape(found['alt'])}]", question)


def figures_in(question: str) -> dict[str, str]:
    """Return each of a question's figures in base 64, by its digest."""
    return {digest_of(found["svg"]) + SVG: found["svg"] for found in FIGURE.finditer(question)}
