"""In a new kernel, each slip in chapter 11's cell gives a short message that is on the screen."""

import pytest
from playwright.sync_api import expect

from course_utils.notebook.files import read_notebook, tagged
from tests.browser.test_start import opened, started
from tests.chapters import chapter

CHAPTER = chapter(11)
(CELL,) = [cell for cell in read_notebook(CHAPTER).cells if tagged(cell, "parameters")]
KIOSK = 'data_file("kiosk.csv")'
SLIPS = [
    (KIOSK, '"sales.xlsx"', "There is no file 'sales.xlsx'"),
    (KIOSK, "sales.xlsx", "name 'sales' is not defined"),
    (KIOSK, r'"C:\Users\me\sales.csv"', "unicodeescape"),
    (KIOSK, '"codes.csv"', "Check x against codes.csv"),
    ('"Takings ($)",', '"Takings ($)"', "forgot a comma"),
    ('"Takings ($)"', '"Takings"', "Did you mean 'Takings ($)'"),
    ('    y="Takings ($)",', "", "y is not set"),
    ("    file=", "    File=", "no setting called File"),
    ("new={}", 'new={"Temperature (°C)": []}', "no values for the input"),
    ("new={}", 'new={"Temperature (°C)": [20], "Day": [3]}', "'Day', which the fit does not use"),
]
GO_TO = """id => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.id === id);
    return notebook.scrollToCell(notebook.activeCell, 'center');
}"""
TYPE = "text => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(text)"


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("learner")
    with started(home, home) as address:
        (home / "my-course" / "codes.csv").write_text("a,b\n1,2\n2,4\n3,7\n")
        with opened(browser, address.replace(chapter(1).name, CHAPTER.name) + "&reset") as page:
            expect(page.locator(".jp-Notebook h1")).to_contain_text("11. ")
            yield page


def run(page, source):
    """Type in the cell and press Shift+Enter. Return the place of its output."""
    page.evaluate(GO_TO, CELL.id)
    page.evaluate(TYPE, source)
    cell = page.locator(".jp-CodeCell", has_text="my_fit = analyse(")
    cell.locator(".cm-line").first.click()
    page.keyboard.press("Shift+Enter")
    return cell.locator(".jp-OutputArea")


@pytest.mark.parametrize(("right", "slip", "message"), SLIPS)
def test_a_slip_is_explained_without_scrolling(page, right, slip, message):
    assert right in CELL.source
    output = run(page, CELL.source.replace(right, slip, 1))
    expect(output).to_contain_text(message, timeout=60_000)
    expect(output).to_be_in_viewport(ratio=0.99)
    assert len(output.inner_text().splitlines()) <= 16


def test_a_slip_after_an_analysis_leaves_nothing_of_it(page):
    output = run(page, CELL.source)
    expect(output).to_contain_text("extrapolation", timeout=60_000)
    expect(output.locator("img")).to_have_count(5)
    output = run(page, CELL.source.replace(KIOSK, '"sales.xlsx"'))
    expect(output).to_contain_text("There is no file")
    expect(output).to_be_in_viewport(ratio=0.99)
    expect(output.locator("img")).to_have_count(0)
