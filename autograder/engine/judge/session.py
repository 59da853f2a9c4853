"""One run through a plan. When the process dies, it is forked again and replayed."""

import signal
import socket
import time
from dataclasses import dataclass, field
from typing import Literal, NoReturn

import msgspec

from autograder.engine.judge import handles
from autograder.engine.judge.process import Process, Stopped
from autograder.engine.judge.remote import Names, Student
from autograder.engine.plan.steps import Step
from autograder.engine.sandbox import warden
from autograder.engine.sandbox.wire import CellRequest
from autograder.model.errors import GraderFault, NotGradable
from autograder.model.lab import Lab
from autograder.model.record import CellError, Output
from labkit import cases

MAX_STOPS = 40
MAX_TIME = 40
"""For a whole submission, as a multiple of the limit for one cell."""
MAX_OUTPUT_CHARACTERS = 10_000_000


class _CellReply(msgspec.Struct):
    error: str
    line: str
    out_of_memory: bool
    notes: list[str]
    outputs: list[tuple[Literal["text", "png", "plotly"], str]]


@dataclass
class Log:
    """What the cells did the first time that each ran, which is before any hidden case."""

    seen: int = 0
    errors: dict[int, CellError] = field(default_factory=dict)
    outputs: list[Output] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    dropped: set[int] = field(default_factory=set)


class Session:
    def __init__(
        self, keeper: socket.socket, lab: Lab, steps: list[Step], files: dict[str, bytes]
    ) -> None:
        self.keeper = keeper
        self.lab = lab
        self.steps = steps
        self.files = files
        self.log = Log()
        self.process: Process | None = None
        self.done = 0
        self.stops = 0
        self.seconds = 0.0
        self.is_careful = False

    def close(self) -> None:
        """End the process. The next request starts a new one, in a new scratch folder."""
        if self.process:
            self.process.stop()

    def reach(self, done: int) -> Process:
        """A live process in which exactly the first `done` steps have run."""
        if self.done > done:
            self.close()
        while True:
            self._charge_time()
            if not self.process or not self.process.is_running:
                self.process, self.done = self._start(), 0
            if self.done == done:
                return self.process
            self._run_step(self.process, self.done, done)
            self.done += 1

    def judge(self, case: cases.Case, done: int) -> cases.Verdict | Stopped:
        """Run a case here in the judge, against the student's process."""
        student = Student(self.reach(done))
        names = Names(student, for_doctest=isinstance(case.body, str))
        if case.seeds:
            student.watch_randomness()
        signal.signal(signal.SIGPROF, _out_of_time)
        try:
            try:
                signal.setitimer(signal.ITIMER_PROF, 2 * self.lab.settings.seconds)
                verdict = cases.run(case, names, handles.is_blank, _is_students)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
            student.expect(None, "close_figures")
        except Stopped as stopped:
            return stopped if self._is_to_blame(stopped) else self.judge(case, done)
        return verdict

    def passes_in_place(self, case: cases.Case, done: int) -> bool:
        """Run a case beside the student's code, as the notebook and Otter do."""
        try:
            return bool(Student(self.reach(done)).expect(bool, "run_case", case))
        except Stopped as stopped:
            return False if self._is_to_blame(stopped) else self.passes_in_place(case, done)

    def fingerprints(self, own: list[str], used: list[str], done: int) -> tuple[str, str]:
        try:
            found = Student(self.reach(done)).expect(tuple[str, str], "fingerprints", own, used)
        except Stopped as stopped:
            self._is_to_blame(stopped)
            return (f"unknown at {done}",) * 2
        return found[0], found[1]

    def _start(self) -> Process:
        process = Process(self.keeper, self.lab.settings.seconds)
        try:
            Student(process).ask("open_lab", self.files)
        except (Stopped, handles.StudentError) as error:
            process.stop()
            reason = error.reason if isinstance(error, Stopped) else str(error)
            raise GraderFault(f"the submission's process could not start ({reason})") from None
        return process

    def _run_step(self, process: Process, at: int, until: int) -> None:
        step, log = self.steps[at], self.log
        is_new = at >= log.seen
        after = next((later for later in self.steps[at + 1 : until] if later.source), None)
        if at in log.dropped or not step.source:
            return
        if step.continues and (at - 1 in log.errors or at - 1 in log.dropped):
            log.dropped.add(at)
            return
        request = CellRequest(
            step.source,
            keep_outputs=step.keep_outputs and is_new,
            ends_cell=after is None or after.cell != step.cell or after.is_given,
            released_names=step.code.reads | step.code.binds if step.is_given else frozenset(),
            seed=None if step.continues else self.lab.seed,
            seed_variable=self.lab.seed_variable,
        )
        try:
            reply = Student(process).expect(_CellReply, "cell", request)
            if reply.out_of_memory:
                raise process.stop("ran out of memory")
            if self.is_careful:
                time.sleep(3 * warden.TICK)
                Student(process).expect(None, "close_figures")
        except Stopped as stopped:
            if not self._is_to_blame(stopped):
                return
            log.dropped.add(at)
            log.errors[at] = CellError(
                step.cell, f"It {stopped.reason}, so it was left out.", stopped=True
            )
            return
        if is_new:
            log.seen = at + 1
            self._record(at, reply)

    def _record(self, at: int, reply: _CellReply) -> None:
        step, log = self.steps[at], self.log
        if reply.error:
            log.errors[at] = CellError(step.cell, clean(reply.error), clean(reply.line))
        log.notes += [f"{_name(step)} {clean(note)}." for note in reply.notes[:5]]
        room = MAX_OUTPUT_CHARACTERS - sum(len(output.data) for output in log.outputs)
        for kind, data in reply.outputs[:20] if step.keep_outputs else []:
            if (room := room - len(data)) >= 0:
                log.outputs.append(Output(step.cell, kind, clean(data, len(data))))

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
        return True

    def _charge_time(self) -> None:
        if self.process:
            self.seconds += self.process.charged
            self.process.restart_clock()
        if self.seconds > (limit := MAX_TIME * self.lab.settings.seconds):
            raise NotGradable(f"Its cells and cases ran for more than {limit:g} seconds in all.")


def clean(text: str, limit: int = 1000) -> str:
    """A student's text, cut short, and free of the lone surrogates that no file can hold."""
    return text[:limit].encode(errors="replace").decode()


def _name(step: Step) -> str:
    return f"Cell {step.cell}" if step.cell else "A given cell"


def _is_students(error: BaseException) -> bool:
    return isinstance(error, handles.StudentError)


def _out_of_time(*args: object) -> NoReturn:
    raise Stopped("kept the check busy for too long", timed_out=True)
