"""Run a saved notebook in a new kernel, under the lab's limits, and say what it gave."""

import copy
import os
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

import nbformat
from nbformat import NotebookNode

from labkit import grader_limits, kernels, otter_files, standalone
from labkit.cases import Verdict
from labkit.checks import Check
from labkit.files import under
from labkit.phrases import count

SECONDS_A_CELL = 60
"""The least that the run waits for a cell that cannot be interrupted at the lab's limit."""
MOST_ERRORS = 3


def rehearse(
    lab: str,
    questions: list[str],
    saved: NotebookNode,
    files: Mapping[str, bytes],
    seconds: float = 0,
) -> tuple[dict[str, Check | None], list[str]]:
    """Run it among `files` alone. Returns each question's best check, and what went wrong."""
    notebook = copy.deepcopy(saved)
    for cell in notebook.cells:
        cell.source = standalone.without_carried(cell.source)
        if otter_files.IGNORE_TAG in cell.metadata.get("tags", []):
            cell.source += grader_limits.UNTIMED
    environment = {}
    if carried := standalone.lab_folder():
        # As in grading, the first cell is not run, and what it carries is there already.
        files = {**files, **under(carried)}
        paths = [str(carried.parent), os.environ.get("PYTHONPATH")]
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    # As in grading, a question counts at its own check or at the end, whichever is better.
    last_checks = [f"__import__('labkit').Notebook({lab!r}).check({q!r})" for q in questions]
    notebook.cells += map(nbformat.v4.new_code_cell, last_checks)
    patience = max(SECONDS_A_CELL, round(4 * seconds))
    stop = kernels.execute(notebook, files, patience, environment, grader_limits.__name__)
    best: dict[str, Check | None] = dict.fromkeys(questions)
    best |= {check.question: check for check in sorted(_checks(notebook), key=lambda c: c.passes)}

    problems = _unlike_grader(notebook)
    errors = list(_errors(notebook))
    if len(errors) > MOST_ERRORS:
        errors[MOST_ERRORS:] = [f"{count(len(errors) - MOST_ERRORS, 'later cell')} failed too."]
    if stop:
        errors.append(f"{_name(notebook, stop.cell)} {stop.reason}, and the run stopped there.")
    return best, problems + errors


def _unlike_grader(notebook: NotebookNode) -> list[str]:
    """What the grader would stop, refuse or lack."""
    found, seen = [], set()
    for at, cell in enumerate(notebook.cells):
        for problem in chain(*_in_metadata(cell, grader_limits.PROBLEMS)):
            # Each check of a question meets the same problem again.
            if problem not in seen or ".check" not in cell.source:
                found.append(f"{_name(notebook, at)} {problem}")
            seen.add(problem)
    return found


def _errors(notebook: NotebookNode) -> Iterator[str]:
    for at, cell in enumerate(notebook.cells):
        is_explained = bool(_in_metadata(cell, grader_limits.PROBLEMS))
        for output in cell.get("outputs", []):
            if output.output_type != "error":
                continue
            if not (is_explained and output.ename in ("KeyboardInterrupt", "PermissionError")):
                yield f"{_name(notebook, at)} raised {f'{output.ename}: {output.evalue}'[:300]}"


def _checks(notebook: NotebookNode) -> Iterator[Check]:
    for cell in notebook.cells:
        for found in _in_metadata(cell, "labkit_check"):
            verdicts = [Verdict(**each) for each in found["verdicts"]]
            yield Check(**found | {"verdicts": verdicts})


def _in_metadata(cell: NotebookNode, key: str) -> list[Any]:
    found = (output.get("metadata", {}).get(key) for output in cell.get("outputs", []))
    return list(filter(None, found))


def _name(notebook: NotebookNode, at: int) -> str:
    """Cells show no numbers in an editor, so the first line is given too."""
    first = notebook.cells[at].source.strip().split("\n")[0][:60]
    return f"Cell {at + 1} (`{first}`)"
