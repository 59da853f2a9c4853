"""Read a sheet of times or of extensions. A column is taken by its heading, never by its looks."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from autograder.gradebook.lateness import dates
from autograder.gradebook.lateness.late import Extension
from autograder.lms import moodle, people_columns, roster, sheets
from autograder.lms.columns import Choices
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.people import Person

T = TypeVar("T")

MOST_DAYS = 1000
_TIMES = ("submitted", moodle.TIME_HEADING, "submitted at", "submission time", "timestamp")
_EXTENSIONS = (
    *("extension", "until", "extended to", "new due date", "new deadline"),
    *("days", "extra days", "extension days", "hours"),
)


def read_times(
    path: Path, choices: Choices, zone: str, order: str | None
) -> list[tuple[Person, datetime]]:
    sheet = roster.read_sheet(path, choices, *_TIMES, "date", "time")
    is_in_two_columns = sheet.has("date") and sheet.has("time") and not sheet.has(*_TIMES)
    if is_in_two_columns and not choices.time_column:
        columns = [sheet.named_column("date"), sheet.named_column("time")]
    else:
        columns = [_column(sheet, choices.time_column, _TIMES, "--time-column")]

    def read(row: Row) -> datetime:
        return dates.moment(" ".join(row[column] for column in columns), zone, order)

    return _rows(sheet, choices, columns, read)


def read_extensions(
    path: Path, choices: Choices, column: str, zone: str, order: str | None
) -> list[tuple[Person, Extension | None]]:
    sheet = roster.read_sheet(path, choices, *_EXTENSIONS, column)
    if not column and [name for name in _EXTENSIONS if sheet.has(name)] == ["days", "hours"]:
        columns = [sheet.named_column("days"), sheet.named_column("hours")]
    else:
        columns = [_column(sheet, column, _EXTENSIONS, "--extension-column")]

    def read(row: Row) -> Extension | None:
        cells = [_with_unit(row[at], sheet.header[at]) for at in columns if _is_given(row[at])]
        return extension(" ".join(cells), zone, order)

    return _rows(sheet, choices, columns, read)


def extension(text: str, zone: str, order: str | None) -> Extension | None:
    """None for `none` or no time at all, which withdraws one."""
    minutes = dates.minutes(text)
    if minutes == 0 or text.lower() == "none":
        return None
    if minutes and minutes <= MOST_DAYS * dates.DAY:
        return Extension(days=minutes / dates.DAY)
    if minutes or sheets.number(text) is not None:
        raise KitError(f"An extension is a date or a length such as 2d or 12h, not {text!r}.")
    return Extension(until=dates.deadline(text, zone, order))


def _column(sheet: Sheet, chosen: str, usual: Sequence[str], option: str) -> int:
    if _is_bare(sheet) and not chosen:
        return 1
    return sheet.only_column(chosen, usual, option)


def _is_bare(sheet: Sheet) -> bool:
    """Two columns and no header can only be a student and a value."""
    is_pair = not any(any(row.cells[2:]) for row in [sheet.head, *sheet.rows])
    return is_pair and not sheet.has_header and bool(re.search(r"\d", sheet.head[1]))


def _with_unit(cell: str, heading: str) -> str:
    """A bare number takes its unit from a heading such as `Days granted`."""
    units = [unit for unit in ("day", "hour") if unit in heading.lower()]
    return f"{cell} {units[0]}" if len(units) == 1 and sheets.number(cell) is not None else cell


def _is_given(cell: str) -> bool:
    return cell not in ("", "-")


def _rows(
    sheet: Sheet, choices: Choices, columns: list[int], read: Callable[[Row], T]
) -> list[tuple[Person, T]]:
    if _is_bare(sheet):
        rows = [sheet.head, *sheet.rows]
        people = {row.number: Person(people_columns.as_id(row[0])) for row in rows if row[0]}
    else:
        rows = sheet.rows
        people = {row.number: person for row, person in roster.people(sheet, choices)}
    if 0 in columns and not sheet.has(*people_columns.HEADINGS) and not choices.id_column:
        raise KitError(f"Name the column of students with --id-column. {sheet.columns_in_words()}")
    found: dict[str, tuple[Row, Person, T]] = {}
    for row in rows:
        if not any(_is_given(row[column]) for column in columns):
            continue
        if (person := people.get(row.number)) is None:
            raise KitError(f"{sheet.name}, row {row.number}: no student is named.")
        try:
            value = read(row)
        except KitError as error:
            raise KitError(f"{sheet.name}, row {row.number}: {error}") from None
        first, _, other = found.setdefault(person.id, (row, person, value))
        if other != value:
            raise KitError(
                f"{sheet.name}: rows {first.number} and {row.number} disagree about {person.id}. "
                "Keep one."
            )
    return [(person, value) for _, person, value in found.values()]
