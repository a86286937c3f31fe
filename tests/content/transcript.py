"""Ask the checker about every exercise's solution, its starter and each of its known mistakes.

After a deliberate change, record it again and read the difference:
python run.py python -m tests.content.transcript [NOTEBOOK ...]
"""

import contextlib
import io
import json
import linecache
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from course_utils import check, exercises, paths
from course_utils.exercises import Choice, Contours, Function, Matching, Plot, Text, Values
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.signs import AnyMultipleOf
from course_utils.notebook.editions import asked_in, edition_of
from course_utils.notebook.files import read_notebook, tagged

FOLDER = Path(__file__).with_name("transcripts")


def said(feedback):
    return [feedback.outcome, feedback.mistake, *feedback.message.splitlines()]


def run(source, names):
    file = f"<cell {len(linecache.cache)}>"
    linecache.cache[file] = (0, None, source.splitlines(keepends=True), file)
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(source, file, "exec"), names)
    plt.close("all")


def in_the_notebook(path):
    """Run a worked notebook, and try each starter just before its solution."""
    worked, names, found = read_notebook(path), {"display": id}, {}
    starters = {cell.id: cell.source for cell in edition_of(worked, "learner").cells}
    for cell in (each for each in worked.cells if each.cell_type == "code"):
        if not tagged(cell, "answer"):
            run(cell.source, names)
            continue
        name = cell.metadata.exercise
        run(starters[cell.id], dict(names))
        starter = said(exercises.latest[name])
        run(cell.source, names)
        found[name] = {"starter": starter, "solution": said(exercises.latest[name])}
    for name in (cell.metadata.exercise for cell in worked.cells if tagged(cell, "writing")):
        model = catalogue()[name].worked_prose
        found[name] = {"starter": said(check(name, "")), "solution": said(check(name, model))}
    return found


def draw(mark, ax):
    match type(mark).__name__:
        case "Dots":
            ax.scatter(*mark.rows.T)
        case "Line":
            ax.plot([0, 25], [mark.intercept, mark.intercept + 25 * mark.slope])
        case "Curve":
            ax.plot(mark.values)
        case "Histogram":
            ax.hist(mark.values)
        case "Either":
            draw(mark.marks[0], ax)
        case _:
            grid = np.meshgrid(np.linspace(-10, 10, 30), np.linspace(-1, 4, 30))
            flat = isinstance(mark, Contours)
            (ax.contour if flat else ax.plot_surface)(*grid, mark.height(*grid))


def answer_showing(exercise, sign):
    """Return an answer that has a mistake's sign, or None if the sign is only a test for one."""
    if isinstance(exercise, Function):
        if isinstance(sign, AnyMultipleOf):
            return lambda *arguments: 7 * np.asarray(sign.formula(*arguments))
        return sign if callable(sign) else None
    if isinstance(exercise, Plot):
        solid = type(sign).__name__ == "Surface"
        ax = plt.figure().add_subplot(projection="3d" if solid else None)
        draw(sign, ax)
        return ax
    if isinstance(exercise, Matching):
        digits = dict(zip(exercise.items, str(exercise.answer), strict=True))
        return "".join((digits | {sign[0]: sign[1]}).values())
    if isinstance(exercise, Values) and exercise.columns and np.shape(sign)[-1] == 2:
        return pd.DataFrame(sign, columns=list(exercise.columns))
    return None if isinstance(exercise, Text) else sign


def on_mistakes(exercise):
    if isinstance(exercise, Choice):
        return {letter: said(check(exercise.name, letter)) for letter in exercise.options}
    found = {}
    for mistake in exercise.mistakes:
        answers = [answer_showing(exercise, sign) for sign in mistake.signs]
        told = [said(check(exercise.name, each)) for each in answers if each is not None]
        found[mistake.id] = told or [mistake.message]
        plt.close("all")
    return found


def mistakes_of(path):
    return {name: on_mistakes(catalogue()[name]) for name in asked_in(read_notebook(path))}


def recorded(path):
    return json.loads((FOLDER / f"{path.stem}.json").read_bytes())


if __name__ == "__main__":
    plt.switch_backend("agg")
    FOLDER.mkdir(exist_ok=True)
    for path in [Path(name) for name in sys.argv[1:]] or paths.notebooks():
        transcript = {"answers": in_the_notebook(path), "mistakes": mistakes_of(path)}
        text = json.dumps(transcript, indent=1, ensure_ascii=False)
        (FOLDER / f"{path.stem}.json").write_text(f"{text}\n", encoding="utf-8")
