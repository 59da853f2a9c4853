"""The plan: which code runs, in what order, and where each question is judged."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from autograder.engine.plan import answers, repairs
from autograder.engine.plan.align import Alignment, align
from autograder.engine.plan.code import Code, study
from autograder.engine.plan.pieces import cut, cut_at_checks
from autograder.model.lab import Lab, Question
from autograder.model.record import Answer, Work


@dataclass(frozen=True)
class Step:
    source: str
    cell: int
    """0 for a released cell that the grader put back."""
    checks: frozenset[str] = frozenset()
    keep_outputs: bool = False
    is_given: bool = False
    continues: bool = False
    """It is the rest of a cell after a check, so an error before it means that it does not run."""

    @property
    def code(self) -> Code:
        return study(self.source)


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    answers: list[Answer]
    notes: list[str]

    def check_cells(self, question: str) -> list[int]:
        """For each check of `question`, how many steps have run by then."""
        return [done for done, step in enumerate(self.steps, 1) if question in step.checks]

    def first_answered(self, question: Question) -> int:
        """How many steps have run when all of a question's names have been defined."""
        waiting = set(question.names)
        for done, step in enumerate(self.steps, 1):
            waiting -= step.code.binds - step.code.placeholders
            if question.names and not waiting:
                return done
        return len(self.steps)


def make(work: Work, lab: Lab, keep_outputs: bool = True) -> Plan:
    aligned = align(cut(work, lab), lab)
    located = answers.locate(work, lab, aligned)
    marked: set[int] = set()
    for answer in located:
        if keep_outputs and lab.question(answer.question).manual_points:
            is_lost = answer.whole and not lab.question(answer.question).whole_notebook
            marked.update(range(1, len(work.cells) + 1) if is_lost else answer.cells)
    notes: list[str] = []
    follow = _with_repairs if lab.strict else _as_otter
    start = [Step(f"__file__ = {PurePosixPath(work.filename).name!r}", 0)] * work.is_script
    return Plan(start + follow(work, lab, aligned, marked, notes), located, notes)


def _as_otter(
    work: Work, lab: Lab, aligned: Alignment, marked: set[int], notes: list[str]
) -> list[Step]:
    """Another course's lab is run as Otter runs it, so that the scores agree."""
    steps = []
    for number, cell in enumerate(work.cells, 1):
        if cell.otter_ignore:
            notes.append(f"Cell {number} is tagged otter_ignore, so it was skipped.")
            continue
        if cell.kind == "code":
            steps += _student_steps(cell.source, number, number in marked)
        if cell.otter_checks:
            steps.append(Step("", number, frozenset(cell.otter_checks)))
    return steps


def _with_repairs(
    work: Work, lab: Lab, aligned: Alignment, marked: set[int], notes: list[str]
) -> list[Step]:
    put_back = repairs.put_back(lab, aligned, notes)
    spare = repairs.spare_blanks(lab, aligned)
    calls = answers.lost_calls(lab, aligned) if marked else {}

    def steps_for(at: int, needed: set[str]) -> Iterator[Step]:
        piece = aligned.pieces[at]
        role = aligned.copies[at].role if at in aligned.copies else ""
        if role == "check":
            yield Step("", piece.cell, piece.code.checks)
        elif role == "given" or (role == "display" and piece.code.binds & needed):
            yield Step(piece.source, piece.cell, is_given=True)
        elif at in spare and not (piece.code.binds - spare[at]) & needed:
            notes.append(f"Cell {piece.cell} was skipped: its `...` would replace an answer above.")
        elif piece.is_code and not role:
            yield from _student_steps(piece.source, piece.cell, piece.cell in marked)
        if at in calls:
            notes.append(f"The given lines that show cell {piece.cell}'s answer were run after it.")
            yield Step(calls[at], piece.cell, keep_outputs=True, is_given=True)

    steps: list[Step] = []
    needed: set[str] = set()
    # Backwards, to know by each cell whether later code uses a name that it defines.
    for at in reversed(range(len(aligned.pieces) + 1)):
        here = [Step(cell.source, 0, is_given=True) for cell in put_back[at]]
        here += steps_for(at, needed) if at < len(aligned.pieces) else []
        for step in reversed(here):
            needed = (needed - step.code.binds) | step.code.reads
            steps.append(step)
    return steps[::-1]


def _student_steps(source: str, cell: int, keep_outputs: bool) -> list[Step]:
    return [
        Step(part, cell, study(part).checks, keep_outputs, continues=at > 0)
        for at, part in enumerate(cut_at_checks(source))
    ]
