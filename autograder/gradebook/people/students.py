"""Each student as every output sees them: their key, their work, and what is in doubt."""

import itertools
from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from autograder.gradebook.lateness.late import Extension
from autograder.gradebook.people import latest
from autograder.gradebook.people.directory import Member, Sender
from autograder.gradebook.people.sources import Match
from autograder.gradebook.versions import Version
from autograder.lms import systems
from autograder.model import names
from autograder.model.people import Origin, Person


class Student(Struct, frozen=True):
    key: str
    """Their `student` in grades.csv."""
    name: str
    identities: list[str]
    """Every name under which a score may have been set for them. New ones go under the first."""
    row: Person | None
    """From the roster, or else from another of the instructor's sheets."""
    group: str
    group_identities: list[str]
    """Those of `identities` that the whole group shares."""
    versions: list[int]
    """Their own and their group's."""
    counted: int | None
    """The version that their grade comes from."""
    lms: str
    """Where the version that counts came from. Empty if it was given by hand."""
    upload: Origin | None
    """Their latest attempt in the LMS, to which feedback is attached."""
    submitted: datetime | None
    flagged_late: bool | None
    extension: Extension | None
    undecided: str = ""
    """Why no version counts, although they have some."""
    passed_over: str = ""
    """A sentence, if work that came later does not count."""
    hold: str = ""
    """Why their grade must not be exported yet."""
    is_unmatched: bool = False
    off_roster: bool = False
    may_be_another_students: bool = False
    """They are not on the roster, and their work could be that of somebody who is."""


def keys(members: list[Member]) -> dict[Member, str]:
    """Each member's key. If two would share one, a student on the roster keeps it unchanged."""
    found: dict[Member, str] = {}
    taken: set[str] = set()
    for member in sorted(members, key=lambda m: (not m.is_on_roster, m.is_unmatched, not m.rows)):
        found[member] = next(key for key in _possible_keys(member) if key not in taken)
        taken.add(found[member])
    return found


def describe(
    member: Member,
    key: str,
    matches: dict[str, Match],
    times: dict[Member, datetime],
    extension: Extension | None,
    has_roster: bool,
) -> Student:
    team = member.sharing
    shared = member.group.senders if member.group else []
    senders = [*shared, *(sender for each in team for sender in each.senders)]
    versions = sorted((v for sender in senders for v in sender.versions), key=lambda v: v.id)

    def matched_at(version: Version) -> int:
        return matches[version.sender].made if version.sender in matches else 0

    counting = latest.counting(versions, matched_at)
    counted = counting[0] if len(counting) == 1 else None
    attempts = latest.latest_attempts([version for version in versions if version.origin.lms])
    # A file that was sent by hand does not undo what the LMS said about its student.
    timed = counted if counted and counted.origin.lms else next(iter(attempts), None)
    submitted = next((times[each] for each in [member, *team] if each in times), None)
    if timed and timed.origin.handed_in and (timed.chosen or not submitted):
        submitted = timed.origin.handed_in
    return Student(
        key=key,
        name=_name(member),
        identities=_identities(member, shared),
        row=member.rows[0] if member.rows else None,
        group=member.group.name if member.group else "",
        group_identities=[sender.identity for sender in shared],
        versions=[version.id for version in versions],
        counted=counted.id if counted else None,
        lms=counted.origin.lms if counted else "",
        upload=_upload(member, senders),
        submitted=submitted,
        flagged_late=timed.origin.late if timed else None,
        extension=extension,
        undecided=_why_undecided(counting) if len(counting) > 1 else "",
        passed_over=_passed_over(counted, versions, attempts) if counted else "",
        hold=member.hold,
        is_unmatched=member.is_unmatched,
        off_roster=has_roster and not member.is_on_roster,
        may_be_another_students=bool(versions) and not _is_known(member),
    )


def _possible_keys(member: Member) -> Iterator[str]:
    key = _usual_key(member)
    yield key
    yield names.label(key, _name(member))
    yield from (f"{key} ({number})" for number in itertools.count(2))


def _usual_key(member: Member) -> str:
    """The LMS's id, or else a plain file's name, or else the roster's id."""
    if not member.rows:
        return member.senders[0].label
    if with_ids := _under_own_id(member):
        return with_ids[0].label
    own = [sender for sender in member.senders if not sender.is_matched]
    if own and not any(sender.origin.lms for sender in own):
        return own[0].origin.id
    return member.rows[0].id


def _name(member: Member) -> str:
    return member.rows[0].name if member.rows else member.senders[0].origin.name


def _under_own_id(member: Member) -> list[Sender]:
    """What came from an LMS under an id that its sheet uses too."""
    from_lms = [sender for sender in member.senders if sender.origin.lms and not sender.is_matched]
    return [s for s in from_lms if systems.BY_NAME[s.origin.lms].has_own_id(s.origin)]


def _is_known(member: Member) -> bool:
    """Whether the roster, the instructor or an id that only a student can have says who it is."""
    if member.is_on_roster:
        return True
    if member.is_unmatched:
        return False
    if any(sender.is_matched for sender in member.senders):
        return True
    return any(not systems.BY_NAME[s.origin.lms].ids_are_ambiguous for s in _under_own_id(member))


def _identities(member: Member, shared: list[Sender]) -> list[str]:
    """An LMS's own id comes first, because it outlasts any change of roster."""
    known_as: list[Sender | Person] = [
        *_under_own_id(member),
        *member.rows,
        *member.senders,
        *shared,
    ]
    return list(dict.fromkeys(each.identity for each in known_as))


def _upload(member: Member, senders: list[Sender]) -> Origin | None:
    """A teammate's upload reaches this member only if it is under the group's name."""
    group = names.joined(member.group.name) if member.group else None
    versions = [
        version
        for sender in senders
        if sender.origin.lms and not sender.is_misfiled
        if sender in member.senders or names.joined(sender.origin.name) == group
        for version in sender.versions
    ]
    return latest.latest_attempts(versions)[0].origin if versions else None


def _why_undecided(versions: list[Version]) -> str:
    labels = ", ".join(sorted({version.label for version in versions}))
    return (
        f"There are {len(versions)} different versions ({labels}), and nothing says which is the "
        "latest. Choose one on the student's page in `labkit mark`."
    )


def _passed_over(counted: Version, versions: list[Version], attempts: list[Version]) -> str:
    if counted.chosen:
        later = [version for version in versions if version.arrived > counted.chosen]
        reason = "Newer work has come since a version was chosen. The chosen one still counts."
    else:
        later = [v for v in attempts if not counted.origin.lms and v.arrived > counted.arrived]
        reason = f"{counted.label} was given by hand, so it counts over a download given later."
    return reason if any(version.content != counted.content for version in later) else ""
