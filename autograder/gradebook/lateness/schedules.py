"""The times and extensions that sheets and options have given, and whom each is for.

Rows are stored as they were given, since a row's student may turn up only in a later run.
"""

import itertools
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath
from typing import Generic, TypeVar

from msgspec import Struct

from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness.late import Extension
from autograder.gradebook.people.directory import Directory, Member
from autograder.model.people import Person
from labkit.phrases import listed

T = TypeVar("T")

ROSTER = "The roster"
"""The source of times that came in the roster. Any other sheet or option overrules it."""
_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")


class Entry(Struct, Generic[T], frozen=True):
    source: str
    """A sheet's path, or an option."""
    person: Person
    value: T
    given: int
    """When the source first said this. Of two entries for one student, the later counts."""


@dataclass(frozen=True)
class Schedule(Generic[T]):
    """Everybody's times, or everybody's extensions, stored in the setting `name`."""

    name: str
    stored_as: type[list[Entry[T]]]

    def entries(self, book: Gradebook) -> list[Entry[T]]:
        return book.setting(self.name, self.stored_as) or []

    def set(self, book: Gradebook, entries: list[Entry[T]]) -> None:
        book.set(self.name, entries)

    def store_sheet(
        self, book: Gradebook, source: str, rows: list[tuple[Person, T]]
    ) -> list[Person]:
        """Replace what this sheet said before. Returns those who are no longer on it."""
        entries = self.entries(book)
        earlier = {each for each in {e.source for e in entries} if _is_same_sheet(source, each)}
        before = {entry.person.id: entry for entry in entries if entry.source in earlier}
        # An unchanged row keeps its age, so that running a command again undoes nothing.
        ages = {
            person.id: before[person.id].given
            for person, value in rows
            if person.id in before and before[person.id].value == value
        }
        now = book.tick() if len(ages) < len(rows) and source != ROSTER else 0
        new = [Entry(source, person, value, ages.get(person.id, now)) for person, value in rows]
        self.set(book, [*(entry for entry in entries if entry.source not in earlier), *new])
        staying = {person.id for person, _ in rows}
        return [entry.person for key, entry in before.items() if key not in staying]

    def store_option(self, book: Gradebook, source: str, person: Person, value: T) -> None:
        others = [entry for entry in self.entries(book) if entry.source != source]
        self.set(book, [*others, Entry(source, person, value, book.tick())])

    def values(
        self, book: Gradebook, directory: Directory, keys: dict[Member, str]
    ) -> tuple[dict[Member, T], list[str]]:
        """Each student's value, and a sentence for each sheet with rows that fit no one student."""
        by_key = {key: member for member, key in keys.items()}
        counting: dict[Member, Entry[T]] = {}
        notices = []
        for source, own in itertools.groupby(self.entries(book), lambda entry: entry.source):
            entries, unknown = list(own), []
            links = directory.link([entry.person for entry in entries])
            for entry, fits in zip(entries, links, strict=True):
                members = members_meant(entry.person, fits, directory, by_key)
                if not members:
                    unknown.append(entry.person.id)
                for member in members:
                    counting[member] = _later(counting.get(member, entry), entry)
            if unknown:
                name = PurePath(source).name
                notices.append(f"{name}: no one student here answers to {listed(unknown)}.")
        return {member: entry.value for member, entry in counting.items()}, notices


TIMES = Schedule("times", list[Entry[datetime]])
EXTENSIONS: Schedule[Extension | None] = Schedule("extensions", list[Entry[Extension | None]])


def members_meant(
    person: Person, fits: set[Member], directory: Directory, by_key: dict[str, Member]
) -> list[Member]:
    """One student, or all of a group. Nobody, if the row could mean more than one."""
    if person.is_only_a_name and person.id in by_key:
        return [by_key[person.id]]
    # Work that is still unmatched does not make its likely owner's name ambiguous.
    fits = {member for member in fits if not member.is_unmatched} or fits
    groups = directory.groups_named(person.id) if person.is_only_a_name else []
    if len(fits) + len(groups) != 1:
        return []
    return groups[0].members if groups else list(fits)


def _later(one: Entry[T], other: Entry[T]) -> Entry[T]:
    return other if other.given >= one.given else one


def _is_same_sheet(source: str, earlier: str) -> bool:
    """A browser saves a second `e.csv` as `e (1).csv`, perhaps not where the first has been put."""
    paths = PurePath(source), PurePath(earlier)
    names = {_DOWNLOADED_AGAIN.sub("", path.stem).casefold() for path in paths}
    is_numbered = any(_DOWNLOADED_AGAIN.search(path.stem) for path in paths)
    return source == earlier or (len(names) == 1 and is_numbered)
