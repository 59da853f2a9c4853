"""Find where in a sheet the grades go, what they are out of, and how its numbers are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from autograder.lms import sheets
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.lab import Lab


@dataclass(frozen=True)
class Choices:
    """What the instructor said about a sheet, where its headings do not."""

    column: str = ""
    id_column: str = ""
    max_column: str = ""
    time_column: str = ""
    group_column: str = ""
    out_of: float | None = None

    @property
    def headings(self) -> list[str]:
        return [self.column, self.id_column, self.max_column, self.time_column, self.group_column]


@dataclass(frozen=True)
class Target:
    column: int
    out_of: float | None
    """None leaves totals as they are."""
    decimal_mark: str
    rows_above: Sequence[Row] = ()
    """Rows that are nobody's, but that the LMS wants back."""


@dataclass(frozen=True)
class Assignment:
    column: int
    title: str
    id: str = ""


def assignment(sheet: Sheet, assignments: list[Assignment], lab: Lab, named: str) -> int:
    """The column that the instructor named, or the only one, or the one named like the lab."""
    if not assignments:
        raise KitError(
            f"{sheet.name} has no column for an assignment's points. Make one in your LMS, and "
            f"download the sheet again. {sheet.columns_in_words()}"
        )
    found = assignments
    if named:
        found = [
            each
            for each in assignments
            if _words(named) in map(_words, [each.title, each.id, sheet.header[each.column]])
        ]
    elif len(assignments) > 1:
        found = [each for each in assignments if is_named_after(each.title, lab)]
    if len(found) == 1:
        return found[0].column
    problem = f"{len(found) or 'No'} assignments in {sheet.name} are called {named or lab.name!r}"
    options = "".join(f"\n  {sheet.header[each.column]}" for each in found or assignments)
    raise KitError(f"{problem}. Give --column the title or the number of one of these:{options}")


def is_named_after(title: str, lab: Lab) -> bool:
    return any(_words(name) in _words(title) for name in (lab.name, lab.title) if name)


def maximum(sheet: Sheet, cells: set[str]) -> float | None:
    values = set(map(sheets.number, cells))
    if None in values or len(values) > 1 or any(value and value < 0 for value in values):
        shown = " or ".join(sorted(cells)[:3])
        raise KitError(
            f"{sheet.name} gives {shown} as the maximum. Say which number with --out-of."
        )
    # A maximum of 0 says nothing about the scale.
    return (values.pop() or None) if values else None


def decimal_mark(sheet: Sheet, columns: Sequence[int]) -> str:
    """As in the sheet's own numbers. If all are whole, semicolons go with decimal commas."""
    cells = (row[column] for row in sheet.rows for column in columns)
    marks = (re.fullmatch(r"[\d.,]*\d([.,])(?:\d\d?|\d{4,})", cell) for cell in cells)
    return next((mark[1] for mark in marks if mark), "," if sheet.delimiter == ";" else ".")


def _words(title: str) -> str:
    """Padded, so that one is in another only as whole words. `02` and `2` are the same."""
    words = re.findall(r"[^\W_]+", title.casefold())
    return f" {' '.join(word.lstrip('0') or '0' for word in words)} "
