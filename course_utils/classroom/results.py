"""Apply the teachers' decisions to the checker's marks, one paper at a time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from course_utils.classroom.decisions import BELONGS_TO, COMMENT, COUNTS, SCORE, Decision
from course_utils.classroom.grouping import grouped
from course_utils.classroom.identity import Owner, owners_of
from course_utils.classroom.papers import Answer, Flag, Paper, Question
from course_utils.classroom.roster import Roster, Student
from course_utils.classroom.spreadsheets import amount, written

ABOUT_ONE_FILE = (BELONGS_TO, COUNTS)  # These never apply to any other file, however alike.


def agreed_value(decisions: Iterable[Decision]) -> str:
    """Return the value that some decisions all have, or nothing if they clash."""
    values = {decision.value for decision in decisions}
    return values.pop() if len(values) == 1 else ""


def is_clash(decisions: Iterable[Decision]) -> bool:
    """Say whether decisions about one thing differ."""
    return len({decision.value for decision in decisions}) > 1


def described(decision: Decision) -> str:
    """Say in a few words what was decided, and by whom."""
    when = decision.time[:16].replace("T", " ")
    by = ", ".join(filter(None, [decision.marker, when]))
    return f"{decision.value or 'nothing'} ({by})" if by else decision.value


@dataclass(frozen=True)
class Mark:
    """One answer with the decisions that apply to it."""

    question: Question
    answer: Answer
    decisions: list[Decision]

    @cached_property
    def teachers_points(self) -> float | None:
        """The points that a teacher gave, if they are agreed and within the question's."""
        points = amount(agreed_value(self.decisions)) if self.decisions else None
        return points if points is not None and 0 <= points <= self.question.points else None

    @cached_property
    def doubt(self) -> str:
        """Why a person should still look at it."""
        if self.teachers_points is not None:
            return ""
        if is_clash(self.decisions):
            return f"two decisions differ: {' and '.join(map(described, self.decisions))}"
        if value := agreed_value(self.decisions):
            return f"you gave {value}, but it is now worth {written(self.question.points)}"
        return self.answer.why

    @cached_property
    def points(self) -> float | None:
        """What it earns, or None while it waits for a person."""
        if self.teachers_points is not None:
            return self.teachers_points
        is_disputed = any(decision.value for decision in self.decisions)
        return None if is_disputed else self.answer.points

    @property
    def comment(self) -> str:
        """What the teachers wrote to the student about it."""
        comments = [] if is_clash(self.decisions) else [each.comment for each in self.decisions]
        return "\n".join(dict.fromkeys(filter(None, comments)))

    @property
    def items(self) -> list[float]:
        """The points earned for each item of the scheme, if it was marked in that way."""
        marked = self.decisions if self.teachers_points is not None else []
        fitting = [each.items for each in marked if len(each.items) == len(self.question.scheme)]
        return fitting[-1] if fitting else []

    @property
    def is_wrong(self) -> bool:
        """Whether it was tried, and has lost points."""
        return self.answer.tried and self.points is not None and self.points < self.question.points


