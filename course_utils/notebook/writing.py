"""The Markdown cell in which a learner writes prose, and how the prose is read back from it."""

import re
from collections.abc import Mapping
from typing import Any

from course_utils.exercises import Text

# JupyterLab takes two dollar signs for maths, even with backslashes.
DOLLAR = r"<span>\$</span>"
# The classes keep MathJax out of the rest of the cell. The name is for editors that drop tags.
OPENING = '<div class="mathjax_ignore tex2jax_ignore" data-answer="{name}"><b>Your answer</b>'
ANY_OPENING = re.compile(OPENING.format(name=r"([\w-]+)"))
PLACEHOLDER = "*Double-click here, and write {fewest} to {most} words in place of this line.*"
ANY_PLACEHOLDER = re.compile(
    r"(\*?)Double-click here, and "
    r"(?:write \d+ to \d+ words in place of this line|replace this line with your memo)\.\1"
)
# Format 2 took writing in a Python string. Each pattern finds some of the code around it, and
# keeps its first group. They read code that has a syntax error too, and the website shares them.
CODE_AROUND_WRITING = [
    r"^# Write in place of the dots, between the quotes\.()",
    r"""^ *check\(["'][\w-]+["'], *answer(?:, *mine)?\);?()""",
    r"""^answer *= *r?["']([^"'\n].*)["'] *$""",
    r"""^answer *= *r?["'“”]{0,3}()""",
    r"""["'“”]{3} *$()""",
    r"""^(?:\.\.\.|["“”]+) *$()""",
    r"^# +()",
]


def writing_source(exercise: Text, prose: str = "") -> str:
    """Return the text of an answer's cell. With no prose, it has the placeholder."""
    placeholder = PLACEHOLDER.format(fewest=exercise.fewest_words, most=exercise.most_words)
    return f"{OPENING.format(name=exercise.name)}\n\n{prose or placeholder}"


def written_for(source: str, metadata: Mapping[str, Any]) -> str:
    """Return the exercise whose writing a cell was handed out for, or "". Its type may be any."""
    if opening := ANY_OPENING.search(source):
        return opening[1]
    return str(metadata.get("exercise", "")) if "writing" in metadata.get("tags", []) else ""


def prose_in(source: str) -> str:
    """Return all the text of a writing cell, apart from its opening and its placeholder."""
    return ANY_PLACEHOLDER.sub("", ANY_OPENING.sub("", source)).replace(DOLLAR, "$").strip()


def prose_in_code(source: str) -> str:
    """Return all the text of a format 2 cell, apart from the code that it came with."""
    for pattern in CODE_AROUND_WRITING:
        source = re.sub(pattern, r"\1", source, flags=re.MULTILINE)
    return source.strip()


def format_2_blanks(exercise: Text) -> list[str]:
    """Return an exercise's untouched code cell, as a chapter and as a project had it."""
    return [
        f'{exercise.blank_code}\ncheck("{exercise.name}", answer{data})' for data in ("", ", mine")
    ]
