"""The lab, and what the grader found in each version of the students' work."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook import marks, rubric
from autograder.gradebook.book import Gradebook, as_json
from autograder.model.lab import Lab
from autograder.model.record import Result


class Inputs(Struct, frozen=True):
    """Digests of everything that decides a result, apart from the work itself."""

    tests: str
    environment: str


def set_lab(book: Gradebook, lab: Lab, tests: str) -> list[str]:
    """Start a gradebook's lab, or bring it up to date. Returns what the instructor should know."""
    with book.writing():
        book.set("lab", lab)
        book.set("tests", tests)
        notices = [
            f"{question.name}: {text!r} has left the rubric. Marks that use it keep it."
            for question in lab.questions
            for text in rubric.follow_master(book, question)
        ]
    book.lab = lab
    return notices


def set_waiting(book: Gradebook, version: int, waiting: bool) -> None:
    """A version that is waiting has no grade, so a run that is cut short leaves none stale."""
    query = "UPDATE versions SET waiting = ? WHERE id = ? AND waiting != ?"
    book.run(query, waiting, version, waiting)


def store(book: Gradebook, version: int, result: Result, inputs: Inputs) -> None:
    answers = [replace(answer, outputs=[]) for answer in result.answers]
    brief = replace(result, cells=[], answers=answers, runs=[])
    with book.writing():
        book.run(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
            version,
            inputs.tests,
            inputs.environment,
            as_json(brief),
            as_json(result),
        )
        marks.note_answers(book, version, result)
        set_waiting(book, version, False)


def whole(book: Gradebook, version: int | None) -> Result | None:
    """With its cells and figures. None if there is none."""
    stored = book.value("SELECT whole FROM results WHERE version = ?", version)
    return None if stored is None else msgspec.json.decode(stored, type=Result)


def brief(book: Gradebook, version: int | None) -> Result | None:
    """The last result without its cells and figures, even while a newer one is awaited."""
    stored = book.value("SELECT brief FROM results WHERE version = ?", version)
    return None if stored is None else msgspec.json.decode(stored, type=Result)


def current(book: Gradebook, version: int) -> tuple[Result, Inputs] | None:
    """The brief result and what made it. None while the version waits to be graded."""
    row = book.run(
        """SELECT brief, tests, environment FROM results JOIN versions ON id = version
        WHERE version = ? AND NOT waiting""",
        version,
    ).fetchone()
    if row is None:
        return None
    stored, tests, environment = row
    return msgspec.json.decode(stored, type=Result), Inputs(tests, environment)


def settled(book: Gradebook) -> dict[int, Inputs]:
    """The inputs of each stored result. The grader's faults are left out, to be retried."""
    rows = book.run(
        """SELECT version, tests, environment FROM results
        WHERE NOT json_extract(brief, '$.grader_fault')"""
    )
    return {version: Inputs(*digests) for version, *digests in rows}
