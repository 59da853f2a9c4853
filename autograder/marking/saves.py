"""What the marking page changes. Each change says what it saw, and is refused if that has moved."""

from typing import TypeVar

import msgspec
from flask import Blueprint, g, request
from msgspec import Struct

from autograder.gradebook import marks, overrides, rubric
from autograder.gradebook.people import decisions
from autograder.marking.views import student_key

routes = Blueprint("saves", __name__)

T = TypeVar("T")


class _Marks(Struct):
    revisions: dict[int, int]
    mark: marks.Mark | None


class _NewItem(Struct):
    text: str
    points: float


class _ItemPoints(Struct):
    item: int
    points: float
    was: float


class _Item(Struct):
    item: int


class _Comment(Struct):
    text: str


class _Version(Struct):
    version: int


class _Override(Struct):
    question: str
    revision: int
    score: float | None
    reason: str = ""


@routes.post("/questions/<question>/marks")
def mark(question: str) -> str:
    sent = _sent(_Marks)
    revisions = {student_key(number): revision for number, revision in sent.revisions.items()}
    marks.save(g.book, question, revisions, sent.mark)
    return "Saved"


@routes.post("/questions/<question>/add-item")
def add_item(question: str) -> str:
    sent = _sent(_NewItem)
    rubric.add_item(g.book, question, sent.text, sent.points)
    return "Saved"


@routes.post("/questions/<question>/item-points")
def item_points(question: str) -> str:
    sent = _sent(_ItemPoints)
    rubric.set_points(g.book, question, sent.item, sent.points, sent.was)
    return "Saved"


@routes.post("/questions/<question>/remove-item")
def remove_item(question: str) -> str:
    rubric.remove_item(g.book, question, _sent(_Item).item)
    return "Saved"


@routes.post("/questions/<question>/add-comment")
def add_comment(question: str) -> str:
    rubric.add_comment(g.book, rubric.marked_question(g.book, question).name, _sent(_Comment).text)
    return "Saved"


@routes.post("/questions/<question>/remove-comment")
def remove_comment(question: str) -> str:
    rubric.remove_comment(g.book, question, _sent(_Comment).text)
    return "Saved"


@routes.post("/students/<int:number>/override")
def override(number: int) -> str:
    sent = _sent(_Override)
    overrides.save(
        g.book, student_key(number), sent.question, sent.revision, sent.score, sent.reason
    )
    return "Saved"


@routes.post("/students/<int:number>/version")
def version(number: int) -> str:
    decisions.choose(g.book, student_key(number), _sent(_Version).version)
    return "Saved"


def _sent(kind: type[T]) -> T:
    return msgspec.json.decode(request.get_data(), type=kind)
