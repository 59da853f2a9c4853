"""Describe a built lab for the grader: its questions, and the role of each student cell."""

import ast
import json
import math
import re

from nbformat import NotebookNode

from autograder.authoring.assign import ORIGIN, Assigned
from autograder.authoring.master import Master
from autograder.authoring.master_cell import SOLUTION_MARK
from autograder.engine.plan.code import parse, study
from autograder.model.bundle import points
from autograder.model.lab import Lab, LabCell, Question, Role
from labkit import otter_files
from labkit.cases import Test

_GRADER_CALL = re.compile(r"grader\.\w+\([^()]*\)")
_COMMENT_MARKER = re.compile(r"^ *# (?:BEGIN|END) SOLUTION.*\n?| *# SOLUTION.*$", re.MULTILINE)
_PROMPT = re.compile(r"^[^\n]*# BEGIN PROMPT.*?# END PROMPT\n?", re.MULTILINE | re.DOTALL)


def questions(master: Master, tests: dict[str, Test]) -> list[Question]:
    found = (_question(master, name, tests.get(name)) for name in master.questions)
    return [q for q in found if q.name in tests or q.manual_points]


def lab(name: str, master: Master, assigned: Assigned, asked: list[Question]) -> Lab:
    solved = {cell.metadata.get(ORIGIN): cell.source for cell in assigned.solution.cells}
    names = {question.name for question in asked}
    cells: list[LabCell] = []
    for at, node in enumerate(assigned.student.cells):
        # A cell that Otter added for a written answer belongs with the cell above it.
        origins = (cell.metadata.get(ORIGIN) for cell in assigned.student.cells[at::-1])
        question = master.cells[next(filter(None, origins), 1) - 1].question
        solution = solved.get(node.metadata.get(ORIGIN), "")
        role = _role(node, solution)
        solution = without_markers(solution) if role == "answer" else ""
        question = question if question in names else ""
        cells.append(LabCell(role, node.source, node.id, question, solution))
    heading = re.search(r"^# (.+)", "\n".join(c.source for c in cells if c.role == "text"), re.M)
    config = json.loads(assigned.bundle_files["otter_config.json"])
    return Lab(
        name=name if master.rules.restyles_output else master.config.get("name", name),
        title=heading[1] if heading else name,
        questions=asked,
        cells=cells,
        settings=master.settings,
        strict=master.rules.is_written_for_labkit,
        imports=_imports(cells, assigned.student_files),
        renamed=master.renamed,
        seed=config.get("seed"),
        seed_variable=config.get("seed_variable"),
    )


def without_markers(solution: str) -> str:
    return _COMMENT_MARKER.sub("", _PROMPT.sub("", solution)).rstrip()


def _question(master: Master, name: str, test: Test | None) -> Question:
    config, start = master.questions[name]
    manual = config.manual_points
    if config.manual and not test and isinstance(config.points, float):
        manual = config.points
    worth = [item.most for item in config.rubric]
    total = max(worth, default=0) if config.bands else sum(max(value, 0) for value in worth)
    if config.rubric and not math.isclose(total, manual):
        raise start.error(
            f"A person marks {manual:g} points of {name}, but its rubric gives {total:g}."
        )
    answer = master.cells_in(name, "solution")
    code = [cell.source for cell in answer if cell.node.cell_type == "code"]
    defined = {bound for source in code for bound in study(source).binds}
    tested = {used for case in test.cases for used in case.names} if test else set()
    prompt = [c for c in master.cells_in(name, "question") if c.node.cell_type == "markdown"]
    return Question(
        name=name,
        auto_points=points(test) if test else 0,
        manual_points=manual,
        prompt="\n\n".join(cell.source for cell in prompt),
        model_answer="\n\n".join(
            f"```python\n{without_markers(cell.source)}\n```"
            if cell.source in code
            else cell.source
            for cell in answer
        ),
        rubric=config.rubric,
        bands=config.bands,
        whole_notebook=config.whole_notebook,
        names=sorted(defined & tested),
    )


def _role(node: NotebookNode, solution: str) -> Role:
    tags = node.metadata.get("tags", [])
    if node.cell_type != "code":
        return "written" if otter_files.ANSWER_TAG in tags else "text"
    if otter_files.ANSWER_TAG in tags or SOLUTION_MARK.search(solution):
        return "answer"
    if all(_GRADER_CALL.fullmatch(statement) for statement in study(node.source).statements):
        return "check"
    return "display" if otter_files.IGNORE_TAG in tags else "given"


def _imports(cells: list[LabCell], shipped: dict[str, bytes]) -> list[str]:
    """The modules that every submission will load, through its cells or the lab's own modules."""
    nodes: list[ast.AST] = []
    for cell in cells:
        if cell.role in ("given", "answer") and (tree := parse(cell.solution or cell.source)):
            nodes += ast.walk(tree)
    for name, content in shipped.items():
        is_module = name.endswith(".py") and not name.startswith("tests/")
        if is_module and (tree := parse(content.decode(errors="replace"))):
            nodes += tree.body
    modules = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    # Where a function draws, some students will reach for seaborn.
    if any("plt." in cell.solution for cell in cells):
        modules.add("seaborn")
    # Otter has a stand-in while grading.
    return sorted(name for name in modules if name.split(".")[0] != "otter")
