"""Reading the site on a phone: figures, controls, tables, contents, search and reference."""

import re

import pytest
from nbformat import v4
from playwright.sync_api import expect

from course_utils.notebook.delivery import deliver
from course_utils.notebook.editions import read_chapters
from course_utils.site.assets import assets
from course_utils.site.pages import pages

RATE, BOWL = (next(name for name in read_chapters() if name[:2] == k) for k in ("07", "04"))
DRAWN = "e => [...e.querySelectorAll('.scatterlayer path')].map((p) => p.outerHTML).join()"
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
CENTRE = "e => e.scrollIntoView({block: 'center', behavior: 'instant'})"


def trial():
    numbers = "| 123456.789 " * 9
    prose = [
        "# Trial",
        "<details>\n<summary>Solution</summary>\n\nThe quokka weighs 42.\n\n</details>",
        f"{'| heading ' * 9}|\n{'| --- ' * 9}|\n{numbers}|",
        *["Some other words."] * 40,
        "Weigh a quokka, &lt;i&gt;gently.",
    ]
    printed = v4.new_code_cell("show()", outputs=[v4.new_output("stream", text=f"{numbers}\n" * 2)])
    return v4.new_notebook(cells=[*map(v4.new_markdown_cell, prose), printed])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    chapters = {name: each for name, each in read_chapters().items() if name in (RATE, BOWL)}
    folder, scratch = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("scratch")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITHUB_REPOSITORY", "school/course")
        patch.delenv("GITHUB_SERVER_URL", raising=False)
        deliver(pages(chapters | {"99_trial": trial()}, scratch) | assets(), folder)
    return folder


@pytest.fixture
def visit(browser, site):
    context = browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))

    def visit(name, query=""):
        page = context.new_page()
        page.goto(f"{site.as_uri()}/{name}.html{query}")
        page.evaluate(OPEN_FOLDS)
        page.evaluate("window.MathJax?.startup.promise")
        return page

    yield visit
    context.close()
    assert errors == []


def swipe(page, points):
    touch = page.context.new_cdp_session(page)
    for k, (x, y) in enumerate(points):
        kind = "touchMove" if k else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})


def test_the_reference_gives_arguments_and_results_and_a_page_links_to_the_repository(visit):
    page = visit("docs/reference")
    expect(page.locator("[id='course_utils.gradient']")).to_contain_text(
        "gradient(X: ArrayLike, y: ArrayLike, theta: ArrayLike) → ndarray"
    )
    expect(page.locator("[id='course_utils.Fit']")).not_to_contain_text("_regression")
    link = page.get_by_role("link", name="The course's repository")
    expect(link).to_have_attribute("href", "https://github.com/school/course")


def test_a_figure_enlarges_inside_the_screen(visit):
    page = visit(f"notebooks/{RATE}")
    for button in page.locator("button.enlarge").all():
        button.click()
    widths = page.locator("figure.plot > :is(img, div)").evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect().width)"
    )
    assert min(widths) > 500
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_slider_has_a_name_and_takes_keys(visit):
    page = visit(f"notebooks/{RATE}")
    slider, figure = page.get_by_role("slider", name="Input x"), page.locator(".explorer").first
    assert slider.bounding_box()["height"] >= 44
    before = figure.evaluate(DRAWN)
    slider.press("ArrowRight")
    page.wait_for_function(
        f"([e, was]) => ({DRAWN})(e) !== was", arg=[figure.element_handle(), before]
    )


@pytest.mark.parametrize(("name", "figure"), [(RATE, ".explorer"), (BOWL, ".explorer:has(canvas)")])
def test_a_swipe_on_a_plot_scrolls_the_page(visit, name, figure):
    page = visit(f"notebooks/{name}")
    page.locator(f"{figure} + .controls").first.wait_for()
    page.locator(figure).first.evaluate(CENTRE)
    before = page.evaluate("scrollY")
    swipe(page, [(130, y) for y in range(420, 200, -20)])
    page.wait_for_function("before => scrollY > before + 100", arg=before)


def test_a_sideways_swipe_turns_the_surface(visit):
    page = visit(f"notebooks/{BOWL}")
    page.get_by_role("slider", name="Turn").first.wait_for()
    surface = page.locator(".explorer:has(canvas) > div").first
    surface.evaluate(CENTRE)
    eye = "e => e._fullLayout.scene.camera.eye.x"
    before = [surface.element_handle(), surface.evaluate(eye)]
    swipe(page, [(x, 400) for x in range(130, 230, 20)])
    page.wait_for_function(f"([e, was]) => Math.abs(({eye})(e) - was) > 0.3", arg=before)


def test_a_wide_table_and_a_wide_result_stay_inside_the_screen(visit):
    page = visit("notebooks/99_trial")
    page.wait_for_function(
        "[...document.querySelectorAll('td')].every((e) => e.getBoundingClientRect().right < 390)"
    )
    assert page.locator(".result pre").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_the_contents_close_on_the_way_to_a_section(visit):
    page = visit(f"notebooks/{RATE}")
    page.locator("button.secondary-toggle:visible").click()
    page.get_by_role("dialog").get_by_role("link", name="Quiz").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#quiz > h2")).to_be_in_viewport()


@pytest.mark.parametrize("words", ["learning+rate", "The+learning+rate", "7.+The+learning+rate"])
def test_a_chapter_is_the_first_result_for_its_title(visit, words):
    page = visit("search", f"?q={words}")
    expect(page.locator("ul.search a").first).to_have_text("7. The learning rate")


def test_the_colour_menu_keeps_the_focus_and_the_sidebars_button_shows_it(visit):
    page = visit("index")
    page.set_viewport_size({"width": 1280, "height": 800})
    menu = page.locator("button.theme-switch-button:visible")
    menu.press("Enter")
    page.get_by_role("button", name="Dark").press("Enter")
    expect(menu).to_be_focused()
    toggle = page.locator("button.primary-toggle:visible")
    toggle.focus()
    expect(toggle).to_have_css("outline-style", "solid")


def test_an_american_spelling_finds_the_british_word(visit):
    page = visit("search", "?q=standardize")
    expect(page.locator("ul.search a", has_text="learning rate").first).to_be_visible()


def test_a_result_quotes_no_solution_and_leads_to_the_words(visit, site):
    page = visit("search", "?q=quokkas")
    expect(page.locator("ul.search .context")).to_have_text("Weigh a quokka, <i>gently.")
    assert "quokka weighs" not in (site / "_static" / "passages.js").read_text("utf-8")
    page.locator("ul.search a").click()
    page.wait_for_url(re.compile("99_trial"))
    expect(page.locator("p", has_text="Weigh a quokka")).to_be_in_viewport()
