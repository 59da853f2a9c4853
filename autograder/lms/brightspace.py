"""Brightspace: `NUMBER-NUMBER - NAME - TIME` in a download, and the grades' export."""

import re
from datetime import datetime

from dateutil import parser
from msgspec.structs import replace

from autograder.lms import columns, people_columns
from autograder.lms.columns import Choices, Target
from autograder.lms.sheets import Row, Sheet
from autograder.lms.system import Named, System
from autograder.model.lab import Lab
from autograder.model.people import PLAUSIBLE_YEARS, Origin, Person

_NAME = re.compile(
    r"(?P<id>\d+-\d+) - (?P<name>[^/]+?) - (?P<day>[^/-]*?\d{4}),? "
    r"(?P<hour>\d\d?)[:_]?(?P<minute>\d\d)(?P<half>\s?[AaPp]\.?[Mm]\.?)?(?:/| - )(?P<file>.*)"
)
_HEADING = re.compile(r"(?P<title>.*?) Points Grade(?: *<(?P<details>[^>]*)>)?", re.IGNORECASE)
_MAXIMUM = re.compile(r"Max[ _]?Points: ?([\d.,]*\d)", re.IGNORECASE)


class Brightspace(System):
    name = "brightspace"
    title = "Brightspace"
    how_to_download_sheet = (
        "In Brightspace, choose Grades > Export, and tick Points grade, Last Name and First Name."
    )

    def read_names(self, paths: list[str]) -> dict[str, Named]:
        named = {}
        for path in paths:
            if found := _NAME.fullmatch(path):
                text = f"{found['day']} {found['hour']}:{found['minute']}{found['half'] or ''}"
                when = _time(text)
                attempt = int(f"{when:%Y%m%d%H%M}") if when else 0
                origin = Origin(
                    found["id"], found["name"], self.name, attempt=attempt, handed_in=when
                )
                named[path] = Named(origin, (found["file"],), text)
        return named

    def has_own_id(self, origin: Origin) -> bool:
        """The numbers in a download are on no sheet, so only the name can say who this is."""
        return False

    def made(self, sheet: Sheet, choices: Choices) -> bool:
        return sheet.has("End-of-Line Indicator") and sheet.has("OrgDefinedId", "Username")

    def people(self, sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
        keys = [sheet.column("OrgDefinedId"), sheet.column("Username")]
        found = []
        for row in sheet.rows:
            ids = [
                text for key in keys if (text := people_columns.as_id(row[key].removeprefix("#")))
            ]
            # A row of totals or notes has no mark at its end.
            if ids and "#" in "".join(row.cells):
                person = people_columns.person_in(sheet, row, ids[0], self.name)
                aliases = (alias.removeprefix("#") for alias in person.aliases)
                found.append((row, replace(person, aliases=tuple(filter(None, aliases)))))
        return found

    def target(self, sheet: Sheet, lab: Lab, choices: Choices) -> Target:
        found = {at: m for at, h in enumerate(sheet.header) if (m := _HEADING.fullmatch(h))}
        assignments = [columns.Assignment(at, match["title"]) for at, match in found.items()]
        column = columns.assignment(sheet, assignments, lab, choices.column)
        maxima = set(_MAXIMUM.findall(found[column]["details"] or ""))
        out_of = choices.out_of or columns.maximum(sheet, maxima)
        return Target(column, out_of, columns.decimal_mark(sheet, list(found)))

    def required_columns(self, sheet: Sheet) -> list[int]:
        return sheet.columns(*people_columns.HEADINGS, "End-of-Line Indicator")

    def why_fixed(self, sheet: Sheet, row: Row, cell: str) -> str:
        return "Exempt in Brightspace." if cell.casefold() == "exempt" else ""

    def how_to_upload_sheet(self, sheet: Sheet, has_penalties: bool) -> list[str]:
        return ["In Brightspace, choose Grades > Import."]


def _time(text: str) -> datetime | None:
    """None for a month in another language, or for no real date."""
    if not re.search(r"[A-Za-z]{3}", text):
        return None
    try:
        when = parser.parse(text, ignoretz=True)
    except (ValueError, OverflowError):
        return None
    return when if when.year in PLAUSIBLE_YEARS else None
