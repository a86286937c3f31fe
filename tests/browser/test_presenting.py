"""The decks, as a teacher presents and prints them."""

import re

import pytest
from playwright.sync_api import expect

from course_utils import paths
from tests.browser.pages import assert_typeset, both_ways
from tests.browser.trial_decks import EXPLORERS, write_trials

DECKS = sorted({path.stem for path in [*paths.chapters(), *paths.SLIDES.glob("*.md")]})

# Keep what is wrong with each state of each slide: anything off the slide or cut off, or too small.
WATCH = """() => {
  window.faults = new Set();
  window.seen = new Set();
  const inspect = () => {
    const slide = Reveal.getCurrentSlide();
    const edge = slide.querySelector(".screen").getBoundingClientRect();
    seen.add(slide);
    for (const each of slide.querySelectorAll(".screen *:not(.stage *, mjx-container *)")) {
      if (!each.checkVisibility()) continue;
      const { left, top, right, bottom } = each.getBoundingClientRect();
      const out = left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom;
      const cut = each.matches(".body, .result, pre") && each.scrollWidth > each.clientWidth + 1;
      const size = parseFloat(getComputedStyle(each).fontSize);
      const small = size < 22 && !each.closest("sub, sup");
      if (out || cut || small) faults.add(`${slide.id}: ${small ? "small" : "cut off"}`);
    }
  };
  addEventListener("keyup", inspect);
  inspect();
}"""
SHRUNK = """[...document.querySelectorAll(".screen")]
  .filter((screen) => parseFloat(screen.style.fontSize) < 26)
  .map((screen) => screen.parentElement.id)"""
FINISHED = "Reveal.isLastSlide() && !Reveal.availableFragments().next && !nextWidget()"

# The labels of the current explorer that are small, cut off, or written over one another.
BAD_LABELS = """() => {
  const stage = Reveal.getCurrentSlide().querySelector(".stage");
  const edge = stage.getBoundingClientRect();
  const labels = [...stage.querySelectorAll("text")].filter((text) => text.textContent.trim());
  const ink = (text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return { left: left + 1, right: right - 1, top: top + 3, bottom: bottom - 3 };
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const scale = stage.firstChild.getBoundingClientRect().width / stage.firstChild.offsetWidth;
  return labels.filter((text) => {
    const box = ink(text);
    const small = (parseFloat(text.style.fontSize) * scale) / Reveal.getScale() < 22;
    const out = box.left < edge.left || box.right > edge.right || box.top < edge.top
      || box.bottom > edge.bottom;
    return small || out || labels.some((other) => other !== text && meet(box, ink(other)));
  }).map((text) => text.textContent);
}"""
EYE = "document.querySelector('.present .stage > div')._fullLayout.scene.camera.eye"
ALL_DRAWN = "widgets.every((figure) => !figure.drawing)"
HOUR_MS = 3_600_000


@pytest.fixture(scope="module", autouse=True)
def trials(site):
    write_trials(site / "slides")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def on(page, selector):
    return page.locator(f"section.present {selector}")


def arrive(page, anchor):
    expect(page.locator(f".ready section.present#{anchor}")).to_be_visible()


def readout(page):
    return on(page, ".subplot.x9y9 text")


def hold_figures(page):
    """Give a moving figure an hour at each stop, so that only `let_figures_move` moves it."""
    page.evaluate("hour => { LiveFigure.PLAY_PACE = LiveFigure.SWEEP_PACE = hour; }", HOUR_MS)


def let_figures_move(page, stops):
    """Put the page's clock forward by the time that a held figure takes to pass some stops."""
    page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms; }", stops * HOUR_MS)
    page.evaluate("figuresInView().forEach((figure) => figure.paint())")


def stop_the_speakers_clock(speaker, minutes):
    started = int(re.search(r"speaker=(\d+)", speaker.url)[1])
    speaker.evaluate("time => { Date.now = () => time; }", started + minutes * 60_000)


def speaker_of(room):
    with room.expect_popup() as popup:
        room.keyboard.press("s")
    expect(popup.value.locator("#coming > p")).to_contain_text("Next")
    return popup.value


