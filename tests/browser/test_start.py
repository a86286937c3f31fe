"""`course start` opens chapter 1 in a real browser, and Run All finishes in every chapter."""

import os
import re
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from course_utils.paths import chapters

STATE = """() => jupyterapp.shell.currentWidget.content.model.toJSON().cells
    .filter(cell => cell.cell_type === 'code')"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    home = tmp_path_factory.mktemp("learner")
    settings = home / "settings" / "@jupyterlab" / "notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    private = {
        name: str(home / name.split("_")[1].lower())
        for name in ["JUPYTER_CONFIG_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    }
    course = [sys.executable, "-c", "from course_utils.cli import main; main()"]
    options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--port", "0"]
    offline = ["--LabApp.extension_manager=readonly", "--LabApp.news_url="]
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            [*course, "start", *options, *offline], cwd=home, env=os.environ | private, stderr=log
        )
    try:
        for _ in range(600):
            if found := re.search(
                r"http://127\.0\.0\.1:\S+token=\w+\s", (home / "log").read_text()
            ):
                break
            time.sleep(0.1)
        assert found, (home / "log").read_text()
        yield found[0].strip()
    finally:
        server.terminate()
        server.wait()


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_run_all_in_the_learners_edition(browser, address, path):
    assert chapters()[0].name in address
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(address.replace(chapters()[0].name, path.name) + "&reset")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext"
            "?.session?.kernel?.connectionStatus === 'connected'"
        )
        expect(page.locator(".jp-Notebook h1")).to_contain_text(f"{int(path.name[:2])}. ")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function(f"({STATE})().every(cell => cell.execution_count)", polling=500)

        outputs = [output for cell in page.evaluate(STATE) for output in cell["outputs"]]
        assert not [out for out in outputs if "ename" in out or out.get("name") == "stderr"]
        expect(page.locator(".jp-OutputArea .feedback").first).to_contain_text("not tried yet")
        # Every formula has a line to itself, so any inside a sentence is money gone wrong.
        expect(page.locator("mjx-container:not([display])")).to_have_count(0)
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
