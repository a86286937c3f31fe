"""In a notebook's own process: run its cells as Jupyter would, but show nothing."""

import _thread
import json
import os
import tempfile
import threading
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from course_utils import exercises, explore, plots  # noqa: F401  Imported once, for every notebook.
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.typing_slips import forgive_slips

plt.switch_backend("agg")
catalogue()


class _Shell(InteractiveShell):
    def enable_matplotlib(self, gui: Any = None) -> tuple[None, None]:
        """Let `%matplotlib inline` pass."""
        return None, None

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """Nobody would read it."""


def run_cells(sources: list[str], folder: Path, log: Path, seconds_a_cell: float) -> None:
    """Run each cell whatever became of the last, and log its checks and error when it ends."""
    if hasattr(os, "setsid"):
        os.setsid()
    os.chdir(folder)
    tempfile.tempdir = str(log.parent)  # Which is cleared away, however this process ends.
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    settings = Config({"HistoryManager": {"enabled": False}})
    shell = _Shell.instance(config=settings, ipython_dir=str(log.parent))
    shell.ast_node_interactivity = "none"
    forgive_slips()
    with log.open("w", encoding="utf-8", buffering=1) as lines:
        for source in sources:
            before = dict(exercises.latest)
            alarm = threading.Timer(seconds_a_cell, _thread.interrupt_main)
            alarm.start()
            ended = shell.run_cell(source, store_history=True)
            alarm.cancel()
            error = ended.error_before_exec or ended.error_in_exec
            name = "a time-out" if isinstance(error, KeyboardInterrupt) else type(error).__name__
            checks = [
                new.saved() for k, new in exercises.latest.items() if new is not before.get(k)
            ]
            print(json.dumps([checks, name if error else ""]), file=lines)
            plt.close("all")
    os._exit(0)  # Without waiting for any thread that the notebook left running.
