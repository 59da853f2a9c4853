"""Record what each run of a submission did, so that an instructor can look into a grade."""

from autograder.engine.judge.trials import Trial, Trials
from autograder.engine.plan.steps import Step, WhySkipped
from autograder.model.record import Judged, Run, StepRecord, Work

_LONGEST_LINE, _LONGEST_ERROR = 80, 300
_WHY_SKIPPED: dict[WhySkipped, str] = {
    "unneeded": "As released, and needed by nothing that is graded.",
    "ignored": "Tagged otter_ignore.",
    "spare blank": "Unanswered, with a `...` that would replace an answer above.",
}


def runs(work: Work, trials: Trials) -> list[Run]:
    """Replays with the model's answers are not among these: no text may come out of one."""
    return [
        Run(trial.way.how, _steps(work, trial), _judged(trial, trials)) for trial in trials.finished
    ]


def _steps(work: Work, trial: Trial) -> list[StepRecord]:
    """In the order that they ran, with each skipped cell where it would have run."""
    plan = trial.way.plan
    cells = sorted(set(plan.skipped) - {step.cell for step in plan.steps})
    skipped = [StepRecord(cell, "skipped", _WHY_SKIPPED[plan.skipped[cell]]) for cell in cells]
    records = []
    for at, step in enumerate(plan.steps):
        while skipped and skipped[0].cell < step.cell:
            records.append(skipped.pop(0))
        records.append(_step(work, trial, at))
    return records + skipped


def _step(work: Work, trial: Trial, at: int) -> StepRecord:
    step = trial.way.plan.steps[at]
    if not step.source:
        return StepRecord(step.cell, "check", ", ".join(sorted(step.checks)))
    part = _first_line_of_part(work, step)
    if error := trial.log.errors.get(at):
        detail = error.message[:_LONGEST_ERROR]
        if error.line:
            detail += f"\nAt: {error.line[:_LONGEST_LINE]}"
        return StepRecord(step.cell, "stopped" if error.stopped else "raised", detail, part)
    if trial.log.cut_short.get(at) == 0:
        return StepRecord(step.cell, "skipped", "The cell had already failed.", part)
    return StepRecord(step.cell, "ran", "", part)


def _first_line_of_part(work: Work, step: Step) -> str:
    """Nothing for a whole cell of the student's, which its number is enough to find."""
    if step.cell and step.source == work.cells[step.cell - 1].source:
        return ""
    return step.source.strip().partition("\n")[0][:_LONGEST_LINE]


def _judged(trial: Trial, trials: Trials) -> list[Judged]:
    steps = trial.way.plan.steps
    found = []
    for name, evaluation in trial.evaluations.items():
        cells_so_far = [step.cell for step in steps[: evaluation.judged_at] if step.cell]
        is_at_end = evaluation.judged_at == len(steps) or not cells_so_far
        after_cell = None if is_at_end else cells_so_far[-1]
        found.append(
            Judged(name, evaluation.score, after_cell, counts=trials.winner(name) is trial)
        )
    return found
