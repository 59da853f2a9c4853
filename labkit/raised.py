"""What is known about an exception from a student's code, beyond its own message."""

import linecache
import re
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass
class Notes:
    call: str = ""
    """The call that raised it, as a message shows it."""
    expected: str = ""
    """What that call should have given, if that is one value."""
    lines: str = ""
    """The student's own lines that it came through."""
    hint: str = ""


def notes(error: BaseException) -> Notes:
    """They are kept on the exception, so that each stage that it passes can add to them."""
    found: Notes = vars(error).setdefault("labkit_notes", Notes())
    return found


def own_lines(error: BaseException, names: Mapping[str, Any]) -> str:
    """The first and last line that `error` came through, in the code with these global names."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        # A lambda or a comprehension has no name by which to find it.
        if frame.f_globals is names and code.co_name.isidentifier():
            place = f"Line {number - code.co_firstlineno + 1} of {code.co_name}"
            text = linecache.getline(code.co_filename, number).strip()[:150]
            lines.append(f"{place}: {text}" if text else place)
    return "\n".join(dict.fromkeys(lines[:1] + lines[-1:]))


def kind_of(error: BaseException) -> str:
    """Its type and first words, which tell most causes apart and hold no value."""
    words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"'[^']*'", "", str(error).lower()))
    return " ".join([type(error).__name__, *words[:3]])
