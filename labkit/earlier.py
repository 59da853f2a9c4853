"""Find the earlier questions that an answer in the notebook builds on.

A function builds on the names that it reads. A value builds on those that were read to make it,
which IPython's history of the cells that were run shows.
"""

import ast
import contextlib
import functools
import re
from collections.abc import Iterable
from types import FunctionType, ModuleType
from typing import Any

from labkit import alterations, bytecode
from labkit.cases import Test

_HISTORY = "_ih"
"""IPython's own name for `In`, which a student is less likely to have reused."""


def used_by(test: Test, wanted: Iterable[str], names: dict[str, Any]) -> list[str]:
    """In the notebook's order, the other questions whose answers the `wanted` names rest on."""
    history = [statement for cell in names.get(_HISTORY, []) for statement in _statements(cell)]
    reached: set[str] = set()
    waiting = _made_from(wanted, history, names)
    while waiting:
        name = waiting.pop()
        reached.add(name)
        for function in _functions(names.get(name)):
            if function.__globals__ is names:
                waiting |= _made_from(bytecode.globals_read(function), history, names) - reached
    others = reached.difference(test.answers.get(test.name, []))
    return [question for question, defined in test.answers.items() if others.intersection(defined)]


def spoken(question: str) -> str:
    """`q1a` is "question 1a"."""
    return "question " + re.sub(r"^q(?=\d)", "", question)


def _made_from(wanted: Iterable[str], history: list[ast.stmt], names: dict[str, Any]) -> set[str]:
    """The `wanted` names, and all those that went into their present values."""
    found = set(wanted)
    unexplained = set(found)
    for statement in reversed(history):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            unexplained.discard(statement.name)
            continue
        assigned, read = _names(statement, ast.Store), _names(statement, ast.Load)
        # Calling `plt.plot` puts nothing into what is later made with `plt`.
        touched = alterations.altered(statement)
        altered = {name for name in touched if not isinstance(names.get(name), ModuleType)}
        if unexplained.isdisjoint(assigned | altered):
            continue
        if isinstance(statement, ast.Assign):
            # An attempt that this one replaced no longer counts.
            replaced = set().union(*(_names(target, ast.Store) for target in statement.targets))
            unexplained -= replaced
            assigned -= replaced
        # What a loop sets for itself, such as its `i`, does not come from an earlier statement.
        unexplained |= read - assigned
        found |= read - assigned
    return found


@functools.lru_cache(maxsize=1024)
def _statements(cell: str) -> list[ast.stmt]:
    with contextlib.suppress(SyntaxError, ValueError):
        return ast.parse(cell).body
    return []


@functools.lru_cache(maxsize=8192)
def _names(node: ast.AST, use: type[ast.expr_context]) -> frozenset[str]:
    found = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return frozenset(each.id for each in found if isinstance(each.ctx, use))


def _functions(value: object) -> list[FunctionType]:
    """A function itself, or a class's methods."""
    members = vars(value).values() if isinstance(value, type) else [value]
    return [member for member in members if isinstance(member, FunctionType)]
