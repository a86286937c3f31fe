"""Settle what was set, what each student's grade is, and what is left to review."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from course_utils.classroom.applying import results_of
from course_utils.classroom.counting import choose_version, settle_other_files
from course_utils.classroom.decisions import SCORE, Decision
from course_utils.classroom.grouping import grouped
from course_utils.classroom.papers import Batch, Flag, Worksheet
from course_utils.classroom.results import Result, described, is_clash
from course_utils.classroom.roster import Roster, Student
from course_utils.classroom.spreadsheets import written


@dataclass(frozen=True)
class Grade:
    """One student's total over the files that count. It is `held` by a paper that may be theirs."""

    student: Student
    results: list[Result]
    lacking: list[Worksheet]
    held: bool

    @property
    def waits(self) -> bool:
        """Whether it cannot go into a gradebook yet."""
        return self.held or any(result.waits for result in self.results)

    @property
    def score(self) -> float:
        """Their points so far."""
        return sum(result.score or 0 for result in self.results)

    @property
    def out_of(self) -> float:
        """The points of what they handed in, and of what they should have."""
        handed_in = [result.paper.worksheet for result in self.results if result.paper.worksheet]
        return sum(worksheet.points for worksheet in handed_in + self.lacking)


@dataclass(frozen=True)
class ClassResults:
    """Everything that the outputs and the review page show.

    Attributes
    ----------
    set_work : the notebooks that were set, or none if the teacher has to say
    unapplied : the standing decisions that no paper in this batch is the subject of
    most_for_a_file : the highest score for a file that could not be marked
    """

    results: list[Result]
    grades: list[Grade]
    set_work: list[Worksheet]
    unapplied: list[Decision]
    roster: Roster
    most_for_a_file: float


def _commonest_versions(results: list[Result]) -> dict[str, Worksheet]:
    worksheets = [result.paper.worksheet for result in results if result.paper.worksheet]
    counts = Counter(worksheet.version for worksheet in worksheets)
    in_order = sorted(worksheets, key=lambda worksheet: counts[worksheet.version])
    return {worksheet.name: worksheet for worksheet in in_order}


def _set_work(results: list[Result], stated: list[Worksheet]) -> list[Worksheet]:
    """Return what was set: as the teacher says, as the handouts record, or as everyone agrees."""
    versions = _commonest_versions(results)
    if stated:
        return [versions.get(worksheet.name, worksheet) for worksheet in stated]
    claims = {frozenset(each.paper.set_together) for each in results if each.paper.set_together}
    if not claims and len(versions) > 1:
        placed = [each for each in results if each.owner.student and each.paper.worksheet]
        by_student = grouped(placed, lambda result: result.owner.student).values()
        claims = {frozenset(_commonest_versions(own)) for own in by_student}
    claims = claims or {frozenset(versions)}
    names = sorted(claims.pop()) if len(claims) == 1 else []
    return [versions[name] for name in names] if versions.keys() >= set(names) else []


def _flag_other_assignments(results: list[Result]) -> None:
    """Point out each paper that records another assignment than most of the batch does."""
    recorded = [result for result in results if result.paper.set_together]
    groups = grouped(recorded, lambda each: frozenset(each.paper.set_together)).values()
    largest = max(groups, key=len, default=[])
    for group in groups:
        if group is not largest:
            said = (
                f"It is from another assignment than {largest[0].paper.file}. Mark it in a batch "
                "of its own, or say that it does not count."
            )
            for result in group:
                result.flags.append(Flag("other-assignment", said))


def _obstacles(result: Result) -> Iterator[str]:
    """Yield what stops a paper from being graded, apart from its answers."""
    if result.owner.doubt:
        problem = result.paper.problem if result.score is None else ""
        yield f"{problem} {result.owner.doubt} Say whose it is.".strip()
    for subject, decisions in result.decisions.items():
        if is_clash(decisions) and subject not in result.paper.answers:
            differing = " and ".join(map(described, decisions))
            yield f"Two decisions about its {subject} differ: {differing}."
    if result.value(SCORE) and result.teachers_score is None:
        yield f"You gave it {result.value(SCORE)}, but it is worth {written(result.most)}."


