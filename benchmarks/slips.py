"""Apply a learner's ordinary slips to some code. Each slip changes one expression or statement.

audit.py prints the verdicts on them, as in
    python benchmarks/audit.py --slips 100 --only "cost|grid"
"""

import ast
import copy

OTHER_OPERATOR = {
    ast.MatMult: ("* for @", ast.Mult),
    ast.Sub: ("sign", ast.Add),
    ast.Add: ("sign", ast.Sub),
    ast.Mult: ("operator", ast.Div),
    ast.Pow: ("operator", ast.Mult),
}
OTHER_FUNCTION = {
    "mean": "sum", "sum": "mean", "std": "var", "argmin": "argmax", "max": "min", "ones": "zeros",
    "column_stack": "vstack", "log": "log10", "any": "all", "all": "any",
}  # fmt: skip
DROPPED = {"sqrt", "abs", "square", "log", "exp", "copy"}
# Changing one of these changes only how a plot looks or what is printed.
COSMETIC = {"print", "subplots", "view_init", "locator_params", "clabel", "axhline", "errstate"}


def called(node):
    """Return the last part of the name that a call uses."""
    return getattr(node.func, "attr", getattr(node.func, "id", ""))


def altered(node, **fields):
    new = copy.copy(node)
    vars(new).update(fields)
    return new


def parsed(code):
    return ast.parse(code, mode="eval").body


def in_arithmetic(node):
    if type(node.op) in OTHER_OPERATOR:
        kind, operator = OTHER_OPERATOR[type(node.op)]
        yield kind, altered(node, op=operator())
    if isinstance(node.op, ast.Div):
        yield "integers", altered(node, op=ast.FloorDiv())
    if isinstance(node, ast.AugAssign):
        yield "operator", ast.Assign([node.target], node.value, lineno=0)
        return
    if isinstance(node.op, ast.Sub | ast.MatMult | ast.Div):
        kind = "sign" if isinstance(node.op, ast.Sub) else "swapped"
        yield kind, altered(node, left=node.right, right=node.left)
    if isinstance(node.op, ast.Div | ast.Pow):
        yield "dropped part", node.left
    if isinstance(node.left, ast.BinOp) and isinstance(node.left.op, ast.Add | ast.Sub):
        yield "brackets", altered(node.left, right=altered(node, left=node.left.right))


def in_arguments(node):
    for keyword in node.keywords:
        others = [each for each in node.keywords if each is not keyword]
        if keyword.arg == "axis":
            yield "axis", altered(node, keywords=others)
            other = ast.keyword("axis", parsed(f"{1 - ast.literal_eval(keyword.value) % 2}"))
            yield "axis", altered(node, keywords=[*others, other])
    if len(node.args) > 1:
        yield "swapped", altered(node, args=[node.args[1], node.args[0], *node.args[2:]])


def in_call(node):
    name, code = called(node), ast.unparse(node)
    yield from in_arguments(node)
    if name in OTHER_FUNCTION:
        other = ast.unparse(node.func).removesuffix(name) + OTHER_FUNCTION[name]
        yield "other function", altered(node, func=parsed(other))
    if name in DROPPED:
        yield "dropped part", node.args[0] if node.args else node.func.value
    if name == "len":
        yield "fixed size", ast.Constant(2 if "theta" in code else 97)
        yield "off by one", parsed(f"{code} - 1")
    if name == "range" and len(node.args) == 1:
        yield "off by one", altered(node, args=[ast.Constant(1), *node.args])
        yield "off by one", altered(node, args=[parsed(f"{ast.unparse(node.args[0])} + 1")])
    if name in ("zeros", "array") and not node.keywords:
        yield "integers", altered(node, keywords=[ast.keyword("dtype", parsed("int"))])


def in_statement(node):
    match node:
        case ast.Return(value) if value:
            yield "return", ast.Expr(value)
            yield "return", ast.Expr(ast.Call(parsed("print"), [value], []))
        case ast.FunctionDef(body=[*before, ast.For() | ast.While() as loop, ast.Return() as last]):
            yield "return", altered(node, body=[*before, altered(loop, body=[*loop.body, last])])
        case ast.Expr(ast.Call() as call) if called(call).startswith("set"):
            yield "dropped part", ast.Pass()


def in_expression(node):
    match node:
        case ast.Attribute(value, "T") | ast.UnaryOp(ast.USub() | ast.Invert(), value):
            yield "dropped part" if isinstance(node, ast.Attribute) else "sign", value
        case ast.Subscript(ast.Attribute(attr="shape")):
            yield "fixed size", ast.Constant(2)
        case ast.Subscript(slice=ast.Constant(0 | 1 | 2 as index)):
            yield (
                "off by one",
                altered(node, slice=ast.Constant(index + 1 if index < 1 else index - 1)),
            )
        case ast.Subscript(value, ast.Slice()):
            yield "dropped part", value
        case ast.Subscript(slice=ast.Tuple([row, column])):
            yield "axis", altered(node, slice=ast.Tuple([column, row]))
        case ast.Compare(ops=[ast.Gt() | ast.Lt() as operator]):
            yield (
                "sign",
                altered(node, ops=[ast.Lt() if isinstance(operator, ast.Gt) else ast.Gt()]),
            )


def changes(node):
    """Yield the kind of each slip that can be made in this node, and the node that it gives."""
    if isinstance(node, ast.BinOp | ast.AugAssign):
        yield from in_arithmetic(node)
    elif isinstance(node, ast.Call):
        yield from in_call(node)
    else:
        yield from in_statement(node)
        yield from in_expression(node)


def nodes(tree):
    """Yield every node that can change an answer."""
    yield tree
    if not (isinstance(tree, ast.Call) and called(tree) in COSMETIC):
        for child in ast.iter_child_nodes(tree):
            yield from nodes(child)


def slipped(code):
    """Return every program that is one slip away from this one, with the kind of that slip."""
    tree, found = ast.parse(code), {}
    for node in nodes(tree):
        if isinstance(node, ast.Call) and called(node) in COSMETIC:
            continue
        for kind, new in changes(node):
            # A copy of the tree takes the new node from its memo.
            found[ast.unparse(copy.deepcopy(tree, {id(node): new}))] = kind
    found.pop(ast.unparse(tree), None)
    return found
