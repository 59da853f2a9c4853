"""Find the earlier questions that an answer in the notebook builds on."""

import re
from types import FunctionType
from typing import Any

from labkit import bytecode
from labkit.cases import Test


def used_by(test: Test, names: dict[str, Any]) -> list[str]:
    """In the notebook's order, the questions whose answers this one's code or cases use."""
    own = test.answers.get(test.name, [])
    reached = list(dict.fromkeys([*own, *(name for case in test.cases for name in case.names)]))
    for name in reached:
        for function in _functions(names.get(name)):
            if function.__globals__ is names:
                reached += [read for read in bytecode.globals_read(function) if read not in reached]
    others = set(reached) - set(own)
    return [question for question, defined in test.answers.items() if others.intersection(defined)]


def spoken(question: str) -> str:
    """`q1a` is "question 1a"."""
    return "question " + re.sub(r"^q(?=\d)", "", question)


def _functions(value: object) -> list[FunctionType]:
    """A function itself, or a class's methods."""
    members = vars(value).values() if isinstance(value, type) else [value]
    return [member for member in members if isinstance(member, FunctionType)]
