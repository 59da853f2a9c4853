"""Grade one submission: plan it, judge it in each way that may help, and write the result."""

from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from autograder.engine.judge import (
    credit,
    disagreements,
    follow_through,
    second_look,
    ways,
    write_up,
)
from autograder.engine.judge.evaluation import TestedQuestion
from autograder.engine.judge.job import Job
from autograder.engine.judge.process import cpu_limit
from autograder.engine.judge.trials import Trials
from autograder.engine.judge.wardens import Wardens
from autograder.engine.judge.ways import Way
from autograder.model.errors import GraderFault, MachineFault, NotGradable
from autograder.model.lab import Lab
from autograder.model.record import CaseResult, Result, Work
from autograder.otter import in_place, stock
from autograder.otter.policy import policy_for
from autograder.submissions.choose import refuse_other_lab
from labkit.cases import Test

SECONDS_TO_PLAN = 30

Faults = dict[tuple[str, str], str]
"""Question and case, to the full reason that it failed."""


@dataclass
class Grader:
    lab: Lab
    tests: dict[str, Test]
    files: dict[str, bytes]
    wardens: Wardens
    authors_words: frozenset[str] = frozenset()

    def grade(self, work: Work, job: Job) -> Result:
        try:
            if job.files:
                refuse_other_lab(work, self.lab)
            try:
                return self._grade(work, job)
            except MachineFault:
                return self._grade(work, job)
        except NotGradable as cause:
            refusal = Result(not_graded=str(cause))
        except GraderFault as fault:
            refusal = fault.as_result()
        return msgspec.structs.replace(refusal, filename=work.filename, cells=work.cells)

    def _grade(self, work: Work, job: Job) -> Result:
        trials = self._judge(work, job)
        faults = self._harmless_faults(trials, work)
        followed = follow_through.follow(trials)
        if job.explains:
            second_look.explain_failures(trials, followed)
        result = write_up.result(work, trials, faults)
        return credit.give(result, followed, trials, self.authors_words)

    def _judge(self, work: Work, job: Job) -> Trials:
        too_long = NotGradable(f"Its code takes more than {SECONDS_TO_PLAN} seconds to read.")
        with cpu_limit(SECONDS_TO_PLAN, too_long):
            way = ways.first(work, self.lab, self.files, job.keep_outputs)
        questions = [
            tested for tested in self._questions if not job.only or tested.name in job.only
        ]
        compared = (job.only[:1] or tuple(self.tests)) if job.compare_with_notebook else ()
        trials = Trials(self.wardens, self.lab, questions, compared)
        first = trials.begin(_cut_short(way, job))
        is_contradicted = any(
            disagreements.exist(work.saved_checks, name, evaluation.results)
            for name, evaluation in first.evaluations.items()
        )
        others = ways.others(
            work, self.lab, way, was_restored=first.log.restored, is_contradicted=is_contradicted
        )
        trials.improve(_cut_short(other, job) for other in others)
        return trials

    @cached_property
    def _questions(self) -> list[TestedQuestion]:
        coded = [question for question in self.lab.questions if question.name in self.tests]
        questions = [TestedQuestion(question, self.tests[question.name]) for question in coded]
        if policy_for(self.lab).tests_suit_judge:
            return questions
        return [in_place.marked(each, self.lab, self.files) for each in questions]

    def _harmless_faults(self, trials: Trials, work: Work) -> Faults:
        """The broken cases that cost no points. One that would cost some means no grade."""
        harmless = {}
        for (question, case), failure in _failures(trials).items():
            fault = self._fault_in_test(question, failure, work)
            if fault is None:
                continue
            test = self.tests[question]
            if test.all_or_nothing or any(c.points for c in test.cases if c.name == case):
                raise GraderFault(f"the test of {question} is faulty", f"Case {case}: {fault}")
            harmless[question, case] = fault
        return harmless

    def _fault_in_test(self, question: str, failure: CaseResult, work: Work) -> str | None:
        """A case that the model solution fails too is at fault itself."""
        policy = policy_for(self.lab)
        # Otter has no place for the solution of a file that students edit.
        has_whole_solution = policy.tests_suit_judge or not self.lab.student_files
        if policy.knows_cells and has_whole_solution:
            models = self._failed_by_solution.get((question, failure.name))
            return models.reason if models else None
        return failure.reason if stock.is_beyond_any_answer(failure, work) else None

    @cached_property
    def _failed_by_solution(self) -> dict[tuple[str, str], CaseResult]:
        return _failures(self._judge(self.lab.model_work(), Job(keep_outputs=False)))


def _failures(trials: Trials) -> dict[tuple[str, str], CaseResult]:
    """By question and case."""
    return {
        (evaluation.name, failure.name): failure
        for evaluation in trials.best()
        for failure in evaluation.failures
    }


def _cut_short(way: Way, job: Job) -> Way:
    """A job for some questions only runs nothing after the last one's check."""
    if not job.only:
        return way
    last = max(way.plan.check_cells(job.only[-1]), default=len(way.plan.steps))
    return replace(way, plan=replace(way.plan, steps=way.plan.steps[:last], answers=[]))
