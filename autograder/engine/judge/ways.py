"""The ways to run one submission.

The first has every repair and shortcut. Each later one goes without some, and is offered only if
those may have cost points. `trials.py` tries them in turn, and keeps each question's best score.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from autograder.engine.plan import planner
from autograder.engine.plan.code import depends_on_session
from autograder.engine.plan.steps import Plan
from autograder.model.lab import Lab
from autograder.model.record import Work
from autograder.otter.policy import policy_for

Files = dict[str, bytes]


@dataclass(frozen=True)
class Way:
    plan: Plan
    files: Files
    restores: bool = True
    """After each cell, put back the working folder and the libraries' names."""
    takes_shortcuts: bool = True
    how: str = ""
    """Ends the note "q1 did better ...", which says why this way's score counts."""


def first(work: Work, lab: Lab, lab_files: Files, keep_outputs: bool) -> Way:
    plan = planner.make(work, lab, keep_outputs)
    edited = {name: work.files[name] for name in lab.student_files if name in work.files}
    notes = [
        f"{name} was not handed in, although it is yours to edit."
        for name in lab.student_files
        if name not in edited
    ]
    notes += [
        f"The submitted {name} differs from the lab's, so it was replaced by the lab's."
        for name in _replaced(work, lab, lab_files)
    ]
    return Way(replace(plan, notes=notes + plan.notes), work.files | lab_files | edited)


def others(
    work: Work, lab: Lab, way: Way, *, was_restored: bool, is_contradicted: bool
) -> Iterator[Way]:
    """The first run may have put back what a cell changed, or failed what a saved check passed."""
    if any(step.keeps for step in way.plan.steps):
        plan = planner.with_released_definitions(way.plan)
        yield replace(way, plan=plan, how="with the given functions as they were released")
    own_code = (step.source for step in way.plan.steps if not step.is_given)
    doubts_shortcuts = is_contradicted or any(map(depends_on_session, own_code))
    if not (doubts_shortcuts or was_restored or way.plan.notes):
        return
    if policy_for(lab).repairs_notebook:
        yield Way(
            planner.as_written(work, lab, way.plan, skips_displays=not doubts_shortcuts),
            way.files | work.files,
            restores=False,
            takes_shortcuts=False,
            how="with the notebook and its files exactly as they were handed in",
        )
    else:
        yield replace(way, takes_shortcuts=False, how="without the grader's shortcuts")


def _replaced(work: Work, lab: Lab, lab_files: Files) -> list[str]:
    """Git and Windows editors change line endings, which is no edit."""
    return [
        name
        for name, content in work.files.items()
        if name in lab_files
        and name not in lab.student_files
        and content.splitlines() != lab_files[name].splitlines()
    ]
