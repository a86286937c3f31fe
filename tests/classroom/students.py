"""Simulated students: each fills in a notebook's cells, and runs them as a kernel would."""

import copy
import csv
import io
import linecache
import re
import zipfile
from base64 import b64encode
from dataclasses import replace
from functools import cache
from itertools import count

import matplotlib.pyplot as plt
from bs4 import BeautifulSoup
from nbformat import v4

from course_utils.classroom.assigning import ID_CELL, handout
from course_utils.cli import main
from course_utils.content import chapter03, chapter09
from course_utils.content.franchises import for_marking
from course_utils.exercises import Text, latest
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import handed_out, read_chapters, read_projects
from course_utils.notebook.files import notebook_bytes, read_notebook
from course_utils.notebook.writing import writing_source
from tests.chapters import chapter, project

COST = "def my_cost(X, y, theta):\n    return ((X @ theta - y) ** 2).mean() / 2"
IDS = (f"auto{number}" for number in count())


def points_of(exercises):
    """Add up the points in a chapter's records, without those that others have replaced."""
    replaced = {name for each in exercises for name in each.replaces}
    return sum(each.points for each in exercises if each.name not in replaced)


POINTS_3, POINTS_9 = points_of(chapter03.EXERCISES), points_of(chapter09.EXERCISES)


@cache
def worked_notebooks():
    return read_chapters() | read_projects()


def full_name(start):
    number = int(re.search(r"\d+", start)[0])
    return (project if start.startswith("project") else chapter)(number).stem


@cache
def _handed_out(start, edition, set_with):
    name = full_name(start)
    if edition == "assigned":
        together = [name, *map(full_name, set_with)]
        return handout(name, worked_notebooks()[name], "spring", together)
    notebook = handed_out(worked_notebooks()[name], edition)
    if not start.startswith("project"):
        notebook.cells.insert(1, v4.new_code_cell(ID_CELL))
    return notebook


def memo(words="Open it"):
    return " ".join([f"{words}."] * 15)


class Student:
    """Without a `student`, it types an id that nobody else has. A `file` replaces `start`."""

    def __init__(self, start="03", edition="assigned", student=None, set_with=(), file=None):
        given = read_notebook(file) if file else _handed_out(start, edition, set_with)
        self.notebook = copy.deepcopy(given)
        self.names, self.count = {}, 0
        exec("from course_utils import check, my_franchise", self.names)
        exec(
            "import numpy as np, pandas as pd, matplotlib.pyplot as plt, seaborn as sns", self.names
        )
        identity = next(cell for cell in self.notebook.cells if cell.source.startswith("STUDENT"))
        typed = next(IDS) if student is None else student
        identity.source = identity.source.replace('"..."', repr(typed))
        exec(identity.source, self.names)

    def cell(self, name):
        return next(cell for cell in self.notebook.cells if cell.id == f"{name}-answer")

    def type(self, name, code):
        cell = self.cell(name)
        if cell.cell_type == "markdown":
            cell.source = writing_source(catalogue()[name], code)
            return self
        cell.source = f"{code}\n{cell.source.splitlines()[-1]}"
        return self

    def answer(self, name, code=None, *, with_figure=False):
        """Type an answer, or else the solution, and run its cell."""
        if code is None:
            exercise, mine = catalogue()[name], self.names.get("mine")
            key = exercise.remake(for_marking(mine)) if mine and exercise.remake else exercise
            code = key.worked_prose if isinstance(key, Text) else key.worked_code
        cell = self.type(name, code).cell(name)
        if cell.cell_type == "markdown":
            return self
        self.count += 1
        file = f"<cell {id(self)} {self.count}>"
        linecache.cache[file] = (0, None, cell.source.splitlines(keepends=True), file)
        exec(compile(cell.source, file, "exec"), self.names)
        picture = io.BytesIO()
        if with_figure:
            plt.savefig(picture, dpi=60)
        plt.close("all")
        saved = replace(latest[name], cell=cell.source).saved()
        cell.execution_count = self.count
        cell.outputs = [v4.new_output("execute_result", {RESULT: saved}, execution_count=1)]
        if with_figure:
            png = b64encode(picture.getvalue()).decode()
            cell.outputs.append(v4.new_output("display_data", {"image/png": png}))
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


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return path


def canvas_export(students, points="100.00"):
    """Write an export for some students, each a name and a login. Their ids count from 1."""
    rows = [f'"{name}",{k},{login},S,\n' for k, (name, login) in enumerate(students, 1)]
    return f"Student,ID,SIS Login ID,Section,Hw (7)\n    Points Possible,,,,{points}\n" + "".join(
        rows
    )


def soup(file):
    return BeautifulSoup(file.read_bytes(), "html.parser")


def all_feedback(out):
    """Return the text of each student's feedback, by its path inside feedback/."""
    files = [path for path in (out / "feedback").rglob("*") if path.is_file()]
    return {
        path.relative_to(out / "feedback").as_posix(): path.read_text("utf-8") for path in files
    }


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
