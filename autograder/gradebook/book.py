"""The SQLite file in a results folder, and its transactions."""

import contextlib
import sqlite3
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from autograder.model.errors import KitError
from autograder.model.lab import Lab

T = TypeVar("T")

FORMAT = 2
FILENAME = "gradebook.sqlite"
BACKUPS = "backups"
_PATIENCE_SECONDS = 60
_NOT_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class Conflict(KitError):
    """Somebody else changed this first. Nothing was saved."""


class Gradebook:
    """Use in a `with` block. It is cheap to open, and each thread needs its own.

    A command first calls `opening.prepare`, which creates, checks and upgrades the file.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / FILENAME
        if not self.path.is_file():
            raise KitError(f"{folder} holds no gradebook. Give the --out folder of `labkit grade`.")
        # SQLite would take an empty file for a new database, and delete the log beside it.
        if not self.path.stat().st_size:
            raise self.damaged("it is empty")
        self.db = sqlite3.connect(self.path, timeout=_PATIENCE_SECONDS, isolation_level=None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, *traceback: object) -> None:
        self.db.close()
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise KitError(f"{self.path} cannot be used: {error}.") from error
        if isinstance(error, sqlite3.DatabaseError | msgspec.DecodeError | UnicodeDecodeError):
            raise self.damaged(str(error)[:200]) from error

    def damaged(self, cause: str) -> KitError:
        problem = f"{self.path} is damaged ({cause}), so nothing was changed."
        return KitError(f"{problem} {how_to_restore(self.folder)}")

    @cached_property
    def lab(self) -> Lab:
        if lab := self.setting("lab", Lab):
            return lab
        raise KitError(f"Nothing has been graded into {self.folder} yet.")

    @property
    def has_lab(self) -> bool:
        """False until a first run has begun."""
        return self.setting("tests", str) is not None

    def setting(self, name: str, kind: type[T]) -> T | None:
        stored = self.value("SELECT value FROM settings WHERE name = ?", name)
        return None if stored is None else msgspec.json.decode(stored, type=kind)

    def set(self, name: str, value: object) -> None:
        self.run(
            """INSERT INTO settings VALUES (?, ?) ON CONFLICT (name)
            DO UPDATE SET value = excluded.value WHERE value != excluded.value""",
            name,
            as_json(value),
        )

    def tick(self) -> int:
        """A number higher than any before it, to put events in order without trusting a clock."""
        now = (self.setting("ticks", int) or 0) + 1
        self.set("ticks", now)
        return now

    def run(self, query: str, *values: object) -> sqlite3.Cursor:
        return self.db.execute(query, values)

    def value(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next((row[0] for row in self.run(query, *values).fetchall()), None)

    def writing(self) -> contextlib.AbstractContextManager[None]:
        """All of the block is saved, or none. Other writers wait their turn."""
        return self._transaction("BEGIN IMMEDIATE")

    def reading(self) -> contextlib.AbstractContextManager[None]:
        """The block sees the gradebook as it stood at one moment."""
        return self._transaction("BEGIN")

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self.db.in_transaction:
            yield
            return
        self.run(begin)
        with self.db:
            yield


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def how_to_restore(folder: Path) -> str:
    backups = sorted((folder / BACKUPS).glob("*.sqlite"))
    if not backups:
        return "Put back a copy of it, or grade again into a new --out folder."
    return (
        f"To restore it, stop any labkit command, move {FILENAME} and any -wal and -shm files "
        f"beside it elsewhere, and copy {backups[-1]} to {folder / FILENAME}."
    )
