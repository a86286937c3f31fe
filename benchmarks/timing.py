"""What the benchmarks share: fresh data, a stopwatch and a memory gauge."""

import tempfile
import timeit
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


def race(calls, repeats, in_turns=False):
    """Return each call's answer and its median time after one warm-up.

    Taking turns is fairer on a busy machine, but only for small work: after large work, one
    library's idle BLAS threads would slow the next one's.
    """
    answers = [call() for call in calls]
    if in_turns:
        times = np.transpose([[timeit.timeit(c, number=1) for c in calls] for _ in range(repeats)])
    else:
        times = [timeit.repeat(call, number=1, repeat=repeats) for call in calls]
    return answers, np.median(times, axis=1).tolist()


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
