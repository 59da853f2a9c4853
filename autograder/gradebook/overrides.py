"""Scores that a person has set, each with a reason, in place of the ones worked out."""

from msgspec import Struct

from autograder.gradebook import rubric
from autograder.gradebook.book import Conflict, Gradebook
from autograder.model.errors import KitError
from autograder.model.lab import Lab

TOTAL = ""
"""In place of a question's name: the final grade, which no late penalty changes."""


class Override(Struct, frozen=True):
    score: float
    reason: str
    earlier_work: bool
    """The student has handed in something else since. The override still counts."""


def possible(lab: Lab) -> dict[str, float]:
    """What each question is worth, and TOTAL."""
    worth = {q.name: round(q.auto_points + q.manual_points, 6) for q in lab.questions}
    return worth | {TOTAL: round(sum(worth.values()), 6)}


def versions(book: Gradebook, student: str) -> dict[str, int]:
    """The version to pass to `save`, for each question and TOTAL."""
    query = "SELECT question, version FROM overrides WHERE student = ?"
    return dict.fromkeys(possible(book.lab), 0) | dict(book.run(query, book.number(student)))


def save(
    book: Gradebook,
    student: str,
    question: str,
    version: int,
    score: float | None,
    reason: str = "",
) -> None:
    """Replace a question's whole score, or the total. A score of None removes the override."""
    if question not in possible(book.lab):
        raise KitError(f"There is no question called {question}.")
    if score is not None:
        rubric.check_points(score, 0, possible(book.lab)[question])
        reason = rubric.checked_text(reason, "The reason for an override")
    with book.writing():
        if versions(book, student)[question] != version:
            raise Conflict("This score was changed somewhere else. Not saved.")
        number = book.number(student)
        work = book.value("SELECT work FROM results WHERE student = ?", number) or ""
        book.run(
            "INSERT OR REPLACE INTO overrides VALUES (?, ?, ?, ?, ?, ?)",
            *(number, question, version + 1, score, reason, work),
        )


def in_force(book: Gradebook) -> dict[tuple[int, str], Override]:
    """By student's number and question."""
    rows = book.run(
        """SELECT student, question, score, reason, overrides.work != coalesce(results.work, '')
        FROM overrides LEFT JOIN results USING (student) WHERE score IS NOT NULL"""
    )
    return {(n, name): Override(score, why, bool(old)) for n, name, score, why, old in rows}
