"""Set a pair's cells side by side, with the shared parts marked."""

import itertools
import re
from dataclasses import dataclass

from autograder.pages.cells import HEADING
from autograder.similarity import clues, passages
from autograder.similarity.clues import Entry
from autograder.similarity.compare import Pair
from autograder.similarity.passages import Kind

_MOST_CELLS, _MOST_CHARACTERS, _LEAD_IN = 30, 5000, 200
_PLAIN, _COMMON, _RARE, _MISSPELT = range(4)
_STYLES = ("", "common", "rare", "misspelt")


@dataclass(frozen=True)
class Side:
    number: int
    heading: str
    is_code: bool
    parts: list[tuple[str, str]]
    """Its text in pieces, each after the style that marks it."""


@dataclass(frozen=True)
class Row:
    sides: list[Side]
    others: dict[str, int]
    """For its code, prose or comments, how many other works have as much of it."""


@dataclass(frozen=True)
class Exhibit:
    rows: list[Row]
    """The most telling first."""
    rows_left_out: int
    names: list[str]
    misspellings: list[str]


def exhibit(pair: Pair, rare: frozenset[int]) -> Exhibit:
    measured = pair.measured
    other = pair.second if measured is pair.first else pair.first
    shared = _clues_of(measured) & _clues_of(other)
    slips = {word for word in measured.words if clues.clue_of(word) in shared}
    others: dict[tuple[int, int], dict[str, int]] = {}
    for each in sorted(pair.shared, key=lambda each: (each.others, -len(each.passage.clues))):
        if each.passage.cell is None:
            continue
        there = _cell_with_most(other, set(each.passage.clues.tolist()))
        if there is not None:
            counts = others.setdefault((each.passage.cell, there), {})
            counts.setdefault(each.passage.kind.name.lower(), each.others)
    # A misspelling may be all that is left of an answer that was reworded.
    for word in sorted(slips):
        others.setdefault((measured.words[word], other.words[word]), {})

    rows = []
    for (here, there), counts in list(others.items())[:_MOST_CELLS]:
        sides = [
            _side(measured, here, shared, rare, slips),
            _side(other, there, shared, rare, slips),
        ]
        rows.append(Row(sides if measured is pair.first else sides[::-1], counts))
    return Exhibit(rows, len(others) - len(rows), _names(measured, shared & rare), sorted(slips))


def _clues_of(entry: Entry) -> set[int]:
    return {clue for passage in entry.passages for clue in passage.clues.tolist()}


def _cell_with_most(entry: Entry, wanted: set[int]) -> int | None:
    in_cells = [passage for passage in entry.passages if passage.cell is not None]
    best = max(in_cells, key=lambda p: len(wanted.intersection(p.clues.tolist())), default=None)
    return best.cell if best else None


def _names(entry: Entry, wanted: set[int]) -> list[str]:
    cells = {passage.cell for passage in entry.passages if passage.kind == Kind.CODE}
    names = {
        token.text
        for at, cell in enumerate(entry.work.cells)
        if at in cells
        for stretch in passages.stretches(cell, frozenset())
        if stretch.kind == Kind.NAMES
        for token, clue in zip(stretch.tokens, stretch.clues(), strict=True)
        if clue in wanted
    }
    return sorted(name[:60] for name in names)[:_MOST_CELLS]


def _side(entry: Entry, at: int, shared: set[int], rare: frozenset[int], slips: set[str]) -> Side:
    cell = entry.work.cells[at]
    marks = bytearray(len(cell.source))

    def mark(start: int, end: int, level: int) -> None:
        marks[start:end] = bytes(max(level, old) for old in marks[start:end])

    for stretch in passages.stretches(cell, passages.library_of(entry.work.cells)):
        if stretch.kind == Kind.NAMES:
            continue
        for first, clue in enumerate(stretch.clues()):
            if clue in shared:
                run = stretch.tokens[first : first + stretch.run]
                level = _RARE if clue in rare else _COMMON
                for token, following in itertools.pairwise(run):
                    # What lies between two tokens may be a new comment, which is not shared.
                    is_joined = not re.search(r"[\w\n]", cell.source[token.end : following.start])
                    mark(token.start, following.start if is_joined else token.end, level)
                mark(run[-1].start, run[-1].end, level)
        for token in stretch.tokens:
            if token.text in slips and stretch.kind != Kind.CODE:
                mark(token.start, token.end, _MISSPELT)
    return Side(at + 1, _heading(entry, at), cell.kind == "code", _parts(cell.source, marks))


def _parts(source: str, marks: bytearray) -> list[tuple[str, str]]:
    """Of a long cell, only a stretch from just before its strongest mark."""
    start = 0
    if len(source) > _MOST_CHARACTERS:
        start = max(marks.index(max(marks)) - _LEAD_IN, 0)
    shown = range(start, min(start + _MOST_CHARACTERS, len(source)))
    parts = [
        (_STYLES[level], "".join(source[at] for at in run))
        for level, run in itertools.groupby(shown, key=marks.__getitem__)
    ]
    if shown.start:
        parts.insert(0, ("cut", f"[{shown.start:,} characters not shown] "))
    if left := len(source) - shown.stop:
        parts.append(("cut", f" [{left:,} characters not shown]"))
    return parts


def _heading(entry: Entry, at: int) -> str:
    """The question that the cell was released for, or else the last heading above it."""
    cells = entry.work.cells
    for released in entry.cohort.lab.cells:
        if released.id and released.id == cells[at].id and released.question:
            return released.question
    text = "\n".join(cell.source for cell in cells[:at] if cell.kind == "markdown")
    headings = HEADING.findall(text)
    return headings[-1][:60] if headings else ""
