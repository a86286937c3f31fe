"""Serve the review page to this computer alone. Every address starts with a secret token."""

import asyncio
import gc
import json
import logging
import secrets
import signal
import webbrowser
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler

from course_utils.classroom import store
from course_utils.classroom.outputs import GRADEBOOK, REPORT
from course_utils.classroom.outputs.feedback import ZIP
from course_utils.classroom.own_questions import SVG
from course_utils.classroom.review import views
from course_utils.classroom.review.session import Session

HOST = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
DOWNLOADS = (GRADEBOOK, ZIP, REPORT)
MOST_REQUEST_BYTES = 1_000_000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Handler(RequestHandler):
    """What every request shares: the token, the headers, and plain words for a refusal."""

    @property
    def session(self) -> Session:
        return self.settings["session"]

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        token = self.request.path.split("/")[1].encode()
        is_local = self.request.host_name in (HOST, "localhost")
        if not (is_local and secrets.compare_digest(token, self.settings["token"].encode())):
            raise HTTPError(403)

    def log_exception(self, typ: Any, value: Any, tb: Any) -> None:
        if not isinstance(value, ValueError | OSError | HTTPError):
            super().log_exception(typ, value, tb)

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details["exc_info"][1] if "exc_info" in details else None
        said = self._reason
        if isinstance(error, ValueError | OSError):
            self.set_status(400)
            said = str(error)
        elif status_code == 403:
            said = "Open the whole address that course review printed. It changes at each start."
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(said.encode(errors="replace"))


class Static(Handler):
    def get(self, name: str) -> None:
        file = STATIC / (name or "index.html")
        if not file.is_file():
            raise HTTPError(404)
        self.set_header("Content-Type", f"{TYPES[file.suffix]}; charset=utf-8")
        self.write(file.read_bytes())


class Status(Handler):
    def get(self) -> None:
        session = self.session
        session.catch_up()
        folder = session.folder
        self.write(
            {
                "marker": folder.marker,
                "queues": views.queues(folder.current),
                "written": session.is_written,
                "notes": session.notes,
                "problem": session.problem,
                "downloads": [name for name in DOWNLOADS if (folder.path / name).exists()],
            }
        )


class Queue(Handler):
    def get(self, name: str) -> None:
        self.session.catch_up()
        folder = self.session.folder
        if name not in {each["id"] for each in views.queues(folder.current)}:
            raise ValueError("That question is not in the last batch. Reload this page.")
        self.write(views.queue(folder.current, list(folder.journal.decisions.values()), name))


class Context(Handler):
    def post(self) -> None:
        asked = json.loads(self.request.body)
        result = self.session.result(asked["paper"])
        self.write(views.context(result, self.session.folder.current, asked["queue"]))


class Decide(Handler):
    def post(self) -> None:
        asked, session = json.loads(self.request.body), self.session
        session.catch_up()
        decision = session.folder.decide(
            session.result(asked["paper"]),
            subject=str(asked["subject"]),
            text=str(asked["value"]),
            comment=str(asked.get("comment", "")),
            items=[float(each) for each in asked.get("items", [])],
            seen=asked["seen"],
        )
        session.write_soon()
        card = views.card(session.result(asked["paper"]), asked["queue"])
        self.write({"id": decision.id, "card": card})


class Write(Handler):
    async def post(self) -> None:
        await self.session.write_now()
        self.write({"problem": self.session.problem})


class Figure(Handler):
    def get(self, digest: str) -> None:
        picture = b64decode(store.load_figure(self.session.folder.path, digest))
        self.set_header("Content-Type", "image/svg+xml" if digest.endswith(SVG) else "image/png")
        self.set_header("Cache-Control", "private, max-age=3600")
        self.write(picture)


class Download(Handler):
    async def get(self, name: str) -> None:
        if name not in DOWNLOADS:
            raise HTTPError(404)
        await self.session.write_now()
        if self.session.problem:
            raise ValueError(self.session.problem)
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.write((self.session.folder.path / name).read_bytes())


ROUTES: dict[str, type[Handler]] = {
    r"([\w-]+\.(?:js|css)|)": Static,
    "status": Status,
    r"queue/([\w-]+)": Queue,
    "context": Context,
    "decide": Decide,
    "write": Write,
    r"figure/(\w+)": Figure,
    r"download/([\w.]+)": Download,
}


def listen(session: Session) -> tuple[HTTPServer, str]:
    """Start a server on a free port, and return it with the page's address."""
    token = secrets.token_urlsafe(24)
    routes: Any = [(f"/[^/]*/{path}", handler) for path, handler in ROUTES.items()]
    application = Application(routes, default_handler_class=Handler, session=session, token=token)
    logging.getLogger("tornado.access").disabled = True  # It would print the token.
    server = HTTPServer(application, max_body_size=MOST_REQUEST_BYTES)
    sockets = bind_sockets(0, HOST)
    server.add_sockets(sockets)
    return server, f"http://{HOST}:{sockets[0].getsockname()[1]}/{token}/"


def _open_privately(address: str, folder: Path) -> None:
    """Open the page through a private file, since any user can read a command's arguments."""
    page = folder / "review.html"
    page.write_text(f'<meta http-equiv="refresh" content="0; url={address}">', encoding="utf-8")
    webbrowser.open(page.as_uri())


async def _serve(session: Session, open_browser: bool) -> None:
    server, address = listen(session)
    print(f"Open {address}\nEach decision is saved at once. Press Ctrl+C to stop.", flush=True)
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl+C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    with TemporaryDirectory() as private:
        try:
            session.write_soon()
            if open_browser:
                await asyncio.to_thread(_open_privately, address, Path(private))
            await stopped.wait()
        finally:
            server.stop()
            await session.write_now()


def serve(folder: Path, marker: str, *, open_browser: bool) -> None:
    """Serve the page until Ctrl+C is pressed, and then write the outputs a last time."""
    gc.set_threshold(100_000)  # The default spends a third of the time searching a large class.
    session = Session(folder, marker)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(session, open_browser))
    if session.problem:
        raise ValueError(f"Your decisions are saved, but the outputs are old. {session.problem}")
    print("\nYour decisions are saved, and the outputs are up to date.", *session.notes, sep="\n")
