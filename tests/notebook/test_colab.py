"""A notebook that is handed out sets itself up in Colab, and does nothing anywhere else."""

import importlib.util
import json
import subprocess
import sys
from importlib.metadata import Distribution
from types import ModuleType

import pytest

from course_utils import explore, paths
from course_utils.cli import main
from course_utils.notebook import colab
from course_utils.notebook.editions import handed_out, read_chapters
from course_utils.notebook.files import read_notebook
from course_utils.notebook.stamps import fingerprints
from course_utils.workspace.merging import Carried, merge
from tests.chapters import chapter, needs

ADDRESS = "https://github.com/school/course"


@pytest.fixture
def in_colab(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", ModuleType("google.colab"))


@pytest.fixture
def published(monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://github.com")
    monkeypatch.setenv("GITHUB_REPOSITORY", "school/course")


def commands_run(monkeypatch, address=ADDRESS, installed=False, status=0):
    commands = []

    def run(command):
        commands.append(command)
        return subprocess.CompletedProcess(command, status)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", run)
        patch.setattr(importlib.util, "find_spec", lambda name: installed)
        exec(colab.SET_UP.format(address=address), {})
    return commands


def test_outside_colab_it_does_nothing(monkeypatch):
    assert commands_run(monkeypatch) == commands_run(monkeypatch, address="") == []


def test_in_colab_it_installs_once_by_address_and_upgrades_nothing(monkeypatch, in_colab):
    (command,) = commands_run(monkeypatch)
    assert command[2:] == ["pip", "install", "--no-deps", "python-calamine", f"git+{ADDRESS}"]
    assert commands_run(monkeypatch, installed=True) == []


@pytest.mark.parametrize("trouble", [{"address": ""}, {"status": 1}])
def test_with_no_address_that_works_it_asks_for_one(monkeypatch, in_colab, trouble):
    with pytest.raises(RuntimeError, match="address of its public repository"):
        commands_run(monkeypatch, **trouble)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ({"url": f"{ADDRESS}.git", "vcs_info": {}}, ADDRESS),
        ({"url": "ssh://git@github.com/school/course", "vcs_info": {}}, ADDRESS),
        ({"url": "https://name:secret@github.com/school/course", "vcs_info": {}}, ""),
        ({"url": "file:///home/teacher/course", "vcs_info": {}}, ""),
        ({"url": f"{ADDRESS}/archive/main.zip", "archive_info": {}}, ""),
        (None, ""),
    ],
)
def test_an_installed_course_knows_where_it_came_from(monkeypatch, tmp_path, source, expected):
    if source:
        (tmp_path / "direct_url.json").write_text(json.dumps(source), "utf-8")
    monkeypatch.setattr(paths, "INSTALLED", True)
    monkeypatch.setattr(colab, "distribution", lambda name: Distribution.at(tmp_path))
    assert colab.address() == expected


@pytest.mark.parametrize("command", ["copy", "assign"])
def test_it_comes_after_the_title_and_before_any_code(tmp_path, capsys, published, command):
    main([command, str(tmp_path)])
    files = list(tmp_path.rglob("*.ipynb"))
    assert len(files) >= len(paths.chapters() + paths.projects())
    for cells in (read_notebook(file).cells for file in files):
        first, *rest = [cell.source for cell in cells if cell.cell_type == "code"]
        assert cells[0].cell_type == "markdown"
        assert f'address = "{ADDRESS}"' in first
        assert "google.colab" not in "".join(rest)
    assert "Colab" not in capsys.readouterr().out


def test_a_teacher_is_told_when_there_is_no_address(monkeypatch, tmp_path, capsys):
    needs(2)
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://git.school.internal")
    monkeypatch.setenv("GITHUB_REPOSITORY", "school/course")
    main(["assign", str(tmp_path), "--chapters", "2"])
    assert "has no public one" in capsys.readouterr().out
    assert b"school.internal" not in next(tmp_path.iterdir()).read_bytes()


def test_only_a_new_address_calls_for_an_update_and_it_replaces_the_old(monkeypatch, published):
    worked = read_chapters()[chapter(2).stem]
    old = handed_out(worked, "learner")
    assert fingerprints(old.cells) == fingerprints(handed_out(worked, "learner").cells)
    monkeypatch.setenv("GITHUB_REPOSITORY", "school/moved")
    new = handed_out(worked, "learner")
    assert merge(old, new, fingerprints(old.cells)) == Carried(answers=0, others=0)
    (set_up,) = [cell.source for cell in new.cells if "google.colab" in cell.source]
    assert "school/moved" in set_up


def test_in_colab_an_explorer_is_html_in_which_a_title_stays_text(towns, in_colab):
    explorer = explore.fit_by_eye(towns, title="</script><script>alert(1)")
    before = json.dumps(explorer.figure)
    html = explorer._repr_mimebundle_()["text/html"]
    assert "Plotly.addFrames" in html
    assert "<script>alert" not in html
    assert json.dumps(explorer.figure) == before