@pytest.mark.parametrize("name", DECKS)
def test_space_steps_through_a_deck_and_every_slide_fits(visit, name):
    page = visit(f"slides/{name}")
    assert_typeset(page)
    hold_figures(page)
    page.evaluate(WATCH)
    while not page.evaluate(FINISHED):
        before = page.evaluate("agreed")
        press(page, "Space")
        assert page.evaluate("agreed") != before, "Space did nothing."
    assert page.evaluate("seen.size") == page.locator(".slides > section").count()
    assert page.evaluate("[...faults]") == []
    assert page.evaluate(SHRUNK) == []


def test_every_explorer_has_large_clear_labels_wherever_the_clicker_takes_it(visit):
    page = visit("slides/trial_all", width=1024)
    hold_figures(page)
    faults = set()
    for number in range(len(EXPLORERS)):
        arrive(page, f"figure-{number}")
        while page.evaluate("Reveal.getIndices().h") == number:
            let_figures_move(page, stops=3)
            page.wait_for_function(ALL_DRAWN)
            faults |= {(number, label) for label in page.evaluate(BAD_LABELS)}
            if page.evaluate(FINISHED):
                break
            press(page, "PageDown")
    assert faults == set()


def test_a_pick_says_right_or_wrong_and_why_and_still_fits(visit):
    page = visit("slides/trial_words")
    page.evaluate(WATCH)
    press(page, "Space")
    shown = on(page, ".choices li:visible")
    every = ["(a) Up", "(b) Along", "(c) Down"]
    expect(shown).to_have_text(every, use_inner_text=True)
    for key, words in [
        ("1", "Wrong. It takes"),
        ("Shift+B", "Wrong. Flat."),
        ("3", "Right. Lower"),
    ]:
        press(page, key)
        expect(shown).to_contain_text(words, use_inner_text=True)
    press(page, "0")
    expect(shown).to_have_text(every, use_inner_text=True)
    shown.nth(1).click()
    expect(shown).to_contain_text("Wrong. Flat.", use_inner_text=True)
    assert page.evaluate("[...faults]") == []


@pytest.mark.parametrize("blank", ["b", "."])
def test_a_clicker_blanks_a_quiz_and_shows_its_answer_before_leaving(visit, blank):
    page = visit("slides/trial_words")
    press(page, "PageDown", blank)
    assert page.evaluate("Reveal.isPaused()")
    press(page, blank)
    expect(on(page, ".why:visible")).to_have_count(0)
    press(page, "2", "PageDown")
    expect(on(page, ".why:visible")).to_contain_text("Right. Lower.")
    press(page, "PageDown")
    arrive(page, "pause")


def test_the_keys_work_both_sliders_even_after_the_mouse_has(visit):
    page = visit("slides/trial_figures")
    hold_figures(page)
    expect(readout(page)).to_contain_text("h(x) = −10 + 1x")
    expect(page.locator("footer")).to_contain_text("Shift+↑ ↓: Slope")
    press(page, "ArrowUp", "ArrowUp", "Shift+ArrowDown")
    expect(readout(page)).to_contain_text("h(x) = −9 + 0.95x")
    on(page, "input").first.click()  # Halfway from −14 to 6.
    expect(readout(page)).to_contain_text("h(x) = −4 + 0.95x")
    press(page, "Shift+ArrowUp")
    expect(readout(page)).to_contain_text("h(x) = −4 + 1x")
    press(page, "PageDown", "ArrowRight", "p")
    let_figures_move(page, stops=3)
    expect(on(page, "label")).not_to_have_text("Step 0")
    press(page, "p")
    expect(on(page, "button")).to_have_text("Play")


def test_zero_puts_a_figure_back_and_shift_with_an_arrow_skips_a_quiz(visit):
    page = visit("slides/trial_figures")
    press(page, "ArrowUp")
    expect(readout(page)).to_contain_text("h(x) = −9.5 + 1x")
    press(page, "0")
    expect(readout(page)).to_contain_text("h(x) = −10 + 1x")
    page = visit("slides/trial_words")
    press(page, "Shift+ArrowRight")
    arrive(page, "quiz")
    press(page, "Shift+ArrowRight")
    arrive(page, "pause")


