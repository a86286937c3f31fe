"""Settle what was set, which of a student's files count, and so what each student's grade is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from course_utils.classroom.decisions import COUNTS, SCORE, Decision
from course_utils.classroom.grouping import grouped
from course_utils.classroom.papers import Batch, Flag, Worksheet
from course_utils.classroom.results import Result, described, is_clash, results_of
from course_utils.classroom.roster import Roster, Student
from course_utils.classroom.spreadsheets import written

SAY_WHICH = "Say which counts."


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


def _decision_obstacles(result: Result) -> Iterator[str]:
    for subject, decisions in result.decisions.items():
        if is_clash(decisions) and subject not in result.paper.answers:
            differing = " and ".join(map(described, decisions))
            yield f"Two decisions about its {subject} differ: {differing}."
    if result.value(SCORE) and result.teachers_score is None:
        yield f"You gave it {result.value(SCORE)}, but it is worth {written(result.most)}."


def _flags(result: Result, owners: dict[str, Student | None]) -> Iterator[Flag]:
    """Yield a paper's own flags, unless they compare it with the same student's other files."""
    student = result.owner.student
    for flag in result.paper.flags:
        if not (student and flag.others and all(owners[key] == student for key in flag.others)):
            yield flag
    for decision in result.earlier:
        if decision.subject not in result.decisions:
            mark = result.marks.get(decision.subject)
            what = mark.question.label if mark else f"Its {decision.subject}"
            said = f"{what}: {described(decision)} was for an earlier version, and is not applied."
            yield Flag(f"earlier {decision.id}", said)
    if result.paper.worksheet and result.teachers_score is not None:
        total = sum(mark.points or 0 for mark in result.marks.values())
        if total != result.teachers_score:
            yield Flag("score", f"You set its score. Its questions add up to {written(total)}.")


def _upload(result: Result) -> int:
    """Return Canvas's number for the upload, or 0 if nothing shows when it was made."""
    student = result.owner.student
    own = [each for each in result.paper.senders if student and each.key == student.key]
    return own[0].upload if own else 0


def _choose_one(versions: list[Result]) -> None:
    """Leave out all but one of a student's files of one notebook, or ask the teacher to."""
    chosen = [each for each in versions if each.value(COUNTS) == "yes"]
    best = chosen or [each for each in versions if not each.paper.is_blank] or versions[:1]
    if not chosen and all(map(_upload, best)):
        best = [max(best, key=_upload)]
    elif not chosen and len({each.paper.content for each in best}) == 1:
        best = best[:1]
    for result in versions:
        if result not in best:
            result.left_out = f"{best[0].paper.file} counts in its place."
        elif len(best) > 1:
            other = next(each for each in best if each is not result)
            result.obstacles.append(f"This student also has {other.paper.file}. {SAY_WHICH}")
    if len(best) == 1 and not chosen and len(versions) > 1:
        others = ", ".join(each.paper.file for each in versions if each.left_out)
        best[0].flags.append(Flag("replaces", f"It counts in place of this student's {others}."))


def _is_incomplete(notebook: Result) -> bool:
    writing = [mark for mark in notebook.marks.values() if mark.question.is_writing]
    no_memo = any(not mark.answer.tried and mark.teachers_points is None for mark in writing)
    return no_memo or (notebook.paper.is_blank and not notebook.score)


def _settle_unread(unread: list[Result], notebooks: list[Result], room: float) -> None:
    """Decide which of a student's other files matter. `room` is the points of missing notebooks."""
    if not unread:
        return
    may_hold_work = room > 0 or not notebooks or any(map(_is_incomplete, notebooks))
    scored = sum(result.score or 0 for result in unread)
    for result in unread:
        is_wanted = result.paper.file.endswith(".ipynb") or result.value(COUNTS) == "yes"
        if result.score is None and (may_hold_work or is_wanted):
            advice = "Give it a score, or say that it does not count."
            result.obstacles.append(f"{result.paper.problem} {advice}")
        elif result.score is None:
            result.left_out = "It is an extra file."
        elif result.score and scored > room:
            said = "You gave it a score, but this student's other files are for the same work."
            result.obstacles.append(f"{said} {SAY_WHICH}")


def _grade(student: Student, own: list[Result], set_work: list[Worksheet], held: bool) -> Grade:
    by_notebook = grouped(own, lambda each: each.paper.worksheet and each.paper.worksheet.name)
    unread = by_notebook.pop(None, [])
    set_names = {worksheet.name for worksheet in set_work}
    for name, versions in by_notebook.items():
        _choose_one(versions)
        for result in versions if set_work and name not in set_names else []:
            result.flags.append(Flag("not-set", "It was not set, so it is not in the grade."))
    in_grade = [name for name in by_notebook if name in set_names or not set_work]
    notebooks = [each for name in in_grade for each in by_notebook[name] if not each.left_out]
    lacking = [worksheet for worksheet in set_work if worksheet.name not in by_notebook]
    room = sum(each.points for each in lacking) if set_work else float("inf")
    _settle_unread(unread, notebooks, room)
    counted = notebooks + [each for each in unread if not each.left_out]
    return Grade(student, counted, lacking, held)


def _review_each(results: list[Result], most_for_a_file: float) -> None:
    owners = {result.paper.key: result.owner.student for result in results}
    for result in results:
        worksheet = result.paper.worksheet
        result.most = worksheet.points if worksheet else most_for_a_file
        if result.value(COUNTS) == "no":
            result.left_out = "You said that it does not count."
            continue
        result.flags += _flags(result, owners)
        result.obstacles += _decision_obstacles(result)
        if result.owner.doubt:
            problem = result.paper.problem if result.score is None else ""
            result.obstacles.append(f"{problem} {result.owner.doubt} Say whose it is.".strip())


def class_results(batch: Batch, roster: Roster, decisions: list[Decision]) -> ClassResults:
    """Work out every mark and grade from the checker's marks and the standing decisions."""
    results = results_of(batch.papers, roster, decisions)
    counted = [result for result in results if result.value(COUNTS) != "no"]
    # A notebook that does not count still shows what was set, if no other does.
    set_work = _set_work(counted, batch.stated) or _set_work(results, batch.stated)
    worksheets = set_work or _commonest_versions(results).values()
    most_for_a_file = sum(worksheet.points for worksheet in worksheets)
    _review_each(results, most_for_a_file)

    held = {student for each in counted if not each.paper.is_blank for student in each.owner.held}
    by_student = grouped(counted, lambda result: result.owner.student)
    grades = [
        _grade(student, own, set_work, student in held)
        for student, own in by_student.items()
        if student
    ]
    for result in results:
        if result.left_out:
            result.flags, result.obstacles = [], []

    applied = {each.id for r in results for listed in r.decisions.values() for each in listed}
    unapplied = [each for each in decisions if each.id not in applied and each.value]
    return ClassResults(results, grades, set_work, unapplied, roster, most_for_a_file)
