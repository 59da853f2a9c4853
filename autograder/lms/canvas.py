"""Canvas: `NAME[_LATE]_USER_ATTACHMENT_FILE` in a download, and the gradebook's export."""

import itertools
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath

from autograder.lms import columns, people_columns
from autograder.lms.columns import Choices, Target
from autograder.lms.sheets import Row, Sheet
from autograder.lms.system import Named, System
from autograder.model import names
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.model.people import Origin, Person, Reading

_AFTER_USER = r"_(?:(?P<attachment>[1-9]\d{0,17})_(?P<file>[^/]+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<user>anon_(?:\d{5}|\d*[A-Za-z][A-Za-z\d]*))" + _AFTER_USER
)
_AFTER_NAME = re.compile(r"(?P<late>LATE_|late_)?(?P<user>[1-9]\d{0,17})" + _AFTER_USER)
# As in Otter's export, lab_2027_03_01T09_41_12_104233.zip.
_TIMESTAMP = re.compile(
    r"(?<!\d)20[2-9]\d(?:_[01]\d_[0-3]\d(?:T\d\d(?:_\d+)*|(?:_\d\d){2,3})?|[01]\d[0-3]\d_\d{4,6})"
    r"(?!\d)"
)
_ENTRY = re.compile(r"(?!.*_\d+_\d+_).*_(?:text|link)\.html")
_YEAR = re.compile(r"20[2-9]\d")
_LEAST_USUAL_ID = 100
_REPEAT = re.compile(r"-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")

_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)")
_TOTAL = re.compile(r"(?:current|final|override) (?:points|score|grade)$", re.IGNORECASE)
_FIXED = {"EX": "Excused in Canvas.", "N/A": "Not assigned to this student in Canvas."}
_FEEDBACK_KINDS = (".zip", ".ipynb", ".py", ".html", ".txt")


@dataclass(frozen=True)
class _Split:
    reading: Reading
    late: bool
    file: str


class Canvas(System):
    name = "canvas"
    title = "Canvas"
    how_to_download_sheet = "In Canvas, choose Grades > Export > Export Entire Gradebook."
    how_to_upload_feedback = "In the assignment, choose Re-Upload Submissions."

    def read_names(self, paths: list[str]) -> dict[str, Named]:
        found = {path: splits for path in paths if (splits := _splits(path))}
        by_user = defaultdict(list)
        for path, splits in found.items():
            by_user[splits[0].reading.id].append(path)
        users = [own for own in by_user.values() if _is_one_user([found[path] for path in own])]
        kept = {path: found[path] for own in users for path in own}
        if not _is_download(kept, paths):
            return {}
        named = {}
        for own in users:
            hand_ins = _hand_ins({path: found[path][0] for path in own})
            for path in own:
                named[path] = _named(path, found[path], hand_ins[path], len(users) == 1)
        return named

    def has_own_id(self, origin: Origin) -> bool:
        return not origin.id.startswith("anon_")

    def made(self, sheet: Sheet, choices: Choices) -> bool:
        return sheet.has("Student", "LastName") and sheet.has("ID") and sheet.has("Section")

    def people(self, sheet: Sheet, choices: Choices) -> list[tuple[Row, Person]]:
        found = people_columns.keyed_people(sheet, sheet.named_column("ID"), self.name)
        return [(row, p) for row, p in found if not names.are_same(p.name, "Test Student")]

    def target(self, sheet: Sheet, lab: Lab, choices: Choices) -> Target:
        ids = sheet.named_column("ID")
        if sheet.column("Student", "LastName") != 0 or ids not in (1, 2):
            raise KitError(
                f"Canvas needs the names first, then ID. Put {sheet.name} in that order."
            )
        first = sheet.named_column("Section") + 1
        column = columns.assignment(sheet, _assignments(sheet, first), lab, choices.column)
        # Rows of posting policies and points possible come before the students.
        above = list(itertools.takewhile(lambda row: not row[ids], sheet.rows))
        maxima = {row[column] for row in above if re.search(r"\d", row[column])}
        out_of = choices.out_of or columns.maximum(sheet, maxima)
        return Target(column, out_of, columns.decimal_mark(sheet, range(first, column + 1)), above)

    def required_columns(self, sheet: Sheet) -> list[int]:
        return list(range(sheet.named_column("Section") + 1))

    def why_fixed(self, sheet: Sheet, row: Row, cell: str) -> str:
        return _FIXED.get(cell.upper(), "")

    def how_to_upload_sheet(self, sheet: Sheet, has_penalties: bool) -> list[str]:
        steps = ["In Canvas, choose Grades > Import."]
        if has_penalties:
            steps.append(
                "Late penalties are already taken off. A late policy in Canvas would deduct a "
                "second time: turn it off first, or run `labkit late --clear` and export again."
            )
        return steps

    def feedback_name(self, origin: Origin, graded_file: str) -> str:
        """Canvas shows feedback under the upload's own name, so it must be that kind of file."""
        # A text entry or a link is no attachment, so nothing can be sent back under its name.
        attachments = [name for name in origin.uploads if not _ENTRY.fullmatch(name)]
        usable = [name for name in attachments if name.lower().endswith(_FEEDBACK_KINDS)]
        if not usable:
            return ""
        graded = f"_{graded_file.partition('/')[0]}"
        upload = next((name for name in usable if name.endswith(graded)), usable[0])
        # On the way back, Canvas takes the first two numbers for the user and the attachment.
        safe_name = re.sub(r"_(?=\d)", "-", origin.name)
        if safe_name.isdigit():
            safe_name = f"group-{safe_name}"
        return safe_name + upload.removeprefix(origin.name)


