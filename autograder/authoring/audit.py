"""Refuse what Otter Assign wrote if it leaks an answer, loses a case or miscounts points."""

import ast
import math
import re

from autograder.authoring import markers, unfailing
from autograder.authoring.assign import ORIGIN, Assigned
from autograder.authoring.master import Master
from autograder.authoring.master_cell import MasterCell
from autograder.engine.plan.code import parse
from autograder.model.bundle import points
from labkit import otter_files
from labkit.cases import Test, describe

_TELLING_LENGTH = 24
"""A shorter solution line, such as `return x`, may be in the student version by chance."""


def load_tests(master: Master, assigned: Assigned) -> dict[str, Test]:
    tests = {}
    for name, (config, start) in master.questions.items():
        cells = master.cells_in(name, "tests")
        if f"tests/{name}.py" not in assigned.bundle_files:
            continue
        try:
            test = otter_files.parse(assigned.bundle_files[f"tests/{name}.py"].decode(), name)
        except Exception as error:
            raise _suspect(cells or [start]).error(
                f"The test file for {name} does not load ({describe(error)}). "
                "A message in a test config cannot hold a double quote or a line break."
            ) from error
        if cells and len(test.cases) != len(cells):
            raise start.error(f"Two cases of {name} share a function name, so one would be lost.")
        stated = config.points
        if isinstance(stated, float) and not math.isclose(points(test), stated, abs_tol=1e-4):
            raise start.error(f"{name} is worth {stated:g}, but its cases give {points(test):g}.")
        _refuse_unfailing(test, cells)
        tests[name] = test
    return tests


def check_prices(master: Master, in_checks: set[str]) -> None:
    """Done before Otter runs, because its own message names no line."""
    for name, (config, start) in master.questions.items():
        prices = [
            markers.test_config(cell).get("points") for cell in master.cells_in(name, "tests")
        ]
        total = sum(price for price in prices if isinstance(price, int | float))
        if isinstance(config.points, float) and total > config.points:
            raise start.error(f"{name} is worth {config.points:g}, but its cases give {total:g}.")
        written = [c for c in master.cells_in(name, "solution") if c.node.cell_type == "markdown"]
        if config.manual_points and written and not config.manual:
            raise start.error(f"{name} needs `manual: true`, or it gets no cell to write in.")
        if prices and name in in_checks:
            raise start.error(f"{name} has tests both here and in checks.py. Keep one set.")
        is_earnable = prices or name in in_checks or config.manual
        if master.rules.refuses_doubtful_cells and config.points and not is_earnable:
            advice = f'Add `question("{name}")` to checks.py, or give it a written answer.'
            raise start.error(f"{name} has points but no tests. {advice}")


def check_leaks(master: Master, assigned: Assigned) -> None:
    shipped = {cell.metadata.get(ORIGIN): cell.source for cell in assigned.student.cells}
    public = [text.decode(errors="replace") for text in assigned.student_files.values()]
    lines = {_bare(line) for text in [*shipped.values(), *public] for line in text.split("\n")}
    for name in master.questions:
        cells = [c for c in master.cells_in(name, "solution") if c.number in shipped]
        unmarked = [cell for cell in cells if shipped[cell.number].strip() == cell.source.strip()]
        if unmarked and len(unmarked) == len(master.cells_in(name, "solution")):
            raise unmarked[0].error("Nothing in this solution is marked, so all of it would ship.")
        if master.rules.refuses_doubtful_cells:
            for cell in cells:
                _check_answer_cell(cell, shipped[cell.number], lines)
        _check_hidden(master, name, assigned.student_files.get(f"tests/{name}.py", b"").decode())


def _refuse_unfailing(test: Test, cells: list[MasterCell]) -> None:
    if problem := unfailing.of_doctests(test):
        raise cells[0].error(problem)
    cases = {getattr(case.body, "__name__", "") for case in test.cases}
    for cell in cells:
        if (tree := parse(cell.source)) is None:
            continue
        for node in tree.body:
            if not isinstance(node, ast.FunctionDef) or node.name not in cases:
                continue
            if problem := unfailing.of_function(node):
                raise cell.error(problem, node.lineno)


def _check_answer_cell(cell: MasterCell, template: str, shipped_lines: set[str]) -> None:
    if cell.node.cell_type == "code" and parse(template) is None:
        raise cell.error("With its solution taken out, this cell is not valid Python.")
    if template.strip() == cell.source.strip():
        raise cell.error("Nothing in this solution cell is marked, so all of it would ship.")
    kept = {_bare(line) for line in template.split("\n")}
    for number, line in enumerate(cell.source.split("\n"), 1):
        is_result = line.lstrip().startswith("return ") or "# SOLUTION" in line
        bare = _bare(line)
        if is_result and len(bare) >= _TELLING_LENGTH and bare in shipped_lines - kept:
            raise cell.error("This solution line is also in the student version.", number)


def _check_hidden(master: Master, question: str, public_file: str) -> None:
    public = _bodies(public_file)
    for cell in master.cells_in(question, "tests"):
        marked = re.match(r"\s*#.*\bhidden\b", cell.source, re.IGNORECASE)
        if markers.test_config(cell).get("hidden", marked) and _bodies(cell.source) & public:
            raise cell.error("This hidden case is also in the student version.")


def _bodies(source: str) -> set[str]:
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return {"\n".join(map(ast.dump, function.body)) for function in functions}


def _bare(line: str) -> str:
    return "".join(line.partition("  # ")[0].split())


def _suspect(cells: list[MasterCell]) -> MasterCell:
    """The test cell that most likely made Otter write a broken file."""

    def has_bad_message(cell: MasterCell) -> bool:
        return any(set('"\n\\') & set(str(value)) for value in markers.test_config(cell).values())

    return next(filter(has_bad_message, cells), cells[0])
