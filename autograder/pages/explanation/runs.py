"""What happened to each cell, in each run of a submission."""

from collections import defaultdict
from collections.abc import Iterator

from autograder.model.record import Result, Run, StepRecord, cell_name
from autograder.pages import cells
from autograder.pages.explanation.facts import Fact, Section

_NOT_RECORDED = "An earlier labkit graded this work, and did not record what each cell did."


def sections(result: Result) -> Iterator[Section]:
    if result.not_graded:
        return
    if not result.runs:
        errors = [Fact(cell_name(error.cell), [error.message]) for error in result.errors]
        yield Section("What ran", [Fact("Not recorded", [_NOT_RECORDED]), *errors, *_notes(result)])
    for number, run in enumerate(result.runs, 1):
        facts = [*_ran(run), *_skipped(run), *_put_back_and_failed(run, result)]
        if number == 1:
            facts.insert(
                0, Fact("Numbers", ["Cells are counted from the top, text cells included."])
            )
            yield Section("Run 1", facts + _notes(result))
        else:
            judged = Fact("Tried for", [", ".join(each.question for each in run.judged)])
            yield Section(f"Run {number}, {run.how}", [judged, *facts])


def _ran(run: Run) -> Iterator[Fact]:
    """A cell that was cut up may have run in part."""
    failed = {step.cell for step in run.steps if step.outcome in ("raised", "stopped")}
    ran = dict.fromkeys(step.cell for step in run.steps if step.cell and step.outcome == "ran")
    if ran:
        numbers = [f"{cell} (in part)" if cell in failed else str(cell) for cell in ran]
        yield Fact("Ran", [_cells(numbers)])
    checks = {step.cell for step in run.steps if step.outcome == "check"} - ran.keys()
    if checks:
        numbers = [str(cell) for cell in sorted(checks)]
        yield Fact("Checks", [_cells(numbers), "The judge takes the place of calls of `grader`."])


def _skipped(run: Run) -> Iterator[Fact]:
    by_reason = defaultdict(list)
    for step in run.steps:
        if step.outcome == "skipped":
            by_reason[step.detail].append(str(step.cell))
    for reason, numbers in by_reason.items():
        yield Fact("Skipped", [_cells(list(dict.fromkeys(numbers))), reason])


def _put_back_and_failed(run: Run, result: Result) -> Iterator[Fact]:
    """In the order in which they happened."""
    last_cell = 0
    for step in run.steps:
        if not step.cell:
            where = f"After cell {last_cell}" if last_cell else "At the start"
            yield Fact("Put in", [f"{where}, given code that begins `{step.first_line}`"])
        if step.outcome in ("raised", "stopped"):
            yield Fact(step.outcome.capitalize(), [_place(step, result), step.detail])
        last_cell = step.cell or last_cell


def _place(step: StepRecord, result: Result) -> str:
    if not step.cell:
        return "That given code"
    if step.first_line:
        return f"Cell {step.cell}, in the part that begins `{step.first_line}`"
    return f"Cell {step.cell}, which begins `{cells.opening(result, step.cell)}`"


def _notes(result: Result) -> list[Fact]:
    return [Fact("Notes", result.notes)] if result.notes else []


def _cells(numbers: list[str]) -> str:
    return f"{'Cell' if len(numbers) == 1 else 'Cells'} {', '.join(numbers)}"
