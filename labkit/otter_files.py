"""Every use of an undocumented Otter name. `pyproject.toml` caps Otter's version for its sake."""

import sys
from pathlib import Path
from typing import Any

from labkit.cases import Case, Test


def load(path: Path) -> Test:
    return parse(path.read_text(encoding="utf-8"), path.name)


def parse(source: str, filename: str) -> Test:
    """Load a test file's text, with each case's points worked out by Otter."""
    from otter.test_files import ExceptionTestFile, OKTestFile

    defined: dict[str, Any] = {}
    exec(compile(source, filename, "exec"), defined)
    # Test files from before Otter had two formats hold doctests, and do not say so.
    if defined.get("OK_FORMAT", "test" in defined):
        loaded: Any = OKTestFile.from_spec(defined["test"])
    else:
        loaded = ExceptionTestFile.from_string(source, filename)
        # cloudpickle would search every module for a function that a case defines and passes on.
        for case in loaded.test_cases:
            case.body.test_func.__globals__.setdefault("__name__", "otter_test")
    names = [_name(case, loaded.name) for case in loaded.test_cases]
    cases = [
        Case(
            name=name if names.count(name) == 1 else f"{name} ({number})",
            points=case.points,
            hidden=case.hidden,
            body=case.body if isinstance(case.body, str) else case.body.test_func,
            failure_message=case.failure_message or "",
            success_message=case.success_message or "",
        )
        for number, (name, case) in enumerate(zip(names, loaded.test_cases, strict=True), 1)
    ]
    hidden_cases, form_only = defined.get("hidden_cases", 0), defined.get("form_only", False)
    answers = defined.get("labkit_answers", {})
    shown = [Case(body.__name__, 0, False, body) for body in defined.get("labkit_shown", [])]
    return Test(loaded.name, cases, loaded.all_or_nothing, hidden_cases, form_only, answers, shown)


def _name(case: Any, question: str) -> str:
    """Otter only numbers a case that has no name. Its function's name tells an instructor more."""
    if isinstance(case.body, str) or not case.name.startswith(f"{question} - "):
        return str(case.name)
    return f"{question} - {case.body.test_func.__name__.removeprefix('test_')}"


def otter_is_grading() -> bool:
    """True inside `otter run`."""
    notebook = getattr(sys.modules.get("otter"), "Notebook", None)
    return getattr(notebook, "_grading_mode", False) is True


def check_for_otter(question: str, names: dict[str, Any]) -> bool:
    """Inside `otter run`, have Otter score the question now. False anywhere else."""
    if otter_is_grading():
        sys.modules["otter"].Notebook().check(question, global_env=names)
    return otter_is_grading()


def split_fenced_cells(cells: list[Any]) -> list[Any]:
    """Turn each ```otter block in Markdown into a raw cell, as Otter Assign does first."""
    if not any("```otter" in cell.source.lower() for cell in cells):
        return cells
    from otter.assign.blocks import extract_all_fenced_otter_cells

    return list(extract_all_fenced_otter_cells(cells))


def preload() -> None:
    """Import Otter Assign, which takes a second or two, while there is nothing else to do."""
    import otter.assign  # noqa: F401


def assign(master: Path, result: Path) -> None:
    """Run Otter Assign, which writes `student` and `autograder` folders under `result`."""
    from otter.assign import main

    main(str(master), str(result), no_pdfs=True, no_run_tests=True)


def strip_solutions(text: str) -> str:
    """Python source without its solutions, as Otter Assign gives a cell to students."""
    from otter.assign.solutions import remove_ignored_lines, replace_solutions

    return "\n".join(replace_solutions(remove_ignored_lines(text.split("\n")), "python"))


ANSWER_TAG = "otter_answer_cell"
IGNORE_TAG = "otter_ignore"
