"""Run `course review`, and open its page."""

import signal
import subprocess
import sys
from contextlib import contextmanager

COURSE = [sys.executable, "-c", "from course_utils.cli import main; main()"]


@contextmanager
def reviewing(browser, folder):
    """Open the page. It fails if it logs an error, shows a dialog or asks another address."""
    command = [*COURSE, "review", str(folder), "--no-browser", "--marker", "Kim"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        page, problems = browser.new_page(viewport={"width": 1366, "height": 700}), []
        try:
            address = server.stdout.readline().split()[1]
            page.on("pageerror", problems.append)
            page.on("dialog", problems.append)
            page.on("request", lambda r: r.url.startswith(address) or problems.append(r.url))
            page.goto(address)
            yield page, server
            assert problems == []
        finally:
            page.close()
            server.send_signal(signal.SIGINT)
            server.communicate(timeout=60)
