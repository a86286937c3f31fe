"""axe-core finds no failure of WCAG 2.1 A or AA in our pages, and a keyboard alone works them."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from course_utils.cli import main
from tests.browser.reviewing import reviewing
from tests.chapters import chapter
from tests.classroom.students import Student, marked, memo, zipped

VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html.slice(0, 200)]));
}"""
OPEN_FOLDS = "document.querySelectorAll('main details').forEach((fold) => (fold.open = true))"
# axe passes over whatever is hidden, as all but one slide is.
UNHIDE_SLIDES = """document.querySelectorAll(".slides > section, .screen").forEach((each) => {
  for (const name of ["inert", "hidden", "aria-hidden"]) each.removeAttribute(name);
})"""
CHAPTER = f"notebooks/{chapter(5).stem}"


@pytest.fixture(scope="session")
def violations(tmp_path_factory):
    """Install axe-core, and return a function that lists what it finds in a page."""
    folder = tmp_path_factory.mktemp("axe")
    shutil.copytree(Path(__file__).with_name("axe"), folder, dirs_exist_ok=True)
    subprocess.run([shutil.which("npm"), "ci", "--ignore-scripts"], cwd=folder, check=True)
    script = (folder / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        return page.evaluate(VIOLATIONS)

    return violations


def in_both_themes(violations, page):
    page.evaluate(OPEN_FOLDS)
    page.add_style_tag(content="* { transition: none !important; }")
    found = []
    for theme in ("light", "dark"):
        page.evaluate("theme => (document.documentElement.dataset.theme = theme)", theme)
        found += [(theme, *each) for each in violations(page)]
    return found


def test_axe_reports_a_fault_that_is_put_in(violations, visit):
    page = visit("index")
    page.locator("article").evaluate("article => article.append(document.createElement('button'))")
    assert violations(page) == [["button-name", "<button></button>"]]


@pytest.mark.parametrize(
    ("name", "width"),
    [
        ("index", 1280),
        ("notebooks/glossary", 1280),
        ("docs/reference", 1280),
        (f"notebooks/{chapter(4).stem}", 1280),
        (f"notebooks/{chapter(16).stem}", 390),
    ],
)
def test_a_page_of_the_site(violations, visit, name, width):
    assert in_both_themes(violations, visit(name, width)) == []


def test_the_results_of_a_search(violations, visit):
    page = visit("search")
    page.goto(f"{page.url}?q=learning+rate")
    page.locator("ul.search .context").first.wait_for()
    assert in_both_themes(violations, page) == []


def test_a_practice_question_with_its_verdict(violations, visit):
    page = visit("docs/practice")
    answer = page.locator("#practice-area form input").first
    answer.press("Space" if answer.get_attribute("type") == "radio" else "7")
    answer.press("Enter")
    expect(page.locator("form output")).not_to_be_empty()
    assert in_both_themes(violations, page) == []


def tab_to(page, target):
    """Press Tab until an element has the focus. It fails if anything on the way traps the key."""
    element = target.element_handle()
    for _ in range(300):
        page.keyboard.press("Tab")
        if element.evaluate("element => element === document.activeElement"):
            return
        if page.locator(".cm-content:focus").count():
            page.keyboard.press("Escape")
    pytest.fail(f"Tab never reached {target}.")


@pytest.mark.parametrize("root", ["hosted"], indirect=True)
def test_a_chapter_that_is_answered_by_keyboard_alone(violations, visit):
    page = visit(CHAPTER)
    keys = page.keyboard
    tab_to(page, page.get_by_role("link", name="Skip to main content"))
    keys.press("Enter")

    tab_to(page, page.locator("#answer-one-step input"))
    keys.type("0.6208\n")
    expect(page.locator("#answer-one-step output")).to_have_attribute("data-outcome", "correct")

    code = page.locator("#answer-gradient")
    tab_to(page, code.get_by_role("button", name="Check"))
    keys.press("Shift+Tab")
    expect(code.locator(".cm-content")).to_be_focused()
    keys.press("Control+a")
    keys.insert_text('print(1)\ncheck("gradient", lambda X, y, theta: theta)')
    keys.press("Escape")
    keys.press("Tab")
    keys.press("Enter")
    expect(code.locator("output")).to_contain_text("not right yet")

    slider = page.get_by_role("slider", name="Step")
    tab_to(page, slider)
    keys.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "1")

    quiz = page.locator("#answer-quiz-5-1")
    tab_to(page, quiz.get_by_role("radio").first)
    keys.press("Space")
    keys.press("Enter")
    expect(quiz.locator("output")).to_have_attribute(
        "data-outcome", re.compile("correct|not right")
    )
    assert in_both_themes(violations, page) == []


@pytest.mark.parametrize("number", [5, 16])
def test_every_slide_of_a_deck(violations, visit, number):
    page = visit(f"slides/{chapter(number).stem}")
    page.emulate_media(media="print")
    page.evaluate(UNHIDE_SLIDES)
    assert violations(page) == []


def test_a_slides_controls_its_help_and_the_speakers_view(violations, visit):
    room = visit(f"slides/{chapter(5).stem}")
    room.keyboard.type("gmeanwhile\n")
    tab_to(room, room.get_by_role("slider", name="Step"))
    assert violations(room) == []
    room.keyboard.type("gstep from the very bottom\n1")
    expect(room.locator(".present .why:visible")).to_have_count(1)
    with room.expect_popup() as speaker:
        room.keyboard.press("s")
    expect(speaker.value.locator("#script")).to_contain_text("Take a vote")
    room.keyboard.press("?")
    assert (violations(speaker.value), violations(room)) == ([], [])


@pytest.fixture
def marks(tmp_path):
    """Two papers with the same memo, one of them with a wrong answer, and a PDF."""
    files = {f"{k}.ipynb": Student("09", student=f"s{k}").answer("memo", memo()) for k in (1, 2)}
    files["3.ipynb"] = Student("05", student="s3").answer("one-step", "answer = 7")
    marked(zipped(tmp_path / "in.zip", files | {"4.pdf": b"%PDF"}), tmp_path / "out")
    return tmp_path / "out"


def test_each_kind_of_card_on_the_review_page(violations, browser, marks):
    with reviewing(browser, marks) as (page, _):
        expect(page.locator("#card h2")).to_be_visible()
        queues = page.get_by_label("Question")
        assert queues.locator("option").count() > 1
        for number in range(queues.locator("option").count()):
            queues.select_option(index=number)
            page.wait_for_load_state("networkidle")
            assert violations(page) == []
        page.get_by_role("button", name="Grades").click()
        expect(page.locator("#outputs a").first).to_be_visible()
        assert violations(page) == []


def test_the_class_report_the_feedback_and_a_printed_test(violations, browser, marks, tmp_path):
    main(["quiz", str(tmp_path / "test"), "--questions", "40", "--seed", "axe"])
    printed = sorted((tmp_path / "test").rglob("*.html"))
    assert len(printed) > 1
    with browser.new_page() as page:
        for file in [marks / "class.html", marks / "feedback" / "3.html", *printed]:
            page.goto(file.as_uri())
            page.evaluate(OPEN_FOLDS.replace("main ", ""))
            assert violations(page) == [], file.name
