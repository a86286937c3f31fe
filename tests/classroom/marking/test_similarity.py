"""Copied answers are flagged, and answers that were written independently seldom are.

independent-answers.json has the answers of twelve simulated students. Each was written by a
language model that saw only the handouts. Six set the thresholds, and six were held out.
"""

import json
import re
from pathlib import Path

import pytest

from course_utils.classroom.store import load_batch
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import asked_in
from course_utils.notebook.writing import prose_in_code
from tests.classroom.students import Student, memo

GROUPS = json.loads(Path(__file__).with_name("independent-answers.json").read_bytes())
STUDENTS = [answers for group in GROUPS.values() for answers in group]
NOTEBOOKS = ["05", "09", "12", "project_1", "project_2", "project_3"]


def paper(start, answers):
    student = Student(start)
    for name in answers.keys() & asked_in(student.notebook):
        is_writing = student.cell(name).cell_type == "markdown"  # It was written for format 2.
        student.type(name, prose_in_code(answers[name]) if is_writing else answers[name])
    return student


def disguised(answers):
    """Rename variables, and add comments and blank lines."""
    renamed = {k: re.sub(r"\b(m|x|slope|s)\b(?![\"'])", r"\1_2", v) for k, v in answers.items()}
    return {name: f"# My own work\n\n{code}\n" for name, code in renamed.items()}


@pytest.fixture
def flagged(mark, out):
    def flagged(files):
        mark(files)
        flags = {each.file: each.flags for each in load_batch(out).papers}
        return {
            file: flag.kind
            for file in flags
            for flag in flags[file]
            if flag.kind.startswith("same")
        }

    return flagged


@pytest.mark.parametrize("start", NOTEBOOKS)
def test_independent_answers_are_seldom_flagged(flagged, start):
    """docs/marking.md quotes these. Students 2 and 6 were both told to copy the course's style."""
    false_flags = {"2", "6"} if start in ("09", "project_2") else set()
    found = flagged({str(k): paper(start, each) for k, each in enumerate(STUDENTS)})
    assert found == dict.fromkeys(false_flags, "same-as-classmate")


@pytest.mark.parametrize("start", NOTEBOOKS[3:])
def test_a_projects_solutions_are_flagged_however_they_are_renamed(flagged, start):
    solutions = {name: each.solution for name, each in catalogue().items() if each.solution}
    files = {"pasted": paper(start, solutions), "renamed": paper(start, disguised(solutions))}
    assert flagged(files) == dict.fromkeys(files, "same-as-model")


@pytest.mark.parametrize("start", NOTEBOOKS[1:])
def test_a_classmates_answers_are_flagged_in_both_papers(flagged, start):
    files = {str(k): paper(start, each) for k, each in enumerate(STUDENTS[:4])}
    files["copy"] = paper(start, disguised(STUDENTS[2]))
    assert flagged(files) == dict.fromkeys(["2", "copy"], "same-as-classmate")


def test_a_whole_paper_is_flagged_however_many_have_copied_it(flagged):
    files = {str(k): paper("project_1", STUDENTS[0]) for k in range(15)}
    assert flagged(files).keys() == files.keys()


def test_a_copied_memo_is_flagged(flagged):
    words = {"a": "Open in the big town", "b": "open in  the BIG town", "c": "Open in a big town"}
    files = {name: paper("09", {"memo": memo(text)}) for name, text in words.items()}
    assert flagged(files) == dict.fromkeys("ab", "same-as-classmate")
