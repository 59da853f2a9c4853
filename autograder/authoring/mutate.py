"""Make small mechanical changes to a solution, each of which the tests ought to notice."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_PAIRS = [("min", "max"), ("argmin", "argmax"), ("sum", "mean"), ("any", "all"), ("std", "var")]
_LOOKALIKES = dict(_PAIRS) | {second: first for first, second in _PAIRS}


@dataclass(frozen=True)
class Mutant:
    change: str
    """The changed line as `before => after`, which also names it in `equivalent.toml`."""
    source: str


def mutants(solution: str, template: str, examples: list[str]) -> list[Mutant]:
    """`examples` is code that calls the solution's functions, such as its public cases."""
    tree = ast.parse(solution)
    original = ast.unparse(tree).split("\n")
    given = set(ast.unparse(ast.parse(template)).split("\n"))
    found: dict[str, Mutant] = {}
    for changed in [*_small_changes(tree), *_fixed_arguments(tree, examples)]:
        source = ast.unparse(ast.fix_missing_locations(changed))
        pairs = zip(original, source.split("\n"), strict=False)
        before, after = next(((old, new) for old, new in pairs if old != new), ("", ""))
        # Only a fixed argument adds a line.
        if len(source.split("\n")) > len(original):
            change = f"{_function_with(after, source)} always has {after.strip()}"
            found.setdefault(source, Mutant(change, source))
        elif before and before not in given:
            found.setdefault(source, Mutant(f"{before.strip()} => {after.strip()}", source))
    return list(found.values())


def _function_with(line: str, source: str) -> str:
    """The name of the last function that is defined above this line."""
    above = source[: source.index(f"\n{line}\n")]
    return above.rpartition("def ")[2].partition("(")[0]


def _small_changes(tree: ast.Module) -> Iterator[ast.Module]:
    f_strings = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    in_text = {id(part) for f_string in f_strings for part in f_string.values}
    for at, node in enumerate(ast.walk(tree)):
        if id(node) in in_text:
            continue
        for field, value in _alternatives(node):
            changed = copy.deepcopy(tree)
            setattr(list(ast.walk(changed))[at], field, value)
            yield changed


def _alternatives(node: ast.AST) -> Iterator[tuple[str, object]]:
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (("op", other()) for other in _OPERATORS.get(type(node.op), []))
        case ast.Compare():
            for at, operator in enumerate(node.ops):
                for other in _OPERATORS[type(operator)]:
                    yield "ops", [*node.ops[:at], other(), *node.ops[at + 1 :]]
        case ast.UnaryOp(op=ast.USub() | ast.Invert()):
            yield "op", ast.UAdd()
        case ast.UnaryOp(op=ast.Not()):
            yield "operand", ast.UnaryOp(ast.Not(), node.operand)
        case ast.Constant(value=bool(truth)):
            yield "value", not truth
        case ast.Constant(value=int(number)):
            yield from (("value", number + 1), ("value", number - 1))
        case ast.Constant(value=float(number)):
            yield "value", number * 2 if number else 1.0
        case ast.Attribute(attr=name) if name in _LOOKALIKES:
            yield "attr", _LOOKALIKES[name]
        case ast.Call(func=ast.Name(id=name)) if name in ("min", "max", "any", "all"):
            yield "func", ast.Name(_LOOKALIKES[name])
    if isinstance(node, ast.Call):
        for keyword in node.keywords:
            yield "keywords", [other for other in node.keywords if other is not keyword]


def _as_direct_call(call: ast.Call) -> ast.Call:
    """A test file from checks.py writes `f(1, 2)` as `call(f, [1, 2], ...)`."""
    match call:
        case ast.Call(func=ast.Name(id="call"), args=[function, ast.List(elts=arguments), *_]):
            return ast.Call(function, arguments, [])
    return call


def _fixed_arguments(tree: ast.Module, examples: list[str]) -> Iterator[ast.Module]:
    """A parameter is ignored in favour of its default, or of its value in an example."""
    calls = [n for text in examples for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Call)]
    for at, function in enumerate(ast.walk(tree)):
        if not isinstance(function, ast.FunctionDef):
            continue
        names = [argument.arg for argument in function.args.args if argument.arg != "self"]
        values = list(zip(reversed(names), reversed(function.args.defaults), strict=False))
        for call in map(_as_direct_call, calls):
            if ast.unparse(call.func).rpartition(".")[2] == function.name:
                values += zip(names, call.args, strict=False)
                values += [(k.arg, k.value) for k in call.keywords if k.arg and k.arg in names]
        for name, value in values:
            names_used = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
            # Any other name might not be defined where the function is.
            if names_used <= {"np", "range"}:
                changed = copy.deepcopy(tree)
                copied = list(ast.walk(changed))[at]
                assert isinstance(copied, ast.FunctionDef)
                start = 1 if ast.get_docstring(function) else 0
                copied.body.insert(start, ast.Assign([ast.Name(name, ast.Store())], value))
                yield changed
