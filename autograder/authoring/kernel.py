"""Run the two versions of a lab in a real Jupyter kernel, as a student's machine would."""

import nbformat
from nbformat import NotebookNode

from autograder.engine.plan.code import study
from autograder.model.errors import KitError
from labkit import kernels

_SECONDS_A_CELL = 300
_KERNEL_ENVIRONMENT = {"PLOTLY_RENDERER": "plotly_mimetype", "OMP_NUM_THREADS": "1"}


def execute(notebook_file: bytes, support: dict[str, bytes], name: str) -> NotebookNode:
    """The notebook with its outputs. Errors do not stop it."""
    notebook: NotebookNode = nbformat.reads(notebook_file.decode(), 4)
    for cell in notebook.cells:
        # Handing in needs a browser, and Otter's export needs LaTeX.
        if "grader.hand_in(" in cell.source or "grader.export(" in cell.source:
            cell.metadata.setdefault("tags", []).append("skip-execution")
    files = support | {f"{name}.ipynb": notebook_file}
    if stop := kernels.execute(notebook, files, _SECONDS_A_CELL, _KERNEL_ENVIRONMENT):
        problem = f"cell {stop.cell + 1} {stop.reason}"
        raise KitError(f"{name} did not run to its end in a Jupyter kernel: {problem}.")
    return notebook


def complaints(notebook: NotebookNode) -> list[str]:
    """Each error or warning, with the question that it is in or above."""
    found = []
    for at, cell in enumerate(notebook.cells):
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                problem = f"{output.ename}: {output.evalue}"
            elif output.get("name") == "stderr" and "Warning" in output.text:
                problem = output.text.strip().split("\n")[0]
            else:
                continue
            below = (name for later in notebook.cells[at:] for name in study(later.source).checks)
            found.append(f"{next(below, 'the end')}: cell {at + 1} gave {problem}")
    return found
