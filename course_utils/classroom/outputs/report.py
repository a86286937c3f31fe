"""Write class.html, which says who is struggling and what to teach again."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from course_utils.classroom.grades import ClassResults
from course_utils.classroom.grouping import grouped
from course_utils.classroom.outputs.pages import page
from course_utils.classroom.papers import Question, Worksheet
from course_utils.classroom.results import Mark, Result, described
from course_utils.classroom.roster import Student
from course_utils.maths.inputs import count

CANVAS_TEST_STUDENT = "Student, Test"
EXAMPLE = "For example: "


@dataclass(frozen=True)
class Standing:
    """One line in the list of students. A paper that is not placed has a line of its own."""

    name: str
    score: float
    out_of: float
    waits: bool
    results: list[Result]
    lacking: list[Worksheet]

    @property
    def best_share(self) -> float:
        """Their share of the points if all that waits is right, so that waiting is not failing."""
        unsettled = [
            mark for each in self.results for mark in each.open_marks if mark.points is None
        ]
        if any(result.score is None for result in self.results):
            return 1
        return (self.score + sum(mark.question.points for mark in unsettled)) / (self.out_of or 1)


@dataclass
class Mistake:
    """One way to lose points on a question, and the later questions lost because of it."""

    descriptions: Counter[str] = field(default_factory=Counter)
    consequences: Counter[str] = field(default_factory=Counter)

    @property
    def students(self) -> int:
        """How many made it."""
        return self.descriptions.total()

    @property
    def text(self) -> str:
        """Its description. The versions of a test may each describe it with their own numbers."""
        first, *others = self.descriptions
        return EXAMPLE + first.removeprefix(EXAMPLE) if others else first


@dataclass(frozen=True)
class Tally:
    """The class's marks for one question."""

    question: Question
    marks: list[Mark]
    mistakes: list[Mistake]
    wrong_first: int  # How many got it wrong, other than as a result of an earlier mistake.

    @property
    def shares(self) -> dict[str, float]:
        """What became of the points on offer, in per cent."""
        shares = dict.fromkeys(["earned", "lost", "waiting", "blank"], 0.0)
        for mark in self.marks:
            earned = (mark.points or 0) / (self.question.points or 1)
            shares["earned"] += earned
            if mark.points is None:
                shares["waiting"] += 1
            else:
                shares["lost" if mark.answer.tried else "blank"] += 1 - earned
        return {name: 100 * share / len(self.marks) for name, share in shares.items()}


def follows_from(mark: Mark, result: Result) -> Mark | None:
    """Return the earlier wrong answer that caused this one, unless a teacher has passed that."""
    cause = result.marks.get(mark.answer.cause)
    return cause if mark.is_wrong and cause and cause.is_wrong else None


def _mistakes_in(mark: Mark) -> list[tuple[str, str]]:
    """Return a key and a description for each way in which an answer lost points."""
    answer = mark.answer
    if mark.items:
        pairs = zip(mark.question.scheme, mark.items, strict=True)
        return [(text, f"Not earned in full: {text}") for (most, text), got in pairs if got < most]
    if answer.points != 0:
        return [("teacher", "A teacher gave it less than full marks.")]
    if answer.mistake_text:
        key = answer.mistake_text if answer.chosen_option and not answer.asked else answer.mistake
        return [(key, answer.mistake_text)]
    if answer.mistake:
        first_line = answer.message.partition("\n")[0]
        return [(answer.mistake, EXAMPLE + first_line)]
    return [("", "Wrong in a way that has no name.")]


def _tally(question: Question, results: list[Result]) -> Tally:
    mistakes: dict[str, Mistake] = {}
    wrong_first = 0
    for result in results:
        mark = result.marks[question.name]
        if not mark.is_wrong or follows_from(mark, result):
            continue
        wrong_first += 1
        later = [each for each in result.marks.values() if follows_from(each, result) is mark]
        for key, text in _mistakes_in(mark):
            mistake = mistakes.setdefault(key, Mistake())
            mistake.descriptions[text] += 1
            mistake.consequences.update(each.question.label for each in later)
    commonest_first = sorted(mistakes.values(), key=lambda mistake: -mistake.students)
    marks = [result.marks[question.name] for result in results]
    return Tally(question, marks, commonest_first, wrong_first)


def _section(worksheet: Worksheet, results: list[Result]) -> dict[str, object]:
    tallies = [_tally(question, results) for question in worksheet.questions]
    with_mistakes = [tally for tally in tallies if tally.wrong_first]
    return {
        "worksheet": worksheet,
        "results": results,
        "test_versions": len({result.paper.test_version for result in results}),
        "median": median(result.score or 0 for result in results),
        "tallies": tallies,
        "reteach": sorted(with_mistakes, key=lambda tally: -tally.wrong_first),
        "writing": [question for question in worksheet.questions if question.is_writing],
    }


def _standings(current: ClassResults) -> list[Standing]:
    standings = [
        Standing(each.student.name, each.score, each.out_of, each.waits, each.results, each.lacking)
        for each in current.grades
    ]
    for result in current.results:
        if not (result.owner.student or result.left_out):
            name = f"{result.name} (not placed)"
            standings.append(Standing(name, result.score or 0, result.most, True, [result], []))
    return sorted(standings, key=lambda standing: (standing.best_share, standing.name))


def _absent(current: ClassResults) -> list[Student]:
    """Return the students of the gradebook whom no file belongs to, or might belong to."""
    present = {result.owner.student for result in current.results}
    present |= {
        each for result in current.results if not result.left_out for each in result.owner.held
    }
    students = current.roster.students
    return [each for each in students if each not in present and each.name != CANVAS_TEST_STUDENT]


def _fate(result: Result) -> str:
    if result.left_out:
        return "left out"
    return "marked" if result.paper.worksheet else "could not be marked"


def summary(current: ClassResults) -> str:
    """Account for every file."""
    fates = Counter(map(_fate, current.results))
    parts = ", ".join(f"{many:,} {fate}" for fate, many in fates.most_common())
    reviews = sum(bool(result.review) for result in current.results)
    return f"Of {count(len(current.results), 'file')}: {parts}. To review: {reviews:,}."


def class_page(current: ClassResults, site: str) -> bytes:
    """Return the report, as one page that needs nothing else."""
    counted = [result for result in current.results if not result.left_out]
    versions = grouped(counted, lambda each: each.paper.worksheet and each.paper.worksheet.version)
    worksheets = [own[0].paper.worksheet for own in versions.values() if own[0].paper.worksheet]
    in_order = sorted(worksheets, key=lambda worksheet: worksheet.name)
    return page(
        "class.html",
        current=current,
        summary=summary(current),
        standings=_standings(current),
        absent=_absent(current),
        sections=[_section(worksheet, versions[worksheet.version]) for worksheet in in_order],
        site=site,
        described=described,
    ).encode()
