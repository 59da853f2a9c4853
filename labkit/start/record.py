"""Remember what each cell said when it was released, to tell later whether a student edited it.

The record is in the notebook's own metadata, so it follows a rename, a Save As or an old copy.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from labkit.otter_files import ANSWER_TAG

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
    lines = tuple(digest(line.rstrip().encode(errors="replace")) for line in lines_of(cell))
    return Fingerprint(cell.get("id", ""), cell.cell_type, is_answer, lines)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def read(notebook: NotebookNode) -> Record | None:
    stored = notebook.metadata.get(_KEY)
    if stored is None:
        as_built = notebook.metadata.get("labkit", {}).get("cells_as_built")
        stored = json.loads(_FROM_1_0_0.read_bytes()).get(as_built)
    if stored is None:
        return None
    return Record(stored["lab"], [_from_text(text) for text in stored["cells"]])


def write(notebook: NotebookNode, lab: str, released: list[NotebookNode]) -> None:
    cells = [_to_text(fingerprint(cell)) for cell in released]
    notebook.metadata[_KEY] = {"lab": lab, "cells": cells}


def _to_text(cell: Fingerprint) -> str:
    """One line for a cell, where JSON would take a line for each digest."""
    return " ".join([cell.id, cell.cell_type, "answer" if cell.is_answer else "given", *cell.lines])


def _from_text(text: str) -> Fingerprint:
    cell_id, cell_type, role, *lines = text.split(" ")
    return Fingerprint(cell_id, cell_type, role == "answer", tuple(lines))
