"""Upgrade a gradebook of format 1, in which each student had one result and nothing else."""

from datetime import datetime
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook.book import Gradebook, as_json
from autograder.gradebook.lateness.late import Extension
from autograder.gradebook.lateness.schedules import EXTENSIONS, ROSTER, TIMES, Entry, Schedule
from autograder.gradebook.people import enrolment, sources
from autograder.gradebook.people.students import Student
from autograder.lms import canvas, moodle
from autograder.model.people import Origin, Person

T = TypeVar("T")

_TABLES = ("settings", "students", "results", "answers", "rubric_items", "comments", "overrides")


class _OldPerson(Struct):
    student: str
    name: str
    submitted: str = ""
    aliases: tuple[str, ...] = ()


def from_format_1(book: Gradebook, schema: str) -> None:
    """Call inside a transaction. Each student's number becomes the id of their one version."""
    for table in _TABLES:
        book.run(f"ALTER TABLE {table} RENAME TO old_{table}")
    without_comments = "\n".join(line.partition("--")[0] for line in schema.splitlines())
    for statement in without_comments.split(";"):
        book.run(statement)
    _copy_tables(book)
    if book.has_lab:
        _make_versions(book)
        _convert_sheets(book)
        students = _place_students(book)
        _move_overrides(book, students)
        _keep_lateness(book, students)
    for table in _TABLES:
        book.run(f"DROP TABLE old_{table}")


def _copy_tables(book: Gradebook) -> None:
    book.run("INSERT INTO settings SELECT * FROM old_settings")
    book.run("INSERT INTO rubric_items SELECT *, '' FROM old_rubric_items")
    book.run("INSERT INTO comments SELECT * FROM old_comments ORDER BY rowid")
    book.run(
        """INSERT INTO answers SELECT *, NULL, student IN (
            SELECT student FROM old_results WHERE json_array_length(brief, '$.flags')
        ) FROM old_answers"""
    )
    book.run(
        "INSERT INTO results SELECT student, tests, environment, brief, whole FROM old_results"
    )


def _make_versions(book: Gradebook) -> None:
    rows = book.run(
        """SELECT number, key, name, lms, feedback_name, flagged_late, waiting,
        work, json_extract(brief, '$.filename')
        FROM old_students JOIN old_results ON student = number"""
    ).fetchall()
    now = book.tick()
    for number, key, name, lms, prefix, flagged, waiting, work, filename in rows:
        origin = _origin(key, name, lms, prefix, filename)
        if origin.lms == canvas.Canvas.name:
            origin = replace(origin, late=bool(flagged))
        book.run(
            "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
            number,
            origin.id,
            as_json(origin),
            work,
            work,
            now,
            waiting,
        )


def _origin(key: str, name: str, lms: str, prefix: str, filename: str) -> Origin:
    """Format 1 kept only the start of the LMS's name for a file. It did not keep a file's place."""
    if not lms:
        return Origin(key, key)
    path = prefix + (filename.partition("/")[0] or "upload")
    system = canvas.Canvas() if lms == canvas.Canvas.name else moodle.Moodle()
    named = system.read_names([path]).get(path)
    if named is None or (lms == moodle.Moodle.name and named.origin.id != key):
        return Origin(key, name, lms, uploads=(path if system.name == "canvas" else prefix,))
    return replace(named.origin, is_alone=False)


def _convert_sheets(book: Gradebook) -> None:
    for name in ("roster", "roster read"):
        book.set(name, [_person(old) for old in book.setting(name, list[_OldPerson]) or []])
    _convert_schedule(book, TIMES, dict[str, list[tuple[_OldPerson, datetime]]])
    _convert_schedule(book, EXTENSIONS, dict[str, list[tuple[_OldPerson, Extension | None]]])
    # Somebody with no work, who was kept only because their score had been set.
    rows = book.run(
        """SELECT key, name FROM old_students WHERE number NOT IN (SELECT id FROM versions)
        AND number IN (SELECT student FROM old_overrides)"""
    )
    listed = {person.id for person in sources.read(book).roster}
    book.set("others", [Person(key, name) for key, name in rows if key not in listed])


def _convert_schedule(
    book: Gradebook, schedule: Schedule[T], old_type: type[dict[str, list[tuple[_OldPerson, T]]]]
) -> None:
    entries = []
    for source, rows in (book.setting(schedule.name, old_type) or {}).items():
        given = 0 if source == ROSTER else book.tick()
        entries += [Entry(source, _person(old), value, given) for old, value in rows]
    schedule.set(book, entries)


def _person(old: _OldPerson) -> Person:
    """The old aliases also held the name in each order, which is no id."""
    ids = [a for a in old.aliases if a not in (old.student, old.name) and " " not in a]
    first, lms = old.aliases[0] if old.aliases else "", ""
    # Moodle's first alias is its identifier, such as `Participant 5521` for student 5521.
    if first != old.student and first.endswith(old.student):
        ids, lms = [first, *ids], moodle.Moodle.name
    return Person(old.student, old.name, tuple(dict.fromkeys(ids)), lms, submitted=old.submitted)


def _place_students(book: Gradebook) -> dict[int, Student]:
    """Who each old row has become, by its number."""
    now = list(enrolment.work_out(book).students.values())
    by_version = {version: student for student in now for version in student.versions}
    by_id = {student.row.id: student for student in now if student.row}
    placed = {}
    for number, key in book.run("SELECT number, key FROM old_students").fetchall():
        if student := by_version.get(number) or by_id.get(key):
            placed[number] = student
            row = (number, student.key, student.counted, as_json(student))
            book.run("INSERT OR IGNORE INTO students VALUES (?, ?, ?, ?)", *row)
    return placed


def _move_overrides(book: Gradebook, students: dict[int, Student]) -> None:
    rows = book.run("SELECT student, question, score, reason, work FROM old_overrides").fetchall()
    for number, *rest in rows:
        identity = students[number].identities[0]
        book.run("INSERT INTO overrides VALUES (NULL, ?, ?, ?, ?, ?)", identity, *rest)


def _keep_lateness(book: Gradebook, students: dict[int, Student]) -> None:
    """Format 1 matched sheets more loosely. Nobody loses a time or an extension that they had."""
    rows = book.run("SELECT number, submitted_at, extension FROM old_students").fetchall()
    for number, time, extension in rows:
        if (student := students.get(number)) is None:
            continue
        source, person = f"--extend {student.key}", Person(student.key)
        if time and not student.submitted:
            TIMES.store_option(book, source, person, datetime.fromisoformat(time))
        if extension and not student.extension:
            given = msgspec.json.decode(extension, type=Extension)
            EXTENSIONS.store_option(book, source, person, given)
    enrolment.update(book)
