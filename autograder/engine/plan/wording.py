"""Tell the lab's own words from a student's, although the lab may have been mended since."""

import difflib
import functools
from collections.abc import Iterable

_LONGEST_MENDED_PHRASE = 5
"""In words. A longer change may be a student's, so it is taken for one."""


def earlier_release(text: str, released: Iterable[str]) -> str | None:
    """The one of `released` that `text` is, but for small mends."""
    return next((each for each in released if _differ_by_mends(_words(text), _words(each))), None)


@functools.lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _differ_by_mends(own: tuple[str, ...], released: tuple[str, ...]) -> bool:
    if not len(released) / 2 <= len(own) <= len(released) + _LONGEST_MENDED_PHRASE:
        return False
    if 2 * len(set(own) & set(released)) < len(set(released)):
        return False
    for _, start, stop, own_start, own_stop in _changes(released, own):
        added, removed = own_stop - own_start, stop - start
        # An answer is typed after the question, so there not even one more word is a mend.
        most_added = removed if stop == len(released) else removed + 1
        if added > min(most_added, _LONGEST_MENDED_PHRASE):
            return False
    return True


def _changes(old: tuple[str, ...], new: tuple[str, ...]) -> list[tuple[str, int, int, int, int]]:
    steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [step for step in steps if step[0] != "equal"]
