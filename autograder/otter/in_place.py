"""Run cases beside the student's code, as Otter does, when the judge cannot stand in for that.

A pass there can be forged, so each is marked `outside_judge`, and the instructor sees it.
"""

import dis
import inspect
import itertools
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath
from types import CodeType, FunctionType

from autograder.engine.judge.handles import OWN_MODULES
from autograder.engine.judge.session import Session
from autograder.engine.judge.sitting import Asked, Sitting
from autograder.model.lab import Lab
from autograder.model.record import CaseResult
from labkit.cases import Case

_PATCHERS = {"mock", "patch", "MonkeyPatch", "setattr"}
_ASSIGNS_ATTRIBUTE = re.compile(r"^\W*(\w+)\.[\w.]+ *=[^=]", re.MULTILINE)


def marked(asked: Asked, lab: Lab, files: dict[str, bytes]) -> Asked:
    """The same question, with `in_place` naming the cases that patch or import something.

    A patch made in the judge would never reach that code, and nor would the judge import the
    student's own copy of a module.
    """
    modules = [name for name, data in files.items() if name.endswith(".py") and b"mock" in data]
    signs = _PATCHERS | {PurePosixPath(name).stem for name in [*modules, *lab.student_files]}
    names = [case.name for case in asked.test.cases if _changes_surroundings(case, signs)]
    return replace(asked, in_place=frozenset(names))


def rescue(sittings: list[Sitting], session: Session) -> list[Sitting]:
    """Replay the notebook and give failed cases a second chance there.

    The cases before them run too, since one may leave behind what the next needs.
    """
    failed_at = [
        sitting.judged_at
        for sitting in sittings
        if any(failure.outcome != "stopped" for failure in sitting.failures)
    ]
    session.close()
    rescued = {
        sitting.asked.name: _run_again(sitting, session)
        for sitting in sorted(sittings, key=lambda sitting: sitting.judged_at)
        if sitting.judged_at <= max(failed_at, default=-1)
    }
    return [rescued.get(sitting.asked.name, sitting) for sitting in sittings]


def _run_again(sitting: Sitting, session: Session) -> Sitting:
    verdicts = dict(sitting.verdicts)
    for case in sitting.asked.test.cases:
        outcome = verdicts[case.name].outcome
        if outcome == "stopped":
            continue
        if session.passes_in_place(case, sitting.judged_at) and outcome != "passed":
            verdicts[case.name] = CaseResult(
                case.name, case.hidden, case.points, "passed", outside_judge=True
            )
    return replace(sitting, verdicts=verdicts)


def _changes_surroundings(case: Case, signs: set[str]) -> bool:
    if isinstance(case.body, str):
        words, assigned = set(case.names), set(_ASSIGNS_ATTRIBUTE.findall(case.body))
    else:
        functions = _with_helpers(case.body)
        if any(hasattr(function, "patchings") for function in functions):
            return True
        code = [part for function in functions for part in _code_of(function)]
        words = {word for part in code for word in (*part.co_names, *part.co_varnames)}
        assigned = {name for part in code for name in _owners_of_assigned_attributes(part)}
    changes_module = any(name in sys.modules or name in OWN_MODULES for name in assigned)
    return changes_module or not words.isdisjoint(signs)


def _with_helpers(test: Callable[..., object]) -> list[Callable[..., object]]:
    """A test function, and the functions in its file that it calls, directly or not."""
    found, file = [test], inspect.unwrap(test).__globals__
    for function in found:
        for name in {name for code in _code_of(function) for name in code.co_names}:
            helper = file.get(name)
            if not isinstance(helper, FunctionType) or helper in found:
                continue
            if getattr(inspect.unwrap(helper), "__globals__", None) is file:
                found.append(helper)
    return found


def _code_of(function: Callable[..., object]) -> list[CodeType]:
    """The code of a function, and of the functions inside it."""
    found = [inspect.unwrap(function).__code__]
    for code in found:
        found += [part for part in code.co_consts if isinstance(part, CodeType)]
    return found


def _owners_of_assigned_attributes(code: CodeType) -> list[str]:
    """`sys`, for `sys.stdin = ...`."""
    owners = []
    for load, store in itertools.pairwise(dis.get_instructions(code)):
        if store.opname == "STORE_ATTR":
            # Python 3.13 may load two names in one instruction.
            owners.append(load.argval[-1] if isinstance(load.argval, tuple) else load.argval)
    return owners
