"""Say what a learner has done, from the verdicts that are saved in their notebooks."""

import re
from dataclasses import dataclass
from pathlib import Path

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.cells import CHECK
from course_utils.notebook.files import plain_text, read_notebook

VERDICT = re.compile(r"(?m)^\S ([\w-]+): (correct|recorded|not right yet|not tried yet)\b")
AFTER = {"project_1": "06", "project_2": "10", "project_3": "14"}


@dataclass(frozen=True)
class Standing:
    """One notebook's exercises, in order, each with whether it is done."""

    file: str
    done: dict[str, bool]
    damaged: bool = False

    @property
    def left(self) -> list[str]:
        return [name for name, done in self.done.items() if not done]


def _standing(path: Path) -> Standing:
    try:
        cells = [cell for cell in read_notebook(path).cells if cell.cell_type == "code"]
    except ValueError:
        return Standing(path.name, {}, damaged=True)
    asked = [name for cell in cells for name in CHECK.findall(cell.source) if name in catalogue()]
    texts = [plain_text(output) for cell in cells for output in cell.outputs]
    passed = {
        name for name, said in VERDICT.findall("\n".join(texts)) if not said.startswith("not")
    }
    return Standing(path.name, {name: name in passed for name in asked})


def progress(folder: Path) -> list[str]:
    """Return a line for each notebook, and then what is next."""
    files = [folder / path.name for path in paths.notebooks()]
    files.sort(key=lambda file: AFTER.get(file.name[:9], "") + file.name)
    standings = [_standing(file) for file in files if file.exists()]
    width, lines = max(len(each.file) for each in standings), []
    for each in standings:
        done, asked = len(each.done) - len(each.left), len(each.done)
        tally = f"{done:2} of {asked:2}  {'#' * done}{'.' * len(each.left)}"
        lines.append(
            f"{each.file:{width}}  {'damaged: run course update' if each.damaged else tally}"
        )
    for each in (each for each in standings if each.left or each.damaged):
        if each.damaged:
            return [*lines, f"\nNext: run course update, for a fresh {each.file}"]
        exercise = catalogue()[each.left[0]]
        return [
            *lines,
            f"\nNext: {exercise.title or 'a question'} ({exercise.name}), in {each.file}",
        ]
    return [*lines, "\nYou have done every exercise in this folder."]
