"""The late policy, and the penalty that follows from a student's time and extension.

A time without an offset is stored as it was given, so correcting the zone corrects every time.
"""

import itertools
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Struct

from autograder.gradebook.book import Gradebook
from autograder.model.errors import KitError
from labkit.phrases import count


class Amount(Struct, frozen=True):
    value: float = 0
    percent: bool = False
    """Of what the lab is worth. Otherwise the value is in points."""

    def points(self, possible: float) -> float:
        return self.value * possible / 100 if self.percent else self.value

    def __str__(self) -> str:
        return f"{self.value:g}%" if self.percent else count(self.value, "point")


class Policy(Struct, frozen=True):
    due: datetime | None = None
    zone: str = ""
    grace_minutes: float = 0
    per_day: Amount = Amount()
    cap: Amount = Amount(100, percent=True)
    flat: Amount = Amount()
    """For late work whose days cannot be counted, or are not charged for."""

    @property
    def clock(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.zone or "UTC")
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise KitError(
                f"The deadline's time zone, {self.zone!r}, is not known on this machine. Install "
                "the package tzdata or, if that is no real zone, restore the gradebook's backup."
            ) from None

    @property
    def terms(self) -> str:
        """In words, such as "due Fri 05 Mar 2027 17:00 GMT, 10% a day". Empty for no policy."""
        terms = [f"due {self.show(self.due)}"] if self.due else []
        if self.grace_minutes:
            terms.append(f"{count(self.grace_minutes, 'minute')} of grace")
        if self.per_day.value:
            terms.append(f"{self.per_day} a day")
        if self.flat.value:
            terms.append(f"a flat {self.flat}")
        if self.cap != Policy().cap:
            terms.append(f"at most {self.cap}")
        return ", ".join(terms)

    def in_utc(self, moment: datetime) -> datetime:
        """A time that the clock showed twice is taken as the earlier."""
        return (moment if moment.tzinfo else moment.replace(tzinfo=self.clock)).astimezone(UTC)

    def days_after(self, moment: datetime, days: float) -> datetime:
        """The same time on the local clock, even if the clocks change in between."""
        return self.in_utc(self.in_utc(moment).astimezone(self.clock) + timedelta(days=days))

    def show(self, moment: datetime) -> str:
        return f"{self.in_utc(moment).astimezone(self.clock):%a %d %b %Y %H:%M %Z}"


class Extension(Struct, frozen=True):
    """A new deadline, or a number of days after the class's."""

    until: datetime | None = None
    days: float = 0


class Lateness(Struct, frozen=True):
    is_late: bool = False
    penalty: float = 0
    """In points."""
    text: str = ""
    """A sentence for student and instructor alike."""
    undecided: bool = False
    """The policy needs a time that is not known, so nothing was taken off."""


def policy(book: Gradebook) -> Policy:
    return book.setting("late", Policy) or Policy()


def set_policy(book: Gradebook, new: Policy) -> None:
    book.set("late", new)


def assess(
    rules: Policy,
    possible: float,
    submitted: datetime | None,
    extension: Extension | None,
    flagged: bool | None,
) -> Lateness:
    """`flagged` is None if the LMS does not say whether the work was late."""
    due = deadline(rules, extension)
    about_extension = ""
    if extension:
        about_extension = f"Extension to {rules.show(due)}." if due else "Has an extension."
    if submitted and due:
        if rules.in_utc(submitted) - due <= timedelta(minutes=rules.grace_minutes):
            return Lateness(text=about_extension)
        days = _days_begun(rules, due, rules.in_utc(submitted))
        if rules.per_day.value:
            penalty = days * rules.per_day.points(possible)
        else:
            penalty = rules.flat.points(possible)
        text = f"{about_extension} Handed in {rules.show(submitted)}, {count(days, 'day')} late"
        return _penalised(rules, possible, penalty, text.strip())
    if flagged and not extension:
        return _penalised(rules, possible, rules.flat.points(possible), "Flagged late by the LMS")
    has_penalty = bool(rules.per_day.value or rules.flat.value)
    return Lateness(text=about_extension, undecided=has_penalty and flagged is not False)


def _penalised(rules: Policy, possible: float, penalty: float, text: str) -> Lateness:
    """Apply the cap, and end the sentence `text` with what is taken off."""
    if not penalty:
        # With a daily rate, this is flagged work whose days cannot be counted.
        return Lateness(True, 0, f"{text}.", undecided=bool(rules.per_day.value))
    penalty, most = round(penalty, 6), round(rules.cap.points(possible), 6)
    if penalty > most:
        text += f": {count(most, 'point')} off, not {penalty:g}, as it is capped at {rules.cap}."
        return Lateness(True, most, text)
    return Lateness(True, penalty, f"{text}: {count(penalty, 'point')} off.")


def deadline(rules: Policy, extension: Extension | None) -> datetime | None:
    """An extension never brings a deadline forward, even after the class's own has moved."""
    deadlines = [rules.due, extension and extension.until]
    if rules.due and extension:
        deadlines.append(rules.days_after(rules.due, extension.days))
    return max((rules.in_utc(moment) for moment in deadlines if moment), default=None)


def _days_begun(rules: Policy, due: datetime, submitted: datetime) -> int:
    at_least = max((submitted - due).days - 1, 1)
    return next(n for n in itertools.count(at_least) if submitted <= rules.days_after(due, n))
