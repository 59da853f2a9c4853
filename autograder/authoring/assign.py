"""Run Otter Assign on a copy of a lab's folder, and collect what it wrote."""

import copy
import io
import shutil
import tempfile
import zipfile
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import nbformat
import yaml
from nbformat import NotebookNode

from autograder.authoring import test_text
from autograder.authoring.master import Master
from autograder.authoring.oracle.messages import TestFiles
from autograder.model.errors import KitError
from autograder.otter import internals
from labkit import blanks, files, otter_files

ORIGIN = "labkit_origin"
"""Cell metadata that survives Otter: the number of the master's cell. It is removed later."""

_PLACEHOLDER = "def test_placeholder():\n    pass"
_GRADESCOPE_IDS = ("course_id", "assignment_id")
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


@dataclass
class Assigned:
    filename: str
    student: NotebookNode
    solution: NotebookNode
    student_files: dict[str, bytes]
    """Public tests and support files."""
    bundle_files: dict[str, bytes]


def run(
    master: Master, lab: str, requirements: list[str], written: dict[str, TestFiles]
) -> Assigned:
    """`written` are the tests from checks.py, by question."""
    with tempfile.TemporaryDirectory() as temp, mock.patch.object(tempfile, "tempdir", temp):
        source, result = Path(temp).resolve() / "source", Path(temp).resolve() / "result"
        shutil.copytree(master.path.parent, source)
        # Otter writes the master's file name into the student version.
        path = source / f"{lab}.ipynb"
        path.write_text(nbformat.writes(_prepared(master, requirements, written)), encoding="utf-8")
        try:
            internals.assign(path, result)
        except Exception as error:
            raise KitError(f"{master.shown_as}: Otter Assign refused it: {error}") from error
        student_files = files.under(result / "student")
        student = nbformat.reads(student_files.pop(path.name).decode(), 4)
        solution = nbformat.read(result / "autograder" / path.name, 4)
        zipped = next((result / "autograder").glob("*-autograder_*.zip")).read_bytes()
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        bundle_files = {name: archive.read(name) for name in archive.namelist()}
    # Otter leaves its "Type your answer here" above each model answer.
    solution.cells = [cell for cell in solution.cells if not _is_added_blank(cell)]
    if master.rules.restyles_output:
        _reword_placeholders(student)
        test_text.restore_wording(student_files, master)
        test_text.restore_wording(bundle_files, master)
    for question, tests in written.items():
        student_files[f"tests/{question}.py"] = tests.public.encode()
        bundle_files[f"tests/{question}.py"] = tests.whole.encode()
    return Assigned(path.name, student, solution, student_files, bundle_files)


def _reword_placeholders(notebook: NotebookNode) -> None:
    """Otter's looks like the points line above it, and does not say how to edit it."""
    for cell in notebook.cells:
        if cell.source == blanks.OTTER_PLACEHOLDER:
            cell.source = blanks.WRITTEN_PLACEHOLDER


def _is_added_blank(cell: NotebookNode) -> bool:
    return ORIGIN not in cell.metadata and otter_files.ANSWER_TAG in cell.metadata.get("tags", [])


def _prepared(master: Master, requirements: list[str], written: Container[str]) -> NotebookNode:
    config = master.rules.default_config | master.config | master.rules.fixed_config
    # The build places the support files itself.
    config |= {"files": [], "autograder_files": [], "requirements": requirements or None}
    # These would make Otter ask for a Gradescope password.
    generate = config["generate"] if isinstance(config.get("generate"), dict) else {}
    config["generate"] = {k: generate[k] for k in generate if k not in _GRADESCOPE_IDS}
    cells = [nbformat.v4.new_raw_cell("# ASSIGNMENT CONFIG\n" + yaml.safe_dump(config))]
    question = ""
    for cell in master.cells:
        if question in written and cell.question != question:
            # Otter gives a question its check cell only if it has a test.
            cells.append(nbformat.v4.new_raw_cell("# BEGIN TESTS"))
            cells.append(nbformat.v4.new_code_cell(_PLACEHOLDER))
            cells.append(nbformat.v4.new_raw_cell("# END TESTS"))
        question = cell.question
        if cell.block != "marker" or "config" not in cell.source.split("\n")[0].lower():
            node = copy.deepcopy(cell.node)
            node.id = f"cell-{cell.number}"
            node.metadata = {k: v for k, v in node.metadata.items() if not k.startswith("lines_to")}
            node.metadata[ORIGIN] = cell.number
            cells.append(node)
    own = {} if master.rules.restyles_output else master.notebook.metadata
    notebook: NotebookNode = nbformat.v4.new_notebook(
        cells=cells, metadata={"kernelspec": _KERNEL, **own}
    )
    return notebook
