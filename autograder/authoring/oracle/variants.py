"""Make the answer cells of a mistake, or of another right answer, from the solution's."""

import ast
import re
import textwrap

from autograder.authoring.oracle.checks_file import ChecksFile
from autograder.authoring.oracle.messages import Refusal
from autograder.checks import Variant
from autograder.engine.plan.code import parse

Definition = ast.FunctionDef | ast.ClassDef


def cells_of(variant: Variant, solution: list[str], checks: ChecksFile) -> list[str]:
    if not variant.edit:
        cells = _with_definition(variant, solution, checks)
    elif len(variant.edit) == 1:
        cells = _with_code(variant, solution)
    else:
        cells = _with_replacements(variant, solution)
    if cells == solution:
        raise Refusal(variant.line, "This edit leaves the solution as it is.")
    if broken := [cell for cell in cells if parse(cell) is None]:
        raise Refusal(variant.line, f"After this edit the answer is not Python:\n{broken[0]}")
    return cells


def find(name: str, cells: list[str], line: int) -> tuple[int, Definition]:
    """The cell that defines `name`, and the definition. With no name, the answer's only one."""
    outer = [(at, node) for at, cell in enumerate(cells) for node in _definitions(parse(cell))]
    methods = [(at, inner) for at, node in outer for inner in _definitions(node)]
    if not name and len(outer) == 1:
        return outer[0]
    for at, node in outer + methods:
        if node.name == name:
            return at, node
    if not outer:
        raise Refusal(line, "This answer defines no function. For a variable, use `value`.")
    known = ", ".join(node.name for _, node in outer)
    raise Refusal(line, f'This answer defines {known}. Say which is meant, with `.using("name")`.')


def _with_replacements(variant: Variant, solution: list[str]) -> list[str]:
    """Pairs of old and new text. If a function is named, they apply inside it alone."""
    if len(variant.edit) % 2:
        raise Refusal(variant.line, "An edit is one piece of code, or pairs of old and new text.")
    if not variant.options.function:
        return _replaced(solution, variant)
    at, node = find(variant.options.function, solution, variant.line)
    own = "\n".join(solution[at].split("\n")[node.lineno - 1 : node.end_lineno])
    return _replace_node(solution, at, node, _replaced([own], variant)[0])


def _replaced(texts: list[str], variant: Variant) -> list[str]:
    for old, new in zip(variant.edit[::2], variant.edit[1::2], strict=True):
        if not old or not any(old in text for text in texts):
            raise Refusal(variant.line, f"The solution has no `{old}`. Copy it from the master.")
        texts = [text.replace(old, new) for text in texts]
    return texts


def _with_code(variant: Variant, solution: list[str]) -> list[str]:
    """Code that ends in a `return` replaces the last one. Any other runs after the solution."""
    code = textwrap.dedent(variant.edit[0]).strip("\n")
    if not re.search(r"^return\b", code, re.MULTILINE):
        return [*solution[:-1], f"{solution[-1]}\n{code}"]
    at, definition = find(variant.options.function, solution, variant.line)
    returns = [node for node in ast.walk(definition) if isinstance(node, ast.Return)]
    if not returns:
        raise Refusal(variant.line, f"{definition.name} has no `return` to replace.")
    last = max(returns, key=lambda node: node.lineno)
    return _replace_node(solution, at, last, textwrap.indent(code, " " * last.col_offset))


def _with_definition(variant: Variant, solution: list[str], checks: ChecksFile) -> list[str]:
    own = checks.definition_at(variant.line)
    if own is None:
        raise Refusal(variant.line, "Give this an edit, or put it above a function with an `@`.")
    at, old = find(variant.options.function, solution, variant.line)
    code = re.sub(r"^(def|class) \w+", rf"\1 {old.name}", own.text, count=1, flags=re.MULTILINE)
    cells = _replace_node(solution, at, old, textwrap.indent(code, " " * old.col_offset))
    needed = checks.needed_for(own.reads - own.binds, in_notebook=True)
    cells[at] = "\n".join([*(statement.text for statement in needed), cells[at]])
    return cells


def _replace_node(cells: list[str], at: int, old: ast.stmt, new: str) -> list[str]:
    lines = cells[at].split("\n")
    lines[old.lineno - 1 : old.end_lineno] = [new]
    return [*cells[:at], "\n".join(lines), *cells[at + 1 :]]


def _definitions(parent: ast.Module | Definition | None) -> list[Definition]:
    return [node for node in parent.body if isinstance(node, Definition)] if parent else []