def _splits(path: str) -> list[_Split]:
    """Each way to read a name, the likeliest first. Groups' and files' names may hold numbers."""
    if "/" in path:
        return []
    if anonymous := _ANONYMOUS.fullmatch(path):
        return [_split("", anonymous)]
    in_timestamps = {at for stamp in _TIMESTAMP.finditer(path) for at in range(*stamp.span())}
    found = []
    for start in [*(underscore.end() for underscore in re.finditer("_", path)), 0]:
        name, rest = path[: max(start - 1, 0)], _AFTER_NAME.fullmatch(path, start)
        is_flag = name.endswith(("_LATE", "_late"))
        if rest and not is_flag and rest.start("user") not in in_timestamps:
            found.append(_split(name, rest))
    # In team_1_5001_90001_lab.ipynb, the 1 is far more likely the team's number than a user's.
    return sorted(found, key=lambda s: (not s.reading.name, int(s.reading.id) < _LEAST_USUAL_ID))


def _split(name: str, rest: re.Match[str]) -> _Split:
    reading = Reading(rest["user"], name, int(rest["attachment"] or 0))
    return _Split(reading, bool(rest["late"]), rest["file"] or rest["entry"])


def _is_one_user(files: list[list[_Split]]) -> bool:
    """Canvas gives a user one name, and each attachment a number of its own."""
    certain_names = {splits[0].reading.name for splits in files if len(splits) == 1}
    attachments = {
        (PurePosixPath(splits[0].file).suffix, *(split.reading.attempt for split in splits))
        for splits in files
    }
    return len(certain_names) <= 1 and len(attachments) == len(files)


def _is_download(kept: dict[str, list[_Split]], paths: list[str]) -> bool:
    """Plain names can look like Canvas's, as `ada_2027_3_lab.ipynb` does."""
    plain = {p.split("/")[0] for p in paths if p not in kept and p.endswith((".ipynb", ".zip"))}
    readings = [splits[0].reading for splits in kept.values()]
    users = {reading.id for reading in readings if not _YEAR.fullmatch(reading.id)}
    is_convincing = len(users) > 1 or any(map(_has_real_numbers, readings))
    return len(kept) >= len(plain) and is_convincing


def _has_real_numbers(reading: Reading) -> bool:
    least = 10_000 if _YEAR.fullmatch(reading.id) else _LEAST_USUAL_ID
    return reading.attempt == 0 or reading.attempt >= least


def _hand_ins(files: dict[str, _Split]) -> dict[str, str]:
    """Label each file with its attempt. A repeated name means that two downloads were mixed."""
    hand_ins: dict[str, str] = {}
    seen: set[str] = set()
    number = 0
    for path, split in sorted(files.items(), key=lambda item: item[1].reading.attempt):
        if split.file in seen:
            number, seen = number + 1, set()
        seen.add(split.file)
        hand_ins[path] = f"{number} {split.late}"
    return hand_ins


def _named(path: str, splits: list[_Split], hand_in: str, is_alone: bool) -> Named:
    best, *others = splits
    origin = Origin(
        best.reading.id,
        best.reading.name,
        Canvas.name,
        attempt=best.reading.attempt,
        other_readings=tuple(split.reading for split in others),
        late=best.late,
        uploads=(path,),
        is_alone=is_alone,
    )
    files = [best.file]
    if not best.file.lower().endswith((".ipynb", ".zip")):
        # Canvas turns a second `helpers.py` into `helpers-1.py`, which no import would find.
        files.append(_REPEAT.sub("", best.file))
    return Named(origin, tuple(dict.fromkeys(files)), hand_in)


def _assignments(sheet: Sheet, first: int) -> list[columns.Assignment]:
    rest = list(enumerate(sheet.header))[first:]
    numbered = [(at, found) for at, heading in rest if (found := _ASSIGNMENT.fullmatch(heading))]
    if numbered:
        return [columns.Assignment(at, found["title"], found["id"]) for at, found in numbered]
    return [
        columns.Assignment(at, title) for at, title in rest if title and not _TOTAL.search(title)
    ]
