"""Everybody who is known, with the rows of different sheets joined where they are one person."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from autograder.gradebook.versions import Version
from autograder.lms import moodle, systems
from autograder.model import names
from autograder.model.people import Origin, Person


@dataclass(eq=False)
class Sender:
    """All the versions that came under one name, from one LMS or one place."""

    identity: str
    label: str
    origin: Origin
    versions: list[Version]
    is_matched: bool = False
    """The instructor has said whose it is."""
    is_misfiled: bool = False
    """The LMS has it under somebody else, who must not get its feedback."""


@dataclass(eq=False)
class Group:
    name: str
    members: list["Member"] = field(default_factory=list)
    senders: list[Sender] = field(default_factory=list)
    """What came under the group's own name."""

    @property
    def identity(self) -> str:
        return f"group|{self.name}"

    @property
    def sharing(self) -> list["Member"]:
        """Everybody whose grade the group's work decides."""
        return self.members

    def __str__(self) -> str:
        return f"the group {self.name}"


@dataclass(eq=False)
class Member:
    """A member of the class, or the unknown person behind a file."""

    rows: list[Person] = field(default_factory=list)
    """From the instructor's sheets, the most trusted first."""
    senders: list[Sender] = field(default_factory=list)
    group: Group | None = None
    is_on_roster: bool = False
    is_unmatched: bool = False
    hold: str = ""
    """Why their grade must not be exported yet."""

    @property
    def sharing(self) -> list["Member"]:
        """Everybody whose grade their work decides."""
        return self.group.members if self.group else [self]

    def __str__(self) -> str:
        if self.rows:
            return names.label(self.rows[0].id, self.rows[0].name)
        return names.label(self.senders[0].label, self.senders[0].origin.name)


class Directory:
    def __init__(self, lab_names: Iterable[str]) -> None:
        self.members: list[Member] = []
        self.groups: dict[str, Group] = {}
        self.by_identity: dict[str, Member | Group] = {}
        self.index = names.Index[Member](lab_names)
        self._by_lms_id: defaultdict[tuple[str, str], list[tuple[Person, Member]]]
        self._by_lms_id = defaultdict(list)
        self._systems: defaultdict[Member, set[str]] = defaultdict(set)
        self._groups_by_name: defaultdict[str, list[Group]] = defaultdict(list)

    def new_member(self) -> Member:
        self.members.append(Member())
        return self.members[-1]

    def add_sheet(self, people: list[Person]) -> list[Member]:
        """The member that each row is. A row that fits nobody, or several, is somebody new."""
        links = self.link(people)
        doubtful = contested(people, links)
        found = []
        for person, fits in zip(people, links, strict=True):
            is_clear = len(fits) == 1 and not fits & doubtful
            member = fits.pop() if is_clear else self.new_member()
            member.rows.append(person)
            self.by_identity[person.identity] = member
            found.append(member)
        for person, member in zip(people, found, strict=True):
            self.know_as(member, person)
        return found

    def know_as(self, member: Member, person: Person) -> None:
        """From now on, find `member` by this row's ids and name too."""
        self.index.add(member, [person.id, *person.aliases], person.name)
        if person.lms:
            self._by_lms_id[person.lms, person.id.casefold()].append((person, member))
            self._systems[member].add(person.lms)

    def join_group(self, member: Member, person: Person) -> None:
        # An LMS spells a group one way. Somebody who types a sheet may not.
        key = person.group if person.lms else person.group.casefold()
        if key not in self.groups:
            group = self.groups[key] = Group(person.group)
            self.by_identity[group.identity] = group
            self._groups_by_name[self._group_key(group.name)].append(group)
        member.group = self.groups[key]
        member.group.members.append(member)

    def groups_named(self, text: str) -> list[Group]:
        """Of `Team 1.1` and `Team 11`, the one that is spelt alike is meant."""
        alike = self._groups_by_name.get(self._group_key(text), [])
        exact = [g for g in alike if moodle.folder_name(g.name) == moodle.folder_name(text)]
        return exact or alike

    def link(self, people: list[Person]) -> list[set[Member]]:
        """For each row of one sheet or download, the members that it could be."""
        # If some ids are known here, an unknown one is a stranger's, whatever name is beside it.
        has_our_ids = any(p.name != p.id and self._with_id(p) for p in people)
        return [self.fits(person, by_name_alone=not has_our_ids) for person in people]

    def fits(self, person: Person, by_name_alone: bool = False) -> set[Member]:
        """The members that every part of the row agrees on."""
        if (person.lms, person.id.casefold()) in self._by_lms_id:
            return self._with_id(person)
        if person.is_only_a_name:
            return self.index.named_by(person.id)
        matches = [self._with_id(person), *map(self.index.with_id, person.aliases)]
        if any(matches) or by_name_alone:
            matches.append(self.index.with_name(person.name))
        # An id or a name that matches nobody rules nobody out.
        found = set.intersection(*filter(None, matches)) if any(matches) else set()
        # Whoever has another id in the same LMS is somebody else.
        return {member for member in found if person.lms not in self._systems[member]}

    def _group_key(self, text: str) -> str:
        return names.joined(self.index.core(text) or text)

    def _with_id(self, person: Person) -> set[Member]:
        if not person.lms:
            return self.index.with_id(person.id)
        known = self._by_lms_id.get((person.lms, person.id.casefold()))
        if not known:
            # One LMS's numbers say nothing about another's.
            plain = [m for m in self.index.with_id(person.id) if not self._systems[m]]
            known = [(row, member) for member in plain for row in member.rows]
        system = systems.BY_NAME[person.lms]
        return {
            member
            for row, member in known
            if not system.ids_are_ambiguous or system.is_name_of(person.name, row)
        }


def contested(people: list[Person], links: list[set[Member]]) -> set[Member]:
    """The members that rows with different ids each claim, as two namesakes would."""
    rows = zip(people, links, strict=True)
    pairs = {(person.id, member) for person, fits in rows if len(fits) == 1 for member in fits}
    claims = Counter(member for _, member in pairs)
    return {member for member, count in claims.items() if count > 1}
