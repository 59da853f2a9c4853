"""Find the names that an answer builds on, directly or through other code."""

import ast
import functools
from collections.abc import Iterable

from autograder.engine.plan.code import changed_in_place, parse, study
from autograder.engine.plan.pieces import statements_in


def names_behind(names: Iterable[str], sources: list[str]) -> set[str]:
    """These names, and all that their values are made from when `sources` run in order."""
    statements = [statement for source in sources for statement in statements_in(source)]
    modules = modules_in(statements)
    needed = set(names)
    for statement in reversed(statements):
        if (study(statement).binds | (altered_by(statement) - modules)) & needed:
            needed |= study(statement).reads
    return needed


def modules_in(sources: Iterable[str]) -> set[str]:
    """The names that these import."""
    statements = (statement for source in sources for statement in study(source).statements)
    imports = (each for each in statements if each.startswith(("import ", "from ")))
    return {name for statement in imports for name in study(statement).binds}


@functools.lru_cache(maxsize=2048)
def altered_by(source: str) -> frozenset[str]:
    """The names whose values it may alter, as `rows[0] = 1` and `rows.append(1)` do."""
    names: set[str] = set()
    for statement in study(source).statements:
        if not statement.startswith(("def ", "class ")):
            names |= changed_in_place(statement) | _called_on(statement)
    return frozenset(names)


@functools.lru_cache(maxsize=2048)
def _called_on(statement: str) -> frozenset[str]:
    tree, names = parse(statement), set()
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name)))):
                names.add(name)
    return frozenset(names)
