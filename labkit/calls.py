"""Call a student's function for an `example` or a `hidden` call of checks.py."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

from labkit import expect
from labkit.expect import Mismatch
from labkit.frozen import running, same

_KEEP = "Leave the caller's data as it was: `-=`, or assigning into an argument, changes it."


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
        expect.give_hint(error, hint)
        raise
    if check is None:
        same(result, what)
    else:
        try:
            check(result)
        except Mismatch as miss:
            raise Mismatch(f"For {what}: {miss.reason}", miss.hint or hint) from None
    if keeps_inputs:
        for before, after in zip(arguments, passed, strict=True):
            expect.that(_as_text(before) == _as_text(after), f"{what} changed its input.", _KEEP)


def made_by(make: Callable[..., Any], *settings: Any) -> Sequence[Any]:
    """The arguments that `make` returns. One alone need not be in a tuple."""
    made = make(*settings)
    return made if isinstance(made, tuple) else [made]


def _as_text(value: Any) -> str:
    """As text, NaN equals NaN."""
    return repr(expect.plain(value))