def _checkers_flags(result: Result, owners: dict[str, Student | None]) -> Iterator[Flag]:
    """Yield a paper's flags, unless they only compare it with the same student's other files."""
    student = result.owner.student
    for flag in result.paper.flags:
        if not student or {owners[key] for key in flag.others} != {student}:
            yield flag


def _reminders(result: Result) -> Iterator[Flag]:
    """Yield a flag for each decision whose effect might surprise the teacher."""
    for decision in result.earlier:
        if decision.subject not in result.decisions:
            mark = result.marks.get(decision.subject)
            what = mark.question.label if mark else f"Its {decision.subject}"
            changed_hands = decision.paper == result.paper.key
            cause = "another student" if changed_hands else "an earlier version"
            said = f"{what}: {described(decision)} was for {cause}, and is not applied."
            yield Flag(f"earlier {decision.id}", said, holds_grade=changed_hands)
    if result.paper.worksheet and result.teachers_score not in (None, result.questions_total):
        total = written(result.questions_total)
        yield Flag("score", f"You set its score. Its questions add up to {total}.")


def _grade(student: Student, own: list[Result], set_work: list[Worksheet], held: bool) -> Grade:
    by_notebook = grouped(own, lambda result: result.paper.notebook)
    other_files = by_notebook.pop("", [])
    set_names = {worksheet.name for worksheet in set_work} or by_notebook.keys()
    notebooks = []
    for name, versions in by_notebook.items():
        choose_version(versions)
        if name in set_names:
            notebooks += _not_left_out(versions)
        else:
            for result in versions:
                result.flags.append(Flag("not-set", "It was not set, so it is not in the grade."))
    lacking = [worksheet for worksheet in set_work if worksheet.name not in by_notebook]
    settle_other_files(other_files, notebooks, lacking if set_work else None)
    return Grade(student, notebooks + _not_left_out(other_files), lacking, held)


def _not_left_out(results: list[Result]) -> list[Result]:
    return [result for result in results if not result.left_out]


def _grades(results: list[Result], set_work: list[Worksheet]) -> list[Grade]:
    """Return the grade of each student who has a paper."""
    with_work = [result for result in results if not result.paper.is_blank]
    held = {student for result in with_work for student in result.owner.held}
    by_student = grouped(results, lambda result: result.owner.student)
    return [
        _grade(student, own, set_work, student in held)
        for student, own in by_student.items()
        if student
    ]


def _add_what_to_review(results: list[Result]) -> None:
    owners = {result.paper.key: result.owner.student for result in results}
    for result in results:
        if result.left_out:
            result.flags = []
        else:
            result.obstacles += _obstacles(result)
            result.flags += [*_checkers_flags(result, owners), *_reminders(result)]


def _unapplied(decisions: list[Decision], results: list[Result]) -> list[Decision]:
    applied = {each.id for result in results for its in result.decisions.values() for each in its}
    return [each for each in decisions if each.id not in applied and (each.value or each.comment)]


def class_results(batch: Batch, roster: Roster, decisions: list[Decision]) -> ClassResults:
    """Work out every mark and grade from the checker's marks and the standing decisions."""
    results = results_of(batch.papers, roster, decisions)
    counted = _not_left_out(results)
    # A notebook that does not count still shows what was set, if no other does.
    set_work = _set_work(counted, batch.stated) or _set_work(results, batch.stated)
    worksheets = set_work or _commonest_versions(results).values()
    most_for_a_file = sum(worksheet.points for worksheet in worksheets)
    for result in results:
        result.most = result.paper.worksheet.points if result.paper.worksheet else most_for_a_file

    if not set_work:
        _flag_other_assignments(counted)
    grades = _grades(counted, set_work)
    _add_what_to_review(results)
    unapplied = _unapplied(decisions, results)
    return ClassResults(results, grades, set_work, unapplied, roster, most_for_a_file)
