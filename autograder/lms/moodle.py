"""Moodle: `NAME_ID_assignsubmission_file/FILE` in a download, and the grading worksheet."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from autograder.lms import columns, people_columns, sheets
from autograder.lms.columns import Choices, Target
from autograder.lms.sheets import Row, Sheet
from autograder.lms.system import Named, System
from autograder.model import names
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Origin, Person

TIME_HEADING = "Last modified (submission)"
_NAME = re.compile(
    r"(?P<name>[^_/]*)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.*)"
)
_PARTICIPANT = re.compile(r"(\D{3,})([1-9]\d*)(?:\.0)?")
_DRAFT = re.compile(
    r"(?:draft|entwurf|brouillon|borrador|bozza|rascunho|concept|utkast|черновик)\b|草稿|下書き",
    re.IGNORECASE,
)
# Students with no group share this one, but seldom on purpose.
_NO_GROUP = "Default group"


class Moodle(System):
    name = "moodle"
    title = "Moodle"
    how_to_download_sheet = (
        "In the Moodle assignment, turn on the feedback types 'Offline grading worksheet' and "
        "'Feedback files', then choose Download grading worksheet."
    )
    how_to_upload_feedback = (
        "Only after the worksheet, choose Upload multiple feedback files in a zip. It needs the "
        "feedback type 'Feedback files'."
    )
    ids_are_ambiguous = True

    def read_names(self, paths: list[str]) -> dict[str, Named]:
        named = {}
        for path in paths:
            if found := _NAME.fullmatch(path):
                uploads = (path[: found.start("file")],)
                key = found["id"] or found["name"]
                origin = Origin(key, found["name"], self.name, uploads=uploads)
                named[path] = Named(origin, (found["file"],))
        return named

    def is_name_of(self, name: str, person: Person) -> bool:
        """Under blind marking a folder is called `Participant`, or its translation."""
        if person.name in ("", person.id) or name in ("", person.id):
            return True
        identifiers = {names.joined(alias) for alias in person.aliases}
        is_blind = "Participant" in (name, person.name)
        is_blind |= names.joined(name + person.id) in identifiers
        # Older sites put the group's name and a hyphen in front of a member's.
        endings = [name[hyphen.end() :] for hyphen in re.finditer("^|-", name)]
        return is_blind or any(names.are_same(ending, person.name) for ending in endings)

    def made(self, sheet: Sheet, choices: Choices) -> bool:
        """Its headers are translated, so a worksheet is known by a column of `Participant 1`."""
        ids = _id_column(sheet, choices)
        cells = [row[0 if ids is None else ids] for row in sheet.rows]
        found = [_PARTICIPANT.fullmatch(cell) for cell in cells if cell]
        words = [match[1].casefold() for match in found if match]
        is_numbered = len(set(words)) == 1 and 2 * len(words) >= len(found)
        is_translated = len(sheet.header) >= 5 and not sheet.has(
            *people_columns.NAMES, *people_columns.LAST_NAMES
        )
        return is_numbered and (ids is not None or is_translated)

    def people(self, sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
        when = sheet.chosen_column(choices.time_column, TIME_HEADING)
        group, status = sheet.column("Group"), sheet.column("Status")
        found = []
        for row, person in people_columns.keyed_people(
            sheet, _id_column(sheet, choices) or 0, self.name
        ):
            if not (numbered := _PARTICIPANT.fullmatch(person.id)):
                continue
            person = replace(
                person,
                id=numbered[2],
                aliases=(person.id, *person.aliases),
                group="" if row[group] == _NO_GROUP else row[group],
                submitted=row[when].strip("-"),
                status=row[status],
            )
            found.append((row, person if sheet.has("Identifier") else _translated(person, row)))
        return found

    def target(self, sheet: Sheet, lab: Lab, choices: Choices) -> Target:
        column = sheet.chosen_column(choices.column, "Grade")
        maxima = sheet.chosen_column(choices.max_column, "Maximum Grade")
        if sheet.has("Scale"):
            raise KitError(
                f"{sheet.name} is graded on a scale of words. Set it to points in Moodle."
            )
        if column is None or (maxima is None and not choices.out_of):
            raise KitError(
                f"{sheet.name} is a Moodle worksheet without the English headers Grade and Maximum "
                f"Grade. Name them with --column and --max-column. {sheet.columns_in_words()}"
            )
        rows = [row for row, _ in self.people(sheet, choices)]
        out_of = choices.out_of or columns.maximum(sheet, {row[maxima] for row in rows} - {""})
        highest = sheets.number(rows[0][maxima])
        if out_of and highest and out_of > highest:
            raise KitError(f"Moodle skips grades above its maximum, {highest:g}. Lower --out-of.")
        if not out_of:
            raise KitError(f"{sheet.name} gives no maximum grade. Give it with --out-of.")
        return Target(column, out_of, columns.decimal_mark(sheet, [column, maxima or column]))

    def required_columns(self, sheet: Sheet) -> list[int]:
        """All of them: a worksheet is for one assignment, and its headings may be translated."""
        return list(range(len(sheet.header)))

    def why_fixed(self, sheet: Sheet, row: Row, cell: str) -> str:
        is_locked = row[sheet.column("Grade can be changed")].casefold() == "no"
        return "The grade is locked in Moodle." if is_locked else ""

    def how_to_upload_sheet(self, sheet: Sheet, has_penalties: bool) -> list[str]:
        separator = "semicolons" if sheet.delimiter == ";" else "commas"
        steps = [
            f"Upload this first: choose Upload grading worksheet, with UTF-8 and {separator}.",
            "For a regrade or a translated worksheet, tick 'Allow updating records that have been "
            "modified more recently', or Moodle skips rows without a word.",
        ]
        if sheet.has("Identifier") and not sheet.has("Last modified (grade)"):
            steps.append("Moodle will refuse it, as it lacks the column 'Last modified (grade)'.")
        return steps

    def upload_for(self, person: Person) -> Origin | None:
        start = f"{folder_name(person.name)}_{person.id}_assignsubmission_file_"
        return Origin(person.id, person.name, self.name, uploads=(start,))

    def feedback_name(self, origin: Origin, graded_file: str) -> str:
        # Of Moodle's kinds of submission, `file` sorts before `onlinetext`.
        return f"{min(origin.uploads)}feedback.html" if origin.uploads else ""


def is_draft(person: Person, draft_word: str = "") -> bool:
    """`draft_word` is how the status of a draft starts, in a language that is not known here."""
    cells = [person.status, *person.other_cells]
    if draft_word and any(cell.casefold().startswith(draft_word.casefold()) for cell in cells):
        return True
    return any(_DRAFT.match(cell) for cell in cells)


def has_submitted(person: Person) -> bool:
    return person.status.casefold().startswith("submitted") or bool(person.submitted)


def folder_name(group: str) -> str:
    """A group's name as Moodle writes it in a download."""
    return " ".join(re.sub(r"""[&<>"':/\\|]""", "", group.replace("_", " ")).split())


