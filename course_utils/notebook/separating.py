"""Cut a teacher's file of exercises down to one, so that homework carries no other's solution."""

import ast
from collections.abc import Sequence
from contextlib import suppress

from course_utils.exercises.answer_keys import key_fingerprint
from course_utils.exercises.catalogue import defined_by
from course_utils.exercises.parsing import names_in
from course_utils.exercises.record import Exercise


def _is_needed(statement: ast.stmt, used: set[str]) -> bool:
    """Say whether a statement may matter to code that reads the names in `used`."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name in used
        case ast.Assign() | ast.AnnAssign():
            assigned = names_in(statement, ast.Store)
            return not assigned or bool(assigned & used)
        case ast.Expr(ast.Constant()):
            return False
    return True


def _without_unused(module: ast.Module) -> ast.Module:
    """Remove each definition that EXERCISES does not depend on."""
    while True:
        used = names_in(module, ast.Load) | {"EXERCISES"}
        needed = [statement for statement in module.body if _is_needed(statement, used)]
        if needed == module.body:
            return module
        module.body = needed


def _keeping_item(source: str, place: int) -> str:
    """Return the file with only the item at `place` in its list of exercises."""
    module = ast.parse(source)
    for statement in module.body:
        match statement:
            case ast.Assign([ast.Name("EXERCISES")], ast.List() as listed):
                listed.elts = listed.elts[place : place + 1]
    return ast.unparse(_without_unused(module))


def _identity(exercise: Exercise) -> tuple[str, str, str]:
    return exercise.name, exercise.prompt, key_fingerprint(exercise)


def only_this_exercise(source: str, exercises: Sequence[Exercise], wanted: Exercise) -> str:
    """Return code that defines `wanted`, and no exercise of another chapter.

    `source` is the file that defines all the `exercises`. The result is run, to prove that it
    still defines the same exercise.
    """
    shorter = _keeping_item(source, exercises.index(wanted))
    with suppress(ValueError):
        if [_identity(each) for each in defined_by(shorter, wanted.name)] == [_identity(wanted)]:
            return shorter
    if all(each.chapter == wanted.chapter for each in exercises):
        return source
    raise ValueError(
        f"{wanted.name!r} cannot be separated from the other exercises in its file, so homework "
        "would carry their solutions. Give each chapter's exercises a file of their own."
    )
