"""Run a master's code cells as plain Python, and see which private files they open."""

import _thread
import ast
import contextlib
import copy
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import mock

from autograder.authoring.oracle.messages import WRITES_FILE, CellFailure, Step
from autograder.engine.plan.code import parse, study
from labkit import files
from labkit.cases import describe

_FILENAME = "<cell>"
_CLOCK_SECONDS_PER_CPU_SECOND = 20

Names = dict[str, Any]
"""The variables of a notebook or a module."""


class TooSlow(Exception):
    """Raised in place of code that ran past the build's time limit."""


class Lesson:
    """The names of one run through the master. `from master import ...` gives these."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.module = ModuleType("master")
        self.names: Names = vars(self.module)
        # Magics and shell commands are parsed into calls of `_magic_`, and do nothing here.
        self.names.update(_magic_=mock.Mock(), grader=mock.Mock(), display=mock.Mock())

    def run(self, step: Step, tested: frozenset[str] | None = None) -> CellFailure | None:
        """With `tested`, an `if labkit.answered(...)` that sets none of those names is skipped."""
        if found := WRITES_FILE.match(step.source):
            files.write(Path(found[1]), step.source[found.end() :].encode())
            return None
        try:
            tree = parse(step.source) or ast.parse(step.source)
            if tested is not None:
                tree.body = [node for node in tree.body if not _only_shows(node, tested)]
            with time_limit(self.seconds):
                exec(compile(tree, _FILENAME, "exec"), self.names)
        except (Exception, SystemExit) as error:
            is_missing = isinstance(error, FileNotFoundError | ModuleNotFoundError)
            line = lines_of(error, _FILENAME)[0]
            return CellFailure(step.number, line, describe(error), is_missing)
        finally:
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")
        return None

    def snapshot(self, steps: list[Step]) -> Names:
        """The names as they are, with copies of whatever these cells could change in place."""
        return _with_copies(self.names, steps)

    @contextlib.contextmanager
    def rewound_to(self, snapshot: Names, steps: list[Step]) -> Iterator[None]:
        """Within the block the names are as in `snapshot`, so that `steps` can be run again."""
        # Functions keep this dict as their globals, so it is refilled rather than replaced.
        present = dict(self.names)
        self.names.clear()
        self.names.update(_with_copies(snapshot, steps))
        try:
            yield
        finally:
            self.names.clear()
            self.names.update(present)


class PrivateFiles:
    """Notices each time that Python opens or imports one of these files."""

    def __init__(self, names: list[str]) -> None:
        self.names = {os.path.realpath(name): name for name in names}
        self.opened: set[str] = set()
        # A module that is read from its cached bytecode would never be seen to be opened.
        sys.dont_write_bytecode = True
        if names:
            sys.addaudithook(self._notice)

    @contextlib.contextmanager
    def watch(self) -> Iterator[set[str]]:
        """Gives a set, which gains each of the files that is opened within the block."""
        if self.names:
            _forget_the_labs_modules()
        self.opened = set()
        try:
            yield self.opened
        finally:
            self.opened = set()

    def _notice(self, event: str, arguments: tuple[object, ...]) -> None:
        if event in ("open", "sqlite3.connect") and isinstance(arguments[0], str | os.PathLike):
            name = self.names.get(os.path.realpath(arguments[0]))
            if name:
                self.opened.add(name)


@contextlib.contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """In CPU time, so that a busy machine fails no build. Code that only waits gets far longer."""
    finished = threading.Event()
    cpu_deadline = time.process_time() + seconds
    clock_deadline = time.monotonic() + _CLOCK_SECONDS_PER_CPU_SECOND * seconds

    def interrupt_when_due() -> None:
        while (left := cpu_deadline - time.process_time()) > 0:
            if finished.wait(max(left, 0.05)):
                return
            if time.monotonic() > clock_deadline:
                break
        _thread.interrupt_main()

    # A command that is started in the background ignores interrupts unless it asks for them.
    earlier_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_when_due, daemon=True).start()
    try:
        yield
    except KeyboardInterrupt:
        raise TooSlow(f"it ran for more than {seconds:g} seconds") from None
    finally:
        finished.set()
        signal.signal(signal.SIGINT, earlier_handler)


def lines_of(error: BaseException, filename: str) -> list[int]:
    """The lines of this file that an error passed through, the outermost first. At least one."""
    if isinstance(error, SyntaxError):
        return [error.lineno or 1]
    frames = traceback.extract_tb(error.__traceback__)
    return [frame.lineno or 1 for frame in frames if frame.filename == filename] or [1]


def _forget_the_labs_modules() -> None:
    """So that importing one opens its file again."""
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        if file and Path(file).is_relative_to(Path.cwd()):
            del sys.modules[name]


def _with_copies(names: Names, steps: list[Step]) -> Names:
    copies = dict(names)
    for name in names.keys() & {read for step in steps for read in study(step.source).reads}:
        # Modules and open files cannot be copied, and need not be.
        with contextlib.suppress(TypeError):
            copies[name] = copy.deepcopy(names[name])
    return copies


def _only_shows(node: ast.stmt, tested: frozenset[str]) -> bool:
    is_guarded = isinstance(node, ast.If) and ast.unparse(node.test).startswith("labkit.answered(")
    return is_guarded and not study(ast.unparse(node)).binds & tested
