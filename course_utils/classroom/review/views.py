"""What the review page shows, as plain values for JSON.

The page works through queues of cards. Each question has a queue with a card for every answer.
The queue PAPERS has a card for every file, and FLAGS one for every file that has a flag.
"""

from collections import Counter
from dataclasses import asdict
from typing import Any

from course_utils.classroom.decisions import BELONGS_TO, COMMENT, COUNTS, SCORE, Decision
from course_utils.classroom.grades import ClassResults
from course_utils.classroom.own_questions import as_plain_text, figures_in
from course_utils.classroom.papers import WRITING, Question
from course_utils.classroom.results import Mark, Result, described, is_clash
from course_utils.classroom.roster import Student

PAPERS, FLAGS = "_papers", "_flags"  # No exercise's name has an underscore.

Json = dict[str, Any]


def _questions(current: ClassResults) -> dict[str, tuple[str, Question]]:
    """Return each question by name, with the title of its notebook."""
    worksheets = {
        each.paper.worksheet.version: each.paper.worksheet
        for each in current.results
        if each.paper.worksheet
    }
    in_order = sorted(worksheets.values(), key=lambda worksheet: worksheet.name)
    return {each.name: (sheet.title, each) for sheet in in_order for each in sheet.questions}


def queues(current: ClassResults) -> list[Json]:
    """List the queues, each with the number of its cards that are still to do."""
    results = current.results
    to_do = Counter(mark.question.name for result in results for mark in result.open_marks)
    to_do[PAPERS] = sum(bool(result.obstacles) for result in results)
    to_do[FLAGS] = sum(bool(result.open_flags) for result in results)
    listed = [
        (PAPERS, "Files", "Papers"),
        *((name, title, each.heading) for name, (title, each) in _questions(current).items()),
        (FLAGS, "Checks", "Flags"),
    ]
    return [
        {"id": name, "group": group, "title": title, "toDo": to_do[name]}
        for name, group, title in listed
    ]


def _card(result: Result) -> Json:
    return {"paper": result.paper.key, "name": result.name, "file": result.paper.file}


def _clashing(decisions: list[Decision]) -> list[Json]:
    """Return the decisions that differ, so that the teacher can keep one."""
    if not is_clash(decisions):
        return []
    return [asdict(each) | {"text": described(each)} for each in decisions]


def _earlier(result: Result, subjects: list[str]) -> list[str]:
    relevant = [each for each in result.earlier if each.subject in subjects]
    return [f"{described(each)} {each.comment}".strip() for each in relevant]


def _seen(result: Result) -> dict[str, list[str]]:
    return {subject: [each.id for each in its] for subject, its in result.decisions.items()}


def _own_question(result: Result, mark: Mark) -> str:
    """Return what this student's version of a test asked, or nothing if it is no test."""
    if not mark.answer.asked:
        return ""
    return f"{result.paper.title}. {mark.question.label}:\n\n{as_plain_text(mark.answer.asked)}"


def answer_card(result: Result, mark: Mark) -> Json:
    """Return one student's answer to one question."""
    answer = mark.answer
    return _card(result) | {
        "toDo": any(each is mark for each in result.open_marks),
        "needsPerson": bool(answer.why),
        "doubt": "" if mark.doubt == WRITING else mark.doubt,
        "message": answer.remark if answer.points is None else answer.message,
        "given": answer.given,
        "code": "" if mark.question.is_writing and answer.tried else answer.code,
        "printed": "\n\n".join(filter(None, [answer.printed, _own_question(result, mark)])),
        "figures": [*answer.figures, *figures_in(answer.asked)],
        "facts": answer.facts or answer.solution,
        "most": mark.question.points,
        "points": mark.points,
        "checkers": answer.points,
        "decided": mark.teachers_points is not None,
        "items": mark.items,
        "comment": mark.comment,
        "clash": _clashing(mark.decisions),
        "earlier": _earlier(result, [mark.question.name]),
        "seen": _seen(result),
    }


