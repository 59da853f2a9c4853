"""Starts a student's process for one judge, watches what it uses, and ends all that it started.

The judge sends START and gets the process id and a socket to it. Later it sends STOP and gets the
reason that the process ended, if it did, and any trouble that the machine had meanwhile.
Once, it may send OPEN with the lab's opening cells, which later processes then start from.
When the judge dies, the warden cleans up and leaves.
"""

import contextlib
import gc
import os
import pickle
import secrets
import select
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from autograder.engine.sandbox import confine, machine, wire

START, STOP, OPEN = b"+", b"-", b"="
REPLY_SIZE = 200
TICK = 0.05
MAX_PROCESSES = 64
MAX_FILES = 5000
MAX_DISK_BYTES = 512 * 2**20
PROCESSES, MEMORY, DISK = OVER_A_LIMIT = (
    f"started more than {MAX_PROCESSES} processes",
    "used more memory than is allowed",
    f"wrote more than {MAX_DISK_BYTES // 2**20} MB or {MAX_FILES} files",
)
KILLED = "was killed"


class Warden:
    def __init__(
        self,
        judge: socket.socket,
        run_student: Callable[[socket.socket, Path], None],
        run_opening: Callable[[wire.Opening, Path], bool],
        memory_mb: int,
        temp: str,
    ) -> None:
        self.judge = judge
        self.run_student = run_student
        self.run_opening = run_opening
        self.allowed_memory = psutil.Process().memory_info().rss + memory_mb * 2**20
        self.health = machine.Health(temp)
        # Always the same path, as the opening cells may keep it in a variable.
        self.scratch = Path(temp) / secrets.token_hex(8)

    def serve(self) -> None:
        confine.adopt_orphans()
        while request := self.judge.recv(1):
            if request == OPEN:
                self._open()
            else:
                self._serve_one_run()

    def _open(self) -> None:
        _, size, _ = wire.HEADER.unpack(self.judge.recv(wire.HEADER.size, socket.MSG_WAITALL))
        opening = pickle.loads(self.judge.recv(size, socket.MSG_WAITALL))
        with self._new_scratch():
            can_be_forked = self.run_opening(opening, self.scratch)
        gc.freeze()
        self.judge.sendall(OPEN if can_be_forked else STOP)

    def _serve_one_run(self) -> None:
        try:
            scratch = self._new_scratch()
        except OSError as error:
            self.judge.sendall(_reply(f"no temporary folder could be made ({error.strerror})"))
            return
        with scratch:
            reason = self._run_until_stopped()
        if self.judge.recv(1) != STOP:
            raise EOFError("the judge has gone")
        if reason == KILLED:
            self.health.look_at_memory()
        trouble = self.health.report()
        if reason in OVER_A_LIMIT:
            # A submission that passes its own limit may well fill the machine too.
            trouble = ""
        self.judge.sendall(_reply(f"{reason}|{trouble}"))

    def _new_scratch(self) -> contextlib.ExitStack:
        """Makes the folder, and returns what removes it."""
        with contextlib.ExitStack() as removal:
            # TemporaryDirectory also removes folders that were made unreadable.
            made = tempfile.TemporaryDirectory(dir=self.scratch.parent, ignore_cleanup_errors=True)
            Path(removal.enter_context(made)).rename(self.scratch)
            # Moved away first, so that what cannot be removed never reaches the next student.
            removal.callback(_move_if_there, self.scratch, made.name)
            return removal.pop_all()

    def _run_until_stopped(self) -> str:
        """Returns the reason that the process ended."""
        ours, theirs = socket.socketpair()
        if (pid := os.fork()) == 0:
            try:
                self.judge.close()
                ours.close()
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
                self.run_student(theirs, self.scratch)
            finally:
                os._exit(1)
        try:
            with ours, theirs:
                socket.send_fds(self.judge, [_reply(str(pid))], [ours.fileno()])
            reason = _watch(self.judge, pid, self.scratch, self.allowed_memory, self.health)
            self.health.look_at_disk()
        finally:
            status = _end_all(pid)
        return reason or _describe(status)


def _move_if_there(folder: Path, target: str) -> None:
    """With no sandbox, a submission can delete its own folder."""
    with contextlib.suppress(FileNotFoundError):
        folder.rename(target)


def _reply(text: str) -> bytes:
    return text.encode().ljust(REPLY_SIZE)


def _watch(
    judge: socket.socket, pid: int, scratch: Path, allowed_memory: int, health: machine.Health
) -> str:
    ticks = 0
    while not select.select([judge], [], [], TICK)[0]:
        ticks += 1
        if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return ""
        pids = confine.descendants(os.getpid(), MAX_PROCESSES)
        if len(pids) > MAX_PROCESSES:
            return PROCESSES
        is_due = len(pids) == 1 or ticks % 10 == 0
        if is_due and _uses_more_memory(pid, pids, allowed_memory):
            return MEMORY
        if _fills_disk(scratch, sum(map(confine.deleted_bytes, pids))):
            return DISK
        health.look_at_disk()
    return ""


def _uses_more_memory(group: int, pids: list[int], allowed: int) -> bool:
    if _total(pids, lambda process: process.memory_info().rss) <= allowed:
        return False
    # Forks share most of their pages. Counting those once is slow, and they must not multiply
    # meanwhile, so they are paused.
    _signal(os.killpg, group, signal.SIGSTOP)
    exact = _total(
        pids, lambda process: getattr(usage := process.memory_full_info(), "pss", usage.uss)
    )
    _signal(os.killpg, group, signal.SIGCONT)
    return exact > allowed


def _total(pids: list[int], measure: Callable[[psutil.Process], int]) -> int:
    total = 0
    for pid in pids:
        with contextlib.suppress(psutil.Error):
            total += measure(psutil.Process(pid))
    return total


def _signal(send: Callable[[int, int], None], target: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        send(target, number)


def _fills_disk(scratch: Path, size: int) -> bool:
    folders, count = [scratch], 0
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    count += 1
                    with contextlib.suppress(FileNotFoundError):
                        size += entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(Path(entry.path))
                    if count > MAX_FILES or len(folder.parts) > 100:
                        return True
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            # A folder that cannot be read could hide anything.
            return True
    return size > MAX_DISK_BYTES


def _end_all(pid: int) -> int:
    """Kill the student's process and all under it. Returns the first one's wait status."""
    # The sandbox keeps them in one group, which one signal ends even while they multiply.
    _signal(os.killpg, pid, signal.SIGKILL)
    _signal(os.kill, pid, signal.SIGKILL)
    status = os.waitpid(pid, 0)[1]
    with contextlib.suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for stray in confine.descendants(os.getpid(), 10**6):
                    _signal(os.kill, stray, signal.SIGKILL)
                time.sleep(0.002)
    return status


def _describe(status: int) -> str:
    if os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGKILL:
        return KILLED
    if os.WIFSIGNALED(status):
        return f"crashed the interpreter ({signal.strsignal(os.WTERMSIG(status))})"
    return "ended the interpreter"
