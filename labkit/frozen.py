"""Compare an answer with the values that the model solution gave when the lab was built.

A case calls `same(value, what)`. The build runs the case on the solution and on each known
mistake, and writes what each call saw into the test file, as the arguments of `Answers`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from labkit import expect, raised
from labkit.expect import Mismatch

Frozen = Any
"""None, text, a number, nested lists of numbers, or a tuple or dict of frozen values."""

_running: list[Answers] = []


@dataclass(frozen=True)
class Comparison:
    what: str
    hint: str
    rtol: float
    atol: float
    better: Literal["higher", "lower", None] = None


def same(
    got: object,
    what: str,
    hint: str = "",
    *,
    rtol: float | None = None,
    atol: float | None = None,
    better: Literal["higher", "lower", None] = None,
) -> None:
    """Fail unless `got` is what the solution gave here. `what` names it for the student.

    With `better`, a number that is higher, or lower, than the solution's passes too.
    """
    answers = running()
    rtol = answers.rtol if rtol is None else rtol
    atol = answers.atol if atol is None else atol
    answers.step += 1
    answers.compare(got, Comparison(what, hint or answers.hint, rtol, atol, better))


def running() -> Answers:
    """The answers for the case that is being run."""
    if not _running:
        raise RuntimeError("`same` works only inside a case in checks.py.")
    return _running[-1]


@dataclass
class Answers:
    """Holds for one case. A step is a call of `same`, and the first is step 1."""

    values: Sequence[Frozen] = ()
    mistakes: Sequence[tuple[int, str, Frozen]] = ()
    """For each mistake: the first step at which it differs, its hint, and its value there."""
    errors: Sequence[tuple[int, str, str]] = ()
    """For each mistake that raises: the steps done before it, its hint, and the exception."""
    alternatives: Sequence[tuple[int, Frozen]] = ()
    """Steps at which another value is right too."""
    rtol: float = 1e-6
    atol: float = 1e-9
    hint: str = ""
    """For a step that has none of its own."""
    step: int = 0

    def __enter__(self) -> None:
        _running.append(self)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        _running.pop()
        if error is None:
            expect.that(self.step >= len(self.values), "The result holds too few values.")
            return
        # An earlier release wrote the exception's type alone.
        kinds = (raised.kind_of(error), type(error).__name__)
        hints = [hint for step, hint, kind in self.errors if step == self.step and kind in kinds]
        if hints:
            # Other slips raise the same kind of exception, so this one is only a likely cause.
            raised.notes(error).hint = f"A likely cause: {_any_of(hints)}"

    def next_value(self) -> str:
        """What the next step expects, as a message shows it."""
        return "".join(map(expect.show, self.values[self.step : self.step + 1]))

    def compare(self, got: object, how: Comparison) -> None:
        expect.that(self.step <= len(self.values), "The result holds too many values.", how.hint)
        try:
            _agree(got, self.values[self.step - 1], how)
        except Mismatch as miss:
            others = [value for step, value in self.alternatives if step == self.step]
            if any(matches(got, value, how) for value in others):
                return
            known = [(hint, value) for step, hint, value in self.mistakes if step == self.step]
            hints = [hint for hint, value in known if matches(got, value, how)]
            if hints and _is_all_nan(got):
                # Many slips end in NaN, so that result establishes none of them.
                raise Mismatch(miss.reason, f"A likely cause: {_any_of(hints)}") from None
            raise Mismatch(miss.reason, _any_of(hints) or miss.hint, bool(hints)) from None


def matches(got: object, value: Frozen, how: Comparison) -> bool:
    try:
        _agree(got, value, replace(how, better=None))
    except Mismatch:
        return False
    return True


def _is_all_nan(got: object) -> bool:
    import numpy as np

    try:
        values = expect.array(got, "")
    except Mismatch:
        return False
    return bool(values.size and np.isnan(values).all())


def _any_of(hints: list[str]) -> str:
    """Mistakes that give the same result cannot be told apart, so each is named."""
    return " Or: ".join(dict.fromkeys(hints))


def _agree(got: Any, expected: Frozen, how: Comparison) -> None:
    if expected is None or isinstance(expected, str | bool):
        expect.equal(got, expected, how.what, hint=how.hint)
    elif isinstance(expected, dict):
        _agree_by_key(got, expected, how)
    elif isinstance(expected, tuple):
        _agree_in_order(got, expected, how)
    else:
        _agree_as_numbers(got, expected, how)


def _agree_by_key(got: Any, expected: dict[Any, Frozen], how: Comparison) -> None:
    import pandas as pd

    if isinstance(got, pd.DataFrame):
        found = dict(expect.frame(got, how.what, expected).items())
    else:
        found = expect.mapping(got, how.what, expected)
    for key, value in expected.items():
        _agree(found[key], value, replace(how, what=f"{how.what}[{key!r}]"))


def _agree_in_order(got: Any, expected: tuple[Frozen, ...], how: Comparison) -> None:
    items = expect.items(_in_order(got), how.what, len(expected))
    if all(isinstance(value, str) for value in expected):
        expect.equal(items, expected, how.what, hint=how.hint)
    elif all(isinstance(value, int | float) for value in expected):
        numbers = [expect.number(item, f"Each item of {how.what}") for item in items]
        _agree_as_numbers(numbers, list(expected), how)
    else:
        for at, (item, value) in enumerate(zip(items, expected, strict=True)):
            _agree(item, value, replace(how, what=f"{how.what}[{at}]"))


def _agree_as_numbers(got: Any, expected: Frozen, how: Comparison) -> None:
    import numpy as np

    values = expect.array(_in_order(got), how.what)
    if values.shape == () and np.shape(expected) == (1,):
        values = values.reshape(1)
    if how.better:
        number = expect.number(values, how.what)
        is_better = number > expected if how.better == "higher" else number < expected
        is_close = np.isclose(number, expected, how.rtol, how.atol)
        reason = f"{how.what} should be about {expected:g} or {how.better}, but it is {number:g}."
        expect.that(is_better or is_close, reason, how.hint)
    else:
        expect.close(values, expected, how.what, hint=how.hint, rtol=how.rtol, atol=how.atol)


def _in_order(value: Any) -> Any:
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else value
