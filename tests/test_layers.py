"""Imports only point down, by the floors that docs/contributing.md lists."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import course_utils
from course_utils.paths import chapters
from tests.chapters import needs

PACKAGE = Path(course_utils.__file__).parent
FLOORS = [
    {"mime", "paths"},
    {"maths"},
    {"exercises", "tables"},
    {"plots", "explore"},
    {"content"},
    {"notebook"},
    {"workspace", "classroom", "site", "slides"},
    {"cli"},
]
FLOOR_OF = {name: floor for floor, names in enumerate(FLOORS) for name in names}
ACROSS_A_FLOOR = {("explore", "plots"), ("site", "slides"), ("classroom", "slides")}


def imports():
    """Yield each module's path, and that of each thing that it imports from the package."""
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        module = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("course_utils"):
                for alias in node.names:
                    yield module, (*node.module.split(".")[1:], alias.name)


def test_every_folder_has_a_floor():
    found = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {name.removesuffix(".py") for name in found} - {"__init__"} == FLOOR_OF.keys()


def test_imports_point_down():
    pairs = {(module[0], target[0]) for module, target in imports() if module[0] != target[0]}
    # A public name such as `fit` has no floor, so it may not be imported from the top.
    not_down = {(a, b) for a, b in pairs if FLOOR_OF.get(b, len(FLOORS)) >= FLOOR_OF[a]}
    assert not_down == ACROSS_A_FLOOR


def test_nothing_in_the_content_imports_another_chapter_except_a_project():
    inside = [(a[1], b[1]) for a, b in imports() if a[0] == b[0] == "content" and a[1] != b[1]]
    importing = {a for a, b in inside if b.startswith("chapter")}
    assert {name for name in importing if not name.startswith("project")} == set()


def test_no_question_uses_a_private_attribute_of_a_franchise():
    """Outside franchises/, no private attribute is read but an object's own, through `self`."""
    content, found = PACKAGE / "content", []
    for path in set(content.rglob("*.py")) - set(content.glob("franchises/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            private = isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr)
            if private and ast.unparse(node.value) != "self":
                found.append(f"{path}: {ast.unparse(node)}")
    assert found == []


def test_other_peoples_models_are_first_imported_in_chapter_14_and_never_by_the_package():
    needs(14)
    files = [*PACKAGE.rglob("*.py"), *(path for path in chapters() if int(path.name[:2]) <= 14)]
    libraries = re.compile(r'(?m)^(?: *")?(?:from|import) (?:sklearn|statsmodels)')
    importing = [path.name[:2] for path in files if libraries.search(path.read_text("utf-8"))]
    assert importing == ["14"]


def test_the_maths_and_the_judge_load_only_numpy():
    code = (
        "import sys; from course_utils import check, cost; check('cost', cost); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "matplotlib", "scipy", "IPython"} & set(loaded)
