"""The website and the slides, as a browser shows them from a folder and from a web server."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from nbformat import v4
from playwright.sync_api import expect

from course_utils import paths
from course_utils.publish.site import build_site
from course_utils.publish.site.slides import deck

CHAPTERS = [path.stem for path in paths.chapters()]
LIVE = [path.stem for path in paths.chapters() if b'"sliders"' in path.read_bytes()]
DOCS = {path.stem for path in paths.DOCS.glob("*.md")} - {"index"} | {"reference", "slides"}
PAGES = ["index", "data/README", *(f"docs/{name}" for name in sorted(DOCS))]
PAGES += [f"notebooks/{name}" for name in CHAPTERS]
RAW_TEX = re.compile(r"\$\$|\\[a-zA-Z]{3,}[{_ ]|\\[\[($]")
SHOW = "e => Reveal.slide(Reveal.getIndices(e.closest('section')).h, 0, 9)"

# What is wrong with the current slide: anything off the screen or cut off, and any small text.
FAULTS = """() => [...Reveal.getCurrentSlide().querySelectorAll(".screen *")].flatMap((each) => {
  if (each.closest(".explorer *, mjx-container *") || !each.checkVisibility()) return [];
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const out = left < 0 || top < 0 || right > 1280 || bottom > 690;
  const cut = each.matches(".result, pre") && each.scrollWidth > each.clientWidth + 1;
  const small = parseFloat(getComputedStyle(each).fontSize) < 22 && !each.matches("sub, sup");
  return out || cut || small ? [`${location.hash} ${each.outerHTML.slice(0, 80)}`] : [];
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("web") / "our course").parent


@pytest.fixture(scope="module")
def hosted(site):
    """The site's address under a sub-path, as on GitHub Pages."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/our%20course"
        server.shutdown()


@pytest.fixture
def root(request, site):
    hosting = getattr(request, "param", "folder") == "hosted"
    return request.getfixturevalue("hosted") if hosting else site.as_uri()


@pytest.fixture
def visit(browser, root):
    """Open a page. The test fails if it logs an error or asks for anything outside the site."""
    context, problems = browser.new_context(), []

    def guard(route):
        problems.append(route.request.url)
        route.abort()

    context.route(re.compile(f"^(?!{re.escape(root)}/)"), guard)
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("console", lambda line: line.type == "error" and problems.append(line.text))

    def visit(name, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 720})
        page.goto(f"{root}/{name}.html")
        if name.startswith("slides/"):
            page.wait_for_function("Reveal.isReady()")
        page.evaluate("window.MathJax?.startup.promise")
        return page

    yield visit
    context.close()
    assert problems == []


both_ways = pytest.mark.parametrize("root", ["folder", "hosted"], indirect=True)


def wait_for_change(element, reading, before):
    changed = f"([e, before]) => ({reading})(e) !== before"
    element.page.wait_for_function(changed, arg=[element.element_handle(), before])


def assert_typeset(page):
    assert page.locator(".math:not(:has(svg)), [data-mjx-error]").count() == 0
    prose = page.evaluate("""() => {
      const copy = document.querySelector("article, .slides").cloneNode(true);
      copy.querySelectorAll("pre, code, script, style, noscript").forEach((each) => each.remove());
      return copy.textContent;
    }""")
    assert RAW_TEX.findall(prose) == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_typeset_and_fits_a_phone(visit, name):
    page = visit(name, width=390)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert_typeset(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth && image.alt)")


@pytest.mark.parametrize("name", CHAPTERS)
def test_space_steps_through_a_deck_and_every_slide_fits(visit, name):
    page = visit(f"slides/{name}")
    assert_typeset(page)
    faults = []
    for number in range(page.evaluate("Reveal.getTotalSlides()")):
        assert page.evaluate("Reveal.getIndices().h") == number
        for answer in page.locator("section.present .fragment").all():
            assert answer.is_hidden()
            page.keyboard.press("Space")
            assert answer.is_visible()
        faults += page.evaluate(FAULTS)
        page.keyboard.press("Space")
    assert faults == []


@pytest.mark.parametrize("kind", ["notebooks", "slides"])
@pytest.mark.parametrize("name", LIVE)
def test_every_slider_moves_its_figure(visit, kind, name):
    page = visit(f"{kind}/{name}")
    rails = ".slider-rail-touch-rect" if kind == "slides" else ":scope + .controls input"
    page.locator(".explorer").locator(rails).first.wait_for(state="attached")
    explorers = page.locator(".explorer:not(:has(canvas))").all()
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    for explorer in explorers:
        if kind == "slides":
            explorer.evaluate(SHOW)
        drawn = "e => [...e.querySelectorAll('.scatterlayer path')].map((p) => p.outerHTML).join()"
        for rail in explorer.locator(rails).all():
            before = explorer.evaluate(drawn)
            rail.scroll_into_view_if_needed()
            rail.click(position={"x": 0.7 * rail.bounding_box()["width"], "y": 8}, force=True)
            wait_for_change(explorer, drawn, before)


def test_the_wheel_scrolls_a_page_past_the_surface(visit):
    page = visit(f"notebooks/{CHAPTERS[3]}")
    surface = page.locator(".explorer:has(canvas)").first
    surface.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    surface.hover()
    before = page.evaluate("scrollY")
    page.mouse.wheel(0, 200)
    page.wait_for_function("before => scrollY > before + 100", arg=before)


def test_the_surface_turns_on_a_slide(visit):
    page = visit(f"slides/{CHAPTERS[3]}")
    surface = page.locator(".explorer:has(canvas) > div").first
    surface.evaluate(SHOW)
    camera = "e => JSON.stringify(e._fullLayout.scene.camera.eye)"
    before = surface.evaluate(camera)
    page.mouse.move(640, 400)
    page.mouse.down()
    page.mouse.move(800, 400, steps=5)
    page.mouse.up()
    wait_for_change(surface, camera, before)


def test_a_crowded_slide_drops_its_code_and_then_goes_on_to_another(visit, site):
    def printing(lines):
        output = v4.new_output("stream", text="a line\n" * lines)
        return v4.new_code_cell("step()\n" * 12, outputs=[output])

    cells = [printing(6), v4.new_markdown_cell("A question.\n\n" * 6), printing(12)]
    cells[1].metadata.slideshow = {"slide_type": "slide"}
    (site / "slides" / "trial.html").write_text(deck("", v4.new_notebook(cells=cells)), "utf-8")
    page = visit("slides/trial")
    assert page.locator(".screen").count() == 3
    assert page.locator(".screen .optional").count() == 0
    assert page.locator(".screen .result").count() == 2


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
    page = visit(f"notebooks/{CHAPTERS[0]}")
    fold = page.locator("details", has=page.locator("summary", has_text="Solution")).first
    expect(fold.locator("pre")).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("pre")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the notebook").click()
    saved = site / "downloads" / download.value.suggested_filename
    assert download.value.path().read_bytes() == saved.read_bytes()
    page.locator(".companions").get_by_role("link", name="Slides").click()
    expect(page.locator("section.present h1")).to_be_visible()


@both_ways
def test_the_speaker_view_shows_the_notes(visit):
    page = visit(f"slides/{CHAPTERS[0]}")
    note = page.locator("section.present .notes p").first.text_content()
    with page.expect_popup() as speaker:
        page.keyboard.press("s")
    expect(speaker.value.locator(".speaker-controls-notes")).to_contain_text(note, timeout=30_000)
    expect(speaker.value.frame_locator("#current-slide iframe").locator("h1")).to_be_visible()
