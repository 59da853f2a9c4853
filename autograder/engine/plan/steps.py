"""The plan: which code runs, in what order, and where each question is judged."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from autograder.engine.plan.code import Code, study
from autograder.engine.plan.pieces import cut_at_checks
from autograder.model.lab import Lab, Question
from autograder.model.record import Answer

WhySkipped = Literal["unneeded", "ignored", "spare blank"]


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
    keeps: frozenset[str] = frozenset()
    """For a cell that is put back: the student's own versions of its functions, which stay."""

    @cached_property
    def code(self) -> Code:
        return study(self.source)


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    answers: list[Answer]
    notes: list[str]
    skipped: dict[int, WhySkipped] = field(default_factory=dict)
    """For each code cell that the first way leaves out, why."""

    def check_cells(self, question: str) -> list[int]:
        """For each check of `question`, how many steps have run by then."""
        return [done for done, step in enumerate(self.steps, 1) if question in step.checks]

    def opening(self, lab: Lab) -> int:
        """How many steps the lab's opening cells take, if the plan starts with them. Else 0."""
        released = [Step(source, 0, is_given=True) for source in lab.opening_cells()]
        first = [replace(step, cell=0) for step in self.steps[: len(released)]]
        return len(released) if first == released else 0

    def first_answered(self, question: Question) -> int:
        """How many steps have run when all of a question's names have been defined."""
        waiting = set(question.names)
        for done, step in enumerate(self.steps, 1):
            waiting -= step.code.binds - step.code.placeholders
            if question.names and not waiting:
                return done
        return len(self.steps)


def student_steps(source: str, cell: int, keep_outputs: bool) -> list[Step]:
    return [
        Step(part, cell, study(part).checks, keep_outputs, continues=at > 0)
        for at, part in enumerate(cut_at_checks(source))
    ]
