"""Find each released cell among the student's pieces, by what it says and defines."""

import bisect
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from autograder.engine.plan.code import study
from autograder.engine.plan.pieces import Piece
from autograder.engine.plan.wording import earlier_release
from autograder.model.lab import Lab, LabCell
from labkit.blanks import is_placeholder


@dataclass(frozen=True)
class Alignment:
    pieces: list[Piece]
    copies: dict[int, LabCell]
    """The pieces that are unchanged released cells, other than cells to answer in."""
    found: dict[int, int]
    """Released cell to piece."""
    anchors: list[tuple[int, int]]
    """The most pairs of `found` that are still in the released order."""

    @cached_property
    def own_code(self) -> dict[int, Piece]:
        """The pieces of code that the student wrote or changed, by their places."""
        pieces = enumerate(self.pieces)
        return {at: piece for at, piece in pieces if piece.is_code and at not in self.copies}

    def window(self, index: int) -> range:
        """The pieces between the anchors on each side of a released cell."""
        start = max((piece + 1 for cell, piece in self.anchors if cell < index), default=0)
        stop = min((p for cell, p in self.anchors if cell > index), default=len(self.pieces))
        return range(start, stop)


@lru_cache(maxsize=2048)
def same_text(source: str, is_code: bool) -> tuple[str, ...]:
    if is_code:
        return study(source).statements
    # A notebook from an earlier release has another placeholder, which is as untouched as this one.
    return ("placeholder",) if is_placeholder(source) else ("markdown", *source.split())


def align(pieces: list[Piece], lab: Lab) -> Alignment:
    by_text = defaultdict(list)
    for at, piece in enumerate(pieces):
        by_text[same_text(piece.source, piece.is_code)].append(at)
    copies: dict[int, LabCell] = {}
    exact: dict[int, list[int]] = {}
    for index, cell in enumerate(lab.cells):
        if cell.role not in ("answer", "written"):
            text = same_text(cell.source, cell.role != "text")
            exact[index] = by_text[text] if text else []
            copies |= dict.fromkeys(exact[index], cell)
    for index, at in _earlier_prose(pieces, lab, exact, copies):
        exact[index], copies[at] = [at], lab.cells[index]

    found, last = {}, -1
    own = [(at, piece) for at, piece in enumerate(pieces) if at not in copies]
    for index, cell in enumerate(lab.cells):
        options = exact[index] if index in exact else _answers_to(cell, own, lab)
        if options:
            found[index] = last = next((at for at in options if at > last), options[0])
    return Alignment(pieces, copies, found, _in_order(found))


def _earlier_prose(
    pieces: list[Piece], lab: Lab, exact: dict[int, list[int]], copies: dict[int, LabCell]
) -> list[tuple[int, int]]:
    """Pairs of a text cell and the piece that holds it as it was before a typo was mended."""
    missing = {
        lab.cells[index].source: index
        for index, places in exact.items()
        if not places and lab.cells[index].role == "text"
    }
    pairs = []
    for at, piece in enumerate(pieces):
        is_candidate = missing and not piece.is_code and at not in copies
        if is_candidate and (source := earlier_release(piece.source, missing)):
            pairs.append((missing.pop(source), at))
    return pairs


def _answers_to(cell: LabCell, own: list[tuple[int, Piece]], lab: Lab) -> list[int]:
    if cell.role == "written" or not cell.question:
        return []
    names = study(cell.solution).binds.intersection(lab.question(cell.question).names)
    return [at for at, piece in own if names & piece.code.binds]


def _in_order(found: dict[int, int]) -> list[tuple[int, int]]:
    """The longest run of pairs whose pieces never go backwards."""
    runs: list[list[tuple[int, int]]] = []
    for pair in found.items():
        length = bisect.bisect_right(runs, pair[1], key=lambda run: run[-1][1])
        runs[length : length + 1] = [[*(runs[length - 1] if length else []), pair]]
    return runs[-1] if runs else []
