"""Who changed each mark, override and rubric item, when, and what it was before.

Values are kept in words, as they stood then, so a later change to the rubric rewrites no entry.
"""

from datetime import UTC, datetime, timedelta
from typing import Literal

import msgspec
from msgspec import Struct

from autograder.gradebook.book import Gradebook, as_json
from autograder.gradebook.people.students import Student

INSTRUCTOR = "Instructor"
"""The author of what is done at the address that `labkit mark` prints."""
MASTER = "The master"
"""The author of a rubric change that came with a new build of the lab."""

_PAUSE_IN_TYPING = timedelta(minutes=1)
_COLUMNS = "author, kind, question, before, after, version, identity, items, time"


class Entry(Struct, frozen=True):
    author: str
    kind: Literal["mark", "override", "rubric", "version"]
    question: str
    before: str
    after: str
    """For a choice of version, `before` and `after` are the versions' ids."""
    version: int | None = None
    """The work that was marked or chosen."""
    identity: str | None = None
    """The student whose score was overridden."""
    items: list[int] = []
    """The rubric items that the mark has, or the one that was changed."""
    time: datetime = msgspec.field(default_factory=lambda: datetime.now(UTC))


def record(book: Gradebook, entry: Entry) -> None:
    if entry.before != entry.after:
        *values, items, time = msgspec.structs.astuple(entry)
        query = f"INSERT INTO history ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        book.run(query, *values, as_json(items), time.isoformat())


def record_typing(book: Gradebook, entry: Entry) -> None:
    """A comment is saved as it is typed. Unbroken typing by one marker makes one entry."""
    latest = book.run(
        """SELECT id, author, time FROM history WHERE version = ? AND question = ?
        ORDER BY id DESC LIMIT 1""",
        entry.version,
        entry.question,
    )
    for id_, author, time in latest.fetchall():
        if author == entry.author and entry.time - datetime.fromisoformat(time) < _PAUSE_IN_TYPING:
            query = "UPDATE history SET after = ?, time = ? WHERE id = ?"
            book.run(query, entry.after, entry.time.isoformat(), id_)
            return
    record(book, entry)


def of_student(book: Gradebook, student: Student) -> list[Entry]:
    """All that has moved their grade, the latest first."""
    entries = _read(
        book,
        """kind = 'rubric' OR version IN (SELECT value FROM json_each(?))
        OR identity IN (SELECT value FROM json_each(?))""",
        as_json(student.versions),
        as_json(student.identities),
    )
    # A change to a rubric item concerns them only once one of their marks has had it.
    # Marks from format 1 have no author, and no entry.
    in_old_marks = book.run(
        """SELECT value FROM answers, json_each(mark, '$.items')
        WHERE author IS NULL AND version IN (SELECT value FROM json_each(?))""",
        as_json(student.versions),
    )
    used = {item for (item,) in in_old_marks}
    found = []
    for entry in reversed(entries):
        if entry.kind == "mark":
            used.update(entry.items)
        if entry.kind != "rubric" or used.intersection(entry.items):
            found.append(entry)
    return found[::-1]


def of_rubrics(book: Gradebook) -> list[Entry]:
    """The latest first."""
    return _read(book, "kind = 'rubric'")


def forget(book: Gradebook, versions: list[int], identities: list[str]) -> None:
    book.run(
        """DELETE FROM history WHERE version IN (SELECT value FROM json_each(?))
        OR identity IN (SELECT value FROM json_each(?))""",
        as_json(versions),
        as_json(identities),
    )


def _read(book: Gradebook, condition: str, *values: object) -> list[Entry]:
    rows = book.run(f"SELECT {_COLUMNS} FROM history WHERE {condition} ORDER BY id DESC", *values)
    stored = (dict(zip(_COLUMNS.split(", "), row, strict=True)) for row in rows)
    decoded = [fields | {"items": msgspec.json.decode(fields["items"])} for fields in stored]
    return msgspec.convert(decoded, list[Entry])
