"""Decide whose each paper is. A paper is a student's only on proof, and otherwise it waits.

Proof is the id that Canvas or Moodle gave the file, an id typed in it, or the teacher's word.
Anything else, such as the name of a file, can raise a doubt but never settles one.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from course_utils.classroom.grouping import grouped
from course_utils.classroom.papers import Paper, Sender
from course_utils.classroom.roster import SYSTEMS, Roster, Student, letters

MOST_CANDIDATES = 9  # The review page puts them on the number keys.


@dataclass(frozen=True)
class Owner:
    """Whose a paper is, or else the `doubt` about that.

    Attributes
    ----------
    proof : "sender", "typed id" or "teacher"
    candidates : whose it might be
    held : the students whose grades wait until it is placed
    """

    student: Student | None = None
    proof: str = ""
    doubt: str = ""
    candidates: list[Student] = field(default_factory=list)
    held: list[Student] = field(default_factory=list)


def _in_doubt(doubt: str, candidates: list[Student], held: list[Student]) -> Owner:
    unique = list(dict.fromkeys(candidates))[:MOST_CANDIDATES]
    return Owner(doubt=doubt, candidates=unique, held=held)


def _known_senders(paper: Paper) -> list[Sender]:
    return [sender for sender in paper.senders if sender.system in SYSTEMS]


def _as_student(sender: Sender) -> Student:
    typeable = (sender.number,) if sender.system == "canvas" else ()
    return Student(sender.key, sender.name, typeable)


def roster_of_senders(papers: list[Paper]) -> Roster:
    """Return the students whom the files' names show, for a batch that has no gradebook."""
    senders = [each[0] for each in map(_known_senders, papers) if len(each) == 1]
    students = {sender.key: _as_student(sender) for sender in senders if sender.certain}
    return Roster(students.values(), complete=False)


def _has_name(student: Student, sender: Sender) -> bool:
    """Say whether the name in a file's name is this student's, and so not a group's."""
    own, sent = letters(student.name), letters(sender.name)
    if sender.system == "canvas":  # It puts the surname first, and the gradebook may not.
        return sorted(own) == sorted(sent)
    is_anonymous = own == sent + sender.number
    parts = sender.name.split("-")  # Moodle once wrote a group's name, a hyphen and the student's.
    return is_anonymous or any(own == letters("".join(parts[k:])) for k in range(len(parts)))


def _proven_sender(paper: Paper, roster: Roster) -> Student | None:
    """Return the student whose id Canvas or Moodle put in the file's name."""
    senders = _known_senders(paper)
    if not roster.complete:
        is_clear = len(senders) == 1 and senders[0].certain
        return roster.with_key(senders[0].key) if is_clear else None
    listed = [(each, student) for each in senders if (student := roster.with_key(each.key))]
    for sender, student in listed:
        if _has_name(student, sender):
            return student
    for sender, student in listed:
        is_only_reading = sender.system == "canvas" and sender.certain and len(senders) == 1
        if is_only_reading or student == roster.with_id(paper.typed_id):
            return student
    return None


def _names(students: list[Student]) -> str:
    return " or ".join(student.label for student in students[:3])


def _by_sender(paper: Paper, sender: Student, roster: Roster) -> Owner:
    typed = roster.suggested_by(paper.typed_id) if paper.typed_id else []
    if typed and sender not in typed:
        doubt = f"{sender.label} handed it in, but the id typed in it is that of {_names(typed)}."
        return _in_doubt(doubt, [sender, *typed], [sender])
    return Owner(sender, "sender")


