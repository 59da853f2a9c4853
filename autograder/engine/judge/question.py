"""Judge one question, at its check cell and at the end of the notebook."""

from msgspec.structs import replace

from autograder.engine.judge.process import Stopped
from autograder.engine.judge.session import Session, clean
from autograder.engine.plan import causes
from autograder.engine.plan.steps import Plan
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

Results = dict[str, CaseResult]


class Judging:
    """Public cases run at the check cell. Hidden ones wait until every cell has run.

    By then all text that feedback quotes has been collected, so none of it can echo a hidden
    input. If the question's values changed after its check cell, the notebook is replayed up to
    that cell for the hidden cases.
    """

    def __init__(self, question: Question, test: Test, plan: Plan, session: Session) -> None:
        self.question, self.test, self.session = question, test, session
        self.end = len(plan.steps)
        self.strict = session.lab.strict
        self.used = sorted({*question.names, *(n for case in test.cases for n in case.names)})
        checks = plan.check_cells(question.name)
        self.has_check = bool(checks)
        if self.strict:
            self.places = checks[-3:] or [plan.first_answered(question)]
        else:
            self.places = checks[-1:] or [self.end]
        self.place = -1
        self.at_check: Results = {}
        self.at_end: Results | None = None
        self.fingerprints = ("", "")
        self.moved = False
        self.time_outs = 0
        self.details: dict[str, str] = {}
        """Each failed case's full reason, which only an instructor may see."""

    def check(self, done: int) -> None:
        """Run the public cases. Of several check cells, the last of the best counts."""
        self.time_outs = 0
        results = self._run(done, hidden=False)
        if self.place < 0 or _passes(results) >= _passes(self.at_check):
            self.place, self.at_check = done, results
            self.fingerprints = self._fingerprints(done)

    def look_again(self) -> None:
        """At the end, before any hidden case: decide whether the end can stand for the check."""
        own, used = self._fingerprints(self.end) if self.place < self.end else self.fingerprints
        self.moved = used != self.fingerprints[1]
        if not self.moved:
            self.at_end = dict(self.at_check)
        elif self.strict and (own != self.fingerprints[0] or not self.has_check):
            self.time_outs = 0
            self.at_end = self._run(self.end, hidden=False)

    def run_hidden_at_end(self) -> bool:
        """Returns whether the hidden cases must also be run at the check cell."""
        if self.at_end is None:
            return True
        hidden = self._run(self.end, hidden=True)
        self.at_end |= hidden
        if self.moved:
            return _passes(self.at_end) < len(self.at_end)
        if _passes(hidden) == len(hidden) or self.place == self.end or self.time_outs:
            return False
        # A later cell may have done damage that no fingerprint shows, such as `np.seterr`.
        if any(result.outcome == "error" for result in hidden.values()):
            return True
        return _passes(self._run(self.end, hidden=False)) < _passes(self.at_check)

    def run_hidden_at_check(self) -> None:
        self.at_check |= self._run(self.place, hidden=True)

    def results(self) -> list[CaseResult]:
        cases = self.test.cases
        whole = [r for r in (self.at_end, self.at_check) if r and len(r) == len(cases)]
        options = [[results[case.name] for case in cases] for results in whole]
        return max(options, key=lambda results: score(self.test, results))

    def _fingerprints(self, done: int) -> tuple[str, str]:
        return self.session.fingerprints(self.question.names, self.used, done)

    def _run(self, done: int, hidden: bool) -> Results:
        return {c.name: self._judge(c, done) for c in self.test.cases if c.hidden == hidden}

    def _judge(self, case: Case, done: int) -> CaseResult:
        result = CaseResult(case.name, case.hidden, case.points, "stopped")
        if self.time_outs >= MAX_TIME_OUTS:
            return replace(result, reason="Not run, as earlier cases ran out of time.")
        verdict = self.session.judge(case, done)
        if isinstance(verdict, Stopped):
            self.time_outs += verdict.timed_out
            result = replace(result, reason=f"Your code {verdict.reason}.")
        else:
            later = causes.defined_later(verdict.reason, self.session.steps[done:])
            reason, hint = clean(verdict.reason) + later, clean(verdict.hint)
            result = replace(result, outcome=verdict.outcome, reason=reason, hint=hint)
        self.details[case.name] = result.reason
        if case.hidden and result.outcome != "passed":
            return replace(result, reason=_HIDDEN_REASONS[result.outcome])
        return result


def score(test: Test, results: list[CaseResult]) -> float:
    passed = [result for result in results if result.outcome == "passed"]
    if test.all_or_nothing and len(passed) < len(results):
        return 0.0
    return round(float(sum(result.points for result in passed)), 6)


def _passes(results: Results) -> int:
    return sum(result.outcome == "passed" for result in results.values())
