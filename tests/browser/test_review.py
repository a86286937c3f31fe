"""A class of 150 goes from Canvas's zip to a gradebook and feedback, in Chromium, by keyboard."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.reviewing import reviewing
from tests.classroom.students import Student, canvas_export, marked, memo, rows_of, zipped

SIZE = 151  # The last student hands in nothing.
WRONG_ID, PDF, COPIER = 7, 9, 12
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
# The keys that are pressed for a memo, and the points that they give by project 2's scheme.
KEYS = [("123456", 10), ("13", 3), ("1124", 5), ("0", 0), ("f", 10)]


def name(k):
    return f"Student{k:03}, Sim"


def paper(k):
    """Each has 1 point for its first number. The first few have 2 more for their plot."""
    student = Student("project_2", student=f"s{k + (k == WRONG_ID)}").answer("p2-rmse", RMSE)
    if k <= 3:
        student.answer("p2-residuals", PLOT, with_figure=True)
    words = f"{MARKUP} Take offer A, says {COPIER + 1 if k == COPIER else k}"
    return student.answer("p2-memo", memo(words))


RMSE = """x, y = pd.read_csv(mine.csv_file).to_numpy().T
e = np.polyval(np.polyfit(x, y, 1), x) - y
answer = e.std() * mine.dollar_unit"""
PLOT = """ax = plt.gca()
ax.scatter(x, e)
ax.axhline(0)
ax.set(xlabel="Population", ylabel="Residual")"""


def shows(page, text):
    expect(page.locator("#card h2")).to_contain_text(text)


def test_a_whole_class_is_marked_by_keyboard(browser, tmp_path):
    files = {
        f"student{k:03}sim_{k}_{900 + k}_hw.ipynb": paper(k) for k in range(1, SIZE) if k != PDF
    }
    files[f"student{PDF:03}sim_{PDF}_{900 + PDF}_hw.pdf"] = b"%PDF"
    export, out = tmp_path / "export.csv", tmp_path / "out"
    export.write_text(canvas_export([(name(k), f"s{k}") for k in range(1, SIZE + 1)], "60.00"))
    marked(zipped(tmp_path / "submissions.zip", files), out, "--gradebook", export)
    assert {row["Hw (7)"] for row in rows_of(out / "gradebook.csv")[1:]} == {""}

    points = {PDF: 12}
    with reviewing(browser, out) as (page, server):
        keys = page.keyboard
        expect(page.locator("#card")).to_contain_text("the id typed in it is that of Student008")
        keys.type("1n")
        shows(page, name(PDF))
        keys.type("p31\n")
        expect(page.locator("#problems")).to_contain_text("from 0 to 30")
        keys.type("p12\ncSend a notebook.\nn")

        for k in (k for k in range(1, SIZE) if k != PDF):
            shows(page, name(k))
            if k == 1:
                expect(page.locator("#card .answer")).to_contain_text(MARKUP)
                expect(page.locator("#card .facts")).to_contain_text(
                    ["That is 120 words", "After rent"]
                )
                page.wait_for_function("() => document.querySelector('#context img')?.naturalWidth")
            pressed, earned = KEYS[k % len(KEYS)]
            keys.type(pressed)
            if k == 2:
                keys.type("cGive a range; <b>always</b>\n")
            elif k % 50 == 0:
                keys.press("Shift+Digit1")
            expect(page.locator("#points")).to_have_text(f"{earned} / 10")
            points[k] = earned + (3 if k <= 3 else 1)
            keys.type("n")

        for k in (COPIER, COPIER + 1):
            expect(page.locator("#card")).to_contain_text("It has the same answers as")
            shows(page, name(k))
            expect(page.locator("#context .pair").first).to_be_visible()
            keys.type("dn")

        expect(page.locator("#outputs")).to_contain_text("Nothing is left to do", timeout=30_000)
        expect(page.locator("#problems")).to_be_empty()
        for file in ("gradebook.csv", "feedback.zip"):
            with page.expect_download() as download:
                keys.press("Enter")
            download.value.save_as(tmp_path / file)
            keys.press("Tab")
    assert server.returncode == 0

    grades = [row["Hw (7)"] for row in rows_of(tmp_path / "gradebook.csv")[1:]]
    assert grades == [*(str(2 * points[k]) for k in range(1, SIZE)), ""]
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        texts = {n: json.loads(archive.read(n))["cells"][0]["source"] for n in archive.namelist()}
    assert texts.keys() == {file for file in files if file.endswith(".ipynb")}
    commented = [int(n.split("_")[1]) for n, text in texts.items() if "&lt;b&gt;always" in text]
    assert commented == [2, 50, 100, 150]
    assert all(f"Feedback for {name(int(n.split('_')[1]))}" in text for n, text in texts.items())


@pytest.fixture
def small_class(tmp_path):
    files = {f"{k}.ipynb": Student("09", student=f"s{k}").answer("memo", memo(k)) for k in (1, 2)}
    marked(zipped(tmp_path / "in.zip", files), tmp_path / "out")
    return tmp_path / "out"


def test_work_survives_a_killed_server_and_what_was_not_saved_is_said(browser, small_class):
    with reviewing(browser, small_class) as (page, server):
        shows(page, "s1")
        page.keyboard.type("12n")
        shows(page, "s2")
        expect(page.locator("#saved")).to_have_text("Saved")
        server.kill()
        server.wait()
        page.keyboard.type("f")
        expect(page.locator("#problems")).to_contain_text("Not saved for s2")
        expect(page.locator("#points")).to_have_text("? / 10")
    with reviewing(browser, small_class) as (page, _):
        shows(page, "s2")
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#points")).to_have_text("4 / 10")
    assert [row["memo"] for row in rows_of(small_class / "marks.csv")] == ["4", ""]


def test_a_second_markers_clash_is_shown_and_can_be_settled(browser, small_class):
    with reviewing(browser, small_class) as (one, _), reviewing(browser, small_class) as (two, _):
        shows(one, "s1")
        shows(two, "s1")
        for page, keys in [(one, "f"), (two, "1")]:
            page.keyboard.type(keys)
            expect(page.locator("#saved")).to_have_text("Saved")
        two.get_by_role("button", name="Keep 10").click()
        expect(two.locator("#points")).to_have_text("10 / 10")
        expect(two.locator("#saved")).to_have_text("Saved")
    assert rows_of(small_class / "marks.csv")[0]["memo"] == "10"


def test_a_card_whose_file_was_replaced_passes_no_key_to_another_student(browser, small_class):
    with reviewing(browser, small_class) as (page, _):
        shows(page, "s1")
        again = Student("09", student="s1").answer("memo", memo("Changed"))
        with zipfile.ZipFile(small_class.parent / "in.zip") as old:
            files = {"2.ipynb": old.read("2.ipynb"), "9.ipynb": again}
        marked(zipped(small_class.parent / "new.zip", files), small_class)
        for key in "123":
            page.keyboard.type(key)
            expect(page.locator("#saved")).to_have_text("Not saved")
            shows(page, "s1")
    assert not (small_class / "decisions").exists()


def test_a_comment_is_saved_by_a_click_elsewhere_and_fits_a_phone(browser, small_class):
    with reviewing(browser, small_class) as (page, _):
        page.set_viewport_size({"width": 390, "height": 700})
        page.get_by_label("Comment to the student").fill("Typed, then clicked")
        page.get_by_role("button", name="Full").click(delay=300)
        expect(page.locator("#points")).to_have_text("10 / 10")
        expect(page.locator("#saved")).to_have_text("Saved")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert "Typed, then clicked" in (small_class / "feedback" / "1.html").read_text("utf-8")
