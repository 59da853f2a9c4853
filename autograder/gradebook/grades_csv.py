"""`grades.csv`: one row a student."""

import csv
import io
import re
from collections.abc import Iterator

from filelock import FileLock

from autograder.gradebook import concerns, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.totals import Grade
from autograder.model.record import cell_name
from labkit import files

FILENAME = "grades.csv"
_ERRORS_SHOWN, _ERROR_LENGTH = 3, 160
_FIRST = ["student", "status"]
_LAST = ["autograded", "late_penalty", "total", "possible", "name", "notes", "roster_id", "group"]
# In much of Europe a spreadsheet starts a new cell at each semicolon.
_BEFORE_A_FORMULA = re.compile(r"(^|;)(?=[ \"]*[=+\-@])")


def write(book: Gradebook) -> None:
    # One at a time, so that a slow call cannot put older grades over a later call's.
    with FileLock(book.folder / ".table.lock"):
        questions = [
            f"{q.name} (question)" if q.name in _FIRST + _LAST else as_text(q.name)
            for q in book.lab.questions
        ]
        text = io.StringIO()
        rows = csv.writer(text)
        rows.writerow([*_FIRST, *questions, *_LAST])
        grades = totals.grades(book)
        shared_remarks = concerns.shared_remarks(grades)
        rows.writerows(_row(grade, shared_remarks) for grade in grades)
        files.write(book.folder / FILENAME, text.getvalue().encode())


def _notes(grade: Grade, shared_remarks: list[str]) -> Iterator[str]:
    """What the instructor should know about this grade, the cause of a missing one first."""
    result = grade.result
    if grade.is_excused:
        yield "Excused."
    if result.not_graded and grade.is_graded:
        yield result.not_graded
    doubts = (doubt.note(grade) for doubt in concerns.DOUBTS if doubt.applies(grade))
    yield from filter(None, doubts)
    if grade.unmarked:
        yield f"To mark: {', '.join(grade.unmarked)}."
    given = {name: score.override for name, score in grade.scores.items()}
    for name, override in [*given.items(), ("The total", grade.override)]:
        if override:
            when = " before the latest submission" if override.earlier_work else ""
            yield f"{name} was set to {override.score:g}{when}: {override.reason}"
    if grade.late.text:
        yield grade.late.text
    yield from (remark for remark in result.instructor_notes if remark not in shared_remarks)
    yield from result.notes
    for error in result.errors[:_ERRORS_SHOWN]:
        yield f"{cell_name(error.cell)}: {' '.join(error.message.split())[:_ERROR_LENGTH]}"


def _row(grade: Grade, shared_remarks: list[str]) -> list[str]:
    # A question that is part tests and part marks stays blank until both are in.
    scores = [score.points if grade.is_graded else None for score in grade.scores.values()]
    penalty = grade.penalty if grade.is_graded and not grade.override else None
    numbers = [*scores, grade.autograded, penalty, grade.total, grade.possible]
    return [
        as_text(grade.student),
        "graded" if grade.is_graded else "not graded",
        *("" if number is None else f"{number:.10g}" for number in numbers),
        as_text(grade.name),
        as_text(" | ".join(_notes(grade, shared_remarks))),
        as_text(grade.owner.row.id if grade.owner.row else ""),
        as_text(grade.owner.group),
    ]


def as_text(text: str) -> str:
    """A spreadsheet reads a leading apostrophe as "this is text"."""
    return _BEFORE_A_FORMULA.sub(r"\1'", re.sub(r"[\x00-\x1f]+", " ", text))
