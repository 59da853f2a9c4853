"""Turn values into Python source that is the same on every machine."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from labkit import expect
from labkit.frozen import Comparison, Frozen

MAX_NUMBERS = 10_000
_MOST_NUMBERS_SHOWN_IN_FULL = 30
_NUMERIC = "biuf"


class CannotWrite(Exception):
    """The value has no literal."""


class Written(NamedTuple):
    source: str
    """As a test file holds it."""
    shown: str
    """As a message to the student shows it."""


def freeze(value: object, how: Comparison) -> Frozen:
    """`value` as plain data, with its numbers rounded to a tenth of the tolerance or finer."""
    import pandas as pd

    if value is None or isinstance(value, str):
        return expect.plain(value)
    if isinstance(value, dict | pd.DataFrame):
        return {expect.plain(key): freeze(item, how) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    numbers = None if isinstance(value, tuple) else _as_numbers(value)
    if numbers is not None:
        return _rounded(numbers.tolist(), how.rtol, how.atol)
    if isinstance(value, list | tuple | np.ndarray | pd.Series | pd.Index):
        return tuple(freeze(item, how) for item in value)
    raise CannotWrite(
        f"{how.what} is a {type(value).__name__}, and only numbers, text and containers of them "
        "can be compared. Compare something that it holds, in a `check` or a `case`"
    )


def argument(value: object, keep_list: bool) -> Written:
    """An input of a case. A list of numbers becomes an array, unless `keep_list` is set."""
    if isinstance(value, np.ndarray) or (isinstance(value, list) and not keep_list):
        numbers = _as_numbers(value)
        if numbers is not None:
            source = repr(_rounded(numbers.tolist(), 0, 0))
            is_long = numbers.size > _MOST_NUMBERS_SHOWN_IN_FULL
            return Written(f"np.array({source})", expect.show(numbers) if is_long else source)
    source = repr(_plain_input(value))
    if isinstance(value, np.ndarray):
        return Written(f"np.array({source})", source)
    return Written(source, source)


def _plain_input(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return _plain_input(value.tolist())
    if type(value) in (list, tuple):
        if any(isinstance(item, np.ndarray) for item in value):
            raise CannotWrite
        return type(value)(map(_plain_input, value))
    if type(value) is dict:
        if any(isinstance(item, np.ndarray) for item in value.values()):
            raise CannotWrite
        return {key: _plain_input(item) for key, item in value.items()}
    if value is None or isinstance(value, int | float | str | range):
        return _rounded(value, 0, 0)
    raise CannotWrite


def _as_numbers(value: object) -> NDArray[Any] | None:
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    if array.dtype.kind not in _NUMERIC:
        return None
    if array.size > MAX_NUMBERS:
        raise CannotWrite(f"A test file holds at most {MAX_NUMBERS:,} numbers a value. Use fewer")
    return array


def _rounded(value: object, rtol: float, atol: float) -> object:
    if isinstance(value, list):
        return [_rounded(item, rtol, atol) for item in value]
    if not isinstance(value, float) or not math.isfinite(value):
        return value
    tolerance = atol + rtol * abs(value)
    # Machines differ in the last bits. Dropping those first keeps a tie, such as 0.125, a tie.
    steady = float(f"{value:.12g}")
    if not tolerance:
        return _without_minus_zero(steady)
    if abs(steady - value) < tolerance / 10:
        value, tolerance = steady, atol + rtol * abs(steady)
    decimals = 1 - math.floor(math.log10(tolerance))
    return _without_minus_zero(round(value, decimals))


def _without_minus_zero(number: float) -> float:
    return 0.0 if number == 0 else number
