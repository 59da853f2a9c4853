"""Rubrics and reusable comments. A mark holds ids of items, so an item's points are stored once."""

import contextlib
import math
from collections.abc import Iterator

from msgspec import Struct

from autograder.gradebook import history, item_identity
from autograder.gradebook.book import Conflict, Gradebook
from autograder.gradebook.history import INSTRUCTOR, MASTER
from autograder.model.errors import KitError
from autograder.model.lab import Question, RubricItem
from labkit.phrases import count

MAX_TEXT = 20_000


class Item(Struct, frozen=True):
    id: int
    text: str
    points: float
    range: tuple[float, float] | None
    in_master: bool


def items(book: Gradebook, question: str) -> list[Item]:
    """The master's items in its order, then the others."""
    rows = book.run(
        """SELECT id, text, coalesce(edited_points, points), low, high, position
        FROM rubric_items WHERE question = ? ORDER BY position IS NULL, position, id""",
        question,
    )
    return [
        Item(id_, text, points, None if low is None else (low, high), position is not None)
        for id_, text, points, low, high, position in rows
    ]


def add_item(
    book: Gradebook, question: str, text: str, points: float, author: str = INSTRUCTOR
) -> int:
    """Adding the very same item again changes nothing."""
    most, text = marked_question(book, question).manual_points, checked_text(text, "A rubric item")
    check_points(points, -most, most)
    with _recorded(book, question, author):
        for item in items(book, question):
            if item.text == text and item.points != points:
                raise KitError(f"The rubric has this item, for {count(item.points, 'point')}.")
            if item.text == text:
                return item.id
        query = "INSERT INTO rubric_items (question, text, points) VALUES (?, ?, ?) RETURNING id"
        return int(book.value(query, question, text, points))


def set_points(
    book: Gradebook, question: str, item: int, points: float, was: float, author: str = INSTRUCTOR
) -> None:
    """Change an item for everybody who has it. `was` is the value that the marker saw."""
    most = marked_question(book, question).manual_points
    with _recorded(book, question, author):
        found = next((each for each in items(book, question) if each.id == item), None)
        if found is None or found.points != was:
            raise Conflict("This rubric item was changed somewhere else.")
        check_points(points, *(found.range or (-most, most)))
        book.run("UPDATE rubric_items SET edited_points = ? WHERE id = ?", points, item)


def remove_item(book: Gradebook, question: str, item: int, author: str = INSTRUCTOR) -> None:
    with _recorded(book, question, author):
        if item in _in_use(book, question):
            raise KitError("Some marks use this item. Take it off them, or set its points to 0.")
        query = "DELETE FROM rubric_items WHERE question = ? AND id = ? AND position IS NULL"
        if not book.run(query, question, item).rowcount:
            raise KitError("Only an item that is not in the master can be removed here.")


def comments(book: Gradebook, question: str) -> list[str]:
    rows = book.run("SELECT text FROM comments WHERE question = ? ORDER BY rowid", question)
    return [text for (text,) in rows]


def add_comment(book: Gradebook, question: str, text: str) -> None:
    text = checked_text(text, "A comment")
    book.run("INSERT OR IGNORE INTO comments VALUES (?, ?)", question, text)


def remove_comment(book: Gradebook, question: str, text: str) -> None:
    """Stop offering a comment. The marks that have it keep it."""
    book.run("DELETE FROM comments WHERE question = ? AND text = ?", question, text)


def follow_master(book: Gradebook, question: Question) -> list[str]:
    """Copy the master's rubric. Marks stay with an item that is moved, or mended.

    An item that has gone is kept while marks use it, so that nobody's score or reason changes
    unasked. Returns the texts of those that have just gone in this way.
    """
    if not items(book, question.name):
        return _copy_from_master(book, question)
    with _recorded(book, question.name, MASTER):
        return _copy_from_master(book, question)


def _copy_from_master(book: Gradebook, question: Question) -> list[str]:
    rows = book.run(
        "SELECT id, text, points, master_id, position FROM rubric_items WHERE question = ?",
        question.name,
    ).fetchall()
    stored = {id_: RubricItem(text, points, id=own) for id_, text, points, own, _ in rows}
    ids = item_identity.pair_up(stored, question.rubric)
    kept = []
    for id_, text, _, _, position in rows:
        if position is not None and id_ not in ids.values():
            book.run("UPDATE rubric_items SET position = NULL WHERE id = ?", id_)
            if id_ in _in_use(book, question.name):
                kept.append(text)
            else:
                book.run("DELETE FROM rubric_items WHERE id = ?", id_)
    for at, new in enumerate(question.rubric):
        low, high = new.range or (None, None)
        # A marker's edit lasts until the master itself gives the item other points.
        book.run(
            """INSERT INTO rubric_items VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?) ON CONFLICT (id) DO
            UPDATE SET position = excluded.position, text = excluded.text, low = excluded.low,
            high = excluded.high, points = excluded.points, master_id = excluded.master_id,
            edited_points = CASE WHEN points = excluded.points THEN edited_points END""",
            ids.get(at),
            question.name,
            at,
            new.text,
            new.points,
            low,
            high,
            new.id,
        )
    return kept


def marked_question(book: Gradebook, name: str) -> Question:
    for question in book.lab.questions:
        if question.name == name and question.manual_points:
            return question
    raise KitError(f"{name} is not a question that a person marks.")


def check_points(points: float, least: float, most: float) -> None:
    if not (math.isfinite(points) and least <= points <= most):
        raise KitError(f"Give between {least:g} and {most:g} points, not {points:g}.")


def checked_text(text: str, what: str) -> str:
    if not 0 < len(text.strip()) <= MAX_TEXT:
        raise KitError(f"{what} needs some text, of at most {MAX_TEXT:,} characters.")
    return text.strip()


@contextlib.contextmanager
def _recorded(book: Gradebook, question: str, author: str) -> Iterator[None]:
    """A transaction, after which each item that has changed is entered in the history."""

    def in_words() -> dict[int, str]:
        return {i.id: f"{count(i.points, 'point')}: {i.text}" for i in items(book, question)}

    with book.writing():
        before = in_words()
        yield
        after = in_words()
        for id_ in before | after:
            values = (before.get(id_, "No such item"), after.get(id_, "Removed"))
            history.record(book, history.Entry(author, "rubric", question, *values, items=[id_]))


def _in_use(book: Gradebook, question: str) -> set[int]:
    query = "SELECT DISTINCT value FROM answers, json_each(mark, '$.items') WHERE question = ?"
    return {item for (item,) in book.run(query, question)}
