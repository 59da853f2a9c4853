"""Combine a student's edits to a given cell with the instructor's, line by line."""

import ast
import difflib

from nbformat import NotebookNode

from labkit.start.record import Fingerprint, fingerprint, lines_of


def combine(original: Fingerprint, own: NotebookNode, corrected: NotebookNode) -> str | None:
    """The text with both sets of edits. None if they clash."""
    own_additions, own_kept = _edits(original, own)
    corrections, corrected_kept = _edits(original, corrected)
    if len(own_kept.keys() | corrected_kept.keys()) < len(original.lines):
        # Both changed the same line.
        return None
    unchanged = [(at, at + 1, [own_kept[at]]) for at in own_kept if at in corrected_kept]
    parts = sorted([*corrections, *own_additions, *unchanged], key=lambda part: part[:2])
    text = "\n".join(line for _, _, lines in parts for line in lines)
    is_broken = own.cell_type == "code" and _is_python(own.source) and not _is_python(text)
    return None if is_broken else text


def _edits(
    original: Fingerprint, cell: NotebookNode
) -> tuple[list[tuple[int, int, list[str]]], dict[int, str]]:
    """The new lines, with the range of the original that they replace, and the lines kept."""
    lines = lines_of(cell)
    matcher = difflib.SequenceMatcher(None, original.lines, fingerprint(cell).lines, autojunk=False)
    additions = []
    kept: dict[int, str] = {}
    for change, start, stop, new_start, new_stop in matcher.get_opcodes():
        if change == "equal":
            kept.update(enumerate(lines[new_start:new_stop], start))
        else:
            additions.append((start, stop, lines[new_start:new_stop]))
    return additions, kept


def _is_python(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True
