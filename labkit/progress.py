"""List a lab's questions in the notebook's order, each with how far it has got."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from labkit.cards import Line
from labkit.checks import Check
from labkit.otter_files import ANSWER_TAG

_CHECK = re.compile(r"""\.check\(\s*["']([^"']+)["']""")
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_PLACEHOLDER = re.compile(r"Type your answer here, replacing this text\.?")


def rows(cells: list[Any], checks: Mapping[str, Check | None]) -> list[Line]:
    """A row for each check (None if it was not reached) and each written answer."""
    found: list[Line] = []
    left, heading = dict(checks), ""
    for at, cell in enumerate(cells):
        if cell.cell_type == "code":
            for name in _CHECK.findall(cell.source):
                # A student may try any check anywhere. The lab's own one marks the question.
                if name in left and _is_locked(cell):
                    found.append(_coded(f"{heading} ({name})" if heading else name, left.pop(name)))
        elif ANSWER_TAG in cell.metadata.get("tags", []):
            found.append(_written(heading or "Written answer", _slot(cells, at)))
        elif _is_locked(cell):
            heading = [heading, *_HEADING.findall(cell.source)][-1].strip()
    return found + [_coded(name, check) for name, check in left.items()]


def tally(found: list[Line]) -> str:
    """Such as "5 of 8 done, and 3 more in the right form"."""
    tones = [row.tone for row in found]
    done = f"{tones.count('good')} of {len(found)} done"
    return f"{done}, and {tones.count('form')} more in the right form" if "form" in tones else done


def is_done(found: list[Line]) -> bool:
    """Whether nothing is left that a check could find."""
    return all(row.tone in ("good", "form") for row in found)


def _coded(label: str, check: Check | None) -> Line:
    if check is None:
        return Line("not reached", f"{label}:", "waiting")
    # With nothing to run there is nothing left to do, as far as a check can tell.
    return Line(check.summary, f"{label}:", check.tone if check.verdicts else "good")


def _written(label: str, cells: list[Any]) -> Line:
    if any(re.search(r"[^\W_]", _PLACEHOLDER.sub("", cell.source)) for cell in cells):
        return Line("written; a person will mark it", f"{label}:", "good")
    return Line("the written answer is still empty", f"{label}:", "waiting")


def _slot(cells: list[Any], at: int) -> list[Any]:
    """An answer's own cell, and any text cells added between it and the end of its question."""

    def is_added(cell: Any) -> bool:
        return cell.cell_type != "code" and not _is_locked(cell) and not cell.metadata.get("tags")

    added = list(takewhile(is_added, cells[at + 1 :]))
    after = cells[at + 1 + len(added) :][:1]
    is_inside = any(cell.source.startswith("<!-- END QUESTION") for cell in after)
    return [cells[at], *(added if is_inside else [])]


def _is_locked(cell: Any) -> bool:
    return cell.metadata.get("editable") is False
