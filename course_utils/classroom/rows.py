"""A paper as a teacher saw it in one row of marks.csv, and the decision that typing there makes."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

from course_utils.classroom.decisions import BELONGS_TO, COMMENT, COUNTS, SCORE, Decision, now
from course_utils.classroom.papers import digest_of
from course_utils.classroom.results import Result
from course_utils.classroom.roster import Roster
from course_utils.classroom.spreadsheets import amount, written

BEFORE_QUESTIONS = ["file", "student", SCORE, "out_of", "review"]
AFTER_QUESTIONS = ["typed_id", BELONGS_TO, COUNTS, COMMENT]
ROW_ID = "row_id"
READ_ONLY = {"file", "student", "out_of", "review", "typed_id", ROW_ID, "run"}


@dataclass(frozen=True)
class Row:
    """What was written in one row, and which paper, answers and decisions that stood for.

    Attributes
    ----------
    student, paper, content : the student's key, the paper's key and the hash of its file
    answers : each answer's digest, and that of its data
    most : the points on offer for each question, and for the score if that is known
    seen : the ids of the decisions that applied, by subject
    comments : the comment on each answer, which a new mark for it keeps
    """

    student: str
    paper: str
    content: str
    cells: dict[str, str]
    answers: dict[str, list[str]]
    most: dict[str, float]
    seen: dict[str, list[str]]
    comments: dict[str, str] = field(default_factory=dict)
    inner_paper: str = ""

    @cached_property
    def id(self) -> str:
        """Its name in marks.csv. The letter keeps a spreadsheet from taking it for a number."""
        shown = self.cells, self.answers, self.seen, self.comments
        return "r" + digest_of(self.student, self.paper, *shown)

    def decision(self, subject: str, value: str, marker: str) -> Decision:
        """Return a decision that replaces those which the teacher saw.

        The same value in the same row always has the same id, so a second reading adds nothing.
        """
        answer, data = self.answers.get(subject, [self.content, ""])
        return Decision(
            id=digest_of(self.id, subject, value),
            student=self.student,
            paper=self.paper,
            subject=subject,
            answer=answer,
            data=data,
            value=value,
            comment=self.comments.get(subject, ""),
            marker=marker,
            time=now(),
            replaces=self.seen.get(subject, []),
            inner_paper=self.inner_paper,
        )

    def decisions(self, values: dict[str, str], marker: str) -> list[Decision]:
        """Return the decisions that were typed in it. Emptying an automatic mark is not one."""
        student = values.get(BELONGS_TO) or self.student
        return [
            replace(self.decision(subject, value, marker), student=student)
            for subject, value in values.items()
            if value or subject in self.seen
        ]

    def checked(
        self, subject: str, text: str, roster: Roster | None, most_for_a_file: float
    ) -> str:
        """Return what the teacher typed in its standard form, or say why it cannot be right."""
        if not text:
            return ""
        if subject == SCORE or subject in self.answers:
            return _checked_points(text, self.most.get(subject, most_for_a_file))
        if subject == COUNTS:
            if text.lower() not in ("yes", "no"):
                raise ValueError("Make it yes or no.")
            return text.lower()
        if subject == BELONGS_TO and roster:
            if not (student := roster.find(text)):
                raise ValueError("Give an id that exactly one student in the gradebook has.")
            return student.key
        return text


def _checked_points(text: str, most: float) -> str:
    points = amount(text)
    if points and not most:
        raise ValueError("Say first what was set: run course mark with --chapters or --projects.")
    if points is None or not 0 <= points <= most:
        span = f"from 0 to {most:g}" if math.isfinite(most) else "that is not negative"
        raise ValueError(f"Make it a number {span}.")
    return written(abs(points))


def _counts(result: Result) -> str:
    if decided := result.value(COUNTS):
        return decided
    if result.left_out:
        return "no"
    return "yes" if result.paper.worksheet and not result.obstacles else ""


def own_columns(result: Result) -> list[str]:
    """Return the columns that a teacher added to marks.csv and filled for this paper."""
    standard = {*BEFORE_QUESTIONS, *AFTER_QUESTIONS, *result.paper.answers}
    subjects = [each for each in result.decisions if not each.startswith("flag ")]
    return [each for each in subjects if each not in standard and result.value(each)]


def row_of(result: Result) -> Row:
    """Return a paper as it stands now."""
    paper, marks = result.paper, result.marks
    cells = {
        "file": paper.file,
        "student": result.name,
        SCORE: written(result.score),
        "out_of": written(result.most or None),
        "review": " ".join(result.review),
        **{name: written(mark.points) for name, mark in marks.items()},
        "typed_id": paper.typed_id,
        BELONGS_TO: result.value(BELONGS_TO),
        COUNTS: _counts(result),
        COMMENT: result.comment,
        **{column: result.value(column) for column in own_columns(result)},
    }
    most = {name: mark.question.points for name, mark in marks.items()}
    if result.most:
        most[SCORE] = result.most
    return Row(
        student=result.owner.student.key if result.owner.student else "",
        paper=paper.key,
        content=paper.content,
        cells=cells,
        answers={name: [each.answer.digest, each.answer.data] for name, each in marks.items()},
        most=most,
        seen={
            subject: sorted(each.id for each in its) for subject, its in result.decisions.items()
        },
        comments={name: mark.comment for name, mark in marks.items() if mark.comment},
        inner_paper=paper.inner_key,
    )
