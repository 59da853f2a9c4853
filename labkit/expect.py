"""What test cases say about an answer: each check gives a reason and a hint when it fails.

Answers are compared in stages (answered, type, shape, values), and the first miss is named.
`what` names the value in the student's terms, such as "lr_model(theta, X)".

On a hidden case the student sees the hint alone, so a hint must never quote inputs or answers.
`mistakes` maps a hint to the value that its mistake would give.
"""

from __future__ import annotations

import contextlib
import io
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

_CHECK_SHAPE = "Check the shape that the question asks for."


class Mismatch(AssertionError):
    """A wrong answer: `reason` may quote values, `hint` is the author's words alone."""

    def __init__(self, reason: str, hint: str = "", is_named: bool = False) -> None:
        super().__init__(f"{reason} {hint}".strip())
        self.reason = reason
        self.hint = hint
        self.is_named = is_named
        """The hint is that of a known mistake, whose result this is."""


def that(condition: object, reason: str, hint: str = "") -> None:
    """Fail with `reason` unless `condition` holds."""
    if not condition:
        raise Mismatch(reason, hint)


def given(got: object, what: str) -> None:
    """Fail if `got` is None or `...`."""
    that(got is not ..., f"{what} is still `...`.", "Replace the `...` with your answer.")
    that(got is not None, f"{what} is None.", "Is a `return` or an assignment missing?")


def array(got: Any, what: str, shape: tuple[int, ...] | None = None) -> NDArray[Any]:
    """Return `got` as a new array of floats, from a number, list, array, Series or DataFrame."""
    import numpy as np

    given(got, what)
    try:
        found = np.asarray(got)
        is_text = found.dtype.kind == "O" and any(isinstance(item, str) for item in found.flat)
        values = found.astype(float) if found.dtype.kind in "biufO" and not is_text else None
    except (TypeError, ValueError, OverflowError):
        values = None
    if values is None:
        raise Mismatch(f"{what} should be numeric, but it is {show(got)}.", "Check its type.")
    if shape is not None and not _fits(values, shape):
        raise Mismatch(_shapes_differ(values, shape, what), _CHECK_SHAPE)
    return values


def number(got: object, what: str) -> float:
    """Return `got` as one float. An array of one element will do."""
    return float(array(got, what, shape=()).item())


def close(
    got: object,
    expected: object,
    what: str,
    *,
    hint: str = "",
    mistakes: Mapping[str, object] | None = None,
    rtol: float = 1e-6,
    atol: float = 1e-9,
) -> None:
    """Compare numbers, or arrays of them, within a tolerance. NaN equals NaN."""
    import numpy as np

    values, wanted = array(got, what), np.asarray(expected, dtype=float)

    def matches(candidate: object) -> bool:
        other = np.asarray(candidate, dtype=float)
        return _fits(values, other.shape) and np.allclose(values, other, rtol, atol, equal_nan=True)

    if matches(wanted):
        return
    named = _first_mistake(mistakes, matches)
    if not _fits(values, wanted.shape):
        reason = _shapes_differ(values, wanted.shape, what)
        raise Mismatch(reason, named or hint or _CHECK_SHAPE, bool(named))
    reason = f"{what} should be {show(wanted)}, but it is {show(values)}."
    if wanted.size > 6:
        at = tuple(np.argwhere(~np.isclose(values, wanted, rtol, atol, equal_nan=True))[0].tolist())
        reason = f"{what} should have {wanted[at]:.8g} at {list(at)}, but it has {values[at]:.8g}."
    raise Mismatch(reason, named or hint, bool(named))


def equal(
    got: object,
    expected: object,
    what: str,
    *,
    hint: str = "",
    mistakes: Mapping[str, object] | None = None,
) -> None:
    """Compare text, None, or containers of them, exactly. Any kind of sequence will do."""
    if expected is not None:
        given(got, what)
    value = plain(got)

    def matches(candidate: object) -> bool:
        return bool(plain(candidate) == value)

    if not matches(expected):
        reason = f"{what} should be {show(expected)}, but it is {show(got)}."
        named = _first_mistake(mistakes, matches)
        raise Mismatch(reason, named or hint, bool(named))


def items(got: Any, what: str, count: int) -> list[Any]:
    """Return the `count` items of a tuple, list, array or iterator."""
    given(got, what)
    # `next` raises TypeError unless it is an iterator, and one more shows that there are too many.
    with contextlib.suppress(TypeError):
        got = list(map(next, [got] * (count + 1)))
    hint = "Check how many values are asked for, and their order."
    if not (isinstance(got, list | tuple) or getattr(got, "ndim", 0) > 0):
        raise Mismatch(f"{what} should hold {count} values, but it is {show(got)}.", hint)
    that(len(got) == count, f"{what} should hold {count} values, but it holds {len(got)}.", hint)
    return list(got)


def mapping(got: Any, what: str, keys: Iterable[str]) -> dict[Any, Any]:
    """Return `got` as a dict that has at least these keys."""
    given(got, what)
    if not isinstance(got, dict):
        raise Mismatch(f"{what} should be a dict, but it is {show(got)}.", "Use a dict.")
    _has_all(got, keys, what, "key")
    return dict(got)


def frame(got: Any, what: str, columns: Iterable[str] = ()) -> pd.DataFrame:
    """Return `got`, a DataFrame that has at least these columns."""
    import pandas as pd

    given(got, what)
    if not isinstance(got, pd.DataFrame):
        raise Mismatch(f"{what} should be a DataFrame, but it is {show(got)}.", "Use a DataFrame.")
    _has_all(got.columns, columns, what, "column")
    return got


def printed(function: Callable[..., object], *arguments: object) -> str:
    """Call `function` and return what it printed."""
    with contextlib.redirect_stdout(io.StringIO()) as text:
        function(*arguments)
    return text.getvalue()


def show(value: Any) -> str:
    """A short, one-line form of `value` for a message."""
    import numpy as np

    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "iuf":
        text = np.array2string(
            np.asarray(value, dtype=float),
            separator=", ",
            threshold=12,
            formatter={"float_kind": "{:.8g}".format},
        )
    else:
        text = _SHORT.repr(value.tolist() if isinstance(value, np.ndarray | np.generic) else value)
    return " ".join(text.split())[:300]


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80


def _fits(values: NDArray[Any], shape: tuple[int, ...]) -> bool:
    return values.shape == shape or (shape == () and values.size == 1)


def _shapes_differ(values: NDArray[Any], shape: tuple[int, ...], what: str) -> str:
    wanted, found = (f"an array of shape {s}" if s else "one number" for s in (shape, values.shape))
    return f"{what} should be {wanted}, but it is {found}."


def _first_mistake(mistakes: Mapping[str, object] | None, matches: Callable[[object], bool]) -> str:
    return next((hint for hint, value in (mistakes or {}).items() if matches(value)), "")


def _has_all(found: Iterable[object], wanted: Iterable[str], what: str, kind: str) -> None:
    present = list(found)
    for name in wanted:
        if name not in present:
            reason = f"{what} has no {kind} {name!r}; it has {show(present)}."
            raise Mismatch(reason, f"Spell each {kind} exactly as the question does.")


def plain(value: Any) -> Any:
    """`value` with each array, table or sequence in it as a list."""
    import numpy as np
    import pandas as pd

    if isinstance(value, np.ndarray | np.generic | pd.Series | pd.Index | pd.DataFrame):
        return np.asarray(value).tolist()
    if isinstance(value, list | tuple | range | pd.api.extensions.ExtensionArray):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value
