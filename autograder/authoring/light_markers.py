"""Fill in Otter's raw marker cells for a master that has only the light markers.

A question starts at a Markdown cell that opens with `<!-- QUESTION q1 points: 2 -->`, and ends at
its last answer cell. That is a code cell with a solution in it, or a Markdown cell that opens
with `<!-- SOLUTION -->`.
"""

import copy
import difflib
import re
from dataclasses import replace
from typing import Any

import nbformat
import yaml

from autograder.authoring.master_cell import SOLUTION_MARK, MasterCell

_QUESTION = re.compile(r"\s*<!-- QUESTION (?!-->)(\S+)\s(.*?)-->\s*", re.DOTALL)
_WRITTEN = re.compile(r"\s*<!-- SOLUTION -->\s*")
_COMMENT = re.compile(r"<!-+\s*(?:BEGIN\s+)?([A-Za-z]+)", re.IGNORECASE)
_SPELLING = {"QUESTION": "<!-- QUESTION q1 points: 2 -->", "SOLUTION": "<!-- SOLUTION -->"}


def expand(cells: list[MasterCell]) -> list[MasterCell]:
    """A master in Otter's own markers comes back as it is."""
    if any(c.node.cell_type == "raw" and "BEGIN QUESTION" in c.source.upper() for c in cells):
        for cell in cells:
            if _opens(_QUESTION, cell) or _opens(_WRITTEN, cell):
                raise cell.error("This master uses Otter's raw markers, so this one does nothing.")
        return cells
    for cell in cells:
        _refuse_near_misses(cell)
    starts = [at for at, cell in enumerate(cells) if _opens(_QUESTION, cell)]
    edges = [*starts, len(cells)]
    expanded = cells[: edges[0]]
    for cell in expanded:
        if _is_answer(cell):
            raise cell.error(f"This answer has no `{_SPELLING['QUESTION']}` above it.")
    for start, end in zip(starts, edges[1:], strict=True):
        expanded += _question(cells[start:end])
    return expanded


def _question(cells: list[MasterCell]) -> list[MasterCell]:
    """`cells` run from a question's marker to the next one's."""
    first = cells[0]
    end = max((at for at, cell in enumerate(cells) if _is_answer(cell)), default=0) + 1
    written = [cell for cell in cells if _opens(_WRITTEN, cell)]
    if len(written) > 1:
        raise written[1].error("A question has one written answer. Start another question here.")
    config = _config(first, bool(written))
    if config["manual"] and not config.get("whole_notebook") and not any(map(_is_answer, cells)):
        raise first.error(
            "This question has no answer cell, so a model answer below it would ship. Open that "
            f"cell with `{_SPELLING['SOLUTION']}`. If there is none, add `whole_notebook: true`."
        )
    expanded = [_start_of_question(first, config)]
    for cell in cells[:end]:
        if _is_answer(cell):
            answer = _without(_WRITTEN, cell)
            expanded += [_marker(cell, "# BEGIN SOLUTION"), answer, _marker(cell, "# END SOLUTION")]
        elif (prompt := _without(_QUESTION, cell)).source:
            expanded.append(prompt)
    return [*expanded, _marker(first, "# END QUESTION"), *cells[end:]]


def _start_of_question(cell: MasterCell, config: dict[str, Any]) -> MasterCell:
    start = _marker(cell, f"# BEGIN QUESTION\n{yaml.safe_dump(config)}")
    return replace(start, light_marker=cell.source.partition("-->")[0])


def _config(cell: MasterCell, has_written_answer: bool) -> dict[str, Any]:
    found = _QUESTION.match(cell.source)
    assert found
    name, keys = found.groups()
    if cell.source[found.end(1)] == "\n":
        # So that an error in the keys is told at its own line.
        keys = f"\n{keys}"
    config = {"name": name} | cell.mapping(keys)
    is_all_by_hand = "rubric" in config and "manual_points" not in config
    config.setdefault("manual", has_written_answer or is_all_by_hand)
    return config


def _refuse_near_misses(cell: MasterCell) -> None:
    """A marker that is not recognised would ship the answer under it."""
    if cell.node.cell_type != "markdown":
        for line, text in enumerate(cell.source.split("\n"), 1):
            if re.match(r"[#\s]*<!-- (QUESTION|SOLUTION) ", text):
                advice = "In a master.py, that starts with `# %% [markdown]`."
                raise cell.error(f"This marker must open a Markdown cell. {advice}", line)
        return
    marker = _opens(_QUESTION, cell) or _opens(_WRITTEN, cell)
    for comment in _COMMENT.finditer(cell.source, marker.end() if marker else 0):
        if meant := difflib.get_close_matches(comment[1].upper(), _SPELLING, n=1, cutoff=0.75):
            line = cell.source.count("\n", 0, comment.start()) + 1
            problem = f"Write `{_SPELLING[meant[0]]}`, spelt so, as the first line of its own cell."
            raise cell.error(problem, line)


def _is_answer(cell: MasterCell) -> bool:
    if cell.node.cell_type == "code":
        return bool(SOLUTION_MARK.search(cell.source))
    return bool(_opens(_WRITTEN, cell))


def _opens(marker: re.Pattern[str], cell: MasterCell) -> re.Match[str] | None:
    return marker.match(cell.source) if cell.node.cell_type == "markdown" else None


def _without(marker: re.Pattern[str], cell: MasterCell) -> MasterCell:
    found = _opens(marker, cell)
    if not found:
        return cell
    node = copy.deepcopy(cell.node)
    node.source = cell.source[found.end() :]
    line = None if cell.line is None else cell.line + found[0].count("\n")
    return replace(cell, node=node, line=line)


def _marker(beside: MasterCell, text: str) -> MasterCell:
    return replace(beside, node=nbformat.v4.new_raw_cell(text))
