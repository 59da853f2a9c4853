"""Read a student's function, and make changed copies of it. This runs where the function is."""

import copy
import dis
import inspect
import re
from collections.abc import Callable, Iterator
from itertools import pairwise, permutations
from types import CodeType, FunctionType, ModuleType
from typing import Any

Swap = dict[str, str]
"""For each of some global names or constants, as they are written, the parameter to use instead."""

# Since Python 3.14, these hold a small number or a value such as None in the instruction itself.
_LOADS_INLINE = ("LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT")
_HOLDS_CONSTANT = ("LOAD_CONST", "RETURN_CONST", *_LOADS_INLINE)


def holds_constant(step: dis.Instruction, *values: object) -> bool:
    """Whether it loads or returns one of these very objects, however this Python spells that."""
    return step.opname in _HOLDS_CONSTANT and any(step.argval is value for value in values)


def code_within(code: CodeType) -> list[CodeType]:
    """`code`, and that of the functions and comprehensions inside it."""
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return [code, *(part for each in inner for part in code_within(each))]


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    for part in code_within(code):
        yield from dis.get_instructions(part)


def code_of(function: Callable[..., object]) -> list[CodeType]:
    """All of a function's own code, without that of its decorators."""
    return code_within(inspect.unwrap(function).__code__)


def with_helpers(function: Callable[..., object]) -> list[Callable[..., object]]:
    """A function, and the functions in its file that it names, directly or not."""
    found, file = [function], inspect.unwrap(function).__globals__
    for caller in found:
        for name in {name for code in code_of(caller) for name in code.co_names}:
            helper = file.get(name)
            if not isinstance(helper, FunctionType) or helper in found:
                continue
            if getattr(inspect.unwrap(helper), "__globals__", None) is file:
                found.append(helper)
    return found


def globals_read(function: FunctionType) -> list[str]:
    steps = instructions(function.__code__)
    return list(dict.fromkeys(step.argval for step in steps if step.opname == "LOAD_GLOBAL"))


def parameters(function: FunctionType) -> list[str]:
    return list(inspect.signature(function).parameters)


def unread_parameters(function: object) -> list[str]:
    """Those that are never mentioned, or are set before they are."""
    if not isinstance(function, FunctionType):
        return []
    first_use: dict[str, str] = {}
    for step in instructions(function.__code__):
        if step.opcode in (*dis.haslocal, *dis.hasfree) and step.opname != "MAKE_CELL":
            # Since Python 3.13, one instruction can be two, as STORE_FAST_LOAD_FAST is.
            names = step.argval if isinstance(step.argval, tuple) else [step.argval]
            for name, action in zip(names, re.split("_(?=LOAD|STORE)", step.opname), strict=False):
                first_use.setdefault(name, action)
    return [name for name in parameters(function) if first_use.get(name) in (None, "STORE_FAST")]


def never_returns(function: object) -> bool:
    """Whether it is a function that has no `return` with a value."""
    if not isinstance(function, FunctionType):
        return False
    steps = list(dis.get_instructions(function))
    for before, step in pairwise(steps):
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return False
        gives_none = holds_constant(before, None)
        if step.opname == "RETURN_VALUE" and (step.is_jump_target or not gives_none):
            return False
    return True


def swaps(function: object) -> Iterator[Swap]:
    """Each way in which globals, or a constant, might stand where parameters belong."""
    if not isinstance(function, FunctionType):
        return
    known, unread = function.__globals__, unread_parameters(function)
    data = [name for name in globals_read(function) if name in known and _is_data(known[name])]
    listed = [s.argval for s in dis.get_instructions(function) if s.opname in _HOLDS_CONSTANT]
    constants = list(dict.fromkeys(repr(each) for each in listed if _is_plain(each)))
    if len(unread) > 1:
        for names in permutations(data, len(unread)):
            yield dict(zip(names, unread, strict=True))
    for parameter in unread:
        yield from ({written: parameter} for written in data + constants)
    for parameter in parameters(function):
        if parameter not in unread:
            yield from ({name: parameter} for name in data)


def with_swap(swap: Swap, function: Any) -> Callable[..., Any]:
    def swapped(*arguments: Any, **named: Any) -> Any:
        bound = inspect.signature(function).bind(*arguments, **named)
        bound.apply_defaults()
        values = {written: bound.arguments[parameter] for written, parameter in swap.items()}
        code = _with_constants_listed(function.__code__)
        code = code.replace(co_consts=tuple(values.get(repr(c), c) for c in code.co_consts))
        changed = FunctionType(code, function.__globals__ | values, closure=function.__closure__)
        return changed(*bound.args, **bound.kwargs)

    return swapped


def on_copies(function: Any) -> Callable[..., Any]:
    """The same function, which can no longer change what is passed to it."""
    return lambda *arguments, **named: function(*copy.deepcopy(arguments), **copy.deepcopy(named))


def _with_constants_listed(code: CodeType) -> CodeType:
    """The same code, with every constant in `co_consts`, where it can be exchanged."""
    steps, constants = bytearray(code.co_code), list(code.co_consts)
    for step in dis.get_instructions(code):
        # An instruction is two bytes: what to do, and with which constant.
        if step.opname in _LOADS_INLINE and len(constants) < 256:
            steps[step.offset : step.offset + 2] = dis.opmap["LOAD_CONST"], len(constants)
            constants.append(step.argval)
    return code.replace(co_code=bytes(steps), co_consts=tuple(constants))


def _is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)


def _is_plain(constant: object) -> bool:
    return isinstance(constant, int | float | str)
