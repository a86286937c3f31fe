"""Lay out a test's papers and its key, as pages to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from course_utils.classroom.outputs.pages import page
from course_utils.content.question_bank.building import written
from course_utils.content.question_bank.selecting import Version
from course_utils.exercises import Choice, Number
from course_utils.exercises.catalogue import label_of, own_chapter
from course_utils.exercises.record import Exercise

_markdown = MarkdownIt("commonmark").enable("table")


@cache
def _line(text: str) -> Markup:
    return Markup(_markdown.renderInline(text))


@dataclass(frozen=True)
class Printed:
    """A question as a paper shows it. One that asks for a number has no options."""

    text: Markup
    options: dict[str, Markup]


@dataclass(frozen=True)
class Keyed:
    """A question as the key shows it. `wrong` has each common wrong answer, with its meaning."""

    title: str
    answer: str
    working: Markup
    wrong: list[tuple[str, Markup]]


def _printed(question: Exercise) -> Printed:
    options = question.options if isinstance(question, Choice) else {}
    return Printed(
        Markup(_markdown.render(question.question)),
        {letter: _line(words) for letter, (words, _) in options.items()},
    )


def _keyed(question: Exercise) -> Keyed:
    if isinstance(question, Choice):
        told = {
            f"({letter})": _line(f"“{words}” {why}")
            for letter, (words, why) in question.options.items()
        }
        answer = f"({question.answer})"
        working = told.pop(answer)
        return Keyed(question.title, answer, working, list(told.items()))
    assert isinstance(question, Number)
    wrong = [(written(round(each.signs[0], 2)), _line(each.message)) for each in question.mistakes]
    return Keyed(question.title, written(question.answer), _line(question.reason), wrong)


def papers(title: str, versions: Sequence[Version]) -> dict[str, str]:
    """Return a page for each version, and one that has them all, by their paths."""
    printed = {each.number: list(map(_printed, each.questions)) for each in versions}
    digits = len(str(len(versions)))
    pages = {"papers/all-versions.html": page("papers.html", title=title, versions=printed)}
    for number, questions in printed.items():
        name = f"papers/version-{number:0{digits}}.html"
        pages[name] = page("papers.html", title=title, versions={number: questions})
    return pages


def key(title: str, versions: Sequence[Version], seed: str) -> str:
    """Return the page that has every version's answers, working and common wrong answers."""
    topics = [
        (each.title, own_chapter(each.reteach), label_of(each.reteach))
        for each in versions[0].questions
    ]
    keyed = {each.number: list(map(_keyed, each.questions)) for each in versions}
    return page("key.html", title=title, seed=seed, topics=topics, versions=keyed)
