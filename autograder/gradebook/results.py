"""The lab, its students, and what the grader found for each."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook import marks, rubric
from autograder.gradebook.book import Gradebook, as_json
from autograder.model.lab import Lab
from autograder.model.record import Result


class Inputs(Struct, frozen=True):
    """Digests of everything that decides a result."""

    work: str
    tests: str
    environment: str


def set_lab(book: Gradebook, lab: Lab, tests: str) -> None:
    """Start a gradebook's lab, or bring it up to date."""
    with book.writing():
        book.set("lab", lab)
        book.set("tests", tests)
        for question in lab.questions:
            rubric.follow_master(book, question)
    book.lab = lab


def enrol(book: Gradebook, student: str, name: str = "") -> None:
    """Add a student. One who is there already keeps their name, unless another is given."""
    book.run(
        """INSERT INTO students (key, name) VALUES (?, ?)
        ON CONFLICT (key) DO UPDATE SET name = excluded.name WHERE length(excluded.name)""",
        *(student, name),
    )


def remove(book: Gradebook, student: str) -> None:
    """Delete a student, with their result, marks and overrides."""
    with book.writing():
        number = book.number(student)
        for table in ("answers", "overrides", "results"):
            book.run(f"DELETE FROM {table} WHERE student = ?", number)
        book.run("DELETE FROM students WHERE number = ?", number)


def set_origin(book: Gradebook, student: str, lms: str, feedback_name: str, late: bool) -> None:
    """What the LMS's download says about a submission."""
    query = "UPDATE students SET lms = ?, feedback_name = ?, flagged_late = ? WHERE key = ?"
    book.run(query, lms, feedback_name, late, student)


def set_waiting(book: Gradebook, student: str, waiting: bool) -> None:
    """A student who is waiting has no grade, so a run that is cut short leaves none stale."""
    book.run("UPDATE students SET waiting = ? WHERE key = ?", waiting, student)


def store(book: Gradebook, student: str, result: Result, inputs: Inputs) -> None:
    brief = replace(result, cells=[], answers=[])
    with book.writing():
        number = book.number(student)
        book.run(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
            *(number, inputs.work, inputs.tests, inputs.environment),
            *(as_json(brief), as_json(result)),
        )
        marks.follow_result(book, number, result, inputs.work)
        set_waiting(book, student, False)


def load(book: Gradebook, student: str) -> Result | None:
    """The whole result, with cells and figures. None if nothing of theirs has been graded."""
    whole = book.value("SELECT whole FROM results WHERE student = ?", book.number(student))
    return None if whole is None else msgspec.json.decode(whole, type=Result)


def brief(book: Gradebook, student: str) -> Result | None:
    """The last result without its cells and figures, even while a newer one is awaited."""
    stored = book.value("SELECT brief FROM results WHERE student = ?", book.number(student))
    return None if stored is None else msgspec.json.decode(stored, type=Result)


def settled(book: Gradebook) -> dict[str, Inputs]:
    """The inputs of each result that would come out the same again: all but the grader's faults."""
    rows = book.run(
        """SELECT key, work, tests, environment FROM results JOIN students ON student = number
        WHERE NOT json_extract(brief, '$.grader_fault')"""
    )
    return {key: Inputs(*digests) for key, *digests in rows}
