"""Mark one handed-in file, by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.franchises import EXAMPLE, Franchise, for_marking, my_franchise
from course_utils.marking import rerun
from course_utils.marking.code import typed_identity
from course_utils.marking.inbox import Submission
from course_utils.marking.judging import Mark, mark
from course_utils.marking.notebooks import Cell, Unreadable, code_cells, content_of
from course_utils.marking.sheets import Sheet, recognise


@dataclass(eq=False)
class Paper:
    """A file and its marks. It has no `sheet` if it could not be marked, and `problem` says why.

    `flags` are for the teacher alone, as they can name other students. `entered` has what the
    teacher typed in marks.csv. A file that a later one replaces no longer `counts`, unless it is
    `chosen`, which is the teacher's yes or no.
    `checked_as` has each id and class code under which its saved answers were checked.
    """

    submission: Submission
    digest: str = ""
    sheet: Sheet | None = None
    problem: str = ""
    mine: Franchise | None = None
    checked_as: list[list[str]] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    entered: dict[str, str] = field(default_factory=dict)
    by_hand: float | None = None
    counts: bool = True
    chosen: bool | None = None

    @property
    def file(self) -> str:
        return self.submission.file

    @property
    def typed_id(self) -> str:
        return self.mine.student if self.mine and self.mine.student != EXAMPLE else ""

    @property
    def student(self) -> str:
        return self.submission.name or self.typed_id or self.file.removesuffix(".ipynb")

    @property
    def score(self) -> float | None:
        if self.by_hand is not None or not self.sheet:
            return self.by_hand
        return sum(each.points or 0 for each in self.marks.values())

    @property
    def waiting(self) -> bool:
        """Whether a person has yet to settle some of its score."""
        unsettled = not self.sheet or any(each.points is None for each in self.marks.values())
        return unsettled and self.by_hand is None

    @property
    def review(self) -> list[str]:
        """Each reason why a person must look at it."""
        if self.chosen is False:
            return []
        reasons: dict[str, list[str]] = {}
        for name, each in self.marks.items():
            if each.why:
                reasons.setdefault(each.why, []).append(name)
        answers = [f"{', '.join(names)}: {why}." for why, names in reasons.items()]
        return [self.problem] * bool(self.problem and self.waiting) + self.flags + answers


def _owners(cells: list[Cell]) -> list[list[str]]:
    """Return the id and class code of each answer that was checked on a franchise."""
    results = [each for cell in cells for each in cell.results.values()]
    owners = [each.get("franchise") for each in results if each.get("outcome") != "not tried yet"]
    return [[*map(str, each)] for each in owners if isinstance(each, list) and len(each) == 2]


def _franchise(project: int, cells: list[Cell]) -> Franchise:
    """Draw the franchise for the id that is typed in a project, or else the last one checked."""
    typed = typed_identity(cell.source for cell in cells)
    student, class_code = typed or [["", ""], *_owners(cells)][-1]
    return for_marking(my_franchise(project, student, class_code))


@contextmanager
def _excused(paper: Paper) -> Iterator[None]:
    """Note why a file cannot be marked. No one file may stop the batch."""
    try:
        yield
    except Unreadable as reason:
        paper.sheet, paper.problem = None, str(reason)
    except Exception as error:
        paper.sheet, paper.problem = None, f"It could not be marked: {type(error).__name__}."


def open_paper(submission: Submission, seconds: float | None = None) -> tuple[Paper, list[Cell]]:
    """Read and recognise a file. Given a limit in `seconds`, run its code too."""
    paper, cells = Paper(submission), []
    with _excused(paper):
        content = content_of(submission)
        paper.digest = sha256(content).hexdigest()
        cells = code_cells(content)
        names = {name for cell in cells for name in cell.exercises}
        paper.sheet = recognise(names, recent=any(cell.made_for for cell in cells))
        if not paper.sheet:
            raise Unreadable("It has none of the course's exercises.")
        if others := sorted(names & catalogue().keys() - set(paper.sheet.asked)):
            paper.flags.append(f"It also answers {', '.join(others)}, which are not counted.")
        paper.checked_as = _owners(cells)  # Before a run replaces what was saved.
        if seconds:
            cells, finished = rerun.run(cells, seconds)
            paper.flags += [f"It did not run to its end within {seconds:g} s."] * (not finished)
    return paper, cells


def mark_paper(paper: Paper, cells: list[Cell]) -> Paper:
    """Give a paper its marks. The judge takes over printing, so only one thread may do this."""
    if sheet := paper.sheet:
        with _excused(paper):
            paper.mine = _franchise(sheet.project, cells) if sheet.project else None
            paper.marks = {e.name: mark(e, cells, sheet, paper.mine) for e in sheet.exercises}
    return paper
