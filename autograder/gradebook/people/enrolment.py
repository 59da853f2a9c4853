"""The gradebook's list of students, kept in step with the versions and the instructor's sheets."""

from dataclasses import dataclass

import msgspec

from autograder.gradebook import versions
from autograder.gradebook.book import Gradebook, as_json
from autograder.gradebook.lateness import schedules
from autograder.gradebook.people import ownership, sources, students
from autograder.gradebook.people.directory import Directory, Member
from autograder.gradebook.people.students import Student
from autograder.model import names
from autograder.model.errors import KitError
from autograder.model.people import Person

_DECODE = msgspec.json.Decoder(Student).decode


@dataclass(frozen=True)
class Class:
    directory: Directory
    students: dict[Member, Student]
    notices: list[str]
    """A sentence for each sheet of times or extensions with rows that fit no one student."""

    def member(self, key: str) -> Member | None:
        return next((member for member, s in self.students.items() if s.key == key), None)


def work_out(book: Gradebook, sheet: list[Person] | None = None) -> Class:
    """The class as the stored facts make it, with an LMS's `sheet` as one more roster."""
    given, lab = sources.read(book), book.lab
    directory = ownership.work_out([lab.name, lab.title], given, versions.read(book), sheet or [])
    keys = students.keys(directory.members)
    times, time_notices = schedules.TIMES.values(book, directory, keys)
    extensions, extension_notices = schedules.EXTENSIONS.values(book, directory, keys)
    has_roster = bool(given.roster or sheet)
    found = {
        member: students.describe(
            member, keys[member], given.matches, times, extensions.get(member), has_roster
        )
        for member in directory.members
    }
    return Class(directory, found, [*time_notices, *extension_notices])


def update(book: Gradebook) -> Class:
    """Call after any change to the versions, the sheets or the matches. Numbers are kept."""
    with book.writing():
        found, before = work_out(book), stored(book)
        numbers = _numbers(before, list(found.students.values()))
        kept = {n for student, n in numbers if n is not None and before[n] == student}
        for outdated in before.keys() - kept:
            book.run("DELETE FROM students WHERE number = ?", outdated)
        for student, number in sorted(numbers, key=lambda pair: pair[0].key):
            if number in kept:
                continue
            row = (number, student.key, student.counted, as_json(student))
            book.run("INSERT INTO students VALUES (?, ?, ?, ?)", *row)
            was = before[number].counted if number else None
            if student.counted and student.counted != was:
                _carry_marks(book, student.counted, student.versions, was)
    return found


def stored(book: Gradebook) -> dict[int, Student]:
    """By number, in order of key."""
    rows = book.run("SELECT number, student FROM students ORDER BY key")
    return {number: _DECODE(student) for number, student in rows}


def find(book: Gradebook, key: str) -> tuple[int, Student]:
    """The student's number, and the student."""
    row = book.run("SELECT number, student FROM students WHERE key = ?", key).fetchone()
    if row is None:
        raise KitError(f"There is no student {key!r} in {book.folder}.")
    number, student = row
    return number, _DECODE(student)


def key_of(book: Gradebook, number: int) -> str | None:
    key: str | None = book.value("SELECT key FROM students WHERE number = ?", number)
    return key


def keys_with_version(book: Gradebook, version: int) -> list[str]:
    """The students for whom this version counts: one, or a whole group."""
    return [key for (key,) in book.run("SELECT key FROM students WHERE counted = ?", version)]


def key_called(book: Gradebook, text: str) -> str:
    """The key of the one student who has this key, id, login or full name."""
    found = work_out(book)
    if found.member(text):
        return text
    index = found.directory.index
    named = [found.students[member] for member in index.named_by(text)]
    if len(named) == 1:
        return named[0].key
    near = named or [found.students[member] for member in index.like(text)]
    options = " or ".join(sorted(names.label(student.key, student.name) for student in near))
    advice = f"Did you mean {options}?" if options else "Use `student` from grades.csv."
    raise KitError(f"No one student in {book.folder} is called {text!r}. {advice}")


def teammates(book: Gradebook, student: Student) -> dict[int, Student]:
    """The rest of their group, by number."""
    if not student.group:
        return {}
    everybody = stored(book).items()
    return {n: s for n, s in everybody if s.group == student.group and s.key != student.key}


def _numbers(before: dict[int, Student], now: list[Student]) -> list[tuple[Student, int | None]]:
    """Each student takes the number of a row that was theirs, if there is one."""
    free = {student.identities[0]: number for number, student in before.items()}
    numbers: dict[str, int] = {}
    # Everybody's first identity is tried before anybody's second, which may be a whole group's.
    for place in range(max((len(student.identities) for student in now), default=0)):
        for student in now:
            if student.key in numbers or place >= len(student.identities):
                continue
            if student.identities[place] in free:
                numbers[student.key] = free.pop(student.identities[place])
    return [(student, numbers.get(student.key)) for student in now]


def _carry_marks(book: Gradebook, counted: int, own: list[int], was: int | None) -> None:
    """Copy marks to the version that now counts, from the student's other versions.

    Only an unmarked answer takes one, and it counts only if the answer has not changed.
    """
    if own == [counted] and was is None:
        return
    values = {"counted": counted, "own": as_json(own), "was": was}
    book.db.execute(
        """INSERT OR IGNORE INTO answers (question, version) SELECT DISTINCT question, :counted
        FROM answers WHERE version IN (SELECT value FROM json_each(:own))""",
        values,
    )
    book.db.execute(
        """UPDATE answers SET (mark, marked_digest, marked_work, author) = (
            SELECT mark, marked_digest, marked_work, author FROM answers AS other
            WHERE other.question = answers.question AND other.mark IS NOT NULL
            AND other.version IN (SELECT value FROM json_each(:own))
            ORDER BY other.marked_digest IS (
                SELECT digest FROM answers WHERE version = :counted AND question = other.question
            ) DESC, other.version IS :was DESC, other.version DESC
        ) WHERE version = :counted AND mark IS NULL""",
        values,
    )
    # A page that still shows the other version must not be able to mark this one.
    book.db.execute(
        """UPDATE answers SET revision = 1 + (
            SELECT max(revision) FROM answers AS other WHERE other.question = answers.question
            AND (other.version IN (SELECT value FROM json_each(:own)) OR other.version = :was)
        ) WHERE version = :counted""",
        values,
    )
