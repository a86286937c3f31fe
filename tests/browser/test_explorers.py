"""Move every control in real JupyterLab, and see that the pixels of the plots change."""

import io
import time

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from course_utils import load_franchise
from tests.browser.lab import (
    BY_EYE,
    LAPTOP,
    SLIDERS,
    SURFACE,
    jupyterlab,
    notebook_of,
    output_of,
    slide,
)

NAMES = "explore.drag({'<b>size</b>': [1, 2, 4], 'cost ($) per $1k': [2, 3, 7]}, 0)"
SAVED = SLIDERS | BY_EYE | {"surface": SURFACE, "names": NAMES}
# The pairs of labels and controls that overlap, and any that stray outside the figure.
COLLISIONS = """output => {
  const parts = "text:not(.updatemenu-item-text), .updatemenu-item-rect, .slider-rail-rect";
  const boxes = [...output.querySelectorAll(parts)]
    .map((part) => [part.textContent || part.getAttribute("class"), part.getBoundingClientRect()])
    .filter(([name, box]) => name.trim() && box.width);
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  const meet = (a, b) => shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 1;
  const all = output.getBoundingClientRect();
  const out = (a) =>
    a.left < all.left || a.right > all.right || a.top < all.top || a.bottom > all.bottom;
  return boxes.flatMap(([name, a], k) => [
    ...(out(a) ? [name] : []),
    ...boxes.slice(0, k).filter(([, b]) => meet(a, b)).map(([other]) => [name, other]),
  ]);
}"""
# The page presses Pause itself as soon as the readout changes, so the run cannot end first.
PAUSE_AFTER_ONE_FRAME = """output => {
  const words = () => output.querySelector(".x9y9 text")?.textContent;
  const before = words();
  const watcher = new MutationObserver(() => {
    if (words() === before) return;
    watcher.disconnect();
    const buttons = [...output.querySelectorAll(".updatemenu-button")];
    const pause = buttons.find((button) => button.textContent.includes("Pause"));
    pause.dispatchEvent(new MouseEvent("click"));
  });
  watcher.observe(output, { subtree: true, childList: true, characterData: true });
}"""
NO_FRAMES_LEFT = """output => {
  const plot = output.querySelector(".main-svg").closest(".js-plotly-plot");
  return plot._transitionData._frameQueue.length === 0;
}"""


@pytest.fixture(scope="module")
def saved(browser, tmp_path_factory):
    """A page with a saved, untrusted notebook, for which no kernel is ever started."""
    with (
        jupyterlab(tmp_path_factory.mktemp("lab")) as lab,
        lab.open(browser, notebook_of(SAVED.values(), saved=True)) as page,
    ):
        yield page
        assert page.request.get(f"{lab.url}api/kernels").json() == []


@pytest.fixture(scope="module")
def live(browser, tmp_path_factory):
    """A page on which every cell has just been run."""
    with (
        jupyterlab(tmp_path_factory.mktemp("lab")) as lab,
        lab.open(browser, notebook_of([SLIDERS["descent"]]), run=True) as page,
    ):
        yield page


def find(page, name):
    return output_of(page, list(SAVED).index(name))


def readout(output):
    return output.locator(".x9y9 text")


def pixels(part):
    shot = part.page.screenshot(clip=part.bounding_box())
    return np.asarray(Image.open(io.BytesIO(shot)).convert("RGB"), dtype=int)


def settled(part):
    """Return the pixels of part of a page, once they have stopped changing."""
    before = None
    while not np.array_equal(before, now := pixels(part)):
        before = now
        part.page.wait_for_timeout(150)
    return now


def assert_changes(parts, action):
    """Act, and wait until each part looks different. The pointer is parked, so hover is no help."""
    page = parts[0].page
    page.mouse.move(0, 0)
    earlier = [settled(part) for part in parts]
    action()
    page.mouse.move(0, 0)
    deadline = time.monotonic() + 90
    for part, before in zip(parts, earlier, strict=True):
        while (np.abs(settled(part) - before).max(axis=2) > 40).sum() < 50:
            assert time.monotonic() < deadline, f"{part} did not change"


def plots_in(output):
    """Return each plot's area, without the readout and the slider, whose grip always moves."""
    areas = output.locator(".draglayer > g:not(.x9y9) > .nsewdrag").all()
    assert areas
    return areas


def press(output, label):
    output.locator(".updatemenu-button", has_text=label).click()


