"""Bring a teacher's pictures and files along with the chapter that shows them or links to them."""

import copy
import posixpath
import re
import sys
from collections.abc import Callable, Mapping
from html import escape, unescape
from urllib.parse import quote, unquote, urlsplit

from nbformat import NotebookNode

from course_utils import paths

CODE = r"(?s)(`+).*?\1|\$\$.*?\$\$|"
TARGET = r"\[(?P<words>[^\[\]]*)\]\((?P<to><[^>\n]+>|(?:[^()\s]|\([^()\s]*\))+)(?:\s+\"[^\"]*\")?\)"
PICTURE, LINK = re.compile(f"{CODE}!{TARGET}"), re.compile(f"{CODE}(?<!!){TARGET}")
TAG = re.compile(
    CODE + r"""(?P<start><(?:img|a|video|audio)\b[^>]*?\s(?:src|href)=["'])(?P<to>[^"']+)"""
)
PAGE = re.compile(r"notebooks/\d[^/]*\.ipynb|docs/[^/]+\.md|data/README\.md")


def _readdressed(text: str, address: Callable[[str], str | None]) -> str:
    """Give pictures and links the addresses that a function finds for them, if it finds any."""

    def written_as(form: str) -> Callable[[re.Match[str]], str]:
        def change(found: re.Match[str]) -> str:
            new = found["to"] and address(unescape(found["to"].strip("<>")))
            if not new:
                return found[0]
            parts = found.groupdict()
            return form.format(**parts, new=escape(new), alt=escape(parts.get("words", "")))

        return change

    text = TAG.sub(written_as("{start}{new}"), text)
    # Alone on its line, an <img> would stop the lines after it from being read as Markdown.
    text = PICTURE.sub(written_as('<span><img src="{new}" alt="{alt}"></span>'), text)
    return LINK.sub(written_as('<a href="{new}">{words}</a>'), text)


def _file(address: str) -> str | None:
    """Return the path in the project that an address in a chapter means, unless it is a page."""
    if re.match(r"[a-zA-Z][\w+.-]+:|//|#", address):
        return None
    path = posixpath.normpath(posixpath.join("notebooks", unquote(urlsplit(address).path)))
    return None if PAGE.fullmatch(path) else path


def _may_publish(path: str) -> bool:
    file, root = (paths.ROOT / path).resolve(), paths.ROOT.resolve()
    inside = any(file.is_relative_to(root / name) for name in ("notebooks", "data", "docs"))
    return inside and file.is_file() and not re.search(r"^/|(^|/)\.", path)


def _pasted(cell: NotebookNode) -> str:
    pictures = {
        f"attachment:{name}": f"data:{kind};base64,{''.join(content.split())}"
        for name, forms in cell.attachments.items()
        for kind, content in forms.items()
    }
    return _readdressed(cell.source, lambda address: pictures.get(unquote(address)))


def with_pasted_pictures(notebook: NotebookNode) -> NotebookNode:
    """Return a chapter with each pasted picture written into the text that shows it."""
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if "attachments" in cell:
            cell.source = _pasted(cell)
            del cell["attachments"]
    return notebook


def with_own_files(text: str) -> str:
    """Point a chapter's Markdown at the copies that `own_files` makes, from a page or a deck."""

    def copied(address: str) -> str | None:
        path, (_, mark, place) = _file(address), address.partition("#")
        return f"../files/{quote(path)}{mark}{place}" if path and _may_publish(path) else None

    return _readdressed(text, copied)


def own_files(chapters: Mapping[str, NotebookNode]) -> dict[str, bytes]:
    """Return the files that chapters use, by their paths in the site. Warn of any left out."""
    files = {}
    texts = {f"slides/{p.name}": [p.read_text("utf-8-sig")] for p in paths.SLIDES.glob("*.md")}
    for name, worked in chapters.items():
        texts[f"{name}.ipynb"] = [c.source for c in worked.cells if c.cell_type == "markdown"]
    for name, prose in texts.items():
        addresses: list[str] = []
        for text in prose:
            _readdressed(text, addresses.append)
        for address in addresses:
            if (path := _file(address)) and _may_publish(path):
                files[f"files/{path}"] = (paths.ROOT / path).read_bytes()
            elif path:
                print(
                    f"{name} uses {address}, which the site leaves out. It must be a file in "
                    "notebooks/, data/ or docs/, and not a hidden one.",
                    file=sys.stderr,
                )
    return files
