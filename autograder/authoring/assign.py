"""Run Otter Assign on a copy of a lab's folder, and collect what it wrote."""

import ast
import copy
import io
import shutil
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import nbformat
import yaml

from autograder import files
from autograder.authoring.master import Master
from autograder.model.errors import KitError
from labkit import otter_files

ORIGIN = "labkit_origin"
"""Cell metadata that survives Otter: the number of the master's cell. It is removed later."""

_NATIVE_CONFIG = {"init_cell": False, "export_cell": False}
_NATIVE_TESTS = {"files": True, "ok_format": False}
_GRADESCOPE_IDS = ("course_id", "assignment_id")
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


@dataclass
class Assigned:
    student: Any
    solution: Any
    student_files: dict[str, bytes]
    """Public tests and support files."""
    bundle_files: dict[str, bytes]


def run(master: Master, lab: str) -> Assigned:
    with tempfile.TemporaryDirectory() as temp, mock.patch.object(tempfile, "tempdir", temp):
        source, result = Path(temp).resolve() / "source", Path(temp).resolve() / "result"
        shutil.copytree(master.path.parent, source)
        # Otter writes the master's file name into the student version.
        path = source / f"{lab}.ipynb"
        path.write_text(nbformat.writes(_prepared(master)), encoding="utf-8")
        try:
            otter_files.assign(path, result)
        except Exception as error:
            raise KitError(f"{master.cells[0].file}: Otter Assign refused it: {error}") from error
        student_files = files.under(result / "student")
        student = nbformat.reads(student_files.pop(path.name).decode(), 4)
        solution = nbformat.read(result / "autograder" / path.name, 4)
        zipped = next((result / "autograder").glob("*-autograder_*.zip")).read_bytes()
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        bundle_files = {name: archive.read(name) for name in archive.namelist()}
    # Otter leaves its "Type your answer here" above each model answer.
    solution.cells = [cell for cell in solution.cells if not _is_added_blank(cell)]
    if master.is_native:
        for tests in (student_files, bundle_files):
            _restore_wording(tests, master)
        _count_hidden(student_files, bundle_files)
    return Assigned(student, solution, student_files, bundle_files)


def _is_added_blank(cell: Any) -> bool:
    return ORIGIN not in cell.metadata and otter_files.ANSWER_TAG in cell.metadata.get("tags", [])


def _prepared(master: Master) -> Any:
    config = dict(master.config)
    if master.is_native:
        config = _NATIVE_CONFIG | config | {"tests": _NATIVE_TESTS}
    # These would make Otter ask for a Gradescope password.
    generate = config["generate"] if isinstance(config.get("generate"), dict) else {}
    config["generate"] = {k: generate[k] for k in generate if k not in _GRADESCOPE_IDS}
    cells = [nbformat.v4.new_raw_cell("# ASSIGNMENT CONFIG\n" + yaml.safe_dump(config))]
    for cell in master.cells:
        if cell.block != "marker" or "config" not in cell.source.split("\n")[0].lower():
            node = copy.deepcopy(cell.node)
            node.id = f"cell-{cell.number}"
            node.metadata = {k: v for k, v in node.metadata.items() if not k.startswith("lines_to")}
            node.metadata[ORIGIN] = cell.number
            cells.append(node)
    own = {} if master.is_native else master.notebook.metadata
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL, **own})


def _restore_wording(tests: dict[str, bytes], master: Master) -> None:
    """Otter rewrites each case with `ast.unparse`, whose quoting depends on the Python version."""
    for question in master.questions:
        if (name := f"tests/{question}.py") not in tests:
            continue
        text = tests[name].decode().replace("\r\n", "\n")
        for cell in master.cells_in(question, "tests"):
            for node in ast.parse(cell.source).body:
                if isinstance(node, ast.FunctionDef):
                    original = ast.get_source_segment(cell.source, node) or ""
                    text = text.replace(f"\n{ast.unparse(node)}\n", f"\n{original}\n\n")
        tests[name] = text.rstrip().encode() + b"\n"


def _count_hidden(public: dict[str, bytes], whole: dict[str, bytes]) -> None:
    """Lets a check in the notebook say whether hidden cases remain."""
    for name in public.keys() & whole.keys():
        count = whole[name].count(b"\n@test_case(") - public[name].count(b"\n@test_case(")
        public[name] = public[name].replace(
            b"\npoints =", b"\nhidden_cases = %d\npoints =" % count, 1
        )
