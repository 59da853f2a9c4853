"""What the instructor has said about people: the roster, the groups, and whose a file is."""

from dataclasses import dataclass

from msgspec import Struct

from autograder.gradebook.book import Gradebook
from autograder.model.people import Person


class Match(Struct, frozen=True):
    owner: str
    """An identity of the student or group."""
    made: int


@dataclass(frozen=True)
class Sources:
    roster: list[Person]
    groups: list[Person]
    others: list[Person]
    """On neither sheet now, but the instructor has given them work or a score."""
    matches: dict[str, Match]
    """By the identity of the sender."""


def read(book: Gradebook) -> Sources:
    return Sources(
        roster=book.setting("roster", list[Person]) or [],
        groups=book.setting("groups", list[Person]) or [],
        others=book.setting("others", list[Person]) or [],
        matches=book.setting("matches", dict[str, Match]) or {},
    )


def set_roster(book: Gradebook, people: list[Person]) -> None:
    _replace(book, "roster", people)


def set_groups(book: Gradebook, people: list[Person]) -> None:
    _replace(book, "groups", people)


def set_matches(book: Gradebook, matches: dict[str, Match]) -> None:
    book.set("matches", matches)


def set_others(book: Gradebook, people: list[Person]) -> None:
    """Only those are kept whom a match or an override refers to."""
    referred = {match.owner for match in read(book).matches.values()}
    referred |= {identity for (identity,) in book.run("SELECT identity FROM overrides")}
    book.set("others", list({p.identity: p for p in people if p.identity in referred}.values()))


def _replace(book: Gradebook, sheet: str, people: list[Person]) -> None:
    staying = {person.identity for person in people}
    leaving = [p for p in book.setting(sheet, list[Person]) or [] if p.identity not in staying]
    book.set(sheet, people)
    set_others(book, [*read(book).others, *leaving])
