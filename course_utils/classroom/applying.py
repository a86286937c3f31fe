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
    """Return whose decision it is, or None if its paper's owner is in doubt or has changed."""
    then = roster.find(decision.student)
    if decision.paper in in_batch:
        now = in_batch[decision.paper].owner.student
    else:
        now = roster.find(placements.get(decision.paper, "")) or then
    return now if then in (None, now) else None


def _apply(decision: Decision, result: Result) -> None:
    result.decisions.setdefault(decision.subject, []).append(decision)


def _show(decision: Decision, result: Result) -> None:
    is_a_mark_or_comment = decision.subject in (*result.paper.answers, SCORE, COMMENT)
    if is_a_mark_or_comment and (decision.value or decision.comment):
        result.earlier.append(decision)


def _give_from_this_file(decisions: list[Decision], result: Result, roster: Roster) -> None:
    """Apply what was decided about a file, unless it was then thought to be another student's."""
    student = result.owner.student
    was_placed = any(each.subject == BELONGS_TO for each in decisions)
    for decision in decisions:
        changed_hands = (
            was_placed and student and roster.find(decision.student) not in (None, student)
        )
        if changed_hands and decision.subject not in ABOUT_ONE_FILE:
            _show(decision, result)
        else:
            _apply(decision, result)


def _give_from_another_file(decision: Decision, result: Result, other: Result | None) -> None:
    """Apply a decision on the same student's `other` file, if this one has the same answer."""
    paper = result.paper
    if answer := paper.answers.get(decision.subject):
        is_same = (decision.answer, decision.data) == (answer.digest, answer.data)
    elif other and other.paper.notebook != paper.notebook:
        return
    else:  # It is about a whole file, which may have come again under another name.
        is_renamed = decision.answer == paper.content and not other
        is_same = is_renamed and decision.subject not in ABOUT_ONE_FILE
    if is_same:
        _apply(decision, result)
    else:
        _show(decision, result)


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
        _give_from_this_file(by_paper.get(key, []), result, roster)
        for decision in by_student.get(result.owner.student, []):
            if decision.paper != key:
                _give_from_another_file(decision, result, in_batch.get(decision.paper))
        if key in left_out:
            result.left_out = "You said that it does not count."
    return list(in_batch.values())
