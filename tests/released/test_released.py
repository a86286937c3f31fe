"""Chapters copied from a release still run, and their exercises still mean what they did.

Each JSON file has a release's worked code cells, and the options of its questions.
"""

import json
import re
from pathlib import Path

import pytest

import course_utils
from course_utils.exercises.catalogue import catalogue
from tests.released.reworded import REWORDED

CHAPTERS = {
    f"{path.stem}-{name}": chapter
    for path in Path(__file__).parent.glob("*.json")
    for name, chapter in json.loads(path.read_text(encoding="utf-8")).items()
}
# The judge does not know these. `course update` carries a learner's answers to them.
RETIRED = {"grid-size", "r-squared", "read-the-residuals", "break-even", "penguin-rows"}


def checked_in(code):
    return re.findall(r'(?m)^check\("([^"]+)"', "\n".join(code))


@pytest.mark.slow
@pytest.mark.parametrize("name", CHAPTERS)
def test_every_cell_runs_and_every_old_answer_is_still_right(name, monkeypatch):
    check, results = course_utils.check, []

    def check_unless_retired(exercise, *arguments):
        if exercise not in RETIRED:
            results.append(check(exercise, *arguments))

    monkeypatch.setitem(vars(course_utils), "check", check_unless_retired)
    code, names = CHAPTERS[name]["code"], {}
    for source in code:
        exec(source, names)
    assert len(results) == len(set(checked_in(code)) - RETIRED) > 0
    assert [result for result in results if not result.passed] == []


@pytest.mark.parametrize("name", CHAPTERS)
def test_each_letter_stands_for_the_same_option(name):
    for exercise, options in CHAPTERS[name]["options"].items():
        if exercise in RETIRED:
            continue
        now = {letter: words for letter, (words, _) in catalogue()[exercise].options.items()}
        cure = "If an option means what it did, give its new words in reworded.py."
        assert now == options | REWORDED.get(exercise, {}), cure


def test_the_first_release_is_stored_whole_and_only_the_retired_names_are_unknown():
    first = [chapter for name, chapter in CHAPTERS.items() if name.startswith("0.1.0")]
    asked = {exercise for chapter in first for exercise in checked_in(chapter["code"])}
    assert len(asked) == 67
    assert asked - catalogue().keys() == RETIRED