def with_groups(people: list[Person], folders: Iterable[Origin]) -> list[Person]:
    """A worksheet's groups count only if the download is by group: its folders have their names.

    That evidence also finds the column of groups in a translated worksheet.
    """
    folders = [origin for origin in folders if origin.lms == Moodle.name]
    named = {folder_name(origin.name) for origin in folders if origin.id.isdigit()}
    no_group = {"", *(origin.name for origin in folders if not origin.id.isdigit())}
    own = [person for person in people if person.lms == Moodle.name]
    votes = Counter(
        column
        for person in own
        for column, cell in enumerate([person.group, *person.other_cells])
        if folder_name(cell) in named
    )

    def group_of(person: Person) -> str:
        if not votes:
            return ""
        cells, column = [person.group, *person.other_cells], votes.most_common(1)[0][0]
        return cells[column] if column < len(cells) and cells[column] not in no_group else ""

    return [replace(p, group=group_of(p)) if p.lms == Moodle.name else p for p in people]


def _id_column(sheet: Sheet, choices: Choices) -> int | None:
    return sheet.chosen_column(choices.id_column, "Identifier")


def _translated(person: Person, row: Row) -> Person:
    """The name follows the identifier in every language."""
    cells = [row[column] for column in range(2, len(row.cells))]
    emails = [cell for cell in cells if "@" in cell]
    return replace(
        person,
        name=row[1],
        aliases=tuple(dict.fromkeys([*person.aliases, *emails])),
        other_cells=tuple(cells),
    )
