"""Find the names that an answer builds on, directly or through other code."""

import ast
import functools
from collections.abc import Iterable

from autograder.engine.plan.code import parse, study
from autograder.engine.plan.pieces import statements_in
from labkit import alterations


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
    tree = parse(source)
    statements = tree.body if tree else []
    run_now = [each for each in statements if not isinstance(each, ast.FunctionDef | ast.ClassDef)]
    return frozenset(name for statement in run_now for name in alterations.altered(statement))
