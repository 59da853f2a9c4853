"""Read a master, remembering each cell's line and question so that errors can name them.

Otter Assign does the real parsing. This only walks the blocks, to catch what Otter lets pass.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jupytext
import msgspec
from nbformat import NotebookNode

from autograder.authoring import keys, light_markers
from autograder.authoring.master_cell import MasterCell
from autograder.otter.masters import BuildRules, rules_for
from autograder.model.errors import KitError
from autograder.model.lab import RubricItem
from autograder.model.lab import Settings
from autograder.otter import internals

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
class Master:
    path: Path
    shown_as: str
    rules: BuildRules
    notebook: NotebookNode
    cells: list[MasterCell]
    config: dict[str, Any] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    questions: dict[str, tuple[QuestionConfig, MasterCell]] = field(default_factory=dict)
    data: list[str] = field(default_factory=list)
    """The files that it takes from the course's `data` folder."""
    renamed: dict[str, str] = field(default_factory=dict)
    checks: str = ""
    """The text of its checks.py."""

    def beside(self, name: str) -> str:
        """A file of this lab, as errors name it."""
        return f"{self.shown_as.rpartition('/')[0]}/{name}"

    def file_as_cell(self, name: str, text: str) -> MasterCell:
        """Lets the checks on a solution cell, and its errors, serve a file of this lab."""
        return MasterCell(NotebookNode(source=text), self.beside(name), 1, 1, block="solution")

    def config_error(self, problem: str) -> KitError:
        configs = (cell for cell in self.cells if _CONFIG.match(cell.source))
        return next(configs, self.cells[0]).error(problem)

    def cells_in(self, question: str, block: str) -> list[MasterCell]:
        return [cell for cell in self.cells if (cell.question, cell.block) == (question, block)]


def read(path: Path, shown_as: str) -> Master:
    try:
        text = _text_of(path)
        notebook = jupytext.reads(text, fmt="py:percent" if path.suffix == ".py" else "ipynb")
    except Exception as error:
        raise KitError(f"{shown_as} cannot be read: {error}") from error
    notebook.cells = internals.split_fenced_cells(notebook.cells)
    starts = _start_lines(text, notebook.cells) if path.suffix == ".py" else {}
    cells = [MasterCell(c, shown_as, starts.get(n), n) for n, c in enumerate(notebook.cells, 1)]
    rules = rules_for(path.name, [cell.source for cell in cells])
    if rules.is_written_for_labkit:
        cells = light_markers.expand(cells)
    for number, cell in enumerate(cells, 1):
        cell.number = number
    master = Master(path, shown_as, rules, notebook, cells)
    _walk_blocks(master)
    if not master.questions:
        raise KitError(
            f"{shown_as} has no question. Each starts with `<!-- QUESTION q1 points: 2 -->`, in a "
            "master that makes `grader = labkit.Notebook(...)`."
        )
    master.config["requirements"] = _read_requirements(master)
    if rules.uses_lab_folders and path.with_name("checks.py").exists():
        master.checks = _text_of(path.with_name("checks.py"))
    return master


def _start_lines(text: str, nodes: list[NotebookNode]) -> dict[int, int]:
    """For each cell of a master.py, the line after its `# %%`. Both are numbered from 1."""
    lines, starts, at = text.split("\n"), {}, 0
    for number, node in enumerate(nodes, 1):
        mark = next((n for n in range(at, len(lines)) if lines[n].startswith("# %%")), None)
        if mark is not None:
            at = mark + 1
        starts[number] = at + 1
        at += node.source.count("\n")
    return starts


def _walk_blocks(master: Master) -> None:
    """Give each cell its `block` and `question`, and read the config and each question's keys."""
    open_blocks: list[tuple[str, MasterCell]] = []
    question = ""
    for cell in master.cells:
        first = cell.source.split("\n")[0]
        inside = open_blocks[-1][0] if open_blocks else ""
        if cell.node.cell_type != "raw":
            cell.block = inside
        elif _CONFIG.fullmatch(first):
            cell.block = "marker"
            _read_config(master, cell)
        elif marker := _BLOCK.fullmatch(first):
            cell.block = "marker"
            begins, block = marker[1].lower() == "begin", marker[2].lower()
            _refuse_misplaced(cell, begins, block, inside)
            if begins and block == "question":
                question = _add_question(master, cell)
            elif cell.source[len(first) :].strip():
                raise cell.error("Text after this marker would be lost. Is a cell mark missing?", 2)
            if begins:
                open_blocks.append((block, cell))
            else:
                open_blocks.pop()
        elif master.rules.refuses_doubtful_cells or first.startswith("#"):
            raise cell.error(f"{first!r} is not one of Otter's markers.")
        else:
            cell.block = inside
        cell.question = question if open_blocks else ""
    if open_blocks:
        block, start = open_blocks[-1]
        raise start.error(f"BEGIN {block.upper()} is never ended.")


def _refuse_misplaced(cell: MasterCell, begins: bool, block: str, inside: str) -> None:
    """A question begins outside any block, and every other block directly inside a question."""
    if not begins and block != inside:
        instead = f"the open block is {inside.upper()}" if inside else "no block is open"
        raise cell.error(f"END {block.upper()} is misplaced: {instead}.")
    belongs_in = "" if block == "question" else "question"
    if begins and inside != belongs_in:
        place = f"inside a {inside.upper()} block" if inside else "outside a question"
        raise cell.error(f"BEGIN {block.upper()} is {place}.")


def _add_question(master: Master, cell: MasterCell) -> str:
    config = keys.convert(cell.mapping(cell.source), QuestionConfig, cell)
    if not re.fullmatch(r"\w[\w.-]*", config.name):
        raise cell.error(f"{config.name!r} cannot name a question: use letters, digits, _ and -.")
    if config.name in master.questions:
        raise cell.error(f"There are two questions called {config.name}.")
    master.questions[config.name] = (config, cell)
    return config.name


def _read_config(master: Master, cell: MasterCell) -> None:
    master.config |= cell.mapping(cell.source)
    if master.rules.refuses_doubtful_cells:
        keys.refuse_ignored_settings(master.config, cell)
    if "labkit" in master.config:
        block = keys.convert(master.config.pop("labkit"), keys.LabkitBlock, cell, "labkit")
        master.data += block.data
        master.renamed |= block.renamed
        master.settings = msgspec.convert(block, Settings, from_attributes=True)
    for old, new in master.renamed.items():
        if not re.fullmatch(r"labkit(\.plots)?\.\w+ [\w.]+", f"{old} {new}"):
            raise cell.error("Write each of `renamed` as `labkit.old_module: files.new_module`.")
    for key in master.config.keys() & {"files", "autograder_files", "student_files"}:
        listed = master.config[key] or []
        if isinstance(listed, str):
            listed = [listed]
        master.config[key] = keys.convert(listed, list[str], cell, key)


def _read_requirements(master: Master) -> list[str]:
    """The config lists them, or names a file that does."""
    stated = master.config.get("requirements") or []
    usual = master.path.with_name("requirements.txt")
    if not stated and master.rules.uses_lab_folders and usual.exists():
        stated = usual.name
    if isinstance(stated, list):
        return list(map(str, stated))
    path = master.path.parent / str(stated)
    if not path.is_file():
        raise master.config_error(f"There is no file {stated}. For a library, write [{stated}].")
    lines = (line.partition(" #")[0].strip() for line in _text_of(path).splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")
