"""Make a results folder's gradebook ready for use: create it, check it, or upgrade it."""

import contextlib
import sqlite3
from pathlib import Path

from autograder.gradebook import backups, migration
from autograder.gradebook.book import FILENAME, FORMAT, Gradebook
from autograder.model.errors import KitError
from autograder.terminal import say
from labkit import files

_SCHEMA = Path(__file__).with_name("schema.sql")


def create(folder: Path) -> None:
    """The file appears whole or not at all, so an empty one is always a sign of damage."""
    with (
        files.replacing(folder / FILENAME) as partial,
        contextlib.closing(sqlite3.connect(partial)) as db,
    ):
        db.executescript(f"BEGIN; {_SCHEMA.read_text('utf-8')} COMMIT;")
        db.execute(f"PRAGMA user_version = {FORMAT}")
        # With a write-ahead log, readers never wait for a writer.
        db.execute("PRAGMA journal_mode = WAL")


def prepare(folder: Path) -> None:
    """Refuse a gradebook that is damaged or too new, and upgrade an old one."""
    with Gradebook(folder) as book:
        found = book.value("PRAGMA user_version")
        if found > FORMAT:
            raise KitError(f"{book.path} was written by a newer labkit. Upgrade to open it.")
        if found < 1:
            raise book.damaged("it is not a labkit gradebook")
        if (verdict := book.value("PRAGMA quick_check(1)")) != "ok":
            raise book.damaged(verdict.splitlines()[-1])
        if found < FORMAT:
            _upgrade(book)


def _upgrade(book: Gradebook) -> None:
    with book.writing():
        # Another command may have upgraded it while this one waited.
        if book.value("PRAGMA user_version") == 1:
            backups.keep(book, "format-1")
            migration.from_format_1(book, _SCHEMA.read_text("utf-8"))
            book.run(f"PRAGMA user_version = {FORMAT}")
            say(f"Upgraded {book.path}. The old one is kept in {book.folder / 'backups'}.")
