"""Turn a submission's cells into pieces that can be compared with the released cells."""

import ast
import itertools
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from autograder.engine.plan.code import Code, parse, study
from autograder.model.lab import Lab
from autograder.model.record import Work
from autograder.otter.policy import policy_for

_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_LONGEST_BROKEN_STATEMENT = 30
_FIXED = ("given", "display", "check")


@dataclass(frozen=True)
class Piece:
    cell: int
    source: str
    is_code: bool
    id: str = ""

    @cached_property
    def code(self) -> Code:
        return study(self.source if self.is_code else "")


def cut(work: Work, lab: Lab) -> list[Piece]:
    """A piece is a cell. A script, or a cell with much of the lab pasted in, is cut up again."""
    released = [study(cell.source).statements for cell in lab.cells if cell.role in _FIXED]
    repairs = policy_for(lab).repairs_notebook
    is_plain_script = work.is_script and len(work.cells) == 1
    turned_to_text = _answers_in_text_cells(work, lab) if repairs else set()
    pieces = []
    for number, cell in enumerate(work.cells, 1):
        is_code = cell.kind == "code" or number in turned_to_text
        if is_code and repairs and (is_plain_script or _spans_lab(cell.source, lab, released)):
            parts = _regroup(statements_in(cell.source), released)
            pieces += [Piece(number, part, True) for part in parts]
        elif cell.source.strip():
            pieces.append(Piece(number, cell.source, is_code, cell.id))
    return pieces


def cut_at_checks(source: str) -> list[str]:
    """A cell that goes on after a check is cut there, so that the check sees what it saw."""
    tree = parse(source) if study(source).checks and not source.lstrip().startswith("%%") else None
    if tree is None:
        return [source]
    lines = source.split("\n")
    pairs = itertools.pairwise(tree.body)
    cuts = [
        _first_line(b)
        for a, b in pairs
        if study(ast.unparse(a)).checks and a.end_lineno != b.lineno
    ]
    return ["\n".join(lines[start:end]) for start, end in itertools.pairwise([0, *cuts, None])]


def statement_line(source: str, number: int) -> str:
    """The first line of a cell's statement, counting from 0, or nothing if it has no such one."""
    tree = parse(source)
    if tree is None or number >= len(tree.body):
        return ""
    return source.split("\n")[_first_line(tree.body[number])].strip()


def _answers_in_text_cells(work: Work, lab: Lab) -> set[int]:
    """Markdown or raw cells that are Python, and define an answer that no code cell does."""
    blanks = [study(cell.source) for cell in lab.cells if cell.role == "answer"]
    missing = {name for question in lab.questions for name in question.names}
    missing.update(*(blank.binds for blank in blanks))
    unanswered = {statement for blank in blanks for statement in blank.statements}
    for cell in work.cells:
        if cell.kind == "code" and not unanswered.issuperset(study(cell.source).statements):
            missing -= study(cell.source).binds - study(cell.source).placeholders
    released = {cell.source for cell in lab.cells if cell.role != "answer"}
    return {
        number
        for number, cell in enumerate(work.cells, 1)
        if cell.kind != "code"
        and missing
        and cell.source not in released
        and parse(cell.source)
        and study(cell.source).binds & missing
        and not unanswered.issuperset(study(cell.source).statements)
    }


def _spans_lab(source: str, lab: Lab, released: list[tuple[str, ...]]) -> bool:
    code = study(source)
    if code.statements in released:
        return False
    answers = {name for question in lab.questions for name in question.names} & code.binds
    questions = {frozenset(question.names) & answers for question in lab.questions} - {frozenset()}
    whole_cells = sum(set(keys) <= set(code.statements) for keys in released if keys)
    return len(questions) + whole_cells >= 3


@lru_cache(maxsize=256)
def statements_in(source: str) -> tuple[str, ...]:
    """The text of each top-level statement, even if one of them has a syntax error."""
    lines = source.split("\n")
    tree = parse(source)
    starts = [_first_line(node) for node in tree.body] if tree else _guess_starts(lines)
    bounds = sorted({0, *starts[1:], len(lines)})
    return tuple("\n".join(lines[start:end]) for start, end in itertools.pairwise(bounds))


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])]) - 1


def _guess_starts(lines: list[str]) -> list[int]:
    """Where statements start in a file with a syntax error, so that the error stays in one."""
    edges = [n for n, line in enumerate(lines) if _STARTS_STATEMENT.match(line)] + [len(lines)]
    starts, at = [], 0
    while at < len(edges) - 1:
        starts.append(edges[at])
        ends = range(at + 1, min(at + _LONGEST_BROKEN_STATEMENT, len(edges)))
        at = next((end for end in ends if parse("\n".join(lines[edges[at] : edges[end]]))), at + 1)
    return starts


def _regroup(parts: tuple[str, ...], released: list[tuple[str, ...]]) -> list[str]:
    """Join each run of statements that makes up a released cell."""
    keys = ["\n".join(study(part).statements) for part in parts]
    groups, at = [], 0
    while at < len(parts):
        lengths = [len(cell) for cell in released if tuple(keys[at : at + len(cell)]) == cell]
        length = max([1, *lengths])
        groups.append("\n".join(parts[at : at + length]))
        at += length
    return groups
