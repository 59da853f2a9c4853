"""Each student as every output sees them: their key, their work, and what is in doubt."""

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
    may_be_anybodys: bool = False
    """They are not on the roster, and their work could be that of somebody who is."""


def keys(members: list[Member]) -> dict[Member, str]:
    """Those who are known for certain get the plain key, if two would share one."""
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
        name=member.rows[0].name if member.rows else member.senders[0].origin.name,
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
        may_be_anybodys=bool(versions) and not member.is_on_roster and not _is_known(member),
    )


def _possible_keys(member: Member) -> Iterator[str]:
    """The LMS's id, or else a plain file's name, or else the roster's id."""
    own = [sender for sender in member.senders if not sender.is_matched]
    if member.rows:
        with_ids = [s for s in own if s.origin.lms and _has_real_id(s.origin)]
        plain = [s.origin.id for s in own if not any(each.origin.lms for each in own)]
        key = next(iter([*(s.label for s in with_ids), *plain]), member.rows[0].id)
        name = member.rows[0].name
    else:
        key, name = member.senders[0].label, member.senders[0].origin.name
    yield key
    yield names.label(key, name)
    yield from (f"{key} ({number})" for number in range(2, 10**6))


def _has_real_id(origin: Origin) -> bool:
    return bool(systems.BY_NAME[origin.lms].sender(origin).lms)


def _is_known(member: Member) -> bool:
    """By a student's own id in the LMS, or by the instructor's word."""
    for sender in member.senders if not member.is_unmatched else []:
        system = systems.BY_NAME.get(sender.origin.lms)
        has_own_id = system and _has_real_id(sender.origin) and not system.ids_can_be_anybodys
        if sender.is_matched or (has_own_id and not sender.origin.id.startswith("anon_")):
            return True
    return False


def _identities(member: Member, shared: list[Sender]) -> list[str]:
    """An LMS's own id comes first, because it outlasts any change of roster."""
    certain = [s for s in member.senders if s.origin.lms and not s.is_matched]
    found = [sender.identity for sender in certain if _has_real_id(sender.origin)]
    found += [row.identity for row in member.rows]
    found += [sender.identity for sender in [*member.senders, *shared]]
    return list(dict.fromkeys(found))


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
