"""Answering on the site, from a folder: the page agrees with `check`, and keeps the work."""

import json
import math
import random
import re
from itertools import product
from shutil import copytree

import nbformat
import pytest
from playwright.sync_api import expect

from course_utils import check, paths
from course_utils.exercises import Choice, Number
from course_utils.exercises.catalogue import catalogue
from course_utils.exercises.feedback import RESULT
from course_utils.notebook.editions import asked_in, edition_of, handed_out, read_chapters
from course_utils.notebook.files import write_whole
from course_utils.site.answers import form, kind_of, work_panel
from course_utils.site.assets import assets
from course_utils.site.notebooks import plain_page
from course_utils.site.outline import course_script
from course_utils.site.pages import pages
from course_utils.site.verdicts import intervals
from tests.chapters import chapter

CHAPTER = chapter(5).stem
LOOKED_UP = ("choice", "matching", "number")
KEY = "where-to-open-next/work/1/one-step"
TYPED = ["$44,000", "12,5", "−1.5", "-1,5", " 68 ", "1,000.5", "0,125", "1,2,3", "+.5", "5.", "1e3"]
TYPED += ["125_000", "1__0", "0x10", "007", "1/2", "12 people", "5%", "$", '"', "<b>1</b>", "1 000"]
TYPED += ["0", "-0", "1e-7", "0.00012345", "123456789012", "9999999999.9", "1e300", "-1e-300"]
ANSWER_ALL = """(cases) => cases.map(([name, typed]) => {
  const form = document.getElementById(`answer-${name}`), menus = form.querySelectorAll("select");
  if (menus.length) menus.forEach((menu, at) => (menu.value = typed[at]));
  else form.elements.answer.value = typed;
  form.requestSubmit();
  const shown = [...form.querySelector("output").children].map((line) => line.textContent);
  return JSON.stringify([shown.join("\\n"), Work.get(name)]);
})"""


def answers_to(exercise):
    """Every option; or for a number its answer, mistakes and edges, with many values near them."""
    if isinstance(exercise, Choice):
        return list(exercise.options)
    if not isinstance(exercise, Number):
        size = len(exercise.items)
        return ["".join(each) for each in product("123456789"[:size], repeat=size)]
    known = [exercise.answer, -exercise.answer, *(s for m in exercise.mistakes for s in m.signs)]
    edges, chance = [start for start, _ in intervals(exercise)[1:]], random.Random(0)
    values = [*known, *edges, *(math.nextafter(edge, -math.inf) for edge in edges)]
    values += [value * chance.uniform(0.94, 1.06) for value in known for _ in range(20)]
    rounded = [f"{value:.{digits}g}" for value in values for digits in (1, 2, 3, 4)]
    return [*TYPED, *sorted({*rounded, *(repr(float(value)) for value in values)})]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    chapters = {CHAPTER: read_chapters()[CHAPTER]}
    for name, content in (pages(chapters, tmp_path_factory.mktemp("sphinx")) | assets()).items():
        write_whole(folder / name, content)
    return folder


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True)
    problems = []
    context.set_offline(True)
    context.on("weberror", lambda error: problems.append(error.error))
    yield context.new_page()
    context.close()
    assert problems == []


def visit(page, site):
    page.goto((site / "notebooks" / f"{CHAPTER}.html").as_uri())


def bare_page(folder, learner, exercise):
    """Write a page with one form and only the scripts that keep work, and return its address."""
    copytree(paths.PACKAGE / "site" / "static", folder / "_static", dirs_exist_ok=True)
    write_whole(folder / "_static" / "course.js", course_script({CHAPTER: learner}, [], []))
    body = work_panel(CHAPTER, learner) + form(exercise, "")
    path = folder / f"{exercise.name}.html"
    write_whole(path, plain_page("Trial", body, ["work.js", "answers.js"]))
    return path.as_uri()


def answer(page, typed):
    box = page.locator("#answer-one-step")
    box.get_by_label("Your answer").fill(typed)
    box.get_by_label("Your answer").press("Enter")
    return box


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    assert download.value.suggested_filename == f"{CHAPTER}-my-work.ipynb"
    notebook = nbformat.read(download.value.path(), as_version=4)
    nbformat.validate(notebook)
    return notebook


def test_the_page_and_check_agree_on_every_exercise(page, tmp_path):
    here = [each for each in catalogue().values() if kind_of(each) in LOOKED_UP]
    learners = {}
    for path in paths.notebooks():
        learner = edition_of(nbformat.read(path, as_version=4), "learner")
        learners |= dict.fromkeys(asked_in(learner), learner)
    cases = []
    for exercise in here:
        page.goto(bare_page(tmp_path, learners[exercise.name], exercise))
        typed = answers_to(exercise)
        seen = page.evaluate(ANSWER_ALL, [[exercise.name, each] for each in typed])
        cases += zip([exercise.name] * len(typed), typed, map(json.loads, seen), strict=True)
    assert len(cases) > 2000
    for name, typed, (shown, work) in cases:
        expected = check(name, typed)
        assert shown == repr(expected), typed
        assert work["result"] == expected._repr_mimebundle_()[RESULT], typed
        ran = {"check": lambda *given: given}
        exec(work["source"].replace("\ncheck", "\ngiven = check"), ran)
        assert check(*ran["given"]).mistake == expected.mistake, typed


