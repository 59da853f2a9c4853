"""Undo a student's damage to the released cells."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass

from autograder.engine.plan.align import Alignment
from autograder.engine.plan.code import Code, study
from autograder.engine.plan.pieces import Piece
from autograder.engine.plan.steps import Step
from autograder.model.lab import Lab

_DEFINITION = re.compile(r"^(?:def|async def|class) (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class _Repair:
    step: Step
    """The released cell."""
    places: set[int]
    """It runs before each of these pieces."""
    edits: list[int]
    """The pieces that hold the student's version of it. None do if it was deleted."""


def put_back(lab: Lab, aligned: Alignment, notes: list[str]) -> dict[int, list[Step]]:
    """The given cells to run before each piece, because they are missing or were edited."""
    before: dict[int, list[Step]] = defaultdict(list)
    next_given = len(aligned.pieces)
    # Backwards, so that a cell is never put back after a later one that needs it.
    for index, cell in reversed(list(enumerate(lab.cells))):
        if cell.role != "given" or not study(cell.source).statements:
            continue
        if index in aligned.found:
            repairs = _after_edited_copies(index, lab, aligned)
        else:
            repairs = [_for_missing_cell(index, lab, aligned, next_given)]
            next_given = min([*repairs[0].places, *repairs[0].edits])
        for repair in repairs:
            for at in repair.places:
                before[at].insert(0, repair.step)
            edited_in = [aligned.pieces[at].cell for at in repair.edits]
            notes.insert(0, _repair_note(repair.step, edited_in))
    return before


def _after_edited_copies(index: int, lab: Lab, aligned: Alignment) -> list[_Repair]:
    """The released cell is there, but an edited copy below it would replace its values."""
    source, own = lab.cells[index].source, aligned.own_code
    below = [at for at in aligned.window(index) if at in own and at > aligned.found[index]]
    copies = [at for at in below if _is_edited_copy(own[at], study(source))]
    return [_Repair(_released_step(source, [own[at]]), {at + 1}, [at]) for at in copies]


def _for_missing_cell(index: int, lab: Lab, aligned: Alignment, next_given: int) -> _Repair:
    """It runs after each of the student's versions of it, and before anything needs it."""
    source, own = lab.cells[index].source, aligned.own_code
    given, window = study(source), aligned.window(index)
    near = range(window.start, window.stop + 1)
    answer_names = {name for question in lab.questions for name in question.names}
    edits = [at for at in own if _is_edit(own[at], given, at in near, answer_names)]
    # Several pieces of one cell are one version.
    cell_of = {at: own[at].cell for at in edits}
    places = {at + 1 for at in edits if cell_of.get(at + 1) != cell_of[at]}

    users = [at for at in near if at in own and own[at].code.reads & given.binds]
    first_need = min([window.stop, max(next_given, window.start), *users])
    if not edits or first_need < edits[0]:
        places.add(first_need)
    return _Repair(_released_step(source, [own[at] for at in edits]), places, edits)


def _released_step(source: str, edits: list[Piece]) -> Step:
    """Its values win, but a function that the student widened is still theirs."""
    keeps = set()
    for statement in study(source).statements:
        if defined := _DEFINITION.search(statement):
            changed = (edit.code for edit in edits if statement not in edit.code.statements)
            if any(defined[1] in code.binds for code in changed):
                keeps.add(defined[1])
    return Step(source, 0, is_given=True, keeps=frozenset(keeps))


def _is_edit(piece: Piece, given: Code, is_near: bool, answer_names: set[str]) -> bool:
    shared = len(set(piece.code.statements).intersection(given.statements))
    if is_near:
        return bool(shared or (piece.code.binds & given.binds) - answer_names)
    return shared > 1 and 2 * shared >= len(given.statements)


def _repair_note(step: Step, edited_in: list[int]) -> str:
    given = step.code
    names = ", ".join(sorted(given.binds)[:4]) + (", ..." if len(given.binds) > 4 else "")
    which = f"The given cell that defines {names}" if names else "A given cell"
    if edited_in:
        note = f"{which} was edited (cell {edited_in[0]}), so the released one was run after it."
        if step.keeps:
            note += f" The edited {', '.join(sorted(step.keeps))} was kept."
        return note
    return f"{which} was missing, so it was put back."


def _is_edited_copy(piece: Piece, given: Code) -> bool:
    if not given.binds or not given.binds <= piece.code.binds:
        return False
    own, released = ("\n".join(code.statements) for code in (piece.code, given))
    return difflib.SequenceMatcher(None, own[: 2 * len(released)], released, False).ratio() > 0.9


def spare_blanks(lab: Lab, aligned: Alignment) -> dict[int, frozenset[str]]:
    """Untouched answer cells that would wipe out an answer above, with the names at stake."""
    blanks = {
        study(cell.source).statements: study(cell.source).binds.intersection(question.names)
        for question in lab.questions
        for cell in lab.cells
        if (cell.role, cell.question) == ("answer", question.name)
    }
    spare = {}
    answered: set[str] = set()
    for at, piece in enumerate(aligned.pieces):
        names = blanks.get(piece.code.statements)
        # As it was before a correction, or with a `print` added, it still only sets them to `...`.
        if piece.code.binds == piece.code.placeholders and piece.code.binds in blanks.values():
            names = piece.code.binds or names
        if names is None and at not in aligned.copies:
            answered |= piece.code.binds - piece.code.placeholders
        elif names and names <= answered:
            spare[at] = names
    return spare