@pytest.mark.parametrize("name", SLIDERS)
def test_the_slider_changes_every_plot_and_no_axis(saved, name):
    output = find(saved, name)
    ticks = output.locator(".cartesianlayer [class$=tick] text")
    for share in (0.9, 0.05):
        before = ticks.all_text_contents()
        assert_changes(plots_in(output), lambda share=share: slide(output, share))
        assert ticks.all_text_contents() == before != []


@pytest.mark.parametrize("name", ["descent", "learning_rate", "race by rows"])
def test_the_map_survives_a_move(saved, name):
    output = find(saved, name)
    assert_changes(plots_in(output), lambda: slide(output, 0.5))
    white = pixels(output.locator(".draglayer .x2y2 .nsewdrag")).min(axis=2) > 250
    assert white.mean() < 0.02


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("descent", ["Step 0:", "Step 1:", "Step 2:"], "Step 2,000:"),
        ("resampling", ["1 line", "2 lines", "3 lines"], "200 lines"),
        ("race by steps", ["Step 0", "Step 1", "Step 2"], "Step 2,000"),
    ],
)
def test_next_play_and_pause(saved, name, first, last):
    output = find(saved, name)
    slide(output, 0)
    expect(readout(output)).to_contain_text(first[0])
    for text in first[1:]:
        assert_changes(plots_in(output), lambda: press(output, "Next"))
        expect(readout(output)).to_contain_text(text)

    output.evaluate(PAUSE_AFTER_ONE_FRAME)
    press(output, "Play")
    expect(readout(output)).not_to_contain_text(first[-1])
    saved.wait_for_function(NO_FRAMES_LEFT, arg=output.element_handle())
    assert last not in readout(output).text_content()

    def play_to_the_end():
        press(output, "Play")
        expect(readout(output)).to_contain_text(last)

    assert_changes(plots_in(output), play_to_the_end)


@pytest.mark.parametrize("name", SAVED)
def test_a_figure_fits_the_pane_of_a_small_laptop_and_nothing_collides(saved, name):
    output = find(saved, name)
    pane = saved.locator(".jp-WindowedPanel-outer").bounding_box()
    assert output.bounding_box()["height"] <= pane["height"]
    assert output.evaluate(COLLISIONS) == []


def test_the_words_of_models_and_race_follow_their_sliders(saved):
    output = find(saved, "models by degree")
    slide(output, 1)
    expect(readout(output)).to_contain_text("about $289,000 at 35,000; $31,217 at 200,000")
    output = find(saved, "race by rows")
    slide(output, 1)
    expect(readout(output)).to_contain_text("291,000 rows read: 3,000 passes")
    expect(output.locator(".x3y3 text")).to_contain_text(["after 3,000 steps"] * 3)


def assert_the_wheel_scrolls(page):
    for across, down in [(0.5, 0.5), (0.02, 0.02), (0.98, 0.98)]:
        scene = find(page, "surface").locator("canvas").first
        box = scene.bounding_box()
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
        page.mouse.wheel(0, -100)
        moved = "([scene, top]) => scene.getBoundingClientRect().top > top + 50"
        page.wait_for_function(moved, arg=[scene.element_handle(), box["y"]])


