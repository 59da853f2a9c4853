"""Tell a placeholder that is still in place from an answer."""

import dis
import re
from types import FunctionType

from labkit.bytecode import holds_constant

WRITTEN_PLACEHOLDER = (
    "> **✎ Type your answer here.** Double-click this line, replace it, and press Shift+Enter."
)
"""What stands where a written answer goes."""
OTTER_PLACEHOLDER = "_Type your answer here, replacing this text._"
"""The same in other Otter courses, and in notebooks that students got from labkit 1.0.0."""

_DOES_NOTHING = {"RESUME", "NOP", "RETURN_VALUE", "COPY_FREE_VARS"}


def is_blank(value: object) -> bool:
    """True for None, `...`, a function whose body is `...`, and a class of mostly such methods."""
    if isinstance(value, FunctionType):
        return all(
            step.opname in _DOES_NOTHING or holds_constant(step, None, ...)
            for step in dis.get_instructions(value)
        )
    if isinstance(value, type):
        blanks = [is_blank(item) for item in vars(value).values() if isinstance(item, FunctionType)]
        return any(blanks) and 2 * sum(blanks) >= len(blanks)
    return value is None or value is ...


def is_placeholder(text: str) -> bool:
    """Whether a text cell holds nothing but the invitation to write in it."""
    return " ".join(text.split()) in (WRITTEN_PLACEHOLDER, OTTER_PLACEHOLDER)


def has_own_words(text: str) -> bool:
    """Whether a text cell holds a letter or a digit that is not the placeholder's."""
    for placeholder in (WRITTEN_PLACEHOLDER, OTTER_PLACEHOLDER):
        text = text.replace(placeholder.strip("> _."), "")
    return bool(re.search(r"[^\W_]", text))


def answered(*values: object) -> bool:
    """Guard a given cell that uses answers, so that a blank lab runs without tracebacks."""
    waiting = [value for value in values if is_blank(value)]
    if waiting:
        names = [value.__name__ for value in waiting if isinstance(value, FunctionType | type)]
        needs = ", ".join(names) or "an answer above"
        print(f"Not answered yet: this cell needs {needs}. Run it again once that is done.")
    return not waiting
