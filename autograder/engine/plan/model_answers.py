"""Put the model's answers to some questions into a student's plan, in place of their own."""

from dataclasses import replace

from autograder.engine.plan.code import study
from autograder.engine.plan.pieces import statements_in
from autograder.engine.plan.steps import Plan, Step
from autograder.model.lab import Lab, LabCell


def names_of(question: str, lab: Lab) -> set[str]:
    """The names that a question asks for."""
    return {name for cell in _cells(question, lab) for name in _asked_for(cell, lab)}


def can_be_put_in(question: str, lab: Lab) -> bool:
    """Not if the model's code would also define what another question asks for."""
    defined = {name for cell in _cells(question, lab) for name in study(cell.solution).binds}
    return not defined & _tested_elsewhere(question, lab)


def is_attempted(question: str, plan: Plan, lab: Lab) -> bool:
    names = names_of(question, lab)
    blank = {key for cell in _cells(question, lab) for key in study(cell.source).statements}
    steps = (step for step in plan.steps if not step.is_given and step.code.binds & names)
    return any(not blank.issuperset(step.code.statements) for step in steps)


def put_in(questions: list[str], plan: Plan, lab: Lab) -> Plan:
    steps = plan.steps
    for question in questions:
        for cell in _cells(question, lab):
            steps = _with_model(cell, steps, lab)
    return replace(plan, steps=steps)


def _cells(question: str, lab: Lab) -> list[LabCell]:
    return [lab.cells[at] for at in lab.answer_cells(question)]


def _asked_for(cell: LabCell, lab: Lab) -> frozenset[str]:
    """What the model defines, less its own helpers, which a student may name otherwise."""
    defined = study(cell.solution).binds
    return defined & {*lab.question(cell.question).names, *study(cell.source).binds} or defined


def _tested_elsewhere(question: str, lab: Lab) -> set[str]:
    return {name for other in lab.questions if other.name != question for name in other.names}


def _with_model(cell: LabCell, steps: list[Step], lab: Lab) -> list[Step]:
    names, others = _asked_for(cell, lab), _tested_elsewhere(cell.question, lab)
    model = Step(cell.solution, 0, is_given=True)
    defining = [
        at for at, step in enumerate(steps) if not step.is_given and step.code.binds & names
    ]
    if not defining:
        checks = [at for at, step in enumerate(steps) if cell.question in step.checks]
        users = [at for at, step in enumerate(steps) if step.code.reads & names]
        at = (checks or users or [len(steps)])[0]
        return [*steps[:at], model, *steps[at:]]
    # A later answer that uses the same name for a value of its own is left as it is.
    replaced = [defining[0], *(at for at in defining if not steps[at].code.binds & others)]
    found = []
    for at, step in enumerate(steps):
        found += _exchanged(step, names, model) if at in replaced else [step]
    return found


def _exchanged(step: Step, names: frozenset[str], model: Step) -> list[Step]:
    """The rest of the cell stays, as it may hold an import, a helper or another answer.

    Each statement becomes a step, so that an error in one does not stop the others.
    """
    statements = statements_in(step.source)
    defining = [at for at, statement in enumerate(statements) if study(statement).binds & names]
    first = min(defining, default=0)
    kept = [
        Step(statement, step.cell, keep_outputs=step.keep_outputs)
        for at, statement in enumerate(statements)
        if at not in defining
    ]
    before, after = kept[:first], kept[first:]
    # What follows may go on to fill the value in, as `rows.append(...)` does.
    again = [model] if any(later.code.reads & names for later in after) else []
    return [*before, model, *after, *again, Step("", step.cell, step.checks)]
