"""Notice whether a question's values, or anything that they use, changed between two moments."""

import hashlib
import pickle
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np
from matplotlib.artist import Artist

from labkit import bytecode

_alive: list[object] = []


def take(wanted: list[str], names: dict[str, Any], follow_globals: bool) -> str:
    digest = hashlib.sha1(usedforsecurity=False)
    pickler = _Pickler(SimpleNamespace(write=digest.update))
    pickler.names = names if follow_globals else {}
    try:
        pickler.dump([names.get(name) for name in wanted])
    except Exception:
        # What cannot be compared counts as changed, which only costs time.
        _alive.append(unique := object())
        return str(id(unique))
    return digest.hexdigest()


class _Pickler(pickle.Pickler):
    names: dict[str, Any]

    def reducer_override(self, value: Any) -> Any:
        # To name a ufunc such as `expit`, pickle would search every module that is loaded.
        if not isinstance(value, FunctionType | type | ModuleType | Artist | np.ufunc):
            return NotImplemented
        if getattr(value, "__module__", "") != "__main__" and isinstance(
            value, FunctionType | type
        ):
            return NotImplemented
        # Kept alive so that a later object cannot be given the same id.
        _alive.append(value)
        parts = self._parts(value) if isinstance(value, FunctionType | type) else []
        return tuple, (), [id(value), *parts]

    def _parts(self, value: Any) -> list[object]:
        if isinstance(value, FunctionType):
            parts = bytecode.code_within(value.__code__)
            used = sorted({name for part in parts for name in part.co_names})
            return [value.__defaults__, *(self.names.get(name) for name in used)]
        members = [getattr(member, "__func__", member) for member in vars(value).values()]
        return [m for m in members if isinstance(m, FunctionType | int | float | str | list)]
