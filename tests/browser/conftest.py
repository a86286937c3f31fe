"""One website for the browser tests that need all of it."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from course_utils.site import build_site
from tests.browser.lite import PACKAGES

# A wait ends as soon as its condition holds, so only a test that fails takes this long.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("web") / "our course", PACKAGES).parent


@pytest.fixture(scope="session")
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
    context.set_default_timeout(PATIENCE_MS)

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
