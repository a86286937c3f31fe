"""Find answers that match the model's or a classmate's more than chance would explain.

Two answers match if they differ only in comments, layout and the names of variables. Short
answers match by chance, so one match proves nothing: a paper is flagged on the total size of its
matching answers. docs/marking.md gives the measured rate of false flags.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from course_utils.classroom.grouping import grouped
from course_utils.classroom.papers import Flag, Paper, Question, digest_of, selection_kind
from course_utils.exercises import Text
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.parsing import parsed
from course_utils.notebook.cells import CHECK

# Sizes count the names, values and operations of some code, or the words of some writing.
SHORT = 10  # So much of any one answer may match by chance, and is not counted.
SUSPICIOUS = 50  # What is counted must add up to this.
COMMON = 10  # An answer that more papers than this have is a usual way to write it.


@dataclass(frozen=True)
class Shape:
    """One answer without its comments, layout and names. `weight` is its size beyond SHORT."""

    exercise: str
    digest: str
    weight: int


def _tokens(source: str) -> list[str]:
    """List the parts of some code, with a number in place of each variable's name."""
    tree = ast.Module(parsed(CHECK.split(source)[0] or source) or [], [])
    numbers: dict[str, int] = {}
    tokens = []
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name):
                tokens.append(f"name {numbers.setdefault(name, len(numbers))}")
            case ast.Attribute(attr=name):
                tokens.append(name)
            case ast.Constant(value=int(value)):
                tokens.append(hex(value))  # Python refuses to write a huge one in decimal.
            case ast.Constant(value=value):
                tokens.append(repr(value))
            case ast.stmt() | ast.operator() | ast.cmpop() | ast.Call() | ast.Subscript():
                tokens.append(type(node).__name__)
    return tokens


@lru_cache(maxsize=4096)
def shape_of(name: str, answer: str) -> Shape:
    """Return the shape of an answer: its code, or for writing its words."""
    exercise = catalogue()[name]
    if isinstance(exercise, Text):
        tokens = answer.casefold().split()
        return Shape(name, digest_of(tokens), len(tokens))
    tokens = _tokens(answer)
    given = len(_tokens(exercise.blank_code))
    return Shape(name, digest_of(tokens), max(0, len(tokens) - given - SHORT))


def model_shape(name: str) -> Shape:
    """Return the shape of an exercise's model answer."""
    exercise = catalogue()[name]
    return shape_of(name, exercise.model if isinstance(exercise, Text) else exercise.worked_code)


def _questions(paper: Paper) -> list[Question]:
    return paper.worksheet.questions if paper.worksheet else []


def _shapes(paper: Paper) -> list[Shape]:
    shapes = []
    for question in _questions(paper):
        answer = paper.answers[question.name]
        if answer.tried:
            text = answer.given if question.is_writing else answer.code
            shapes.append(shape_of(question.name, text))
    return shapes


def _weight(shapes: Iterable[Shape]) -> int:
    return sum(shape.weight for shape in shapes)


def may_match_by_chance(paper: Paper) -> bool:
    """Say whether a paper is a selection so short that honest students could write all the same."""
    return bool(selection_kind(paper.notebook)) and _weight(_shapes(paper)) < SUSPICIOUS


def _names_and_labels(paper: Paper, shapes: Iterable[Shape]) -> tuple[list[str], str]:
    names = [shape.exercise for shape in shapes if shape.weight]
    return names, ", ".join(each.label for each in _questions(paper) if each.name in names)


def _flag_model_answers(paper: Paper, from_model: list[Shape]) -> None:
    names, labels = _names_and_labels(paper, from_model)
    if len(from_model) == len(paper.answers) and not may_match_by_chance(paper):
        said = "It has the model's own answers for every question, as the worked edition does."
    elif _weight(from_model) >= SUSPICIOUS:
        said = f"It has the model's own answers for: {labels}."
    else:
        return
    paper.flags.append(Flag("same-as-model", said, questions=names))


def _is_same_source(paper: Paper, other: Paper) -> bool:
    """An identical file has a flag of its own, and one student's drafts are no concern."""
    own, others = ([each.key for each in one.senders if each.certain] for one in (paper, other))
    return paper.content == other.content or (bool(own) and own == others)


def _flag_closest(paper: Paper, shared: dict[Paper, list[Shape]]) -> None:
    others = [other for other in shared if not _is_same_source(paper, other)]
    closest = max(others, key=lambda other: _weight(shared[other]), default=None)
    if closest and _weight(shared[closest]) >= SUSPICIOUS:
        names, labels = _names_and_labels(paper, shared[closest])
        said = f"It has the same answers as {closest.file} for: {labels}."
        paper.flags.append(Flag("same-as-classmate", said, [closest.key], names))


def _flag_classmates(own: dict[Paper, list[Shape]]) -> None:
    with_answer: dict[Shape, list[Paper]] = defaultdict(list)
    for paper, shapes in own.items():
        for shape in shapes:
            with_answer[shape].append(paper)
    with_all_answers = grouped(own, lambda paper: tuple(own[paper]))

    for paper, shapes in own.items():
        shared: dict[Paper, list[Shape]] = defaultdict(list)
        for shape in shapes:
            if len(with_answer[shape]) <= COMMON:
                for other in with_answer[shape]:
                    shared[other].append(shape)
        for other in with_all_answers[tuple(shapes)][:COMMON]:  # However many have copied it all.
            shared[other] = shapes
        _flag_closest(paper, shared)


def flag_matching_work(papers: list[Paper]) -> None:
    """Flag each paper of one notebook that matches the model, or some classmate, too closely."""
    own: dict[Paper, list[Shape]] = {}
    for paper in papers:
        shapes = _shapes(paper)
        from_model = [shape for shape in shapes if shape == model_shape(shape.exercise)]
        _flag_model_answers(paper, from_model)
        own[paper] = [shape for shape in shapes if shape.weight and shape not in from_model]
    _flag_classmates(own)
