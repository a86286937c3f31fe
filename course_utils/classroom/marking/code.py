"""Learn what can be learnt from a student's code by looking at it."""

import ast
from collections.abc import Iterable
from typing import Any

from course_utils.exercises.parsing import parsed

NOT_PLAIN: Any = object()


def _calls(node: ast.AST, name: str) -> list[ast.Call]:
    calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)]
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id == name]


def _essence(source: str, *, checks: bool = True) -> list[str]:
    """Return code without its comments and layout, and if asked, without its checks."""
    if (statements := parsed(source)) is None:
        return source.split()
    return [ast.dump(each) for each in statements if checks or not _calls(each, "check")]


def same(one: str, other: str) -> bool:
    """Say whether two pieces of code differ only in comments and layout."""
    return one == other or _essence(one) == _essence(other)


def is_blank(source: str, starter: str) -> bool:
    """Say whether an answer's cell is still as it was handed out."""
    given = [
        argument
        for statement in parsed(source) or []
        for call in _calls(statement, "check")
        for argument in call.args[1:2]
    ]
    named = all(isinstance(argument, ast.Name) for argument in given)
    return named and _essence(source, checks=False) == _essence(starter)


def appears(definition: str, sources: Iterable[str]) -> bool:
    """Say whether some code is in any of these cells."""
    sources = list(sources)
    if any(definition.strip() in source for source in sources):
        return True
    return set(_essence(definition)) <= {each for source in sources for each in _essence(source)}


def course_calls(source: str, sources: Iterable[str]) -> set[str]:
    """Return the functions that a cell calls, and that any of these import from the course."""
    importing = (each for text in sources if "course_utils" in text for each in parsed(text) or [])
    names = [
        name
        for statement in importing
        if isinstance(statement, ast.ImportFrom) and statement.module == "course_utils"
        for name in statement.names
    ]
    body = ast.Module(parsed(source) or [], [])
    return {each.name for each in names if _calls(body, each.asname or each.name)}


def _value(node: ast.expr, statements: list[ast.stmt]) -> Any:
    """Return what a literal is, or what a name is if one plain assignment sets it."""
    if isinstance(node, ast.Name):
        settings = [
            each.value
            for each in statements
            if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == node.id
        ]
        if len(settings) != 1:
            return NOT_PLAIN
        node = settings[0]
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, OverflowError):
        return NOT_PLAIN


def literal_answer(source: str, variable: str) -> Any:
    """Return the answer in a cell that only writes one down, or else `NOT_PLAIN`."""
    statements = parsed(source) or []
    checks = [call for each in statements for call in _calls(each, "check")]
    others = [each for each in statements if not _calls(each, "check")]
    if len(others) > 1 or len(checks) > 1:
        return NOT_PLAIN
    given = checks[0].args[1:2] if checks else [ast.Name(variable)]
    return _value(given[0], statements) if given else NOT_PLAIN


def names_read(source: str) -> set[str]:
    """Return every name that some code mentions."""
    nodes = (node for statement in parsed(source) or [] for node in ast.walk(statement))
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _identity_statements(sources: Iterable[str]) -> list[ast.stmt]:
    relevant = [source for source in sources if "my_franchise" in source or "STUDENT" in source]
    return [statement for source in relevant for statement in parsed(source) or []]


def typed_student(sources: Iterable[str]) -> str:
    """Return the id that a chapter's STUDENT cell holds, or nothing if it is not written out."""
    student = _value(ast.Name("STUDENT"), _identity_statements(sources))
    return str(student) if isinstance(student, str | int) else ""


def typed_identity(sources: Iterable[str]) -> tuple[Any, Any] | None:
    """Return the id and class code that `mine` is last drawn from, if they are written out."""
    statements = _identity_statements(sources)
    settings = [each for each in statements if ast.unparse(each).startswith("mine =")]
    for call in [call for each in settings for call in _calls(each, "my_franchise")][-1:]:
        arguments = dict(zip(["project", "student", "class_code"], call.args, strict=False))
        arguments |= {str(keyword.arg): keyword.value for keyword in call.keywords}
        student, code = (
            _value(arguments.get(name, ast.Constant("")), statements)
            for name in ("student", "class_code")
        )
        if isinstance(student, str | int) and isinstance(code, str | int):
            return student, code
    return None
