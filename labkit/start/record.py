"""Remember what each cell said when it was released, to tell later whether a student edited it.

The record is in the notebook's own metadata, so it follows a rename, a Save As or an old copy.
"""

from __future__ import annotations

import functools
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from labkit.otter_files import ANSWER_TAG

if TYPE_CHECKING:
    # It is slow to import, and the grader reads records without it.
    from nbformat import NotebookNode

_KEY = "labkit_released"
_FROM_1_0_0 = Path(__file__).with_name("records-1.0.0.json")
"""The records of the kit's own notebooks of that release, which carry only a digest."""


@dataclass(frozen=True)
class Fingerprint:
    """A cell, with a short digest in place of each line."""

    id: str
    cell_type: str
    is_answer: bool
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    lab: str
    cells: list[Fingerprint]


def lines_of(cell: NotebookNode) -> list[str]:
    return str(cell.source).rstrip().split("\n")


def fingerprint(cell: NotebookNode) -> Fingerprint:
    is_answer = ANSWER_TAG in cell.metadata.get("tags", [])
    lines = tuple(map(line_digest, lines_of(cell)))
    return Fingerprint(cell.get("id", ""), cell.cell_type, is_answer, lines)


def line_digest(line: str) -> str:
    return digest(line.rstrip().encode(errors="replace"))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def read(notebook: NotebookNode) -> Record | None:
    """None if it has no record, or a damaged one."""
    try:
        stored = notebook.metadata.get(_KEY)
        if stored is None:
            as_built = notebook.metadata["labkit"]["cells_as_built"]
            stored = json.loads(_FROM_1_0_0.read_bytes())[as_built]
        return Record(stored["lab"], [_from_text(text) for text in stored["cells"]])
    except (AttributeError, LookupError, TypeError, ValueError):
        return None


@functools.cache
def lines_in_1_0_0(lab: str) -> frozenset[str]:
    """The digest of every line that one of the kit's own labs had in that release."""
    records = [each for each in json.loads(_FROM_1_0_0.read_bytes()).values() if each["lab"] == lab]
    cells = (_from_text(text) for record in records for text in record["cells"])
    return frozenset(line for cell in cells for line in cell.lines)


def write(notebook: NotebookNode, lab: str, released: list[NotebookNode]) -> None:
    cells = [_to_text(fingerprint(cell)) for cell in released]
    notebook.metadata[_KEY] = {"lab": lab, "cells": cells}


def _to_text(cell: Fingerprint) -> str:
    """One line for a cell, where JSON would take a line for each digest."""
    return " ".join([cell.id, cell.cell_type, "answer" if cell.is_answer else "given", *cell.lines])


def _from_text(text: str) -> Fingerprint:
    cell_id, cell_type, role, *lines = text.split(" ")
    return Fingerprint(cell_id, cell_type, role == "answer", tuple(lines))
