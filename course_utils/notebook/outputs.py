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


def is_figure(output: NotebookNode) -> bool:
    """Say whether an output is a picture or an explorer."""
    return bool({*PICTURES, PLOTLY} & set(output.get("data", {})))


def columns(text: str) -> str:
    """Tell a slide how many characters to fit across. A very long line is left to wrap."""
    lines = text.splitlines()
    widths = [len(line) if len(line) <= (78 if lines[1:] else 68) else 64 for line in lines]
    return f'style="--columns: {max(widths, default=1)}"'


def _picture(output: NotebookNode, kind: str, alt: str) -> str:
    alt = output.metadata.get(kind, {}).get("alt") or plain_text(output) or alt
    content = output.data[kind]
    encoded = b64encode(content.encode()).decode() if kind == SVG else "".join(content.split())
    return f'<img src="data:{kind};base64,{encoded}" alt="{escape(alt)}">'


def output_html(output: NotebookNode, alt: str = "") -> str:
    """Return the richest form of an output. `alt` is for a picture that has no words of its own."""
    data, text = output.get("data", {}), plain_text(output)
    if PLOTLY in data:
        figure = json.dumps(data[PLOTLY], separators=(",", ":")).replace("<", "\\u003c")
        return (
            f'<figure class="plot explorer" aria-label="{escape(text)}">'
            f'<script type="application/json">{figure}</script>'
            f"<noscript>{escape(text)}</noscript></figure>"
        )
    pictures = [_picture(output, kind, alt) for kind in PICTURES if kind in data]
    if pictures:
        return f'<figure class="plot">{pictures[0]}</figure>'
    if "text/html" in data:
        markup = re.sub(r"(?s)<style scoped>.*?</style>", "", data["text/html"])
        return f'<div class="result">{markup}</div>'
    if output.output_type == "error":
        text = f"{output.ename}: {output.evalue}"
    printed = f"<pre {columns(text)}>{escape(text.rstrip())}</pre>"
    kind = "result" if "\n" in text.rstrip() else "result sentence"
    return f'<div class="{kind}">{printed}</div>' if text else ""
