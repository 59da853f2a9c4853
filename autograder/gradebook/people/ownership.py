"""Give each sender's work to a student or a group, by evidence, or leave it under its own name."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from autograder.gradebook.people.directory import Directory, Group, Member, Sender, contested
from autograder.gradebook.people.sources import Match, Sources
from autograder.gradebook.versions import Version
from autograder.lms import moodle, systems
from autograder.model import names
from autograder.model.people import Origin, Person

Owner = Member | Group


def work_out(
    lab_names: list[str], given: Sources, versions: list[Version], sheet: list[Person]
) -> Directory:
    """`sheet` is the one being exported to, which counts as a roster and comes before it."""
    senders = _senders(versions)
    directory = Directory(lab_names)
    _add_people(directory, given, sheet, [sender.origin for sender in senders])
    plain = [sender for sender in senders if not sender.origin.lms]
    # Asked first, because only the instructor's sheets can say whose a plain file is.
    named = {sender: _named_by(directory, sender.origin.id) for sender in plain}
    from_lms = [sender for sender in senders if sender.origin.lms]
    evidence = _by_lms(directory, from_lms) | named

    for sender in senders:
        sender.is_matched = sender.identity in given.matches
    # A download's own names come first: a file that came alone must agree with them.
    for sender in sorted(from_lms, key=lambda sender: sender.origin.is_alone):
        if not sender.is_matched:
            _place_from_lms(directory, sender, evidence[sender])
    expects_an_owner = bool(given.roster or sheet or from_lms)
    for sender in plain:
        if not sender.is_matched:
            _place_plain(directory, sender, evidence[sender], expects_an_owner)
    _place_matched(directory, [s for s in senders if s.is_matched], given.matches, evidence)
    # From here on a sheet of times or extensions can name a student by their file.
    for member in directory.members:
        for sender in member.senders:
            if not sender.origin.lms:
                name = "" if member.rows else directory.index.core(sender.origin.id)
                directory.index.add(member, [sender.label], name)
    return directory


def _senders(versions: list[Version]) -> list[Sender]:
    senders: dict[str, Sender] = {}
    for version in versions:
        new = Sender(version.sender, version.label, version.origin, [])
        sender = senders.setdefault(version.sender, new)
        sender.versions.append(version)
        if not version.origin.is_alone:
            sender.origin = version.origin
    return list(senders.values())


def _add_people(
    directory: Directory, given: Sources, sheet: list[Person], origins: list[Origin]
) -> None:
    memberships: dict[Member, Person] = {}
    for people in (sheet, given.roster):
        people = moodle.with_groups(people, origins)
        for member, person in zip(directory.add_sheet(people), people, strict=True):
            member.is_on_roster = True
            if person.group:
                memberships.setdefault(member, person)
    memberships |= zip(directory.add_sheet(given.groups), given.groups, strict=True)
    for member, person in memberships.items():
        if person.group:
            directory.join_group(member, person)
    for person in given.others:
        directory.add_sheet([person])


class _Evidence:
    """Whom a sender's name points to. It settles nothing unless that is one owner, unrivalled."""

    def __init__(self, owners: Collection[Owner], has_rival: bool = False) -> None:
        self.owners = sorted(owners, key=str)
        self.owner = self.owners[0] if len(owners) == 1 and not has_rival else None


def _named_by(directory: Directory, text: str) -> _Evidence:
    return _Evidence([*directory.index.named_by(text), *directory.groups_named(text)])


def _by_lms(directory: Directory, senders: list[Sender]) -> dict[Sender, _Evidence]:
    found: dict[Sender, _Evidence] = {}
    # Moodle names a group's folder for the group. Two folders of one name cannot both be its.
    by_group = [s for s in senders if systems.BY_NAME[s.origin.lms].ids_can_be_anybodys]
    groups = {sender: directory.groups_named(sender.origin.name) for sender in by_group}
    claims = Counter(group for each in groups.values() for group in each)
    for sender in senders:
        if named := groups.get(sender):
            found[sender] = _Evidence(named, has_rival=claims[named[0]] > 1)
        elif rivals := _choose_reading(directory, sender):
            found[sender] = _Evidence(rivals)
    rest = [sender for sender in senders if sender not in found]
    rows = [_as_row(sender.origin) for sender in rest]
    links = directory.link(rows)
    doubtful = contested(rows, links)
    for sender, fits in zip(rest, links, strict=True):
        found[sender] = _Evidence(fits, has_rival=bool(fits & doubtful))
    return found


