"""A site of some chapters, from a fork that has deleted others and added a notebook."""

import json
import shutil

import pytest
from bs4 import BeautifulSoup

from course_utils import cli, paths
from course_utils.cli.building import SITE_EXTRA
from course_utils.notebook.contents import chosen
from course_utils.notebook.editions import handed_out, read_chapters
from course_utils.notebook.files import write_whole
from course_utils.site.sources import sources
from course_utils.slides.decks import decks
from tests.chapters import chapter, needs, project
from tests.crawling import dead_links_in_notebooks, dead_links_in_site, pages_of, script_value
from tests.workspace.small import add_cells, code, save, text

for name in SITE_EXTRA:
    pytest.importorskip(name, reason='needs the "site" extra')

LAB = "lab week 3"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Chapters 7 and 13 are deleted, and of the rest, 6, 8 and project 2 are chosen."""
    needs(6, 8, projects=[2])
    root = tmp_path_factory.mktemp("fork").resolve()
    notebooks = root / "notebooks"
    deleted = shutil.ignore_patterns(chapter(7).name, chapter(13).name)
    shutil.copytree(paths.NOTEBOOKS, notebooks, ignore=deleted)
    save(notebooks / f"{LAB}.ipynb", text(f"[7]({chapter(7).name})"), code('open("lab/sales.csv")'))
    write_whole(notebooks / "lab" / "sales.csv", b"a,b\n")
    links = f"[lab](<{LAB}.ipynb>), [1]({project(1).name}), [2]({project(2).name})"
    add_cells(notebooks / chapter(8).name, text(links))
    with (notebooks / "slides" / f"{chapter(8).stem}.md").open("a", encoding="utf-8") as script:
        script.write(f"\n## Links\n\n{links}, [9]({chapter(9).name})\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "NOTEBOOKS", notebooks)
        patch.setattr(paths, "SLIDES", notebooks / "slides")
        cli.main(["site", str(root / "site"), "--chapters", "6", "8", "--projects", "2"])
    return root / "site"


@pytest.mark.slow
def test_no_page_deck_or_download_has_a_dead_link(site):
    assert dead_links_in_site(site, pages_of(site)) == []
    assert dead_links_in_notebooks(site / "downloads") == []


@pytest.mark.slow
def test_the_pages_decks_search_and_practice_have_only_the_chosen_chapters(site):
    wanted = {chapter(6).stem, chapter(8).stem}
    assert {path.stem for path in site.glob("notebooks/[0-9]*")} == wanted
    assert {path.stem for path in site.glob("slides/*")} == {*wanted, "lecture"}
    searched = script_value(site / "_static" / "passages.js")
    assert {name[10:] for name in searched if name.startswith("notebooks/0")} == wanted
    practice = BeautifulSoup((site / "docs" / "practice.html").read_bytes(), "html.parser")
    assert {box["value"] for box in practice.select("#practice-area input")} == wanted
    sixth = BeautifulSoup((site / f"notebooks/{chapter(6).stem}.html").read_bytes(), "html.parser")
    assert sixth.article.select("p a")[-1]["href"] == f"{chapter(8).stem}.html"


@pytest.mark.slow
def test_the_front_page_offers_the_teachers_notebook_and_its_file(site):
    front = BeautifulSoup((site / "index.html").read_bytes(), "html.parser")
    assert "This course has chapters 6 and 8, and project 2." in front.text
    assert "small network" not in front.text
    assert front.select_one("article li a")["href"] == "notebooks/06_the_fitted_line.html"
    offered = {link["href"] for link in front.select("a[download]")}
    assert {"downloads/lab%20week%203.ipynb", "downloads/lab/sales.csv"} <= offered
    names = [each["name"] for each in script_value(site / "_static" / "course.js")["notebooks"]]
    assert names[:3] == [chapter(6).stem, chapter(8).stem, project(2).stem]
    assert LAB in names


@pytest.mark.slow
def test_jupyterlite_has_the_teachers_file(site):
    if not (site / "lite").exists():
        pytest.skip("Pyodide's packages could not be fetched")
    listing = json.loads((site / "lite/api/contents/lab/all.json").read_bytes())
    assert [file["path"] for file in listing["content"]] == ["lab/sales.csv"]
    assert (site / "lite/files/lab/sales.csv").read_bytes() == b"a,b\n"


def test_a_section_of_the_front_page_with_nothing_to_list_is_dropped():
    needs(2)
    contents = chosen([2], [])
    chapters = read_chapters(contents)
    learners = {name: handed_out(each, "learner") for name, each in chapters.items()}
    made = sources(chapters, learners, set(), contents, decks=chapters)
    assert b"## The projects" not in made["index.md"]
    assert b"## Keep your work" in made["index.md"]
    assert b"lecture.html" not in b"".join(made.values())


def test_a_lecture_with_none_of_its_chapters_has_no_deck():
    assert decks({}) == {}


def test_handouts_are_not_chosen_twice(tmp_path):
    with pytest.raises(SystemExit, match="choose the chapters and projects in course assign"):
        cli.main(["site", str(tmp_path), "--handouts", str(tmp_path), "--chapters", "1"])
