"""The glossary reaches a learner's folder, stays up to date, and never replaces their notes."""

import pytest

from course_utils.workspace.copying import copy_course
from course_utils.workspace.updating import update


@pytest.fixture
def folder(course, tmp_path):
    """A learner's folder, whose glossary the course has since changed."""
    original = course / "notebooks" / "glossary.md"
    original.write_text("# Glossary\n\nThe first words.\n")
    copy_course(tmp_path / "mine")
    original.write_text("# Glossary\n\nBetter words.\n")
    return tmp_path / "mine"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_unedited_page_is_updated_once(folder, line_end):
    page = folder / "glossary.md"
    page.write_bytes(page.read_bytes().replace(b"\n", line_end))
    assert "glossary.md: updated" in list(update(folder))
    assert page.read_text().startswith("# Glossary\n\nBetter words.\n")
    assert list(update(folder)) == [f"{folder} is up to date."]


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"first", b"first (my note)"),
        lambda text: text + b"My note.\n",
        lambda text: "Mon propre glossaire, écrit avant.".encode("cp1252"),
    ],
)
def test_a_page_with_the_learners_words_is_left_alone_and_named(folder, edit):
    page = folder / "glossary.md"
    page.write_bytes(edited := edit(page.read_bytes()))
    assert "glossary.md has your edits" in list(update(folder))[-1]
    assert page.read_bytes() == edited


def test_a_folder_from_before_the_glossary_gets_one(folder):
    (folder / "glossary.md").unlink()
    assert "glossary.md: added" in list(update(folder))
