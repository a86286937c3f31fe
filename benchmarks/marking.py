"""Time `course mark` beside nbgrader, on simulated submissions of chapter 5.

Run it with: python run.py --with nbgrader python benchmarks/marking.py
"""

import copy
import random
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import v4

from course_utils.classroom.assigning import handout
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import edition_of, read_chapters
from course_utils.notebook.files import notebook_bytes, tagged, write_whole
from course_utils.notebook.refresh import execute

COURSE = [sys.executable, "-c", "from course_utils.cli import main; main()"]
NAME = "05_gradient_descent"
RUN = 12  # How many notebooks are given to the two markers that run code.


def answers(notebook):
    return [cell for cell in notebook.cells if tagged(cell, "answer")]


def students(worked, count):
    """Yield saved notebooks, each with a random four in five of its questions answered."""
    blank = handout(NAME, worked, "spring", [NAME])
    done = copy.deepcopy(blank)
    for cell in answers(done):
        code = catalogue()[cell.metadata.exercise].worked_code
        cell.source = f"{code}\n{cell.source.splitlines()[-1]}"
    execute(done)
    chance = random.Random(0)
    for _ in range(count):
        cells = [
            old if tagged(old, "answer") and chance.random() < 0.2 else new
            for old, new in zip(blank.cells, done.cells, strict=True)
        ]
        yield notebook_bytes(type(done)(done, cells=cells))


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def ours(files, folder, *options):
    with zipfile.ZipFile(folder / "in.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for k, content in enumerate(files):
            archive.writestr(f"student{k}_{k + 1}_{k + 5000}_homework.ipynb", content)
    return seconds([*COURSE, "mark", "in.zip", f"out{len(files)}", *options], folder)


def nbgraders(worked, folder):
    """Set the same chapter in nbgrader, with each check as a test cell, and mark RUN copies."""
    notebook, cells = edition_of(worked, "homework"), []
    for cell in notebook.cells:
        if not tagged(cell, "answer"):
            cells.append(cell)
            continue
        name, last = cell.metadata.exercise, cell.source.splitlines()[-1]
        kinds = {"schema_version": 3, "locked": False, "solution": False, "grade": False}
        work = kinds | {"solution": True, "grade_id": name}
        test = kinds | {"grade": True, "points": 1, "grade_id": f"{name}-test"}
        cells += [
            v4.new_code_cell(catalogue()[name].worked_code, metadata={"nbgrader": work}),
            v4.new_code_cell(f"assert {last}", metadata={"nbgrader": test}),
        ]
    notebook.cells = cells
    for place in ["source", *(f"submitted/student{k}" for k in range(RUN))]:
        write_whole(folder / place / "hw" / "chapter.ipynb", notebook_bytes(notebook))
    nbgrader = [sys.executable, "-m", "nbgrader"]
    seconds([*nbgrader, "generate_assignment", "hw"], folder)
    return seconds([*nbgrader, "autograde", "hw"], folder)


def main():
    worked = read_chapters()[NAME]
    files = list(students(worked, 120))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = [
            ("nbgrader autograde", RUN, nbgraders(worked, folder)),
            ("course mark --run", RUN, ours(files[:RUN], folder, "--run")),
            ("course mark", 120, ours(files, folder)),
            ("course mark", 1200, ours(files * 10, folder)),
        ]
    peer = rows[0][2] / RUN
    for name, count, taken in rows:
        each = taken / count
        print(
            f"{name:20}{count:6,} notebooks {taken:6.1f} s {each:7.3f} s each {peer / each:6.1f}×"
        )


if __name__ == "__main__":
    main()
