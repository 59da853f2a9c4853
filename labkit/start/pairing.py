"""Find which cell of one version of a notebook became which cell of another."""

from collections import Counter
from collections.abc import Callable

from labkit.start.record import Fingerprint

Pairs = dict[int, int]
"""From a cell's place in the first version to its place in the second."""

_LEAST_LIKENESS = 0.5


def across_releases(old: list[Fingerprint], new: list[Fingerprint]) -> Pairs:
    """By text first: ids are numbered from the nearest question, so a new cell shifts them."""
    pairs: Pairs = {}
    _pair_by_text(old, new, pairs)
    _pair_neighbours(old, new, pairs)
    _pair_by(lambda cell: (_question(cell), _kind(cell)), old, new, pairs)
    return pairs


def within_release(own: list[Fingerprint], released: list[Fingerprint]) -> Pairs:
    """By id first: a cell keeps its own, unless it was cut and pasted, or the editor drops ids."""
    pairs: Pairs = {}
    _pair_by(lambda cell: cell.id, own, released, pairs)
    _pair_by_text(own, released, pairs)
    _pair_neighbours(own, released, pairs)
    return pairs


def _pair_by(
    key: Callable[[Fingerprint], object],
    first: list[Fingerprint],
    second: list[Fingerprint],
    pairs: Pairs,
) -> None:
    free = _unpaired(second, pairs)
    for at, cell in enumerate(first):
        matches = [other for other in free if key(second[other]) == key(cell)]
        if matches and at not in pairs:
            pairs[at] = matches[0]
            free.remove(matches[0])


def _pair_by_text(first: list[Fingerprint], second: list[Fingerprint], pairs: Pairs) -> None:
    """The likest first. Text that is repeated, as a placeholder is, tells nothing."""
    repeats = Counter(cell.lines for cell in second)
    candidates = [
        (_likeness(cell, second[other]), at, other)
        for other in _unpaired(second, pairs)
        if repeats[second[other].lines] == 1
        for at, cell in enumerate(first)
        if at not in pairs and _kind(cell) == _kind(second[other])
    ]
    for likeness, at, other in sorted(candidates, key=lambda candidate: -candidate[0]):
        if likeness > _LEAST_LIKENESS and at not in pairs and other not in pairs.values():
            pairs[at] = other


def _pair_neighbours(first: list[Fingerprint], second: list[Fingerprint], pairs: Pairs) -> None:
    """What follows a pair is a pair too, as a written answer follows its question."""
    for at, cell in enumerate(first):
        if at in pairs or at - 1 not in pairs:
            continue
        other = pairs[at - 1] + 1
        if other in _unpaired(second, pairs) and _kind(cell) == _kind(second[other]):
            pairs[at] = other


def _unpaired(second: list[Fingerprint], pairs: Pairs) -> list[int]:
    return sorted(set(range(len(second))) - set(pairs.values()))


def _likeness(one: Fingerprint, other: Fingerprint) -> float:
    """The share of their lines that two cells have in common."""
    shared = Counter(one.lines) & Counter(other.lines)
    return 2 * shared.total() / (len(one.lines) + len(other.lines))


def _kind(cell: Fingerprint) -> tuple[str, bool]:
    return cell.cell_type, cell.is_answer


def _question(cell: Fingerprint) -> str:
    """The part of an id that all the cells from one question to the next share."""
    return cell.id.partition("-")[0]
