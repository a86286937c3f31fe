"""Time `read_table` on clean and untidy files, and check what it reads. For Linux or macOS."""

import io
import multiprocessing
import resource
import sys
import tempfile
import time
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
from timing import duration, row, seconds, table

from course_utils import read_table


@cache
def written(rows, columns):
    """Return the sum of each column of a fresh table, and that table as CSV."""
    values = np.random.default_rng().normal(50, 20, (rows, columns)).round(4)
    frame = pd.DataFrame(values, columns=list("abcdefghij"[:columns]))
    return values.sum(axis=0), frame.to_csv(index=False)


def with_a_word(text):
    middle = text.index("\n", len(text) // 2) + 1
    return text[:middle] + "0,0,broken\n" + text[middle:]


FILES = [
    ("clean", 1000, 3, str),
    ("clean", 10**6, 3, str),
    ("decimal commas", 10**6, 3, lambda text: text.replace(",", ";").replace(".", ",")),
    ("one row with a word", 10**6, 3, with_a_word),
    ("clean", 10**6, 10, str),
]


def read(path):
    """Return the seconds taken, the most megabytes that this process has held, and the sums."""
    start = time.perf_counter()
    with redirect_stdout(io.StringIO()):
        found = read_table(path)
    taken = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return taken, peak / (1e6 if sys.platform == "darwin" else 1e3), found.sum().to_numpy()


def main():
    table(
        "Reading a table",
        "Each file is read once, in a new process, and the memory is that process's peak. "
        "pandas is given the clean file. The run fails if the numbers read are not those written.",
        *["file", "rows", "columns", "`read_table`", "memory", "`pandas.read_csv`"],
    )
    # A process that is forked from this one would count this one's memory as its own.
    context = multiprocessing.get_context("forkserver")
    with context.Pool(1, maxtasksperchild=1) as pool, tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for name, rows, columns, spoil in FILES:
            sums, clean = written(rows, columns)
            path.write_text(clean, encoding="utf-8")
            peer = seconds(partial(pd.read_csv, path))
            path.write_text(spoil(clean), encoding="utf-8")
            taken, peak, found = pool.apply(read, [path])
            np.testing.assert_allclose(found, sums, rtol=1e-10)
            row(name, f"{rows:,}", columns, duration(taken), f"{peak:,.0f} MB", duration(peer))


if __name__ == "__main__":
    main()
