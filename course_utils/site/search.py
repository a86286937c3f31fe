"""A Sphinx extension that saves the passages from which search.js takes its excerpts.

Only prose that a page shows when it opens is saved, so no hint, solution or result can be quoted.
"""

import json
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

WITH_ANSWERS = {"docs/teaching"}  # Found by a search, but never quoted.
PASSAGES: dict[str, list[tuple[str, str, list[str]]]] = {}


def passages(body: str) -> list[tuple[str, str, list[str]]]:
    """Return each open paragraph's id, its words, and the ids of the sections that it is in."""
    page = BeautifulSoup(body, "html.parser")
    for hidden in page.select("details, form, .result"):
        hidden.extract()
    for maths in page.select(".math"):
        tex = maths.text.strip()[2:-2]  # Without the \( and \) around it.
        needs_typesetting = any(sign in tex for sign in "\\^_{")
        maths.replace_with("…" if needs_typesetting else tex)
    return [
        (
            str(each["id"]),
            " ".join(each.text.split()),
            [str(section.get("id")) for section in each.find_parents("section")],
        )
        for each in page.select("p[id]")
    ]


def _number_paragraphs(app: Any, tree: Any, name: str) -> None:
    paragraphs = tree.findall(lambda node: node.tagname == "paragraph")
    for number, paragraph in enumerate(paragraphs, start=1):
        paragraph["ids"].append(f"passage-{number}")


def _collect_passages(
    app: Any, name: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if name not in WITH_ANSWERS:
        PASSAGES[name] = passages(context.get("body", ""))
    if name == "search":
        for script in ["passages.js", "search.js"]:
            app.add_js_file(script, loading_method="defer")


def _save_passages(app: Any, error: Exception | None) -> None:
    """Write a script, since a browser will not fetch data from a folder."""
    script = f"const PASSAGES = {json.dumps(PASSAGES, sort_keys=True)};\n"
    Path(app.outdir, "_static", "passages.js").write_text(script, encoding="utf-8")


def setup(app: Any) -> None:
    """Add the hooks."""
    app.connect("doctree-resolved", _number_paragraphs)
    app.connect("html-page-context", _collect_passages)
    app.connect("build-finished", _save_passages)
