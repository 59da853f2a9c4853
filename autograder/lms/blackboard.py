"""Blackboard: `TITLE_USERNAME_attempt_TIME_FILE` in a download, and the Grade Center's sheet."""

import re
from datetime import datetime

from autograder.lms import columns, people_columns
from autograder.lms.columns import Choices, Target
from autograder.lms.sheets import Row, Sheet
from autograder.lms.system import Named, System
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import PLAUSIBLE_YEARS, Origin, Person, Reading

_NAME = re.compile(
    r"(?P<head>[^/]+?_[^/]+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>[^/]+))"
)
_HEADING = re.compile(
    r"(?P<title>.*?) *\[[^:\]]+: (?P<maximum>[\d.,]+)(?: (?P<kind>[^\]]+))?\] *\|(?P<id>\d+)"
)
_NOT_POINTS = ("percentage", "letter", "text", "complete/incomplete")


class Blackboard(System):
    name = "blackboard"
    title = "Blackboard"
    how_to_download_sheet = "In Blackboard's Grade Center, choose Work Offline > Download."

    def read_names(self, paths: list[str]) -> dict[str, Named]:
        found = {path: match for path in paths if (match := _NAME.fullmatch(path))}
        heads = {match["head"] for match in found.values()}
        shared = set.intersection(*map(_titles, heads)) if heads else set()
        named = {}
        for path, match in found.items():
            try:
                when = datetime.strptime(match["time"], "%Y-%m-%d-%H-%M-%S")
            except ValueError:
                continue
            if when.year not in PLAUSIBLE_YEARS:
                continue
            # Titles and usernames may both hold underscores, but a download has one title.
            titles = sorted(shared or _titles(match["head"]), key=len, reverse=True)
            attempt = int(match["time"].replace("-", ""))
            best, *others = [Reading(match["head"][len(t) + 1 :], "", attempt) for t in titles]
            origin = Origin(
                best.id,
                "",
                self.name,
                attempt=attempt,
                other_readings=tuple(others),
                handed_in=when,
            )
            # The .txt with no file name is Blackboard's receipt.
            named[path] = Named(origin, (match["file"],) if match["file"] else (), match["time"])
        return named

    def made(self, sheet: Sheet, choices: Choices) -> bool:
        has_grades = any(_HEADING.fullmatch(heading) for heading in sheet.header)
        return sheet.has("Username") and (has_grades or sheet.has("Last Access"))

    def people(self, sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
        return people_columns.keyed_people(sheet, sheet.named_column("Username"), self.name)

    def target(self, sheet: Sheet, lab: Lab, choices: Choices) -> Target:
        # A calculated column is worth "up to" some points, and so does not fit the pattern.
        found = {at: m for at, h in enumerate(sheet.header) if (m := _HEADING.fullmatch(h))}
        assignments = [columns.Assignment(at, m["title"], m["id"]) for at, m in found.items()]
        column = columns.assignment(sheet, assignments, lab, choices.column)
        if (kind := found[column]["kind"] or "").casefold() in _NOT_POINTS:
            raise KitError(
                f"{found[column]['title']} is shown as {kind}. Set its display to Score in "
                "Blackboard, and download the sheet again."
            )
        out_of = choices.out_of or columns.maximum(sheet, {found[column]["maximum"]})
        return Target(column, out_of, columns.decimal_mark(sheet, list(found)))

    def required_columns(self, sheet: Sheet) -> list[int]:
        return sheet.columns(*people_columns.HEADINGS, "Last Access", "Availability")

    def why_fixed(self, sheet: Sheet, row: Row, cell: str) -> str:
        return "Exempt in Blackboard." if cell.casefold() == "exempt" else ""

    def how_to_upload_sheet(self, sheet: Sheet, has_penalties: bool) -> list[str]:
        return ["In the Grade Center, choose Work Offline > Upload."]


def _titles(head: str) -> set[str]:
    """What the title may be in `TITLE_USERNAME`."""
    return {head[: cut.start()] for cut in re.finditer("(?<=.)_(?=.)", head)}
