"""What only the instructor can decide: whose a file is, which version counts, what to delete."""

from autograder.gradebook import history, versions
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people import enrolment, latest, sources
from autograder.gradebook.people.directory import Group, Member, Sender
from autograder.gradebook.people.enrolment import Class
from autograder.gradebook.people.sources import Match
from autograder.gradebook.versions import Version
from autograder.model.errors import KitError
from autograder.model.people import Person
from autograder.submissions import layout
from autograder.submissions.text import label
from labkit.phrases import listed

FORGET = "none"


def match(book: Gradebook, name: str, student: str) -> set[int]:
    """Say that the work called `name` is by `student`. Returns its versions."""
    with book.writing():
        found, given = enrolment.work_out(book), sources.read(book)
        senders = _senders_called(found, label(name))
        if not senders:
            unmatched = [each.key for each in found.students.values() if each.is_unmatched]
            hint = f" Still to match: {listed(unmatched, 20)}." if unmatched else ""
            raise KitError(f"No work in {book.folder} is called {name!r}.{hint}")
        moved = {sender.identity for sender in senders}
        matches = {key: value for key, value in given.matches.items() if key not in moved}
        others = given.others
        if student != FORGET:
            owner = _owner_called(found, label(student), has_roster=bool(given.roster))
            if owner is None:
                others = [*others, Person(label(student), label(student))]
            identity = _identity(owner, moved) if owner else others[-1].identity
            # What was said to be by the same person as this work goes along with it.
            moved |= {key for key, value in matches.items() if value.owner in moved}
            matches |= dict.fromkeys(moved, Match(identity, book.tick()))
        sources.set_matches(book, matches)
        sources.set_others(book, others)
        enrolment.update(book)
        return {version.id for sender in senders for version in sender.versions}


def choose(book: Gradebook, key: str, version: int, author: str = history.INSTRUCTOR) -> None:
    """Make one of a student's versions count, for their group too."""
    with book.writing():
        _, student = enrolment.find(book, key)
        if version not in student.versions:
            raise KitError("That version is no longer this student's. Reload the page.")
        for each in student.versions:
            book.run("UPDATE versions SET chosen = 0 WHERE id = ?", each)
        # To choose the latest is to go back to the usual rule, so that a resubmission will count.
        usual = latest.latest(versions.read(book, student.versions), lambda _: 0)
        if [each.id for each in usual] != [version]:
            book.run("UPDATE versions SET chosen = ? WHERE id = ?", book.tick(), version)
        was = str(student.counted or "")
        history.record(book, history.Entry(author, "version", "", was, str(version), version))
        enrolment.update(book)


def drop(book: Gradebook, name: str) -> list[Version] | None:
    """Delete a row's work, marks and history. Returns its versions, or None for no such row."""
    found, given = enrolment.work_out(book), sources.read(book)
    member = found.member(name)
    senders = member.senders if member else _senders_called(found, name)
    if not member and not senders:
        return None
    gone = {sender.identity for sender in senders}
    gone |= {row.identity for row in member.rows} if member else set()
    dropped = [version for sender in senders for version in sender.versions]
    for version in dropped:
        versions.remove(book, version.id)
    history.forget(book, [version.id for version in dropped], list(gone))
    for identity in gone:
        book.run("DELETE FROM overrides WHERE identity = ?", identity)
    matches = {key: m for key, m in given.matches.items() if not {key, m.owner} & gone}
    sources.set_matches(book, matches)
    sources.set_others(book, given.others)
    return dropped


def _senders_called(found: Class, name: str) -> list[Sender]:
    """By a row's key in grades.csv, or by a file's own name."""
    member = found.member(name)
    if member and not member.rows:
        return member.senders
    owners: list[Member | Group] = [*found.directory.members, *found.directory.groups.values()]
    senders = [sender for owner in owners for sender in owner.senders]
    for text in (name, layout.stem(name)):
        if called := [sender for sender in senders if sender.label == text]:
            return called
    return member.senders if member else []


def _owner_called(found: Class, text: str, has_roster: bool) -> Member | Group | None:
    """None for somebody whom no sheet has named yet."""
    member = found.member(text)
    directory = found.directory
    known = [each for each in directory.index.named_by(text) if not each.is_unmatched]
    if member and not (member.is_unmatched and known):
        return member
    owners: list[Member | Group] = [*known, *directory.groups_named(text)]
    if len(owners) == 1:
        return owners[0]
    if owners:
        raise KitError(f"{text} could be {' or '.join(sorted(map(str, owners)))}. Give an id.")
    if has_roster:
        like = " or ".join(sorted(str(each) for each in directory.index.like(text) if each.rows))
        hint = f" Did you mean {like}?" if like else ""
        raise KitError(f"Nobody on the roster is called {text!r}.{hint}")
    return None


def _identity(owner: Member | Group, moved: set[str]) -> str:
    """An identity of the owner's that does not belong to the work that is being `moved`."""
    if isinstance(owner, Group):
        return owner.identity
    if owner.rows:
        return owner.rows[0].identity
    staying = [sender for sender in owner.senders if sender.identity not in moved]
    return (staying or owner.senders)[0].identity
