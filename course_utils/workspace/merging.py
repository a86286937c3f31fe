"""Carry a learner's answers and own cells from their notebook into its newer edition.

A cell is the course's if its fingerprint is among those that were `handed_out`. Any other is the
learner's. `Merger.carry` decides where each of those goes.
"""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from uuid import uuid4

from nbformat import NotebookNode, v4

from course_utils.exercises.catalogue import replacement_for
from course_utils.notebook.cells import CHECK, replaced_note
from course_utils.notebook.files import tagged
from course_utils.notebook.names import defined_by
from course_utils.notebook.stamps import fingerprint
from course_utils.workspace.answers import (
    as_writing,
    exercise_of,
    is_withdrawn,
    last_question,
    with_whole_answers,
)
from course_utils.workspace.cautions import cautions, with_lost_names
from course_utils.workspace.settings import with_analysis

CHANGED = "*The course's cell has changed. Here is your own version of the earlier one.*"
SET_ASIDE = f"{CHANGED} *It is plain text, so that it does not undo the new one.*"
RETIRED = "*This chapter no longer asks the next question. Here it is, with your answer.*"
UNCHECKED = "*The course no longer checks this answer, so it is kept as plain text.*"


@dataclass
class Carried:
    """How many of the learner's cells went into the new notebook, and what became of some.

    Attributes
    ----------
    answers : cells that answer an exercise
    others : all their other cells
    doubtful : those of the others that have a caution above them
    set_aside : those of the others that were code, and are now plain text
    """

    answers: int = 0
    others: int = 0
    doubtful: int = 0
    set_aside: int = 0


def merge(old: NotebookNode, new: NotebookNode, handed_out: Collection[str]) -> Carried:
    """Put into `new` every cell of `old` whose fingerprint is not among those `handed_out`."""
    old_cells = with_whole_answers(old.cells, handed_out)
    merger = Merger(old_cells, new.cells, handed_out)
    for position, cell in enumerate(old_cells):
        if fingerprint(cell.source) in handed_out:
            merger.follow(cell)
        else:
            merger.carry(cell, position)
    new.cells = merger.finish()
    return merger.carried


def _likeness(first: NotebookNode, second: NotebookNode) -> float:
    """Return the share of two cells' words that both have: 0 for none, and nearly 1 for all."""
    words, other_words = set(first.source.split()), set(second.source.split())
    return len(words & other_words) / (len(words | other_words) + 1)  # Both may be empty.


