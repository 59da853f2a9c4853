"""What students see in a blank lab, and how a notebook from before a correction is graded."""

from pathlib import Path

import nbformat
import pytest
from conftest import ROOT, bundle_of
from msgspec.structs import replace

from autograder.engine.plan import planner
from autograder.model.lab import LabCell
from autograder.model.record import Cell, Work
from labkit import blanks
from labkit.otter_files import ANSWER_TAG

LOGISTIC = "02-logistic-regression"


@pytest.mark.parametrize("path", sorted(ROOT.glob("labs/*/*.ipynb")), ids=lambda path: path.stem)
def test_each_written_answer_says_to_double_click(path):
    answers = [c for c in nbformat.read(path, 4).cells if ANSWER_TAG in c.metadata.get("tags", [])]
    [text] = {cell.source for cell in answers if cell.cell_type == "markdown"}
    assert "Double-click" in text


def held_cells():
    notebook = nbformat.read(Path(__file__).with_name("lab-2-from-1.0.0.json"), 4)
    return [Cell(cell.cell_type, cell.source, id=cell.id) for cell in notebook.cells]


def test_an_earlier_placeholder_is_still_untouched():
    cells = held_cells()
    assert blanks.OTTER_PLACEHOLDER in [cell.source for cell in cells]
    answers = planner.make(Work("a.ipynb", cells), bundle_of(LOGISTIC).lab).answers
    assert {"q1c", "q3c"} <= {answer.question for answer in answers if answer.untouched}


@pytest.mark.parametrize("added", ["", "\nIt is convex."])
def test_words_that_were_rewritten_since_1_0_0_are_not_the_students(added):
    def rewritten(cell):
        if cell.role == "text":
            return replace(cell, source=f"Other words for {cell.id}.")
        if cell.role in ("given", "display"):
            return replace(cell, source=cell.source.replace("# ", "# Reworded in full; "))
        return cell

    lab = bundle_of(LOGISTIC).lab
    lab = replace(lab, cells=list(map(rewritten, lab.cells)))
    first, *others = held_cells()
    work = Work("a.ipynb", [replace(first, source=first.source + added), *others])
    untouched = {answer.question: answer.untouched for answer in planner.make(work, lab).answers}
    assert untouched["q1c"] == untouched["q3c"] == (not added)


def test_an_earlier_blank_does_not_wipe_out_an_answer_above_it():
    cells = held_cells()
    at = next(at for at, cell in enumerate(cells) if cell.source.startswith("precision = ..."))
    cells.insert(at, Cell("code", "precision = 45 / 49\nrecall = 45 / 54"))
    plan = planner.make(Work("a.ipynb", cells), bundle_of(LOGISTIC).lab)
    run = "\n".join(step.source for step in plan.steps)
    assert "precision = 45 / 49" in run and "precision = ..." not in run


def test_a_written_answer_that_is_worth_no_points_is_passed_over():
    lab = bundle_of(LOGISTIC).lab
    lab = replace(lab, cells=[*lab.cells, LabCell("written", blanks.OTTER_PLACEHOLDER)])
    answers = planner.make(lab.work_with({}), lab).answers
    assert [answer.question for answer in answers] == [q.name for q in lab.questions]
