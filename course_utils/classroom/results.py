"""A paper's marks, once the teachers' decisions are applied to those of the checker."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from course_utils.classroom.decisions import COMMENT, SCORE, Decision
from course_utils.classroom.grouping import grouped
from course_utils.classroom.identity import Owner
from course_utils.classroom.papers import Answer, Flag, Paper, Question, digest_of
from course_utils.classroom.spreadsheets import amount, written

IN_ATTACHMENTS = "attachments "  # It starts the `data` of an answer that is in other files.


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
    return f"{decision.value or 'no mark'} ({by})" if by else decision.value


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
        comments = [each.comment for each in self.decisions]
        return "\n".join(dict.fromkeys(filter(None, comments)))

    @property
    def items(self) -> list[float]:
        """The points earned for each item of the scheme, if it was marked in that way."""
        if self.teachers_points is None:
            return []
        size = len(self.question.scheme)
        return next((each.items for each in self.decisions if len(each.items) == size), [])

    def perhaps_in(self, attachments: list[Paper]) -> "Mark":
        """Return a blank answer as one that waits. A mark holds only for the same attachments."""
        data = IN_ATTACHMENTS + digest_of(sorted(each.content for each in attachments))
        answer = replace(
            self.answer,
            points=None,
            why=f"it is blank, but it may be in {attachments[0].file}",
            message="Your teacher will look for this in your other file.",
            data=data,
        )
        still_true = [
            each for each in self.decisions if each.data == data or IN_ATTACHMENTS not in each.data
        ]
        return Mark(self.question, answer, still_true)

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
        return self.questions_total

    @property
    def questions_total(self) -> float:
        """What its questions' points add up to."""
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
