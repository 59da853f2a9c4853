"""Run cases beside the student's code, as Otter does, when the judge cannot stand in for that.

A pass there can be forged, so each is marked `outside_judge`, and the instructor sees it.
"""

import dis
import itertools
import re
import sys
from dataclasses import replace
from pathlib import PurePosixPath
from types import CodeType

from autograder.engine.judge.evaluation import Evaluation, TestedQuestion
from autograder.engine.judge.handles import OWN_MODULES
from autograder.engine.judge.session import Session
from autograder.model.lab import Lab
from autograder.model.record import CaseResult
from labkit import bytecode
from labkit.cases import Case

_PATCHERS = {"mock", "patch", "MonkeyPatch", "setattr"}
_ASSIGNS_ATTRIBUTE = re.compile(r"^\W*(\w+)\.[\w.]+ *=[^=]", re.MULTILINE)


def marked(tested: TestedQuestion, lab: Lab, files: dict[str, bytes]) -> TestedQuestion:
    """The same question, with `in_place` naming the cases that patch or import something.

    A patch made in the judge would never reach that code, and nor would the judge import the
    student's own copy of a module.
    """
    modules = [name for name, data in files.items() if name.endswith(".py") and b"mock" in data]
    signs = _PATCHERS | {PurePosixPath(name).stem for name in [*modules, *lab.student_files]}
    names = [case.name for case in tested.test.cases if _changes_surroundings(case, signs)]
    return replace(tested, in_place=frozenset(names))


def rescue(evaluations: list[Evaluation], session: Session) -> list[Evaluation]:
    """Replay the notebook and give failed cases a second chance there.

    The cases before them run too, since one may leave behind what the next needs.
    """
    failed_at = [
        evaluation.judged_at
        for evaluation in evaluations
        if any(failure.outcome != "stopped" for failure in evaluation.failures)
    ]
    session.close()
    rescued = {
        evaluation.name: _run_again(evaluation, session)
        for evaluation in sorted(evaluations, key=lambda evaluation: evaluation.judged_at)
        if evaluation.judged_at <= max(failed_at, default=-1)
    }
    return [rescued.get(evaluation.name, evaluation) for evaluation in evaluations]


def _run_again(evaluation: Evaluation, session: Session) -> Evaluation:
    verdicts = dict(evaluation.verdicts)
    for case in evaluation.tested.test.cases:
        outcome = verdicts[case.name].outcome
        if outcome == "stopped":
            continue
        if session.passes_in_place(case, evaluation.judged_at) and outcome != "passed":
            verdicts[case.name] = CaseResult(
                case.name, case.hidden, case.points, "passed", outside_judge=True
            )
    return replace(evaluation, verdicts=verdicts)


def _changes_surroundings(case: Case, signs: set[str]) -> bool:
    if isinstance(case.body, str):
        words, assigned = set(case.names), set(_ASSIGNS_ATTRIBUTE.findall(case.body))
    else:
        functions = bytecode.with_helpers(case.body)
        if any(hasattr(function, "patchings") for function in functions):
            return True
        code = [part for function in functions for part in bytecode.code_of(function)]
        words = {word for part in code for word in (*part.co_names, *part.co_varnames)}
        assigned = {name for part in code for name in _owners_of_assigned_attributes(part)}
    changes_module = any(name in sys.modules or name in OWN_MODULES for name in assigned)
    return changes_module or not words.isdisjoint(signs)


def _owners_of_assigned_attributes(code: CodeType) -> list[str]:
    """`sys`, for `sys.stdin = ...`."""
    owners = []
    for load, store in itertools.pairwise(dis.get_instructions(code)):
        if store.opname == "STORE_ATTR":
            # Python 3.13 may load two names in one instruction.
            owners.append(load.argval[-1] if isinstance(load.argval, tuple) else load.argval)
    return owners
