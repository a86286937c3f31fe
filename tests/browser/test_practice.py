"""The practice page judges as the checker does, and brings back what was answered wrongly."""

import re
from collections import Counter

from playwright.sync_api import expect

from course_utils import check
from course_utils.content.question_bank import by_chapter
from course_utils.exercises import Choice
from tests.browser.pages import both_ways

BY_TITLE = {each.title: each for each in by_chapter()[5]}


def on_chapter_5(visit, width=1280):
    page = visit("docs/practice", width)
    page.get_by_text("Choose the chapters (now 1 of").click()
    page.get_by_label("5. Gradient descent").check()
    page.get_by_label("1. Exploring the data").uncheck()
    expect(page.locator(".revise")).to_contain_text("5. Gradient descent")
    return page


def next_question(page):
    page.locator("#practice-title").evaluate("(heading) => heading.blur()")
    page.get_by_role("button", name="Next question").click()
    expect(page.locator("#practice-title")).to_be_focused()
    return BY_TITLE[page.locator("#practice-title").inner_text()]


def give(page, question, answer):
    if isinstance(question, Choice):
        page.get_by_label(f"({answer})").check()
    else:
        page.get_by_label("Your answer").fill(str(answer))
    page.get_by_role("button", name="Check").click()


@both_ways
def test_a_verdict_is_the_checker_s_own_and_only_the_first_try_is_kept(visit):
    page = on_chapter_5(visit, width=390)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for _ in range(8):
        question = next_question(page)
        expect(page.get_by_text("Show the working")).to_be_hidden()
        give(page, question, "a" if isinstance(question, Choice) else 12345)
        kept = page.evaluate("(name) => Answers.get(name).source", question.name)
        seed = int(re.search(r"(\d+)\)$", kept)[1])
        version = question.remake(seed)
        for answer in [*(mistake.signs[0] for mistake in version.mistakes), version.answer]:
            give(page, question, answer)
            told = check(question.name, answer, seed)
            expect(page.locator("form output")).to_have_attribute("data-outcome", told.outcome)
            expect(page.locator("form output")).to_contain_text(told.message.split("\n")[0])
        assert page.evaluate("(name) => Answers.get(name).source", question.name) == kept
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator(".score")).to_contain_text("of 8.")
    assert not [url for url in asked if "/python/" in url]


def test_a_question_that_was_answered_wrongly_comes_back_most_often(visit):
    page = on_chapter_5(visit)
    store = "([name, outcome]) => Answers.set(name, {source: '', result: {outcome, message: ''}})"
    for question in BY_TITLE.values():
        outcome = "not right yet" if question.name == "bank-one-update" else "correct"
        page.evaluate(store, [question.name, outcome])
    page.evaluate(
        "let seed = 1; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647"
    )
    counts = Counter(next_question(page).name for _ in range(60))
    (first, most), (_, second) = counts.most_common(2)
    assert first == "bank-one-update"
    assert most > second