def test_a_clicker_alone_works_every_kind_of_figure(visit):
    page = visit("slides/trial_figures")
    hold_figures(page)
    for opening in ("= −10 ", "+ 1x"):
        press(page, "PageDown")
        let_figures_move(page, stops=3)
        expect(readout(page)).not_to_contain_text(opening)
        press(page, "PageDown")
    press(page, "PageDown")
    expect(readout(page)).to_contain_text("J(0.5)")
    press(page, *["PageDown"] * 4)
    expect(readout(page)).to_contain_text("J(2)")
    press(page, "PageUp")
    expect(readout(page)).to_contain_text("J(1.65)")
    press(page, "PageDown", "PageDown", "PageDown")
    expect(on(page, "button")).to_have_text("Pause")
    let_figures_move(page, stops=3)
    expect(readout(page)).not_to_contain_text("Step 0:")
    press(page, "PageDown")
    expect(readout(page)).to_contain_text("Step 2,000")
    press(page, "PageDown")
    arrive(page, "end")


def test_a_run_that_has_played_out_lets_the_clicker_leave(visit):
    page = visit("slides/trial_figures")
    hold_figures(page)
    press(page, "ArrowRight", "ArrowRight", "PageDown")
    let_figures_move(page, stops=1000)
    expect(readout(page)).to_contain_text("Step 2,000")
    expect(on(page, "button")).to_have_text("Play")
    press(page, "PageDown")
    arrive(page, "end")


def go_to(page, anchor):
    page.evaluate("id => Reveal.slide(Reveal.getIndices(document.getElementById(id)).h)", anchor)
    arrive(page, anchor)


def test_a_clicker_stops_at_the_values_that_the_script_names(visit):
    page = visit("slides/lecture")
    go_to(page, "turn-the-line-and-the-cost-follows")
    for key, slope in [*(("PageDown", each) for each in (0, 0.5, 1, 2)), ("PageUp", 1)]:
        press(page, key)
        expect(readout(page)).to_contain_text(f"J({slope})")
    go_to(page, "fit-a-line-by-eye")
    press(page, *["PageDown"] * 3)
    expect(readout(page)).to_contain_text("h(x) = −4 + 1.2x")


def test_the_race_waits_at_each_stop_and_a_second_press_skips_none(visit):
    page = visit("slides/13_a_million_receipts")
    hold_figures(page)
    go_to(page, "the-race-by-rows-read")
    press(page, "PageDown")
    let_figures_move(page, stops=1000)
    expect(on(page, "label")).to_have_text("Rows read: 300")
    expect(on(page, "button")).to_have_text("Play")
    press(page, "PageDown")
    let_figures_move(page, stops=1)
    expect(on(page, "label")).to_have_text("Rows read: 500")
    press(page, "PageDown")
    expect(on(page, "label")).to_have_text("Rows read: 3,000")
    press(page, "p")
    let_figures_move(page, stops=1000)
    expect(on(page, "label")).to_have_text("Rows read: 15,000")


def test_a_key_with_nothing_to_do_leaves_the_slide_as_it_is(visit):
    room = visit("slides/trial_words")
    press(room, "Space")
    for window in (room, speaker_of(room)):
        for key in ["ArrowUp", "ArrowDown", "Shift+ArrowUp", "Shift+ArrowDown", *"pjkhlnv"]:
            before = window.evaluate("deckState()")
            press(window, key)
            assert window.evaluate("deckState()") == before, key


def test_the_help_lists_our_keys_and_holds_the_slide_still(visit):
    page = visit("slides/trial_words")
    press(page, "?", "PageDown")
    listed = page.get_by_role("dialog")
    expect(listed.get_by_role("row", name="speaker's view: the notes")).to_contain_text("S")
    expect(listed.get_by_role("button")).to_be_in_viewport()
    press(page, "Escape")
    expect(listed).to_be_hidden()
    assert page.evaluate("[Reveal.getIndices().h, Reveal.isOverview()]") == [0, False]


def test_g_goes_to_a_slide_by_its_number(visit):
    page = visit("slides/trial_words")
    press(page, "g", "3", "Enter")
    arrive(page, "pause")


