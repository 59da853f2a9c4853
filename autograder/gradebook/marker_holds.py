"""Which marker is working on which answers. Others are led past these, but may still mark them."""

import time
from collections.abc import Iterable

from autograder.gradebook.book import Gradebook

LASTS_SECONDS = 300


def holders(book: Gradebook, question: str) -> dict[int, str]:
    """The marker who holds each version's answer. Holds that have lapsed are left out."""
    query = "SELECT version, marker FROM holds WHERE question = ? AND until > ?"
    return dict(book.run(query, question, time.time()))


def take(book: Gradebook, question: str, marker: str, versions: Iterable[int]) -> None:
    """Hold those of these answers that nobody else does, and let go of any others."""
    now = time.time()
    with book.writing():
        query = "DELETE FROM holds WHERE question = ? AND (marker = ? OR until <= ?)"
        book.run(query, question, marker, now)
        book.db.executemany(
            "INSERT OR IGNORE INTO holds VALUES (?, ?, ?, ?)",
            [(question, version, marker, now + LASTS_SECONDS) for version in versions],
        )


def release_all(book: Gradebook, marker: str) -> None:
    book.run("DELETE FROM holds WHERE marker = ?", marker)
