"""Time `read_table` on a million rows, clean and not, and check what it reads. For Linux or macOS.

python run.py --group benchmarks python benchmarks/reading.py
"""

import io
import multiprocessing
import resource
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import pandas as pd
from timing import duration

from course_utils import read_table

ROWS, MOST_SECONDS, MOST_MEGABYTES = 1_000_000, 5, 1000
REFUSED = "one row too long, refused"


def files(columns):
    """Return the sum of each column of a fresh table, and that table written in four ways."""
    values = np.random.default_rng().normal(50, 20, (ROWS, columns)).round(4)
    clean = pd.DataFrame(values, columns=list("abcdefghij"[:columns])).to_csv(index=False)
    middle = clean.index("\n", len(clean) // 2) + 1
    return values.sum(axis=0), {
        "clean": clean,
        "decimal commas": clean.replace(",", ";").replace(".", ","),
        "one row with a word": clean[:middle] + "0," * (columns - 1) + "broken\n" + clean[middle:],
        REFUSED: clean[:middle] + "0," * (columns + 1) + "0\n" + clean[middle:],
    }


def read(path):
    """Return the seconds taken, the most megabytes that this process has held, and the result."""
    start = time.perf_counter()
    try:
        with redirect_stdout(io.StringIO()):
            found = read_table(path).sum().to_numpy()
    except ValueError as refusal:
        found = str(refusal)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), found


def main():
    print("| file | columns | time | memory | |\n" + "| --- " * 5 + "|")
    # Each reading gets a new process, started before the tables exist, so its memory is its own.
    pool = multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1)
    with pool, tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for columns in (3, 10):
            sums, texts = files(columns)
            for name, text in texts.items():
                path.write_text(text, encoding="utf-8")
                times, peaks, found = zip(
                    *[pool.apply(read, [path]) for _ in range(3)], strict=True
                )
                if name == REFUSED:
                    assert f"has {columns + 2} cells" in found[0], found[0]
                else:
                    np.testing.assert_allclose(found[0], sums, rtol=1e-10)
                seconds, peak = np.median(times), max(peaks)
                met = "met" if seconds <= MOST_SECONDS and peak <= MOST_MEGABYTES else "**missed**"
                cells = [name, str(columns), duration(seconds), f"{peak:,.0f} MB", met]
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
