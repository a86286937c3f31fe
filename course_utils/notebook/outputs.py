"""Turn a cell's saved outputs into HTML, the same for a page and for a slide."""

import json
import re
from base64 import b64encode
from html import escape

from nbformat import NotebookNode

from course_utils.mime import PLOTLY
from course_utils.notebook.files import plain_text

SVG = "image/svg+xml"
PICTURES = ["image/png", "image/jpeg", SVG]
# In characters. A slide shrinks its code to fit a line up to these lengths, and wraps a longer one.
LONGEST_LINE_ALONE = 68
LONGEST_LINE_IN_A_BLOCK = 78
WRAPPED_WIDTH = 64


def is_figure(output: NotebookNode) -> bool:
    """Say whether an output is a picture or an explorer."""
    data = output.get("data", {})
    return any(kind in data for kind in [*PICTURES, PLOTLY])


def columns(text: str) -> str:
    """Tell a slide how many characters to fit across. A very long line is left to wrap."""
    lines = text.splitlines()
    longest = LONGEST_LINE_IN_A_BLOCK if len(lines) > 1 else LONGEST_LINE_ALONE
    widths = [len(line) if len(line) <= longest else WRAPPED_WIDTH for line in lines]
    return f'style="--columns: {max(widths, default=1)}"'


def _explorer_html(output: NotebookNode) -> str:
    figure = json.dumps(output.data[PLOTLY], separators=(",", ":")).replace("<", "\\u003c")
    description = escape(plain_text(output))
    return (
        f'<figure class="plot explorer" aria-label="{description}">'
        f'<script type="application/json">{figure}</script>'
        f"<noscript>{description}</noscript></figure>"
    )


def _picture_html(output: NotebookNode, kind: str, default_alt: str) -> str:
    alt = output.metadata.get(kind, {}).get("alt") or plain_text(output) or default_alt
    content = output.data[kind]
    # A notebook holds an SVG as text, and any other picture as lines of base64.
    encoded = b64encode(content.encode()).decode() if kind == SVG else "".join(content.split())
    image = f'<img src="data:{kind};base64,{encoded}" alt="{escape(alt)}">'
    return f'<figure class="plot">{image}</figure>'


def _text_html(text: str) -> str:
    if not text:
        return ""
    classes = "result" if "\n" in text.rstrip() else "result sentence"
    return f'<div class="{classes}"><pre {columns(text)}>{escape(text.rstrip())}</pre></div>'


def output_html(output: NotebookNode, alt: str = "") -> str:
    """Return the richest form of an output. `alt` is for a picture that has no words of its own."""
    data = output.get("data", {})
    if PLOTLY in data:
        return _explorer_html(output)
    for kind in PICTURES:
        if kind in data:
            return _picture_html(output, kind, alt)
    if "text/html" in data:
        markup = re.sub(r"(?s)<style scoped>.*?</style>", "", data["text/html"])
        return f'<div class="result">{markup}</div>'
    if output.output_type == "error":
        return _text_html(f"{output.ename}: {output.evalue}")
    return _text_html(plain_text(output))