class Merger:
    """The new edition, while the old notebook is read into it from the top.

    Attributes
    ----------
    place : the position in `new` that the reading has reached
    blanks : for each exercise that has no answer yet, the position of its cell in `new`
    settings : for the position of each cell of settings in `new`, the names that it sets
    added_below : for each position in `new`, the cells that are to go below it
    old_positions : for the id of each cell that holds the learner's work, its position in `old`
    """

    def __init__(
        self, old: list[NotebookNode], new: list[NotebookNode], handed_out: Collection[str]
    ) -> None:
        self.old, self.new, self.handed_out = old, new, handed_out
        self.by_id = {cell.id: at for at, cell in enumerate(new)}
        self.by_fingerprint = {fingerprint(cell.source): at for at, cell in enumerate(new)}
        self.blanks = {
            exercise_of(cell): at for at, cell in enumerate(new) if tagged(cell, "answer")
        }
        self.asked = set(self.blanks)
        self.settings = {
            at: defined_by(cell) for at, cell in enumerate(new) if tagged(cell, "parameters")
        }
        self.place = 0
        self.added_below: dict[int, list[NotebookNode]] = defaultdict(list)
        self.old_positions: dict[str, int] = {}
        self.carried = Carried()

    def follow(self, cell: NotebookNode) -> None:
        """Move to where one of the course's own cells now is, if it is still there."""
        if replacement := replacement_for(cell.metadata.get("exercise", ""), self.asked):
            self._move_below(replacement)
            return
        matching = self._matching_cell(cell)
        self._move_to(self._most_similar_cell(cell) if matching is None else matching)

    def carry(self, written: NotebookNode, old_position: int) -> None:
        """Put one of the learner's cells into the new edition."""
        cell = with_analysis(as_writing(written, self.blanks))
        settings = self._settings_filled_by(cell)
        self._move_to(self._matching_cell(cell) if settings is None else settings)
        if fingerprint(written.source) in self.by_fingerprint or not cell.source.strip():
            return
        if name := exercise_of(cell):
            kept = self._carry_answer(cell, name, old_position)
            self.carried.answers += 1
        else:
            kept = self._carry_other(cell, settings)
            self.carried.others += 1
        self.old_positions[kept.id] = old_position

    def finish(self) -> list[NotebookNode]:
        """Return all the cells in order, with the old lines and cautions that some of them need."""
        merged = []
        for at, cell in enumerate(self.new):
            merged += [cell, *self.added_below[at]]
        merged = with_lost_names(merged, self.old_positions, self.old)
        notes = cautions(merged, self.old_positions, self.old)
        finished = []
        for cell in merged:
            if notes.get(cell.id) and not exercise_of(cell):  # An answer is tested by its check.
                finished += [v4.new_markdown_cell(note) for note in notes[cell.id]]
                self.carried.doubtful += 1
            finished.append(cell)
        return finished

    def _carry_answer(self, cell: NotebookNode, name: str, old_position: int) -> NotebookNode:
        """Put an answer into its exercise's blank, or else add it as a cell of its own."""
        if name in self.blanks:
            self.place = self.blanks.pop(name)
            if self._can_replace(cell):
                return self._replace(self._with_check(cell))
        if replacement := replacement_for(name, self.asked):
            self._add_replaced_note(name, replacement)
        elif name not in self.asked:
            self._add_retired_question(old_position)
        if is_withdrawn(name, self.old):
            return self._add_as_text(cell, UNCHECKED)
        return self._add(cell)

    def _carry_other(self, cell: NotebookNode, settings: int | None) -> NotebookNode:
        """Keep a cell that is not an answer: one that the learner added or edited."""
        matching = self._matching_cell(cell)
        if (settings is not None or self._is_unchanged(matching)) and self._can_replace(cell):
            return self._replace(cell)
        if matching is None:
            return self._add(cell)
        if cell.cell_type != "code":
            self._add(v4.new_markdown_cell(CHANGED))
            return self._add(cell)
        self.carried.set_aside += 1
        return self._add_as_text(cell, SET_ASIDE)

    def _add_replaced_note(self, name: str, replacement: str) -> None:
        """Move below the exercise that has replaced another, and say so there, once."""
        self._move_below(replacement)
        note = replaced_note(name)
        if all(cell.source != note.source for cell in self.added_below[self.place]):
            self._add(note)

    def _add_retired_question(self, old_position: int) -> None:
        """Add the question that stood above an old answer, clear of any exercise that is here."""
        if exercise_here := self.new[self.place].metadata.get("exercise"):
            self._move_below(exercise_here)
        above = self.old[:old_position]
        from_course = [cell for cell in above if fingerprint(cell.source) in self.handed_out]
        if question := last_question(from_course, self.by_fingerprint):
            self.added_below[self.place] += [v4.new_markdown_cell(RETIRED), *question]

    def _matching_cell(self, cell: NotebookNode) -> int | None:
        """Find the new cell that has this one's exercise, or else its id, or else its text."""
        if (name := exercise_of(cell)) in self.blanks:
            return self.blanks[name]
        if cell.get("id") in self.by_id:
            return self.by_id[cell.id]
        return self.by_fingerprint.get(fingerprint(cell.source))

    def _most_similar_cell(self, cell: NotebookNode) -> int | None:
        """Find the new cell that shares most of this one's words, in case the ids were dropped."""
        scores = [_likeness(cell, other) for other in self.new]
        return scores.index(max(scores)) if max(scores) > 0.5 else None

    def _settings_filled_by(self, cell: NotebookNode) -> int | None:
        """Find the cell of settings, such as chapter 11's, all of whose names this one sets."""
        for at, names in self.settings.items():
            if names <= defined_by(cell):
                return at
        return None

    def _is_unchanged(self, at: int | None) -> bool:
        """Say whether the new edition has a cell here that is just as the learner first got it."""
        return at is not None and fingerprint(self.new[at].source) in self.handed_out

    def _can_replace(self, cell: NotebookNode) -> bool:
        """Say whether the cell here is of the same type, and holds none of the learner's work."""
        here = self.new[self.place]
        return here.cell_type == cell.cell_type and here.id not in self.old_positions

    def _with_check(self, answer: NotebookNode) -> NotebookNode:
        """Give an answer that has lost its check the last line of the blank that is here."""
        if answer.cell_type != "code" or CHECK.search(answer.source):
            return answer
        checked = copy(answer)
        checked.source += "\n" + self.new[self.place].source.splitlines()[-1]
        return checked

    def _move_below(self, exercise: str) -> None:
        names = [cell.metadata.get("exercise") for cell in self.new]
        self.place = max(at for at, name in enumerate(names) if name == exercise)

    def _move_to(self, at: int | None) -> None:
        if at is not None:
            self.place = at

    def _replace(self, cell: NotebookNode) -> NotebookNode:
        """Give the cell here the text and outputs of another. It keeps its own id and tags."""
        here = self.new[self.place]
        here.update({key: cell[key] for key in cell if key not in ("id", "metadata")})
        return here

    def _add_as_text(self, code: NotebookNode, reason: str) -> NotebookNode:
        """Add some code as a cell that does not run, below a note that says why."""
        self._add(v4.new_markdown_cell(reason))
        return self._add(v4.new_raw_cell(code.source))

    def _add(self, cell: NotebookNode) -> NotebookNode:
        """Add a copy of a cell here, with an id that no other has."""
        added = copy(cell)
        added.id = uuid4().hex[:8]
        self.added_below[self.place].append(added)
        return added
