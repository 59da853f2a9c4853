"""The judge's line to one student's process, under a time limit."""

import contextlib
import io
import os
import select
import signal
import socket
import time
from collections.abc import Iterator
from typing import Any, NoReturn

import cloudpickle
import psutil

from autograder.engine.judge import decode, handles
from autograder.engine.sandbox import confine, warden, wire
from autograder.model.errors import MachineFault

BACKSTOP = 30
"""The wall-clock limit, as a multiple of the time limit."""
MAX_BYTES_A_STEP = 256 * 2**20
UNREADABLE = "sent the grader something unreadable"


class Stopped(BaseException):
    """The process is gone. Not an `Exception`, so that no test can swallow it."""

    def __init__(self, reason: str, timed_out: bool = False) -> None:
        self.reason = reason
        self.timed_out = timed_out


@contextlib.contextmanager
def cpu_limit(seconds: float, error: BaseException) -> Iterator[None]:
    """Raise `error` if the judge itself works for longer than this."""

    def give_up(*args: object) -> NoReturn:
        raise error

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


class Process:
    def __init__(self, to_warden: socket.socket, seconds: float) -> None:
        self.to_warden = to_warden
        self.seconds = seconds
        to_warden.sendall(warden.START)
        reply, descriptors, _, _ = socket.recv_fds(to_warden, warden.REPLY_SIZE, 1)
        if not reply:
            raise EOFError("the template process has gone")
        if not descriptors:
            raise MachineFault(reply.decode().strip())
        self.pid = int(reply)
        self.line = socket.socket(fileno=descriptors[0])
        self.line.setblocking(False)
        self.is_running = True
        self.unread = bytearray()
        self.requests = 0
        self.machine_trouble = ""
        self.restart_clock()

    def restart_clock(self) -> None:
        """Give the next cell or case its full allowance."""
        self.started = self.looked = time.monotonic()
        self.cpu_at_start: float | None = None
        self.cpu = self.asleep = self.charged = 0.0
        self.received = 0
        self.statements_finished = 0

    def request(self, ask: handles.Ask, *message: object) -> Any:
        """Send a message and decode the reply. Handles in the reply will use `ask`."""
        if not self.is_running:
            raise Stopped("ended the interpreter")
        self.requests += 1
        pickled = io.BytesIO()
        _Pickler(pickled, protocol=4).dump(message)
        try:
            self._send(wire.frame(self.requests, pickled.getvalue()))
            while (header := self._receive(wire.HEADER.size)) == wire.frame(self.requests, b""):
                self.statements_finished += 1
            number, structure, raw = wire.HEADER.unpack(header)
            self.received += structure + raw
            if number != self.requests:
                raise decode.Garbled
            too_large = structure > wire.MAX_STRUCTURE or raw > wire.MAX_BYTES
            if too_large or self.received > MAX_BYTES_A_STEP:
                raise self.stop("sent the grader more data than is allowed")
            return decode.loads(self._receive(structure), self._receive(raw), ask)
        except decode.Garbled:
            raise self.stop(UNREADABLE) from None
        except ConnectionError:
            raise self.stop() from None

    def stop(self, reason: str = "", timed_out: bool = False) -> Stopped:
        """End the process and all that it started. Returns the exception that says why."""
        if self.is_running:
            self.is_running = False
            self.to_warden.sendall(warden.STOP)
            ending = self.to_warden.recv(warden.REPLY_SIZE, socket.MSG_WAITALL)
            self.line.close()
            if not ending:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(self.pid, signal.SIGKILL)
                # This ends the judge, and the pool starts another with a warden of its own.
                raise EOFError("the process that watches submissions has gone")
            how_it_ended, self.machine_trouble = ending.decode().strip().split("|")
            reason = reason or how_it_ended
        return Stopped(reason, timed_out)

    def _send(self, data: bytes) -> None:
        left = memoryview(data)
        while left:
            try:
                left = left[self.line.send(left) :]
            except BlockingIOError:
                self._wait([], [self.line])

    def _receive(self, size: int) -> bytes:
        while len(self.unread) < size:
            self._wait([self.line], [])
            if not (chunk := self.line.recv(2**16)):
                raise ConnectionError
            self.unread += chunk
        data = bytes(self.unread[:size])
        del self.unread[:size]
        return data

    def _wait(self, to_read: list[socket.socket], to_write: list[socket.socket]) -> None:
        while True:
            is_ready = any(select.select(to_read, to_write, [], warden.TICK))
            if not is_ready or time.monotonic() - self.looked > warden.TICK:
                self._check_time(waited=0 if is_ready else warden.TICK)
            if is_ready:
                return

    def _check_time(self, waited: float) -> None:
        """Count CPU time and time asleep, but not time spent queueing for a busy machine."""
        self.looked = time.monotonic()
        cpu, wants_cpu = 0.0, False
        for pid in [self.pid, *confine.descendants(self.pid, warden.MAX_PROCESSES)]:
            with contextlib.suppress(psutil.Error):
                process = psutil.Process(pid)
                cpu += sum(process.cpu_times()[:4])
                wants_cpu = wants_cpu or (waited > 0 and _wants_cpu(process))
        if self.cpu_at_start is None:
            self.cpu_at_start = self.cpu = cpu
        if not wants_cpu and cpu <= self.cpu:
            self.asleep += waited
        self.cpu = cpu
        self.charged = cpu - self.cpu_at_start + self.asleep
        if self.charged > self.seconds:
            raise self.stop(f"ran for more than {self.seconds:g} seconds", timed_out=True)
        if self.looked - self.started > BACKSTOP * max(self.seconds, 5):
            self.stop()
            raise MachineFault("the machine was too busy to run this submission")


def _wants_cpu(process: psutil.Process) -> bool:
    """A process's own status is that of its first thread, which may be waiting for another."""
    busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    if process.status() in busy:
        return True
    for thread in process.threads() if confine.IS_LINUX else []:
        with contextlib.suppress(psutil.Error):
            if psutil.Process(thread.id).status() in busy:
                return True
    return False


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> object:
        """A handle turns back into the object that it stands for."""
        if issubclass(type(value), handles.WithAttributes):
            value = value._handle
        if issubclass(type(value), handles.Handle):
            return wire.kept_object, (value._remote.key,)
        return super().reducer_override(value)
