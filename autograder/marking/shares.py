"""Keep each request within its marker's share of the questions and students."""

from flask import abort, g, request

from autograder.gradebook import overrides, rubric
from autograder.gradebook.people import enrolment


def check_address() -> None:
    """Runs before every view, so no route that names a question or a student can forget to."""
    named = request.view_args or {}
    if "question" in named:
        check_question(rubric.marked_question(g.book, named["question"]).name)
    if "number" in named:
        _, student = enrolment.find(g.book, student_key(named["number"]))
        if not g.marker.has_student(student):
            abort(403, f"Student {named['number']} is not in your section.")


def check_question(name: str) -> None:
    if not g.marker.has_question(name):
        what = "A student's whole grade" if name == overrides.TOTAL else name
        abort(403, f"{what} is not yours to mark. You mark {g.marker.share}.")


def student_key(number: int) -> str:
    key = enrolment.key_of(g.book, number)
    if key is None:
        abort(404, f"There is no student {number}.")
    return key
