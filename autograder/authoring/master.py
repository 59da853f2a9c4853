"""Read a master, remembering each cell's line and question so that errors can name them.

Otter Assign does the real parsing. This only walks the blocks, to catch what Otter lets pass.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jupytext
import msgspec
import yaml

from autograder.model.errors import KitError
from autograder.model.lab import RubricItem
from autograder.model.lab import Settings
from labkit import otter_files

_BLOCK = re.compile(r"#\s+(begin|end)\s+(question|prompt|solution|tests)\s*", re.IGNORECASE)
_CONFIG = re.compile(r"#\s+assignment\s+config\s*", re.IGNORECASE)


class QuestionConfig(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    points: float | list[float] | dict[str, float] | None = None
    manual: bool = False
    check_cell: bool = True
    export: bool = False
    all_or_nothing: bool = False
    # The rest are labkit's own.
    manual_points: float = 0
    rubric: list[RubricItem] = []
    bands: bool = False
    whole_notebook: bool = False


@dataclass
class MasterCell:
    node: Any
    file: str
    line: int | None
    """Where its text starts in a master.py. A notebook has cell numbers instead."""
    number: int
    question: str = ""
    block: str = ""
    """The innermost block that it is in, or `marker` for one of Otter's raw cells."""

    @property
    def source(self) -> str:
        return str(self.node.source)

    def error(self, problem: str, line: int = 1) -> KitError:
        if self.line is None:
            return KitError(f"{self.file}: cell {self.number}, line {line}: {problem}")
        return KitError(f"{self.file}:{self.line + line - 1}: {problem}")


@dataclass
class Master:
    path: Path
    notebook: Any
    cells: list[MasterCell]
    config: dict[str, Any] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    questions: dict[str, tuple[QuestionConfig, MasterCell]] = field(default_factory=dict)

    @property
    def is_native(self) -> bool:
        """Written for labkit, as opposed to an existing Otter course's notebook."""
        return self.path.suffix == ".py"

    def cells_in(self, question: str, block: str) -> list[MasterCell]:
        return [cell for cell in self.cells if (cell.question, cell.block) == (question, block)]


def read(path: Path, shown_as: str) -> Master:
    try:
        text = path.read_text(encoding="utf-8-sig")
        notebook = jupytext.reads(text, fmt="py:percent" if path.suffix == ".py" else "ipynb")
    except Exception as error:
        raise KitError(f"{shown_as} cannot be read: {error}") from error
    notebook.cells = otter_files.split_fenced_cells(notebook.cells)
    starts = _start_lines(text, notebook.cells) if path.suffix == ".py" else {}
    cells = [MasterCell(c, shown_as, starts.get(n), n) for n, c in enumerate(notebook.cells, 1)]
    master = Master(path, notebook, cells)
    _walk_blocks(master)
    return master


def _start_lines(text: str, nodes: list[Any]) -> dict[int, int]:
    lines, starts, at = text.split("\n"), {}, 0
    for number, node in enumerate(nodes, 1):
        own = node.source.split("\n")
        at = next((n for n in range(at, len(lines)) if lines[n].startswith("# %%")), at - 1) + 1
        starts[number] = at + 1
        at += len(own) - 1
    return starts


def _walk_blocks(master: Master) -> None:
    opened: list[tuple[str, MasterCell]] = []
    question = ""
    for cell in master.cells:
        first = cell.source.split("\n")[0]
        cell.block = opened[-1][0] if opened else ""
        is_raw = cell.node.cell_type == "raw"
        if is_raw and _CONFIG.fullmatch(first):
            cell.block = "marker"
            master.config |= _mapping(cell)
            if "labkit" in master.config:
                master.settings = _convert(master.config.pop("labkit"), Settings, cell)
        elif is_raw and (marker := _BLOCK.fullmatch(first)):
            edge, block = marker[1].lower(), marker[2].lower()
            if edge == "end" and cell.block != block:
                inner = f"the open block is {cell.block.upper()}" if opened else "no block is open"
                raise cell.error(f"END {block.upper()} is misplaced: {inner}.")
            if edge == "begin" and cell.block != ("" if block == "question" else "question"):
                place = f"inside a {cell.block.upper()} block" if opened else "outside a question"
                raise cell.error(f"BEGIN {block.upper()} is {place}.")
            if (edge, block) == ("begin", "question"):
                question = _add_question(master, cell)
            elif cell.source[len(first) :].strip():
                raise cell.error("Text after this marker would be lost. Is a cell mark missing?", 2)
            opened = [*opened, (block, cell)] if edge == "begin" else opened[:-1]
            cell.block = "marker"
        elif is_raw and (master.is_native or first.startswith("#")):
            raise cell.error(f"{first!r} is not one of Otter's markers.")
        cell.question = question if opened else ""
    if opened:
        raise opened[-1][1].error(f"BEGIN {opened[-1][0].upper()} is never ended.")


def _add_question(master: Master, cell: MasterCell) -> str:
    config: QuestionConfig = _convert(_mapping(cell), QuestionConfig, cell)
    if not re.fullmatch(r"\w[\w.-]*", config.name):
        raise cell.error(f"{config.name!r} cannot name a question: use letters, digits, _ and -.")
    if config.name in master.questions:
        raise cell.error(f"There are two questions called {config.name}.")
    master.questions[config.name] = (config, cell)
    return config.name


def _mapping(cell: MasterCell) -> dict[str, Any]:
    try:
        return dict(yaml.safe_load(cell.source) or {})
    except (yaml.YAMLError, ValueError, TypeError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        problem = getattr(error, "problem", "expected `key: value` lines")
        raise cell.error(f"This is not valid YAML ({problem}).", line) from error


def _convert(data: object, kind: type[Any], cell: MasterCell) -> Any:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise cell.error(f"{error}.") from error