def _unproven_sender(senders: list[Sender], paper: Paper, roster: Roster) -> Owner:
    possible = [roster.with_key(each.key) for each in senders]
    if not roster.complete:
        possible = [
            known or _as_student(each) for known, each in zip(possible, senders, strict=True)
        ]
    listed = [student for student in possible if student]
    typed = roster.suggested_by(paper.typed_id) if paper.typed_id else []
    if len(senders) > 1:
        numbers = " or ".join(each.number for each in senders)
        doubt = f"Its name can be read as coming from Canvas user {numbers}."
    else:
        doubt = f"It is from {senders[0].name!r}, who is not in the gradebook or is a group."
    return _in_doubt(doubt, typed + listed, typed + listed if len(senders) > 1 else typed)


def _by_typed_id(paper: Paper, roster: Roster) -> Owner:
    named = roster.named_in(paper.file)
    if not paper.typed_id:
        return _in_doubt("It has no student id.", named, named)
    student = roster.with_id(paper.typed_id)
    if not student:
        candidates = roster.suggested_by(paper.typed_id) + named
        doubt = f"Its id, {paper.typed_id!r}, is not that of one student in the gradebook."
        return _in_doubt(doubt, candidates, candidates)
    if named and student not in named:
        doubt = f"Its id is that of {student.label}, but the file is named for {_names(named)}."
        return _in_doubt(doubt, [student, *named], [student, *named])
    return Owner(student, "typed id")


def _on_its_own(paper: Paper, placement: str, roster: Roster) -> Owner:
    """Say whose a paper is, without comparing it with the others."""
    if placement:
        if student := roster.find(placement):
            return Owner(student, "teacher")
        return Owner(doubt=f"You placed it with {placement!r}, who is not in the gradebook.")
    if sender := _proven_sender(paper, roster):
        return _by_sender(paper, sender, roster)
    if senders := [each for each in _known_senders(paper) if each.certain]:
        return _unproven_sender(senders, paper, roster)
    return _by_typed_id(paper, roster)


def _shared_ids(
    papers: list[Paper], owners: dict[Paper, Owner], roster: Roster
) -> dict[Paper, Owner]:
    """Doubt each paper whose typed id is also in a paper that another student handed in."""
    doubted = {}
    sent = [paper for paper in papers if paper.typed_id and owners[paper].proof == "sender"]
    for typed, sharing in grouped(sent, lambda paper: paper.typed_id).items():
        for paper in sharing:
            student = owners[paper].student
            other = next((each for each in sharing if owners[each].student != student), None)
            if student and other and student not in roster.suggested_by(typed):
                doubt = f"{student.label} handed it in, but its id is also in {other.file}."
                doubted[paper] = _in_doubt(doubt, [student], [student])
    return doubted


def _rival_claims(papers: list[Paper], owners: dict[Paper, Owner]) -> dict[Paper, Owner]:
    """Anyone can type an id, so it is no proof if that student has another such notebook."""
    doubted = {}
    claims = grouped(papers, lambda paper: (owners[paper].student, paper.notebook))
    for (student, _), rivals in claims.items():
        for paper in rivals:
            other = next((each for each in rivals if each is not paper), None)
            if student and other and owners[paper].proof == "typed id":
                rival = other.file
                if other.test_version != paper.test_version:
                    rival += ", which is another version of the test"
                doubt = (
                    f"Its id is that of {student.label}, who also has {rival}. If it is "
                    "their spare copy, say that it does not count."
                )
                doubted[paper] = _in_doubt(doubt, [student], [student])
    return doubted


def owners_of(
    papers: list[Paper], roster: Roster, placements: Mapping[str, str], left_out: Collection[str]
) -> dict[Paper, Owner]:
    """Say whose each paper is. The teacher's `placements` and `left_out` go by a paper's key."""
    owners = {paper: _on_its_own(paper, placements.get(paper.key, ""), roster) for paper in papers}
    counted = [paper for paper in papers if paper.key not in left_out]
    owners |= _shared_ids(counted, owners, roster)
    owners |= _rival_claims(counted, owners)
    for paper in papers:  # A typed id on a spare file may be a classmate's.
        if paper.key in left_out and owners[paper].proof == "typed id":
            owners[paper] = Owner(doubt="It does not count.")
    return owners
