"""Tell the lab's own words from a student's, although the lab may have been mended since."""

import difflib
import functools
from collections.abc import Iterable

from labkit.start import record

_LONGEST_MENDED_PHRASE = 5
"""In words. A longer change may be a student's, so it is taken for one."""


def earlier_release(text: str, released: Iterable[str]) -> str | None:
    """The one of `released` that `text` is, but for small mends."""
    return next((each for each in released if _differ_by_mends(_words(text), _words(each))), None)


def recorded_part(text: str, lab: str) -> str:
    """The lines of `text` that the lab had in release 1.0.0, however it has been reworded since."""
    recorded = record.lines_in_1_0_0(lab)
    return "\n".join(line for line in text.split("\n") if record.line_digest(line) in recorded)


@functools.lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _differ_by_mends(own: tuple[str, ...], released: tuple[str, ...]) -> bool:
    if not len(released) / 2 <= len(own) <= len(released) + _LONGEST_MENDED_PHRASE:
        return False
    if 2 * len(set(own) & set(released)) < len(set(released)):
        return False
    if own[: len(released)] == released:
        # An answer is typed after the question, so there not even one more word is a mend.
        return own == released
    changes = difflib.SequenceMatcher(None, released, own, autojunk=False).get_opcodes()
    return all(
        _is_mend(released[start:stop], own[own_start:own_stop], before=released[:start])
        for kind, start, stop, own_start, own_stop in changes
        if kind in ("insert", "replace")
    )


def _is_mend(theirs: tuple[str, ...], own: tuple[str, ...], before: tuple[str, ...]) -> bool:
    """Whether `own`, where the lab now has `theirs`, looks like a slip and not like an answer."""
    if not theirs:
        is_inside_sentence = bool(before) and before[-1][-1].isalpha()
        return len(own) == 1 and is_inside_sentence
    if len(own) > min(len(theirs) + 1, _LONGEST_MENDED_PHRASE):
        return False
    return difflib.SequenceMatcher(None, " ".join(theirs), " ".join(own)).ratio() >= 0.5
