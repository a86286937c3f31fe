"""Time each chapter's import cell and Run All, and a verdict, in a real kernel."""

import json
from functools import partial

import numpy as np
from nbformat import v4
from timing import duration, row, seconds, table

from course_utils.notebook.editions import chapter_number, edition_of, read_chapters
from course_utils.notebook.refresh import execute

BASELINE = "import numpy, pandas, seaborn"
WARM_UP = """
check("cost", cost)
plots.scatter(load_franchise())
"""
VERDICTS = {
    "the first in a notebook": 'check("cost", lambda X, y, t: ((X @ t - y) ** 2).mean() / 2)',
    "a right function": 'check("gradient", lambda X, y, t: X.T @ (X @ t - y) / len(y))',
    "a known mistake": 'check("cost", lambda X, y, t: ((X @ t - y) ** 2).mean())',
    "an unknown mistake": 'check("cost", lambda X, y, t: ((X @ t - y) ** 4).max())',
}


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def run_all(sources, watched=(0,)):
    """Return the seconds from starting a kernel to stopping it, then those of the watched cells."""
    timed = "_start = _now()\n{}\n_laps.append(_now() - _start)"
    sources = [timed.format(each) if k in watched else each for k, each in enumerate(sources)]
    sources = ["from time import perf_counter as _now; _laps = []", *sources, "print(_laps)"]
    cells = [v4.new_code_cell(source) for source in sources]
    whole = seconds(partial(execute, v4.new_notebook(cells=cells)))
    return whole, *json.loads(cells[-1].outputs[0].text)


def main():
    chapters = list(read_chapters().values())
    run_all([*(code_of(each)[0] for each in chapters), WARM_UP])  # This writes the bytecode.
    trios = [([BASELINE], code_of(edition_of(w, "learner")), code_of(w)) for w in chapters]
    rounds = np.array([[[*map(run_all, trio)] for trio in trios] for _ in range(3)])
    whole, imports = np.median(rounds[:, :, 0], axis=(0, 1))
    times = np.median(rounds[:, :, 1:], axis=0)

    def beside(taken, baseline):
        return f"{duration(taken)} ({taken / baseline:.2f}×)"

    table(
        "The chapters",
        "Run All includes starting and stopping the kernel. Each time is the median of three "
        "rounds, and the import cell is the mean of the two editions. The baseline is a notebook "
        f"of only `{BASELINE}`, which runs before each chapter.",
        *["chapter", "import cell", "Run All, learner's edition", "Run All, worked edition"],
    )
    row("baseline", duration(imports), duration(whole), duration(whole))
    for worked, (wholes, firsts) in zip(chapters, times.transpose(0, 2, 1), strict=True):
        both = [beside(each, whole) for each in wholes]
        row(chapter_number(worked), beside(firsts.mean(), imports), *both)

    table("A verdict", "The median of three new kernels.", "`check`", "time")
    sources = ["from course_utils import check", *VERDICTS.values()]
    runs = [run_all(sources, range(1, len(sources)))[1:] for _ in range(3)]
    for name, taken in zip(VERDICTS, np.median(runs, axis=0), strict=True):
        row(name, duration(taken))


if __name__ == "__main__":
    main()
