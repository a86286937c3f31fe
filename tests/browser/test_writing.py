"""Writing in a browser: a box of prose on the page, and a Markdown cell in JupyterLab."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

from course_utils import check
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.writing import writing_source
from tests.browser.lab import jupyterlab, notebook_of
from tests.chapters import chapter
from tests.notebook.old_writing import BLANK, TYPED

CHAPTER = chapter(9)
FORMAT_1_KEY = "where-to-open-next/work/1/memo"
MEMO = (
    'Open in "B", for $44,000 and not $38,000: it\'s """safe""" \\n. ' * 4 + "\n\nThat is all. 🙂"
)
KEEP_ONLY = "([key, work]) => { localStorage.clear(); localStorage.setItem(key, work); }"


@pytest.fixture
def page(browser, hosted):
    with browser.new_context(viewport={"width": 390, "height": 800}) as tabs:
        page = tabs.new_page()
        page.goto(f"{hosted}/notebooks/{CHAPTER.stem}.html")
        yield page


def test_prose_wraps_is_counted_checked_kept_and_downloaded(page):
    form = page.locator("#answer-memo")
    box = form.get_by_label("Your answer, in 40 to 150 words")
    box.fill(MEMO)
    expect(form.locator(".word-count")).to_have_text("48 words")
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    form.get_by_role("button", name="Check").click()
    expect(form.locator("output")).to_contain_text("That is 48 words. Only a person")
    assert page.evaluate("Work.get('memo').result.given") == MEMO

    page.reload()
    expect(box).to_have_value(MEMO)
    expect(form.locator(".word-count")).to_have_text("48 words")
    expect(page.locator("#work")).to_contain_text("You have done 1 of")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").click()
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    (cell,) = [cell for cell in notebook.cells if cell.id == "memo-answer"]
    assert (cell.cell_type, cell.source) == ("markdown", writing_source(catalogue()["memo"], MEMO))


def test_work_of_format_1_opens_as_prose_and_is_left_as_it_was(page):
    box = page.locator("#answer-memo textarea")
    for source, prose in TYPED.items():
        old = json.dumps({"source": source, "result": None})
        page.evaluate(KEEP_ONLY, [FORMAT_1_KEY, old])
        page.reload()
        expect(box).to_have_value(prose)
    box.fill("Newer.")
    page.reload()
    expect(box).to_have_value("Newer.")
    assert page.evaluate("key => localStorage.getItem(key)", FORMAT_1_KEY) == old


def test_a_memo_that_was_done_in_format_1_is_still_done(page):
    prose = "Expect $44,000. " * 20
    old = {"source": BLANK.replace("...", prose), "result": check("memo", f"\n{prose}\n").saved()}
    page.evaluate(KEEP_ONLY, [FORMAT_1_KEY, json.dumps(old)])
    page.reload()
    expect(page.locator("#work")).to_contain_text("You have done 1 of")


def test_jupyterlab_does_not_take_a_memos_money_for_maths(browser, tmp_path):
    notebook = notebook_of([])
    sources = [writing_source(catalogue()["memo"], MEMO), "$x$"]
    notebook.cells += map(nbformat.v4.new_markdown_cell, sources)
    with jupyterlab(tmp_path) as lab, lab.open(browser, notebook) as page:
        memo, maths = (page.locator(".jp-RenderedMarkdown").nth(at) for at in (0, 1))
        maths.locator("mjx-container").wait_for()
        expect(memo).to_contain_text("for $44,000 and not $38,000")
        assert memo.locator("mjx-container").count() == 0
