"""Whole marking weeks at random, beside a plain model of who is owed what.

No decision or comment may reach another student or be lost, and no grade may pass its maximum.
"""

import json
import random
import re
import shutil
from functools import cache

import pytest

from course_utils.classroom.folder import MarksFolder
from course_utils.classroom.store import load_batch
from tests.classroom.students import (
    POINTS_9,
    Student,
    all_feedback,
    canvas_export,
    edit,
    hand_in,
    marked,
    memo,
    rows_of,
)

NAMES = ["ann", "bob", "cy", "di"]
MEMO_POINTS, MAXIMUM = 10, 2 * POINTS_9


@cache
def notebook(typed_id, words):
    return bytes(Student("09", student=typed_id).answer("memo", memo(words)))


class Week:
    """The model. Few memos are possible, so different students often hand in the same one."""

    def __init__(self, folder, seed, canvas):
        self.folder, self.out, self.canvas = folder, folder / "out", canvas
        self.chance = random.Random(seed)
        self.uploads = 0
        self.files = {}  # Each student's present file: its name, its typed id and its memo.
        self.marks = {}  # The standing points for a student's memo. Two are a clash.
        self.comments = {}  # The student for whom each comment was written.
        self.present = []
        self.rows = {}
        roster = [(name.title(), f"id-{name}") for name in NAMES]
        (folder / "export.csv").write_text(canvas_export(roster, MAXIMUM))

    def name_for(self, student):
        self.uploads += 1
        if self.canvas:
            return f"{student}_{NAMES.index(student) + 1}_{self.uploads}_hw.ipynb"
        return self.chance.choice(["", "week/"]) + f"hw{self.uploads}.ipynb"

    def submit(self):
        student = self.chance.choice(NAMES)
        typed = self.chance.choice([student, student, student, "", self.chance.choice(NAMES)])
        if not self.canvas and typed != student:
            typed = ""  # Nothing can show that a plain file with only a friend's id is not theirs.
        words = self.chance.choice(["Open it", "Shut it"])
        self.files[student] = self.name_for(student), typed and f"id-{typed}", words

    def copy_a_file(self):
        source, student = self.chance.choice(list(self.files)), self.chance.choice(NAMES)
        if self.canvas or not self.files[source][1]:
            self.files[student] = self.name_for(student), *self.files[source][1:]

    def rename(self):
        student = self.chance.choice(list(self.files))
        self.files[student] = self.name_for(student), *self.files[student][1:]

    def mark(self):
        options = "--gradebook", self.folder / "export.csv"
        self.rows = marked(self.folder / "in", self.out, *options)

    def download(self):
        """Mark the class, or only some late work. Place each paper that waits."""
        students = list(self.files)
        self.present = self.chance.sample(students, self.chance.choice([1, len(students)]))
        shutil.rmtree(self.folder / "in", ignore_errors=True)
        files = [self.files[student] for student in self.present]
        hand_in(self.folder / "in", {name: notebook(typed, words) for name, typed, words in files})
        self.mark()
        self.check_privacy()
        placing = {
            self.files[student][0]: {"belongs_to": f"id-{student}"}
            for student in self.present
            if "Say whose" in self.rows[self.files[student][0]]["review"]
        }
        if placing:
            edit(self.out, placing)
            self.mark()

    def comment_for(self, student):
        comment = f"note-{len(self.comments)}-end"
        self.comments[comment] = student
        return comment

    def two_markers_type(self):
        """Each fills a copy of the same sheet, and the copies are read one after the other."""
        sheet, typed = (self.out / "marks.csv").read_bytes(), {}
        for _ in range(2):
            student = self.chance.choice(self.present)
            name, _, words = self.files[student]
            points = str(self.chance.randint(0, MEMO_POINTS))
            (self.out / "marks.csv").write_bytes(sheet)
            if points not in self.marks.get((student, words), ()):
                typed.setdefault((student, words), set()).add(points)
                edit(self.out, {name: {"memo": points}})
            self.mark()
        self.marks |= typed

    def use_the_page(self):
        student = self.chance.choice(self.present)
        name, _, words = self.files[student]
        folder = MarksFolder(self.out, "page")
        folder.open(load_batch(self.out))
        (result,) = [each for each in folder.current.results if each.paper.file == name]
        seen = list(folder.journal.decisions)
        points = str(self.chance.randint(0, MEMO_POINTS))
        folder.decide(result, "memo", points, self.comment_for(student), [], seen)
        folder.decide(result, "comment", self.comment_for(student), "", [], seen)
        self.marks[student, words] = {points}
        self.mark()
        assert (
            sum(
                each in text
                for text in all_feedback(self.out).values()
                for each in list(self.comments)[-2:]
            )
            == 2
        )

    def check_privacy(self):
        owners = {self.files[student][0]: student for student in self.present}
        for name, row in self.rows.items():
            assert self.comments.get(row["comment"], owners[name]) == owners[name]
        for path, text in all_feedback(self.out).items():
            named = [
                s
                for name, s in owners.items()
                if name.replace("/", "-")[:-6] == re.sub(r"\.\w+$", "", path)
            ]
            (reader,) = named or [path.split()[0].lower()]
            assert {self.comments[each] for each in re.findall(r"note-\d+-end", text)} <= {reader}

    def check(self):
        self.check_privacy()
        grades = [row["Hw (7)"] for row in rows_of(self.out / "gradebook.csv")[1:]]
        for student, grade in zip(NAMES, grades, strict=True):
            given = (
                self.marks.get((student, self.files[student][2]), ())
                if student in self.present
                else ()
            )
            expected = [int(each) * MAXIMUM / POINTS_9 for each in given if len(given) == 1]
            assert [float(each) for each in [grade] if each] == expected
            assert float(grade or 0) <= MAXIMUM
        lines = [
            each for path in self.out.glob("decisions/*") for each in path.read_text().splitlines()
        ]
        kept = {json.loads(line)[field] for line in lines for field in ("value", "comment")}
        assert set(self.comments) <= kept


@pytest.mark.slow
@pytest.mark.parametrize("canvas", [True, False], ids=["canvas", "plain"])
@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 25))]
)
def test_a_marking_week(tmp_path, seed, canvas):
    week = Week(tmp_path, seed, canvas)
    for _ in range(4):
        week.submit()
    for _ in range(10):
        week.download()
        week.check()
        week.chance.choice([week.two_markers_type, week.use_the_page])()
        week.check()
        week.chance.choice([week.submit, week.submit, week.copy_a_file, week.rename])()
