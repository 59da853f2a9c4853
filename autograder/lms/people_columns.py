"""Read people from a sheet by its headings, whoever made it."""

import re

from autograder.lms.sheets import Row, Sheet
from autograder.model.people import Person

IDS = (
    *("ID", "Identifier", "canvas_user_id", "Student ID", "User ID", "Student number"),
    *("ID number", "SID", "OrgDefinedId", "Username", "Login", "Login ID", "NetID"),
    *("SIS Login ID", "SIS User ID", "Email", "Email address"),
)
NAMES = ("Full name", "Name", "Student name", "Student", "Names", "Students", "Member")
FIRST_NAMES = ("First name", "Given name", "Forename", "First")
LAST_NAMES = ("Last name", "Surname", "Family name", "Last")
HEADINGS = (*IDS, *NAMES, *FIRST_NAMES, *LAST_NAMES)


def as_id(cell: str) -> str:
    """A spreadsheet may have saved 4101 as `4101.0`."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def person_in(sheet: Sheet, row: Row, key: str, lms: str = "") -> Person:
    aliases = dict.fromkeys(as_id(row[sheet.column(heading)]) for heading in IDS)
    name = _name(sheet, row)
    # Beside a column of names, one headed `Student` holds ids or logins.
    if (student := as_id(row[sheet.column("Student")])) != name:
        aliases[student] = None
    others = tuple(alias for alias in aliases if alias not in ("", key))
    return Person(key, name or key, others, lms, section=row[sheet.column("Section", "Sections")])


def keyed_people(sheet: Sheet, key: int, lms: str) -> list[tuple[Row, Person]]:
    """The rows that have an id in the column `key`."""
    rows = [row for row in sheet.rows if row[key]]
    return [(row, person_in(sheet, row, as_id(row[key]), lms)) for row in rows]


def people(sheet: Sheet, id_column: str = "") -> list[tuple[Row, Person]]:
    """From a list that somebody typed. With no known heading, the first column has the people."""
    keys = [sheet.column(heading) for heading in IDS]
    if sheet.has("Name", "Full name"):
        keys.append(sheet.column("Student"))
    if id_column:
        keys = [sheet.named_column(id_column)]
    elif not sheet.has(*HEADINGS):
        keys = [0]
    found = []
    for row in sheet.rows:
        cells = [*(row[column] for column in keys), _name(sheet, row)]
        if key := as_id(next(filter(None, cells), "")):
            found.append((row, person_in(sheet, row, key)))
    return found


def without_header(row: Row) -> Person:
    """`s1, Ada Quill`, or `Ada Quill`, or a `Quill, Ada` that the comma has cut in two."""
    cells = [as_id(row[column]) for column in range(len(row.cells)) if row[column]]
    ids = [cell for cell in cells if re.search(r"[\d@]", cell) or re.fullmatch(r"[a-z.]+", cell)]
    name = ", ".join([cell for cell in cells if cell not in ids][:2])
    key = ids[0] if ids else name
    return Person(key, name or key, tuple(ids[1:]))


def _name(sheet: Sheet, row: Row) -> str:
    in_parts = f"{row[sheet.column(*FIRST_NAMES)]} {row[sheet.column(*LAST_NAMES)]}".strip()
    has_both_parts = sheet.has(*FIRST_NAMES) and sheet.has(*LAST_NAMES)
    whole = as_id(row[sheet.column(*NAMES)])
    if sheet.has(*LAST_NAMES) and not has_both_parts:
        # With `Name` beside `Surname`, the name is a first name.
        return whole if in_parts in whole else f"{whole} {in_parts}".strip()
    return in_parts if has_both_parts else whole or in_parts
