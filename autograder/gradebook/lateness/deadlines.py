"""Take late-work options and sheets into the gradebook. What is not given stays as it was."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from autograder.gradebook import overrides
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import dates, late, schedules, timetables
from autograder.gradebook.lateness.late import Amount, Policy
from autograder.gradebook.lateness.schedules import EXTENSIONS, ROSTER, TIMES
from autograder.gradebook.lateness.timetables import MOST_DAYS
from autograder.gradebook.people import enrolment, sources
from autograder.lms import sheets
from autograder.lms.columns import Choices
from autograder.model.errors import KitError
from autograder.model.people import Person
from autograder.terminal import say
from labkit.phrases import listed


@dataclass(frozen=True)
class Options:
    due: str | None = None
    zone: str | None = None
    grace: str | None = None
    per_day: str | None = None
    cap: str | None = None
    flat: str | None = None
    times: Path | None = None
    extensions: Path | None = None
    extend: tuple[tuple[str, str], ...] = ()
    date_order: str | None = None
    id_column: str | None = None
    time_column: str | None = None
    extension_column: str | None = None

    @property
    def choices(self) -> Choices:
        return Choices(id_column=self.id_column or "", time_column=self.time_column or "")


def apply(book: Gradebook, given: Options) -> None:
    """Store these options, all of them or none, and bring the list of students up to date."""
    with book.writing():
        policy = _changed_policy(book, given)
        late.set_policy(book, policy)
        _store_times(book, given, policy)
        _store_extensions(book, given, policy)
        for notice in enrolment.update(book).notices:
            say(notice)


def clear(book: Gradebook) -> None:
    late.set_policy(book, Policy())
    TIMES.set(book, [])
    EXTENSIONS.set(book, [])
    book.set("roster read", [])


def _changed_policy(book: Gradebook, given: Options) -> Policy:
    policy = late.policy(book)
    if given.zone is not None:
        policy = replace(policy, zone=dates.zone_named(given.zone))
    if given.due is not None:
        policy = replace(policy, due=dates.deadline(given.due, policy.zone, given.date_order))
    if given.grace is not None:
        if (grace := dates.minutes(given.grace)) is None or grace > MOST_DAYS * dates.DAY:
            raise KitError(f"--grace needs a length such as 15m, 2h or 1d, not {given.grace!r}.")
        policy = replace(policy, grace_minutes=grace)
    possible = overrides.possible(book.lab)[overrides.TOTAL]
    for name in ("per_day", "cap", "flat"):
        if (text := getattr(given, name)) is not None:
            policy = replace(policy, **{name: _amount(text, name.replace("_", "-"), possible)})
    if policy.due and not policy.zone:
        raise KitError("A deadline needs its time zone. Add --zone, as in --zone Europe/London.")
    if policy.due and policy.in_utc(policy.due) != policy.in_utc(policy.due.replace(fold=1)):
        raise KitError(
            f"The clocks change at {policy.due:%H:%M on %d %B %Y} in {policy.zone}, so that time "
            "comes twice or not at all. Choose another, or add its offset, such as +01:00."
        )
    if policy.per_day.value and not policy.due:
        raise KitError("--per-day needs --due and --zone. For Canvas's LATE flag, use --flat.")
    return policy


def _amount(text: str, option: str, possible: float) -> Amount:
    percent = text.strip().endswith("%")
    value = sheets.number(text.strip().removesuffix("%"))
    if value is None or not 0 <= value <= (100 if percent else possible):
        raise KitError(
            f"--{option} needs a share such as 10%, or points up to {possible:g}, not {text!r}."
        )
    return Amount(value, percent)


def _store_times(book: Gradebook, given: Options, policy: Policy) -> None:
    # A Moodle worksheet given as the roster has times too. They matter once there is a deadline.
    timed = [person for person in sources.read(book).roster if person.submitted]
    if timed and policy.due and book.setting("roster read", list[Person]) != timed:
        try:
            rows = [(p, dates.moment(p.submitted, policy.zone, given.date_order)) for p in timed]
            TIMES.store_sheet(book, ROSTER, rows)
        except KitError as error:
            if not given.times:
                raise KitError(f"In the roster, {error} Or give a sheet with --times.") from None
            say("The roster's times cannot be read, so only --times is used.")
        book.set("roster read", timed)
    if given.times:
        rows = timetables.read_times(given.times, given.choices, policy.zone, given.date_order)
        _say_withdrawn(given.times, TIMES.store_sheet(book, str(given.times.resolve()), rows))


def _store_extensions(book: Gradebook, given: Options, policy: Policy) -> None:
    if path := given.extensions:
        column = given.extension_column or ""
        rows = timetables.read_extensions(
            path, given.choices, column, policy.zone, given.date_order
        )
        _say_withdrawn(path, EXTENSIONS.store_sheet(book, str(path.resolve()), rows))
    if not given.extend:
        return
    found = enrolment.work_out(book)
    by_key = {student.key: member for member, student in found.students.items()}
    for name, text in given.extend:
        named = Person(name)
        members = schedules.members_meant(
            named, found.directory.fits(named), found.directory, by_key
        )
        if not members:
            raise KitError(f"No one student answers to {name!r}. Use `student` from grades.csv.")
        extension = timetables.extension(text, policy.zone, given.date_order)
        for student in (found.students[member] for member in members):
            person = student.row or Person(student.key)
            EXTENSIONS.store_option(book, f"--extend {student.key}", person, extension)


def _say_withdrawn(path: Path, people: list[Person]) -> None:
    if people:
        gone = listed([person.id for person in people], 20)
        say(f"{path.name} replaces its earlier copy, and has nothing for {gone}.")
