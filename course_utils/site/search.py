"""A Sphinx extension that saves the passages which search.js looks through.

Only what a page shows when it opens is saved, so no hint, solution or result can be quoted.
"""

import json
import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag

WITH_ANSWERS = {"docs/teaching"}  # Found by a search, but never quoted.
BANNER = re.compile(r"\w+( → \w+){4}")  # The five steps, which open every chapter.
PAGES: dict[str, dict[str, Any]] = {}


def _words(tag: Tag) -> str:
    return " ".join(tag.text.split())


def _passage(tag: Tag) -> dict[str, Any]:
    """Describe a passage. It may define what it has in `bold`, and does define its `signatures`."""
    section = tag.find_parent("section")
    heading = section and section.find(["h1", "h2", "h3", "h4"])
    return {
        "id": tag["id"],
        "text": _words(tag),
        "heading": _words(heading) if heading else "",
        "bold": [_words(words) for words in tag.select("strong")],
        "signatures": [_words(name) for name in tag.select(".sig-name")],
    }


def passages(body: str) -> list[dict[str, Any]]:
    """Return each open paragraph, block of code and signature of a page."""
    page = BeautifulSoup(body, "html.parser")
    for hidden in page.select("details, form, .result, .headerlink"):
        hidden.extract()
    for maths in page.select(".math"):
        tex = maths.text.strip()[2:-2]  # Without the \( and \) around it.
        needs_typesetting = any(sign in tex for sign in "\\^_{")
        maths.replace_with("…" if needs_typesetting else tex)
    found = map(_passage, page.select("[id^='passage-'], dt[id]"))
    return [each for each in found if not BANNER.fullmatch(each["text"])]


def _number_passages(app: Any, tree: Any, name: str) -> None:
    nodes = tree.findall(lambda node: node.tagname in ("paragraph", "literal_block"))
    for number, node in enumerate(nodes, start=1):
        node["ids"].append(f"passage-{number}")


def _collect_passages(
    app: Any, name: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if found := passages(context.get("body", "")):
        title = app.env.titles[name].astext()
        PAGES[name] = {"title": title, "passages": found, "quoted": name not in WITH_ANSWERS}
    if name == "search":
        for script in ["passages.js", "search.js"]:
            app.add_js_file(script, loading_method="defer")


def _save_passages(app: Any, error: Exception | None) -> None:
    """Write a script, since a browser will not fetch data from a folder. Chapters come first."""
    names = sorted(PAGES, key=lambda name: (not name.startswith("notebooks/"), name))
    script = f"const PAGES = {json.dumps({name: PAGES[name] for name in names})};\n"
    Path(app.outdir, "_static", "passages.js").write_text(script, encoding="utf-8")


def setup(app: Any) -> None:
    """Add the hooks."""
    app.connect("doctree-resolved", _number_passages)
    app.connect("html-page-context", _collect_passages)
    app.connect("build-finished", _save_passages)
