"""Finish the notebooks that Otter wrote, so that the same master always gives the same bytes."""

import json
from collections import Counter
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from autograder import kit
from autograder.authoring.assign import ORIGIN
from autograder.authoring.master import Master
from autograder.model.lab import Question
from labkit import otter_files
from labkit.phrases import count


def give_ids(notebook: NotebookNode, master: Master) -> None:
    """Ids count from the nearest question, so that an edit elsewhere leaves them alone."""
    notebook.nbformat_minor = 5
    counts: Counter[str] = Counter()
    section = "start"
    for node in notebook.cells:
        if origin := node.metadata.get(ORIGIN):
            section = master.cells[origin - 1].question or section
        counts[section] += 1
        node.id = f"{kit.digest_of(section)[:6]}-{counts[section]}"


def state_points(notebook: NotebookNode, master: Master, questions: list[Question]) -> None:
    """Add the points to each prompt, so that they cannot drift from the tests."""
    nodes = {node.metadata.get(ORIGIN): node for node in notebook.cells}
    for question in questions:
        cells = master.cells_in(question.name, "question")
        prompts = [cell for cell in cells if cell.node.cell_type == "markdown"]
        if prompts:
            nodes[prompts[0].number].source += f"\n\n*{_worth(question)}*"


def to_bytes(notebook: NotebookNode) -> bytes:
    for node in notebook.cells:
        node.metadata.pop(ORIGIN, None)
        if otter_files.ANSWER_TAG in node.metadata.get("tags", []):
            node.metadata["deletable"] = False
        if node.cell_type == "code":
            node.outputs, node.execution_count = [], None
    notebook.metadata["labkit"] = {"cells_as_built": _digest(notebook.cells)}
    return f"{nbformat.writes(notebook)}\n".encode()


def is_as_built(path: Path) -> bool:
    """False once anybody has changed or run a cell, and for a notebook that we did not write."""
    try:
        notebook = json.loads(path.read_bytes())
        return bool(notebook["metadata"]["labkit"]["cells_as_built"] == _digest(notebook["cells"]))
    except (ValueError, LookupError, TypeError):
        return False


def _digest(cells: list[NotebookNode]) -> str:
    content = [(c["cell_type"], "".join(c["source"]), bool(c.get("outputs"))) for c in cells]
    return kit.digest_of(content)[:16]


def _worth(question: Question) -> str:
    text = count(question.possible, "point")
    if question.auto_points and question.manual_points:
        return f"{text}, of which a person marks {question.manual_points:g}"
    return f"{text}, marked by a person" if question.manual_points else text
