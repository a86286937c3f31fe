"""In a chapter's kernel: draw its figures to the size of their places on a slide."""

import io
from typing import Any

# In the pixels of a slide, which is 1152 by 768. A 12-point label comes out 24 of them high.
SIZES = {"wide": (1080, 500), "tall": (1080, 600), "short": (1080, 340), "side": (600, 600)}
PIXELS_PER_INCH = 144

_inches = [1.0, 1.0]  # The width and height that `begin` last asked for.


def resize(figure: Any) -> None:
    """Give a figure its size. matplotlib calls this on each new one, before anything is drawn."""
    figure.set_size_inches(*_inches)


def begin(size: str) -> None:
    """Make the next figure this size, and keep it from being shown until `show` is called."""
    import matplotlib.pyplot as plt

    plt.close("all")
    plt.switch_backend("agg")
    plt.rcParams.update({"figure.hooks": [f"{__name__}:resize"], "svg.hashsalt": "slides"})
    plt.rcParams["figure.constrained_layout.use"] = True
    _inches[:] = [pixels / PIXELS_PER_INCH for pixels in SIZES[size]]


def show() -> None:
    """Show the latest figure without its headline, since the slide has a heading of its own."""
    import matplotlib.pyplot as plt
    from IPython.display import display

    if not plt.get_fignums():
        return
    figure = plt.figure(plt.get_fignums()[-1])
    resize(figure)
    if figure.get_suptitle():
        figure.suptitle("").set_in_layout(False)
    drawing = io.StringIO()
    with plt.rc_context({"savefig.bbox": None}):
        figure.savefig(drawing, format="svg", dpi=2 * PIXELS_PER_INCH, metadata={"Date": None})
    alt = getattr(figure, "alt", "")
    display({"image/svg+xml": drawing.getvalue(), "text/plain": alt}, raw=True)
