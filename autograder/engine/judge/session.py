"""One run through a plan. When the process dies, it is forked again and replayed."""

import copy
import time
from collections.abc import Iterable
from dataclasses import replace

from autograder.engine.judge import handles
from autograder.engine.judge.log import CellReply, Log
from autograder.engine.judge.process import Process, Stopped, cpu_limit
from autograder.engine.judge.remote import Names, Student
from autograder.engine.judge.wardens import Wardens
from autograder.engine.judge.ways import Way
from autograder.engine.plan import magics, slicing
from autograder.engine.sandbox import warden
from autograder.engine.sandbox.wire import CellRequest
from autograder.model.errors import MachineFault, NotGradable
from autograder.model.lab import Lab
from labkit import cases

MAX_STOPS = 40
MAX_TIME = 40
"""For one way of running a submission, as a multiple of the limit for one cell."""


class Session:
    def __init__(self, wardens: Wardens, lab: Lab, way: Way) -> None:
        self.wardens = wardens
        self.lab = lab
        self.way = way
        self.plan = way.plan
        self.end = len(way.plan.steps)
        self.opening = self.plan.opening(lab) if wardens.can_share_opening(way.files) else 0
        """How many steps a process can start from. They are the lab's own, word for word."""
        self.log = Log()
        self.process: Process | None = None
        self.done = 0
        self.stops = 0
        self.seconds = 0.0
        self.is_careful = False
        self.was_killed = False

    def close(self) -> None:
        """End the process. The next request starts a new one, in a new scratch folder."""
        if self.process:
            self.process.stop()
            self.log.machine_trouble = self.log.machine_trouble or self.process.machine_trouble

    def only_for(self, names: Iterable[str]) -> "Session":
        """Another session, without the cells that `names` do not need. Close this one first."""
        plan = slicing.only_for(names, self.plan, self.lab)
        session = Session(self.wardens, self.lab, replace(self.way, plan=plan))
        # The log knows which cells had to be stopped, so they are not waited for again.
        session.log = copy.deepcopy(self.log)
        return session

    def run_up_to(self, done: int) -> Process:
        """A live process in which exactly the first `done` steps have run."""
        if self.done > done:
            self.close()
        while True:
            self._charge_time()
            if not self.process or not self.process.is_running:
                self.close()
                self.process, self.done = self._start(done)
            if self.done == done:
                return self.process
            self._run_step(self.process, self.done, done)
            self.done += 1
            if self.done == self.opening and not self.log.errors:
                cells = [self._request(at, self.opening) for at in range(self.opening)]
                self.wardens.allow_opening(cells, self.lab.settings.seconds)

    def judge(self, case: cases.Case, done: int) -> cases.Verdict | Stopped:
        """Run a case here in the judge, against the student's process."""
        student = Student(self.run_up_to(done))
        names = Names(student, for_doctest=isinstance(case.body, str))
        if case.seeds:
            student.watch_randomness()
        too_slow = Stopped("kept the check busy for too long", timed_out=True)
        try:
            with cpu_limit(2 * self.lab.settings.seconds, too_slow):
                verdict = cases.run(case, names, handles.is_blank, _is_students)
            if student.has_figures:
                student.expect(None, "close_figures")
        except Stopped as stopped:
            return stopped if self._is_to_blame(stopped) else self.judge(case, done)
        return verdict

    def judge_in_place(self, case: cases.Case, done: int) -> cases.Verdict | Stopped:
        """Run a case beside the student's code, as the notebook and Otter do."""
        student = Student(self.run_up_to(done))
        try:
            outcome, reason, crash = student.expect(
                tuple[cases.Outcome, str, str], "run_case", case
            )
        except Stopped as stopped:
            return stopped if self._is_to_blame(stopped) else self.judge_in_place(case, done)
        hint = case.success_message if outcome == "passed" else case.failure_message
        return cases.Verdict(outcome, reason, hint, crashed_with=crash)

    def passes_in_place(self, case: cases.Case, done: int) -> bool:
        verdict = self.judge_in_place(case, done)
        return not isinstance(verdict, Stopped) and verdict.outcome == "passed"

    def fingerprints(self, own: list[str], used: list[str], done: int) -> tuple[str, str]:
        try:
            found = Student(self.run_up_to(done)).expect(tuple[str, str], "fingerprints", own, used)
        except Stopped as stopped:
            self._is_to_blame(stopped)
            return (f"unknown at {done}",) * 2
        return found[0], found[1]

    def _start(self, until: int) -> tuple[Process, int]:
        """A new process, and how many steps have run in it already."""
        opened = self.wardens.opened() if 0 < self.opening <= until else None
        process = Process(opened or self.wardens.bare, self.lab.settings.seconds)
        try:
            Student(process).ask("open_lab", self.way.files)
        except (Stopped, handles.StudentError) as error:
            process.stop()
            reason = error.reason if isinstance(error, Stopped) else str(error)
            raise MachineFault(f"the submission's process could not start ({reason})") from None
        done = self.opening if opened else 0
        self.log.seen = max(self.log.seen, done)
        return process, done

    def _run_step(self, process: Process, at: int, until: int) -> None:
        step, log = self.plan.steps[at], self.log
        if step.continues and (at - 1 in log.errors or at - 1 in log.cut_short):
            log.cut_short[at] = 0
        if log.cut_short.get(at) == 0 or not step.source:
            return
        student = Student(process)
        try:
            reply = student.expect(CellReply, "cell", self._request(at, until))
            if reply.out_of_memory:
                raise process.stop("ran out of memory")
            if self.is_careful:
                time.sleep(3 * warden.TICK)
                student.expect(None, "close_figures")
        except Stopped as stopped:
            if self._is_to_blame(stopped):
                log.record_stop(at, step, process.statements_finished, stopped.reason)
            return
        log.record(at, step, reply)

    def _request(self, at: int, until: int) -> CellRequest:
        steps, step = self.plan.steps, self.plan.steps[at]
        after = next((steps[later] for later in range(at + 1, until) if steps[later].source), None)
        return CellRequest(
            magics.unwrapped(step.source) if self.way.takes_shortcuts else step.source,
            keep_outputs=step.keep_outputs and at >= self.log.seen,
            ends_cell=after is None or after.cell != step.cell or after.is_given,
            released_names=step.code.reads | step.code.binds if step.is_given else frozenset(),
            kept_names=step.keeps,
            statements=self.log.cut_short.get(at),
            # Each report wakes the judge, and a given cell holds no answer to save.
            reports_progress=not step.is_given,
            continues=step.continues,
            restores=self.way.restores,
            takes_shortcuts=self.way.takes_shortcuts,
            seed=None if step.continues else self.lab.seed,
            seed_variable=self.lab.seed_variable,
        )

    def _is_to_blame(self, stopped: Stopped) -> bool:
        """Whether what was running caused the stop. If not, it is to be tried again."""
        self.close()
        self.stops += 1
        if self.stops > MAX_STOPS:
            raise NotGradable(f"Stopped more than {MAX_STOPS} times. Last, it {stopped.reason}.")
        if stopped.reason in warden.OVER_A_LIMIT and not self.is_careful:
            # The warden may notice a cell late, so replay with a pause after each one.
            self.is_careful = True
            return False
        if stopped.reason == warden.KILLED and not self.was_killed:
            # Somebody else on the machine may have done it.
            self.was_killed = True
            return False
        return True

    def _charge_time(self) -> None:
        if self.process:
            self.seconds += self.process.charged
            self.process.restart_clock()
        if self.seconds > (limit := MAX_TIME * self.lab.settings.seconds):
            raise NotGradable(f"Its cells and cases ran for more than {limit:g} seconds in all.")


def _is_students(error: BaseException) -> bool:
    return isinstance(error, handles.StudentError)
