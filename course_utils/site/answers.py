"""Turn an exercise's answer cell into a form, and say what a chapter's page keeps and downloads."""

import json
import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from nbformat import NotebookNode

from course_utils.exercises import Choice, Function, Matching, Number, Plot, Text, Values
from course_utils.exercises.record import Exercise
from course_utils.notebook.editions import labels_in
from course_utils.site.notebooks import REMINDER
from course_utils.site.verdicts import digits, listed_verdicts, number_verdicts

MOST_VERDICTS = 1000  # A matching with more possible answers than this is judged as code.
BY_HAND = (
    "<p>In the notebook you would answer this with code. Here, work out the number that the code "
    "would give, from the results above.</p>"
)
CHECK = "<button>Check</button>"


def _needs(exercise: Exercise) -> Sequence[str]:
    """Name the libraries that a page lacks. If a record lists none, its kind may imply one."""
    if exercise.libraries:
        return exercise.libraries
    if isinstance(exercise, Plot):
        return ["matplotlib"]
    if isinstance(exercise, Values) and exercise.columns:
        return ["pandas"]
    if isinstance(exercise, Function) and exercise.formula:
        return ["a library"]
    return []


def kind_of(exercise: Exercise) -> str:
    """Say how a page takes an exercise's answer."""
    if isinstance(exercise, Choice):
        return "choice"
    if isinstance(exercise, Number):
        return "number"
    if isinstance(exercise, Text):
        return "writing"
    if isinstance(exercise, Matching):
        few = len(digits(exercise)) ** len(exercise.items) <= MOST_VERDICTS
        return "matching" if few else "code"
    return "notebook" if _needs(exercise) else "code"


def _data(value: Any) -> str:
    text = json.dumps(value, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'


def _choice(exercise: Choice) -> str:
    options = "".join(
        f'<label><input type="radio" name="answer" value="{letter}" required> ({letter})</label>'
        for letter in map(escape, exercise.options)
    )
    return f"<fieldset><legend>Your answer</legend>{options}</fieldset>"


def _matching(exercise: Matching) -> str:
    options = "".join(f"<option>{digit}</option>" for digit in ["", *digits(exercise)])
    menus = "".join(
        f'<label>{letter} is <select name="answer" required>{options}</select></label>'
        for letter in map(escape, exercise.items)
    )
    return f"<fieldset><legend>Your answer</legend>{menus}</fieldset>"


def _number(exercise: Number) -> str:
    uses_names = re.search(r"(?<![\w.])[a-zA-Z]", exercise.worked_code.removeprefix("answer"))
    # A phone's decimal keypad has no minus sign, so this asks for the whole keyboard.
    field = (
        '<label>Your answer, as a number, not a sum or code <input name="answer" required '
        'pattern=".*[^. ].*" maxlength="100" autocomplete="off" autocapitalize="off" '
        'spellcheck="false"></label>'
    )
    return BY_HAND + field if uses_names else field


def _writing(exercise: Text) -> str:
    return (
        f"<label>Your answer, in {exercise.fewest_words} to {exercise.most_words} words"
        f'<textarea rows="8" required></textarea></label><p class="word-count"></p>'
        f"{CHECK}"
    )


def _in_the_notebook(exercise: Exercise, source: str) -> str:
    needs = " and ".join(_needs(exercise))
    return (
        f"<pre>{escape(source)}</pre><p>This exercise needs {needs}, which this page cannot "
        'run. Do it in the notebook.</p><button type="button" class="download">'
        "Download the notebook, with my work</button>"
    )


def _contents(exercise: Exercise, kind: str, source: str) -> str:
    """Return a form's fields and button, with any verdicts that the page looks up."""
    if kind == "notebook":
        return _in_the_notebook(exercise, source)
    if isinstance(exercise, Text):
        return _writing(exercise)
    if isinstance(exercise, Number):
        return _number(exercise) + CHECK + _data(number_verdicts(exercise))
    if isinstance(exercise, Choice):
        return _choice(exercise) + CHECK + _data(listed_verdicts(exercise))
    if isinstance(exercise, Matching) and kind == "matching":
        return _matching(exercise) + CHECK + _data(listed_verdicts(exercise))
    return (
        f'<textarea aria-label="Your code for {exercise.name}" spellcheck="false" '
        f'autocapitalize="off" rows="{len(source.splitlines()) + 1}">{escape(source)}'
        f"</textarea>{CHECK}"
    )


def form(exercise: Exercise, source: str, names: Iterable[str] = ()) -> str:
    """Return the form for an answer cell's `source`. The chapter has set `names` above it."""
    kind = kind_of(exercise)
    chapter = " ".join(sorted(names)) if kind == "code" else ""
    return (
        f'<form class="exercise mathjax_ignore" id="answer-{exercise.name}" '
        f'data-name="{exercise.name}" data-kind="{kind}" data-chapter="{chapter}">'
        f'{_contents(exercise, kind, source)}<output aria-live="polite"></output></form>'
    )


def work_panel(name: str, learner: NotebookNode) -> str:
    """Return the panel of progress, with the notebook that the learner's work goes into."""
    chapter = {"name": name, "notebook": learner, "labels": labels_in(learner)}
    return (
        '<div id="work"><p class="progress-line"></p><ol aria-label="Exercises"></ol>'
        '<button type="button" class="download">Download my work</button>'
        "<noscript><p>Turn on JavaScript to answer in this page.</p></noscript>"
        f"{REMINDER}{_data(chapter)}</div>"
    )
