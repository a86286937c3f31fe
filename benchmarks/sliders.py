"""Time each explorer from a click on its slider to the repaint, beside `ipywidgets.interact`.

Both run in one real JupyterLab. `interact` redraws the course's still figures of the same things.
Needs Chromium on PATH. Run: python benchmarks/sliders.py
"""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import lab  # noqa: E402

MOVES = 20
SETUP = """
from ipywidgets import interact
import matplotlib.pyplot as plt
from course_utils import cost, least_squares, max_learning_rate, plots

X, y = design_matrix(towns.population), towns.profit.to_numpy()
three = {"x": [1, 1.5, 2], "y": [1, 1.5, 2]}

def draw_model(degree, penalty):
    a, b = plots.panels(2)
    plots.scatter(towns, ax=a)
    model, grid = ridge(X[:, 1], y, degree, penalty), np.linspace(3.5, 22.5, 201)
    a.plot(grid, model(grid))
    b.plot(degree, np.mean((model(X[:, 1]) - y) ** 2) ** 0.5, "o")

def draw_race(paths, sizes):
    a, b = plots.panels(2)
    plots.cost_map(towns, *window, ax=b)
    for name, path in paths.items():
        a.loglog(1 + sizes[name] * np.arange(len(path)), cost(X, y, path, stack=True))
        b.plot(*np.transpose(path))
"""
# For each explorer, the body of a function of k, which a slider moves from 0 to 40.
STILLS = {
    "one_slope": """
    a, b = plots.panels(2)
    plots.residuals(three, [k / 20], ax=a)
    plots.cost_slice(three, theta1=[0, 2], marks=[k / 20], ax=b)""",
    "descent": """
    part = gradient_descent(X, y, [-10, -1], 0.01, round(2000 ** (k / 40)))
    a, b, c = plots.panels(3)
    plots.lines(towns, [part.theta], ax=a)
    plots.cost_map(towns, *window, runs=[part], ax=b)
    plots.cost_history(part, log=True, ax=c)""",
    "learning_rate": """
    part = gradient_descent(X, y, [-10, -1], (k + 1) / 1500, 40)
    a, b, c = plots.panels(3)
    a.plot(part.thetas[:, 1], "o-")
    plots.cost_map(towns, *window, runs=[part], ax=b)
    plots.cost_history(part, log=True, ax=c)""",
    "starts": """
    plots.curve(bumpy, [-2.2, 2.2], paths=[walk(k / 10 - 2)])""",
    "rescaling": """
    x = (towns.population - 8.16 * min(k / 20, 1)) / 3.85 ** max(k / 20 - 1, 0)
    scaled, Z = towns.assign(population=x), design_matrix(x)
    part = gradient_descent(Z, y, [0, 0], max_learning_rate(Z) / 2, 50_000, tolerance=1e-6)
    a, b = plots.panels(2)
    plots.scatter(scaled, ax=a)
    plots.cost_map(scaled, [-7, 14], [-4, 13], runs=[part], equal=True, ax=b)""",
    "drag": """
    moved = towns.copy()
    moved.loc[towns.population.idxmax(), "profit"] += k - 20
    plots.lines(moved, [least_squares(X, moved.profit), least_squares(X, y)])""",
    "resampling": """
    picks = np.random.RandomState(0).randint(97, size=(round(200 ** (k / 40)), 97))
    plots.fan(towns, [least_squares(X[rows], y[rows]) for rows in picks])""",
    "models by degree": """
    draw_model(1 + k // 4, 0)""",
    "models by penalty": """
    draw_model(8, 10 ** (k / 5 - 6))""",
    "race by rows": """
    draw_race({name: paths[name][: 1 + int(291_000 ** (k / 40)) // n] for name, n in sizes.items()},
              sizes)""",
    "race by steps": """
    draw_race({name: path[: 1 + round(2000 ** (k / 40))] for name, path in pushed.items()},
              dict.fromkeys(pushed, 1))""",
    "fit_by_eye": """
    plots.lines(towns, [(k / 2 - 14, 0)])""",
    "fit_by_eye with cost": """
    a, b = plots.panels(2)
    plots.residuals(towns, (k / 2 - 14, 0), ax=a)
    plots.cost_map(towns, *window, marks=[(k / 2 - 14, 0)], ax=b)""",
}

# From the next press of the mouse to the end of the first frame that holds the new picture.
STOPWATCH = """output => {
  const picture = () => output.querySelector("img[src]") ?? output.querySelector(".x9y9 text");
  const state = () => picture()?.src ?? picture()?.textContent;
  const before = state();
  let start;
  addEventListener("pointerdown", (e) => (start = e.timeStamp), { capture: true, once: true });
  window.lap = new Promise((done, fail) => {
    setTimeout(() => fail(new Error("The picture did not change.")), 30000);
    // A new ResizeObserver is called after all of a frame's scripts, just before it is painted.
    const frame = () => new ResizeObserver((_, observer) => {
      observer.disconnect();
      if (!state() || state() === before || picture().complete === false)
        return requestAnimationFrame(frame);
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => done(performance.now() - start);
      afterPaint.port2.postMessage(0);
    }).observe(output);
    requestAnimationFrame(frame);
  });
}"""


def median_milliseconds(output):
    """Jump the slider back and forth along its length. The first two moves are a warm-up."""
    laps = []
    for k in range(MOVES + 2):
        output.page.wait_for_timeout(400)  # Or ipywidgets' slider is still gliding, and deaf.
        output.evaluate(STOPWATCH)
        lab.slide(output, 0.08 + 0.36 * k / MOVES + 0.52 * (k % 2))
        laps.append(output.page.evaluate("window.lap"))
    return statistics.median(laps[2:])


def main():
    print("| explorer | slider to repaint | `interact` | times faster |")
    print("| --- | --- | --- | --- |")
    with (
        tempfile.TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as server,
        lab.chromium() as browser,
    ):
        for name, call in (lab.SLIDERS | lab.BY_EYE).items():
            usual = f"{SETUP}\n@interact(k=(0, 40))\ndef draw(k):{STILLS[name]}\n    plt.show()"
            with server.open(browser, lab.notebook_of([call, usual]), run=True) as page:
                lab.output_of(page, 1)
                ours, theirs = (median_milliseconds(lab.output_of(page, k)) for k in (0, 1))
            print(f"| {name} | {ours:.0f} ms | {theirs:.0f} ms | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
