"""Offer the question bank as practice. Each version's verdicts are worked out when it is built."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from nbformat import NotebookNode

from course_utils.content.question_bank import bank_questions
from course_utils.content.question_bank.selecting import drawn
from course_utils.exercises import Choice, Number
from course_utils.exercises.record import Exercise
from course_utils.notebook.editions import asked_in, title
from course_utils.site.answers import CHECK, choice_fields, json_script, number_field
from course_utils.site.verdicts import exact_number_verdicts, listed_verdicts
from course_utils.slides.markup import prose_html

VERSIONS = 15  # Of each question. docs/practice.md has this number too.
PRACTICE = """\
<div id="practice-area" class="mathjax_ignore">
<noscript><p>Turn on JavaScript to practise.</p></noscript>
<details><summary></summary><fieldset><legend>Ask about these chapters</legend>{boxes}</fieldset>
</details>
<section aria-labelledby="practice-title"><h2 id="practice-title" tabindex="-1"></h2>
<div class="question"></div>
<form class="exercise"><div class="fields"></div>{check}<output aria-live="polite"></output></form>
<details class="working"><summary>Show the working</summary><div></div></details>
<p><button type="button" class="next">Next question</button> <a class="revise"></a></p>
<p class="score" role="status"></p></section>
{questions}</div>"""


def _on_site(chapters: Mapping[str, NotebookNode]) -> dict[Exercise, str]:
    """Return the bank's questions on these chapters, each with the name of its chapter."""
    asked_by = {name: chapter for chapter, each in chapters.items() for name in asked_in(each)}
    questions = bank_questions().values()
    return {each: asked_by[each.reteach] for each in questions if each.reteach in asked_by}


def practice_area(chapters: Mapping[str, NotebookNode]) -> str:
    """Return the page's controls. static/practice.js fetches a question when it is to be asked."""
    on_site = _on_site(chapters)
    boxes = [
        f'<label><input type="checkbox" value="{escape(name)}"> {escape(title(worked))}</label>'
        for name, worked in chapters.items()
        if name in on_site.values()
    ]
    questions = [
        {"name": each.name, "title": each.title, "chapter": chapter, "reteach": each.reteach}
        for each, chapter in on_site.items()
    ]
    return PRACTICE.format(boxes="".join(boxes), check=CHECK, questions=json_script(questions))


def _version(question: Exercise, seed: int) -> dict[str, Any]:
    asked = drawn(question, seed)
    shown = {"seed": seed, "text": prose_html(asked.prompt), "working": prose_html(asked.reason)}
    if isinstance(asked, Choice):
        verdicts = listed_verdicts(asked, seed)
        return shown | {"kind": "choice", "fields": choice_fields(asked), "verdicts": verdicts}
    assert isinstance(asked, Number)
    verdicts = exact_number_verdicts(asked)
    return shown | {"kind": "number", "fields": number_field(asked), "verdicts": verdicts}


def practice_files(chapters: Mapping[str, NotebookNode]) -> dict[str, bytes]:
    """Return each question's versions. They are scripts, so that they also load from a folder."""
    files = {}
    for question in _on_site(chapters):
        versions = json.dumps([_version(question, seed) for seed in range(1, VERSIONS + 1)])
        script = f'PRACTICE["{question.name}"] = {versions};\n'
        files[f"_static/practice/{question.name}.js"] = script.encode()
    return files
