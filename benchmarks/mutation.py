"""Count the small changes to the code that the tests notice. It needs Linux or macOS.

    python run.py python benchmarks/mutation.py course_utils/workspace --tests tests/workspace

The tests run once, to learn which of them reach each line. Then each mutant is tried in a copy of
that process, on those tests alone, until one fails. Only code inside functions is changed.
A mutant in a function that calls super(), or in a trace function, is wrongly listed as a survivor.
"""

import argparse
import ast
import copy
import gc
import os
import random
import signal
import sys
import threading
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from _pytest.runner import runtestprotocol

OPERATORS = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE,
    ast.GtE: ast.Gt, ast.And: ast.Or, ast.Or: ast.And, ast.Add: ast.Sub, ast.Sub: ast.Add,
    ast.Mult: ast.Div, ast.Div: ast.Mult, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd,
}  # fmt: skip
CALLS = {"all": "any", "any": "all", "min": "max", "max": "min"}
HANG = 30  # Seconds for one test, after which the mutant counts as noticed.


@dataclass(frozen=True)
class Mutant:
    path: Path
    function: ast.FunctionDef
    node: ast.AST
    changed: ast.AST

    def __str__(self):
        before, after = (
            " ".join(ast.unparse(each).split())[:110] for each in (self.node, self.changed)
        )
        return f"{os.path.relpath(self.path)}:{self.node.lineno}: {before}  ->  {after}"


def changes(node):
    """Yield each node that could stand in this one's place."""
    match node:
        case ast.Compare(left, operators, right):
            for k, each in enumerate(operators):
                swapped = [*operators[:k], OPERATORS[type(each)](), *operators[k + 1 :]]
                yield ast.Compare(left, swapped, right)
        case ast.BoolOp(operator, values):
            yield ast.BoolOp(OPERATORS[type(operator)](), values)
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            yield ast.BinOp(left, OPERATORS[type(operator)](), right)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Call(ast.Name(name), arguments, keywords) if name in CALLS:
            yield ast.Call(ast.Name(CALLS[name], ast.Load()), arguments, keywords)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(0 | 1 as value):
            yield ast.Constant(value + 1)
        case ast.IfExp(test, body, otherwise):
            yield ast.IfExp(test, otherwise, body)
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Raise() | ast.Continue() | ast.Break():
            yield ast.Pass()
    if isinstance(node, ast.If) and not node.orelse and isinstance(node.body[-1], ast.Return):
        yield ast.If(ast.BoolOp(ast.And(), [node.test, ast.Constant(False)]), node.body, [])


def mutants_of(path, tree):
    classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    for function in (each for scope in [tree, *classes] for each in scope.body):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            for node in (each for statement in function.body for each in ast.walk(statement)):
                yield from (Mutant(path, function, node, each) for each in changes(node))


def first_line(function):
    return min(each.lineno for each in [function, *function.decorator_list])


def mutated_code(mutant, tree):
    """Compile the mutant's function. A copy of the tree takes the new node from its memo."""
    changed = ast.copy_location(mutant.changed, mutant.node)
    module = ast.fix_missing_locations(copy.deepcopy(tree, {id(mutant.node): changed}))
    codes = [compile(module, str(mutant.path), "exec")]
    for code in codes:
        if (code.co_name, code.co_firstlineno) == (
            mutant.function.name,
            first_line(mutant.function),
        ):
            return code
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]


def passes(item):
    return not any(
        report.failed for report in runtestprotocol(item, log=False, nextitem=item.session)
    )


class Runner:
    def __init__(self, options):
        files = [file for path in options.code for file in path.rglob("*.py")]
        files += [path for path in options.code if path.is_file()]
        self.trees = {file.resolve(): ast.parse(file.read_bytes()) for file in sorted(files)}
        self.options, self.reaching, self.seconds = options, defaultdict(set), {}
        self.kills = Counter()

    def trace(self, items):
        names = set(map(str, self.trees))

        def on_line(frame, event, _):
            self.reaching[frame.f_code.co_filename, frame.f_lineno].add(item)
            return on_line

        def on_call(frame, event, _):
            return on_line if frame.f_code.co_filename in names else None

        for item in items:
            start = time.perf_counter()
            threading.settrace(on_call)
            sys.settrace(on_call)
            passed = passes(item)
            sys.settrace(None)
            threading.settrace(None)
            if passed:
                self.seconds[item] = time.perf_counter() - start
            else:
                print(f"Left out, since it fails as it is: {item.nodeid}")

    def killer(self, mutant, functions, caches):
        """Return the first test that fails. Those that noticed a change here before go first."""
        lines = range(mutant.node.lineno, mutant.node.end_lineno + 1)
        reaching = {item for line in lines for item in self.reaching[str(mutant.path), line]}
        tests = sorted(
            reaching & self.seconds.keys(),
            key=lambda item: self.seconds[item] / (0.1 + self.kills[mutant.path, item]),
        )
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
                place = str(mutant.path), first_line(mutant.function), mutant.function.name
                functions[place].__code__ = mutated_code(mutant, self.trees[mutant.path])
                for each in caches[str(mutant.path)]:
                    each.cache_clear()
                end = time.monotonic() + self.options.seconds
                for number, item in enumerate(tests):
                    os.write(writing, b"%d " % number)
                    signal.alarm(HANG)
                    if not passes(item):
                        os._exit(1)
                    if time.monotonic() > end:
                        break
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            started = pipe.read().split()
        return tests[int(started[-1])] if os.waitpid(child, 0)[1] and started else None

    def pytest_runtestloop(self, session):
        self.trace(session.items)
        functions, caches = {}, defaultdict(list)
        for each in gc.get_objects():
            if type(each) is FunctionType:
                code = each.__code__
                functions[code.co_filename, code.co_firstlineno, code.co_name] = each
            elif type(each).__name__ == "_lru_cache_wrapper" and hasattr(
                each.__wrapped__, "__code__"
            ):
                caches[each.__wrapped__.__code__.co_filename].append(each)
        gc.freeze()
        mutants = [each for path, tree in self.trees.items() for each in mutants_of(path, tree)]
        if self.options.only:
            listed = self.options.only.read_text()
            mutants = [each for each in mutants if f"SURVIVED {each}\n" in listed]
        total = len(mutants)
        random.Random(self.options.seed).shuffle(mutants)
        mutants, killed = mutants[: self.options.sample], 0
        for mutant in mutants:
            if item := self.killer(mutant, functions, caches):
                killed += 1
                self.kills[mutant.path, item] += 1
            else:
                print(f"SURVIVED {mutant}", flush=True)
        print(f"{killed} of {len(mutants)} mutants were noticed, from {total} in all.")
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="+", type=Path, help="files or folders to change")
    parser.add_argument("--tests", nargs="+", required=True)
    parser.add_argument("--sample", type=int, help="try only so many, chosen at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=5, help="after this, a mutant survives")
    parser.add_argument("--only", type=Path, help="an earlier output, whose survivors to try again")
    options = parser.parse_args()
    pytest.main([*options.tests, "-q", "-p", "no:cacheprovider"], plugins=[Runner(options)])


if __name__ == "__main__":
    main()