def _student(student: Student) -> Json:
    return {"key": student.key, "label": student.label, "ids": student.ids}


def paper_card(result: Result, queue: str) -> Json:
    """Return one file, with what is to be settled about it as a whole."""
    owner = result.owner
    whole = [its for subject, its in result.decisions.items() if subject not in result.marks]
    flags = [
        {"subject": flag.subject, "text": flag.text, "settled": bool(result.value(flag.subject))}
        for flag in result.flags
    ]
    return _card(result) | {
        "toDo": bool(result.obstacles if queue == PAPERS else result.open_flags),
        "notebook": result.paper.title or result.paper.problem,
        "student": owner.student.label if owner.student else "",
        "proof": owner.proof,
        "typedId": result.paper.typed_id,
        "candidates": [_student(each) for each in owner.candidates],
        "obstacles": result.obstacles,
        "leftOut": result.left_out,
        "flags": flags,
        "points": result.score,
        "most": result.most,
        "values": {each: result.value(each) for each in (BELONGS_TO, COUNTS, SCORE, COMMENT)},
        "clash": [each for decisions in whole for each in _clashing(decisions)],
        "earlier": _earlier(result, [SCORE, COMMENT]),
        "seen": _seen(result),
    }


def card(result: Result, queue: str) -> Json:
    """Return a paper's card in a queue."""
    if queue in result.marks:
        return answer_card(result, result.marks[queue])
    return paper_card(result, queue)


def _used_comments(decisions: list[Decision], queue: str) -> list[str]:
    """Return each line that has been written as a comment here, in the order of first use."""
    if queue in (PAPERS, FLAGS):
        comments = [each.value for each in decisions if each.subject == COMMENT]
    else:
        comments = [each.comment for each in decisions if each.subject == queue]
    lines = [line.strip() for comment in comments for line in comment.splitlines()]
    return list(dict.fromkeys(filter(None, lines)))


def queue(current: ClassResults, decisions: list[Decision], name: str) -> Json:
    """Return all the cards of a queue, so that the page can move between them at once."""
    view: Json = {"id": name, "comments": _used_comments(decisions, name)}
    if name in (PAPERS, FLAGS):
        results = [each for each in current.results if name == PAPERS or each.flags]
        view["students"] = [_student(each) for each in current.roster.students]
        view["rosterIsComplete"] = current.roster.complete
    else:
        results = [each for each in current.results if name in each.marks and not each.left_out]
        view["question"] = asdict(_questions(current)[name][1])
    return view | {"cards": [card(result, name) for result in results]}


def _shown(result: Result, name: str) -> str:
    mark = result.marks[name]
    return mark.answer.given if mark.question.is_writing else mark.answer.code


def _comparisons(result: Result, current: ClassResults) -> list[Json]:
    """Put each answer that a flag is about beside the one that it matches."""
    by_key = {each.paper.key: each for each in current.results}
    pairs = []
    for flag in result.flags:
        other = by_key[flag.others[0]] if flag.others else None
        for name in flag.questions:
            question = result.marks[name].question
            pairs.append(
                {
                    "heading": question.heading,
                    "own": _shown(result, name),
                    "other": _shown(other, name) if other else question.model,
                    "otherName": other.name if other else "The model answer",
                }
            )
    return pairs


def context(result: Result, current: ClassResults, queue: str) -> Json:
    """Return the rest of a student's work: their own numbers, plots and other outputs."""
    answers = [
        {
            "heading": mark.question.heading,
            "given": mark.answer.chosen_option or mark.answer.given[:200],
            "points": mark.points,
            "most": mark.question.points,
            "printed": mark.answer.printed,
            "figures": mark.answer.figures,
        }
        for name, mark in result.marks.items()
        if name != queue and mark.answer.tried
    ]
    return {
        "answers": answers,
        "outputs": result.paper.other_outputs,
        "comparisons": _comparisons(result, current) if queue in (PAPERS, FLAGS) else [],
    }