def test_the_surface_turns_and_takes_the_wheel_only_when_asked(saved):
    output = find(saved, "surface")
    scene = output.locator("canvas").first
    box = scene.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def turn():
        saved.mouse.move(x, y)
        saved.mouse.down()
        saved.mouse.move(x + 60, y + 20, steps=4)
        saved.mouse.up()

    def zoom():
        saved.mouse.move(x, y)
        saved.mouse.wheel(0, -300)

    assert_changes([scene], turn)
    assert_the_wheel_scrolls(saved)
    press(find(saved, "surface"), "Tilt, zoom")
    assert_changes([scene], turn)
    assert_changes([scene], zoom)
    assert scene.bounding_box() == box  # The wheel zoomed the surface, and did not scroll the page.
    for offset in range(60):  # The scene looks under the pointer only when it draws a frame.
        saved.mouse.move(x + offset % 5, y + 20 * (offset // 5 % 4))
        settled(scene)
        if output.locator(".hovertext").count():
            break
    expect(output.locator(".hovertext")).to_contain_text("J = ")
    assert_changes([scene], lambda: press(output, "Turn"))
    assert_the_wheel_scrolls(saved)


def test_a_figure_follows_the_width_of_the_window_and_keeps_its_height(saved):
    output = find(saved, "descent")
    before = output.bounding_box()
    for change in (-200, 0):
        saved.set_viewport_size(LAPTOP | {"width": LAPTOP["width"] + change})
        width = f"{before['width'] + change:g}"
        expect(output.locator(".main-svg").first).to_have_attribute("width", width)
        assert output.bounding_box()["height"] == before["height"]


def test_column_names_are_shown_as_typed(saved):
    output = find(saved, "names")
    expect(output.locator(".xtitle")).to_have_text("<b>size</b>")
    expect(output.locator(".ytitle")).to_have_text("cost ($) per $1k")


@pytest.mark.parametrize("which", [0, 1], ids=["intercept", "slope"])
@pytest.mark.parametrize("name", BY_EYE)
def test_each_slider_of_fit_by_eye_changes_every_plot(saved, name, which):
    output = find(saved, name)
    assert_changes(plots_in(output), lambda: slide(output, 0.2, which))


def drawn_theta(output):
    """Return the intercept and slope of the line on the screen, measured against the dots."""
    towns = load_franchise()
    dots, ends = output.evaluate("""output => {
      const traces = [...output.querySelectorAll(".xy .trace")];
      const places = traces.flatMap((trace) => [...trace.querySelectorAll(".point")]).slice(0, 97)
        .map((dot) => dot.transform.baseVal[0].matrix).map(({ e, f }) => [e, f]);
      const line = [...output.querySelectorAll(".xy .js-line")].at(-1);
      return [places, [0, 100].map((far) => line.getPointAtLength(far)).map(({ x, y }) => [x, y])];
    }""")
    x, y = (
        np.polyval(np.polyfit(np.array(dots)[:, k], towns.iloc[:, k], 1), np.array(ends)[:, k])
        for k in (0, 1)
    )
    return np.polyfit(x, y, 1)[::-1]


def set_theta(output, theta0, theta1):
    """Click the stops for θ, allowing for the 10 pixels that plotly keeps at each end of a rail."""
    for which, share in enumerate([(theta0 + 14) / 20, (theta1 + 2) / 6]):
        rail = output.locator(".slider-rail-touch-rect").nth(which).bounding_box()
        output.page.mouse.click(rail["x"] + 10 + share * (rail["width"] - 20), rail["y"] + 8)


@pytest.mark.parametrize(
    ("theta", "words"),
    [
        ((-10, 1), "h(x) = −10 + 1xCost J = 34.24"),
        ((0, 0), "h(x) = 0 + 0xCost J = 32.07"),
        ((-4, 1.2), "h(x) = −4 + 1.2xCost J = 4.478"),
    ],
)
def test_fit_by_eye_puts_its_two_sliders_together(saved, theta, words):
    output = find(saved, "fit_by_eye with cost")
    set_theta(output, *theta)
    expect(readout(output)).to_have_text(words)
    assert drawn_theta(output) == pytest.approx(theta, abs=0.01)


def test_fit_by_eye_works_after_it_is_moved_saved_and_opened_again(browser, tmp_path):
    with jupyterlab(tmp_path) as lab:
        with lab.open(browser, notebook_of([BY_EYE["fit_by_eye with cost"]]), run=True) as page:
            set_theta(output_of(page, 0), -10, 1)
            expect(readout(output_of(page, 0))).to_contain_text("34.24")
            page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        (path,) = lab.folder.glob("*.ipynb")
        with lab.open(browser, nbformat.read(path, 4)) as page:
            output = output_of(page, 0)
            output.hover()  # Until then, JupyterLab shows the picture that it saved.
            sliders = output.locator(".slider-group > .slider-label")
            expect(sliders).to_have_count(2)
            shown = [text.split("= ")[1].replace("−", "-") for text in sliders.all_text_contents()]
            assert drawn_theta(output) == pytest.approx([*map(float, shown)], abs=0.01)
            set_theta(output, 0, 0)
            expect(readout(output)).to_contain_text("32.07")


def test_next_works_first_thing_after_running_the_cell(live):
    output = output_of(live, 0)
    assert_changes(plots_in(output), lambda: press(output, "Next"))
    expect(readout(output)).to_contain_text("Step 1:")
    expect(output.locator(".slider-group > .slider-label")).to_have_text("Step 1")
