"""Who is in the class, from a Canvas sheet, a Moodle worksheet or a plain list."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from autograder.lms import sheets
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError

_IDS = ("ID", "Identifier", "Student ID", "User ID", "Student number", "ID number", "SID")
_LOGINS = ("Username", "Login", "NetID", "SIS Login ID", "SIS User ID", "Email", "Email address")
_NAMES = ("Full name", "Name", "Student name", "Student", "Names", "Students")
_FIRST_NAMES = ("First name", "Given name", "Forename", "First")
_LAST_NAMES = ("Last name", "Surname", "Family name", "Last")
HEADINGS = (*_IDS, *_LOGINS, *_NAMES, *_FIRST_NAMES, *_LAST_NAMES)

_PARTICIPANT = re.compile(r"(\D{3,})([1-9]\d*)")
_LONGEST_NAME_IN_WORDS = 8
_TEST_STUDENT = (["student", "test"], ["test", "student"])


@dataclass(frozen=True)
class Person:
    student: str
    name: str
    submitted: str = ""
    """Moodle's text for the time of submission."""
    aliases: tuple[str, ...] = ()


def read_roster(path: Path, *, id_column: str = "", time_column: str = "") -> list[Person]:
    sheet = sheets.read(path, [*HEADINGS, id_column, time_column])
    found: dict[str, tuple[Row, Person]] = {}
    for row, person in people(sheet, id_column, time_column):
        first_row, first = found.setdefault(person.student, (row, person))
        if first != person:
            raise KitError(
                f"{path}: rows {first_row.number} and {row.number} are both {person.student}. "
                "Give each student an id of their own."
            )
    if not found:
        raise KitError(f"{path} lists no students.")
    return [person for _, person in found.values()]


def lms_of(sheet: Sheet, id_column: str = "") -> str:
    """Moodle translates its headers, so its worksheet is known by a column of `Participant 1`."""
    ids = sheet.named_column(id_column) if id_column else sheet.column("Identifier")
    found = [_PARTICIPANT.fullmatch(row[ids or 0]) for row in sheet.rows if row[ids or 0]]
    words = [match[1].casefold() for match in found if match]
    is_numbered = len(set(words)) == 1 and 2 * len(words) >= len(found)
    is_translated = len(sheet.header) >= 5 and sheet.column(*_NAMES, *_LAST_NAMES) is None
    if is_numbered and (ids is not None or is_translated):
        return "moodle"
    needed = [sheet.column("Student", "LastName"), sheet.column("ID"), sheet.column("Section")]
    return "" if None in needed else "canvas"


def people(sheet: Sheet, id_column: str = "", time_column: str = "") -> list[tuple[Row, Person]]:
    lms = lms_of(sheet, id_column)
    key = sheet.named_column(id_column) if id_column else sheet.column(*_IDS)
    name, first, last = (sheet.column(*names) for names in (_NAMES, _FIRST_NAMES, _LAST_NAMES))
    others = [
        column for heading in (*_IDS, *_LOGINS) if (column := sheet.column(heading)) is not None
    ]
    when = sheet.column("Last modified (submission)")
    when = sheet.named_column(time_column) if time_column else when
    rows = sheet.rows
    if lms == "moodle" and sheet.column("Identifier") is None:
        key, name, others = (key if id_column else 0), 1, [2]
    elif not sheet.has_header:
        rows, key, name, others = [sheet.head, *rows], 0, min(1, len(sheet.header) - 1), [1, 2]

    found = []
    for row in rows:
        called = row[name] or f"{row[first]} {row[last]}".strip()
        aliases = [row[column] for column in (key, *others)]
        student = re.sub(r"^(\d+)\.0+$", r"\1", row[key])
        if lms == "moodle":
            student = numbered[2] if (numbered := _PARTICIPANT.fullmatch(student)) else ""
        elif not lms:
            student = student or next(filter(None, [*aliases, called]), "")
        if student and not (lms == "canvas" and _words(called) in _TEST_STUDENT):
            aliases += [alias.partition("@")[0] for alias in aliases]
            aliases += [f"{row[last]} {row[first]}", *_both_ways(called)]
            if not sheet.has_header:
                aliases += _both_ways(f"{row[0]}, {row[1]}")
            known = tuple(dict.fromkeys(filter(str.strip, aliases)))
            found.append((row, Person(student, called or student, row[when].strip("-"), known)))
    return found


def match(people: Iterable[Person], students: Iterable[str]) -> dict[str, Person]:
    """By key, or else by a name or login that points to one person only. Nobody is guessed."""
    by_key = {person.student: person for person in people}
    by_alias: dict[str, set[str]] = defaultdict(set)
    for person in by_key.values():
        for alias in (person.student, *_both_ways(person.name), *person.aliases):
            by_alias["".join(_words(alias))].add(person.student)
    keys = {s: s if s in by_key else _named_in(s, by_alias) for s in students}
    claims = Counter(keys.values())
    return {s: by_key[key] for s, key in keys.items() if key and (key == s or claims[key] == 1)}


def _named_in(student: str, by_alias: dict[str, set[str]]) -> str:
    """A file's name may say more than who it is by, as `ada-quill-lab-2` does."""
    words = _words(student)
    named: set[str] = set()
    reach = 0
    for start in range(len(words)):
        longest = len(words) if start == 0 else min(len(words), start + _LONGEST_NAME_IN_WORDS)
        for end in range(longest, max(start, reach), -1):
            run = "".join(words[start:end])
            # A short number may be a year or a lab's, and a short word anything.
            is_telling = end - start == len(words) or len(run) >= (5 if run.isascii() else 2)
            if is_telling and run in by_alias:
                named, reach = named | by_alias[run], end
                break
    return named.pop() if len(named) == 1 else ""


def _both_ways(name: str) -> list[str]:
    family, comma, given = name.partition(",")
    if not comma:
        given, _, family = name.rpartition(" ")
    return [name, f"{given} {family}".strip(), f"{family} {given}".strip()]


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