@dataclass(eq=False)
class Result:
    """A paper with its owner and the decisions about it.

    Attributes
    ----------
    decisions : those that apply, by subject
    earlier : those about the same student's other answers, which are shown and not applied
    flags : the paper's flags that still hold, now that its owner is known
    left_out : why it adds nothing to a grade, if it does not
    obstacles : what the teacher must settle about the file as a whole
    most : the highest `score` that it may be given
    """

    paper: Paper
    owner: Owner
    decisions: dict[str, list[Decision]] = field(default_factory=dict)
    earlier: list[Decision] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    left_out: str = ""
    obstacles: list[str] = field(default_factory=list)
    most: float = 0

    def value(self, subject: str) -> str:
        """Return what has been decided about a subject, or nothing."""
        return agreed_value(self.decisions.get(subject, []))

    @property
    def name(self) -> str:
        """What to call it in a list of students."""
        student = self.owner.student
        return student.name if student else self.paper.file.removesuffix(".ipynb")

    @cached_property
    def marks(self) -> dict[str, Mark]:
        """Each question's mark."""
        questions = self.paper.worksheet.questions if self.paper.worksheet else []
        return {
            each.name: Mark(each, self.paper.answers[each.name], self.decisions.get(each.name, []))
            for each in questions
        }

    @property
    def teachers_score(self) -> float | None:
        """The score that a teacher gave to the whole paper, if it is within `most`."""
        score = amount(self.value(SCORE))
        return score if score is not None and 0 <= score <= self.most else None

    @property
    def score(self) -> float | None:
        """Its points so far. A file that could not be marked has none until it is given some."""
        if self.teachers_score is not None or not self.paper.worksheet:
            return self.teachers_score
        return sum(mark.points or 0 for mark in self.marks.values())

    @property
    def comment(self) -> str:
        """What the teacher wrote to the student about the whole paper."""
        return self.value(COMMENT)

    @property
    def open_flags(self) -> list[Flag]:
        """The flags that no teacher has settled."""
        return [flag for flag in self.flags if not self.value(flag.subject)]

    @property
    def open_marks(self) -> list[Mark]:
        """The answers that a person should still look at."""
        if self.left_out or self.teachers_score is not None:
            return []
        return [mark for mark in self.marks.values() if mark.doubt]

    @property
    def waits(self) -> bool:
        """Whether its score cannot go into a gradebook yet."""
        held = any(flag.holds_grade for flag in self.open_flags)
        return held or bool(self.obstacles) or any(each.points is None for each in self.open_marks)

    @property
    def review(self) -> list[str]:
        """Each reason why a person should look at it."""
        by_doubt = grouped(self.open_marks, lambda mark: mark.doubt)
        answers = [
            f"{', '.join(mark.question.label for mark in marks)}: {doubt}."
            for doubt, marks in by_doubt.items()
        ]
        return [*self.obstacles, *(flag.text for flag in self.open_flags), *answers]


def _is_about(decision: Decision, paper: Paper, in_batch: Mapping[str, Result]) -> bool:
    """Say whether one student's decision is about what their `paper` holds."""
    if decision.paper == paper.key:
        return True
    if answer := paper.answers.get(decision.subject):
        return (decision.answer, decision.data) == (answer.digest, answer.data)
    # Anything else is about a whole file, which may have come again under another name.
    is_renamed = decision.answer == paper.content and decision.paper not in in_batch
    return is_renamed and decision.subject not in ABOUT_ONE_FILE


def _values_by_paper(decisions: list[Decision], subject: str) -> dict[str, str]:
    relevant = [each for each in decisions if each.subject == subject]
    by_paper = grouped(relevant, lambda each: each.paper)
    return {paper: agreed_value(each) for paper, each in by_paper.items()}


def _student_of(
    decision: Decision,
    in_batch: Mapping[str, Result],
    placements: Mapping[str, str],
    roster: Roster,
) -> Student | None:
    """Return whose decision it is. One made on an unplaced paper goes with that paper."""
    if decision.student:
        return roster.find(decision.student)
    if decision.paper in in_batch:
        return in_batch[decision.paper].owner.student
    return roster.find(placements.get(decision.paper, ""))


def _give(
    result: Result, own: list[Decision], on_file: list[Decision], in_batch: Mapping[str, Result]
) -> None:
    """Give a paper its decisions, from its student's `own` and those made `on_file`."""
    was_placed = any(each.subject == BELONGS_TO for each in on_file)
    if was_placed and result.owner.student:  # Placing a paper moves no decision between students.
        on_file = [each for each in on_file if each.subject in ABOUT_ONE_FILE]
    for decision in {each.id: each for each in own + on_file}.values():
        if _is_about(decision, result.paper, in_batch):
            result.decisions.setdefault(decision.subject, []).append(decision)
        elif decision.value and decision.subject in (*result.paper.answers, SCORE, COMMENT):
            result.earlier.append(decision)


def results_of(papers: list[Paper], roster: Roster, decisions: list[Decision]) -> list[Result]:
    """Return each paper with its owner, and with the standing decisions that are about it."""
    placements = _values_by_paper(decisions, BELONGS_TO)
    left_out = {
        paper for paper, word in _values_by_paper(decisions, COUNTS).items() if word == "no"
    }
    owners = owners_of(papers, roster, placements, left_out)
    in_batch = {paper.key: Result(paper, owners[paper]) for paper in papers}

    by_student: dict[Student | None, list[Decision]] = defaultdict(list)
    for decision in decisions:
        by_student[_student_of(decision, in_batch, placements, roster)].append(decision)
    by_paper = grouped(decisions, lambda decision: decision.paper)
    for key, result in in_batch.items():
        own = by_student[result.owner.student] if result.owner.student else []
        _give(result, own, by_paper.get(key, []), in_batch)
    return list(in_batch.values())
