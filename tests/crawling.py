"""Follow every link in a folder of notebooks or in a built site, and list those that are dead."""

import json
import re
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt


def _rendered(path):
    """Return the prose of a notebook or a Markdown file, as JupyterLab would show it."""
    texts = [path.read_text("utf-8")]
    if path.suffix == ".ipynb":
        cells = json.loads(texts[0])["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
    render = MarkdownIt().enable("table").render
    return BeautifulSoup("".join(map(render, texts)), "html.parser")


def _dead(pages, anchors, folder):
    dead = []
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            url = urlsplit(tag.get("href") or tag.get("src") or "")
            if url.scheme == "data" or (url.scheme and tag.name == "a"):
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            there = target.is_relative_to(folder) and target.is_file()
            if not there or unquote(url.fragment) not in {"", *anchors.get(target, [])}:
                dead.append((path.name, url.geturl()))
    return dead


def dead_links_in_notebooks(folder):
    """Look in the notebooks and the reference pages. Jupyter gives each heading an anchor."""
    folder = folder.resolve()
    pages = {path: _rendered(path) for path in [*folder.glob("*.ipynb"), *folder.glob("*.md")]}
    assert pages
    anchors = {
        path: [heading.text.replace(" ", "-") for heading in page.select("h1, h2, h3, h4")]
        for path, page in pages.items()
    }
    return _dead(pages, anchors, folder)


def pages_of(site):
    found = [path for path in site.rglob("*.html") if not {"_static", "lite"} & set(path.parts)]
    return {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in found}


def script_value(path):
    """Return the value that a script of one line, `const NAME = …;`, holds."""
    return json.loads(re.fullmatch(r"const \w+ = (.*);\n", path.read_text("utf-8"))[1])


def dead_links_in_site(site, pages):
    """Look in the pages and the decks. The anchors of open.html are the notebooks' names."""
    assert pages
    anchors = {path: [tag["id"] for tag in page.select("[id]")] for path, page in pages.items()}
    notebooks = script_value(site / "_static" / "course.js")["notebooks"]
    anchors[site / "open.html"] = [notebook["name"] for notebook in notebooks]
    return _dead(pages, anchors, site)
