"""Give each sender's work to a student or a group, by evidence, or leave it under its own name."""

from autograder.gradebook.people.directory import Directory, Member, Sender
from autograder.gradebook.people.likely_owners import (
    Evidence,
    Owner,
    as_row,
    goes_by,
    of_downloads,
    of_plain_name,
)
from autograder.gradebook.people.sources import Match, Sources
from autograder.gradebook.versions import Version
from autograder.lms import moodle
from autograder.model.people import Origin, Person


def work_out(
    lab_names: list[str], given: Sources, versions: list[Version], sheet: list[Person]
) -> Directory:
    """`sheet` is the one being exported to, which counts as a roster and comes before it."""
    senders = _senders(versions)
    directory = Directory(lab_names)
    _add_people(directory, given, sheet, [sender.origin for sender in senders])
    plain = [sender for sender in senders if not sender.origin.lms]
    # Asked first, because only the instructor's sheets can say whose a plain file is.
    named = {sender: of_plain_name(directory, sender.origin.id) for sender in plain}
    from_lms = [sender for sender in senders if sender.origin.lms]
    evidence = of_downloads(directory, from_lms) | named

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


def _place_from_lms(directory: Directory, sender: Sender, evidence: Evidence) -> None:
    row, owner = as_row(sender.origin), evidence.owner
    if not evidence.owners and row.lms:
        # With no roster, the same id under another name, as after blind marking.
        owner = Evidence(directory.fits(row)).owner
    if sender.origin.is_alone and isinstance(owner, Member) and not goes_by(owner, sender.origin):
        _leave_unmatched(directory, sender, f"It has the id of {owner}, but another name.")
    elif owner is None and evidence.owners:
        _leave_in_doubt(directory, sender, evidence.owners)
    else:
        owner = owner or directory.new_member()
        _give(directory, sender, owner)
        if isinstance(owner, Member):
            directory.know_as(owner, row)


def _place_plain(
    directory: Directory, sender: Sender, evidence: Evidence, expects_an_owner: bool
) -> None:
    name = sender.origin.id
    if evidence.owner:
        _give(directory, sender, evidence.owner)
    elif namesakes := evidence.owners or of_plain_name(directory, name).owners:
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
    evidence: dict[Sender, Evidence],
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
