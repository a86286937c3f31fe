"""Imports only point down: publishing, then drawing, then tables, then judging, then maths."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import course_utils
from course_utils.paths import chapters

FLOORS = {
    "maths": 0,
    "mime": 0,
    "paths": 0,
    "exercises": 1,
    "tables": 2,
    "plots": 3,
    "explore": 3,
    "publish": 4,
    "classroom": 5,
    "cli": 6,
}


def test_no_module_imports_from_a_higher_floor():
    package, upward = Path(course_utils.__file__).parent, []
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        floor = FLOORS[path.relative_to(package).parts[0].removesuffix(".py")]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("course_utils"):
                for alias in node.names:
                    target = f"{node.module}.{alias.name}".split(".")[1]
                    if FLOORS.get(target, 4) > floor:
                        upward.append((path.name, target))
    assert upward == []


def test_only_chapter_14_imports_other_peoples_models():
    files = [*Path(course_utils.__file__).parent.rglob("*.py"), *chapters()]
    imports = re.compile(r'(?m)^(?: *")?(?:from|import) (?:sklearn|statsmodels)')
    importing = [path.name[:2] for path in files if imports.search(path.read_text("utf-8"))]
    assert importing == ["14"]


def test_the_maths_and_the_judge_load_only_numpy():
    code = (
        "import sys; from course_utils import check, cost; check('cost', cost); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "matplotlib", "scipy", "IPython"} & set(loaded)
