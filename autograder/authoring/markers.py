"""Refuse a master whose comment markers Otter would misread, and so leak an answer or a case."""

import ast
import difflib
import io
import re
import tokenize

import yaml

from autograder.authoring.master import Master
from autograder.authoring.master_cell import MasterCell
from autograder.engine.plan.code import parse

_IN_SOLUTIONS = (
    *("SOLUTION", "SOLUTION NO PROMPT", "BEGIN SOLUTION", "BEGIN SOLUTION NO PROMPT"),
    *("END SOLUTION", "BEGIN PROMPT", "END PROMPT"),
)
_IN_TESTS = ("HIDDEN", "BEGIN TEST CONFIG", "END TEST CONFIG")
_ANYWHERE = ("SEED", "IGNORE", "BEGIN IGNORE", "END IGNORE")
_RAW_ONLY = ("BEGIN QUESTION", "END QUESTION", "BEGIN TESTS", "END TESTS", "ASSIGNMENT CONFIG")
_MARKERS = (*_IN_SOLUTIONS, *_IN_TESTS, *_ANYWHERE, *_RAW_ONLY)
_LAYOUT_TOKENS = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT)
_TEST_KEYS = {"name", "points", "hidden", "success_message", "failure_message"}
_TEST_CONFIG = re.compile(
    r"[^\n]*# *BEGIN TEST CONFIG[^\n]*\n(.*?)\n[^\n]*# *END TEST", re.S | re.I
)


def check(master: Master) -> None:
    strips_all = bool(master.config.get("strip_solutions_from_all_cells"))
    for cell in master.cells:
        if cell.block == "marker":
            continue
        if cell.node.cell_type == "code":
            check_comments(cell, strips_all)
        else:
            _check_text(cell)
        dropped = re.match(r"#+\s*ignore *\w", cell.source, re.IGNORECASE)
        if dropped and master.rules.refuses_doubtful_cells:
            raise cell.error("Otter drops a cell that starts with `# ignore`. Reword the comment.")
        if cell.block == "tests":
            _check_test(cell, master.rules.refuses_doubtful_cells)


def test_config(cell: MasterCell) -> dict[str, object]:
    found = _TEST_CONFIG.match(cell.source)
    try:
        return dict(yaml.safe_load(found[1])) if found else {}
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise cell.error("The test config is not valid YAML.") from error


def _meant_as(comment: str) -> str:
    """The marker that a comment is, or looks like."""
    words = " ".join(re.findall(r"[A-Za-z]+", comment))
    if words.isupper():
        starts = [m for m in ("SOLUTION", "HIDDEN") if words.startswith(f"{m} ")]
        close = difflib.get_close_matches(words, _MARKERS, n=1, cutoff=0.75)
        meant = close or starts
    else:
        risky = [marker for marker in _MARKERS if marker not in _ANYWHERE]
        meant = difflib.get_close_matches(words.upper(), risky, n=1, cutoff=0.87)
    return meant[0] if meant else ""


def _comments(cell: MasterCell) -> list[tuple[int, str]]:
    # Otter reads lines, not tokens, so a marker counts inside a string too.
    lines = enumerate(cell.source.split("\n"), 1)
    return [(number, found[0]) for number, line in lines if (found := re.search(r"#[^#]*$", line))]


def _check_text(cell: MasterCell) -> None:
    for line, comment in _comments(cell):
        if comment.isupper() and (marker := _meant_as(comment)) in (*_RAW_ONLY, *_IN_SOLUTIONS):
            raise cell.error(f"`# {marker}` does nothing in a Markdown cell.", line)


def check_comments(cell: MasterCell, strips_all: bool = False) -> None:
    begun_at = 0  # The line of the solution block that is open, if one is.
    for line, comment in _comments(cell):
        marker = _meant_as(comment)
        if not marker:
            continue
        if marker in _RAW_ONLY:
            raise cell.error(f"`# {marker}` must be the first line of a raw cell.", line)
        if marker in _IN_TESTS:
            _check_test_marker(cell, marker, comment, line)
            continue
        if comment.strip() != f"# {marker}" and comment.strip() != "#SOLUTION":
            raise cell.error(f"`{comment.strip()}` looks like a misspelt `# {marker}`.", line)
        if marker in _IN_SOLUTIONS and cell.block != "solution" and not strips_all:
            raise cell.error(f"`# {marker}` is outside a solution block, so it would ship.", line)
        if marker.startswith("BEGIN SOLUTION"):
            if begun_at or cell.source.split("\n")[line - 1].strip() != comment.strip():
                raise cell.error(
                    "`# BEGIN SOLUTION` must be alone on its line, and not nested.", line
                )
            begun_at = line
        elif marker == "END SOLUTION":
            if not begun_at:
                raise cell.error("`# END SOLUTION` has no `# BEGIN SOLUTION`.", line)
            begun_at = 0
        elif marker.startswith("SOLUTION") and not begun_at:
            _check_one_line(cell, line)
    if begun_at:
        raise cell.error("`# BEGIN SOLUTION` has no `# END SOLUTION`.", begun_at)


def _check_test_marker(cell: MasterCell, marker: str, comment: str, line: int) -> None:
    if cell.block != "tests":
        if comment.isupper():
            raise cell.error(f"`# {marker}` is outside a tests block, so it would ship.", line)
    elif marker == "HIDDEN":
        is_alone = cell.source.lstrip(" ").startswith("#")
        if line != 1 or not is_alone or not re.search(r"\bhidden\b", comment, re.IGNORECASE):
            problem = "`# HIDDEN` must be the cell's first line, spelt so. This case would ship."
            raise cell.error(problem, line)
    elif not _TEST_CONFIG.match(cell.source):
        raise cell.error("A test config must open the cell, and be closed.", line)


def _check_one_line(cell: MasterCell, line: int) -> None:
    marked = {number for number, comment in _comments(cell) if "SOLUTION" in comment}
    lines = _statement_lines(cell, line)
    if line not in lines or lines - marked:
        raise cell.error(
            "`# SOLUTION` hides one line, and the rest of this answer would ship. "
            "Put it between `# BEGIN SOLUTION` and `# END SOLUTION`.",
            line,
        )


def _statement_lines(cell: MasterCell, line: int) -> set[int]:
    """The lines that hold code of the statement at `line`."""
    lines: set[int] = set()
    try:
        for token in tokenize.generate_tokens(io.StringIO(cell.source).readline):
            if token.type == tokenize.NEWLINE:
                if line in lines:
                    break
                lines = set()
            elif token.type not in _LAYOUT_TOKENS:
                lines.update(range(token.start[0], token.end[0] + 1))
    except (tokenize.TokenError, SyntaxError) as error:
        raise cell.error(f"This cell is not valid Python ({error.args[0]}).", line) from error
    return lines


def _check_test(cell: MasterCell, is_one_function: bool) -> None:
    if cell.node.cell_type != "code":
        raise cell.error("A tests block may hold only code cells.")
    config = test_config(cell)
    if unknown := sorted(set(config) - _TEST_KEYS):
        raise cell.error(f"A test config has no key {unknown[0]!r}.")
    tree = parse(cell.source)
    if tree is None:
        raise cell.error("This test is not valid Python.")
    body = tree.body[1:] if config else tree.body
    if is_one_function:
        for at, node in enumerate(body):
            is_call = at == 1 and isinstance(node, ast.Expr)
            if not (is_call or (at == 0 and isinstance(node, ast.FunctionDef))):
                problem = "Only one function survives from a test cell. Move this inside it."
                raise cell.error(problem, node.lineno)
