"""Who is in the class, and who works with whom, from any LMS's sheet or a plain list."""

from pathlib import Path

from msgspec.structs import replace

from autograder.lms import excuses, people_columns, sheets, systems
from autograder.lms.canvas import Canvas
from autograder.lms.columns import Choices
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Person

GROUP_HEADINGS = ("Group", "Group name", "Team", "Team name")


def read_sheet(path: Path, choices: Choices, *more_headings: str) -> Sheet:
    return sheets.read(
        path, [*people_columns.HEADINGS, "Section", *choices.headings, *more_headings]
    )


def people(sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
    if system := systems.maker_of(sheet, choices):
        return system.people(sheet, choices)
    if sheet.has("canvas_user_id") and sheet.has("group_name"):
        found = people_columns.keyed_people(
            sheet, sheet.named_column("canvas_user_id"), Canvas.name
        )
        return [(row, replace(p, group=row[sheet.column("group_name")])) for row, p in found]
    if not sheet.has_header:
        return [(row, people_columns.without_header(row)) for row in [sheet.head, *sheet.rows]]
    return people_columns.people(sheet, choices.id_column)


def read_roster(path: Path, choices: Choices, lab: Lab | None = None) -> list[Person]:
    """With a `lab`, it also reads who is excused from that."""
    sheet = read_sheet(path, choices)
    rows = people(sheet, choices)
    found = distinct(sheet, rows)
    if not found:
        raise KitError(f"{sheet.name} lists no students.")
    excused = excuses.excused_ids(sheet, rows, lab, choices) if lab else set()
    return [replace(person, excused=person.id in excused) for person in found]


def read_groups(path: Path, choices: Choices) -> list[Person]:
    """One row a member. Those with no group work alone."""
    sheet = read_sheet(path, choices, *GROUP_HEADINGS)
    column = sheet.only_column(choices.group_column, GROUP_HEADINGS, "--group-column")
    if column == 0 and not sheet.has(*people_columns.HEADINGS) and not choices.id_column:
        raise KitError(
            f"{sheet.name} needs one row for each student. Name its column of students with "
            f"--id-column. {sheet.columns_in_words()}"
        )
    members = [
        (row, replace(person, group=people_columns.as_id(row[column]), other_cells=()))
        for row, person in people(sheet, choices)
    ]
    if not any(person.group for _, person in members):
        raise KitError(f"{sheet.name} puts nobody in a group. {sheet.columns_in_words()}")
    return distinct(sheet, members)


def distinct(sheet: Sheet, rows: list[tuple[Row, Person]]) -> list[Person]:
    """A student may be listed for several sections, but two different rows may not share an id."""
    found: dict[str, tuple[Row, Person]] = {}
    for row, person in rows:
        first_row, first = found.setdefault(person.id, (row, person))
        if first != replace(person, section=first.section):
            raise KitError(
                f"{sheet.name}: rows {first_row.number} and {row.number} are both {person.id}, "
                "but differ. Keep one, or give each student an id of their own."
            )
    return [person for _, person in found.values()]
