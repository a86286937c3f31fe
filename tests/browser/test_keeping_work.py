"""A learner's work moves between page, notebook and device, and nothing ever replaces it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from course_utils.notebook.stamps import STAMP
from tests.browser import lite
from tests.chapters import chapter

FIVE, CELL = chapter(5), "one-step-answer"
IN_NOTEBOOK = 'answer = 0.6208  # Typed in the notebook.\ncheck("one-step", answer)'


@pytest.fixture
def page(browser, hosted):
    with lite.device(browser, hosted) as page:
        yield page


def answer_on_page(page, root, typed):
    page.goto(f"{root}/notebooks/{FIVE.stem}.html")
    page.locator("#answer-one-step input").fill(typed)
    page.locator("#answer-one-step input").press("Enter")


def answer_in_notebook(page, root, source):
    lite.open_notebook(page, root, FIVE.stem)
    lite.type_in(page, {CELL: source})
    lite.save(page)


def backup_of(page, root, file):
    page.goto(f"{root}/index.html")
    with page.expect_download() as download:
        page.locator(".your-work").get_by_role("button", name="Save all my work").click()
    download.value.save_as(file)
    return file


def load(page, root, file):
    page.goto(f"{root}/index.html")
    page.get_by_label("Load a file").set_input_files(file)
    return page.locator(".your-work .backup-said")


def test_the_front_page_and_the_sidebar_show_what_is_done_and_what_is_next(page, hosted, tmp_path):
    page.goto(f"{hosted}/index.html")
    expect(page.locator(".backup-reminder")).to_be_hidden()
    answer_on_page(page, hosted, "0.6208")
    answer_on_page(page, hosted, "5")  # A later wrong try does not take the pass away.
    page.goto(f"{hosted}/index.html")
    expect(page.locator(".bd-sidenav a", has_text="5. Gradient")).to_contain_text("1/")
    expect(page.locator("#continue")).to_contain_text("From memory question 1, in 5. Gradient")
    expect(page.locator(".backup-reminder")).to_be_visible()
    backup_of(page, hosted, tmp_path / "backup.json")
    expect(page.locator(".backup-reminder")).to_be_hidden()


def test_the_pages_answers_are_in_the_notebook_only_until_it_has_been_saved(page, site, hosted):
    lite.require_notebooks(site)
    answer_on_page(page, hosted, "0.6208")
    page.get_by_role("link", name="Open as a notebook").click()
    lite.wait_for_kernel(page)
    assert lite.saved_cells(page, hosted, FIVE.name)[CELL].startswith("answer = 0.6208\n")
    answer_in_notebook(page, hosted, IN_NOTEBOOK)
    answer_on_page(page, hosted, "0.621")
    lite.open_notebook(page, hosted, FIVE.stem)
    assert lite.saved_cells(page, hosted, FIVE.name)[CELL] == IN_NOTEBOOK


def test_a_newer_chapter_is_offered_and_the_old_notebook_is_kept(page, site, hosted):
    lite.require_notebooks(site)
    answer_in_notebook(page, hosted, IN_NOTEBOOK)
    newer = json.loads((site / "downloads" / FIVE.name).read_bytes())
    newer["cells"].append({"cell_type": "markdown", "id": "new", "metadata": {}, "source": "New"})
    newer["metadata"][STAMP]["cells"] += " 0123456789"
    page.route(f"**/downloads/{FIVE.name}", lambda route: route.fulfill(json=newer))
    for choice, has_new_cell in [("Continue with my version", False), ("Update", True)]:
        page.goto(f"{hosted}/open.html#{FIVE.stem}")
        page.get_by_role("button", name=choice).click()
        lite.wait_for_kernel(page)
        cells = lite.saved_cells(page, hosted, FIVE.name)
        assert (cells[CELL], "new" in cells) == (IN_NOTEBOOK, has_new_cell)
    old = lite.saved_cells(page, hosted, f"{FIVE.stem} (before update).ipynb")
    assert (old[CELL], "new" in old) == (IN_NOTEBOOK, False)


def test_a_backup_adds_to_another_devices_answers_and_erasing_leaves_none(
    browser, page, hosted, tmp_path
):
    answer_on_page(page, hosted, "0.6208")
    backup = backup_of(page, hosted, tmp_path / "backup.json")
    with lite.device(browser, hosted) as other:
        answer_on_page(other, hosted, "7")
        expect(load(other, hosted, backup)).to_contain_text("Loaded 1 answer")
        other.goto(f"{hosted}/notebooks/{FIVE.stem}.html")
        expect(other.locator("#answer-one-step input")).to_have_value("7")
        expect(other.locator("#work")).to_contain_text("You have done 1 of")

        old = json.dumps({"source": "answer = 3", "result": None})
        other.evaluate("old => localStorage.setItem('where-to-open-next/work/1/units', old)", old)
        other.goto(f"{hosted}/index.html")
        other.on("dialog", lambda dialog: dialog.accept())
        other.get_by_role("button", name="Erase all my work").click()
        expect(other.locator(".your-work .backup-said")).to_contain_text("has been erased")
        assert other.evaluate("Answers.all()") == {}


def test_a_backups_notebook_never_replaces_a_different_one(browser, page, site, hosted, tmp_path):
    lite.require_notebooks(site)
    answer_in_notebook(page, hosted, IN_NOTEBOOK)
    backup = backup_of(page, hosted, tmp_path / "backup.json")
    with lite.device(browser, hosted) as other:
        answer_in_notebook(other, hosted, "answer = 7")
        for _ in range(2):
            expect(load(other, hosted, backup)).to_contain_text("1 notebook file")
        paths = other.evaluate("async () => (await Files.all()).map((file) => file.path)")
        copy = f"{FIVE.stem} (from a backup).ipynb"
        assert sorted(path for path in paths if FIVE.stem in path) == [copy, FIVE.name]
        assert lite.saved_cells(other, hosted, FIVE.name)[CELL] == "answer = 7"
        assert lite.saved_cells(other, hosted, copy)[CELL] == IN_NOTEBOOK

        other.on("dialog", lambda dialog: dialog.accept())
        other.get_by_role("button", name="Erase all my work").click()
        expect(other.locator(".your-work .backup-said")).to_contain_text("has been erased")
        assert other.evaluate("Files.all()") == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"kind": "where-to-open-next backup", "format": 1, "answ', "not a whole backup"),
        ('{"kind": "where-to-open-next backup", "format": 2}', "a later version"),
        ('{"cells": []}', "That is a notebook"),
        ("", "not a whole backup"),
    ],
)
def test_a_file_that_is_not_a_backup_is_refused_with_the_cause(
    page, hosted, tmp_path, content, said
):
    (file := tmp_path / "file.json").write_text(content)
    expect(load(page, hosted, file)).to_contain_text(said)


def test_two_copies_of_the_site_on_one_host_keep_their_work_apart(page, site, hosted):
    shutil.copytree(site, site.parent / "second", ignore=shutil.ignore_patterns("python", "lite"))
    answer_on_page(page, hosted, "0.6208")
    page.goto(f"{hosted.rpartition('/')[0]}/second/notebooks/{FIVE.stem}.html")
    expect(page.locator("#work")).to_contain_text("You have done 0 of")
