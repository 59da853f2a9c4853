"""Grade submissions side by side: the engine's one entrance."""

import contextlib
import json
import os
import queue
import site
import socket
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Self, TypeVar

from autograder.engine.judge.job import Job
from autograder.engine.sandbox import confine
from autograder.model.bundle import Bundle
from autograder.model.errors import GraderFault, KitError
from autograder.model.record import Result
from labkit import files

Key = TypeVar("Key")

_FIXED_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
}
# With all of Python's memory in huge pages, forking and ending a process take a third as long.
_QUICK_FORKS = {"PYTHONMALLOC": "malloc", "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
_STUDENT_ENVIRONMENT = {
    "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
    "JOBLIB_MULTIPROCESSING": "0",
    "PIP_NO_INDEX": "1",
    "PLOTLY_RENDERER": "json",
    "LANG": "C.UTF-8",
}
_NEEDED_BY_PYTHON = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "LD_LIBRARY_PATH", "PYTHONHOME")


class Pool:
    """Use in a `with` block. `grade` may be called from several threads at once."""

    def __init__(self, bundle: Bundle, jobs: int, mode: confine.Mode = "sandbox") -> None:
        if problem := confine.why_no_fork():
            raise KitError(problem)
        if mode == "sandbox" and (problem := confine.why_no_sandbox()):
            raise KitError(
                f"Submissions cannot be confined here: {problem}. Grade on a recent Linux (WSL 2 "
                "and virtual machines will do), or pass --no-sandbox to let students' code run "
                "with all of your own rights."
            )
        self.bundle, self.jobs, self.mode = bundle, jobs, mode
        self.idle: queue.SimpleQueue[Connection] = queue.SimpleQueue()
        self.lines: list[Connection] = []
        self.processes: deque[subprocess.Popen[bytes]] = deque()
        self.threads = ThreadPoolExecutor(jobs)
        self.is_open = True
        self._start_judges(jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop at once, and return when no student's process is left."""
        self.is_open = False
        for process in self.processes:
            if process.stdin:
                process.stdin.close()
        self.threads.shutdown(cancel_futures=True)
        for line in self.lines:
            line.close()
        for process in self.processes:
            process.wait()

    def grade(self, job: Job) -> Result:
        """A judge may die through no fault of the job, which is then tried once more."""
        reply = self._ask_a_judge(job)
        if reply is None and self.is_open:
            reply = self._ask_a_judge(job)
        if isinstance(reply, KitError):
            raise reply
        return reply or GraderFault("the judge's process died").as_result()

    def grade_all(self, jobs: Iterable[tuple[Key, Job]]) -> Iterator[tuple[Key, Result]]:
        """Results as they finish. Jobs are drawn only as needed, so memory stays level."""
        running: dict[Future[Result], Key] = {}

        def finished() -> Iterator[tuple[Key, Result]]:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

        for key, job in jobs:
            running[self.threads.submit(self.grade, job)] = key
            if len(running) > self.jobs:
                yield from finished()
        while running:
            yield from finished()

    def _ask_a_judge(self, job: Job) -> Result | KitError | None:
        """None if the judge dies. Another then takes its place."""
        judge = self.idle.get()
        try:
            judge.send(job)
            reply: Result | KitError = judge.recv()
        except (EOFError, OSError):
            if self.is_open:
                self._start_judges(1)
            return None
        self.idle.put(judge)
        return reply

    def _start_judges(self, count: int) -> None:
        try:
            temp = self._make_folder()
        except OSError as error:
            raise KitError(f"The grader cannot write its temporary files: {error}.") from error
        shared: dict[str, object] = {"old_modules": str(temp / "old_modules")}
        settings = self.bundle.settings
        with contextlib.ExitStack() as handed_over:
            lines, judges, wardens = [], [], []
            for _ in range(count):
                # A judge talks to this pool, and to each of its two wardens.
                pool, bare, opened = (socket.socketpair() for _ in range(3))
                lines.append(pool[0])
                judges.append([pool[1], bare[0], opened[0]])
                wardens += [[bare[1]], [opened[1]]]
            for end in [end for slot in judges + wardens for end in slot]:
                handed_over.enter_context(end)
            options = shared | {"imports": self.bundle.imports, "memory_mb": settings.memory_mb}
            options |= {"mode": self.mode, "temp": str(temp)}
            self._spawn(
                "engine.sandbox.template", wardens, options, temp, _student_environment(temp)
            )
            self._spawn("engine.judge.worker", judges, shared, temp / "judge", dict(os.environ))
        for ours in lines:
            self.lines.append(Connection(ours.detach()))
            self.idle.put(self.lines[-1])

    def _make_folder(self) -> Path:
        temp = Path(tempfile.mkdtemp(prefix="labkit-")).resolve()
        # A submission run as another user may pass through to its own folder, and no further.
        temp.chmod(0o711)
        for name, content in self.bundle.old_modules.items():
            files.write(temp / "old_modules" / name, content)
        for path in temp.rglob("*"):
            path.chmod(0o755)
        (temp / "judge").mkdir(mode=0o700)
        (temp / "judge" / "autograder.zip").write_bytes(self.bundle.data)
        return temp

    def _spawn(
        self,
        module: str,
        slots: list[list[socket.socket]],
        options: dict[str, object],
        folder: Path,
        environment: dict[str, str],
    ) -> None:
        numbers = [[end.fileno() for end in slot] for slot in slots]
        argument = json.dumps(options | {"slots": numbers})
        # A session of its own keeps Ctrl-C from it, so that it can clean up in good order.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"autograder.{module}", argument],
            cwd=folder,
            env=environment | _FIXED_ENVIRONMENT,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[number for slot in numbers for number in slot],
            start_new_session=True,
        )
        self.processes.append(process)


def _student_environment(temp: Path) -> dict[str, str]:
    """None of the instructor's variables, and none of their IPython or matplotlib settings."""
    kept = {name: os.environ[name] for name in _NEEDED_BY_PYTHON if name in os.environ}
    places = {"HOME": str(temp), "PYTHONUSERBASE": site.getuserbase()}
    # Without its cache, matplotlib would list the machine's fonts again on every run.
    places["XDG_CACHE_HOME"] = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    return _STUDENT_ENVIRONMENT | _QUICK_FORKS | kept | places
