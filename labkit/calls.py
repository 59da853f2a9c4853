"""Call a student's function for an `example` or a `hidden` call of checks.py."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

from labkit import expect, raised
from labkit.expect import Mismatch
from labkit.frozen import running, same

CHANGES_INPUT = (
    "Leave the caller's data as it was: `-=`, or assigning into an argument, changes it."
)


def call(
    function: Callable[..., Any],
    arguments: Sequence[Any],
    what: str,
    hint: str = "",
    check: Callable[[Any], None] | None = None,
    keeps_inputs: bool = False,
) -> None:
    """`check` is given the result. Without one, the whole result must be the solution's."""
    running().hint = hint
    passed = copy.deepcopy(list(arguments))
    try:
        result = function(*passed)
    except Exception as error:
        notes = raised.notes(error)
        notes.call, notes.hint = what, hint
        notes.expected = "" if check else running().next_value()
        raise
    if check is None:
        same(result, what)
    else:
        try:
            check(result)
        except Mismatch as miss:
            reason = f"For {what}: {miss.reason}"
            raise Mismatch(reason, miss.hint or hint, miss.is_named) from None
    if keeps_inputs:
        for before, after in zip(arguments, passed, strict=True):
            if _as_text(before) != _as_text(after):
                raise Mismatch(f"{what} changed its input.", CHANGES_INPUT, is_named=True)


def made_by(make: Callable[..., Any], *settings: Any) -> Sequence[Any]:
    """The arguments that `make` returns. One alone need not be in a tuple."""
    made = make(*settings)
    return made if isinstance(made, tuple) else [made]


def _as_text(value: Any) -> str:
    """As text, NaN equals NaN."""
    return repr(expect.plain(value))
