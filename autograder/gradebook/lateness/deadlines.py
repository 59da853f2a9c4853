"""Take late-work options and sheets into the gradebook. What is not given stays as it was."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from autograder.batch import enrolment
from autograder.batch.summary import say
from autograder.gradebook import overrides
from autograder.gradebook.book import Gradebook
from autograder.gradebook.lateness import dates, late
from autograder.gradebook.lateness.late import Amount, Extension, Policy
from autograder.gradebook.lateness.schedules import Schedule
from autograder.lms import sheets
from autograder.lms.roster import Person
from autograder.model.errors import KitError

MOST_DAYS = 1000
_WHEN = ("submitted", "Last modified (submission)", "submitted at", "submission time", "timestamp")
_UNTIL = ("extension", "until", "extended to", "days", "extra days", "extension days", "hours")
_TIMES = Schedule("times", dict[str, list[tuple[Person, datetime]]], _WHEN, late.set_time)
_EXTENSIONS: Schedule[Extension | None] = Schedule(
    "extensions",
    dict[str, list[tuple[Person, Extension | None]]],
    (*_UNTIL, "new due date", "new deadline"),
    late.set_extension,
)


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


def apply(book: Gradebook, given: Options) -> None:
    """All of it is taken, or none."""
    with book.writing():
        rules = _policy(book, given)
        late.set_policy(book, rules)
        _take_times(book, given, rules)
        _take_extensions(book, given, rules)


def clear(book: Gradebook) -> None:
    late.clear(book)
    for schedule in (_TIMES, _EXTENSIONS):
        book.set(schedule.name, {})


def _policy(book: Gradebook, given: Options) -> Policy:
    rules = late.policy(book)
    if given.zone is not None:
        rules = replace(rules, zone=dates.zone_named(given.zone))
    if given.due is not None:
        rules = replace(rules, due=dates.deadline(given.due, rules.zone, given.date_order))
    if given.grace is not None:
        if (grace := dates.minutes(given.grace)) is None or grace > MOST_DAYS * dates.DAY:
            raise KitError(f"--grace needs a length such as 15m, 2h or 1d, not {given.grace!r}.")
        rules = replace(rules, grace_minutes=grace)
    possible = overrides.possible(book.lab)[overrides.TOTAL]
    for name in ("per_day", "cap", "flat"):
        if (text := getattr(given, name)) is not None:
            rules = replace(rules, **{name: _amount(text, name.replace("_", "-"), possible)})
    if rules.due and not rules.zone:
        raise KitError("A deadline needs its time zone. Add --zone, as in --zone Europe/London.")
    if rules.due and rules.placed(rules.due) != rules.placed(rules.due.replace(fold=1)):
        raise KitError(
            f"The clocks change at {rules.due:%H:%M on %d %B %Y} in {rules.zone}, so that time "
            "comes twice or not at all. Choose another, or add its offset, such as +01:00."
        )
    if rules.per_day.value and not rules.due:
        raise KitError("--per-day needs --due and --zone. For Canvas's LATE flag, use --flat.")
    return rules


def _amount(text: str, option: str, possible: float) -> Amount:
    percent = text.strip().endswith("%")
    value = sheets.number(text.strip().removesuffix("%"))
    if value is None or not 0 <= value <= (100 if percent else possible):
        raise KitError(
            f"--{option} needs a share such as 10%, or points up to {possible:g}, not {text!r}."
        )
    return Amount(value, percent)


def _take_times(book: Gradebook, given: Options, rules: Policy) -> None:
    def read(text: str, _heading: str = "") -> datetime:
        return dates.moment(text, rules.zone, given.date_order)

    # A Moodle worksheet given as the roster has times too. They matter once there is a deadline.
    timed = [person for person in enrolment.roster(book) if person.submitted]
    if timed and rules.due and book.setting("roster read", list[Person]) != timed:
        try:
            _TIMES.remember(book, "The roster", [(p, read(p.submitted)) for p in timed], True)
        except KitError as error:
            if not given.times:
                raise KitError(f"In the roster, {error} Or give a sheet with --times.") from None
            say("The roster's times cannot be read, so only --times is used.")
        book.set("roster read", timed)
    if given.times:
        rows = _TIMES.read(given.times, given.id_column or "", given.time_column or "", read)
        _TIMES.remember(book, str(given.times.resolve()), rows)
    _TIMES.apply(book)


def _take_extensions(book: Gradebook, given: Options, rules: Policy) -> None:
    def read(text: str, heading: str = "") -> Extension | None:
        if sheets.number(text) is not None:
            text += next((unit for unit in ("day", "hour") if unit in heading.lower()), "")
        minutes = dates.minutes(text)
        if minutes == 0 or text.lower() == "none":
            return None
        if minutes and minutes <= MOST_DAYS * dates.DAY:
            return Extension(days=minutes / dates.DAY)
        if minutes or sheets.number(text) is not None:
            raise KitError(f"An extension is a date or a length such as 2d or 12h, not {text!r}.")
        return Extension(until=dates.deadline(text, rules.zone, given.date_order))

    if given.extensions:
        rows = _EXTENSIONS.read(given.extensions, given.id_column or "", "", read)
        _EXTENSIONS.remember(book, str(given.extensions.resolve()), rows)
    for name, text in given.extend:
        student = enrolment.identify(book, [Person(name, name)]).get(name)
        if student is None:
            raise KitError(f"No one student answers to {name!r}. Use `student` from grades.csv.")
        _EXTENSIONS.remember(book, f"--extend {student}", [(Person(student, student), read(text))])
    _EXTENSIONS.apply(book)
