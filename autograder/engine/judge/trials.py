"""Run a submission one way and then another, and keep each question's best score."""

import contextlib
import random
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from autograder.engine.judge import question
from autograder.engine.judge.evaluation import Evaluation, TestedQuestion
from autograder.engine.judge.log import Log
from autograder.engine.judge.session import Session
from autograder.engine.judge.wardens import Wardens
from autograder.engine.judge.ways import Way
from autograder.engine.sandbox import machine, warden
from autograder.model.errors import MachineFault, NotGradable
from autograder.model.lab import Lab
from autograder.otter import in_place
from autograder.otter.policy import policy_for


@dataclass(frozen=True, eq=False)
class Trial:
    """What came of one way."""

    session: Session
    """It is closed by now."""
    evaluations: dict[str, Evaluation]
    remarks: list[str]
    """For the instructor."""

    @property
    def way(self) -> Way:
        return self.session.way

    @property
    def log(self) -> Log:
        return self.session.log


@dataclass
class Trials:
    wardens: Wardens
    lab: Lab
    questions: list[TestedQuestion]
    compared: tuple[str, ...] = ()
    """The questions whose public cases the first trial also runs as the notebook does."""
    finished: list[Trial] = field(default_factory=list)

    def begin(self, way: Way) -> Trial:
        """Judge every question."""
        self.finished = [self.run(way, self.questions)]
        return self.finished[0]

    def improve(self, ways: Iterable[Way]) -> None:
        """Judge again, in each of these ways, whatever still fails a case."""
        remaining = iter(ways)
        while (failing := self._failing()) and (way := next(remaining, None)):
            # A way that passes the limits for a whole submission just earns nothing.
            with contextlib.suppress(NotGradable):
                self.finished.append(self.run(way, failing))

    def winner(self, name: str) -> Trial:
        """The earliest of the trials in which a question did best."""
        tried = [trial for trial in self.finished if name in trial.evaluations]
        return max(tried, key=lambda t: (t.evaluations[name].score, t.evaluations[name].passes))

    def best(self) -> list[Evaluation]:
        return [self.winner(tested.name).evaluations[tested.name] for tested in self.questions]

    def shown(self) -> Trial:
        """Errors and figures come from the run that went best, of those that earned a score."""
        winners = [self.winner(tested.name) for tested in self.questions]
        useful = [trial for trial in self.finished if trial in winners or trial is self.finished[0]]
        return min(reversed(useful), key=lambda trial: len(trial.log.errors))

    def _failing(self) -> list[TestedQuestion]:
        return [evaluation.tested for evaluation in self.best() if not evaluation.is_perfect]

    def run(self, way: Way, questions: list[TestedQuestion]) -> Trial:
        """Judge these questions in a new process, without keeping what comes of it."""
        # A test that draws unseeded numbers must draw the same ones for everybody.
        np.random.seed(self.lab.seed or 0)
        random.seed(self.lab.seed or 0)
        session = Session(self.wardens, self.lab, way)
        remarks: list[str] = []

        def after_check(evaluation: Evaluation) -> None:
            if evaluation.name in self.compared and not self.finished:
                remarks.extend(_differences_from_notebook(evaluation, session))

        with contextlib.closing(session):
            evaluations = question.judge_all(questions, session, after_check)
            if not policy_for(self.lab).tests_suit_judge:
                evaluations = in_place.rescue(evaluations, session)
        _refuse_if_machine_failed(session.log, evaluations)
        return Trial(session, {each.name: each for each in evaluations}, remarks)


def _differences_from_notebook(evaluation: Evaluation, session: Session) -> list[str]:
    """Run the public cases again, as the notebook's own check would run them."""
    return [
        f"{evaluation.name}: the judge and the notebook disagree on case {case.name!r}."
        for case in evaluation.tested.test.cases
        if not case.hidden
        and (outcome := evaluation.verdicts[case.name].outcome) != "stopped"
        and session.passes_in_place(case, evaluation.place) != (outcome == "passed")
    ]


def _refuse_if_machine_failed(log: Log, evaluations: list[Evaluation]) -> None:
    problems = [error.message for error in log.errors.values()]
    problems += [failure.reason for evaluation in evaluations for failure in evaluation.failures]
    if problems and log.machine_trouble:
        raise MachineFault(log.machine_trouble)
    # What filled the disk may be deleted before the warden looks. Anybody can raise an OSError,
    # so it counts only if the disk has less room than a submission is allowed.
    met_full_disk = any("No space left on device" in problem for problem in problems)
    if met_full_disk and machine.free_bytes(".") < warden.MAX_DISK_BYTES:
        raise MachineFault(machine.FULL_DISK)
