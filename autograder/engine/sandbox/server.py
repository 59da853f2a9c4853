"""The student's process: carries out the judge's requests, and answers with data."""

import builtins
import contextlib
import itertools
import operator
import os
import pickle
import random
import socket
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from autograder.engine.sandbox import encode, fingerprint, wire
from autograder.engine.sandbox.printed import Printed
from autograder.engine.sandbox.shell import Shell
from labkit import cases, raised

MUTABLE = (np.ndarray, list, dict, set, pd.Series, pd.DataFrame)
MAX_PRINTED_BY_CALL = 200_000
# Taken now, as a submission may overwrite pyplot's names.
_open_figures = plt.get_fignums


def serve(
    judge: socket.socket, shell: Shell, scratch: Path, confine: Callable[[Path], None]
) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    confine(scratch)
    for descriptor in range(3):
        os.dup2(null, descriptor)
    server = _Server(judge, shell, scratch)
    requests = judge.makefile("rb")
    while header := requests.read(wire.HEADER.size):
        server.request_number, size, _ = wire.HEADER.unpack(header)
        server.send(*server.answer(requests.read(size)))


class _Server:
    def __init__(self, judge: socket.socket, shell: Shell, scratch: Path) -> None:
        self.judge = judge
        self.shell = shell
        self.scratch = scratch
        self.pid = os.getpid()
        self.request_number = 0
        self.printed = Printed(MAX_PRINTED_BY_CALL)

    def send(self, structure: bytes, raw: bytes = b"") -> None:
        if os.getpid() == self.pid:
            self.judge.sendall(wire.frame(self.request_number, structure, raw))
        elif structure:
            # The student's code forked, and this copy has reached the end of its cell or call.
            os._exit(0)

    def answer(self, request: bytes) -> tuple[bytes, bytes]:
        reply: dict[str, object] = {}
        try:
            operation, arguments, keywords = pickle.loads(request)
            if operation in ("open_lab", "cell"):
                reply["value"] = self._operation(operation)(*arguments)
            else:
                with contextlib.redirect_stdout(self.printed):
                    if operation == "call":
                        self._call(reply, *arguments, **keywords)
                    else:
                        reply["value"] = self._operation(operation)(*arguments)
        except BaseException as error:
            reply["error"] = _as_data(error, self.shell.names)
        if text := self.printed.take():
            reply["printed"] = text
        if _open_figures():
            reply["has_figures"] = True
        try:
            return encode.dumps(reply, wire.kept)
        except Exception as error:
            return encode.dumps({"error": _as_data(error, self.shell.names)}, wire.kept)

    def _operation(self, name: str) -> Any:
        """A `do_` method below, an operator such as `add`, or a built-in such as `len`."""
        own = getattr(self, f"do_{name}", None)
        return own or vars(operator).get(f"__{name}__") or getattr(builtins, name)

    def _call(self, reply: dict[str, object], function: Any, /, *args: Any, **kwargs: Any) -> None:
        """Call as the test would have: it must see what was done to the arguments."""
        passed = [*args, *kwargs.values()]
        before = {at: _snapshot(v) for at, v in enumerate(passed) if isinstance(v, MUTABLE)}
        try:
            reply["value"] = value = function(*args, **kwargs)
        finally:
            if changed := {at: passed[at] for at in before if _snapshot(passed[at]) != before[at]}:
                reply["changed"] = changed
        for at in before:
            if passed[at] is value:
                reply["value"], reply["same_as"] = None, at

    def do_open_lab(self, files: dict[str, bytes]) -> None:
        self.shell.enter(self.scratch, files)

    def do_cell(self, cell: wire.CellRequest) -> object:
        return self.shell.run(cell, statement_finished=lambda: self.send(b""))

    def do_name(self, name: str) -> list[object]:
        return [self.shell.names[name]] if name in self.shell.names else []

    def do_names(self) -> list[str]:
        return list(self.shell.names)

    def do_next(self, iterator: Iterator[object]) -> list[object]:
        """One item, or none at the end."""
        return list(itertools.islice(iterator, 1))

    def do_array(self, value: object) -> object:
        return np.asarray(value)

    def do_close_figures(self) -> None:
        plt.close("all")

    def do_restore(self) -> list[str]:
        return self.shell.restore()

    def do_random_state(self, states: tuple[Any, Any] | None = None) -> object:
        if states:
            np.random.set_state(states[0])
            random.setstate(states[1])
        return np.random.get_state(), random.getstate()

    def do_fingerprints(self, own: list[str], used: list[str]) -> list[str]:
        names = self.shell.names
        return [fingerprint.take(own, names, False), fingerprint.take(used, names, True)]

    def do_run_case(self, case: cases.Case) -> list[str]:
        verdict = cases.run_here(case, self.shell.names)
        return [verdict.outcome, verdict.reason, verdict.crashed_with]


def _snapshot(value: object) -> object:
    """Something that differs if `value` is changed in place."""
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    try:
        return encode.dumps(value, {})
    except encode.TooLarge:
        return None


def _as_data(error: BaseException, names: dict[str, Any]) -> list[str]:
    base = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
    return [type(error).__name__, base.__name__, str(error)[:1000], raised.own_lines(error, names)]
