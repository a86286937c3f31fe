"""run.py in a small clone of its own. This downloads packages, so only CI runs it."""

import os
import shutil
import subprocess
import sys
import venv
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from course_utils.paths import ROOT

PROJECT = """
[project]
name = "course-utils"
version = "1"
dependencies = ["tqdm"]

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
"""
UV = ROOT / ".uv" / "bin" / "uv"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = tmp_path / "clone"
    (clone / "course_utils").mkdir(parents=True)
    (clone / "course_utils" / "__init__.py").touch()
    (clone / "pyproject.toml").write_text(PROJECT)
    shutil.copy(ROOT / "run.py", clone)
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("UV_PROJECT_ENVIRONMENT", raising=False)
    return clone


@pytest.fixture
def locked(clone):
    (clone / ".uv").symlink_to(ROOT / ".uv")
    subprocess.run([UV, "lock"], cwd=clone, check=True)
    return clone


def run(clone, *words, python=sys.executable, **variables):
    command = [python, clone / "run.py", *words]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def test_the_first_run_compiles_and_uses_the_python_that_ran_it(locked):
    (locked / ".python-version").write_text("3.8")
    done = run(locked, "python", "-c", "import sys; print(sys.version)")
    assert done.stdout.strip() == sys.version
    assert any(locked.glob("course_utils/__pycache__/*.pyc"))
    assert any(locked.glob(".venv/**/tqdm/__pycache__/*.pyc"))
    assert run(locked, "python", "-c", "raise SystemExit(7)").returncode == 7


@pytest.mark.parametrize("made_by_release", [False, True])
def test_a_moved_clone_works_offline(locked, made_by_release):
    if made_by_release:
        subprocess.run([UV, "run", "--frozen", "tqdm", "--version"], cwd=locked, check=True)
    else:
        run(locked, "tqdm", "--version").check_returncode()
    moved = locked.rename(locked.with_name("Zoë's course"))
    run(moved, "tqdm", "--version", UV_OFFLINE="1").check_returncode()
    done = run(moved, "python", "-Ic", "import course_utils; print(course_utils.__file__)")
    assert done.stdout.startswith(str(moved))


def test_a_users_own_environment_keeps_what_is_in_it(locked):
    venv.create(locked / ".venv", symlinks=True)
    (packages,) = locked.glob(".venv/lib/*/site-packages")
    (packages / "mine.py").write_text("print('still here')")
    assert run(locked, "python", "-c", "import mine, tqdm").stdout == "still here\n"


def test_a_python_without_pip_is_told_so(clone, tmp_path):
    venv.create(tmp_path / "bare")
    said = run(clone, "course", python=tmp_path / "bare/bin/python").stderr
    assert "no pip" in said
    assert "internet" not in said


def test_a_network_with_only_a_mirror_is_pointed_to_pip(locked):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as refusing:
        Thread(target=refusing.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{refusing.server_port}"
        lock = locked / "uv.lock"
        lock.write_text(lock.read_text().replace("https://files.pythonhosted.org", address))
        said = run(locked, "course", UV_HTTP_RETRIES="0").stderr
        refusing.shutdown()
    assert "A download failed" in said
    assert "pip install ." in said


def test_another_failure_is_not_blamed_on_the_network(locked):
    (locked / "uv.lock").write_text("cut sho")
    said = run(locked, "course").stderr
    assert "for the reason above" in said
    assert "internet" not in said
