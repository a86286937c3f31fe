"""Chapters copied from a release still run, and their exercises still mean what they did.

Each JSON file has a release's worked code cells, and the options of its questions.
"""

import json
from pathlib import Path

import pytest

import course_utils
from course_utils.exercises.catalogue import catalogue

CHAPTERS = {
    f"{path.stem}-{name}": chapter
    for path in Path(__file__).parent.glob("*.json")
    for name, chapter in json.loads(path.read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_cell_runs_and_every_old_answer_is_still_right(name, monkeypatch):
    check, results = course_utils.check, []
    monkeypatch.setitem(vars(course_utils), "check", lambda *a: results.append(check(*a)))
    code, names = CHAPTERS[name]["code"], {}
    for source in code:
        exec(source, names)
    assert len(results) == sum("\ncheck(" in source for source in code) > 0
    assert [result for result in results if not result.passed] == []


@pytest.mark.parametrize("name", CHAPTERS)
def test_each_letter_stands_for_the_same_option(name):
    for exercise, options in CHAPTERS[name]["options"].items():
        now = {letter: words for letter, (words, _) in catalogue()[exercise].options.items()}
        assert now == options


def test_the_first_release_is_stored_whole():
    first = [chapter for name, chapter in CHAPTERS.items() if name.startswith("0.1.0")]
    assert sum("\ncheck(" in source for chapter in first for source in chapter["code"]) == 67
