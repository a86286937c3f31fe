"""`course start` finds the learner's folder, and is unharmed by the user's own Jupyter."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from jupyterlab.labapp import LabApp

from course_utils import paths
from course_utils.cli import main
from course_utils.workspace.lab import left_off
from tests.chapters import chapter

FIRST, SECOND, THIRD = (chapter(number).name for number in (1, 2, 3))
MEMORY = ".config/where-to-open-next/folders.json"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    """A home folder with an empty clone in it, and no trace of the real ones."""
    theirs = {key: value for key, value in os.environ.items() if key[:4] not in ("JUPY", "XDG_")}
    for name in theirs.keys() ^ os.environ.keys():
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "JUPYTER_CONFIG_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(paths, "ROOT", tmp_path / "clone")
    return tmp_path.resolve()


@pytest.fixture
def start(monkeypatch, home, course):
    """Run `course start` from a folder in the home, and return the one that JupyterLab gets."""

    def start(where, *words):
        (home / where).mkdir(exist_ok=True)
        monkeypatch.chdir(home / where)
        monkeypatch.setattr(LabApp, "launch_instance", start.launches.append)
        main(["start", *words])
        root = start.launches[-1][0].removeprefix("--ServerApp.root_dir=")
        return os.path.relpath(root, home).replace(os.sep, "/")

    (paths.NOTEBOOKS / "01_one.ipynb").rename(paths.NOTEBOOKS / FIRST)
    (paths.DATA / "towns.csv").rename(paths.DATA / "franchise.csv")
    start.launches = []
    return start


@pytest.mark.parametrize(
    ("words", "folder", "passed_on"),
    [
        (["--port", "9000", "--no-browser"], "my-course", ["--port", "9000", "--no-browser"]),
        (["mine", "--port=9000", "--worked"], "mine", ["--port=9000"]),
    ],
)
def test_the_first_start_opens_chapter_1(start, home, capsys, words, folder, passed_on):
    assert start(".", *words) == folder
    assert start.launches[0][-len(passed_on) :] == passed_on
    assert f"--LabApp.default_url=/lab/tree/{FIRST}" in start.launches[0]
    assert f"Opening {FIRST} in {home / folder}" in capsys.readouterr().out


def test_each_edition_is_found_from_anywhere(start, home):
    assert start("a", "mine") == "a/mine"
    assert start("a", "--worked") == "a/my-course-worked"
    assert start("a", "my-course-worked") == "a/my-course-worked"
    (home / "downloads").mkdir()
    shutil.copy(home / "a/mine" / FIRST, home / "downloads")
    assert start("downloads") == "a/mine"
    assert start("a/mine", "--worked") == "a/my-course-worked"


def test_the_current_folder_comes_before_the_last_one(start):
    assert start("a") == "a/my-course"
    assert start("b", "mine") == "b/mine"
    assert start("a") == "a/my-course"
    assert start("b/mine") == "b/mine"


@pytest.mark.parametrize("memory", ["", "[]", '{"format": 1, "folders": {"learner": 3}}'])
def test_with_nothing_remembered_the_clones_folder_is_found(start, home, memory):
    (home / "clone/my-course").mkdir(parents=True)
    (home / MEMORY).parent.mkdir(parents=True)
    (home / MEMORY).write_text(memory)
    assert start("b") == "clone/my-course"
    saved = {"format": 1, "folders": {"learner": str(home / "clone/my-course")}}
    assert json.loads((home / MEMORY).read_text()) == saved


def test_a_folder_that_has_gone_is_not_replaced_by_a_blank_one(start, home):
    start("a")
    (home / "a/my-course").rename(home / "moved")
    with pytest.raises(SystemExit, match=r"has gone: .*my-course\n.*course start FOLDER"):
        start("b")
    assert list(home.glob("*/my-course")) == []
    assert start(".", "moved") == start("b") == "moved"


def test_a_config_folder_that_cannot_be_written_stops_nothing(start, home, capsys):
    (home / ".config").touch()
    assert start("a") == "a/my-course"
    assert "could not be remembered" in capsys.readouterr().out


def test_a_later_releases_memory_is_left_alone(start, home):
    (home / MEMORY).parent.mkdir(parents=True)
    (home / MEMORY).write_text('{"format": 2}')
    assert start("a", "mine") == "a/mine"
    assert (home / MEMORY).read_text() == '{"format": 2}'


def test_with_no_tabs_on_record_it_reopens_the_last_notebook_worked_in(home):
    (home / ".ipynb_checkpoints").mkdir()
    for time, name in enumerate([FIRST, SECOND, THIRD]):
        (home / name).touch()
        os.utime(home / name, (0, 1e9 + time))
    assert left_off(home) == FIRST
    for name in (FIRST, SECOND):
        (home / ".ipynb_checkpoints" / name.replace(".ipynb", "-checkpoint.ipynb")).touch()
    assert left_off(home) == SECOND


@pytest.mark.slow
def test_the_users_own_folders_and_kernels_are_set_aside(home):
    owners = ["ServerApp", "NotebookApp", "LabApp", "ContentsManager", "FileContentsManager"]
    owners += ["LargeFileManager", "AsyncFileContentsManager", "AsyncLargeFileManager"]
    config = {name: {"preferred_dir": str(home / "gone"), "root_dir": str(home)} for name in owners}
    config["NotebookApp"] = {"preferred_dir": str(home), "notebook_dir": str(home)}
    config["MappingKernelManager"] = {"default_kernel_name": "ir"}
    (home / ".jupyter").mkdir()
    (home / "my-course").mkdir()
    for name in ("server", "lab", "notebook"):
        (home / f".jupyter/jupyter_{name}_config.json").write_text(json.dumps(config))
    (home / "kernels/python3").mkdir(parents=True)
    (home / "kernels/python3/kernel.json").write_text('{"argv": ["theirs"], "display_name": "x"}')
    code = """
from jupyter_server.serverapp import ServerApp
from course_utils.workspace.starting import Path, start

def report(app):
    kernel = app.kernel_spec_manager.get_kernel_spec(app.kernel_manager.default_kernel_name)
    print(app.contents_manager.root_dir, kernel.argv[0], sep="\\n")

ServerApp.start = report
start(Path("my-course").resolve(), "learner", ["--port=0"])
"""
    said = subprocess.check_output(
        [sys.executable, "-c", code], cwd=home, env=os.environ | {"JUPYTER_PATH": str(home)}
    )
    assert said.decode().splitlines()[-2:] == [str(home / "my-course"), sys.executable]
