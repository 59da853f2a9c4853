"""Run another course's notebook as Otter runs it, so that the scores agree."""

from autograder.engine.plan.steps import Step, student_steps
from autograder.model.record import Work


def steps(work: Work, marked: set[int]) -> tuple[list[Step], list[str]]:
    """The steps, and a note on each cell that is skipped."""
    found, notes = [], []
    for number, cell in enumerate(work.cells, 1):
        if cell.otter_ignore:
            notes.append(f"Cell {number} is tagged otter_ignore, so it was skipped.")
            continue
        if cell.kind == "code":
            found += student_steps(cell.source, number, number in marked)
        if cell.otter_checks:
            found.append(Step("", number, frozenset(cell.otter_checks)))
    return found, notes
