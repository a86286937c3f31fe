"""The website, as a browser shows it from a folder and from a web server."""

import pytest
from playwright.sync_api import expect

from course_utils import paths
from tests.browser.pages import assert_typeset, both_ways, wait_for_change
from tests.chapters import chapter

CHAPTERS = [path.stem for path in paths.chapters()]
LIVE = [path.stem for path in paths.chapters() if b'"sliders"' in path.read_bytes()]
DOCS = {path.stem for path in paths.DOCS.glob("*.md")} - {"index"} | {"reference", "slides"}
PAGES = ["index", "data/README", *(f"docs/{name}" for name in sorted(DOCS))]
PAGES += [f"notebooks/{name}" for name in CHAPTERS]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_typeset_and_fits_a_phone(visit, name):
    page = visit(name, width=390)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert_typeset(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth && image.alt)")


@pytest.mark.parametrize("name", LIVE)
def test_every_slider_moves_its_figure(visit, name):
    page = visit(f"notebooks/{name}")
    rails = ":scope + .controls input"
    page.locator(".explorer").locator(rails).first.wait_for(state="attached")
    explorers = page.locator(".explorer:not(:has(canvas))").all()
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    for explorer in explorers:
        drawn = "e => [...e.querySelectorAll('.scatterlayer path')].map((p) => p.outerHTML).join()"
        for rail in explorer.locator(rails).all():
            before = explorer.evaluate(drawn)
            rail.scroll_into_view_if_needed()
            rail.click(position={"x": 0.7 * rail.bounding_box()["width"], "y": 8}, force=True)
            wait_for_change(explorer, drawn, before)


def test_the_wheel_scrolls_a_page_past_the_surface(visit):
    page = visit(f"notebooks/{chapter(4).stem}")
    surface = page.locator(".explorer:has(canvas)").first
    surface.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    surface.hover()
    before = page.evaluate("scrollY")
    page.mouse.wheel(0, 200)
    page.wait_for_function("before => scrollY > before + 100", arg=before)


@both_ways
def test_a_phone_can_use_the_menu_and_the_search(visit):
    page = visit("index", width=390)
    page.locator("button.primary-toggle:visible").click()
    page.get_by_role("dialog").get_by_role("link", name="Reference").click()
    page.wait_for_url("**/reference.html")
    page.locator("button.search-button:visible").click()
    page.locator("input[type=search]:visible").fill("penguin")
    page.keyboard.press("Enter")
    page.locator("ul.search").get_by_role("link", name="More than one input").first.click()
    expect(page.locator("article h1")).to_contain_text("More than one input")


@both_ways
def test_a_chapter_opens_its_solution_its_download_and_its_slides(visit, site):
    page = visit(f"notebooks/{chapter(1).stem}")
    fold = page.locator("details", has=page.locator("summary", has_text="Solution")).first
    expect(fold.locator("pre")).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("pre")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the blank notebook").click()
    saved = site / "downloads" / download.value.suggested_filename
    assert download.value.path().read_bytes() == saved.read_bytes()
    page.locator(".companions").get_by_role("link", name="Slides").click()
    expect(page.locator("section.present h1")).to_be_visible()


@pytest.mark.parametrize(
    ("words", "number"),
    {"residual": 8, "Exercise 5.3": 5, "R2": 8, "cost": 3, "model": 2, "lasso": 15}.items(),
)
def test_a_search_leads_first_to_the_chapter_that_defines_the_words(visit, words, number):
    page = visit("search")
    page.goto(f"{page.url}?q={words}")
    assert page.locator("ul.search a").first.inner_text().startswith(f"{number}. ")
    assert "→ search →" not in page.locator("ul.search").inner_text()
