"""Copies of the gradebook as it stood before each command that changed it."""

import contextlib
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime

from autograder.gradebook.book import BACKUPS, Gradebook
from labkit import files

KEPT = 10
_BEFORE_A_RUN = "before-run"


@contextlib.contextmanager
def changing(book: Gradebook) -> Iterator[None]:
    """A transaction. If it changes anything, a backup of the earlier state is kept."""
    with book.writing():
        before, is_new = book.db.total_changes, not book.has_lab
        yield
        if book.db.total_changes != before and not is_new:
            keep(book, _BEFORE_A_RUN)
    for old in sorted((book.folder / BACKUPS).glob(f"*-{_BEFORE_A_RUN}.sqlite"))[:-KEPT]:
        old.unlink()


def keep(book: Gradebook, occasion: str) -> None:
    """Copy what was last committed. An open transaction is not in the copy."""
    path = book.folder / BACKUPS / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}-{occasion}.sqlite"
    with (
        files.replacing(path) as partial,
        Gradebook(book.folder) as saved,
        contextlib.closing(sqlite3.connect(partial)) as copy,
    ):
        saved.db.backup(copy)
