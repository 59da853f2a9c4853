"""Run one test case and say what happened. The notebook and the judge both use this."""

import contextlib
import inspect
import io
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import CodeType
from typing import Any, Literal

from labkit import bytecode, raised, slips
from labkit.blanks import is_blank
from labkit.expect import Mismatch

Outcome = Literal["passed", "wrong", "blank", "error", "crashed"]
"""`error` is an exception in the student's code; `crashed` is one in the test's own."""


@dataclass(frozen=True)
class Case:
    name: str
    points: float
    hidden: bool
    body: Callable[..., object] | str
    """A function whose parameters name the student's variables, or a doctest."""
    failure_message: str = ""
    success_message: str = ""
    looks_for_slips: bool = False
    """If it fails, it is run again to find the cause. Never set where points are at stake."""

    @cached_property
    def parameters(self) -> list[str]:
        return [] if isinstance(self.body, str) else list(inspect.signature(self.body).parameters)

    @cached_property
    def seeds(self) -> bool:
        """Whether it may seed a global generator."""
        if isinstance(self.body, str):
            return "seed" in self.body
        return any("seed" in code.co_names for code in _code_behind(self.body))

    @cached_property
    def names(self) -> list[str]:
        """The student's names that it may read, and perhaps some more."""
        if isinstance(self.body, str):
            return re.findall(r"[^\W\d]\w*", self.body)
        if "env" not in self.parameters:
            return self.parameters
        constants = (value for code in _code_behind(self.body) for value in code.co_consts)
        return self.parameters + [value for value in constants if isinstance(value, str)]


@dataclass(frozen=True)
class Test:
    name: str
    cases: list[Case]
    all_or_nothing: bool = False
    hidden_cases: int = 0
    """In a student's test file: how many more cases the grader has."""
    form_only: bool = False
    """In a student's test file: its cases earn nothing, and the hidden ones check the value."""
    answers: dict[str, list[str]] = field(default_factory=dict)
    """The tested names that each question's answer defines, for this one and those before it."""
    shown: list[Case] = field(default_factory=list)
    """Small calls like the hidden ones, which earn nothing, and whose inputs feedback may show."""


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    reason: str = ""
    """May quote inputs and the student's values."""
    hint: str = ""
    """The author's words alone, unless the case looks for slips."""
    is_named: bool = False
    """The hint names a mistake that was established, and is no fallback."""
    crashed_with: str = ""
    """For `crashed`, the name of the exception's type."""


def run(
    case: Case,
    names: dict[str, Any],
    blank: Callable[[object], bool],
    from_student: Callable[[BaseException], bool],
) -> Verdict:
    """Run `case` against the student's `names`, with prints and warnings silenced."""
    arguments: dict[str, Any] = {}
    try:
        with _silence():
            if isinstance(case.body, str):
                from labkit import doctests

                doctests.run(case.body, names)
            else:
                for name in case.parameters:
                    arguments[name] = names if name == "env" else names.get(name)
                case.body(**arguments)
    except (Exception, SystemExit) as error:
        waiting = [name for name, value in arguments.items() if blank(value)]
        if waiting:
            return Verdict("blank", f"Not answered yet: {', '.join(waiting)}.")
        notes = raised.notes(error)
        notes.lines = notes.lines or raised.own_lines(error, names)
        verdict = _explain(error, case, from_student(error))
        return _with_slip(verdict, error, case, arguments)
    return Verdict("passed", hint=case.success_message)


def run_here(case: Case, names: dict[str, Any]) -> Verdict:
    """Run `case` in the process that holds the student's code."""
    with own_figures():
        return run(case, names, is_blank, lambda error: passed_through(error, names))


def describe(error: BaseException) -> str:
    """An exception's type and message, cut short."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:600]


def _code_behind(body: Callable[..., object]) -> list[CodeType]:
    """A case's own code, and that of the helpers in its test file that it names."""
    return [code for function in bytecode.with_helpers(body) for code in bytecode.code_of(function)]


def _explain(error: BaseException, case: Case, from_student: bool) -> Verdict:
    if from_student:
        return Verdict(
            "error", _what_raised(error), raised.notes(error).hint or case.failure_message
        )
    if isinstance(error, Mismatch):
        return Verdict("wrong", error.reason, error.hint or case.failure_message, error.is_named)
    if isinstance(error, AssertionError):
        return Verdict("wrong", str(error)[:600] or "A check did not hold.", case.failure_message)
    reason = f"The check could not finish: {describe(error)}"
    return Verdict("crashed", reason, case.failure_message, crashed_with=type(error).__name__)


def _what_raised(error: BaseException) -> str:
    notes = raised.notes(error)
    if notes.expected:
        opening = f"{notes.call} should be {notes.expected}, but it raised"
    else:
        opening = f"{notes.call or 'Your code'} raised"
    return f"{opening} {describe(error)}\n{notes.lines}".rstrip()


def _with_slip(
    verdict: Verdict, error: BaseException, case: Case, arguments: dict[str, Any]
) -> Verdict:
    if verdict.is_named or not case.looks_for_slips or isinstance(case.body, str):
        return verdict
    # An answer that breaks the search has a verdict all the same.
    with _silence(), contextlib.suppress(Exception):
        if hint := slips.find(error, arguments, case.body):
            return replace(verdict, hint=hint, is_named=True)
    return verdict


@contextlib.contextmanager
def _silence() -> Iterator[None]:
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        yield


def passed_through(error: BaseException, names: Mapping[str, Any]) -> bool:
    """Whether `error` came from the code whose global names these are."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    # A call with the wrong parameters fails before the student's function has a frame.
    bad_call = isinstance(error, TypeError) and "positional argument" in str(error)
    return bad_call or any(frame.f_globals is names for frame in frames)


@contextlib.contextmanager
def own_figures() -> Iterator[None]:
    """Give a case a figure of its own, and close whatever it draws."""
    plt = sys.modules.get("matplotlib.pyplot")
    before = set(plt.get_fignums()) if plt else set()
    if plt and before:
        plt.figure()
    try:
        yield
    finally:
        if plt := sys.modules.get("matplotlib.pyplot"):
            for number in set(plt.get_fignums()) - before:
                plt.close(number)
