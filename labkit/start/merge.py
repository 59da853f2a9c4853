"""Bring a student's cells up to date with a new release. No word of theirs is dropped.

Three versions meet here: the `original` that the student was given, known only by fingerprints,
the student's `own`, and the `released` one of today.
"""

import copy
import itertools
import uuid
from dataclasses import dataclass, field
from typing import Literal

from nbformat import NotebookNode

from labkit.blanks import is_placeholder
from labkit.progress import heading_in
from labkit.start import lines, pairing
from labkit.start.record import Fingerprint, fingerprint

Kind = Literal["corrected", "added", "removed", "moved", "both kept", "answer kept"]


@dataclass(frozen=True)
class Change:
    kind: Kind
    heading: str
    """The nearest one above the cell."""
    before: str
    after: str


@dataclass
class _Group:
    """One of the lab's cells, and the student's own cells that follow it."""

    place: int
    """In the release. The student's cells above the lab's first one have -1."""
    cells: list[NotebookNode] = field(default_factory=list)


def merge(
    original: list[Fingerprint] | None, own: list[NotebookNode], released: list[NotebookNode]
) -> tuple[list[NotebookNode], list[Change]]:
    """Without the `original`, a cell that differs from the release may be the student's work."""
    return _Merge(original, own, released).run()


class _Merge:
    def __init__(
        self,
        original: list[Fingerprint] | None,
        own: list[NotebookNode],
        released: list[NotebookNode],
    ) -> None:
        self.own, self.released = copy.deepcopy(own), copy.deepcopy(released)
        self.changes: list[Change] = []
        own_prints = list(map(fingerprint, own))
        released_prints = list(map(fingerprint, released))
        self.original_of_own: dict[int, Fingerprint] = {}
        self.original_of_released: dict[int, Fingerprint] = {}
        self.is_reordered = False
        if original is None:
            self.places = pairing.across_releases(own_prints, released_prints)
            return
        came_from = pairing.within_release(own_prints, original)
        became = pairing.across_releases(original, released_prints)
        self.places = {at: became[old] for at, old in came_from.items() if old in became}
        self.original_of_own = {at: original[old] for at, old in came_from.items()}
        self.original_of_released = {new: original[old] for old, new in became.items()}
        self.is_reordered = [became[old] for old in sorted(became)] != sorted(became.values())

    def run(self) -> tuple[list[NotebookNode], list[Change]]:
        groups = self._update_own_cells()
        # The student's order stands, unless the instructor has moved something.
        if self.is_reordered:
            groups = self._in_released_order(groups)
        self._add_new_cells(groups)
        return [cell for group in groups for cell in group.cells], self.changes

    def _update_own_cells(self) -> list[_Group]:
        groups = [_Group(-1)]
        for at, cell in enumerate(self.own):
            original = self.original_of_own.get(at)
            if at in self.places:
                place = self.places[at]
                groups.append(_Group(place, self._updated(original, cell, place)))
            elif original and _says_the_same(original, cell):
                self._note("removed", groups[-1].place, cell.source, "")
            else:
                groups[-1].cells.append(self._as_students_own(cell))
        return groups

    def _updated(
        self, original: Fingerprint | None, own: NotebookNode, place: int
    ) -> list[NotebookNode]:
        """What takes the place of the student's copy of one of the lab's cells."""
        released = self.released[place]
        is_corrected = not (original and _says_the_same(original, released))
        if not is_corrected or _says_the_same(fingerprint(released), own):
            own.id = released.id
            return [own]

        if is_placeholder(own.source) or (original and _says_the_same(original, own)):
            self._note("corrected", place, own.source, released.source)
            return [released]

        if fingerprint(released).is_answer:
            if original and released.cell_type == "code":
                self._note("answer kept", place, "", released.source)
            own.id = released.id
            return [own]

        # A picture that was pasted into a cell would not survive a merge of its lines.
        if original and own.cell_type == released.cell_type and not own.get("attachments"):
            combined = lines.combine(original, own, released)
            if combined is not None:
                self._note("corrected", place, own.source, combined)
                released.source = combined
                return [released]

        self._note("both kept", place, own.source, released.source)
        own.id = _new_id()
        return [self._as_students_own(own), released]

    def _in_released_order(self, groups: list[_Group]) -> list[_Group]:
        for above, below in itertools.pairwise(groups):
            if below.place < above.place:
                text = self.released[below.place].source
                self._note("moved", below.place, text, text)
        return sorted(groups, key=lambda group: group.place)

    def _add_new_cells(self, groups: list[_Group]) -> None:
        for place, cell in enumerate(self.released):
            present = [group.place for group in groups]
            if place in present:
                continue
            # The student deleted it. A blank put back could wipe out an answer written above it.
            original = self.original_of_released.get(place)
            if original and (original.is_answer or _says_the_same(original, cell)):
                continue
            previous = max(other for other in present if other < place)
            groups.insert(present.index(previous) + 1, _Group(place, [cell]))
            self._note("added", place, "", cell.source)

    def _as_students_own(self, cell: NotebookNode) -> NotebookNode:
        """It may once have been the lab's. It must not pass for that, and must be deletable."""
        ids = [other.get("id") for other in [*self.released, *self.own]]
        if not cell.get("id") or ids.count(cell.id) > 1:
            cell.id = _new_id()
        cell.metadata.pop("editable", None)
        cell.metadata.pop("deletable", None)
        return cell

    def _note(self, kind: Kind, place: int, before: str, after: str) -> None:
        headings = [heading_in(cell) for cell in self.released[: place + 1]]
        nearest = next(filter(None, reversed(headings)), "the top")
        self.changes.append(Change(kind, nearest, before, after))


def _says_the_same(known: Fingerprint, cell: NotebookNode) -> bool:
    return known.cell_type == cell.cell_type and known.lines == fingerprint(cell).lines


def _new_id() -> str:
    return uuid.uuid4().hex
