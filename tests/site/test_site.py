"""What the site holds, and that no file of the user's is ever harmed."""

import contextlib
import os
import re
import subprocess
import sys

import pytest

import course_utils
from course_utils import cli, explore, paths, plots
from course_utils.cli.building import SITE_EXTRA
from course_utils.mime import PLOTLY
from course_utils.notebook import delivery
from course_utils.notebook.delivery import deliver
from course_utils.notebook.files import read_notebook, tagged, write_whole
from course_utils.site import build_site
from course_utils.site.sources import sources
from course_utils.workspace.copying import copy_course
from tests.crawling import dead_links_in_site, pages_of

RECORD = ".course-site.sha256"


@pytest.fixture(scope="module")
def extra():
    for name in SITE_EXTRA:
        pytest.importorskip(name, reason='needs the "site" extra')


@pytest.fixture(scope="module")
def site(extra, tmp_path_factory):
    """The real site, built by the command where the locale is ASCII. Any warning is a failure."""
    folder = tmp_path_factory.mktemp("my site")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", "from course_utils.cli import main; main()", "site", folder]
    done = subprocess.run(command, env=os.environ | ascii_only, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1] == f"Open {folder.resolve() / 'index.html'}"
    return folder.resolve()


@pytest.fixture(scope="module")
def pages(site):
    return pages_of(site)


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.slow
def test_every_link_leads_to_something_in_the_folder(site, pages):
    assert dead_links_in_site(site, pages) == []


@pytest.mark.slow
def test_the_home_page_leads_to_every_other(site, pages):
    linked = {site / link["href"] for link in pages[site / "index.html"].select("nav a")}
    wanted = {site / "notebooks" / f"{path.stem}.html" for path in paths.chapters()}
    wanted |= {site / "docs" / f"{path.stem}.html" for path in paths.DOCS.glob("*.md")}
    assert wanted - linked == {site / "docs" / "index.html"}


@pytest.mark.parametrize("chapter", paths.chapters(), ids=lambda path: path.stem[:2])
@pytest.mark.slow
def test_a_chapter_has_its_figures_and_keeps_its_answers_folded(site, pages, chapter):
    cells = read_notebook(chapter).cells
    article = pages[site / "notebooks" / f"{chapter.stem}.html"].article
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    described = {each.metadata["image/png"]["alt"] for each in outputs if each.get("metadata")}
    assert described <= {image["alt"] for image in article.select("img")}
    summaries = [fold.summary.text for fold in article.select("details:not([open])")]
    assert summaries.count("Solution") == sum(tagged(cell, "answer") for cell in cells) > 0
    assert not article.select(".feedback")
    explorers = sum(PLOTLY in output.get("data", {}) for output in outputs)
    assert len(article.select("figure.explorer")) == explorers


@pytest.mark.slow
def test_the_downloads_are_the_learners_edition(site, tmp_path):
    copy_course(tmp_path)
    copies = {path.name: path.read_bytes() for path in tmp_path.glob("*.ipynb")}
    downloads = contents(site / "downloads")
    assert {name: each for name, each in downloads.items() if name.endswith(".ipynb")} == copies


@pytest.mark.slow
def test_the_reference_has_every_public_name(site, pages):
    listed = {term["id"] for term in pages[site / "docs" / "reference.html"].select("dt[id]")}
    modules = [course_utils, plots, explore]
    assert {f"{each.__name__}.{name}" for each in modules for name in each.__all__} <= listed


@pytest.mark.slow
def test_the_site_is_ready_to_publish(site):
    assert (site / ".nojekyll").is_file()
    licences = contents(site / "_static" / "licences")
    assert b"Apache License" in licences["mathjax.txt"]
    assert [name for name, text in licences.items() if len(text) < 500] == []
    assert str(paths.ROOT).encode() not in b"".join(contents(site).values())


def test_without_the_extra_the_command_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "myst_parser", None)
    with pytest.raises(SystemExit, match=r'^[^\n]*pip install "\.\[site\]"$'):
        cli.main(["site", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists()


def test_docs_may_come_and_go(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "DOCS", tmp_path)
    text = "# New\n[home](index.md#top), [gone](speed.md), `f[0](x)`, [web](https://example.org)"
    (tmp_path / "new.md").write_text(text, encoding="utf-8")
    made = sources({}, {}, set())
    assert b"[home](/index.md#top), gone, `f[0](x)`, [web](https://ex" in made["docs/new.md"]
    assert b"docs/new.md" in made["index.md"]
    assert b"speed" not in made["index.md"]


def test_a_rebuild_replaces_its_own_files_and_leaves_the_users(tmp_path):
    deliver({"a/page": b"1", "stale": b"1", "edited": b"1", "deleted": b"1"}, tmp_path)
    (tmp_path / "a" / "mine").write_bytes(b"mine")
    (tmp_path / "edited").write_bytes(b"mine")
    (tmp_path / "deleted").unlink()
    deliver({"a/page": b"2"}, tmp_path)
    left = contents(tmp_path)
    del left[RECORD]
    assert left == {"a/page": b"2", "a/mine": b"mine", "edited": b"mine"}


@pytest.mark.parametrize("mine", ["old", "new", "folder", "new/inside", "folder/page", RECORD])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, mine):
    deliver({"first": b"1", "old": b"1", "stale": b"1"}, tmp_path)
    write_whole(tmp_path / mine, b"2")
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=f"Nothing was written.* {re.escape(mine.split('/')[0])}"):
        deliver(dict.fromkeys(["first", "old", "new", "folder/page"], b"2"), tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("link", ["page", "folder"])
def test_nothing_is_written_through_a_link(tmp_path, link):
    (tmp_path / "site").mkdir()
    try:
        (tmp_path / "site" / link).symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("this account cannot make links")
    with pytest.raises(ValueError, match=link):
        deliver({"page": b"1", "folder/page": b"1"}, tmp_path / "site")


def test_an_edited_record_cannot_reach_outside_the_folder(tmp_path):
    deliver({"page": b"1"}, tmp_path / "site")
    (tmp_path / "page").write_bytes(b"1")
    record = tmp_path / "site" / RECORD
    record.write_bytes(record.read_bytes().replace(b"  page", b"  ../page"))
    deliver({}, tmp_path / "site")
    assert (tmp_path / "page").is_file()


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    deliver({"a": b"1", "b": b"1"}, tmp_path)

    def stop_at_b(path, content):
        if path.name == "b":
            raise KeyboardInterrupt
        write_whole(path, content)

    with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
        patch.setattr(delivery, "write_whole", stop_at_b)
        deliver({"a": b"2", "b": b"2"}, tmp_path)
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"2", b"1"]
    deliver({"a": b"3", "b": b"3"}, tmp_path)
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"3", b"3"]


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    with pytest.raises(ValueError, match="notes is a file"):
        build_site(tmp_path / "notes" / "site")
