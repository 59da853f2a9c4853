"""Recognise a rubric item in a new master. Its place and points do not say what it is."""

from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher

from autograder.model import names
from autograder.model.lab import RubricItem

_LEAST_SHARE_KEPT = 0.7
# `t` is what is left of "doesn't".
_NEGATIONS = {"no", "not", "never", "without", "t", "cannot", "fails", "wrong", "wrongly"}


def pair_up(stored: dict[int, RubricItem], master: list[RubricItem]) -> dict[int, int]:
    """The stored id of each of the master's items that was there before, by its place."""
    pairs: dict[int, int] = {}
    tests: list[Callable[[RubricItem, RubricItem], bool]] = [_same_id, _same_text, _is_mended]
    for is_same in tests:
        for place, new in enumerate(master):
            free = [id_ for id_ in stored if id_ not in pairs.values()]
            found = [id_ for id_ in free if is_same(stored[id_], new)]
            if found and place not in pairs:
                pairs[place] = found[0]
    return pairs


def _same_id(old: RubricItem, new: RubricItem) -> bool:
    return bool(old.id) and old.id == new.id


def _same_text(old: RubricItem, new: RubricItem) -> bool:
    return old.text == new.text


def _is_mended(old: RubricItem, new: RubricItem) -> bool:
    """Spelling is corrected, or a few words are added or cut. No word is swapped for another."""
    if old.points != new.points or (old.id and new.id):
        return False
    before, after = names.words(old.text), names.words(new.text)
    changed = 0
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        cut, added = before[start:end], after[new_start:new_end]
        if kind == "replace" and not _is_typo("".join(cut), "".join(added)):
            return False
        if kind in ("insert", "delete"):
            if _NEGATIONS.intersection(cut + added):
                return False
            changed += len(cut + added)
    return changed <= (1 - _LEAST_SHARE_KEPT) * max(len(before), len(after))


def _is_typo(word: str, other: str) -> bool:
    """Letters out of order, or one letter off in a longer word. `TPR` and `FPR` are not."""
    if any(letter.isdigit() for letter in word + other):
        return False
    extra, missing = Counter(word) - Counter(other), Counter(other) - Counter(word)
    allowed = 1 if min(len(word), len(other)) >= 4 else 0
    return extra.total() <= allowed and missing.total() <= allowed
