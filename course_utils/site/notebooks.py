"""Offer notebooks on a site: to download, and to open in JupyterLite."""

from collections.abc import Collection, Mapping
from html import escape
from pathlib import Path
from string import Template
from types import MappingProxyType
from urllib.parse import quote

from nbformat import NotebookNode

from course_utils.notebook.editions import title
from course_utils.notebook.files import notebook_bytes
from course_utils.site.outline import course_script

TEMPLATE = Path(__file__).with_name("plain.html")
KERNEL = "pyodide_kernel"  # A site whose Python has this module has JupyterLite.
SHARED_SCRIPTS = ["course.js", "store.js", "filling.js"]
REMINDER = (
    '<p class="backup-reminder" hidden>Some of your work is only in this browser, which may delete '
    'it. <button type="button" class="save-all">Save all my work</button></p>'
    '<p class="backup-said" role="status"></p>'
)
YOUR_WORK = """\
<div class="your-work">
<p>Your work is kept in this browser, on this device, and is sent nowhere. The site asks the browser
to keep it, but the browser decides. Safari deletes it after 7 days without a visit. Any browser
deletes it if you clear its data or close a private window. So save it to a file each time you stop.
</p>
<p><button type="button" class="save-all">Save all my work</button></p>
<p><label>Load a file that you saved, here or on another device. It replaces nothing.
<input type="file" class="load-all" accept=".json,application/json"></label></p>
<p>On a shared computer, save your work and then erase it.
<button type="button" class="erase-all">Erase all my work</button></p>
<p class="backup-said" role="status"></p>
</div>"""


def plain_page(heading: str, body: str, scripts: Collection[str]) -> bytes:
    """Return a page for the top of the site that needs none of Sphinx's files."""
    tags = [f'<script src="_static/{name}"></script>' for name in [*SHARED_SCRIPTS, *scripts]]
    template = Template(TEMPLATE.read_text(encoding="utf-8"))
    return template.substitute(title=escape(heading), body=body, scripts="\n".join(tags)).encode()


def open_link(name: str, words: str, up: str = "") -> str:
    """Link to a notebook in JupyterLite. `up` leads from the page to the top of the site."""
    return f'<a href="{up}open.html#{quote(name)}">{escape(words)}</a>'


def notebook_list(notebooks: Mapping[str, NotebookNode], *, can_open: bool) -> str:
    """List some notebooks for the site's front page, each with a link to download it."""
    items = []
    for name, notebook in notebooks.items():
        words = title(notebook, default=name)
        heading = open_link(name, words) if can_open else escape(words)
        download = f'<a href="downloads/{quote(name)}.ipynb" download>download it blank</a>'
        items.append(f"<li>{heading} ({download})</li>")
    return f'<ul class="with-tallies">{"".join(items)}</ul>'


def file_list(names: Collection[str]) -> str:
    """Link to the files that the notebooks use, for someone who downloads a notebook."""
    links = [f'<a href="downloads/{quote(name)}" download>{escape(name)}</a>' for name in names]
    return f"<p>If you download a notebook, it may need: {', '.join(links)}.</p>" if links else ""


def offered(
    notebooks: Mapping[str, NotebookNode],
    with_pages: Collection[str] = (),
    references: Mapping[str, str] = MappingProxyType({}),
) -> dict[str, bytes]:
    """Return the files that hand out these notebooks and reference pages, by their paths."""
    files = {f"downloads/{name}.ipynb": notebook_bytes(each) for name, each in notebooks.items()}
    files |= {f"downloads/{name}": text.encode() for name, text in references.items()}
    waiting = "<p>Opening the notebook…</p><noscript><p>Turn on JavaScript.</p></noscript>"
    return files | {
        "_static/course.js": course_script(notebooks, with_pages, references),
        "open.html": plain_page("Opening the notebook", waiting, ["opening.js"]),
    }
