"""Simulated students: each fills in a notebook's cells, and runs them as a kernel would."""

import copy
import csv
import linecache
from dataclasses import replace
from functools import cache

import matplotlib.pyplot as plt
from nbformat import v4

from course_utils.cli import main
from course_utils.exercises import latest
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.exercises.franchises import for_marking
from course_utils.publish.editions import edition_of, read_chapters, read_projects
from course_utils.publish.files import notebook_bytes

COST = "def my_cost(X, y, theta):\n    return ((X @ theta - y) ** 2).mean() / 2"


@cache
def _handed_out(start, edition):
    (worked,) = [w for n, w in (read_chapters() | read_projects()).items() if n.startswith(start)]
    return edition_of(worked, edition, "spring")


class Student:
    def __init__(self, start="03", edition="assigned", student=None):
        self.notebook, self.names = copy.deepcopy(_handed_out(start, edition)), {}
        self.count = 0
        exec("from course_utils import check, my_franchise; import numpy as np", self.names)
        if student is not None:
            imports, identity = [c for c in self.notebook.cells if c.cell_type == "code"][:2]
            identity.source = identity.source.replace('"..."', repr(student))
            exec(f"{imports.source}\n{identity.source}", self.names)

    def cell(self, name):
        return next(cell for cell in self.notebook.cells if cell.id == f"{name}-answer")

    def type(self, name, code):
        cell = self.cell(name)
        cell.source = f"{code}\n{cell.source.splitlines()[-1]}"
        return self

    def answer(self, name, code=None):
        """Type an answer, or else the solution, and run its cell."""
        if code is None:
            exercise, mine = catalogue()[name], self.names.get("mine")
            key = exercise.remake(for_marking(mine)) if mine and exercise.remake else exercise
            code = key.worked_code
        cell = self.type(name, code).cell(name)
        self.count += 1
        file = f"<cell {id(self)} {self.count}>"
        linecache.cache[file] = (0, None, cell.source.splitlines(keepends=True), file)
        exec(compile(cell.source, file, "exec"), self.names)
        plt.close("all")
        saved = replace(latest[name], cell=cell.source).saved()
        cell.execution_count = self.count
        cell.outputs = [v4.new_output("execute_result", {RESULT: saved}, execution_count=1)]
        return self

    def saved(self, name):
        return self.cell(name).outputs[0].data[RESULT]

    def __bytes__(self):
        return notebook_bytes(self.notebook)


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(bytes(content))
    return folder


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def marked(source, folder, *options):
    main(["mark", str(source), str(folder), *map(str, options)])
    return {row["file"]: row for row in rows_of(folder / "marks.csv")}


def edit(out, changes, *, separator=",", encoding="utf-8"):
    """Type into marks.csv, sort it, and save it as a spreadsheet would."""
    rows = [row | changes.get(row["file"], {}) for row in rows_of(out / "marks.csv")][::-1]
    header = [*dict.fromkeys(name for row in rows for name in row)]
    with (out / "marks.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, header, delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)
