"""Turn a cell's saved outputs into HTML, the same for a page and for a slide."""

import json
import re
from html import escape

from nbformat import NotebookNode

PLOTLY = "application/vnd.plotly.v1+json"
NEEDS_KERNEL = "Interactive figure:"


def plain_text(output: NotebookNode) -> str:
    """Return what an output says in words."""
    return output.get("text") or output.get("data", {}).get("text/plain", "")


def is_figure(output: NotebookNode) -> bool:
    """Say whether an output is a picture or an explorer."""
    pictured = {"image/png", PLOTLY} & set(output.get("data", {}))
    return bool(pictured) or plain_text(output).startswith(NEEDS_KERNEL)


def columns(text: str) -> str:
    """Return the attribute that tells a slide how long a block's longest line is."""
    return f'style="--columns: {max(map(len, text.splitlines()), default=1)}"'


def _picture(png: str, alt: str) -> str:
    return f'<img src="data:image/png;base64,{"".join(png.split())}" alt="{escape(alt)}">'


def _still(alt: str) -> str:
    return (
        f'<figure class="plot">{escape(alt)}<figcaption>This is a still picture. '
        "To move its sliders, run <code>python run.py course start</code> and open this chapter."
        "</figcaption></figure>"
    )


def output_html(output: NotebookNode) -> str:
    """Return the richest form of an output that needs no kernel."""
    data, text = output.get("data", {}), plain_text(output)
    if PLOTLY in data:
        figure = json.dumps(data[PLOTLY], separators=(",", ":")).replace("<", "\\u003c")
        return (
            f'<figure class="plot explorer" aria-label="{escape(text)}">'
            f'<script type="application/json">{figure}</script>'
            f"<noscript>{escape(text)}</noscript></figure>"
        )
    if "image/png" in data:
        alt = output.metadata.get("image/png", {}).get("alt", text)
        return f'<figure class="plot">{_picture(data["image/png"], alt)}</figure>'
    if text.startswith(NEEDS_KERNEL):
        return _still(text)
    if "text/html" in data:
        markup = re.sub(r"(?s)<style scoped>.*?</style>", "", data["text/html"])
        return f'<div class="result">{markup}</div>'
    if output.output_type == "error":
        text = f"{output.ename}: {output.evalue}"
    printed = f"<pre {columns(text)}>{escape(text.rstrip())}</pre>"
    return f'<div class="result">{printed}</div>' if text else ""
