"""Work the site's JupyterLite in a browser, as a learner does."""

import json
import os
import threading
from contextlib import contextmanager

import nbformat
import pytest

from course_utils.site.serving import server

PACKAGES = os.environ.get("PYODIDE_PACKAGES")
MINUTE_MS = 60_000
SAVED = "async (path) => (await Files.all()).find((file) => file.path === path)?.content"
RUN_ALL = """async () => {
  const panel = jupyterapp.shell.currentWidget;
  await jupyterapp.commands.execute("notebook:run-all-cells");
  await panel.context.save();
  return JSON.stringify(panel.content.model.toJSON());
}"""
KERNEL_READY = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
)
SET_SOURCES = """(sources) => {
  for (const cell of jupyterapp.shell.currentWidget.content.model.cells) {
    if (cell.id in sources) cell.sharedModel.setSource(sources[cell.id]);
  }
}"""


def require_notebooks(site):
    """Skip a test that needs Pyodide's packages, and let one reach JupyterLab's commands."""
    settings = site / "lite" / "jupyter-lite.json"
    if not settings.exists():
        pytest.skip("Pyodide's packages could not be fetched. Set PYODIDE_PACKAGES to a mirror.")
    content = json.loads(settings.read_bytes())
    content["jupyter-config-data"]["exposeAppInBrowser"] = True
    settings.write_text(json.dumps(content))


@contextmanager
def served(site):
    """Yield the site's address, under a sub-path as on GitHub Pages."""
    with server(site.parent, 0) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/{site.name.replace(' ', '%20')}"
        listening.shutdown()


@contextmanager
def device(browser, root):
    """Yield a page in a browser with empty storage. It may ask nothing of another host."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        context.set_default_timeout(3 * MINUTE_MS)
        yield context.new_page()
        host = root.rpartition("/")[0]
        assert [url for url in asked if not url.startswith((host, "data:", "blob:"))] == []


def wait_for_kernel(page):
    page.wait_for_function(KERNEL_READY, polling=200)


def open_notebook(page, root, name):
    page.goto(f"{root}/open.html#{name}")
    wait_for_kernel(page)


def type_in(page, sources):
    """Put text in cells, which are named by their ids."""
    page.evaluate(SET_SOURCES, sources)


def run_all(page):
    """Run and save the notebook, and return it."""
    return nbformat.reads(page.evaluate(RUN_ALL), as_version=4)


def save(page):
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")


def saved_cells(page, root, path):
    """Leave JupyterLite, and return the text of a stored notebook's cells, by id."""
    page.goto(f"{root}/index.html")
    return {cell["id"]: "".join(cell["source"]) for cell in page.evaluate(SAVED, path)["cells"]}
