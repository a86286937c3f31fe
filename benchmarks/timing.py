"""What the benchmarks share: fresh data, a stopwatch and a memory gauge."""

import tempfile
import time
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from course_utils import design_matrix


def problem(rows, features=1):
    """Return X and y from an unseeded generator, so that nothing can be tuned to them."""
    random = np.random.default_rng()
    X = design_matrix(random.normal(3, 2, (rows, features)))
    return X, X @ random.uniform(1, 2, features + 1) + random.normal(size=rows)


def race(calls, repeats):
    """Return each call's answer and median time. After a warm-up, the calls take turns."""
    answers, times = [call() for call in calls], np.empty((repeats, len(calls)))
    for lap in times:
        for k, call in enumerate(calls):
            start = time.perf_counter()
            call()
            lap[k] = time.perf_counter() - start
    return answers, np.median(times, axis=0).tolist()


def peak_megabytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def duration(seconds):
    return f"{seconds:.1f} s" if seconds >= 0.995 else f"{float(f'{seconds * 1000:.2g}'):g} ms"


@contextmanager
def temporary_csv(table):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        table.round(4).to_csv(path, index=False)
        yield path
