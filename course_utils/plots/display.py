"""Show a figure in a notebook after one drawing. Left alone, a notebook makes three."""

import io
from base64 import b64encode
from typing import Any

import matplotlib.pyplot as plt
from matplotlib import get_backend
from matplotlib.colors import to_hex, to_rgba
from matplotlib.figure import Figure
from PIL import Image

USUAL = {"fmt": "png", "base64": True, "bbox_inches": "tight"}  # Unless a user asks for others.


def cropped(figure: Any) -> Image.Image | None:
    """Draw a figure and trim it as `bbox_inches="tight"` does, or return None if it spills over.

    Saving that way draws once to measure and once to keep, in case the picture has to grow.
    """
    figure.canvas.draw()
    ink = figure.get_tightbbox().transformed(figure.dpi_scale_trans)
    if figure.bbox.padded(1).count_contains(ink.corners()) < 4:
        return None
    box = ink.padded(plt.rcParams["savefig.pad_inches"] * figure.dpi)
    drawn = Image.frombuffer(
        "RGBA", figure.canvas.get_width_height(), figure.canvas.buffer_rgba(), "raw"
    )
    picture = Image.new("RGB", (int(box.width), int(box.height)), to_hex(figure.get_facecolor()))
    picture.paste(drawn, (-round(box.x0), round(box.y1) - drawn.height))
    return picture


def draw_once() -> None:
    """Spare a notebook the drawings that it would throw away. Anywhere else, do nothing."""
    backend = get_backend(auto_select=False) or ""
    if not backend.endswith("inline"):
        return
    from IPython import get_ipython

    # After each cell pyplot redraws every figure, in case it is in a window. Changing to a backend
    # with windows brings that back.
    plt.switch_backend(backend)
    plt.uninstall_repl_displayhook()
    shell = get_ipython()  # A program that a notebook starts has its backend, but no shell.
    printers = shell.display_formatter.formatters["image/png"].type_printers if shell else {}
    usual: Any = printers.get(Figure)

    def png(figure: Figure) -> str | None:
        plain = figure.axes and to_rgba(figure.get_facecolor())[3] == 1
        if not (plain and hasattr(figure.canvas, "buffer_rgba") and (picture := cropped(figure))):
            return usual(figure)
        file = io.BytesIO()
        picture.save(file, "png", compress_level=3)
        return b64encode(file.getvalue()).decode()

    if getattr(usual, "keywords", None) == USUAL:
        printers[Figure] = png
