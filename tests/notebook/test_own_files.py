"""A teacher's pictures and files reach the pages and the decks, and private files do not."""

import pytest
from bs4 import BeautifulSoup
from nbformat import v4

from course_utils import paths
from course_utils.notebook.own_files import own_files
from course_utils.slides.decks import decks
from tests.notebook.pages import page_source

markdown_it = pytest.importorskip("markdown_it", reason='needs the "site" extra')


@pytest.fixture(autouse=True)
def project(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    monkeypatch.setattr(paths, "SLIDES", tmp_path / "notebooks" / "slides")
    paths.SLIDES.mkdir(parents=True)
    for name in ["notebooks/my map (2).png", "notebooks/sheet.pdf", "notebooks/.env", "marks.csv"]:
        (tmp_path / name).write_bytes(name.encode())


def chapter(text):
    cell = v4.new_markdown_cell(text, attachments={"image.png": {"image/png": "AAAA"}})
    return {"99_mine": v4.new_notebook(cells=[v4.new_markdown_cell("# 99. Mine"), cell])}


def page(chapters):
    return markdown_it.MarkdownIt().render(page_source("99_mine", chapters["99_mine"]))


@pytest.mark.parametrize("made", [page, lambda chapters: decks(chapters)["99_mine"]])
def test_pictures_and_links_lead_to_the_teachers_files(made):
    chapters = chapter(
        '![A "map"](<my map (2).png>)\n*Ours*, ![pasted](attachment:image.png), '
        '<img alt="tag" src="my%20map%20(2).png">, [the sheet](sheet.pdf#page=2), `[a](sheet.pdf)`'
    )
    shown = BeautifulSoup(made(chapters), "html.parser")
    copied = "../files/notebooks/my%20map%20%282%29.png"
    pictures = {image["alt"]: image["src"] for image in shown.select("img")}
    assert pictures == {'A "map"': copied, "pasted": "data:image/png;base64,AAAA", "tag": copied}
    assert shown.find("a", string="the sheet")["href"] == "../files/notebooks/sheet.pdf#page=2"
    assert (shown.em.text, shown.select_one("p > code").text) == ("Ours", "[a](sheet.pdf)")
    names = ["notebooks/my map (2).png", "notebooks/sheet.pdf"]
    assert own_files(chapters) == {f"files/{name}": name.encode() for name in names}


@pytest.mark.parametrize("address", ["gone.png", "../marks.csv", ".env"])
def test_a_file_that_is_missing_or_private_is_left_out_with_a_warning(address, capsys):
    assert own_files(chapter(f"[mine]({address})")) == {}
    assert f"99_mine.ipynb uses {address}, which the site leaves out" in capsys.readouterr().err


def test_a_file_that_only_a_script_uses_is_copied():
    (paths.SLIDES / "talk.md").write_text("## A\n[The sheet](sheet.pdf)", encoding="utf-8")
    assert list(own_files({})) == ["files/notebooks/sheet.pdf"]
