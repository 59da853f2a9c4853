"""Write a student's value as data. `judge/decode.py` reads it, and trusts none of it.

None, booleans, small integers, floats and text are themselves in JSON. Anything else is a list
that starts with a tag. What cannot go by value stays here, and goes as a handle.
"""

import datetime
import json
from decimal import Decimal
from fractions import Fraction
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

from autograder.engine.sandbox import wire
from labkit.blanks import is_blank

CONSTANTS: dict[str, object] = {"...": ..., "NA": pd.NA, "NaT": pd.NaT}
_TYPES = (bool, int, float, complex, str, bytes, list, tuple, set, dict, type(None), np.ndarray)
CONSTANTS |= {f"type {kind.__name__}": kind for kind in (*_TYPES, pd.Series, pd.DataFrame)}
_JSON = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_CONSTANT_NAMES = {id(value): name for name, value in CONSTANTS.items()}
RAW_KINDS = "biufcmMSU"
EXTENSION_TYPES = {"str", "string", "boolean", "Float32", "Float64"} | {
    f"{sign}Int{bits}" for sign in ("", "U") for bits in (8, 16, 32, 64)
}


class TooLarge(ValueError):
    def __init__(self) -> None:
        super().__init__("the value is too large to check (over 64 MB, or a million items)")


class _NotData(Exception):
    """Part of a table cannot go by value, so the table goes as a handle."""


def dumps(value: object, kept: dict[int, object]) -> tuple[bytes, bytes]:
    """The two parts of a frame. Objects that go as handles are added to `kept`."""
    encoder = _Encoder(kept)
    structure = _JSON.encode(encoder.encode(value)).encode()
    if len(structure) > wire.MAX_STRUCTURE:
        raise TooLarge
    return structure, bytes(encoder.raw)


class _Encoder:
    def __init__(self, kept: dict[int, object]) -> None:
        self.kept = kept
        self.raw = bytearray()
        self.inside: list[int] = []
        self.items = 0

    def encode(self, value: Any) -> Any:
        self.items += 1
        if self.items > wire.MAX_ITEMS:
            raise TooLarge
        if value is None or type(value) in (bool, float, str):
            return value
        if type(value) is int and value.bit_length() < 64:
            return value
        if id(value) in _CONSTANT_NAMES:
            return ["constant", _CONSTANT_NAMES[id(value)]]
        is_too_deep = id(value) in self.inside or len(self.inside) >= wire.MAX_DEPTH - 10
        if is_too_deep or type(value) is FunctionType:
            return self._handle(value)
        self.inside.append(id(value))
        start = len(self.raw)
        try:
            return (
                self._container(value)
                or self._numpy(value)
                or self._pandas(value)
                or self._python(value)
            )
        except _NotData:
            del self.raw[start:]
            return self._handle(value)
        finally:
            self.inside.pop()

    def _each(self, values: Any) -> list[Any]:
        return [self.encode(value) for value in values]

    def _append(self, data: Any, size: int) -> int:
        if len(self.raw) + size > wire.MAX_BYTES:
            raise TooLarge
        self.raw += data.tobytes()
        return size

    def _handle(self, value: Any) -> list[Any]:
        self.kept[id(value)] = value
        classes = [f"{kind.__module__}:{kind.__name__}" for kind in type(value).__mro__[:8]]
        return ["handle", id(value), classes, callable(value), is_blank(value)]

    def _python(self, value: Any) -> Any:
        # A subclass goes as its plain base, so that its own `__eq__` has no say.
        match value:
            case int() if value.bit_length() <= wire.MAX_INT_BITS:
                return ["int", hex(value)]
            case float():
                return ["float", float.__float__(value)]
            case str():
                return ["str", str.__str__(value)]
            case complex():
                return ["complex", value.real, value.imag]
            case bytes() | bytearray():
                return ["bytes", self._append(memoryview(value), len(value))]
            case Fraction():
                return ["fraction", *self._each([value.numerator, value.denominator])]
            case Decimal():
                return ["decimal", str(value)]
            case range() if -(2**62) < value.start < 2**62 and not value[wire.MAX_ITEMS :]:
                return ["range", value.start, value.stop, value.step]
            case datetime.datetime() | datetime.date():
                kind = "datetime" if isinstance(value, datetime.datetime) else "date"
                return [kind, value.isoformat()]
            case datetime.timedelta():
                return ["timedelta", value.days, value.seconds, value.microseconds]
            case set() | frozenset():
                return ["set" if isinstance(value, set) else "frozenset", self._each(value)]
            case ModuleType():
                return ["module", value.__name__, self._handle(value)]
        return self._handle(value)

    def _container(self, value: object) -> list[Any] | None:
        match value:
            case dict():
                plain = ["dict", self._each(value), self._each(value.values())]
            case list() if {type(item) for item in value} == {np.float64}:
                # A curve of numpy's numbers is common, and slow to send one by one.
                self.items += len(value)
                plain = ["floats", self.encode(np.array(value))]
            case list():
                plain = ["list", self._each(value)]
            case tuple():
                plain = ["tuple", self._each(value)]
            case _:
                return None
        is_subclass = type(value) not in (dict, list, tuple)
        return ["subclass", plain, self._handle(value)] if is_subclass else plain

    def _numpy(self, value: Any) -> list[Any] | None:
        if isinstance(value, np.dtype) and value.kind in RAW_KINDS + "O":
            return ["dtype", value.str]
        if not isinstance(value, np.ndarray | np.generic):
            return None
        array = np.asarray(value)
        if array.dtype.kind in "OT":
            return ["objects", array.shape, self._each(array.flat)]
        if array.dtype.kind not in RAW_KINDS:
            raise _NotData
        self._append(array, array.nbytes)
        return [
            "scalar" if isinstance(value, np.generic) else "array",
            array.dtype.str,
            array.shape,
        ]

    def _pandas(self, value: Any) -> Any:
        match value:
            case pd.DataFrame():
                labels = [self._index(value.index), self._index(value.columns)]
                return ["frame", *labels, [self._column(column) for _, column in value.items()]]
            case pd.Series():
                index = self._index(value.index)
                return ["series", index, self._column(value), self.encode(value.name)]
            case pd.Index():
                return self._index(value)
            case pd.api.extensions.ExtensionArray():
                return self._column(value)
            case pd.Timestamp():
                return ["timestamp", value.isoformat()]
        return None

    def _index(self, index: Any) -> list[Any]:
        if isinstance(index, pd.RangeIndex):
            return ["range index", index.start, index.stop, index.step, self.encode(index.name)]
        levels = [self._column(index.get_level_values(n)) for n in range(index.nlevels)]
        return ["index", levels, self._each(index.names)]

    def _column(self, column: Any) -> Any:
        if isinstance(column.dtype, np.dtype):
            return self._numpy(column.to_numpy())
        if isinstance(column.dtype, pd.CategoricalDtype):
            values = pd.Categorical(column)
            categories = self._index(values.categories)
            return ["categorical", categories, self._numpy(values.codes), bool(values.ordered)]
        if str(column.dtype) in EXTENSION_TYPES:
            return ["extension", str(column.dtype), self._numpy(column.to_numpy(dtype=object))]
        raise _NotData
