"""Print the checker's verdict on many answers, for a reader to judge as true and as useful.

    python run.py python benchmarks/audit.py --questions
    python run.py python benchmarks/audit.py --answers right.txt
    python run.py python benchmarks/audit.py --slips 500 --seed 2 [--answers right.txt]

A file of answers has a line `## exercise-name` above each one. `--slips` makes wrong answers from
those, or else from the solutions. One in four has two slips. Each answer is run as its cell would
be, after the worked notebook's earlier cells. An answer that passes after a slip is either a
harmless change or a false pass, so those are for the reader too.
"""

import argparse
import ast
import contextlib
import io
import itertools
import linecache
import random
import re
import sys
import warnings
from collections import Counter, defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from slips import slipped

from course_utils import exercises, paths
from course_utils.exercises import Function, Number, Plot, Values
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.limits import Limit, Stopped
from course_utils.notebook.editions import asked_in
from course_utils.notebook.files import read_notebook, tagged

CELLS = itertools.count()


def coding_exercises():
    """Return those whose solution is code, and not arithmetic on numbers that are typed."""
    asked = [name for path in paths.notebooks() for name in asked_in(read_notebook(path))]
    return {
        each.name: each
        for each in map(catalogue().get, asked)
        if isinstance(each, Function | Plot)
        or (isinstance(each, Number | Values) and re.search(r"\w[.(\[][a-z\"]", each.solution))
    }


def read_answers(path):
    _, *parts = re.split(r"(?m)^## +(\S+) *\n", path.read_text(encoding="utf-8"))
    return [(name, code.strip()) for name, code in zip(parts[::2], parts[1::2], strict=True)]


def one_wrong_answer(code, choose):
    """Choose a kind of slip and then a place for it, so that rare kinds are tried too."""
    for _ in range(2 if choose.random() < 0.25 else 1):
        options = slipped(code)
        if options:
            kind = choose.choice(sorted(set(options.values())))
            code = choose.choice([each for each in options if options[each] == kind])
    return code


def wrong_answers(sources, count, seed, excluded):
    """Take the sources in turn, until there are enough different answers."""
    choose, found = random.Random(seed), {}
    sources = [(name, code) for name, code in sources if slipped(code)]
    choose.shuffle(sources)
    for name, code in itertools.islice(itertools.cycle(sources), 50 * count):
        wrong = one_wrong_answer(code, choose)
        if wrong != ast.unparse(ast.parse(code)) and f"\n{wrong}\n--" not in excluded:
            found[name, wrong] = None
        if len(found) == count:
            break
    return list(found)


def run(source, names):
    file = f"<cell {next(CELLS)}>"
    linecache.cache[file] = (0, None, source.splitlines(keepends=True), file)
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            exec(compile(source, file, "exec"), names)
    finally:
        plt.close("all")


def verdict(name, code, check_line, names):
    """Run an answer on a copy of the notebook's variables. Return its outcome and its message."""
    tables = np.ndarray | pd.DataFrame
    own = {key: each.copy() if isinstance(each, tables) else each for key, each in names.items()}
    try:
        with Limit():  # A slip can give the cell itself a loop that never ends.
            run(code, own)
        run(check_line, own)
    except (Exception, Stopped) as error:
        return "error before the check", f"{type(error).__name__}: {error}"[:200]
    feedback = exercises.latest[name]
    return feedback.outcome, repr(feedback).partition("\n")[2]


def verdicts(answers):
    """Yield each answer with its verdict, running no more of each notebook than they need."""
    waiting = defaultdict(list)
    for name, code in answers:
        waiting[name].append(code)
    for path in paths.notebooks():
        cells = [cell for cell in read_notebook(path).cells if cell.cell_type == "code"]
        names = {"display": id}
        while cells and any(cell.metadata.get("exercise") in waiting for cell in cells):
            cell = cells.pop(0)
            name = cell.metadata.exercise if tagged(cell, "answer") else None
            for code in waiting.pop(name, []):
                yield name, code, *verdict(name, code, cell.source.splitlines()[-1], names)
            run(cell.source, names)
    if waiting:
        sys.exit(f"No notebook asks {', '.join(waiting)}.")


def report(answers):
    outcomes, last = Counter(), None
    for number, (name, code, outcome, message) in enumerate(verdicts(answers), 1):
        outcomes[outcome] += 1
        if name != last:
            print(f"\n## {name}\n{catalogue()[name].question}")
        print(f"\n-- answer {number}\n{code}\n-- {outcome}\n{message}")
        last = name
    print(dict(outcomes), file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--questions", action="store_true", help="print them, with no solution")
    parser.add_argument("--answers", type=Path, help="a file of answers")
    parser.add_argument("--slips", type=int, help="how many wrong answers to make")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--exclude", type=Path, nargs="*", default=[], help="earlier reports")
    parser.add_argument("--only", default="", help="a regular expression for exercises' names")
    options = parser.parse_args()
    plt.switch_backend("agg")
    if options.questions:
        for name, each in coding_exercises().items():
            print(f"## {name}\n{each.question}\n\n{each.blank_code}\n")
        return
    answers = [(name, each.solution) for name, each in coding_exercises().items()]
    if options.answers:
        answers = read_answers(options.answers)
    answers = [(name, code) for name, code in answers if re.search(options.only, name)]
    if options.slips:
        excluded = "".join(path.read_text(encoding="utf-8") for path in options.exclude)
        answers = wrong_answers(answers, options.slips, options.seed, excluded)
    report(answers)


if __name__ == "__main__":
    main()