def _choose_reading(directory: Directory, sender: Sender) -> set[Member]:
    """Of the ways to read a name, take the one that the sheets know. Returns any rivals."""
    origin = sender.origin
    if not origin.other_readings:
        return set()
    readings = [origin, *(replace(origin, id=r.id, name=r.name) for r in origin.other_readings)]
    known = [(each, member) for each in readings for member in directory.fits(_as_row(each))]
    by_name = [(each, member) for each, member in known if _goes_by(member, each)]
    best = by_name if len(by_name) == 1 else known
    if len(best) == 1:
        sender.origin = chosen = best[0][0]
        sender.label = chosen.id
        sender.versions = [_read_as(version, chosen) for version in sender.versions]
    return {member for _, member in best} if len(best) > 1 else set()


def _read_as(version: Version, chosen: Origin) -> Version:
    for reading in version.origin.other_readings:
        if reading.id == chosen.id:
            origin = replace(version.origin, id=reading.id, name=reading.name)
            return replace(version, origin=replace(origin, attempt=reading.attempt))
    return version


def _place_from_lms(directory: Directory, sender: Sender, evidence: _Evidence) -> None:
    row, owner = _as_row(sender.origin), evidence.owner
    if not evidence.owners and row.lms:
        # With no roster, the same id under another name, as after blind marking.
        owner = _Evidence(directory.fits(row)).owner
    if sender.origin.is_alone and isinstance(owner, Member) and not _goes_by(owner, sender.origin):
        _leave_unmatched(directory, sender, f"It has the id of {owner}, but another name.")
    elif owner is None and evidence.owners:
        _leave_in_doubt(directory, sender, evidence.owners)
    else:
        owner = owner or directory.new_member()
        _give(directory, sender, owner)
        if isinstance(owner, Member):
            directory.know_as(owner, row)


def _place_plain(
    directory: Directory, sender: Sender, evidence: _Evidence, expects_an_owner: bool
) -> None:
    name = sender.origin.id
    if evidence.owner:
        _give(directory, sender, evidence.owner)
    elif namesakes := evidence.owners or _named_by(directory, name).owners:
        _leave_in_doubt(directory, sender, namesakes)
    elif expects_an_owner:
        like = " or ".join(sorted(map(str, directory.index.like(name))))
        hint = f" It may be by {like}." if like else ""
        _leave_unmatched(directory, sender, f"Its name is nobody's on the roster.{hint}")
    elif sender.label != name:
        _leave_unmatched(directory, sender, f"Work from another place is also called {name}.")
    else:
        _give(directory, sender, directory.new_member())


def _place_matched(
    directory: Directory,
    senders: list[Sender],
    matches: dict[str, Match],
    evidence: dict[Sender, _Evidence],
) -> None:
    # Those that are said to be students in their own right come first: others may refer to them.
    for sender in sorted(senders, key=lambda s: matches[s.identity].owner != s.identity):
        owner = directory.by_identity.get(matches[sender.identity].owner) or directory.new_member()
        sender.is_misfiled = evidence[sender].owner not in (None, owner)
        _give(directory, sender, owner)


def _give(directory: Directory, sender: Sender, owner: Owner) -> None:
    owner.senders.append(sender)
    directory.by_identity[sender.identity] = owner


def _leave_unmatched(directory: Directory, sender: Sender, reason: str) -> None:
    member = directory.new_member()
    member.is_unmatched, member.hold = True, reason
    _give(directory, sender, member)


def _leave_in_doubt(directory: Directory, sender: Sender, owners: list[Owner]) -> None:
    """Whoever it may be from is held too, or they might be sent the grade of older work."""
    _leave_unmatched(directory, sender, f"It may be by {' or '.join(map(str, owners))}.")
    for owner in owners:
        for member in owner.sharing:
            member.hold = member.hold or f"{sender.label} may be their work."


def _goes_by(member: Member, origin: Origin) -> bool:
    """Whether the name in a download is this member's, or their group's."""
    if member.group and names.joined(member.group.name) == names.joined(origin.name):
        return True
    rows = [*member.rows, *(_as_row(sender.origin) for sender in member.senders)]
    named = [row for row in rows if row.name not in ("", row.id)]
    system = systems.BY_NAME[origin.lms]
    return not named or any(system.is_name_of(origin.name, row) for row in named)


def _as_row(origin: Origin) -> Person:
    return systems.BY_NAME[origin.lms].sender(origin) if origin.lms else Person(origin.id)
