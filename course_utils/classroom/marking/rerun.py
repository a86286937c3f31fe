"""Run a handed-in notebook in a process and a folder of its own, for so many seconds at most."""

import json
import multiprocessing
import os
import shutil
import signal
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from course_utils import paths
from course_utils.classroom.marking.cells import Cell, results_by_name


@cache
def _processes() -> Any:
    """Where possible, import the libraries once, and start each notebook as a copy of that."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["course_utils.classroom.marking.runner"])
    return processes


def _in_process(*arguments: Any) -> None:
    from course_utils.classroom.marking.runner import run_cells

    run_cells(*arguments)


def run(cells: list[Cell], seconds: float) -> tuple[list[Cell], bool]:
    """Return the cells with fresh results in place of the saved ones, and whether all finished."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, log = Path(scratch, "work"), Path(scratch, "results")
        shutil.copytree(paths.DATA, folder / "data")
        log.touch()
        sources = [cell.source if cell.is_code else "" for cell in cells]
        arguments = sources, folder, log, seconds / 3
        process = _processes().Process(target=_in_process, args=arguments)
        process.start()
        try:
            process.join(seconds)
        finally:
            with suppress(AttributeError, OSError):  # Also end whatever it started, on POSIX.
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.join()
        lines = log.read_text(encoding="utf-8").split("\n")[:-1]
    fresh = [replace(cell, results={}, error="") for cell in cells]
    for k, (results, error) in enumerate(map(json.loads, lines)):
        fresh[k] = replace(fresh[k], results=results_by_name(results), error=error)
    return fresh, len(lines) == len(cells)
