"""Spare a notebook a drawing of each figure that it would throw away."""

import matplotlib.pyplot as plt
from matplotlib import get_backend


def stop_redrawing() -> None:
    """Stop pyplot from redrawing every figure after each cell, in case it is in a window.

    That drawing makes a figure take a third longer to appear. Outside a notebook this does
    nothing, and changing to a backend with windows brings the redrawing back.
    """
    backend = get_backend(auto_select=False) or ""
    if backend.endswith("inline"):
        plt.switch_backend(backend)  # Otherwise the first figure would start the redrawing.
        plt.uninstall_repl_displayhook()
