"""The steps for one of our own labs: the student's cells, with what they damaged put right."""

from collections.abc import Iterator

from autograder.engine.plan import answers, repairs
from autograder.engine.plan.align import Alignment
from autograder.engine.plan.code import changed_in_place
from autograder.engine.plan.steps import Step, student_steps
from autograder.model.lab import Lab
from autograder.model.record import Work


def steps(
    work: Work, lab: Lab, aligned: Alignment, marked: set[int]
) -> tuple[list[Step], list[str]]:
    """The steps, and a note on each repair."""
    notes = [
        f"Cell {piece.cell} is a text cell, but it holds an answer, so it was run as code."
        for piece in aligned.pieces
        if piece.is_code and work.cells[piece.cell - 1].kind != "code"
    ]
    put_back = repairs.put_back(lab, aligned, notes)
    spare = repairs.spare_blanks(lab, aligned)
    calls = answers.lost_calls(lab, aligned) if marked else {}

    def steps_for(at: int, needed: set[str]) -> Iterator[Step]:
        piece = aligned.pieces[at]
        role = aligned.copies[at].role if at in aligned.copies else ""
        if role == "check":
            yield Step("", piece.cell, piece.code.checks)
        elif role == "given":
            yield Step(piece.source, piece.cell, is_given=True)
        elif role == "display":
            if (piece.code.binds | changed_in_place(piece.source)) & needed:
                yield Step(piece.source, piece.cell, is_given=True)
        elif at in spare and not (piece.code.binds - spare[at]) & needed:
            notes.append(f"Cell {piece.cell} was skipped: its `...` would replace an answer above.")
        elif piece.is_code:
            yield from student_steps(piece.source, piece.cell, piece.cell in marked)
        if at in calls:
            notes.append(
                f"Cell {piece.cell} no longer calls its function, "
                "so the grader added that call to show the marker the result."
            )
            yield Step(calls[at], piece.cell, keep_outputs=True, is_given=True)

    found: list[Step] = []
    needed: set[str] = set()
    # Backwards, to know by each cell whether later code uses a name that it defines.
    for at in reversed(range(len(aligned.pieces) + 1)):
        here = list(put_back[at])
        if at < len(aligned.pieces):
            here += steps_for(at, needed)
        for step in reversed(here):
            needed -= step.code.binds
            needed |= step.code.reads
            found.append(step)
    return found[::-1], notes
