"""The frames that pass between the judge and the student's process."""

import struct
from dataclasses import dataclass

HEADER = struct.Struct("!QQQ")
"""The request's number, then the sizes of the two parts: structure, and raw array bytes."""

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
    seed: int | None = None
    seed_variable: str | None = None


def frame(number: int, structure: bytes, raw: bytes = b"") -> bytes:
    return HEADER.pack(number, len(structure), len(raw)) + structure + raw
