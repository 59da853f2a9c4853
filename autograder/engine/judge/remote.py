"""Make the student's names and calls look to a test as they would in the notebook."""

import builtins
import importlib
import random
import sys
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np
import pandas as pd

from autograder.engine.judge import handles
from autograder.engine.judge.process import UNREADABLE, Process


class _Reply(msgspec.Struct):
    value: Any = None
    error: tuple[str, str, str, str] | None = None
    printed: str = ""
    changed: dict[int, Any] = {}
    same_as: int | None = None
    has_figures: bool = False


class Student:
    """One student's process, as seen during one cell or one case."""

    def __init__(self, process: Process) -> None:
        self.process = process
        self.random_state: object = None
        self.has_figures = False
        process.restart_clock()

    def expect(self, kind: Any, operation: str, *arguments: object) -> Any:
        """Make one of the grader's own requests, whose reply must be of this type."""
        try:
            return msgspec.convert(self.ask(operation, *arguments), kind)
        except (msgspec.ValidationError, handles.StudentError, UnicodeError):
            raise self.process.stop(UNREADABLE) from None

    def watch_randomness(self) -> None:
        """From now on, a test that seeds a global generator seeds the student's too."""
        self.random_state = _random_marker()

    def ask(self, operation: str, /, *arguments: Any, **keywords: Any) -> Any:
        is_watched = operation == "call" and self.random_state is not None
        if not is_watched or self.random_state == _random_marker():
            return self._ask(operation, arguments, keywords)
        self.ask("random_state", (np.random.get_state(), random.getstate()))
        value = self._ask(operation, arguments, keywords)
        numpy_state, python_state = self.ask("random_state")
        # Only the position is taken back, and only as far as it is a valid one.
        if 0 <= numpy_state[2] <= 624:
            np.random.set_state(numpy_state)
        random.setstate(python_state)
        self.watch_randomness()
        return value

    def _ask(self, operation: str, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        data = self.process.request(self.ask, operation, arguments, keywords)
        passed = [*arguments[1:], *keywords.values()]
        try:
            reply = msgspec.convert(data, _Reply)
            for at, value in reply.changed.items():
                _overwrite(passed[at], value)
            result = reply.value if reply.same_as is None else passed[reply.same_as]
        except (msgspec.ValidationError, LookupError, UnicodeError):
            raise self.process.stop(UNREADABLE) from None
        self.has_figures = reply.has_figures
        sys.stdout.write(reply.printed)
        if reply.error:
            raise handles.student_error(*reply.error)
        return result


def _random_marker() -> object:
    state: Any = np.random.get_state()
    return state[1][:4].tobytes(), state[2], hash(random.getstate())


def _overwrite(target: Any, value: Any) -> None:
    """Repeat on the test's own argument what the student's code did to its copy."""
    if type(target) is not type(value):
        return
    if type(target) is np.ndarray:
        if target.flags.writeable and target.size == value.size and target.dtype == value.dtype:
            target[...] = value.reshape(target.shape)
    elif type(target) is list:
        for at, (old, new) in enumerate(zip(target, value, strict=False)):
            if type(old) is type(new) and type(old) in (list, dict, np.ndarray):
                _overwrite(old, new)
                value[at] = old
        target[:] = value
    elif type(target) in (dict, set):
        target.clear()
        target.update(value)
    elif type(target) in (pd.DataFrame, pd.Series):
        target.__init__(value)


class Names(dict[str, Any]):
    """The student's global names, each fetched when a test first asks for it."""

    def __init__(self, student: Student, for_doctest: bool) -> None:
        super().__init__()
        self.student = student
        self.for_doctest = for_doctest

    def __missing__(self, name: str) -> Any:
        found = self.student.ask("name", name)
        if type(found) is not list or not found:
            raise KeyError(name)
        value = found[0]
        if self.for_doctest and isinstance(value, handles.Handle):
            # A doctest calls `np` and `abs` through the student's names, so these could be forged.
            if name in handles.OWN_MODULES:
                value = importlib.import_module(handles.OWN_MODULES[name])
            elif hasattr(builtins, name):
                raise handles.student_error("NameError", "NameError", f"{name} was redefined")
        self[name] = handles.read_only(value)
        return value

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.get(name, self) is not self

    def __iter__(self) -> Iterator[str]:
        yield from self.student.expect(list[str], "names")

    def keys(self) -> Any:
        return list(self)

    def copy(self) -> "Names":
        """doctest works on a copy, and these names are one already."""
        return self
