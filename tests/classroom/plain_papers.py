"""Papers and decisions made by hand, to test the rules for grades without marking any notebook."""

import csv
import io
from itertools import count
from pathlib import Path

from course_utils.classroom.decisions import Decision
from course_utils.classroom.gradebook import Gradebook
from course_utils.classroom.grades import class_results
from course_utils.classroom.identity import roster_of_senders
from course_utils.classroom.marking.senders import senders_of
from course_utils.classroom.outputs.filling import filled_gradebook
from course_utils.classroom.papers import WRITING, Answer, Batch, Paper, Question, Worksheet
from tests.classroom.students import canvas_export

SUM, MEMO = (
    Question("sum", "Q1", "", 4),
    Question("memo", "Q2", "", 6, "", True, [(2, "a"), (4, "b")]),
)
SUMS = Worksheet("sums", "Sums", 0, [SUM])
ESSAY = Worksheet("essay", "Essay", 0, [SUM, MEMO])
EXPORT = canvas_export([("Lee, Ann", "alee"), ("Ray, Bob", "bray"), ("Fox, Alex", "afox")], "")
ANN, ANN_AGAIN, BOB = "leeann_1_11_h.ipynb", "leeann_1_12_h.ipynb", "raybob_2_13_h.ipynb"
PDF = "leeann_1_14_h.pdf"
NUMBERS = count()


def paper(file, points=3, typed="", memo=None, content=None, **more):
    """Return a paper of SUMS, or of ESSAY if it has a `memo`. With no points it is blank."""
    answers = {
        "sum": Answer(points or 0, message="Why", tried=points is not None, digest=str(points))
    }
    if memo is not None:
        answers["memo"] = (
            Answer(None, WRITING, given=memo, digest=memo) if memo else Answer(tried=False)
        )
    worksheet = SUMS if memo is None else ESSAY
    content = content or f"bytes-{next(NUMBERS)}"
    return Paper(file, content, typed_id=typed, worksheet=worksheet, answers=answers, **more)


def unread(file=PDF):
    return Paper(file, f"bytes-{next(NUMBERS)}", problem="It is not a notebook.")


def decided(on, subject, value, student="", **more):
    answer = on.answers.get(subject)
    about = (answer.digest, answer.data) if answer else (on.content, "")
    return Decision(str(next(NUMBERS)), student, on.key, subject, *about, value, **more)


class Class:
    """The results of some papers and decisions. An `export` of "" means that there is none."""

    def __init__(
        self,
        papers,
        decisions=(),
        *,
        export=EXPORT,
        column=None,
        stated=(),
        source="submissions.zip",
    ):
        senders = senders_of([each.file for each in papers], Path(source))
        for each in papers:
            each.senders = senders[each.file]
        self.gradebook = Gradebook(export, column) if export else None
        roster = self.gradebook.roster if export else roster_of_senders(papers)
        self.current = class_results(Batch(papers, list(stated)), roster, list(decisions))
        self.results = self.current.results

    @property
    def rows(self):
        text = filled_gradebook(self.gradebook, self.current)[0].decode()
        return list(csv.reader(io.StringIO(text)))[1:]

    @property
    def grades(self):
        return [
            self.rows[each.row][self.gradebook.column] for each in self.gradebook.roster.students
        ]

    @property
    def notes(self):
        return filled_gradebook(self.gradebook, self.current)[1][1:]

    @property
    def owners(self):
        return [each.owner.student and each.owner.student.key for each in self.results]

    @property
    def reviews(self):
        return [" ".join(each.review) for each in self.results]
