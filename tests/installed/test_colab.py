"""Handed-out notebooks on Colab's versions, with an empty stand-in for its `google.colab`.

This downloads packages, so only CI runs it. The course is installed from the last commit.
"""

import json
import os
import subprocess
import sys
from importlib.metadata import distributions

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

from course_utils.exercises.feedback import RESULT
from course_utils.mime import PLOTLY
from course_utils.notebook.editions import handed_out, read_chapters, read_projects
from course_utils.notebook.files import tagged
from course_utils.paths import ROOT

UV = ROOT / ".uv" / "bin" / "uv"
COLAB = """
    beautifulsoup4==4.13.5 ipykernel==6.17.1 ipython==7.34.0 jinja2==3.1.6 matplotlib==3.10.0
    numpy==2.0.2 pandas==2.2.3 pip==24.1.2 plotly==5.24.1 scikit-learn==1.6.1 scipy==1.16.3
    seaborn==0.13.2 statsmodels==0.14.6
"""


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """A folder with Colab's packages in `env`, and a kernel that starts as Colab's does."""
    folder = tmp_path_factory.mktemp("colab")
    python = folder / "env" / "bin" / "python"
    subprocess.run([UV, "venv", "--python", sys.executable, folder / "env"], check=True)
    subprocess.run([UV, "pip", "install", "--python", python, *COLAB.split()], check=True)
    (packages(folder) / "google" / "colab").mkdir(parents=True)
    start = ["-m", "ipykernel", "-f", "{connection_file}", "-c", "import google.colab"]
    kernel = {"argv": [str(python), *start], "display_name": "Colab", "language": "python"}
    (folder / "colab").mkdir()
    (folder / "colab" / "kernel.json").write_text(json.dumps(kernel), "utf-8")
    return folder


def packages(colab):
    return next(colab.glob("env/lib/*/site-packages"))


def versions(colab):
    return {(each.name, each.version) for each in distributions(path=[str(packages(colab))])}


@pytest.fixture(scope="module")
def ran(colab):
    """Run notebooks with their solutions in place. Return them, and the packages there before."""
    before, notebooks = versions(colab), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITHUB_SERVER_URL", "https://github.com")
        patch.setenv("GITHUB_REPOSITORY", "school/course")
        # Git reads this clone in place of that address, and may use no other protocol.
        git = {
            "GIT_ALLOW_PROTOCOL": "file",
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"url.{ROOT.as_uri()}.insteadOf",
            "GIT_CONFIG_VALUE_0": "https://github.com/school/course",
        }
        environment = {k: v for k, v in os.environ.items() if k != "MPLBACKEND"} | git
        for name, worked in (read_chapters() | read_projects()).items():
            if name.startswith(("02", "04", "11", "14", "project_1")):
                notebooks[name] = handed_out(worked, "worked")
                client = NotebookClient(notebooks[name], kernel_name="colab", timeout=300)
                manager = KernelSpecManager(kernel_dirs=[str(colab)])
                client.create_kernel_manager().kernel_spec_manager = manager
                client.execute(cwd=str(colab), env=environment)
    return notebooks, before


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def test_the_set_up_adds_two_packages_and_changes_none(colab, ran):
    changed = {name.replace("_", "-") for name, _ in versions(colab) ^ ran[1]}
    assert changed == {"python-calamine", "where-to-open-next"}


def test_the_verdicts_and_pictures_are_the_saved_ones_with_no_warning(ran):
    def shown(notebook):
        data = [output.get("data", {}) for output in outputs(notebook)]
        verdicts = [each["text/plain"].splitlines()[0] for each in data if RESULT in each]
        return verdicts, sum("image/png" in each for each in data)

    saved = read_chapters() | read_projects()
    assert len(ran[0]) == 5
    for name, notebook in ran[0].items():
        checks = [cell for cell in notebook.cells if tagged(cell, "answer") and "outputs" in cell]
        assert len(shown(notebook)[0]) == len(checks)
        assert shown(notebook) == shown(saved[name])
        assert [each.text for each in outputs(notebook) if each.get("name") == "stderr"] == []


def test_an_explorers_slider_moves_in_a_browser(colab, ran, browser):
    data = [output.get("data", {}) for output in outputs(ran[0]["02_the_hypothesis"])]
    html = next(each["text/html"] for each in data if PLOTLY in each)
    script = packages(colab) / "plotly" / "package_data" / "plotly.min.js"
    with browser.new_page(offline=True) as page:
        shared = {"Access-Control-Allow-Origin": "*"}
        page.route("https://cdn.plot.ly/*", lambda to: to.fulfill(path=script, headers=shared))
        page.set_content(html)
        readout = page.locator(".subplot.x9y9 .textpoint").first
        before = readout.text_content()
        page.locator(".slider-rail-touch-rect").first.click(position={"x": 15, "y": 10})
        readout.filter(has_not_text=before).wait_for()
        assert readout.text_content().startswith("h(x) = −14 ")
