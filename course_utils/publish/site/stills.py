"""Draw a still picture for each explorer that needs a kernel, without running its chapter."""

import ast
from base64 import b64encode
from typing import Any

from nbformat import NotebookNode


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except ValueError:
        return None  # A range that an earlier cell worked out: the explorer will choose its own.


def _still(source: str) -> bytes | None:
    from course_utils import explore, load_franchise

    match ast.parse(source[source.index("explore.fit_by_eye(") :]).body[0]:
        case ast.Expr(ast.Call(args=[ast.Name("towns"), *ranges], keywords=keywords)):
            given = {each.arg: _literal(each.value) for each in keywords}
            options = {name: value for name, value in given.items() if name and value is not None}
            explorer = explore.fit_by_eye(load_franchise(), *map(_literal, ranges), **options)
            return explorer.picture.paint(explorer.theta)
    return None


def add_stills(notebook: NotebookNode) -> None:
    """Give each `fit_by_eye` of the towns its opening picture. Any other keeps only its words."""
    for cell in notebook.cells:
        if cell.get("outputs") and "\nexplore.fit_by_eye(" in f"\n{cell.source}":
            picture = _still(cell.source)
            if picture and "data" in cell.outputs[-1]:
                cell.outputs[-1].data["image/jpeg"] = b64encode(picture).decode()
