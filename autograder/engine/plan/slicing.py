"""Leave out of a replay the cells that the answers in it do not need.

This goes by names alone, so it can miss a cell that works through a file or a setting. Whoever
takes this shortcut must see to it that it cannot cost points.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from autograder.engine.plan.code import depends_on_session
from autograder.engine.plan.steps import Plan, Step
from autograder.engine.plan.uses import altered_by, modules_in
from autograder.model.lab import Lab


def only_for(names: Iterable[str], plan: Plan, lab: Lab, shown_cells: Collection[int] = ()) -> Plan:
    """The steps behind `names`, and those of `shown_cells`, whose outputs alone are kept.

    A step that is left out stays in the plan with no code, so that all keep their numbers.
    """
    steps = drawing_only(shown_cells, plan).steps
    if any(depends_on_session(step.source) for step in steps if not step.is_given):
        return replace(plan, steps=steps)
    # The opening cells take no time, as a process can start from them.
    kept = _needed(set(names), steps) | set(range(plan.opening(lab)))
    return replace(
        plan,
        steps=[step if at in kept else replace(step, source="") for at, step in enumerate(steps)],
    )


def drawing_only(shown_cells: Collection[int], plan: Plan) -> Plan:
    """Every step, but with no outputs other than those of `shown_cells`."""
    steps = [
        replace(step, keep_outputs=False) if step.cell not in shown_cells else step
        for step in plan.steps
    ]
    return replace(plan, steps=steps)


def _needed(names: set[str], steps: list[Step]) -> set[int]:
    modules = modules_in(step.source for step in steps)
    affected = [step.code.binds | (altered_by(step.source) - modules) for step in steps]
    kept: set[int] = set()
    added = {at for at, step in enumerate(steps) if _always_runs(step)}
    # A function may use a name from a cell below it, so one pass from the end is not enough.
    while True:
        kept |= added
        names = names.union(*(steps[at].code.reads for at in added))
        added = {at for at in range(len(steps)) if affected[at] & names} - kept
        if not added:
            return kept


def _always_runs(step: Step) -> bool:
    """A cell that defines nothing is there for what it does, as `np.seterr(all="ignore")` is."""
    return step.keep_outputs or not step.code.binds or "import *" in step.source
