"""Time two explorers from a click on the slider to the repaint, beside `ipywidgets.interact`.

Both run in one real JupyterLab. `interact` redraws the course's still figures of the same things.
Needs Chromium on PATH.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import row, table

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import lab  # noqa: E402

MOVES = 7
SETUP = """
from ipywidgets import interact
import matplotlib.pyplot as plt
from course_utils import plots

X, y = design_matrix(towns.population), towns.profit.to_numpy()
"""
# For each explorer, the body of a function of k, which a slider moves from 0 to 40.
STILLS = {
    "descent": """
    part = gradient_descent(X, y, [-10, -1], 0.01, round(2000 ** (k / 40)))
    a, b, c = plots.panels(3)
    plots.lines(towns, [part.theta], ax=a)
    plots.cost_map(towns, *window, runs=[part], ax=b)
    plots.cost_history(part, log=True, ax=c)""",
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
    table(
        "Moving a slider",
        f"From a click to the repaint, in JupyterLab and Chromium, as the median of {MOVES} moves. "
        "The peer is `ipywidgets.interact`, redrawing the nearest still figures.",
        *["explorer", "slider to repaint", "`interact`", "times faster"],
    )
    calls, cells = lab.SLIDERS | lab.BY_EYE, []
    for name, still in STILLS.items():
        usual = f"{SETUP}\n@interact(k=(0, 40))\ndef draw(k):{still}\n    plt.show()"
        cells += [calls[name], usual]
    with (
        tempfile.TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as server,
        lab.chromium() as browser,
        server.open(browser, lab.notebook_of(cells), run=True) as page,
    ):
        lab.output_of(page, len(cells) - 1)
        for k, name in enumerate(STILLS):
            ours, theirs = (median_milliseconds(lab.output_of(page, 2 * k + j)) for j in (0, 1))
            row(name, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.1f}")


if __name__ == "__main__":
    main()
