"""Code typed in a page, judged by the real `check` under Pyodide. The first run needs a network."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from course_utils import paths
from course_utils.exercises import Plot
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.files import read_notebook, tagged
from course_utils.site.answers import kind_of
from tests.browser.lite import require_notebooks, served
from tests.chapters import chapter

CHAPTER = chapter(5)
GRADIENT = """\
def my_gradient(X, y, theta):
    return X.T @ (X @ theta - y){}
check("gradient", my_gradient)"""
RIGHT, SUMMED = GRADIENT.format(" / len(y)"), GRADIENT.format("")
DESCENT = """\
def my_descent(X, y, theta, alpha, steps):
    while steps:
        theta = theta - alpha * my_gradient(X, y, theta)
        steps -= {}
    return theta
check("descent", my_descent)"""


@contextmanager
def opened(browser, root, path=CHAPTER):
    with browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{root}/notebooks/{path.stem}.html")
        assert not [url for url in asked if "/python/" in url]
        yield page
        assert [url for url in asked if not url.startswith((root, "data:", "blob:"))] == []


@pytest.fixture
def page(browser, hosted):
    with opened(browser, hosted) as page:
        yield page


def editor(page, name):
    page.locator(f"#answer-{name}").get_by_role("textbox").focus()
    return page.locator(f"#answer-{name} .cm-content")


def submit(page, name, code, words):
    editor(page, name).press("Control+a")
    page.keyboard.insert_text(code)
    page.locator(f"#answer-{name}").get_by_role("button", name="Check").tap()
    expect(page.locator(f"#answer-{name} output")).to_contain_text(words)
    return page.evaluate("(name) => Work.get(name)", name)


def test_wrong_endless_and_right_answers_and_coming_back(page):
    assert submit(page, "gradient", SUMMED, "not right yet")["result"]["mistake"]
    kept = submit(page, "gradient", RIGHT, "Exercise 5.3: correct")
    assert kept["source"] == RIGHT
    assert RIGHT.startswith(kept["result"]["given"])
    assert submit(page, "descent", DESCENT.format(0), "not right yet")["result"]["mistake"]
    submit(page, "descent", "while True: pass", "had used 2.5 seconds")
    submit(page, "descent", "print('<b>hi</b>')\n" + DESCENT.format(1), "<b>hi</b>")
    editor(page, "gradient").press_sequentially(" # a / b")
    page.reload()
    expect(page.locator("#answer-descent output")).to_contain_text("Exercise 5.5: correct")
    expect(page.locator("#answer-gradient textarea")).to_have_value(f"{RIGHT} # a / b")
    expect(page.locator("#answer-gradient output")).to_be_empty()


def test_an_older_tab_follows_the_newer_work(page):
    older = page.context.new_page()
    older.goto(page.url)
    editor(older, "gradient").wait_for()
    submit(page, "gradient", RIGHT, "Exercise 5.3: correct")
    page.locator("#answer-one-step input").fill("0.5")
    expect(older.locator("#answer-gradient output")).to_contain_text("Exercise 5.3: correct")
    expect(older.locator("#answer-one-step input")).to_have_value("0.5")
    editor(older, "gradient").press("Control+End")
    older.keyboard.type(" # mine")
    page.reload()
    expect(page.locator("#answer-gradient textarea")).to_have_value(f"{RIGHT} # mine")
    expect(page.locator("#answer-one-step input")).to_have_value("0.5")
    expect(page.locator("#answer-one-step output")).to_be_empty()


def test_python_starts_again_after_it_is_stopped_or_crashes(page):
    submit(page, "gradient", "import itertools; any(itertools.repeat(0))", "Running")
    page.get_by_role("button", name="Stop").tap()
    expect(page.locator("#answer-gradient output")).to_contain_text("You stopped Python")
    assert submit(page, "gradient", "import os; os.abort()", "Python crashed")["result"] is None
    submit(page, "gradient", RIGHT, "Exercise 5.3: correct")


def test_a_pass_outlasts_an_edit_and_a_box_can_be_reset(page):
    form, box = page.locator("#answer-gradient"), page.locator("#answer-gradient textarea")
    starter = box.input_value()
    assert "def my_gradient" in starter
    submit(page, "gradient", RIGHT, "Exercise 5.3: correct")
    form.get_by_role("button", name="Reset to the starting code").tap()
    page.reload()
    expect(box).to_have_value(starter)
    expect(page.locator("#work")).to_contain_text("You have done 1 of")
    form.get_by_role("button", name="Restore the code that passed").tap()
    expect(box).to_have_value(RIGHT)
    expect(form.locator("output")).to_contain_text("Exercise 5.3: correct")


def test_numpy_alone_fetches_no_other_library(page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    submit(page, "gradient", RIGHT, "Exercise 5.3: correct")
    assert [url for url in asked if "/numpy.zip" in url]
    assert [url for url in asked if "pandas" in url or "matplotlib" in url] == []


def test_a_box_has_the_chapters_data_and_a_later_cell_draws_the_learners_work(page, site):
    require_notebooks(site)
    submit(page, "gradient", f"print(len(towns))\n{RIGHT}", "97")
    later = page.locator("[data-kind=cell]").first
    later.get_by_role("button", name="Run this with my work").tap()
    expect(later).to_contain_text("Run it again once that has passed")
    submit(page, "descent", DESCENT.format(1), "Exercise 5.5: correct")
    later.get_by_role("button", name="Run this with my work").tap()
    expect(later.get_by_role("img", name="Your first and last lines")).to_be_visible()


def test_a_cell_that_the_text_says_to_edit_can_be_edited(browser, site, hosted):
    require_notebooks(site)
    with opened(browser, hosted, chapter(11)) as page:
        form = page.locator("form", has=page.get_by_label("Code that you can change")).last
        box = form.get_by_role("textbox")
        box.fill(box.input_value().replace("new={},", 'new={"Temperature (°C)": [40]},', 1))
        form.get_by_role("button", name="Run").tap()
        expect(form.locator("output")).to_contain_text("extrapolation")


def test_the_keyboard_indents_checks_and_leaves(page):
    editor(page, "gradient").press("Control+a")
    page.keyboard.type("def f():\nreturn (")
    page.keyboard.press("Tab")
    expect(page.locator("#answer-gradient textarea")).to_have_value("def f():\n        return (")
    for key in ["Shift+Enter", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(page.locator("#answer-gradient").get_by_role("button", name="Check")).to_be_focused()
    expect(page.locator("#answer-gradient output")).to_contain_text("line 2")


def answer(page, cell):
    """Give a solution in its form, as a learner on a phone does, and return the form."""
    exercise = catalogue()[cell.metadata.exercise]
    form, kind = page.locator(f"#answer-{exercise.name}"), kind_of(exercise)
    if kind == "code":
        editor(page, exercise.name).press("Control+a")
        page.keyboard.insert_text(cell.source)
    elif kind == "choice":
        form.get_by_label(f"({exercise.answer})").tap()
    elif kind == "matching":
        for menu, digit in zip(form.locator("select").all(), str(exercise.answer), strict=True):
            menu.select_option(digit)
    else:
        form.get_by_label("Your answer").fill(str(exercise.answer))
    form.get_by_role("button", name="Check").tap()
    return form


@pytest.mark.parametrize("path", paths.chapters(), ids=lambda path: path.stem)
def test_every_exercise_can_be_done_on_a_phone(browser, site, hosted, path):
    cells = [cell for cell in read_notebook(path).cells if tagged(cell, "answer")]
    with opened(browser, hosted, path) as page:
        for cell in cells:
            kind = page.locator(f"#answer-{cell.metadata.exercise}").get_attribute("data-kind")
            if kind in ("writing", "notebook"):
                continue
            form = answer(page, cell)
            expect(form.locator("output")).to_have_attribute("data-outcome", re.compile("."))
            expect(form.locator("output")).to_contain_text(": correct.", timeout=100)
            is_plot = isinstance(catalogue()[cell.metadata.exercise], Plot)
            assert not is_plot or form.locator("output img").is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        left = page.locator("[data-kind=notebook] p").all_inner_texts()
    if left:
        require_notebooks(site)
        assert all("statsmodels" in each for each in left)


def test_a_page_in_a_folder_says_how_to_run_code(browser, site):
    with opened(browser, site.as_uri()) as page:
        assert submit(page, "gradient", RIGHT, "course site FOLDER --serve")["source"] == RIGHT


def test_a_site_without_python_says_so(browser, site, tmp_path):
    bare = shutil.copytree(
        site, tmp_path / site.name, ignore=shutil.ignore_patterns("python", "lite")
    )
    with served(bare) as root, opened(browser, root) as page:
        page.locator("#answer-gradient textarea").press("Shift+Enter")
        expect(page.locator("#answer-gradient output")).to_contain_text("built without Python")
