"""Copies of the gradebook as it stood before each command that changed it."""

import contextlib
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime

from autograder.gradebook.book import BACKUPS, Gradebook

KEPT = 10
_BEFORE_A_RUN = "before-run"


@contextlib.contextmanager
def changing(book: Gradebook) -> Iterator[None]:
    """One step, all saved or none. If it changes anything, what was there before is kept."""
    with book.writing():
        before, is_new = book.db.total_changes, not book.has_lab
        yield
        if book.db.total_changes != before and not is_new:
            keep(book, _BEFORE_A_RUN)
    for old in sorted((book.folder / BACKUPS).glob(f"*-{_BEFORE_A_RUN}.sqlite"))[:-KEPT]:
        old.unlink()


def keep(book: Gradebook, occasion: str) -> None:
    """Copy what was last saved. A step that is still under way is not in the copy."""
    path = book.folder / BACKUPS / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}-{occasion}.sqlite"
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(".partial")
    partial.unlink(missing_ok=True)
    with Gradebook(book.folder) as saved, contextlib.closing(sqlite3.connect(partial)) as copy:
        saved.db.backup(copy)
    partial.replace(path)
