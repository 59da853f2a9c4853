"""What the marking page changes. Each change says what it saw, and is refused if that has moved."""

import gzip
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, g, request
from msgspec import Struct

from autograder.gradebook import marker_holds, overrides, rubric
from autograder.gradebook.people import decisions
from autograder.marking import exchange, shares, views
from autograder.marking.shares import student_key

routes = Blueprint("saves", __name__)

T = TypeVar("T")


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
def mark(question: str) -> Response:
    sent = _sent(exchange.Sent)
    state = msgspec.json.encode(views.state(question, sent))
    if sent.saves:
        g.publisher.is_stale.set()
    # The reply lists the whole class, and one is sent after every key that the marker presses.
    if request.accept_encodings["gzip"]:
        packed = gzip.compress(state, compresslevel=1)
        return Response(packed, mimetype="application/json", headers={"Content-Encoding": "gzip"})
    return Response(state, mimetype="application/json")


@routes.post("/questions/<question>/leave")
def leave(question: str) -> str:
    marker_holds.take(g.book, question, g.marker.name, [])
    return "Left"


@routes.post("/questions/<question>/add-item")
def add_item(question: str) -> str:
    sent = _sent(_NewItem)
    rubric.add_item(g.book, question, sent.text, sent.points, g.marker.name)
    return _saved()


@routes.post("/questions/<question>/item-points")
def item_points(question: str) -> str:
    sent = _sent(_ItemPoints)
    rubric.set_points(g.book, question, sent.item, sent.points, sent.was, g.marker.name)
    return _saved()


@routes.post("/questions/<question>/remove-item")
def remove_item(question: str) -> str:
    rubric.remove_item(g.book, question, _sent(_Item).item, g.marker.name)
    return _saved()


@routes.post("/questions/<question>/add-comment")
def add_comment(question: str) -> str:
    rubric.add_comment(g.book, question, _sent(_Comment).text)
    return _saved()


@routes.post("/questions/<question>/remove-comment")
def remove_comment(question: str) -> str:
    rubric.remove_comment(g.book, question, _sent(_Comment).text)
    return _saved()


@routes.post("/students/<int:number>/override")
def override(number: int) -> str:
    sent = _sent(_Override)
    shares.check_question(sent.question)
    student, author = student_key(number), g.marker.name
    overrides.save(g.book, student, sent.question, sent.revision, sent.score, sent.reason, author)
    return _saved()


@routes.post("/students/<int:number>/version")
def version(number: int) -> str:
    shares.check_question(overrides.TOTAL)
    decisions.choose(g.book, student_key(number), _sent(_Version).version, g.marker.name)
    return _saved()


def _saved() -> str:
    g.publisher.is_stale.set()
    return "Saved"


def _sent(kind: type[T]) -> T:
    return msgspec.json.decode(request.get_data(), type=kind)
