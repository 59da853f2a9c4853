"""Plan a submission: first with every repair and shortcut, and then, if need be, without."""

from dataclasses import replace
from pathlib import PurePosixPath

from autograder.engine.plan import answers, repaired
from autograder.engine.plan.align import Alignment, align
from autograder.engine.plan.pieces import cut
from autograder.engine.plan.steps import Plan, Step, WhySkipped, student_steps
from autograder.model.lab import Lab
from autograder.model.record import Answer, Work
from autograder.otter import cell_order
from autograder.otter.policy import policy_for


def make(work: Work, lab: Lab, keep_outputs: bool = True) -> Plan:
    aligned = align(cut(work, lab), lab)
    located = answers.locate(work, lab, aligned)
    marked = _marked_cells(work, lab, located) if keep_outputs else set()
    if policy_for(lab).repairs_notebook:
        steps, notes = repaired.steps(work, lab, aligned, marked)
    else:
        steps, notes = cell_order.steps(work, marked)
    return Plan(_naming_of_script(work) + steps, located, notes, _skipped(work, aligned, steps))


def with_released_definitions(plan: Plan) -> Plan:
    """The same, but a given function that the student changed is replaced too."""
    return replace(plan, steps=[replace(step, keeps=frozenset()) for step in plan.steps])


def as_written(work: Work, lab: Lab, plan: Plan, skips_displays: bool) -> Plan:
    """Every code cell as it stands, as Jupyter's Run All would run it.

    With `skips_displays`, the unchanged display cells that `plan` skips are skipped here too.
    """
    if not policy_for(lab).repairs_notebook:
        return plan
    marked = {step.cell for step in plan.steps if step.keep_outputs}
    steps = _naming_of_script(work)
    for number, cell in enumerate(work.cells, 1):
        is_unneeded = plan.skipped.get(number) == "unneeded"
        if cell.kind == "code" and not (is_unneeded and skips_displays):
            steps += student_steps(cell.source, number, number in marked)
    return replace(plan, steps=steps)


def _naming_of_script(work: Work) -> list[Step]:
    if work.is_script:
        return [Step(f"__file__ = {PurePosixPath(work.filename).name!r}", 0)]
    return []


def _skipped(work: Work, aligned: Alignment, steps: list[Step]) -> dict[int, WhySkipped]:
    planned = {step.cell for step in steps}
    reasons: dict[int, WhySkipped] = {}
    for at, piece in enumerate(aligned.pieces):
        if not piece.is_code or piece.cell in planned:
            continue
        if at in aligned.copies:
            reasons[piece.cell] = "unneeded"
        elif work.cells[piece.cell - 1].otter_ignore:
            reasons[piece.cell] = "ignored"
        else:
            reasons[piece.cell] = "spare blank"
    return reasons


def _marked_cells(work: Work, lab: Lab, located: list[Answer]) -> set[int]:
    """The cells whose outputs a marker will see."""
    marked: set[int] = set()
    for answer in located:
        question = lab.question(answer.question)
        if question.manual_points:
            is_lost = answer.whole and not question.whole_notebook
            marked.update(range(1, len(work.cells) + 1) if is_lost else answer.cells)
    return marked
