"""Check the keys of a marker or a config. A fault is told at its own line, with what to write."""

import difflib
import re
from typing import Any, TypeVar

import msgspec

from autograder.authoring.master_cell import MasterCell
from autograder.model.errors import KitError
from autograder.model.lab import Settings

T = TypeVar("T")

_IN_PLAIN_WORDS = {
    "float": "a number",
    "int": "a whole number",
    "str": "text; put it in quotes",
    "bool": "true or false",
    "array": "a list, as in [a, b]",
    "object": "`key: value` lines",
}
_CONFIG_KEYS = ("labkit", "requirements", "files", "autograder_files", "student_files", "generate")


class LabkitBlock(Settings, frozen=True):
    """The grader's settings, and those that only the build needs."""

    data: list[str] = msgspec.field(default_factory=list)
    renamed: dict[str, str] = msgspec.field(default_factory=dict)


def convert(data: object, kind: type[T], cell: MasterCell, key: str = "") -> T:
    """`data` as a `kind`. It was written in `cell`, under `key` if it has one."""
    _refuse_unknown(data, msgspec.inspect.type_info(kind), cell)
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as fault:
        problem, _, path = str(fault).partition(" - at ")
        if inner_keys := re.findall(r"\.(\w+)", path):
            key = inner_keys[-1]
        if missing := re.match(r"Object missing required field (`\w+`)", problem):
            problem = f"Add {missing[1]} to each item of `{key}`." if key else f"Add {missing[1]}."
        elif (wanted := re.match(r"Expected `(\w+)[^`]*`, got", problem)) and key:
            subject = f"Each item of `{key}`" if path.endswith("]`") else f"`{key}`"
            problem = f"{subject} must be {_IN_PLAIN_WORDS.get(wanted[1], wanted[1])}."
        else:
            problem = f"`{key}` is not valid: {problem}."
        raise _error_at(cell, key, problem) from fault


def refuse_ignored_settings(config: dict[str, Any], cell: MasterCell) -> None:
    """Otter passes over a key that it does not know, so a slip in one of ours would do nothing."""
    for key in map(str, config):
        if key in LabkitBlock.__struct_fields__:
            raise _error_at(cell, key, f"Indent `{key}` under a line that says `labkit:`.")
        close = difflib.get_close_matches(key, _CONFIG_KEYS, n=1, cutoff=0.8)
        if close and key not in _CONFIG_KEYS:
            raise _error_at(cell, key, f"There is no key `{key}`. Did you mean `{close[0]}`?")


def _error_at(cell: MasterCell, key: str, problem: str) -> KitError:
    """An error at the line of `key`, or at the cell's first if several lines have that key."""
    written = re.compile(rf"(?<!\w){re.escape(key)} *(:|,|}}|$)")
    lines = [n for n, line in enumerate(cell.written.split("\n"), 1) if written.search(line)]
    return cell.error(problem, lines[0] if len(lines) == 1 else 1)


def _refuse_unknown(data: object, kind: msgspec.inspect.Type, cell: MasterCell) -> None:
    if isinstance(kind, msgspec.inspect.ListType) and isinstance(data, list):
        for item in data:
            _refuse_unknown(item, kind.item_type, cell)
    elif isinstance(kind, msgspec.inspect.StructType) and isinstance(data, dict):
        known = {field.encode_name: field.type for field in kind.fields}
        for key, value in data.items():
            if key not in known:
                advice = _advice(str(key), value, list(known))
                raise _error_at(cell, str(key), f"There is no key `{key}`. {advice}")
            _refuse_unknown(value, known[key], cell)


def _advice(key: str, value: object, known: list[str]) -> str:
    if value is None and ":" in key:
        return "Put a space after the colon."
    if value is None:
        return "Between { and }, put text that holds a comma in quotes."
    if close := difflib.get_close_matches(key, known, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"The keys here are: {', '.join(known)}."
