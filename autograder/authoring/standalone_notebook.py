"""Make the one file that lets a student work a lab with nothing installed."""

import base64
import inspect
import re

import nbformat
from nbformat import NotebookNode

from autograder import kit
from autograder.authoring.first_cell import unpack_labkit
from autograder.model.errors import KitError
from labkit import files, standalone

FILE = "standalone.ipynb"
MAX_MB = 10
"""Of what is carried, zipped. An editor holds all of it as the text of one cell."""

_IMPORTS_LABKIT = re.compile(r"^(?:import|from) labkit\b", re.MULTILINE)
_THE_COMMAND = ("labkit/start/", "labkit/command.py", "labkit/__main__.py")
_FOLDED = {"cellView": "form", "jupyter": {"source_hidden": True}, "deletable": False}


def make(filename: str, student: dict[str, bytes]) -> bytes:
    """From the student version's files alone, so that it holds nothing that they do not."""
    lab_files = {f"lab/{name}": content for name, content in student.items() if name != filename}
    helper = {k: v for k, v in kit.students_files().items() if not k.startswith(_THE_COMMAND)}
    carried = files.zipped(helper | lab_files)
    if len(carried) > MAX_MB * 2**20:
        raise KitError(f"its files come to more than {MAX_MB} MB when zipped")
    notebook = nbformat.reads(student[filename].decode(), 4)
    _add_reminder(notebook.cells)
    call = f'unpack_labkit("""\n{base64.encodebytes(carried).decode()}""")'
    source = f"{standalone.TITLE}\n{inspect.getsource(unpack_labkit)}\n\n{call}"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(source, id="standalone", metadata=_FOLDED))
    return f"{nbformat.writes(notebook)}\n".encode()


def _add_reminder(cells: list[NotebookNode]) -> None:
    for cell in cells:
        is_python = cell.cell_type == "code" and not cell.source.startswith("%%")
        if is_python and _IMPORTS_LABKIT.search(cell.source):
            cell.source = f"{standalone.REMINDER}\n\n{cell.source}"
            return
