"""Who a sheet lists, and what a file's name says about who handed it in."""

from datetime import datetime

from msgspec import Struct

PLAUSIBLE_YEARS = range(2000, 2200)
"""For a deadline or a time of submission. Far outside these, arithmetic on dates overflows."""


class Person(Struct, frozen=True):
    """One row of a sheet. Several rows, from different sheets, may be the same student."""

    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    """Other ids, logins and email addresses."""
    lms: str = ""
    """The LMS that gave `id`, if one did."""
    group: str = ""
    section: str = ""
    submitted: str = ""
    """Moodle's text for the time of submission."""
    status: str = ""
    """Moodle's word for how the submission stands, such as a draft."""
    other_cells: tuple[str, ...] = ()
    """Of a translated Moodle worksheet, whose headers do not say which cell is the group."""
    excused: bool = False
    """The roster says that they need not do this lab."""

    @property
    def identity(self) -> str:
        return f"person|{self.lms}|{self.id}|{self.name}"

    @property
    def is_only_a_name(self) -> bool:
        """The sheet has one word for this person, which may be an id, a login or a name."""
        return self.name in ("", self.id) and not self.aliases and not self.lms


class Reading(Struct, frozen=True):
    """One way to split a file name that an LMS made."""

    id: str
    name: str
    attempt: int = 0


class Origin(Struct, frozen=True):
    """Where one hand-in came from. With no `lms`, it is a plain file or folder called `id`."""

    id: str
    name: str = ""
    lms: str = ""
    place: str = ""
    """The folder or zip that held a plain file."""
    attempt: int = 0
    """Higher for a later attempt. 0 if the LMS does not say."""
    other_readings: tuple[Reading, ...] = ()
    """`team_101_5001_90001_lab.ipynb` may be from user 101 or user 5001. A roster decides."""
    handed_in: datetime | None = None
    """The time in the name, which has no zone."""
    late: bool | None = None
    """None if the LMS has no such flag."""
    uploads: tuple[str, ...] = ()
    """The names in the download, by which the LMS takes feedback back."""
    is_alone: bool = False
    """Nobody else's work came with it, so its name may only look like an LMS's."""
    dated: datetime | None = None
    """The files' own date, where nothing else puts two downloads in order."""
    is_zipped: bool = False

    @property
    def identity(self) -> str:
        """The same for every version that came under this name, from this LMS or place."""
        ids = ",".join([self.id, *(reading.id for reading in self.other_readings)])
        return f"work|{self.lms}|{ids}|{self.name}|{self.place}"
