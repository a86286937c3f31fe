"""A copy with only some chapters has no dead link, and stays as it was chosen."""

import json
import shutil

import pytest

from course_utils import cli, paths
from course_utils.notebook.contents import chosen, unmet_prerequisites, whole_course
from course_utils.notebook.editions import read_original
from course_utils.notebook.files import read_notebook
from course_utils.notebook.prerequisites import PREREQUISITES
from course_utils.workspace.lab import left_off
from tests.chapters import chapter, needs, needs_every_notebook, project
from tests.crawling import dead_links_in_notebooks
from tests.workspace.small import add_cells, code, contents, save, sources, text

RECORD = "chosen-chapters.json"
ONE, TWO, THREE = "01_one.ipynb", "02_two.ipynb", "03_three.ipynb"


def run(*words):
    cli.main([str(word) for word in words])


def names_in(folder):
    return sorted(path.name for path in folder.glob("*.ipynb"))


@pytest.fixture
def three(course):
    """Three chapters that link to each other, and a project."""
    first = [text("# 1. One"), text(f"See [two]({TWO}#Top), `[code]({TWO})`.")]
    invitation = text("Now do the project.", tags=["needs:project_1"])
    save(paths.NOTEBOOKS / ONE, *first, invitation, text(f"Next: [2. Two]({TWO})"))
    save(paths.NOTEBOOKS / TWO, text("# 2. Two"), text(f"Well done.\n\nNext: [3. Three]({THREE})"))
    save(paths.NOTEBOOKS / THREE, text("# 3. Three"), text(f'As in <a href="{TWO}">two</a>.'))
    save(paths.NOTEBOOKS / "project_1_mine.ipynb", text("# Project 1. Mine"))
    (paths.NOTEBOOKS / "glossary.md").write_text(f"[One]({ONE}), [Two]({TWO})", "utf-8")


def test_a_gappy_choice_has_no_dead_link_and_names_what_it_lacks(tmp_path, capsys):
    wanted = [*map(chapter, [1, 2, 3, 4, 5, 6, 8, 9, 12, 15]), project(2), *paths.own_notebooks()]
    run("copy", tmp_path, "--chapters", "1-6", 8, 9, 12, 15, "--projects", 2)
    assert names_in(tmp_path) == sorted(path.name for path in wanted)
    assert dead_links_in_notebooks(tmp_path) == []
    assert capsys.readouterr().out.splitlines()[1:4] == [
        "This course has chapters 1 to 6, 8, 9, 12 and 15, and project 2.",
        "Chapter 12 needs chapters 7 and 10, which are left out.",
        "Chapter 15 needs chapter 14, which is left out.",
    ]
    sixth = sources(tmp_path / chapter(6).name)
    assert sixth[-1].endswith(f"]({chapter(8).name})")
    assert "project_1" not in "".join(sixth)


def test_a_course_with_two_chapters_deleted_has_no_dead_link(tmp_path, monkeypatch, capsys):
    kept, deleted = [chapter(6), chapter(8), chapter(10)], [chapter(7), chapter(13)]
    ignored = shutil.ignore_patterns(*(path.name for path in deleted))
    shutil.copytree(paths.NOTEBOOKS, tmp_path / "notebooks", ignore=ignored)
    monkeypatch.setattr(paths, "NOTEBOOKS", tmp_path / "notebooks")
    run("copy", tmp_path / "mine")
    assert dead_links_in_notebooks(tmp_path / "mine") == []
    assert "Chapter 10 needs chapter 7, which is left out." in capsys.readouterr().out
    assert sources(tmp_path / "mine" / kept[0].name)[-1].endswith(f"]({kept[1].name})")


def test_the_crawl_finds_a_missing_file_and_a_missing_anchor(tmp_path):
    save(tmp_path / ONE, text(f"## A top\n[a]({ONE}#A-top) [b]({ONE}#Gone) [c]({TWO})"))
    assert dead_links_in_notebooks(tmp_path) == [(ONE, f"{ONE}#Gone"), (ONE, TWO)]


def test_in_the_complete_course_no_link_or_cell_is_taken_out():
    """A slip in a link or a tag would otherwise pass for a notebook that is left out."""
    needs_every_notebook()
    for path in paths.notebooks():
        assert read_original(path, whole_course()) == read_notebook(path), path.name
    own = {path.name for path in paths.own_notebooks()}
    assert {page for page, _ in dead_links_in_notebooks(paths.NOTEBOOKS)} <= own


def test_a_notebook_needs_only_earlier_chapters_and_never_the_optional_one():
    follows = {"project": {1: 6, 2: 10, 3: 14}}
    for kind, table in PREREQUISITES.items():
        for number, needed in table.items():
            last = follows.get(kind, {}).get(number, number - 1)
            assert set(needed) <= set(range(1, last + 1))


def test_a_project_says_what_it_needs():
    needs(1, projects=[2])
    assert unmet_prerequisites(chosen([1], [2])) == [
        "Project 2 needs chapters 8 and 9, which are left out."
    ]


