"""Who is in the class: those who handed in, and those on the roster, which is remembered."""

from dataclasses import replace

from autograder.batch.summary import say
from autograder.gradebook import results
from autograder.gradebook.book import Gradebook
from autograder.lms.roster import Person, match
from autograder.model.errors import KitError
from autograder.submissions.find import Submission

_HAS_NO_WORK = "NOT waiting AND number NOT IN (SELECT student FROM results)"


def roster(book: Gradebook) -> list[Person]:
    return book.setting("roster", list[Person]) or []


def enrol(book: Gradebook, found: list[Submission], new_roster: list[Person] | None) -> None:
    if new_roster:
        book.set("roster", new_roster)
    people = roster(book)
    known = {key for (key,) in book.run("SELECT key FROM students")}
    absent = {key for (key,) in book.run(f"SELECT key FROM students WHERE {_HAS_NO_WORK}")}
    handed_in = (known - absent) | {submission.student for submission in found}
    matched = match(people, sorted(handed_in))
    for student, person in matched.items():
        # Work has come under another name, such as a file's. It takes over the roster's row.
        if student not in known and person.student in absent - handed_in:
            book.run("UPDATE students SET key = ? WHERE key = ?", student, person.student)
    for submission in found:
        _take(book, submission, is_new=submission.student not in known)
    for student, person in matched.items():
        results.enrol(book, student, person.name)
    seen = {person.student for person in matched.values()}
    missing = {person.student: person for person in people if person.student not in seen}
    for person in missing.values():
        results.enrol(book, person.student, person.name)
    for student in absent - handed_in - missing.keys():
        # Off the roster, or found under another name. A grade that a person gave is kept.
        unused = "key = ? AND number NOT IN (SELECT student FROM overrides)"
        book.run(f"DELETE FROM students WHERE {unused}", student)
    for student in handed_in if people else ():
        query = "UPDATE students SET off_roster = ? WHERE key = ?"
        book.run(query, student not in matched, student)


def drop(book: Gradebook, students: tuple[str, ...], found: list[Submission]) -> None:
    for student in students:
        if any(submission.student == student for submission in found):
            raise KitError(f"{student} is still among the submissions. Take their files out first.")
        # No error, so that the same command can be run again to resume.
        if book.value("SELECT number FROM students WHERE key = ?", student) is None:
            say(f"There is no student {student!r} to drop.")
        else:
            results.remove(book, student)


def identify(book: Gradebook, rows: list[Person]) -> dict[str, str]:
    """For rows of a sheet, by their `student`: the key of the one student that each points to."""
    names = dict(book.run("SELECT key, name FROM students"))
    listed = match(roster(book), names)
    people = [
        replace(listed[key], student=key, aliases=(listed[key].student, *listed[key].aliases))
        if key in listed
        else Person(key, name)
        for key, name in names.items()
    ]
    by_row = {
        row: person.student for row, person in match(people, (r.student for r in rows)).items()
    }
    return by_row | {row.student: key for key, row in match(rows, names).items()}


def _take(book: Gradebook, submission: Submission, is_new: bool) -> None:
    # A file that was sent by hand does not undo what the LMS said about its student.
    results.enrol(book, submission.student, submission.name if is_new or submission.lms else "")
    if submission.lms:
        origin = (submission.lms, submission.feedback_name, submission.late)
        results.set_origin(book, submission.student, *origin)
