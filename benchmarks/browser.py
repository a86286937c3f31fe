"""Time the website in Chromium with an empty cache, beside a stock build of JupyterLite.

Run it with: python run.py --group benchmarks python benchmarks/browser.py SITE PYODIDE
SITE is a folder from `course site`. PYODIDE is a folder that has Pyodide's distribution.
"""

import json
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright
from timing import duration, row, table

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.site.python.downloads import HERE, PLATFORM

CHAPTER = "05_gradient_descent"
ROUNDS = 3
PIP = [shutil.which("pip") or "pip", "--quiet"]
STOCK_ONLY = ["jedi", "parso", "plotly", "narwhals"]  # Our site does without these.
INSTALL = """\
import piplite
await piplite.install(["matplotlib", "pandas", "plotly", "tqdm"])
await piplite.install("where-to-open-next", deps=False)"""
KERNEL_READY = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
HAS_FIGURE = """[...jupyterapp.shell.currentWidget.content.model.cells].some(
  (cell) => cell.outputs?.toJSON().some((output) => output.data?.["image/png"]))"""


def let_scripts_work(lite):
    settings = json.loads((lite / "jupyter-lite.json").read_bytes())
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    (lite / "jupyter-lite.json").write_text(json.dumps(settings))


def stock_site(folder, site, pyodide):
    """Build JupyterLite as its manual says, with the distribution and the course's wheel."""
    distribution = shutil.copytree(pyodide, folder / "static" / "pyodide")
    lock = json.loads((distribution / "pyodide-lock.json").read_bytes())
    packages = lock["packages"].items()
    lock["packages"] = {k: v for k, v in packages if (distribution / v["file_name"]).exists()}
    (distribution / "pyodide-lock.json").write_text(json.dumps(lock))
    download = [*PIP, "download", "--no-deps", *PLATFORM, "--dest", folder / "pypi"]
    subprocess.run([*download, "--requirement", HERE / "wheels.txt"], check=True)
    subprocess.run([*download, *STOCK_ONLY], check=True)
    subprocess.run([*PIP, "wheel", "--no-deps", "-w", folder / "pypi", paths.ROOT], check=True)
    notebook = nbformat.read(site / "downloads" / f"{CHAPTER}.ipynb", 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(INSTALL))
    (folder / "files").mkdir()
    nbformat.write(notebook, folder / "files" / f"{CHAPTER}.ipynb")
    build = [sys.executable, "-m", "jupyterlite_core", "build"]
    subprocess.run(build, cwd=folder, check=True, capture_output=True)
    let_scripts_work(folder / "_output")
    return folder / "_output"


@contextmanager
def first_visit(browser, folder):
    """Yield a page with an empty cache, the site's address, and the sizes of the files sent."""
    sizes = []

    class Counting(SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            sizes.append(output.write(source.read()))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with browser.new_context() as context:
            context.set_default_timeout(300_000)
            yield context.new_page(), f"http://127.0.0.1:{server.server_port}", sizes
        server.shutdown()


def first_figure(browser, folder, address):
    with first_visit(browser, folder) as (page, root, sizes):
        start = time.perf_counter()
        page.goto(f"{root}/{address}")
        page.wait_for_function(KERNEL_READY, polling=100)
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function(HAS_FIGURE, polling=100)
        return time.perf_counter() - start, sum(sizes)


def verdict(browser, folder, name, again=False):
    """Time from touching a box to its verdict, with no pause for typing."""
    exercise = catalogue()[name]
    with first_visit(browser, folder) as (page, root, sizes):
        page.goto(f"{root}/notebooks/{CHAPTER}.html")
        form = page.locator(f"#answer-{name}")
        code = f'{exercise.solution}\ncheck("{name}", {exercise.variable})'
        form.locator("textarea").evaluate("(box, code) => (box.value = code)", code)
        for _ in range(1 + again):
            start = time.perf_counter()
            sizes.clear()
            form.get_by_role("button", name="Check").click()
            form.locator("output[data-outcome=correct]").wait_for()
        return time.perf_counter() - start, sum(sizes)


def main(site, pyodide):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock = stock_site(Path(scratch, "stock"), site, pyodide)
        ours = shutil.copytree(site, Path(scratch, "ours"))
        let_scripts_work(ours / "lite")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        trials = {
            "stock JupyterLite, to the first figure": partial(
                first_figure, browser, stock, f"lab/index.html?path={CHAPTER}.ipynb"
            ),
            "our notebook, to the first figure": partial(
                first_figure, browser, ours, f"open.html#{CHAPTER}"
            ),
            "a page, first verdict on a plot": partial(
                verdict, browser, ours, "draw-the-cost-curve"
            ),
            "a page, first verdict with NumPy alone": partial(verdict, browser, ours, "gradient"),
            "a page, a later verdict": partial(verdict, browser, ours, "gradient", again=True),
        }
        rounds = [[trial() for trial in trials.values()] for _ in range(ROUNDS)]
    table("In a browser", f"Chapter 5. The median of {ROUNDS} rounds.", "work", "time", "fetched")
    for work, results in zip(trials, zip(*rounds, strict=True), strict=True):
        seconds, size = map(median, zip(*results, strict=True))
        row(work, duration(seconds), f"{size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*(Path(word).resolve() for word in sys.argv[1:]))
