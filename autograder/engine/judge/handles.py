"""Stand-ins for objects that stay in the student's process.

A handle forwards calls, attributes and operators, but never anything that asks "are you equal, or
close, to this?". `==` is identity, and `<`, `-` and `/` with a plain value work on the handle's
number here in the judge. An object that equals everything therefore earns nothing.
"""

import builtins
import importlib
import operator
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from labkit import raised

Ask = Callable[..., Any]
"""Carries out `(operation, *arguments, **keywords)` in the student's process."""

_NOT_FORWARDED = {"equals", "eq", "ne"}
_SPECIAL_BUT_FORWARDED = {"__name__", "__doc__", "__dict__"}
_LIBRARIES_WITH_CLASSES = ("sklearn.", "matplotlib.", "plotly.", "scipy.")
OWN_MODULES = {"np": "numpy", "pd": "pandas"} | {
    name: name
    for name in (
        *("numpy", "pandas", "scipy", "math", "statistics", "random", "re", "json", "string"),
        *("collections", "itertools", "functools", "operator", "datetime", "hashlib"),
    )
}
"""Names under which a test expects a library. It gets the judge's copy, which nobody patched."""


@dataclass(frozen=True)
class Remote:
    ask: Ask
    key: int
    classes: list[str]
    blank: bool


class StudentError(Exception):
    """Marks an exception that the student's code raised."""


def student_error(name: str, builtin_base: str, message: str, lines: str = "") -> BaseException:
    """An exception like the student's, which a test can catch by its built-in class."""
    base = getattr(builtins, builtin_base, None)
    is_plain = isinstance(base, type) and issubclass(base, Exception) and base is not Exception
    bases = (StudentError, base) if is_plain and base is not ExceptionGroup else (StudentError,)
    members = {"__init__": Exception.__init__, "__str__": lambda self: message}
    error: BaseException = type(name if name.isidentifier() else "Error", bases, members)(message)  # type: ignore[arg-type]
    raised.notes(error).lines = lines
    return error


class Handle:
    _remote: Remote
    # Makes numpy leave `array - handle` to the rules below.
    __array_priority__ = 100

    def __init__(self, remote: Remote) -> None:
        object.__setattr__(self, "_remote", remote)

    def __getattr__(self, name: str) -> Any:
        # `__array_interface__` and its kin would let the student hand numpy a raw pointer.
        is_special = name.startswith("__") and name not in _SPECIAL_BUT_FORWARDED
        if is_special or name in _NOT_FORWARDED:
            raise AttributeError(name)
        return read_only(self._remote.ask("getattr", self, name))

    def labkit_apply(self, function: Callable[[Any], object]) -> Any:
        """Call `function` on the object where it is, to save many round trips."""
        return self._remote.ask("call", function, self)

    def __setattr__(self, name: str, value: object) -> None:
        self._remote.ask("setattr", self, name, value)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Lets `isinstance` recognise a library's model or figure."""
        for path in self._remote.classes:
            module, _, name = path.partition(":")
            if module.startswith(_LIBRARIES_WITH_CLASSES) and module in sys.modules:
                kind = vars(sys.modules[module]).get(name)
                if isinstance(kind, type) and not issubclass(kind, _VALUE_TYPES):
                    return kind
        return type(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and other._remote.key == self._remote.key

    def __hash__(self) -> int:
        return self._remote.key

    def __iter__(self) -> Iterator[Any]:
        iterator = self._remote.ask("iter", self)
        while batch := list(self._remote.ask("next", iterator)):
            yield batch[0]

    def __next__(self) -> Any:
        return next(iter(self._remote.ask("next", self)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        array = self._remote.ask("array", self)
        if type(array) is not np.ndarray:
            raise TypeError("this is not an array")
        return np.asarray(array, dtype)


class CallableHandle(Handle):
    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        return self._remote.ask("call", self, *arguments, **keywords)

    def __instancecheck__(self, value: object) -> bool:
        return self._remote.ask("isinstance", value, self) is True


_VALUE_TYPES = (dict, list, tuple, str, int, float, np.ndarray)
_ASKS_HOW_CLOSE = ("lt", "le", "gt", "ge", "sub", "truediv")
_ARITHMETIC = ("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow", "and", "or")
_OTHERS = (
    "len",
    "bool",
    "float",
    "int",
    "index",
    "str",
    "repr",
    "neg",
    "abs",
    "getitem",
    "setitem",
)


def _forward(name: str, reflected: bool = False) -> Callable[..., Any]:
    def method(self: Handle, *others: object) -> Any:
        is_local = name in _ASKS_HOW_CLOSE and not isinstance(others[0], Handle)
        own = float(self) if is_local else self
        operands = (*others, own) if reflected else (own, *others)
        if is_local:
            return getattr(operator, name)(*operands)
        return self._remote.ask(name, *operands)

    return method


for _name in {*_ASKS_HOW_CLOSE, *_ARITHMETIC, *_OTHERS}:
    setattr(Handle, f"__{_name}__", _forward(_name))
for _name in _ARITHMETIC:
    setattr(Handle, f"__r{_name}__", _forward(_name, reflected=True))


def make(remote: Remote, is_callable: bool) -> Handle:
    return (CallableHandle if is_callable else Handle)(remote)


def is_blank(value: object) -> bool:
    return value._remote.blank if isinstance(value, Handle) else value is None or value is ...


def read_only(value: Any) -> Any:
    """A fetched array is a copy, so a test that writes to it must fail loudly."""
    if type(value) is np.ndarray:
        value.flags.writeable = False
    return value


def own_module(name: str, otherwise: Handle) -> object:
    return importlib.import_module(name) if name in OWN_MODULES.values() else otherwise


class WithAttributes:
    """A named tuple, a Bunch or the like: its items are here, and its attributes are forwarded."""

    _handle: Handle

    def __getattr__(self, name: str) -> Any:
        return Handle.__getattr__(self._handle, name)

    def __repr__(self) -> str:
        return repr(self._handle)


_SUBCLASSES: dict[type, type] = {
    base: type(base.__name__, (WithAttributes, base), {}) for base in (dict, list, tuple)
}


def with_attributes(plain: object, handle: Handle) -> object:
    value = _SUBCLASSES[type(plain)](plain)
    value._handle = handle
    return value
