"""Scores that a person has set, each with a reason, in place of the ones worked out."""

from msgspec import Struct

from autograder.gradebook import history, rubric, versions
from autograder.gradebook.book import Conflict, Gradebook, as_json
from autograder.gradebook.people import enrolment
from autograder.gradebook.people.students import Student
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from labkit.phrases import count

TOTAL = ""
"""In place of a question's name: the final grade, which no late penalty changes."""


class Override(Struct, frozen=True):
    score: float
    reason: str
    earlier_work: bool
    """The student has handed in something else since. The override still counts."""


def possible(lab: Lab) -> dict[str, float]:
    """What each question is worth, and TOTAL."""
    worth = {q.name: q.possible for q in lab.questions}
    return worth | {TOTAL: round(sum(worth.values()), 6)}


def revisions(book: Gradebook, student: str) -> dict[str, int]:
    """The revision to pass to `save`, for each question and TOTAL."""
    latest = _latest(book, enrolment.find(book, student)[1])
    return dict.fromkeys(possible(book.lab), 0) | {name: row[0] for name, row in latest.items()}


def save(
    book: Gradebook,
    student: str,
    question: str,
    revision: int,
    score: float | None,
    reason: str = "",
    author: str = history.INSTRUCTOR,
) -> None:
    """Replace a question's whole score, or the total. A score of None removes the override."""
    if question not in possible(book.lab):
        raise KitError(f"There is no question called {question}.")
    if score is not None:
        rubric.check_points(score, 0, possible(book.lab)[question])
        reason = rubric.checked_text(reason, "The reason for an override")
    with book.writing():
        if revisions(book, student)[question] != revision:
            raise Conflict("This score was changed somewhere else.")
        _, found = enrolment.find(book, student)
        identity, before = found.identities[0], _in_words(book, found, question)
        book.run(
            "INSERT INTO overrides VALUES (NULL, ?, ?, ?, ?, ?)",
            identity,
            question,
            score,
            reason,
            versions.work_digest(book, found.counted),
        )
        after = _in_words(book, found, question)
        entry = history.Entry(author, "override", question, before, after, identity=identity)
        history.record(book, entry)


def in_force(book: Gradebook, student: Student) -> dict[str, Override]:
    """By question, or TOTAL."""
    return {
        question: Override(score, reason, work != versions.work_digest(book, student.counted))
        for question, (_, score, reason, work) in _latest(book, student).items()
        if score is not None
    }


def identities(book: Gradebook) -> set[str]:
    """Those under which a score was ever set. No other student has an override."""
    return {identity for (identity,) in book.run("SELECT DISTINCT identity FROM overrides")}


def _in_words(book: Gradebook, student: Student, question: str) -> str:
    override = in_force(book, student).get(question)
    if override is None:
        return "No override"
    given_for = ", for earlier work" if override.earlier_work else ""
    return f"{count(override.score, 'point')}{given_for}: {override.reason}"


def _latest(book: Gradebook, student: Student) -> dict[str, tuple[int, float | None, str, str]]:
    rows = book.run(
        """SELECT question, id, score, reason, work FROM overrides
        WHERE identity IN (SELECT value FROM json_each(?)) ORDER BY id""",
        as_json(student.identities),
    )
    return {question: (id_, score, reason, work) for question, id_, score, reason, work in rows}