@pytest.mark.parametrize("how", ["chosen", "deleted"])
def test_links_become_words_and_next_leads_to_the_next_one_there_is(three, tmp_path, how):
    folder = tmp_path / "mine"
    if how == "chosen":
        run("copy", folder, "--chapters", 1, 3)
    else:
        (paths.NOTEBOOKS / TWO).unlink()
        (paths.NOTEBOOKS / "project_1_mine.ipynb").unlink()
        run("copy", folder)
    assert sources(folder / ONE)[1:] == [f"See two, `[code]({TWO})`.", f"Next: [3. Three]({THREE})"]
    assert sources(folder / THREE)[1] == "As in two."
    assert (folder / "glossary.md").read_text("utf-8").startswith(f"[One]({ONE}), Two\n")


@pytest.mark.parametrize(("last", "ending"), [(1, "Now do the project."), (2, "Well done.")])
def test_the_last_chapter_has_no_next(three, tmp_path, last, ending):
    run("copy", tmp_path / "mine", "--chapters", last, "--projects", 1)
    assert sources(tmp_path / "mine" / [ONE, TWO][last - 1])[-1].strip() == ending


def test_a_students_commands_keep_to_the_choice(three, tmp_path, monkeypatch, capsys):
    folder = tmp_path / "mine"
    run("copy", folder, "--chapters", "2-3")
    assert json.loads((folder / RECORD).read_bytes()) == {
        "format": 1,
        "chapters": [2, 3],
        "projects": [],
    }
    before = contents(folder)
    (folder / THREE).unlink()
    monkeypatch.setattr("course_utils.workspace.starting.start", lambda *_: None)
    for command in ["start", "update", "copy"]:
        run(command, folder)
    assert contents(folder) == before
    assert left_off(folder) == TWO
    capsys.readouterr()
    run("progress", folder)
    counted = [line.split()[0] for line in capsys.readouterr().out.splitlines() if " of " in line]
    assert counted == [TWO, THREE]


def test_practice_keeps_to_the_choice(tmp_path, capsys):
    needs(3)
    run("copy", tmp_path, "--chapters", 3)
    run("quiz", tmp_path, "--practice")
    assert "questions on chapter 3, in" in capsys.readouterr().out
    assert dead_links_in_notebooks(tmp_path) == []
    with pytest.raises(SystemExit, match="Your course has no chapter 1. It has chapter 3."):
        run("quiz", tmp_path, "--practice", "--chapters", 1)


def test_a_chapter_is_added_later_and_an_update_restores_its_links(three, tmp_path):
    folder = tmp_path / "mine"
    run("copy", folder, "--chapters", 1, 3)
    add_cells(folder / ONE, code("mine = 1"))
    run("copy", folder, "--chapters", 2)
    run("update", folder)
    assert names_in(folder) == [ONE, TWO, THREE]
    assert {f"Next: [2. Two]({TWO})", "mine = 1"} <= set(sources(folder / ONE))
    assert f"Next: [3. Three]({THREE})" not in sources(folder / ONE)
    assert f"[Two]({TWO})" in (folder / "glossary.md").read_text("utf-8")


def test_a_choice_takes_nothing_from_a_folder_that_has_more(three, tmp_path):
    run("copy", tmp_path / "mine")
    before = contents(tmp_path / "mine")
    run("copy", tmp_path / "mine", "--chapters", 1)
    run("update", tmp_path / "mine")
    assert before.items() < contents(tmp_path / "mine").items()


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ("--chapters 1-4", "There is no chapter 4. The course has chapters 1 to 3."),
        ("--chapters 1 --projects 2", "There is no project 2. The course has project 1."),
        ("--projects 1", "Choose the chapters too"),
    ],
)
def test_a_choice_that_cannot_be_met_writes_nothing(three, tmp_path, options, cure):
    with pytest.raises(SystemExit, match=cure):
        run("copy", tmp_path / "mine", *options.split())
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize(
    ("saved", "cure"),
    [("{", "is damaged"), ("[]", "is damaged"), ('{"format": 2}', "a later release")],
)
def test_a_record_that_cannot_be_read_stops_an_update(three, tmp_path, saved, cure):
    run("copy", tmp_path / "mine", "--chapters", 1)
    (tmp_path / "mine" / RECORD).write_text(saved)
    with pytest.raises(SystemExit, match=cure):
        run("update", tmp_path / "mine")
    assert names_in(tmp_path / "mine") == [ONE]


@pytest.mark.parametrize("command", ["copy a", "site a", "assign a", "quiz a", "mark a b"])
def test_every_command_takes_ranges(command):
    options = cli._parse([*command.split(), "--chapters", "0", "3-5", "4", "--chapters", "9"])
    assert options.chapters == [0, 3, 4, 5, 9]


@pytest.mark.parametrize("word", ["6-1", "1,2", "1-", "two", "1-9999999999"])
def test_anything_else_is_refused_with_an_example(word, capsys):
    with pytest.raises(SystemExit):
        cli._parse(["copy", "a", "--chapters", word])
    assert f"as in 1-6 8 9, and not {word!r}" in capsys.readouterr().err