def test_work_outlasts_the_page_and_comes_back_in_the_notebook(page, site):
    visit(page, site)
    expect(answer(page, "0.5").locator("output")).to_contain_text("✗ Exercise 5.1: not right yet.")
    expect(page.locator("#work")).to_contain_text("You have done 0 of")
    answer(page, "0,6208")
    quiz = page.locator("[data-kind=choice]").last
    name = quiz.get_attribute("data-name")
    letter = catalogue()[name].answer
    quiz.get_by_label(f"({letter})").tap()
    quiz.get_by_role("button", name="Check").tap()

    page.reload()
    expect(page.locator("#answer-one-step input")).to_have_value("0.6208")
    expect(quiz.get_by_label(f"({letter})")).to_be_checked()
    expect(quiz.locator("output")).to_contain_text(re.compile(r"✓ Quiz question \d: correct."))
    expect(page.locator("#work")).to_contain_text("You have done 2 of")
    expect(page.get_by_role("link", name="Exercise 5.1: correct")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    cells = downloaded(page, page.get_by_role("button", name="Download my work")).cells
    blank = handed_out(read_chapters()[CHAPTER], "learner").cells
    changed = {cell.id: cell for cell, before in zip(cells, blank, strict=True) if cell != before}
    assert set(changed) == {"one-step-answer", f"{name}-answer"}
    cell, verdict = changed["one-step-answer"], check("one-step", 0.6208)
    assert cell.source == 'answer = 0.6208\ncheck("one-step", answer)'
    assert cell.outputs[0].data == {"text/plain": repr(verdict), **verdict._repr_mimebundle_()}


@pytest.mark.parametrize(("error", "why"), [("QuotaExceeded", "full"), ("Security", "blocked")])
def test_work_that_cannot_be_kept_says_so_and_still_downloads(page, site, error, why):
    visit(page, site)
    refuse = f"() => {{ throw new DOMException('', '{error}Error') }}"
    page.evaluate(f"() => {{ Storage.prototype.setItem = {refuse} }}")
    box = answer(page, "0.6208")
    expect(box.get_by_role("alert")).to_contain_text(f"storage is {why}")
    cells = downloaded(page, box.get_by_role("button", name="Download my work")).cells
    assert any(cell.source.startswith("answer = 0.6208\n") for cell in cells)


def test_damaged_work_is_passed_over_and_typing_stays_text(page, site):
    visit(page, site)
    page.evaluate("(key) => localStorage.setItem(key, '{\"source\": 3')", KEY)
    page.reload()
    typed = '"<img src=x>\\'
    answer(page, typed)
    page.reload()
    expect(page.locator("#answer-one-step input")).to_have_value(typed)
    result = check(typed, 1)._repr_mimebundle_()[RESULT]
    page.evaluate("(result) => Work.show(document.forms['answer-one-step'], result)", result)
    expect(page.locator("#answer-one-step output")).to_contain_text(typed)
    assert page.locator("form.exercise img").count() == 0


def test_work_on_a_replaced_exercise_is_shown_and_downloaded(page, tmp_path):
    learner = handed_out(read_chapters()["09_where_to_open"], "learner")
    page.goto(bare_page(tmp_path, learner, catalogue()["percentile-interval"]))
    button = page.get_by_role("button", name="Download my work")
    expect(page.locator(".replaced")).to_have_count(0)
    assert downloaded(page, button).cells == learner.cells

    source = 'my_bootstrap = "<b>mine</b>"\ncheck("bootstrap-interval", my_bootstrap)'
    result = {"name": "bootstrap-interval", "outcome": "correct", "message": "Yes."}
    key = "where-to-open-next/work/1/bootstrap-interval"
    work = json.dumps({"source": source, "result": result})
    page.evaluate("([key, work]) => localStorage.setItem(key, work)", [key, work])
    page.reload()
    expect(page.locator("#answer-percentile-interval + .replaced pre")).to_have_text(source)
    expect(page.locator("#work")).to_contain_text("You have done 0 of the 1")
    cells = downloaded(page, button).cells
    at = [cell.id for cell in cells].index("percentile-interval-solution")
    note, kept = cells[at + 1 : at + 3]
    assert "has replaced an earlier one" in note.source
    assert (kept.source, kept.outputs[0].data[RESULT]) == (source, result)
    assert kept.outputs[0].data["text/plain"] == "✓ bootstrap-interval: correct.\nYes."
    assert len(cells) == len(learner.cells) + 2
