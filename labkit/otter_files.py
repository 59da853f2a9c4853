"""Read Otter's two kinds of test file as Otter does, but without it: students do not have it."""

import re
import sys
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from labkit.cases import Case, Test
from labkit.question_names import natural_order

ANSWER_TAG = "otter_answer_cell"
IGNORE_TAG = "otter_ignore"

_OTTERS_DECORATOR = re.compile(r"^from otter\.test_files(?= import test_case\s*$)", re.MULTILINE)


@dataclass
class test_case:
    """Stands in for Otter's decorator, with the same arguments and attributes."""

    name: str | None = None
    points: float | None = None
    hidden: bool = False
    success_message: str | None = None
    failure_message: str | None = None

    def __call__(self, test_func: Callable[..., object]) -> Self:
        self.test_func = test_func
        return self


def in_lab_folder(folder: Path) -> dict[str, Path]:
    """The test files in its `tests` folder by question, with q2 before q10."""
    paths = [path for path in folder.glob("tests/[!.]*.py") if b"OK_FORMAT" in path.read_bytes()]
    paths.sort(key=lambda path: natural_order(path.stem))
    return {path.stem: path for path in paths}


def load(path: Path) -> Test:
    return parse(path.read_text(encoding="utf-8"), path.name)


def parse(source: str, filename: str) -> Test:
    # Without a name, cloudpickle would search every module for a function that a case passes on.
    defined: dict[str, Any] = {"__name__": "otter_test"}
    exec(compile(_OTTERS_DECORATOR.sub(f"from {__name__}", source), filename, "exec"), defined)
    # Test files from before Otter had two formats hold doctests, and do not say so.
    holds_doctests = defined.get("OK_FORMAT", "test" in defined)
    question = defined["test"] if holds_doctests else defined
    if "name" not in question:
        raise ValueError(f"{filename} does not give its question a `name`")
    cases, stated = _doctests(question) if holds_doctests else _functions(question)
    names = [case.name for case in cases]
    for at, points in enumerate(_share_points(question.get("points"), stated)):
        name = names[at] if names.count(names[at]) == 1 else f"{names[at]} ({at + 1})"
        cases[at] = replace(cases[at], name=name, points=points)
    return Test(
        name=question["name"],
        cases=cases,
        all_or_nothing=question.get("all_or_nothing", False),
        hidden_cases=defined.get("hidden_cases", 0),
        form_only=defined.get("form_only", False),
        answers=defined.get("labkit_answers", {}),
        shown=[Case(body.__name__, 0, False, body) for body in defined.get("labkit_shown", [])],
    )


def otter_is_grading() -> bool:
    """True inside `otter run`."""
    notebook = getattr(sys.modules.get("otter"), "Notebook", None)
    return getattr(notebook, "_grading_mode", False) is True


def check_for_otter(question: str, names: dict[str, Any]) -> bool:
    """Inside `otter run`, have Otter score the question now. False anywhere else."""
    if otter_is_grading():
        sys.modules["otter"].Notebook().check(question, global_env=names)
    return otter_is_grading()


def _functions(defined: dict[str, Any]) -> tuple[list[Case], list[float | None]]:
    """The cases, not yet priced, and the points that each states."""
    # By name, because a file that imports the decorator in some other way gets Otter's own.
    found = [value for value in defined.values() if type(value).__name__ == test_case.__name__]
    cases = []
    for each in found:
        name, prefix = each.name, f"{defined['name']} - "
        # Otter only numbers a case that has no name. Its function's name tells an instructor more.
        if name is None or name.startswith(prefix):
            name = prefix + each.test_func.__name__.removeprefix("test_")
        messages = each.failure_message or "", each.success_message or ""
        cases.append(Case(name, 0, each.hidden, each.test_func, *messages))
    return cases, [each.points for each in found]


def _doctests(question: dict[str, Any]) -> tuple[list[Case], list[float | None]]:
    """The cases, not yet priced, and the points that each states."""
    if len(question["suites"]) != 1:
        raise ValueError("a test must have exactly one suite")
    [suite] = question["suites"]
    if suite.get("type", "doctest") != "doctest" or suite.get("setup") or suite.get("teardown"):
        raise ValueError("a suite must hold doctests, with no setup or teardown")
    cases = [
        Case(
            name=each.get("name", f"{question['name']} - {number}"),
            points=0,
            hidden=each.get("hidden", True),
            body=textwrap.dedent(each["code"]),
            failure_message=each.get("failure_message") or "",
            success_message=each.get("success_message") or "",
        )
        for number, each in enumerate(suite["cases"], 1)
    ]
    return cases, [each.get("points") for each in suite["cases"]]


def _share_points(
    total: float | list[float | None] | None, stated: list[float | None]
) -> list[float]:
    """Cases that state no points share what is left of the question's, or of 1 if none has any."""
    if isinstance(total, list):
        if len(total) != len(stated):
            raise ValueError(f"`points` lists {len(total)} values for {len(stated)} cases")
        return _share_points(None, total)
    for points in (total, *stated):
        if not isinstance(points, int | float | None):
            raise TypeError(f"points must be a number, not {points!r}")
    taken = sum(points for points in stated if points is not None)
    if total is None:
        total = taken if any(stated) else 1
    if taken > total:
        raise ValueError("More points specified in test cases than allowed for test")
    share = (total - taken) / max(1, stated.count(None))
    return [share if points is None else points for points in stated]
