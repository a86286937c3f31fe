"""Move every control in real JupyterLab, and see that the pixels of the plots change."""

import io
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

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
SAVED = SLIDERS | {"surface": SURFACE, "names": NAMES, "by_eye": BY_EYE["fit_by_eye"]}
expect.set_options(timeout=30_000)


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
        lab.open(browser, notebook_of([*BY_EYE.values(), SLIDERS["descent"]]), run=True) as page,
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
    deadline = time.monotonic() + 30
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


@pytest.mark.parametrize("name", ["descent", "learning_rate"])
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
    ],
)
def test_next_play_and_pause(saved, name, first, last):
    output = find(saved, name)
    slide(output, 0)
    expect(readout(output)).to_contain_text(first[0])
    for text in first[1:]:
        assert_changes(plots_in(output), lambda: press(output, "Next"))
        expect(readout(output)).to_contain_text(text)

    press(output, "Play")
    expect(readout(output)).not_to_contain_text(first[-1])
    press(output, "Pause")
    saved.wait_for_timeout(500)
    paused = readout(output).text_content()
    saved.wait_for_timeout(1000)
    assert readout(output).text_content() == paused
    assert last not in paused

    def play_to_the_end():
        press(output, "Play")
        expect(readout(output)).to_contain_text(last)

    assert_changes(plots_in(output), play_to_the_end)


def test_the_surface_turns_zooms_and_reads_out(saved):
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
    assert_changes([scene], zoom)
    assert scene.bounding_box() == box  # The wheel zoomed the surface, and did not scroll the page.
    assert_changes([scene], output.locator(".modebar-btn").last.click)
    for offset in range(5):  # The scene looks under the pointer only when it draws a frame.
        saved.mouse.move(x + offset, y)
        settled(scene)
    expect(output.locator(".hovertext")).to_contain_text("J = ")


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


def test_without_a_kernel_fit_by_eye_says_to_run_the_cell(saved):
    expect(saved.locator(".jp-OutputArea-output").last).to_contain_text("Run this cell")


@pytest.mark.parametrize("which", [0, 1], ids=["intercept", "slope"])
@pytest.mark.parametrize("name", BY_EYE)
def test_each_slider_of_fit_by_eye_repaints(live, name, which):
    output = output_of(live, list(BY_EYE).index(name))
    assert_changes([output.locator("img")], lambda: slide(output, 0.5, which))


def test_next_works_first_thing_after_running_the_cell(live):
    output = output_of(live, len(BY_EYE))
    assert_changes(plots_in(output), lambda: press(output, "Next"))
    expect(readout(output)).to_contain_text("Step 1:")
    expect(output.locator(".slider-group > .slider-label")).to_have_text("Step 1")
