"""Every chapter and project runs in JupyterLite, and work that is done there can be marked."""

import json

import pytest
from playwright.sync_api import expect

from course_utils import paths
from course_utils.cli import main
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import asked_in
from course_utils.notebook.files import notebook_bytes, read_notebook, tagged, write_whole
from course_utils.notebook.refresh import execute
from course_utils.site import build_set_work_site
from tests.browser import lite
from tests.chapters import chapter
from tests.classroom.students import Student, marked


@pytest.fixture
def page(browser, site, hosted):
    lite.require_notebooks(site)
    with lite.device(browser, hosted) as page:
        yield page


def answers_in(notebook):
    return {cell.id: cell.source for cell in notebook.cells if tagged(cell, "answer")}


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def pictures_in(notebook):
    return [output for output in outputs_of(notebook) if "image/png" in output.get("data", {})]


@pytest.mark.parametrize("path", paths.notebooks(), ids=lambda path: path.stem)
def test_with_its_solutions_it_runs_to_its_end_and_passes(page, site, hosted, path):
    worked = read_notebook(path)
    modules = json.loads((site / "_static/python/index.json").read_bytes())["modules"]
    code = "\n".join(cell.source for cell in worked.cells if cell.cell_type == "code")
    if "import statsmodels" in code and "statsmodels" not in modules:
        pytest.skip("Pyodide's statsmodels could not be fetched.")
    lite.open_notebook(page, hosted, path.stem)
    lite.type_in(page, answers_in(worked))
    notebook = lite.run_all(page)

    outputs = outputs_of(notebook)
    assert [out for out in outputs if "ename" in out or out.get("name") == "stderr"] == []
    results = [out.data[RESULT] for out in outputs if RESULT in out.get("data", {})]
    assert [each["message"] for each in results if each["outcome"] != "correct"] == []
    in_code = [cell for cell in worked.cells if tagged(cell, "answer") and "outputs" in cell]
    assert len(results) == len(in_code)
    assert len(pictures_in(notebook)) == len(pictures_in(worked))


def test_a_picture_has_its_alt_text_an_explorer_moves_and_an_endless_loop_stops(page, hosted):
    cells = [cell.id for cell in read_notebook(chapter(1)).cells if cell.cell_type == "code"]
    lite.open_notebook(page, hosted, chapter(1).stem)
    source = """\
import numpy as np
from course_utils import check, explore, load_franchise, plots
def endless(X, y, theta):
    while True:
        pass
print(check("cost", endless))
display(explore.one_slope({"x": [1, 2], "y": [1, 2]}, np.linspace(0, 2, 41)))
plots.scatter(load_franchise(), title="The towns")"""
    lite.type_in(page, dict.fromkeys(cells, "") | {cells[0]: source})
    lite.run_all(page)
    page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(3)")
    expect(page.get_by_text("so the checker stopped it").first).to_be_attached()
    expect(page.locator(".jp-OutputArea img[alt^='The towns. Scatter plot']")).to_be_attached()
    readout = page.locator(".subplot.x9y9 text").first
    before = readout.text_content()
    page.locator(".slider-rail-touch-rect").click(position={"x": 30, "y": 8}, force=True)
    expect(readout).not_to_have_text(before)


def test_a_table_that_a_learner_uploads_is_analysed(page, hosted, tmp_path):
    table = tmp_path / "my shops.csv"
    table.write_text("size;sales\n" + "".join(f"{k};{2 * k + k % 3},5\n" for k in range(12)))
    cells = read_notebook(chapter(11)).cells
    lite.open_notebook(page, hosted, chapter(11).stem)
    with page.expect_file_chooser() as chooser:
        page.get_by_title("Upload Files").click()
    chooser.value.set_files(table)
    expect(page.locator(".jp-DirListing-itemText", has_text="my shops")).to_be_visible()
    page.get_by_role("tab", name="my shops.csv").wait_for()  # JupyterLite opens what is uploaded.
    page.get_by_role("tab", name=chapter(11).name).click()
    [own] = [cell.id for cell in cells if tagged(cell, "parameters")]
    call = 'from course_utils import analyse\nanalyse("my shops.csv", "size", "sales");'
    lite.type_in(page, {cell.id: "" for cell in cells if cell.cell_type == "code"} | {own: call})
    printed = "".join(output.get("text", "") for output in outputs_of(lite.run_all(page)))
    assert "The table is my shops.csv. It has 12 rows." in printed


def test_set_work_gets_the_same_marks_in_a_browser_as_in_jupyterlab(browser, site, tmp_path):
    lite.require_notebooks(site)
    main(["assign", str(tmp_path / "set"), "--projects", "1", "--class-code", "spring"])
    [handout] = (tmp_path / "set").glob("*.ipynb")
    own_site = build_set_work_site(tmp_path / "web", tmp_path / "set", lite.PACKAGES).parent
    assert sorted(path.name for path in own_site.glob("*.html")) == ["index.html", "open.html"]
    assert [path.read_bytes() for path in own_site.glob("downloads/*")] == [handout.read_bytes()]

    student = Student("project_1", student="s123")
    for name in asked_in(student.notebook):
        student.answer(name)
    slope = student.cell("p1-slope")
    slope.source = slope.source.replace("\ncheck(", "\nanswer = 1\ncheck(")
    typed = {cell.id: cell.source for cell in student.notebook.cells}
    execute(student.notebook)
    write_whole(tmp_path / "lab" / "work.ipynb", notebook_bytes(student.notebook))

    lite.require_notebooks(own_site)
    with lite.served(own_site) as root, lite.device(browser, root) as page:
        page.goto(f"{root}/index.html")
        page.get_by_role("link", name="Project 1").click()
        lite.wait_for_kernel(page)
        lite.type_in(page, typed)
        lite.run_all(page)
        with page.expect_download() as download:
            page.evaluate("void jupyterapp.commands.execute('docmanager:download')")
        download.value.save_as(tmp_path / "browser" / "work.ipynb")

    def marks(where):
        row = marked(tmp_path / where, tmp_path / f"{where}-marks")["work.ipynb"]
        return {name: row[name] for name in ["score", "review", *asked_in(student.notebook)]}

    assert (in_browser := marks("browser")) == marks("lab")
    assert (in_browser["p1-slope"], in_browser["p1-scatter"] != "0") == ("0", True)
