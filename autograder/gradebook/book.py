"""The SQLite file in a results folder: opening it, and changing it one whole step at a time."""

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

VERSION = 1
FILENAME = "gradebook.sqlite"
_PATIENCE_SECONDS = 60


class Conflict(KitError):
    """Somebody else changed this first. Nothing was saved."""


class Gradebook:
    """Use in a `with` block. It is cheap to open, and each thread needs its own."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder, self.path = folder, folder / FILENAME
        if not (create or self.path.is_file()):
            raise KitError(f"{folder} holds no gradebook. Give the --out folder of `labkit grade`.")
        self.db = sqlite3.connect(self.path, timeout=_PATIENCE_SECONDS, isolation_level=None)
        try:
            self._check_version(create)
        except BaseException as error:
            self.__exit__(type(error), error)
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, *traceback: object) -> None:
        self.db.close()
        if isinstance(error, sqlite3.DatabaseError):
            raise KitError(f"{self.path} cannot be used: {error}.") from error

    @cached_property
    def lab(self) -> Lab:
        if lab := self.setting("lab", Lab):
            return lab
        raise KitError(f"Nothing has been graded into {self.folder} yet.")

    def setting(self, name: str, kind: type[T]) -> T | None:
        stored = self.value("SELECT value FROM settings WHERE name = ?", name)
        return None if stored is None else msgspec.json.decode(stored, type=kind)

    def set(self, name: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, as_json(value))

    def run(self, query: str, *values: object) -> sqlite3.Cursor:
        return self.db.execute(query, values)

    def value(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        return next((row[0] for row in self.run(query, *values).fetchall()), None)

    def number(self, student: str) -> int:
        number: int | None = self.value("SELECT number FROM students WHERE key = ?", student)
        if number is None:
            raise KitError(f"There is no student {student!r} in {self.folder}.")
        return number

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

    def _check_version(self, create: bool) -> None:
        version = self.value("PRAGMA user_version")
        if version > VERSION:
            raise KitError(f"{self.path} was written by a newer labkit. Upgrade to open it.")
        if version == 0 and (not create or self.value("SELECT count(*) FROM sqlite_master")):
            raise KitError(f"{self.path} is not a labkit gradebook.")
        if version == 0:
            # With a write-ahead log, readers never wait for a writer.
            self.value("PRAGMA journal_mode = WAL")
            schema = Path(__file__).with_name("schema.sql").read_text("utf-8")
            self.db.executescript(f"BEGIN; {schema} PRAGMA user_version = {VERSION}; COMMIT;")


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
