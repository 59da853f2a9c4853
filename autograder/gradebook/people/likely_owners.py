"""Whom the name of a file, or of an LMS's upload, points to."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from autograder.gradebook.people.directory import Directory, Group, Member, Sender, contested
from autograder.gradebook.versions import Version
from autograder.lms import systems
from autograder.model import names
from autograder.model.people import Origin, Person

Owner = Member | Group


class Evidence:
    """Whom a name could mean. `owner` is set if there is one, whom nobody else claims."""

    def __init__(self, owners: Collection[Owner], has_rival: bool = False) -> None:
        self.owners = sorted(owners, key=str)
        self.owner = self.owners[0] if len(owners) == 1 and not has_rival else None


def of_plain_name(directory: Directory, text: str) -> Evidence:
    return Evidence([*directory.index.named_by(text), *directory.groups_named(text)])


def of_downloads(directory: Directory, senders: list[Sender]) -> dict[Sender, Evidence]:
    found: dict[Sender, Evidence] = {}
    # Moodle names a group's folder for the group. Two folders of one name cannot both be its.
    by_group = [s for s in senders if systems.BY_NAME[s.origin.lms].ids_are_ambiguous]
    groups = {sender: directory.groups_named(sender.origin.name) for sender in by_group}
    claims = Counter(group for each in groups.values() for group in each)
    for sender in senders:
        if named := groups.get(sender):
            found[sender] = Evidence(named, has_rival=claims[named[0]] > 1)
        elif rivals := _choose_reading(directory, sender):
            found[sender] = Evidence(rivals)
    rest = [sender for sender in senders if sender not in found]
    rows = [as_row(sender.origin) for sender in rest]
    links = directory.link(rows)
    doubtful = contested(rows, links)
    for sender, fits in zip(rest, links, strict=True):
        found[sender] = Evidence(fits, has_rival=bool(fits & doubtful))
    return found


def _choose_reading(directory: Directory, sender: Sender) -> set[Member]:
    """Read the sender's name in the way that fits the sheets. If several fit, returns whom."""
    origin = sender.origin
    if not origin.other_readings:
        return set()
    readings = [origin, *(replace(origin, id=r.id, name=r.name) for r in origin.other_readings)]
    known = [(each, member) for each in readings for member in directory.fits(as_row(each))]
    by_name = [(each, member) for each, member in known if goes_by(member, each)]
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


def goes_by(member: Member, origin: Origin) -> bool:
    """Whether the name in a download is this member's, or their group's."""
    if member.group and names.joined(member.group.name) == names.joined(origin.name):
        return True
    rows = [*member.rows, *(as_row(sender.origin) for sender in member.senders)]
    named = [row for row in rows if row.name not in ("", row.id)]
    system = systems.BY_NAME[origin.lms]
    return not named or any(system.is_name_of(origin.name, row) for row in named)


def as_row(origin: Origin) -> Person:
    return systems.BY_NAME[origin.lms].sender(origin) if origin.lms else Person(origin.id)
