"""Find the names that an answer builds on, directly or through other code."""

import ast
import functools
from collections.abc import Iterable

from autograder.engine.plan.code import changed_in_place, parse, study
from autograder.engine.plan.pieces import statements_in


def names_behind(names: Iterable[str], sources: list[str]) -> set[str]:
    """These names, and all that their values are made from when `sources` run in order."""
    statements = [statement for source in sources for statement in statements_in(source)]
    imports = (study(each) for each in statements if _is_import(each))
    modules = {name for code in imports for name in code.binds}
    needed = set(names)
    for statement in reversed(statements):
        if (study(statement).binds | (_altered_by(statement) - modules)) & needed:
            needed |= study(statement).reads
    return needed


def _is_import(statement: str) -> bool:
    return any(key.startswith(("import ", "from ")) for key in study(statement).statements)


@functools.lru_cache(maxsize=2048)
def _altered_by(statement: str) -> frozenset[str]:
    """The names whose values it may alter, as `rows[0] = 1` and `rows.append(1)` do."""
    tree = parse(statement)
    if not tree or all(isinstance(top, ast.FunctionDef | ast.ClassDef) for top in tree.body):
        return frozenset()
    names = set(changed_in_place(statement))
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name)))):
                names.add(name)
    return frozenset(names)
