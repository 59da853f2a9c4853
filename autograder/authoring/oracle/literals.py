"""Turn values into Python source that is the same on every machine."""

import math
from typing import Any

import numpy as np

from labkit import expect
from labkit.frozen import Comparison, Frozen

MAX_NUMBERS = 10_000
_NUMERIC = "biuf"


class CannotWrite(Exception):
    """The value has no literal."""


def freeze(value: Any, how: Comparison) -> Frozen:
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


def argument(value: Any, keep_list: bool) -> tuple[str, str]:
    """The source of an input, and how a message shows it."""
    if isinstance(value, np.ndarray) or (isinstance(value, list) and not keep_list):
        numbers = _as_numbers(value)
        if numbers is not None:
            source = repr(_rounded(numbers.tolist(), 0, 0))
            return f"np.array({source})", expect.show(numbers) if numbers.size > 30 else source
    source = repr(_plain_input(value))
    return f"np.array({source})" if isinstance(value, np.ndarray) else source, source


def _plain_input(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return _plain_input(value.tolist())
    if type(value) in (list, tuple):
        if any(isinstance(item, np.ndarray) for item in value):
            raise CannotWrite
        return type(value)(map(_plain_input, value))
    if type(value) is dict:
        return dict(zip(value, _plain_input(list(value.values())), strict=True))
    if value is None or isinstance(value, int | float | str | range):
        return _rounded(value, 0, 0)
    raise CannotWrite


def _as_numbers(value: Any) -> Any:
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    if array.dtype.kind not in _NUMERIC:
        return None
    if array.size > MAX_NUMBERS:
        raise CannotWrite(f"A test file holds at most {MAX_NUMBERS:,} numbers a value. Use fewer")
    return array


def _rounded(value: Any, rtol: float, atol: float) -> Any:
    if isinstance(value, list):
        return [_rounded(item, rtol, atol) for item in value]
    if not isinstance(value, float) or not math.isfinite(value):
        return value
    tolerance = atol + rtol * abs(value)
    # Machines differ in the last bits. Dropping those first keeps a tie, such as 0.125, a tie.
    steady = float(f"{value:.12g}")
    if not tolerance:
        return steady or 0.0
    if abs(steady - value) < tolerance / 10:
        value, tolerance = steady, atol + rtol * abs(steady)
    return round(value, 1 - math.floor(math.log10(tolerance))) or 0.0  # Never -0.0.
