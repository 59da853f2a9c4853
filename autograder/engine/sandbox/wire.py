"""The frames that pass between the judge and the student's process."""

import struct
from dataclasses import dataclass

HEADER = struct.Struct("!QQQ")
"""The request's number, then the sizes of the two parts: structure, and raw array bytes.

While a cell runs, a frame with no parts says that one more of its statements has finished.
"""

MAX_STRUCTURE = 8 * 2**20
MAX_BYTES = 64 * 2**20
MAX_DEPTH = 40
MAX_ITEMS = 1_000_000
MAX_INT_BITS = 2**16


@dataclass(frozen=True)
class CellRequest:
    source: str
    keep_outputs: bool = False
    ends_cell: bool = True
    """False between a script's statements, which may be building one figure."""
    released_names: frozenset[str] = frozenset()
    """For a given cell, the names that it defines or uses."""
    kept_names: frozenset[str] = frozenset()
    """For a given cell, names that keep the values they have now, whatever it binds them to."""
    statements: int | None = None
    """Run only this many, because the next one passed a limit before."""
    reports_progress: bool = True
    continues: bool = False
    """It is the rest of a cell that was cut at a check."""
    restores: bool = True
    """Afterwards, put back the working folder and any library's names that it overwrote."""
    takes_shortcuts: bool = True
    seed: int | None = None
    seed_variable: str | None = None


@dataclass(frozen=True)
class Opening:
    """The given cells that a lab starts with, and its files. Every student has all of this."""

    files: dict[str, bytes]
    cells: list[CellRequest]
    seconds: float
    """The limit for each cell."""


kept: dict[int, object] = {}
"""In the student's process: the objects that the judge has handles to, by their keys."""


def kept_object(key: int) -> object:
    return kept[key]


def frame(number: int, structure: bytes, raw: bytes = b"") -> bytes:
    return HEADER.pack(number, len(structure), len(raw)) + structure + raw
