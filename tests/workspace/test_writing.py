"""`course update` moves writing into its Markdown cell, and `course progress` counts it."""

import pytest
from nbformat import v4

from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.writing import writing_source
from course_utils.workspace.progress import progress
from tests.chapters import chapter
from tests.notebook.old_writing import BLANK, CHECK, PROSE, TYPED
from tests.workspace.small import code, save, text
from tests.workspace.test_merging import Merged

NINE = chapter(9).name
FORMAT_1_ID = "23f8a4fc"  # The Markdown cell in which release 0.1.0 asked for a memo.
TAGS = {"exercise": "memo", "tags": ["answer"]}


def writing(prose=""):
    source = writing_source(catalogue()["memo"], prose)
    return text(source, "memo-answer", exercise="memo", tags=["answer", "writing"])


def updated(*mine):
    return Merged([code(BLANK), writing()], list(mine), [text("Title"), writing()])


@pytest.mark.parametrize(("source", "prose"), TYPED.items())
@pytest.mark.parametrize("metadata", [TAGS, {}])
def test_a_memo_in_code_moves_into_the_new_cell(source, prose, metadata):
    merged = updated(code(source, **metadata))
    assert (merged.cells[1:], merged.carried.answers) == ([writing(prose)], 1)


@pytest.mark.parametrize(
    "mine",
    [
        text(PROSE, FORMAT_1_ID),
        text(f"*Double-click here, and replace this line with your memo.*\n{PROSE}", FORMAT_1_ID),
        text(BLANK.replace("...", PROSE), **TAGS),
        writing(PROSE),
        text(writing(PROSE).source),
        code(writing(PROSE).source),
        v4.new_raw_cell(PROSE, metadata=writing().metadata),
    ],
)
def test_a_memo_in_any_other_cell_moves_too(mine):
    assert updated(mine).cells[1:] == [writing(PROSE)]


def test_an_untouched_blank_is_not_an_answer():
    merged = updated(code(BLANK, **TAGS))
    assert (merged.cells[1:], merged.carried.answers) == ([writing()], 0)


def test_a_pasted_picture_stays_with_its_memo():
    pictures = {"a.png": {"image/png": "AA"}}
    mine = v4.new_markdown_cell("A map", id=FORMAT_1_ID, attachments=pictures)
    assert updated(mine).cells[1].attachments == pictures


@pytest.mark.parametrize("source", [f'answer = f"Expect {{best}}."{CHECK}', 'check("memo", "Go.")'])
def test_code_that_makes_its_own_text_stays_code(source):
    merged = updated(code(source))
    assert (merged.sources[1:], merged.types[2]) == ([writing().source, source], "code")


def test_a_second_memo_does_not_replace_the_first():
    draft = f'answer = "A draft."{CHECK}'
    assert updated(writing(PROSE), code(draft)).sources[1:] == [writing(PROSE).source, draft]


@pytest.mark.parametrize(
    ("prose", "done", "said"),
    [
        ("", 0, "Next: "),
        ("Open in 1 town.", 0, "That is 4 words. Write between 40 and 150."),
        ("Open it. " * 20, 0, "There are no numbers in it."),
        ("Expect $44,000. " * 20, 1, "That is 40 words."),
    ],
)
def test_progress_counts_writing_with_no_run_and_gives_its_verdict(tmp_path, prose, done, said):
    save(tmp_path / NINE, writing(prose))
    tally, *rest = progress(tmp_path)
    assert tally.startswith(f"{NINE}   {done} of  1")
    assert said in rest[0]
    assert NINE in rest[0]
