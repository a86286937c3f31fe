"""`course start` in a real browser: it keeps work, and Run All finishes in every chapter."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from course_utils.paths import chapters
from tests.chapters import chapter

SETTINGS = ".jupyter/lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
CONNECTED = """window.jupyterapp?.shell.currentWidget?.sessionContext
    ?.session?.kernel?.connectionStatus === 'connected'"""
STATE = """() => jupyterapp.shell.currentWidget.content.model.toJSON().cells
    .filter(cell => cell.cell_type === 'code')"""


@contextmanager
def started(home, where):
    """Run `course start` in a folder, as a user whose home is `home`, and yield its address."""
    theirs = {name: value for name, value in os.environ.items() if not re.match("JUPY|XDG", name)}
    theirs |= {"HOME": str(home), "JUPYTER_PREFER_ENV_PATH": "0"}
    course = [sys.executable, "-c", "from course_utils.cli import main; main()"]
    options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--port", "0"]
    offline = ["--LabApp.extension_manager=readonly", "--LabApp.news_url="]
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            [*course, "start", *options, *offline], cwd=where, env=theirs, stderr=log
        )
    try:
        for _ in range(1200):
            found = re.search(r"http://127\.0\.0\.1:\S+token=\w+\s", (home / "log").read_text())
            if found or server.poll() is not None:
                break
            time.sleep(0.1)
        assert found, (home / "log").read_text()
        yield found[0].strip()
    finally:
        server.terminate()
        server.wait()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


@contextmanager
def opened(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(address)
        page.wait_for_function(CONNECTED)
        yield page


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    home = tmp_path_factory.mktemp("learner")
    write(home / SETTINGS, {"windowingMode": "none"})
    with started(home, home) as address:
        yield address


def test_an_unsaved_answer_is_there_next_time_whatever_the_users_jupyter(browser, tmp_path):
    home, elsewhere, third = tmp_path, tmp_path / "elsewhere", chapter(3).name
    elsewhere.mkdir()
    write(home / SETTINGS, {"windowingMode": "none"})
    write(
        home / ".jupyter/jupyter_server_config.json",
        {"FileContentsManager": {"preferred_dir": str(elsewhere)}},
    )
    write(
        home / ".local/share/jupyter/kernels/python3/kernel.json",
        {"argv": [str(home / "another-python")], "display_name": "Theirs", "language": "python"},
    )

    with started(home, home) as address, opened(browser, address) as page:
        page.evaluate("path => void jupyterapp.commands.execute('docmanager:open', {path})", third)
        expect(page.locator(".jp-Notebook:visible h1")).to_contain_text("3. ")
        page.wait_for_function(CONNECTED)
        page.locator(".jp-CodeCell .cm-content:visible").first.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type("import sys; print('I am', sys.prefix)")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text(f"I am {sys.prefix}")).to_be_visible()
        # JupyterLab's own first save would come after two minutes.
        for _ in range(600):
            if f"I am {sys.prefix}" in (home / "my-course" / third).read_text(encoding="utf-8"):
                break
            page.wait_for_timeout(100)

    (home / "my-course" / chapter(1).name).touch()  # Now the newest, as after an update.
    with started(home, elsewhere) as address, opened(browser, address) as page:
        assert third in address
        expect(page.get_by_text(f"I am {sys.prefix}")).to_be_visible()
    assert list(elsewhere.iterdir()) == []
    assert not any(home.glob(".jupyter/**/docmanager-extension/*"))
    assert not (home / ".jupyter/labconfig").exists()


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_run_all_in_the_learners_edition(browser, address, path):
    assert chapter(1).name in address
    with opened(browser, address.replace(chapter(1).name, path.name) + "&reset") as page:
        expect(page.locator(".jp-Notebook h1")).to_contain_text(f"{int(path.name[:2])}. ")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function(f"({STATE})().every(cell => cell.execution_count)", polling=500)

        outputs = [output for cell in page.evaluate(STATE) for output in cell["outputs"]]
        assert not [out for out in outputs if "ename" in out or out.get("name") == "stderr"]
        expect(page.locator(".jp-OutputArea .feedback").first).to_contain_text("not tried yet")
        # Every formula has a line to itself, so any inside a sentence is money gone wrong.
        expect(page.locator("mjx-container:not([display])")).to_have_count(0)
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


SLOW_SAVES = """() => {
    const { contents } = jupyterapp.serviceManager, save = contents.save.bind(contents);
    const { model } = jupyterapp.shell.currentWidget.context;
    window.saves = 0;
    contents.save = async (...request) => {
        const reply = await save(...request);
        if (saves === 0) {  // The file is written, and the reply comes after two more autosaves.
            model.cells.get(0).sharedModel.setSource("Typed during a save");
            await new Promise((resolve) => setTimeout(resolve, 5000));
        }
        saves += 1;
        return reply;
    };
    model.cells.get(0).sharedModel.setSource("Typed first");
}"""
EDIT = "jupyterapp.shell.currentWidget.context.model.cells.get(0).sharedModel.setSource('More')"


def test_only_another_programs_change_is_reported_however_slow_a_save_is(browser, tmp_path):
    file = tmp_path / "my-course" / chapter(1).name
    with started(tmp_path, tmp_path) as address, opened(browser, address) as page:
        dialog = page.get_by_text("File Changed")
        page.evaluate(SLOW_SAVES)
        page.wait_for_function("saves >= 1")
        assert dialog.count() == 0
        page.wait_for_function("saves >= 2 && !jupyterapp.shell.currentWidget.context.model.dirty")
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        assert "Typed during a save" in file.read_text(encoding="utf-8")

        file.write_bytes(file.read_bytes().replace(b"Typed during a save", b"From elsewhere"))
        page.evaluate(EDIT)
        dialog.wait_for()
        assert "From elsewhere" in file.read_text(encoding="utf-8")
