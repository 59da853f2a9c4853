"""Find where in an LMS's sheet the grades go, and what they are out of."""

import itertools
import re
from dataclasses import dataclass

from autograder.lms import sheets
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.lab import Lab

_CANVAS_ID = re.compile(r"\s*\(\d+\)$")
_CANVAS_TOTAL = re.compile(r"(?:current|final|override) (?:points|score|grade)$", re.IGNORECASE)


@dataclass(frozen=True)
class Choices:
    """What the user said, where the sheet does not."""

    column: str = ""
    id_column: str = ""
    max_column: str = ""
    out_of: float | None = None


@dataclass(frozen=True)
class Target:
    column: int
    out_of: float | None
    """None leaves totals as they are."""
    decimal_mark: str


def in_canvas(sheet: Sheet, lab: Lab, choices: Choices) -> Target:
    if sheet.column("Student", "LastName") != 0 or sheet.column("ID") not in (1, 2):
        raise KitError(f"Canvas needs the names first, then ID. Put {sheet.name} in that order.")
    column = _assignment(sheet, lab, choices.column)
    maxima = {row[column] for row in above_students(sheet) if re.search(r"\d", row[column])}
    out_of = choices.out_of or _maximum(sheet, maxima)
    return Target(column, out_of, _decimal_mark(sheet, range(_after_identity(sheet), column + 1)))


def above_students(sheet: Sheet) -> list[Row]:
    """Canvas's rows of posting policies and points possible."""
    ids = sheet.column("ID")
    return list(itertools.takewhile(lambda row: not row[ids], sheet.rows))


def in_moodle(sheet: Sheet, choices: Choices) -> Target:
    column = sheet.named_column(choices.column) if choices.column else sheet.column("Grade")
    maxima = sheet.column("Maximum Grade")
    maxima = sheet.named_column(choices.max_column) if choices.max_column else maxima
    if sheet.column("Scale") is not None:
        raise KitError(f"{sheet.name} is graded on a scale of words. Set it to points in Moodle.")
    if column is None or (maxima is None and not choices.out_of):
        raise KitError(
            f"{sheet.name} is a Moodle worksheet without the English headers Grade and Maximum "
            f"Grade. Name them with --column and --max-column. {sheet.choices()}"
        )
    out_of = choices.out_of or _maximum(sheet, {row[maxima] for row in sheet.rows} - {""})
    highest = sheets.number(sheet.rows[0][maxima])
    if out_of and highest and out_of > highest:
        raise KitError(f"Moodle skips grades above its maximum, {highest:g}. Lower --out-of.")
    if not out_of:
        raise KitError(f"{sheet.name} gives no maximum grade. Give it with --out-of.")
    return Target(column, out_of, _decimal_mark(sheet, [column, maxima or column]))


def _assignment(sheet: Sheet, lab: Lab, named: str) -> int:
    rest = list(enumerate(sheet.header))[_after_identity(sheet) :]
    titles = {at: title for at, title in rest if _CANVAS_ID.search(title)}
    titles = titles or {at: t for at, t in rest if t and not _CANVAS_TOTAL.search(t)}
    if named:
        found = [at for at, title in titles.items() if _is_called(title, named)]
    elif len(titles) > 1:
        ours = [_words(name) for name in (lab.name, lab.title) if name]
        found = [at for at, title in titles.items() if any(n in _words(title) for n in ours)]
    else:
        found = list(titles)
    if len(found) == 1:
        return found[0]
    if not titles:
        raise KitError(f"{sheet.name} has no assignments. Publish one in Canvas, and export again.")
    problem = f"{len(found) or 'No'} assignments in {sheet.name} are called {named or lab.name!r}"
    options = "".join(f"\n  {titles[at]}" for at in found or titles)
    raise KitError(f"{problem}. Give --column the title or the number of one of these:{options}")


def _is_called(title: str, named: str) -> bool:
    forms = (_words(title), _words(_CANVAS_ID.sub("", title)))
    return _words(named) in forms or title.endswith(f"({named.strip()})")


def _words(title: str) -> str:
    """Padded, so that one is in another only as whole words. `02` and `2` are the same."""
    words = re.findall(r"[^\W_]+", title.casefold())
    return f" {' '.join(word.lstrip('0') or '0' for word in words)} "


def _after_identity(sheet: Sheet) -> int:
    return sheet.named_column("Section") + 1


def _maximum(sheet: Sheet, cells: set[str]) -> float | None:
    values = set(map(sheets.number, cells))
    if None in values or len(values) > 1 or any(value and value < 0 for value in values):
        shown = " or ".join(sorted(cells)[:3])
        raise KitError(
            f"{sheet.name} gives {shown} as the maximum. Say which number with --out-of."
        )
    return next(iter(values), None) or None


def _decimal_mark(sheet: Sheet, columns: range | list[int]) -> str:
    """As in the sheet's own numbers. If all are whole, semicolons go with decimal commas."""
    cells = (row[column] for row in sheet.rows for column in columns)
    marks = (re.fullmatch(r"[\d.,]*\d([.,])(?:\d\d?|\d{4,})", cell) for cell in cells)
    return next((mark[1] for mark in marks if mark), "," if sheet.delimiter == ";" else ".")
