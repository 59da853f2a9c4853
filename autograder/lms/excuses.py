"""Who is excused from a lab, as its column of an LMS's grade sheet says."""

from autograder.lms import columns, systems
from autograder.lms.columns import Choices
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Person
from autograder.terminal import say

# Canvas writes the first. Blackboard and Brightspace write the second.
_EXCUSES = ("ex", "exempt")


def excused_ids(
    sheet: Sheet, rows: list[tuple[Row, Person]], lab: Lab, choices: Choices
) -> set[str]:
    """Nobody, with a notice, if the sheet excuses somebody but this lab's column is in doubt."""
    system = systems.maker_of(sheet, choices)
    if not system or not any(_is_excuse(cell) for row, _ in rows for cell in row.cells):
        return set()
    try:
        column = system.target(sheet, lab, choices).column
    except KitError as problem:
        if choices.column:
            raise
        say(f"{sheet.name} excuses some students, but nobody is left out of this lab. {problem}")
        return set()
    # The only column of a sheet that was saved weeks ago may be another lab's.
    if not (choices.column or columns.is_named_after(sheet.header[column], lab)):
        say(
            f"{sheet.name} excuses some students from {sheet.header[column]!r}. If that is this "
            "lab, give its title with --column, and they will be left out of the report."
        )
        return set()
    return {person.id for row, person in rows if _is_excuse(row[column])}


def _is_excuse(cell: str) -> bool:
    return cell.strip().casefold() in _EXCUSES
