"""Turn a cell that a learner works in into a form, and say what a page keeps and downloads."""

import json
import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from nbformat import NotebookNode

from course_utils.exercises import Choice, Matching, Number, Text
from course_utils.exercises.catalogue import label_of
from course_utils.exercises.dependencies import Cell, libraries_needed
from course_utils.exercises.record import Exercise
from course_utils.site.notebooks import REMINDER
from course_utils.site.verdicts import digits, listed_verdicts, number_verdicts

MOST_VERDICTS = 1000  # A matching with more possible answers than this is judged as code.
BY_HAND = (
    "<p>In the notebook you would answer this with code. Here, work out the number that the code "
    "would give, from the results above.</p>"
)
CHECK = "<button>Check</button>"
IMPORTED_AS = {"scikit-learn": "sklearn"}


def kind_of(exercise: Exercise) -> str:
    """Say how a page takes an exercise's answer."""
    if isinstance(exercise, Choice):
        return "choice"
    if isinstance(exercise, Number):
        return "code" if exercise.libraries else "number"
    if isinstance(exercise, Text):
        return "writing"
    if isinstance(exercise, Matching):
        few = len(digits(exercise)) ** len(exercise.items) <= MOST_VERDICTS
        return "matching" if few else "code"
    return "code"


def libraries_for(exercise: Exercise, above: Sequence[Cell]) -> set[str]:
    """Return the libraries that an exercise's box loads, by the names that import them."""
    if kind_of(exercise) != "code":
        return set()
    listed = {IMPORTED_AS.get(name, name) for name in map(str.lower, exercise.libraries)}
    return listed | libraries_needed(exercise.worked_code, above)


def json_script(value: Any) -> str:
    """Return an element that holds a value for the page's scripts."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'


def choice_fields(exercise: Choice) -> str:
    """Return a radio button for each option."""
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


def number_field(exercise: Number) -> str:
    """Return the field in which a number is typed."""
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


def _code_box(source: str, label: str, button: str) -> str:
    """Return a box of code. Its lines do not wrap, which would hide their indentation."""
    return (
        f'<textarea aria-label="{escape(label)}" spellcheck="false" autocapitalize="off" '
        f'wrap="off" rows="{len(source.splitlines()) + 1}">\n{escape(source)}</textarea>{button}'
    )


def _contents(exercise: Exercise, kind: str, source: str) -> str:
    """Return a form's fields and button, with any verdicts that the page looks up."""
    if kind == "code":
        return _code_box(source, f"Your code for {label_of(exercise.name)}", CHECK)
    if isinstance(exercise, Text):
        return _writing(exercise)
    if isinstance(exercise, Number):
        return number_field(exercise) + CHECK + json_script(number_verdicts(exercise))
    if isinstance(exercise, Choice):
        return choice_fields(exercise) + CHECK + json_script(listed_verdicts(exercise))
    assert isinstance(exercise, Matching)
    return _matching(exercise) + CHECK + json_script(listed_verdicts(exercise))


def _form(name: str, kind: str, contents: str, libraries: Iterable[str] = ()) -> str:
    return (
        f'<form class="exercise mathjax_ignore" id="answer-{escape(name)}" '
        f'data-name="{escape(name)}" data-kind="{kind}" '
        f'data-libraries="{" ".join(sorted(libraries))}">'
        f'{contents}<output aria-live="polite"></output></form>'
    )


def form(exercise: Exercise, source: str, libraries: Iterable[str] = ()) -> str:
    """Return the form for an answer cell's `source`. It loads the `libraries`."""
    kind = kind_of(exercise)
    return _form(exercise.name, kind, _contents(exercise, kind, source), libraries)


def form_without(exercise: Exercise, source: str, missing: Iterable[str]) -> str:
    """Return what stands for an exercise's form on a site that lacks some of its libraries."""
    contents = (
        f"<pre>{escape(source)}</pre><p>This exercise needs {' and '.join(sorted(missing))}, "
        "which this site does not have. Do it in a notebook on your computer.</p>"
        '<button type="button" class="download">Download the notebook, with my work</button>'
    )
    return _form(exercise.name, "notebook", contents)


def cell_form(cell: NotebookNode, libraries: Iterable[str], *, editable: bool) -> str:
    """Return the form that runs one of the chapter's own cells, on the learner's work."""
    name = f"cell-{cell.id}"
    if editable:
        box = _code_box(cell.source, "Code that you can change", "<button>Run</button>")
        return _form(name, "code", box, libraries)
    return _form(name, "cell", "<button>Run this with my work</button>", libraries)


def work_panel(name: str, learner: NotebookNode) -> str:
    """Return the panel of progress, with the notebook that the learner's work goes into."""
    chapter = {"name": name, "notebook": learner}
    return (
        '<div id="work"><p class="progress-line"></p><ol aria-label="Exercises"></ol>'
        '<button type="button" class="download">Download my work</button>'
        "<noscript><p>Turn on JavaScript to answer in this page.</p></noscript>"
        f"{REMINDER}{json_script(chapter)}</div>"
    )
