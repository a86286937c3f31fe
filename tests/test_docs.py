"""The README and the docs stay true to the code."""

import re
import shlex
import tomllib

import pytest

from course_utils import cli
from course_utils.paths import DOCS, ROOT, reference_pages
from tests.chapters import is_deleted

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md")), *reference_pages()]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def snippets(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    files = [page.parent / target for target in targets]
    assert [file for file in files if not file.exists() and not is_deleted(file)] == []


def test_every_course_command_is_understood():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = re.findall(r"(?:`|run\.py )course (\w+ [^`#\n]*)", text)
    assert len(commands) > 8
    for command in commands:
        words = shlex.split(command)
        assert cli._parse(words).command == words[0]


def test_the_example_table_is_read():
    [snippet] = snippets(DOCS / "reading-tables.md")
    exec(snippet, namespace := {})
    assert namespace["table"].shape == (40, 3)


def test_conda_gets_the_same_packages_as_pip():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text(encoding="utf-8").replace("-base", "")
    assert [each for each in project["dependencies"] if f"- {each}\n" not in conda] == []


def test_the_version_is_the_changelogs_latest_release(capsys):
    latest = re.search(r"(?m)^## (.+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1]
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"{latest}\n"
