"""An IPython extension that holds hand-in's clean run to the grader's limits.

After each cell it publishes what the grader would have stopped, refused or lacked. It is no guard:
it only tells a student now what they would otherwise learn from their grade.
"""

import signal
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import psutil
from IPython.core.interactiveshell import ExecutionInfo, InteractiveShell
from IPython.display import publish_display_data

from labkit import cases, lab_info, lacking

PROBLEMS = "labkit_problems"
"""The key in an output's metadata."""

UNTIMED = "\n# The grader skips this cell, so it has no time limit here."
"""Ends a given cell that only draws, which on a slow laptop may take longer than any answer."""

_SECONDS_BETWEEN_LOOKS = 0.1
_CPU_SECONDS_WHEN_ASLEEP = 0.003
"""The most that a sleeping process uses between two looks, for the looking itself."""


def load_ipython_extension(shell: InteractiveShell) -> None:
    folder = Path.cwd().resolve()
    # As in grading, temporary files are fine if Python chooses their place.
    tempfile.tempdir = tempfile.mkdtemp(prefix=".temp", dir=folder)
    watch = _Watch(folder, lab_info.read(folder / "tests"))
    shell.events.register("pre_run_cell", watch.before_cell)
    shell.events.register("post_run_cell", watch.after_cell)
    sys.addaudithook(watch.refuse_what_is_outside)
    # Checks call `cases.run_here`, so this puts each of their cases under the limits.
    vars(cases)["run_here"] = watch.run_case
    threading.Thread(target=watch.stop_at_limits, daemon=True).start()


class WorkClock:
    """Counts as the grader does: time at work or asleep, but not time waiting on a busy machine."""

    def __init__(self, cpu_seconds: float) -> None:
        self.seconds = 0.0
        self._cpu_seconds = cpu_seconds

    def advance(self, elapsed: float, cpu_seconds: float) -> None:
        worked, self._cpu_seconds = cpu_seconds - self._cpu_seconds, cpu_seconds
        was_asleep = worked < _CPU_SECONDS_WHEN_ASLEEP
        self.seconds += elapsed if was_asleep else min(worked, elapsed)


class _Watch:
    def __init__(self, folder: Path, lab: lab_info.LabInfo) -> None:
        self.folder, self.lab = folder, lab
        self.run_without_limits = cases.run_here
        self.code = "\n".join(path.read_text("utf-8", "replace") for path in folder.glob("*.py"))
        self.problems: list[str] = []
        self.libraries_seen: set[str] = set()
        self.is_in_cell = False
        self.clock = WorkClock(time.process_time())
        self.started: float | None = None
        self.memory_after_set_up: int | None = None

    def before_cell(self, cell: ExecutionInfo) -> None:
        self.code += f"\n{cell.raw_cell}"
        self.is_in_cell = True
        self.started = None if str(cell.raw_cell).endswith(UNTIMED) else self.clock.seconds

    def after_cell(self, result: object) -> None:
        self.is_in_cell, self.started = False, None
        libraries = set(lacking.libraries(self.code, self.folder, self.lab.requirements))
        self.problems += [
            f"imports `{name}`, which does not come with the lab, so the grader may lack it."
            for name in sorted(libraries - self.libraries_seen)
        ]
        self.libraries_seen |= libraries
        if self.problems:
            metadata = {PROBLEMS: list(dict.fromkeys(self.problems))}
            publish_display_data({"text/plain": ""}, metadata)
        self.problems = []
        if self.memory_after_set_up is None:
            self.memory_after_set_up = psutil.Process().memory_info().rss

    def run_case(self, case: cases.Case, names: dict[str, Any]) -> cases.Verdict:
        """Each case has the whole time limit, and fails alone."""
        known = len(self.problems)
        self.started = self.clock.seconds
        try:
            return self.run_without_limits(case, names)
        except KeyboardInterrupt:
            if len(self.problems) == known:
                raise
            return cases.Verdict("error", "Your code passed one of the lab's limits.")
        finally:
            self.started = self.clock.seconds

    def refuse_what_is_outside(self, event: str, arguments: tuple[object, ...]) -> None:
        if not self.is_in_cell:
            return
        if problem := lacking.problem(event, arguments, self.folder, self.code):
            self.problems.append(problem)
            raise PermissionError(f"This cell {problem}")

    def stop_at_limits(self) -> None:
        while True:
            before = time.monotonic()
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            self.clock.advance(time.monotonic() - before, time.process_time())
            if problem := self._limit_passed():
                self.started = None
                self.problems.append(f"{problem}. The grader would stop it there too.")
                _interrupt()

    def _limit_passed(self) -> str:
        # The first cell imports the libraries, which the grader has done beforehand.
        started = self.started
        if started is None or self.memory_after_set_up is None:
            return ""
        if self.clock.seconds - started > self.lab.seconds:
            return f"was stopped after {self.lab.seconds:g} seconds, the lab's limit"
        used = psutil.Process().memory_info().rss - self.memory_after_set_up
        if used > self.lab.memory_mb * 2**20:
            # What it took may never be given back, and later cells are not to blame for that.
            self.memory_after_set_up += used
            return f"was stopped for using more than {self.lab.memory_mb} MB, the lab's limit"
        return ""


def _interrupt() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