def test_the_speakers_overview_moves_the_room_only_when_a_slide_is_chosen(visit):
    room = visit("slides/trial_words")
    speaker = speaker_of(room)
    room.evaluate("seen = []; Reveal.on('slidechanged', (to) => seen.push(to.currentSlide.id))")
    press(speaker, "o", "ArrowRight", "Escape")
    arrive(speaker, "opening")
    press(speaker, "o", "ArrowRight", "ArrowRight", "Enter")
    arrive(room, "pause")
    press(speaker, "o")
    speaker.locator("#quiz").click()
    arrive(room, "quiz")
    assert room.evaluate("seen") == ["pause", "quiz"]


@pytest.mark.parametrize("width", [1024, 1280])
def test_the_clock_is_whole_with_its_longest_words(visit, width):
    room = visit("slides/trial_words")
    speaker = speaker_of(room)
    speaker.set_viewport_size({"width": width, "height": 720})
    speaker.evaluate("Object.assign(Reveal.getCurrentSlide().dataset, {starts: 70.5, ends: 72.5})")
    stop_the_speakers_clock(speaker, minutes=100)
    room.close()
    expect(speaker.locator("#pace")).to_have_text("The room's window is closed.")
    for line in ("#clock", "#help"):
        hidden = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
        assert speaker.locator(line).evaluate(hidden) == [0, 0]


@both_ways
def test_the_decks_run_on_into_one_another(visit):
    page = visit("slides/trial_words")
    press(page, "End", "Space")
    expect(on(page, ".fragment")).to_be_visible()
    press(page, "Space")
    arrive(page, "sequel")
    press(page, "PageUp")
    arrive(page, "pause")
    expect(on(page, ".fragment")).to_be_visible()


def test_the_desk_has_the_notes_what_comes_next_and_the_clock(visit):
    room = visit("slides/trial_words")
    speaker = speaker_of(room)
    expect(speaker.locator("#script .math svg")).to_be_visible()
    expect(speaker.locator("#preview h2")).to_have_text("About quiz")
    stop_the_speakers_clock(speaker, minutes=1)
    expect(speaker.locator("#clock")).to_have_text("1:00 planned: 0 to 2 min on time")
    press(speaker, "j")
    expect(speaker.get_by_text("aloud").last).not_to_be_in_viewport()
    press(speaker, "Space")
    expect(speaker.locator("#script")).to_have_text("Take a vote.")
    expect(speaker.locator("#coming > p")).to_have_text("Next: the right answer, (c)")
    slide, keys = (speaker.locator(each).bounding_box() for each in (".reveal", "footer .keys"))
    assert keys["y"] > slide["y"] + slide["height"]
    stop_the_speakers_clock(speaker, minutes=8)
    expect(speaker.locator("#pace")).to_have_text("3 min behind")
    press(speaker, "t")
    expect(speaker.locator("#pace")).to_have_text("2 min ahead")


@both_ways
def test_the_windows_keep_together_through_reloads_and_changes_of_deck(visit):
    room = visit("slides/trial_words")
    press(room, "Space", "2")
    speaker = speaker_of(room)
    for window in (speaker, room):
        expect(on(window, ".why:visible")).to_contain_text("Flat.")
    speaker.reload()
    expect(on(speaker, ".why:visible")).to_contain_text("Flat.")
    press(speaker, "3")
    expect(on(room, ".why:visible")).to_contain_text("Lower.")
    room.wait_for_url("**#/quiz")
    room.reload()
    for window in (room, speaker):
        expect(on(window, "li:visible")).to_have_count(3)
    press(speaker, "End", "Space")
    expect(on(room, ".fragment")).to_be_visible()
    press(speaker, "Space")
    arrive(room, "sequel")
    expect(speaker.locator("#script")).to_have_text("A new deck.")
    press(speaker, "Space")
    expect(on(room, ".fragment")).to_be_visible()
    room.goto(room.url.replace("sequel", "words").partition("#")[0])
    arrive(speaker, "opening")


def test_the_speakers_view_leaves_a_deck_only_once_the_room_has_heard(visit):
    room = visit("slides/trial_words")
    speaker = speaker_of(room)
    press(speaker, "End", "Space")
    expect(on(room, ".fragment")).to_be_visible()
    room.evaluate("() => { window.usual = openDeck; openDeck = () => (window.heard = true); }")
    speaker.evaluate("() => { window.stayed = true; }")
    press(speaker, "Space")
    room.wait_for_function("window.heard")
    room.evaluate("() => { openDeck = usual; }")
    assert speaker.evaluate("window.stayed")
    press(speaker, "Space")
    for window in (room, speaker):
        arrive(window, "sequel")


