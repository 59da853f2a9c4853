"""List a lab's questions in the notebook's order, each with how far it has got."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import TYPE_CHECKING

from labkit import blanks
from labkit.cards import Line
from labkit.checks import Check
from labkit.otter_files import ANSWER_TAG
from labkit.question_names import checked_in

if TYPE_CHECKING:
    from nbformat import NotebookNode

_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_MATHS = re.compile(r"\$([^$\s](?:[^$]*[^$\s])?)\$")


def rows(cells: "list[NotebookNode]", checks: Mapping[str, Check | None]) -> list[Line]:
    """A row for each check (None if it was not reached) and each written answer."""
    found: list[Line] = []
    unlisted, heading = dict(checks), ""
    for at, cell in enumerate(cells):
        if _is_locked(cell):
            heading = heading_in(cell) or heading
            # A student may try any check anywhere. The lab's own one marks the question.
            for name in checked_in(cell.source):
                if cell.cell_type == "code" and name in unlisted:
                    label = f"{heading} ({name})" if heading else name
                    found.append(_coded_row(label, unlisted.pop(name)))
        elif cell.cell_type != "code" and ANSWER_TAG in cell.metadata.get("tags", []):
            found.append(_written_row(heading or "Written answer", _answer_cells(cells, at)))
    return found + [_coded_row(name, check) for name, check in unlisted.items()]


def heading_in(cell: "NotebookNode") -> str:
    """A text cell's last heading, as plain text: a card typesets no maths."""
    headings = _HEADING.findall(cell.source) if cell.cell_type == "markdown" else []
    if not headings:
        return ""
    return _MATHS.sub(lambda maths: _plain_maths(maths[1]), headings[-1]).replace("**", "").strip()


def tally(found: list[Line]) -> str:
    """Such as "5 of 8 done, and 3 more in the right form"."""
    tones = [row.tone for row in found]
    done = f"{tones.count('good')} of {len(found)} done"
    return f"{done}, and {tones.count('form')} more in the right form" if "form" in tones else done


def is_done(found: list[Line]) -> bool:
    """Whether nothing is left that a check could find."""
    return all(row.tone in ("good", "form") for row in found)


def _plain_maths(latex: str) -> str:
    from IPython.core.latex_symbols import latex_symbols

    text = re.sub(r"\\([A-Za-z]+)", lambda word: latex_symbols.get(word[0], word[1]), latex)
    return re.sub(r"[{}]", "", text)


def _coded_row(label: str, check: Check | None) -> Line:
    if check is None:
        return Line("not reached", f"{label}:", "waiting")
    # With nothing to run there is nothing left to do, as far as a check can tell.
    return Line(check.summary, f"{label}:", check.tone if check.verdicts else "good")


def _written_row(label: str, cells: "list[NotebookNode]") -> Line:
    if any(blanks.has_own_words(cell.source) for cell in cells):
        return Line("written; a person will mark it", f"{label}:", "good")
    return Line("the written answer is still empty", f"{label}:", "waiting")


def _answer_cells(cells: "list[NotebookNode]", at: int) -> "list[NotebookNode]":
    """An answer's own cell, and any text cells added between it and the end of its question."""
    added = list(takewhile(_is_added_text, cells[at + 1 :]))
    end = at + 1 + len(added)
    if end < len(cells) and cells[end].source.startswith("<!-- END QUESTION"):
        return [cells[at], *added]
    return [cells[at]]


def _is_added_text(cell: "NotebookNode") -> bool:
    return cell.cell_type != "code" and not _is_locked(cell) and not cell.metadata.get("tags")


def _is_locked(cell: "NotebookNode") -> bool:
    return cell.metadata.get("editable") is False
