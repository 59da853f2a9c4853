"""One question's cases, run at one place in the notebook."""

import contextlib
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from autograder.engine.judge.log import clean
from autograder.engine.judge.process import Stopped
from autograder.engine.judge.remote import Student
from autograder.engine.judge.session import Session
from autograder.engine.plan import causes
from autograder.model.lab import Question
from autograder.model.record import CaseResult
from labkit.cases import Case, Test

MAX_TIME_OUTS = 2
_HIDDEN_REASONS = {
    "wrong": "A hidden case found a wrong result.",
    "blank": "Not answered yet.",
    "error": "Your code raised an error in a hidden case. Does it work for every valid input?",
    "crashed": "A hidden case could not use your result. Check its type and shape.",
    "stopped": "Your code had to be stopped in a hidden case.",
}
SHOWS_AN_INPUT = "A hidden case failed. Your answer also fails on this input, which is not graded:"


@dataclass(frozen=True)
class TestedQuestion:
    """A question with its test."""

    question: Question
    test: Test
    in_place: frozenset[str] = frozenset()
    """The cases that mean nothing unless they run beside the student's code."""

    @property
    def name(self) -> str:
        return self.question.name

    @cached_property
    def used(self) -> list[str]:
        return sorted({*self.question.names, *(n for case in self.test.cases for n in case.names)})


@dataclass(frozen=True)
class Evaluation:
    tested: TestedQuestion
    place: int
    """How many steps had run."""
    verdicts: dict[str, CaseResult] = field(default_factory=dict)
    """By case. These reasons are whole, so those of hidden cases are for the instructor only."""
    time_outs: int = 0
    carried_from: int | None = None
    """The earlier place where its public cases ran, if nothing that they use has changed since."""
    shown: dict[str, str] = field(default_factory=dict)
    """For a hidden case that failed, what went wrong on an input that may be shown."""
    slip: str = ""
    """The hint for a slip that was established, which takes the place of the cases' fallbacks."""
    suspicion: str = ""
    """A slip that is in the answer, but was not shown to be the cause."""

    def with_cases(self, session: Session, hidden: bool) -> "Evaluation":
        """Run the public cases, or the hidden ones, and return an evaluation that has them too."""
        verdicts, time_outs = dict(self.verdicts), self.time_outs
        for case in self.tested.test.cases:
            if case.hidden != hidden:
                continue
            if time_outs >= MAX_TIME_OUTS:
                verdicts[case.name] = _stopped(case, "Not run, as earlier cases ran out of time.")
            else:
                verdicts[case.name], timed_out = self.judge(case, session)
                if timed_out:
                    time_outs += 1
        # At the end no cell is left to blame, and hidden cases may have run.
        if not hidden and self.place < session.end:
            self._undo_damage(session)
        return replace(self, verdicts=verdicts, time_outs=time_outs)

    def carried_to(self, place: int) -> "Evaluation":
        return replace(self, place=place, carried_from=self.place)

    @property
    def name(self) -> str:
        return self.tested.name

    @property
    def judged_at(self) -> int:
        return self.place if self.carried_from is None else self.carried_from

    @property
    def passes(self) -> int:
        return [result.outcome for result in self.verdicts.values()].count("passed")

    @property
    def is_perfect(self) -> bool:
        return self.passes == len(self.tested.test.cases)

    @property
    def score(self) -> float:
        if self.tested.test.all_or_nothing and not self.is_perfect:
            return 0.0
        return round(float(sum(r.points for r in self.results if r.outcome == "passed")), 6)

    @property
    def failures(self) -> list[CaseResult]:
        return [result for result in self.verdicts.values() if result.outcome != "passed"]

    @property
    def results(self) -> list[CaseResult]:
        """In the test's order, and safe to show the student."""
        cases = [case for case in self.tested.test.cases if case.name in self.verdicts]
        return [self._for_student(self.verdicts[case.name]) for case in cases]

    def judge(self, case: Case, session: Session) -> tuple[CaseResult, bool]:
        """The result, and whether the case ran out of time."""
        in_place = case.name in self.tested.in_place
        verdict = (session.judge_in_place if in_place else session.judge)(case, self.place)
        if isinstance(verdict, Stopped):
            return _stopped(case, f"Your code {verdict.reason}."), verdict.timed_out
        later = causes.defined_later(verdict.reason, session.plan.steps[self.place :])
        first_line, line_break, rest = clean(verdict.reason, 2000).partition("\n")
        result = CaseResult(
            case.name,
            case.hidden,
            case.points,
            verdict.outcome,
            reason=first_line + later + line_break + rest,
            hint=clean(verdict.hint),
            outside_judge=in_place and verdict.outcome == "passed",
            is_named_mistake=verdict.is_named,
            crashed_with=clean(verdict.crashed_with, 100),
        )
        return result, False

    def _undo_damage(self, session: Session) -> None:
        """What an answer overwrote when it was called would be put down to the next cell."""
        if not (session.way.restores and session.process and session.process.is_running):
            return
        with contextlib.suppress(Stopped):
            notes = Student(session.run_up_to(self.place)).expect(list[str], "restore")
            session.log.restored = session.log.restored or bool(notes)
            whose = f"The answer to {self.tested.name}"
            session.log.notes += [f"{whose} {clean(note)}." for note in notes[:5]]

    def _for_student(self, result: CaseResult) -> CaseResult:
        result = msgspec.structs.replace(result, crashed_with="")
        if self.slip and result.outcome != "passed":
            result = msgspec.structs.replace(result, hint=self.slip, is_named_mistake=True)
        elif self.suspicion and result.outcome != "passed":
            hint = f"A likely cause: {self.suspicion} {result.hint}".strip()
            result = msgspec.structs.replace(result, hint=hint)
        if not result.hidden or result.outcome == "passed":
            return result
        reason = _HIDDEN_REASONS[result.outcome]
        if result.name in self.shown:
            reason = f"{SHOWS_AN_INPUT}\n{self.shown[result.name]}"
        return msgspec.structs.replace(result, reason=reason)


def _stopped(case: Case, reason: str) -> CaseResult:
    return CaseResult(case.name, case.hidden, case.points, "stopped", reason)
