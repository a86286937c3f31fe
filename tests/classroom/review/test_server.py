"""The review page's server, on this computer's loopback address."""

import asyncio
import json
import shutil
import threading
from base64 import b64encode
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from nbformat import v4

from course_utils.classroom.review.server import listen
from course_utils.classroom.review.session import Session
from tests.classroom.students import Student, all_feedback, edit, memo, rows_of, soup

PICTURE = b"\x89PNG, or any other bytes"


@pytest.fixture
def page(grades, out):
    """Serve a class of Ann and Bob, each with a memo."""
    ann, bob = (Student("09", student=each).answer("memo", memo(each)) for each in ("alee", "bray"))
    picture = v4.new_output("display_data", {"image/png": b64encode(PICTURE).decode()})
    ann.notebook.cells.insert(3, v4.new_code_cell("plot()", outputs=[picture]))
    grades({"a": ann, "b": bob})
    loop = asyncio.new_event_loop()

    async def start():
        return listen(Session(out, "Kim"))

    async def stop():
        server.stop()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()

    server, address = loop.run_until_complete(start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def fetch(path, body=None, at=address, **headers):
        request = Request(at + path, body and json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request) as reply:
            return reply.read()

    def decide(card, value, **more):
        body = {"paper": card["paper"], "queue": "memo", "subject": "memo", "value": value}
        return json.loads(fetch("decide", body | {"seen": card["seen"].get("memo", [])} | more))

    def cards():
        return json.loads(fetch("queue/memo"))["cards"]

    yield SimpleNamespace(address=address, fetch=fetch, decide=decide, cards=cards)
    asyncio.run_coroutine_threadsafe(stop(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.mark.parametrize("path", ["", "status", "queue/memo", "download/gradebook.csv", "decide"])
def test_nothing_is_served_without_the_token_or_under_another_host_name(page, path):
    root = page.address.rsplit("/", 2)[0]
    assert root.startswith("http://127.0.0.1:")
    body = {"value": 1} if path == "decide" else None
    for wrong in [
        {"at": f"{root}/"},
        {"at": f"{root}//"},
        {"at": f"{root}/x/"},
        {"Host": "x.test"},
    ]:
        with pytest.raises(HTTPError, match="403"):
            page.fetch(path, body, **wrong)


@pytest.mark.parametrize("path", ["download/marks.csv", "download/..%2Fexport.csv", "server.py"])
def test_no_other_file_is_served(page, path):
    with pytest.raises(HTTPError, match="40[45]"):
        page.fetch(path)


def test_a_decision_is_on_the_disk_at_once_and_the_outputs_follow(page, out):
    page.decide(page.cards()[0], "5", items=[2, 1, 0, 2, 0, 0], comment="Give the range.")
    (saved,) = [json.loads(path.read_text()) for path in (out / "decisions").iterdir()]
    assert (saved["student"], saved["value"], saved["marker"]) == ("canvas 1", "5", "Kim")
    assert b"alee,S,5\r\n" in page.fetch("download/gradebook.csv")
    assert [row["memo"] for row in rows_of(out / "marks.csv")] == ["5", ""]
    earned = [row.td.text for row in soup(out / "feedback" / "a.html").select(".scheme tr:has(td)")]
    assert earned == ["2 / 2", "1 / 2", "0 / 1", "2 / 2", "0 / 2", "0 / 1"]
    assert ["Give the range." in text for _, text in sorted(all_feedback(out).items())] == [1, 0]
    assert "Not earned in full: Gives the prediction interval" in (out / "class.html").read_text(
        "utf-8"
    )
    assert json.loads(page.fetch("queue/memo"))["comments"] == ["Give the range."]


@pytest.mark.parametrize("value", ["11", "-1", "nan", "many"])
def test_points_out_of_range_are_refused(page, out, value):
    with pytest.raises(HTTPError) as refusal:
        page.decide(page.cards()[0], value)
    assert refusal.value.read() == b"Make it a number from 0 to 10."
    assert not (out / "decisions").exists()


def test_a_decision_replaces_only_what_its_marker_had_seen(page):
    stale = page.cards()[0]
    page.decide(stale, "5", comment="One")
    card = page.decide(stale, "7", comment="Two")["card"]
    assert sorted(card["comment"].split()) == ["One", "Two"]
    assert (card["points"], sorted(each["value"] for each in card["clash"])) == (None, ["5", "7"])
    card = page.decide(card, "7")["card"]
    assert (card["points"], card["clash"], card["toDo"]) == (7, [], False)


def test_an_older_copy_of_the_decisions_erases_none(page, out, tmp_path, grades):
    page.decide(page.cards()[0], "5")
    copy = shutil.copytree(out / "decisions", tmp_path / "copy")
    page.decide(page.cards()[1], "6")
    shutil.copytree(copy, out / "decisions", dirs_exist_ok=True)
    assert grades({}) == ["5", "6", ""]


def test_what_is_typed_in_marks_csv_meanwhile_is_never_overwritten(page, out):
    page.decide(page.cards()[0], "5", comment="Kept")
    edit(out, {"b": {"memo": "99"}})
    typed = (out / "marks.csv").read_bytes()
    assert "from 0 to 10" in json.loads(page.fetch("write", {"now": True}))["problem"]
    assert (out / "marks.csv").read_bytes() == typed
    edit(out, {"b": {"memo": "9"}})
    page.fetch("write", {"now": True})
    assert [row["memo"] for row in rows_of(out / "marks.csv")] == ["5", "9"]
    edit(out, {"a": {"memo": "6"}})
    page.fetch("write", {"now": True})
    assert (page.cards()[0]["points"], page.cards()[0]["comment"]) == (6, "Kept")


def test_a_new_batch_is_noticed_and_a_mark_for_a_replaced_file_is_refused(page, grades):
    old = page.cards()[0]
    grades({"a": Student("09", student="alee").answer("memo", memo("Changed"))})
    with pytest.raises(HTTPError, match="400"):
        page.decide(old, "5")
    assert page.cards()[0]["given"].startswith("Changed")


def test_a_students_own_figures_are_shown(page):
    context = json.loads(
        page.fetch("context", {"paper": page.cards()[0]["paper"], "queue": "memo"})
    )
    ((_, (digest,)),) = context["outputs"]
    assert page.fetch(f"figure/{digest}") == PICTURE
