"""Start Chromium and a private JupyterLab on loopback, for the browser tests and the benchmark."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from course_utils.notebook.refresh import execute

LAPTOP = {"width": 1366, "height": 625}  # A 1366 × 768 screen, less the browser's bars and taskbar.
SETUP = """
import numpy as np
from course_utils import design_matrix, explore, gradient_descent, load_franchise

towns = load_franchise()
window = [-14, 6], [-2, 4]
run = gradient_descent(design_matrix(towns.population), towns.profit, [-10, -1], 0.01, 2000)

def bumpy(t):
    return t**4 / 4 - t**2 + 0.4 * t + 2

def walk(t):
    path = [t]
    for _ in range(100):
        path.append(t := t - 0.1 * (t**3 - 2 * t + 0.4))
    return path

x, y = towns.to_numpy().T

def ridge(x, y, degree, penalty):
    powers = lambda new: np.vander((new - x.mean()) / x.std(), degree + 1, True)[:, 1:]
    columns = lambda new: (powers(new) - powers(x).mean(0)) / powers(x).std(0)
    rows = np.vstack([columns(x), np.sqrt(len(x) * penalty) * np.eye(degree)])
    theta = np.linalg.lstsq(rows, np.append(y - y.mean(), np.zeros(degree)), rcond=None)[0]
    return lambda new: y.mean() + columns(new) @ theta

def choose(settings, name):
    fits = {value: ridge(x, y, *how) for value, how in settings.items()}
    miss = lambda k, how: ridge(np.delete(x, k), np.delete(y, k), *how)(x[[k]]) - y[k]
    unseen = [np.mean([miss(k, how) ** 2 for k in range(97)]) ** 0.5 for how in settings.values()]
    return explore.models(towns, fits, unseen, name=name, at=[3.5, 20])

def search(rows, steps, alpha, beta=0):
    random, X = np.random.RandomState(0), design_matrix(x)
    path, velocity = [np.array([-10.0, -1])], 0
    for _ in range(steps):
        k = random.permutation(97)[:rows]
        velocity = beta * velocity + X[k].T @ (X[k] @ path[-1] - y[k]) / rows
        path.append(path[-1] - alpha * velocity)
    return path

sizes = {"batch": 97, "mini-batch": 10, "stochastic": 1}
paths = {name: search(rows, 3000, 0.001 * rows**0.5) for name, rows in sizes.items()}
pushed = {f"β = {beta}": search(97, 2000, 0.01, beta) for beta in (0, 0.5, 0.9, 0.97)}
"""
SLIDERS = {
    "one_slope": "explore.one_slope({'x': [1, 1.5, 2], 'y': [1, 1.5, 2]}, np.linspace(0, 2, 41))",
    "descent": "explore.descent(towns, run, *window)",
    "learning_rate": "explore.learning_rate(towns, (-10, -1), *window)",
    "starts": "explore.starts(bumpy, walk, np.linspace(-2.2, 2.2, 45))",
    "rescaling": "explore.rescaling(towns)",
    "drag": "explore.drag(towns, towns.population.idxmax())",
    "resampling": "explore.resampling(towns)",
    "models by degree": "choose({d: (d, 0) for d in range(1, 11)}, 'Degree')",
    "models by penalty": "choose({p: (8, p) for p in [0, *10.0 ** np.arange(-6, 3)]}, 'Penalty ρ')",
    "race by rows": "explore.race(towns, paths, sizes, *window)",
    "race by steps": "explore.race(towns, pushed, dict.fromkeys(pushed, 97), *window)",
}
SURFACE = "explore.surface(towns, *window, runs=[run])"
BY_EYE = {
    "fit_by_eye": "explore.fit_by_eye(towns, *window)",
    "fit_by_eye with cost": "explore.fit_by_eye(towns, *window, with_cost=True)",
}


@contextmanager
def chromium():
    """Yield the Chromium that is on PATH, with software WebGL for machines that have no GPU."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise RuntimeError("There is no chromium on PATH. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--enable-unsafe-swiftshader"]
        )


def notebook_of(sources, *, saved=False):
    """Return a notebook of `SETUP` and the given cells, with their outputs if `saved`."""
    cells = [nbformat.v4.new_code_cell(source) for source in [SETUP, *sources]]
    notebook = nbformat.v4.new_notebook(cells=cells)
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    if saved:
        execute(notebook)
    return notebook


@dataclass(frozen=True)
class Lab:
    """A running JupyterLab, which serves `folder`."""

    folder: Path
    url: str
    token: str

    @contextmanager
    def open(self, browser, notebook, *, run=False):
        """Yield a page that shows a notebook, untrusted and with no kernel, or after Run All."""
        name = f"{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook, self.folder / name)
        with browser.new_context(viewport=LAPTOP) as context:
            context.route(lambda url: not url.startswith(self.url), lambda route: route.abort())
            page = context.new_page()
            page.set_default_timeout(90_000)
            page.goto(f"{self.url}lab/workspaces/{name[:8]}?token={self.token}")
            page.locator(".jp-Launcher").wait_for()
            how = {"path": name, "kernelPreference": {"shouldStart": run, "canStart": run}}
            page.evaluate(
                "how => jupyterapp.restored.then("
                "() => void jupyterapp.commands.execute('docmanager:open', how))",
                how,
            )
            page.locator(".jp-Notebook .jp-Cell .cm-content").first.wait_for()
            if run:
                page.wait_for_function(
                    "jupyterapp.shell.currentWidget?.sessionContext"
                    "?.session?.kernel?.connectionStatus === 'connected'"
                )
                page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
            yield page


@contextmanager
def jupyterlab(home: Path):
    """Yield a `Lab` that keeps its files and settings in `home`."""
    folder, runtime, token = home / "notebooks", home / "runtime", secrets.token_hex()
    folder.mkdir()
    for name, choice in {
        "notebook-extension/tracker": {"windowingMode": "none"},  # Draw the cells off screen too.
        "apputils-extension/notification": {"fetchNews": "false"},  # It would cover a slider.
    }.items():
        path = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(choice))
    places = {
        "JUPYTER_CONFIG_DIR": home / "config",
        "JUPYTER_DATA_DIR": home / "data",
        "JUPYTER_RUNTIME_DIR": runtime,
        "JUPYTERLAB_SETTINGS_DIR": home / "settings",
        "JUPYTERLAB_WORKSPACES_DIR": home / "workspaces",
    }
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
        f"--ServerApp.root_dir={folder}",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            env=os.environ | {name: str(path) for name, path in places.items()},
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 120
        while "is running at" not in log.read_text():
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.1)
        info = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
        yield Lab(folder, info["url"], token)
    finally:
        server.terminate()
        server.wait()


def output_of(page, index):
    """Return the output of the cell at `index`, not counting `SETUP`, scrolled into view."""
    output = page.locator(".jp-CodeCell").nth(index + 1).locator(".jp-OutputArea-output").first
    output.locator(".main-svg, img[src]").first.wait_for()
    output.evaluate("element => element.scrollIntoView({block: 'center'})")
    return output


def slide(output, share, which=0):
    """Click a slider at a share of its length."""
    rail = output.locator(".slider-rail-touch-rect, .noUi-base").nth(which).bounding_box()
    output.page.mouse.click(
        rail["x"] + 4 + share * (rail["width"] - 8), rail["y"] + min(8, rail["height"] / 2)
    )
