"""Read which names some statements set and which they use, without running them."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class Names:
    """What some code does with the variables around it.

    Attributes
    ----------
    sets : the names that it gives a value
    uses : the names that it reads before it has set them
    changes : the names whose contents it assigns to, as in `table["new"] = 1`
    uses_when_called : the names that its functions read
    """

    sets: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    uses_when_called: set[str] = field(default_factory=set)

    def use(self, names: set[str]) -> None:
        """Note that the code reads these names at this point."""
        self.uses |= names - self.sets

    def read(self, *nodes: ast.AST | None) -> None:
        """Note what more code does, in the order in which Python runs it."""
        for node in filter(None, nodes):
            self._read(node)

    def _read(self, node: ast.AST) -> None:
        match node:
            case ast.Name(name, ast.Store()):
                self.sets.add(name)
            case ast.Name(name):
                self.use({name})
            case ast.alias(name, other_name):
                self.sets.add(other_name or name.partition(".")[0])
            case ast.Assign(targets, value):
                self.read(value, *targets)
            case ast.AugAssign(ast.Name(name) as target, _, value):
                self.use({name})
                self.read(value, target)
            case ast.For(target, values, body, otherwise):
                self.read(values, target, *body, *otherwise)
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                self.changes |= names_of([node.value]).uses
                self.read(*ast.iter_child_nodes(node))
            case ast.FunctionDef() | ast.Lambda():
                self._read_function(node)
            case ast.ClassDef(name):
                self._read_inner_scope(names_of(ast.iter_child_nodes(node)))
                self.sets.add(name)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._read_comprehension(node)
            case _:
                self.read(*ast.iter_child_nodes(node))

    def _read_inner_scope(self, inner: "Names") -> None:
        self.use(inner.uses)
        self.uses_when_called |= inner.uses_when_called - inner.sets

    def _read_comprehension(self, node: Comprehension) -> None:
        inner = Names()
        for loop in node.generators:
            inner.read(loop.iter, loop.target, *loop.ifs)
        inner.read(*ast.iter_child_nodes(node))
        self._read_inner_scope(inner)

    def _read_function(self, node: ast.FunctionDef | ast.Lambda) -> None:
        self.read(*node.args.defaults, *node.args.kw_defaults)
        inner = Names({each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)})
        if isinstance(node, ast.Lambda):
            inner.read(node.body)
        else:
            self.read(*node.decorator_list)
            self.sets.add(node.name)
            inner.read(*node.body)
        self.uses_when_called |= (inner.uses | inner.uses_when_called) - inner.sets


def names_of(nodes: Iterable[ast.AST]) -> Names:
    """Return what some statements do with their variables.

    Examples
    --------
    >>> names = names_of(ast.parse("a = [b * k for k in a]").body)
    >>> names.sets, sorted(names.uses)
    ({'a'}, ['a', 'b'])
    """
    names = Names()
    names.read(*nodes)
    return names
