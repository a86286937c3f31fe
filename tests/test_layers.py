"""Imports only point down: publishing, then drawing and judging, then tables, then maths."""

import ast
import subprocess
import sys
from pathlib import Path

import course_utils

FLOORS = {
    "maths": 0,
    "paths": 0,
    "tables": 1,
    "plots": 2,
    "explore": 2,
    "exercises": 2,
    "publish": 3,
    "cli": 3,
}


def test_no_module_imports_from_a_higher_floor():
    package, upward = Path(course_utils.__file__).parent, []
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        floor = FLOORS[path.relative_to(package).parts[0].removesuffix(".py")]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("course_utils"):
                for alias in node.names:
                    target = f"{node.module}.{alias.name}".split(".")[1]
                    if FLOORS.get(target, 3) > floor:
                        upward.append((path.name, target))
    assert upward == []


def test_the_maths_loads_only_numpy():
    code = "import sys; from course_utils import cost; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "matplotlib", "scipy", "IPython"} & set(loaded)
