"""The glossary has the terms that the chapters teach, and the chapters keep to those terms."""

import re
from urllib.parse import unquote

import pytest

from course_utils import paths
from course_utils.notebook.editions import asked_in
from course_utils.notebook.files import read_notebook
from tests.test_chapters import cells_of, each_chapter

GLOSSARY = (paths.NOTEBOOKS / "glossary.md").read_text("utf-8")
ENTRY = re.compile(r"(?m)^\*\*(?P<term>[^*]+)\*\*.*\]\((?P<file>\w+\.ipynb)#(?P<anchor>\S+)\)$")
ENTRIES = list(ENTRY.finditer(GLOSSARY))


def plain(text):
    return " ".join(text.split()).casefold()


def sections_of(path):
    """Return the prose under each heading, by the anchor that Jupyter gives the heading."""
    prose = "\n\n".join(cell.source for cell in cells_of(path, "markdown"))
    _, *parts = re.split(r"(?m)^##? (.+)", prose)
    anchors = [heading.replace(" ", "-") for heading in parts[::2]]
    return dict(zip(anchors, parts[1::2], strict=True))


def test_every_entry_has_a_link_and_they_are_in_order():
    terms = [plain(entry["term"]) for entry in ENTRIES]
    assert len(terms) == len(re.findall(r"(?m)^\*\*", GLOSSARY))
    assert terms == sorted(set(terms))


def test_no_other_name_is_a_term_with_its_own_entry():
    lists = re.findall(r"\*\* \(also: (.+?)\)\. ", GLOSSARY)
    other_names = {plain(name) for names in lists for name in names.split(", ")}
    assert "ols" in other_names
    terms = {plain(entry["term"]) for entry in ENTRIES} - {"σ"}  # The term is Σ, another symbol.
    assert other_names & terms == set()


@each_chapter
def test_the_recap_lists_the_terms_that_the_glossary_has_for_its_chapter(path):
    recap = plain(sections_of(path)["Recap"])
    listed = re.search(r"\*\*new terms:\*\* (.+?)\. see the \[glossary\]\(glossary\.md\)", recap)
    assert listed, "End the recap with its new terms, as the other chapters do."
    entries = [plain(entry["term"]) for entry in ENTRIES if entry["file"] == path.name]
    assert sorted(listed[1].split(", ")) == entries


@each_chapter
def test_an_entry_links_to_the_section_that_has_its_term_in_bold(path):
    sections = sections_of(path)
    for entry in ENTRIES:
        if entry["file"] == path.name:
            section = plain(sections[unquote(entry["anchor"])])
            assert re.search(rf"\*\*{re.escape(plain(entry['term']))}s?\*\*", section), entry[0]


# Words that stand in for a standard term, or that stop a reader who is learning English.
INSTEAD = {
    r"luck|lucky|unlucky": "noise, or sampling variation",
    r"(a|the|typical|average|its|their) miss(es)?": "error, or residual",
    r"doubts?": "uncertainty",
    r"95% ranges?": "confidence interval, or prediction interval",
    r"unseen error|hidden rows": "validation error, or held-out rows",
    r"beyond the data": "extrapolation",
    r"ρ": "λ",
    r"mend(s|ed)?": "fix",
    r"learnt": "learned",
    r"tills?|window bay|passing trade|earns its keep|reined in": "plain words",
}


def taught_text(path):
    """Return a notebook's cells, its slides, and each message that its checks can give."""
    others = [
        paths.SLIDES / f"{path.stem}.md",
        paths.ROOT / "tests" / "content" / "transcripts" / f"{path.stem}.json",
    ]
    texts = [cell.source for cell in cells_of(path)]
    texts += [file.read_text("utf-8") for file in others if file.exists()]
    text = "\n".join(texts)
    for name in asked_in(read_notebook(path)):  # Saved work refers to these, so they never change.
        text = text.replace(name, "")
    return text


@pytest.mark.parametrize("path", paths.notebooks(), ids=lambda path: path.stem)
def test_no_private_word_stands_in_for_a_standard_term(path):
    text = taught_text(path)
    found = {
        word[0]: better
        for words, better in INSTEAD.items()
        for word in re.finditer(rf"(?i)(?<![\w-])({words})(?![\w-])", text)
    }
    assert found == {}
