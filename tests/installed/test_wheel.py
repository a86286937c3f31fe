"""The course as someone gets it without a clone. This downloads packages, so only CI runs it."""

import os
import subprocess

import pytest

from course_utils.paths import ROOT, chapters, projects

UV = ROOT / ".uv" / "bin" / "uv"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_course_has_its_chapters_data_and_site(tmp_path, route):
    def run(*command):
        environment = os.environ | {
            "VIRTUAL_ENV": str(tmp_path / "env"),
            "XDG_CONFIG_HOME": str(tmp_path / "config"),
            "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        }
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    source = f"git+{ROOT.as_uri()}"
    if route == "wheel":
        run(UV, "build", ROOT, "--out-dir", "dist")
        source = next(tmp_path.glob("dist/*.whl")).as_uri()
    run(UV, "venv", "env")
    run(UV, "pip", "install", f"where-to-open-next[site] @ {source}")
    course = tmp_path / "env" / "bin" / "course"

    run(course, "start", "--show-config")
    assert len(list(tmp_path.glob("my-course/*.ipynb"))) == len(chapters() + projects())
    assert any(tmp_path.glob("env/**/workspace/jupyter/labconfig/default_setting_overrides.json"))
    run(course, "refresh", "my-course/06_the_fitted_line.ipynb")
    assert b"$44,555" in (tmp_path / "my-course" / "06_the_fitted_line.ipynb").read_bytes()
    run(course, "site", "site")
    assert (tmp_path / "site" / "index.html").is_file()
