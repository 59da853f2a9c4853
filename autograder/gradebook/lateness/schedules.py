"""Sheets that give students a time or an extension.

Each sheet is remembered, since its student may turn up only in a later run. The same file, given
again, replaces what it said before. Where two disagree, the one given later wins.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from autograder.batch import enrolment
from autograder.batch.summary import say
from autograder.gradebook.book import Gradebook
from autograder.lms import roster, sheets
from autograder.lms.roster import Person
from autograder.lms.sheets import Row, Sheet
from autograder.model.errors import KitError
from autograder.submissions.text import listed

T = TypeVar("T")

_LIKE_A_TIME = re.compile(r"\d[-/.]\d+[-/.]\d|\d:\d\d|\d \w+,? \d{4}|^[\d.]+ ?(d|days?|h|hours?)$")


@dataclass(frozen=True)
class Schedule(Generic[T]):
    name: str
    stored: type[dict[str, list[tuple[Person, T]]]]
    """Each source's rows, the earliest source first."""
    headings: tuple[str, ...]
    give: Callable[[Gradebook, str, T | None], None]

    def read(
        self, path: Path, id_column: str, value_column: str, parse: Callable[[str, str], T]
    ) -> list[tuple[Person, T]]:
        """`parse` is given a cell and its column's heading."""
        headings = [*roster.HEADINGS, *self.headings, "date", "time", id_column, value_column]
        sheet = sheets.read(path, headings)
        columns = [sheet.named_column(value_column)] if value_column else self._columns(sheet)
        people = roster.people(sheet, id_column) or roster.people(sheet, sheet.header[0])
        named = {row.number: person for row, person in people}
        found: dict[str, tuple[int, Person, T]] = {}
        for row in _rows(sheet):
            cell = " ".join(row[column] for column in columns).strip()
            is_heading = row is sheet.head and not re.search(r"\d", cell)
            if is_heading or cell in ("", "-"):
                continue
            if (person := named.get(row.number)) is None:
                raise KitError(f"{path}, row {row.number}: no student is named.")
            try:
                value = parse(cell, sheet.header[columns[0]])
            except KitError as error:
                raise KitError(f"{path}, row {row.number}: {error}") from None
            first, _, other = found.setdefault(person.student, (row.number, person, value))
            if other != value:
                raise KitError(
                    f"{path}: rows {first} and {row.number} disagree about {person.student}. "
                    "Keep one."
                )
        return [(person, value) for _, person, value in found.values()]

    def remember(
        self, book: Gradebook, source: str, rows: list[tuple[Person, T]], yields: bool = False
    ) -> None:
        """A source that `yields` loses to every other."""
        sources = self._sources(book)
        if sources.get(source) != rows:
            sources.pop(source, None)
            book.set(self.name, {source: rows} | sources if yields else sources | {source: rows})

    def apply(self, book: Gradebook) -> None:
        if not (sources := self._sources(book)):
            return
        values: dict[str, T] = {}
        for source, rows in sources.items():
            keys = enrolment.identify(book, [person for person, _ in rows])
            values |= {keys[p.student]: value for p, value in rows if p.student in keys}
            if strangers := [person.student for person, _ in rows if person.student not in keys]:
                say(f"{Path(source).name}: no one student here answers to {listed(strangers)}.")
        for (student,) in book.run("SELECT key FROM students").fetchall():
            self.give(book, student, values.get(student))

    def _sources(self, book: Gradebook) -> dict[str, list[tuple[Person, T]]]:
        return book.setting(self.name, self.stored) or {}

    def _columns(self, sheet: Sheet) -> list[int]:
        day, time = sheet.column("date"), sheet.column("time")
        if (named := sheet.column(*self.headings)) is not None:
            return [named]
        if day is not None and time is not None:
            return [day, time]
        rows = _rows(sheet)
        columns = range(1, len(sheet.header))
        likely = [at for at in columns if any(_LIKE_A_TIME.search(row[at]) for row in rows)]
        if len(likely) != 1:
            raise KitError(
                f"{sheet.name} needs a column of students and one headed {self.headings[0]!r}. "
                f"{sheet.choices()}"
            )
        return likely


def _rows(sheet: Sheet) -> list[Row]:
    return sheet.rows if sheet.has_header else [sheet.head, *sheet.rows]
