"""Find which decisions apply to which paper. None ever passes to another student."""

from collections.abc import Mapping
from dataclasses import replace

from course_utils.classroom.decisions import BELONGS_TO, COMMENT, COUNTS, SCORE, Decision
from course_utils.classroom.grouping import grouped
from course_utils.classroom.identity import owners_of
from course_utils.classroom.papers import Paper
from course_utils.classroom.results import Result, agreed_value
from course_utils.classroom.roster import Roster, Student

ABOUT_ONE_FILE = (BELONGS_TO, COUNTS)  # These never apply to any other file, however alike.


def _with_present_keys(decisions: list[Decision], papers: list[Paper]) -> list[Decision]:
    """Name each decision's paper as this batch does, in case it was opened at another folder."""
    keys = {paper.key for paper in papers}
    by_inner_key = {paper.inner_key: paper.key for paper in papers}
    renamed = []
    for decision in decisions:
        present = by_inner_key.get(decision.inner_paper or decision.paper)
        is_elsewhere = present and decision.paper not in keys
        renamed.append(replace(decision, paper=str(present)) if is_elsewhere else decision)
    return renamed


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


def _give(decision: Decision, result: Result, is_about_a_file_in_batch: bool) -> None:
    """Apply one of a student's decisions to their paper, or show it there, or do neither."""
    paper, subject = result.paper, decision.subject
    if decision.paper == paper.key:
        applies = True
    elif answer := paper.answers.get(subject):
        applies = (decision.answer, decision.data) == (answer.digest, answer.data)
    elif is_about_a_file_in_batch or subject in ABOUT_ONE_FILE:
        return
    else:  # It is about a whole file, which may have come again under another name.
        applies = decision.answer == paper.content

    if applies:
        result.decisions.setdefault(subject, []).append(decision)
    elif decision.value and subject in (*paper.answers, SCORE, COMMENT):
        result.earlier.append(decision)


def _made_on_the_file(result: Result, decisions: list[Decision]) -> list[Decision]:
    """Keep the decisions that hold for a file whoever it belongs to.

    That is all of them, unless a teacher has placed it. Placing moves no mark between students.
    """
    was_placed = any(each.subject == BELONGS_TO for each in decisions)
    if was_placed and result.owner.student:
        return [each for each in decisions if each.subject in ABOUT_ONE_FILE]
    return decisions


def results_of(papers: list[Paper], roster: Roster, decisions: list[Decision]) -> list[Result]:
    """Return each paper with its owner, and with the standing decisions that are about it."""
    decisions = _with_present_keys(decisions, papers)
    placements = _values_by_paper(decisions, BELONGS_TO)
    left_out = {key for key, word in _values_by_paper(decisions, COUNTS).items() if word == "no"}
    owners = owners_of(papers, roster, placements, left_out)
    in_batch = {paper.key: Result(paper, owners[paper]) for paper in papers}

    by_student = grouped(decisions, lambda each: _student_of(each, in_batch, placements, roster))
    by_student.pop(None, None)
    by_paper = grouped(decisions, lambda each: each.paper)
    for key, result in in_batch.items():
        own = by_student.get(result.owner.student, [])
        on_file = _made_on_the_file(result, by_paper.get(key, []))
        for decision in {each.id: each for each in own + on_file}.values():
            _give(decision, result, decision.paper in in_batch)
        if key in left_out:
            result.left_out = "You said that it does not count."
    return list(in_batch.values())
