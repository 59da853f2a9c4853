"""Grade one submission: plan it, run it, judge each question, and write the result."""

import random
import socket
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

import numpy as np
from msgspec.structs import replace

from autograder.engine.judge.job import Job
from autograder.engine.judge.question import Judging, score
from autograder.engine.judge.session import Session
from autograder.engine.plan import causes, flags, steps
from autograder.model.errors import GraderFault, NotGradable
from autograder.model.lab import Lab
from autograder.model.record import Answer, CaseResult, Output, QuestionResult, Result, Work
from autograder.submissions.choose import refuse_other_lab
from labkit.cases import Test

MAX_NOTES = 30
_ONLY_A_TEST_RAISES = ("NameError", "ModuleNotFoundError", "UnboundLocalError")

Failures = dict[tuple[str, str], str]
"""Question and case, to the full reason."""


@dataclass
class Grader:
    lab: Lab
    tests: dict[str, Test]
    files: dict[str, bytes]
    keeper: socket.socket

    def grade(self, work: Work, job: Job) -> Result:
        try:
            if job.files:
                refuse_other_lab(work, self.lab)
            result, failures = self._run(work, job)
            self._refuse_faulty_tests(failures, work)
        except NotGradable as cause:
            return Result(not_graded=str(cause), filename=work.filename, cells=work.cells)
        except GraderFault as fault:
            return replace(fault.as_result(), filename=work.filename, cells=work.cells)
        return result

    @cached_property
    def _failed_by_solution(self) -> Failures:
        return self._run(self.lab.work_with(self.lab.solutions()), Job(keep_outputs=False))[1]

    def _refuse_faulty_tests(self, failures: Failures, work: Work) -> None:
        """A case that the model solution fails too is at fault itself, so it scores nobody."""
        for (question, case), reason in failures.items():
            if self.lab.cells:
                fault = self._failed_by_solution.get((question, case))
            else:
                fault = reason if _is_beyond_any_answer(reason, work) else None
            if fault is not None:
                raise GraderFault(f"the test of {question} is faulty", f"Case {case}: {fault}")

    def _run(self, work: Work, job: Job) -> tuple[Result, Failures]:
        plan = steps.make(work, self.lab, job.keep_outputs)
        if job.only:
            last = max(plan.check_cells(job.only[-1]), default=len(plan.steps))
            plan = steps.Plan(plan.steps[:last], [], plan.notes)
        # A test that draws unseeded numbers must draw the same ones for everybody.
        np.random.seed(self.lab.seed or 0)
        random.seed(self.lab.seed or 0)
        own = {name: data for name, data in work.files.items() if name not in self.files}
        session = Session(self.keeper, self.lab, plan.steps, self.files | own)
        judged = [
            Judging(question, self.tests[question.name], plan, session)
            for question in self.lab.questions
            if question.name in self.tests and question.name in (job.only or self.tests)
        ]
        try:
            remarks = _judge_all(judged, session, job)
            results = {judging: judging.results() for judging in judged}
            if not self.lab.strict:
                remarks += _run_again_in_place(results, session)
        finally:
            session.close()
        return _write_up(work, plan, session, results, remarks), {
            (judging.question.name, case.name): judging.details.get(case.name, case.reason)
            for judging, cases in results.items()
            for case in cases
            if case.outcome != "passed"
        }


def _is_beyond_any_answer(reason: str, work: Work) -> bool:
    """With no solution to ask, only a test's own undefined name or missing library is its fault."""
    own_modules = (
        PurePosixPath(name).parts[0].removesuffix(".py") for name in [work.filename, *work.files]
    )
    if any(f"No module named '{name}'" in reason for name in own_modules):
        return False
    return reason.startswith(tuple(f"The check could not finish: {e}" for e in _ONLY_A_TEST_RAISES))


def _judge_all(judged: list[Judging], session: Session, job: Job) -> list[str]:
    remarks = []
    visits = [(done, judging) for judging in judged for done in judging.places]
    for done, judging in sorted(visits, key=lambda visit: visit[0]):
        judging.check(done)
        if job.compare_with_notebook:
            remarks += _disagreements(judging, session)
    session.reach(len(session.steps))
    for judging in judged:
        judging.look_again()
    again = [judging for judging in judged if judging.run_hidden_at_end()]
    for judging in sorted(again, key=lambda judging: judging.place):
        judging.run_hidden_at_check()
    return remarks


def _disagreements(judging: Judging, session: Session) -> list[str]:
    return [
        f"{judging.question.name}: the judge and the notebook disagree on case {case.name!r}."
        for case in judging.test.cases
        if not case.hidden
        and (outcome := judging.at_check[case.name].outcome) != "stopped"
        and session.passes_in_place(case, judging.place) != (outcome == "passed")
    ]


def _run_again_in_place(results: dict[Judging, list[CaseResult]], session: Session) -> list[str]:
    """Tests written for Otter may need the student's own process. Replay them there, in order."""
    failed = [
        judging.place
        for judging, cases in results.items()
        if any(case.outcome not in ("passed", "stopped") for case in cases)
    ]
    session.close()
    rescued = []
    for judging in sorted(results, key=lambda judging: judging.place):
        cases = results[judging]
        for at, case in enumerate(judging.test.cases):
            if judging.place > max(failed, default=-1) or cases[at].outcome == "stopped":
                continue
            if session.passes_in_place(case, judging.place) and cases[at].outcome != "passed":
                cases[at] = CaseResult(case.name, case.hidden, case.points, "passed")
                cases[at] = replace(cases[at], outside_judge=True)
                rescued.append(case.name)
    return [f"Passed only outside the judge: {', '.join(rescued)}."] if rescued else []


def _write_up(
    work: Work,
    plan: steps.Plan,
    session: Session,
    results: dict[Judging, list[CaseResult]],
    remarks: list[str],
) -> Result:
    errors = causes.explained(session.log.errors, plan.steps)
    questions = []
    for judging, cases in results.items():
        earned, possible = score(judging.test, cases), judging.question.auto_points
        lost = any(case.outcome != "passed" for case in cases)
        cause = causes.first_cause(judging.used, plan.steps, errors) if lost else None
        if cause:
            stopped = "An error stopped your answer from being worked out."
            cases = [replace(c, reason=stopped) if c.outcome == "blank" else c for c in cases]
        questions.append(QuestionResult(judging.question.name, earned, possible, cases, cause))
    notes = list(dict.fromkeys([*work.notes, *plan.notes, *session.log.notes]))
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"There were {len(notes) - MAX_NOTES} more notes."]
    return Result(
        filename=work.filename,
        questions=questions,
        cells=work.cells,
        answers=[_with_outputs(a, session.lab, session.log.outputs) for a in plan.answers],
        errors=list(errors.values())[:MAX_NOTES],
        flags=flags.find(work, session.lab)[:MAX_NOTES],
        notes=notes,
        instructor_notes=remarks,
    )


def _with_outputs(answer: Answer, lab: Lab, outputs: list[Output]) -> Answer:
    question = lab.question(answer.question)
    if not question.manual_points or question.whole_notebook:
        return answer
    return replace(answer, outputs=[o for o in outputs if answer.whole or o.cell in answer.cells])
