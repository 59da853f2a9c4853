"""Name the slips that belong to no one question.

That a slip is present does not make it the cause. So it is named only if the failure itself
shows it, or if the case passes once the slip is undone.
"""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, zip_longest
from types import FunctionType
from typing import Any

from labkit import bytecode, raised
from labkit.calls import CHANGES_INPUT
from labkit.drawing import beside
from labkit.expect import Mismatch, plain

MOST_SWAPS = 12

# What the exception says, what the student's line holds, and the hint.
_SHOWN_BY_ERROR = [
    (
        r"arrays can be converted to Python scalars|cannot convert the series|must be real number",
        r"\bmath\.(exp|log|log2|log10|sqrt|sin|cos|tanh|floor|ceil)\(",
        "`math.{0}` takes one number, and was given an array. Use `np.{0}`.",
    ),
    (
        r"truth value of an? (array with more|Series|DataFrame)",
        r"\b(if|elif|while|and|or|not)\b",
        "`{0}` needs one True or False, and was given a whole array. To decide for each element, "
        "use `np.where`, `&`, `|` or `~`. For all of them at once, use `.any()` or `.all()`.",
    ),
    (
        r"Cannot cast ufunc '\w+' output from dtype\('float",
        r"([-+*/]=)",
        "`{0}` changes an array in place, and an array of whole numbers cannot hold fractions. "
        "Make a new array instead.",
    ),
]


def find(error: BaseException, arguments: dict[str, Any], case: Callable[..., object]) -> str:
    """A hint for the slip that made `case(**arguments)` raise `error`, or nothing."""
    if hint := _shown_by_error(error):
        return hint
    functions = {name: value for name, value in arguments.items() if callable(value)}
    for name, function in functions.items():
        gave_none = isinstance(error, Mismatch) and re.search(
            rf"\b{name}\b.* is None", error.reason
        )
        if gave_none and beside(function, bytecode.never_returns):
            return f"`{name}` has no `return` with a value, so it gives None. Return the result."
        for hint, mended in _experiments(name, function):
            # An answer that passes only now and then proves nothing.
            if _passes(case, arguments | {name: mended}) and not _passes(case, arguments):
                return hint
        if isinstance(error, Mismatch) and (ignored := _ignored(name, arguments, case)):
            return f"`{name}` never reads its parameter `{ignored}`, and the result depends on it."
    return ""


def _ignored(name: str, arguments: dict[str, Any], case: Callable[..., object]) -> str:
    """An unread parameter, in which alone the failing call differs from one that passed."""
    function, calls = arguments[name], []
    unread = beside(function, bytecode.unread_parameters)

    def watched(*passed: Any) -> Any:
        calls.append([repr(plain(value)) for value in passed])
        return function(*passed)

    if not unread or _passes(case, arguments | {name: watched}):
        return ""
    parameters = beside(function, bytecode.parameters)
    for earlier in calls[:-1]:
        pairs = zip_longest(parameters, earlier, calls[-1])
        differing = [parameter for parameter, old, new in pairs if old != new]
        if len(differing) == 1 and differing[0] in unread:
            return str(differing[0])
    return ""


def _shown_by_error(error: BaseException) -> str:
    line = raised.notes(error).lines.rpartition("\n")[2].partition(": ")[2]
    for message, code, hint in _SHOWN_BY_ERROR:
        if re.search(message, str(error)) and (found := re.search(code, line)):
            return hint.format(found[1])
    pyplot = sys.modules.get("matplotlib.pyplot")
    for name in re.findall(r"\bplt\.(\w+)\(", line) if "not callable" in str(error) else []:
        if not callable(getattr(pyplot, name, print)):
            return (
                f"`plt.{name}` is no longer a function, because `plt.{name} = ...` has been run. "
                f"Write `plt.{name}(...)` there, and restart the kernel."
            )
    return ""


def _experiments(name: str, function: Any) -> Iterator[tuple[str, Any]]:
    """Each slip that the function may have, and the function with that slip undone."""
    if not beside(function, _is_function):
        return
    for swap in beside(function, _first_swaps):
        uses = " and ".join(f"`{written}`" for written in swap)
        parameters = " and ".join(f"`{parameter}`" for parameter in swap.values())
        hint = f"`{name}` uses {uses} in place of what is passed in as {parameters}."
        yield hint, beside(function, partial(bytecode.with_swap, swap))
    yield CHANGES_INPUT, beside(function, bytecode.on_copies)


def _is_function(value: object) -> bool:
    return isinstance(value, FunctionType)


def _first_swaps(function: object) -> list[bytecode.Swap]:
    return list(islice(bytecode.swaps(function), MOST_SWAPS))


def _passes(case: Callable[..., object], arguments: dict[str, Any]) -> bool:
    try:
        case(**arguments)
    except (Exception, SystemExit):
        return False
    return True
