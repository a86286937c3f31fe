"""What the benchmarks share: fresh data, a stopwatch, and a way to print a table."""

import os
import time

import numpy as np

from course_utils import design_matrix

# A learner's Python keeps its bytecode. Without it, imports take three times as long.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def problem(rows, features=1):
    """Return X and y from an unseeded generator, so that nothing can be tuned to them."""
    random = np.random.default_rng()
    X = design_matrix(random.normal(3, 2, (rows, features)))
    return X, X @ random.uniform(1, 2, features + 1) + random.normal(size=rows)


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def race(calls, repeats, in_turns=False):
    """Return each call's answer and its median time after one warm-up.

    Taking turns is fairer on a busy machine, but only for small work: after large work, one
    library's idle BLAS threads would slow the next one's.
    """
    answers = [call() for call in calls]
    if in_turns:
        times = np.transpose([[seconds(call) for call in calls] for _ in range(repeats)])
    else:
        times = [[seconds(call) for _ in range(repeats)] for call in calls]
    return answers, np.median(times, axis=1).tolist()


def duration(taken):
    return f"{taken:.1f} s" if taken >= 0.995 else f"{float(f'{taken * 1000:.2g}'):g} ms"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title, method, *columns):
    """Start a section of Markdown, as far as the head of its table."""
    print(f"\n## {title}\n\n{method}\n")
    row(*columns)
    row(*["---"] * len(columns))
