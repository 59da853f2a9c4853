"""Find uses of a library in a lab that is to be done from scratch."""

import ast

from autograder.engine.plan.code import parse
from autograder.model.lab import Lab
from autograder.model.record import Flag, Work


def find(work: Work, lab: Lab) -> list[Flag]:
    barred = tuple(f"{name}." for name in lab.settings.from_scratch)
    if not barred:
        return []
    released = {line.strip() for cell in lab.cells for line in cell.source.split("\n")}
    aliases: dict[str, str] = {}
    flags: dict[tuple[int, int], Flag] = {}
    for number, cell in enumerate(work.cells, 1):
        tree = parse(cell.source) if cell.kind == "code" else None
        lines = cell.source.split("\n")
        for node in ast.walk(tree) if tree else ():
            for name in _full_names(node, aliases):
                at = getattr(node, "lineno", 1)
                line = "".join(lines[at - 1 : at]).strip()
                if f"{name}.".startswith(barred) and line not in released:
                    flags.setdefault((number, at), Flag(number, at, line, name))
    return [flags[place] for place in sorted(flags)]


def _full_names(node: ast.AST, aliases: dict[str, str]) -> list[str]:
    """The dotted names that a node imports or uses. Imports are added to `aliases`."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            root = alias.name.split(".")[0]
            aliases[alias.asname or root] = alias.name if alias.asname else root
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names
        }
        aliases |= imported
        return list(imported.values())
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    if isinstance(node, ast.Name) and node.id in aliases:
        return [".".join([aliases[node.id], *attributes])]
    return []
