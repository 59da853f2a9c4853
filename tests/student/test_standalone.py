"""A standalone notebook in a real kernel, in a folder that holds other things."""

import nbformat
import pytest
from conftest import ROOT
from nbformat.v4 import new_code_cell

from autograder.authoring import standalone_notebook
from labkit import files, kernels

LAB = "03-iris-evaluation"
RELEASED = files.under(ROOT / "labs" / LAB)


@pytest.fixture
def cells():
    """The first cell, and the lesson's set-up cell."""
    notebook = nbformat.reads(standalone_notebook.make(f"{LAB}.ipynb", RELEASED).decode(), 4)
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"][:2]


def run(sources, beside):
    """What each cell shows, as text."""
    notebook = nbformat.v4.new_notebook(cells=list(map(new_code_cell, sources)))
    assert kernels.execute(notebook, beside, 120, {}) is None
    return ["".join(map(as_text, cell.outputs)) for cell in notebook.cells]


def as_text(output):
    return output.get("evalue") or output.get("text") or output.data["text/plain"]


def test_it_uses_what_it_carries_and_loses_nothing_that_was_there(cells):
    first, set_up = cells
    another_lab = files.under(ROOT / "labs/04-thresholds") | {"iris.data": b"mine"}
    rehearse = (
        "import labkit.rehearsal, nbformat.v4 as v4\n"
        f"saved = v4.new_notebook(cells=[v4.new_code_cell(source) for source in {cells!r}])\n"
        f"checks, problems = labkit.rehearsal.rehearse({LAB!r}, ['q2'], saved, {{}})\n"
        "checks['q2'].summary, problems"
    )
    look = (
        "from pathlib import Path\n[p.read_text()[:4] for p in sorted(Path().glob('iris*.data'))]"
    )
    steps = ["import labkit", first, set_up, first, "grader.check('q10')", look, rehearse]
    _, unpacked, imported, again, check, found, rehearsed = run(steps, another_lab)
    assert "it has been renamed iris-yours-" in unpacked
    assert (imported, again) == ("", "The lab is ready. Go on to the next cell.\n")
    assert "q10: " in check
    assert found == repr(["mine", RELEASED["iris.data"][:4].decode()])
    assert rehearsed == "('not answered yet', [])"


def test_a_first_cell_that_was_skipped_or_damaged_is_named(cells):
    first, set_up = cells
    skipped, damaged = run([set_up, first[:-900] + first[-800:]], {})
    assert skipped == "First run the folded cell at the very top."
    assert damaged.startswith("This cell has been changed by accident.")
