"""Read a value that the student's process sent, by `sandbox/encode.py` or in any other way."""

import datetime
import json
import math
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
import pandas as pd

from autograder.engine.judge import handles
from autograder.engine.sandbox import wire
from autograder.engine.sandbox.encode import CONSTANTS, EXTENSION_TYPES

_DTYPE = re.compile(r"[<>|](?:[biufc]\d{1,2}|[SU][1-9]\d{0,5}|[mM]8(?:\[[a-zA-Z]{1,2}\])?|O)")


class Garbled(Exception):
    """The bytes are not a value, or are past a limit."""


def loads(structure: bytes, raw: bytes, ask: handles.Ask) -> Any:
    """`ask` is how a handle in the value will reach the student's process."""
    try:
        return _Decoder(raw, ask).decode(json.loads(structure.decode()))
    except Exception as error:
        raise Garbled(type(error).__name__) from error


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


class _Decoder:
    def __init__(self, raw: bytes, ask: handles.Ask) -> None:
        self.raw = memoryview(raw)
        self.ask = ask
        self.depth = 0
        self.items = 0

    def decode(self, node: Any) -> Any:
        self._count(1)
        if type(node) is not list:
            _require(type(node) is not dict)
            return node
        self.depth += 1
        _require(self.depth <= wire.MAX_DEPTH)
        value = self._tagged(node)
        self.depth -= 1
        return value

    def _count(self, items: int) -> None:
        self.items += items
        _require(self.items <= 2 * wire.MAX_ITEMS)

    def _each(self, nodes: list[Any]) -> list[Any]:
        return [self.decode(node) for node in nodes]

    def _typed(self, node: Any, *kinds: type) -> Any:
        value = self.decode(node)
        _require(issubclass(type(value), kinds))
        return value

    def _take(self, size: int) -> memoryview:
        _require(0 <= size <= len(self.raw))
        taken, self.raw = self.raw[:size], self.raw[size:]
        return taken

    def _keys(self, nodes: list[Any]) -> list[Any]:
        keys = self._each(nodes)
        # Keys made to share one hash would take quadratic time to put in a dict or a set.
        _require(len(keys) < 1000 + len({hash(key) for key in keys}))
        return keys

    def _range(self, start: int, stop: int, step: int) -> range:
        _require(abs(start) + abs(stop) < 2**64)
        numbers = range(start, stop, step)
        # It costs no bytes, but a test may turn it into an array.
        self._count(len(numbers) // 8)
        return numbers

    def _tagged(self, node: list[Any]) -> Any:
        match node:
            case ["list", list(items)]:
                return self._each(items)
            case ["floats", array]:
                numbers = self._typed(array, np.ndarray)
                self._count(numbers.size)
                return list(numbers.ravel())
            case ["tuple", list(items)]:
                return tuple(self._each(items))
            case ["dict", list(keys), list(values)]:
                return dict(zip(self._keys(keys), self._each(values), strict=True))
            case ["set" | "frozenset" as tag, list(items)]:
                return (set if tag == "set" else frozenset)(self._keys(items))
            case ["constant", str(name)]:
                return CONSTANTS[name]
            case ["handle", int(key), list(classes), bool(is_callable), bool(blank)]:
                names = [str(name)[:200] for name in classes[:8]]
                return handles.make(handles.Remote(self.ask, key, names, blank), is_callable)
            case ["module", str(name), handle]:
                return handles.own_module(name, self._typed(handle, handles.Handle))
            case ["subclass", plain, handle]:
                value = self._typed(plain, dict, list, tuple)
                return handles.with_attributes(value, self._typed(handle, handles.Handle))
            case ["bytes", int(size)]:
                return bytes(self._take(size))
            case ["range", int(start), int(stop), int(step)]:
                return self._range(start, stop, step)
            case ["fraction", top, bottom]:
                self._count(100)
                return Fraction(self._typed(top, int), self._typed(bottom, int))
            case [str(tag), *parts] if tag in _SCALARS:
                return _SCALARS[tag](*parts)
        return self._numpy(node)

    def _numpy(self, node: list[Any]) -> Any:
        match node:
            case ["dtype", str(name)] if _DTYPE.fullmatch(name):
                return np.dtype(name)
            case ["array" | "scalar" as tag, str(name), list(shape)] if _DTYPE.fullmatch(name):
                dtype = np.dtype(name)
                data = self._take(self._size(shape) * dtype.itemsize)
                array = np.frombuffer(data, dtype).reshape(shape).copy()
                return array if tag == "array" else array.reshape(())[()]
            case ["objects", list(shape), list(items)] if self._size(shape) == len(items):
                return np.fromiter(self._each(items), object, len(items)).reshape(shape)
        return self._pandas(node)

    def _size(self, shape: list[Any]) -> int:
        _require(len(shape) <= 32 and all(type(side) is int and side >= 0 for side in shape))
        if 0 in shape:
            # An empty array costs no bytes, but `tolist` would build every row of it.
            self._count(math.prod(max(side, 1) for side in shape))
        return int(math.prod(shape))

    def _pandas(self, node: list[Any]) -> Any:
        # pandas objects are slow to make, so each counts for many items.
        self._count(200)
        match node:
            case ["range index", int(start), int(stop), int(step), name]:
                return pd.RangeIndex.from_range(self._range(start, stop, step), self.decode(name))
            case ["index", [level], [name]]:
                values = self._column(level)
                return pd.Index(values, values.dtype, name=self.decode(name), tupleize_cols=False)
            case ["index", list(levels), list(names)]:
                arrays = [self._column(level) for level in levels]
                return pd.MultiIndex.from_arrays(arrays, names=self._each(names))
            case ["series", index, column, name]:
                labels, values = self._typed(index, pd.Index), self._column(column)
                return pd.Series(values, labels, values.dtype, self.decode(name))
            case ["frame", index, names, list(columns)]:
                return self._frame(
                    self._typed(index, pd.Index), self._typed(names, pd.Index), columns
                )
            case ["categorical", categories, codes, bool(ordered)]:
                labels = self._typed(categories, pd.Index)
                return pd.Categorical.from_codes(self._column(codes), labels, ordered)
            case ["extension", str(name), values] if name in EXTENSION_TYPES:
                return pd.array(self._column(values), dtype=name)
        raise ValueError

    def _column(self, node: Any) -> Any:
        values = self._typed(node, np.ndarray, pd.api.extensions.ExtensionArray)
        _require(values.ndim == 1)
        return values

    def _frame(self, index: Any, names: Any, nodes: list[Any]) -> Any:
        self._count(100 * len(nodes))
        columns = [self._column(node) for node in nodes]
        # Left to itself, pandas would turn a column of objects into text.
        kept = [pd.Series(c, index, object) if c.dtype == object else c for c in columns]
        return pd.DataFrame(dict(enumerate(kept)), index).set_axis(names, axis="columns")


def _integer(digits: str) -> int:
    _require(len(digits) <= wire.MAX_INT_BITS // 4 + 3)
    return int(digits, 16)


def _decimal(text: str) -> Decimal:
    _require(len(text) < 5000 and abs(Decimal(text).adjusted()) < 5000)
    return Decimal(text)


_SCALARS: dict[str, Callable[..., object]] = {
    "int": _integer,
    "float": float,
    "str": str.__str__,
    "complex": complex,
    "decimal": _decimal,
    "date": datetime.date.fromisoformat,
    "datetime": datetime.datetime.fromisoformat,
    "timedelta": datetime.timedelta,
    "timestamp": lambda text: pd.Timestamp(datetime.datetime.fromisoformat(text)),
}
