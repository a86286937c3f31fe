"""Code typed in a page, judged by the real `check` under Pyodide. The first run needs a network."""

import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from course_utils import paths
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.names import defined_by
from course_utils.site import build_site
from course_utils.site.answers import kind_of
from course_utils.site.serving import server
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
ASK_THE_WORKER = """async (cells) => {
  const worker = new Worker("../_static/worker.js", { type: "module" });
  const next = () =>
    new Promise((heard) => (worker.onmessage = ({ data }) => "progress" in data || heard(data)));
  const replies = [await next()];
  for (const cell of cells) replies.push((worker.postMessage(cell), await next()));
  return replies.slice(1);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "chapters", lambda: [CHAPTER])
        return build_site(tmp_path_factory.mktemp("code") / "our course").parent


@contextmanager
def served(site):
    with server(site.parent, 0) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/our%20course"
        listening.shutdown()


@contextmanager
def opened(browser, root):
    with browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(f"{root}/notebooks/{CHAPTER.stem}.html")
        assert not [url for url in asked if "/python/" in url]
        yield page
        assert [url for url in asked if not url.startswith((root, "data:", "blob:"))] == []


@pytest.fixture
def page(browser, site):
    with served(site) as root, opened(browser, root) as page:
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


def test_python_starts_again_after_a_hang_or_a_crash(page):
    for code, words in [
        ("import itertools; any(itertools.repeat(0))", "Python was stopped"),
        ("import os; os.abort()", "Python crashed"),
    ]:
        assert submit(page, "gradient", code, words) == {"source": code, "result": None}
    submit(page, "gradient", RIGHT, "Exercise 5.3: correct")


def test_the_keyboard_indents_checks_and_leaves(page):
    editor(page, "gradient").press("Control+a")
    page.keyboard.type("def f():\nreturn (")
    page.keyboard.press("Tab")
    expect(page.locator("#answer-gradient textarea")).to_have_value("def f():\n        return (")
    for key in ["Shift+Enter", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(page.locator("#answer-gradient").get_by_role("button", name="Check")).to_be_focused()
    expect(page.locator("#answer-gradient output")).to_contain_text("line 2")


def test_every_solution_passes_in_the_page(page):
    cells = []
    for path in sorted(paths.NOTEBOOKS.glob("[0-9]*.ipynb")):
        names = set()
        for cell in read_notebook(path).cells:
            name = cell.metadata.get("exercise")
            if not name:
                names |= defined_by(cell)
            if tagged(cell, "answer") and kind_of(catalogue()[name]) == "code":
                cells.append({"name": name, "source": cell.source, "chapter": sorted(names)})
    replies = zip(cells, page.evaluate(ASK_THE_WORKER, cells), strict=True)
    outcome = lambda said: said.get("reply", {}).get("result", {}).get("outcome")  # noqa: E731
    good = {"correct", "recorded"}
    assert len(cells) > 20
    assert {cell["name"]: said for cell, said in replies if outcome(said) not in good} == {}


def test_a_page_in_a_folder_says_how_to_run_code(browser, site):
    with opened(browser, site.as_uri()) as page:
        assert submit(page, "gradient", RIGHT, "course site FOLDER --serve")["source"] == RIGHT


def test_a_site_without_python_says_so(browser, site, tmp_path):
    bare = shutil.copytree(site, tmp_path / site.name, ignore=shutil.ignore_patterns("python"))
    with served(bare) as root, opened(browser, root) as page:
        page.locator("#answer-gradient textarea").press("Shift+Enter")
        expect(page.locator("#answer-gradient output")).to_contain_text("built without Python")