def test_the_later_move_wins_when_messages_cross(visit):
    room = visit("slides/trial_words")
    speaker = speaker_of(room)
    late = room.evaluate("({ state: deckState(), at: agreedAt })")
    press(speaker, "Space")
    arrive(room, "quiz")
    room.evaluate("late => tell(late)", late)
    press(speaker, "2")
    expect(on(room, ".why:visible")).to_contain_text("Flat.")


def test_a_figure_moved_in_either_window_moves_in_both(visit):
    room = visit("slides/trial_figures")
    speaker = speaker_of(room)
    for window in (room, speaker):
        hold_figures(window)
    press(speaker, "ArrowUp", "Shift+ArrowUp")
    expect(readout(room)).to_contain_text("h(x) = −9.5 + 1.05x")
    press(room, "ArrowUp")
    expect(readout(speaker)).to_contain_text("h(x) = −9 + 1.05x")
    press(speaker, "ArrowRight", "ArrowRight", "p")
    expect(on(room, "button")).to_have_text("Pause")
    for window in (room, speaker):
        let_figures_move(window, stops=3)
    expect(readout(room)).not_to_contain_text("Step 0:")
    press(room, "p")
    expect(on(speaker, "button")).to_have_text("Play")
    expect(readout(speaker)).to_contain_text(f"{on(room, 'label').inner_text()}:")


def test_the_surface_turns_in_both_windows_by_key_and_by_drag(visit):
    room = visit("slides/trial_surface")
    speaker = speaker_of(room)
    # The surface has its picture from the start, ready for paper.
    assert room.locator("#surface canvas").last.evaluate("canvas => canvas.width") > 500
    press(speaker, *["Space"] * 4)
    arrive(room, "surface")

    def drag():
        on(speaker, ".stage").hover()
        speaker.mouse.down()
        speaker.mouse.move(450, 280, steps=3)
        speaker.mouse.up()

    for turn in (lambda: press(speaker, "PageDown"), drag):
        before = room.evaluate(EYE)
        turn()
        speaker.wait_for_function(f"x => Math.abs({EYE}.x - x) > 0.1", arg=before["x"])
        speaker.wait_for_function(ALL_DRAWN)
        room.wait_for_function(f"x => Math.abs({EYE}.x - x) < 0.05", arg=speaker.evaluate(EYE)["x"])


def printed(page):
    """Return the words of each slide on paper, having checked that each is alone on its page."""
    pages = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
    page.emulate_media(media="print")
    screens = page.locator(".screen").all()
    assert [screen.bounding_box() for screen in screens] == [
        {"x": 0, "y": 768 * k, "width": 1152, "height": 768} for k in range(len(pages))
    ]
    assert page.locator("footer, input, button, .slide-number").filter(visible=True).count() == 0
    return [" ".join(screen.inner_text().split()) for screen in screens]


def test_a_deck_prints_a_slide_to_a_page_with_its_answers(visit):
    page = visit("slides/trial_words")
    press(page, "Space", "1")
    assert printed(page) == [
        "A trial About opening Welcome.",
        "A trial About quiz Which way? (a) Up (b) Along (c) Down",
        "A trial About pause Asked. Answered.",
    ]
    marks = "all => all.map((option) => getComputedStyle(option, '::before').content)"
    assert page.locator(".choices li").evaluate_all(marks) == ["none", "none", '"✓"']


def test_explorers_print_without_their_controls(visit):
    page = visit("slides/trial_all")
    pages = printed(page)
    assert "h(x) = −10 + 1x" in pages[0]
    for stage in page.locator(".stage").all():
        assert stage.locator("> div").bounding_box() == pytest.approx(stage.bounding_box(), abs=3)


def test_a_run_prints_at_its_end_and_then_goes_back(visit):
    page = visit("slides/trial_figures")
    run = page.locator("#run .subplot.x9y9 text")
    run.evaluate("e => (onbeforeprint = () => (window.onPaper = e.closest('svg').textContent), 0)")
    page.pdf()
    assert "Step 2,000" in page.evaluate("onPaper")
    expect(run).to_contain_text("Step 0:")
