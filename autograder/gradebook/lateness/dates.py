"""Dates and lengths of time as people type them. What could mean two things is refused."""

import contextlib
import difflib
import re
import zoneinfo
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo

from dateutil import parser

from autograder.model.errors import KitError
from autograder.model.people import PLAUSIBLE_YEARS

END_OF_DAY = time(23, 59, 59)
DAY = 24 * 60
_MINUTES_IN = {"d": DAY, "h": 60, "m": 1}
_LENGTH = re.compile(r"(\d+(?:[.,]\d+)?) *(days?|d|hours?|hrs?|h|minutes?|mins?|m)", re.IGNORECASE)
_ALL_DIGITS = re.compile(r"(?<![\d:./-])(\d\d?)[./-] ?(\d\d?)[./-] ?(\d{4}|\d\d)(?![\d:])")
_DOTTED_TIME = re.compile(r"(?<= )(\d\d?)[.h](\d\d)(?![\d./-])")
# dateutil reads "UTC+2" the POSIX way, as two hours behind.
_BEFORE_OFFSET = re.compile(r"\b(?:UTC|GMT) *(?=[+-]\d)", re.IGNORECASE)


def zone_named(name: str) -> str:
    """The zone's proper name. Abbreviations are refused: EST, for one, has no summer time."""
    zones = {z.lower(): z for z in zoneinfo.available_timezones() if "/" in z or z == "UTC"}
    wanted = name.strip().lower().replace(" ", "_")
    if wanted in zones:
        return zones[wanted]
    with_that_city = [zone for zone in zones if zone.endswith(f"/{wanted}")]
    close = with_that_city or difflib.get_close_matches(wanted, zones)
    example = zones[close[0]] if close else "Europe/London, America/New_York or UTC"
    raise KitError(f"There is no time zone called {name!r}. Name one such as {example}.")


def minutes(text: str) -> float | None:
    """The minutes in "15m", "2 hours" or "1d 12h". None if it is no length of time."""
    if text.strip() == "0":
        return 0
    parts, other_text = _LENGTH.findall(text), _LENGTH.sub("", text).strip(" +")
    if other_text or not parts:
        return None
    return sum(float(n.replace(",", ".")) * _MINUTES_IN[unit[0].lower()] for n, unit in parts)


def deadline(text: str, zone: str, order: str | None) -> datetime:
    """A date alone, or 23:59, means the very end of that day."""
    when, has_time = _read(text, zone, order)
    if not has_time or when.time() == time(23, 59):
        return datetime.combine(when, END_OF_DAY, when.tzinfo)
    return when


def moment(text: str, zone: str, order: str | None) -> datetime:
    when, has_time = _read(text, zone, order)
    if not has_time:
        raise KitError(f"{text!r} has no time of day. Write it like 2027-03-01 17:00.")
    return when


def _read(text: str, zone: str, order: str | None) -> tuple[datetime, bool]:
    """The date, with an offset only if the text gives one, and whether it gives a time of day."""
    plain = _ALL_DIGITS.sub(lambda found: _year_first(found, order), " ".join(text.split()))
    plain = _DOTTED_TIME.sub(r"\1:\2", _BEFORE_OFFSET.sub("", plain))
    abbreviations: list[str] = []

    def offset(name: str | None, seconds: int | None) -> tzinfo | int | None:
        if name and seconds is None:
            abbreviations.append(name)
        return UTC if seconds == 0 else seconds

    try:
        # Whatever the text leaves out comes from the default, and so differs between the two.
        first, second = (
            parser.parse(plain, default=default, tzinfos=offset)
            for default in (datetime(2000, 1, 1, 1), datetime(2004, 3, 2, 2))
        )
        first.utcoffset()
    except (ValueError, OverflowError):
        raise KitError(f"{text!r} is not a date. Write it like 2027-03-01 17:00.") from None
    if first.date() != second.date() or first.year not in PLAUSIBLE_YEARS:
        raise KitError(f"{text!r} needs a day, a month and a year, like 2027-03-01 17:00.")
    has_time = first == second
    return (_in_named_zone(first, abbreviations[0], zone) if abbreviations else first), has_time


def _year_first(found: re.Match[str], order: str | None) -> str:
    orders = [order] if order else ["dmy", "mdy", "ymd"]
    readings = set()
    for letters in orders:
        parts = dict(zip(letters, map(int, found.groups()), strict=True))
        with contextlib.suppress(ValueError):
            year = parts["y"] if parts["y"] >= 100 else 2000 + parts["y"]
            readings.add(datetime(year, parts["m"], parts["d"]))
    if not readings:
        raise KitError(f"{found[0]} is not a date{f' in the order {order}' if order else ''}.")
    if len(readings) > 1:
        could_be = " or ".join(f"{day:%d %B %Y}" for day in sorted(readings))
        raise KitError(
            f"{found[0]} could be {could_be}. Say which with --date-order dmy or --date-order mdy."
        )
    return f"{readings.pop():%Y-%m-%d}"


def _in_named_zone(when: datetime, abbreviation: str, zone: str) -> datetime:
    """An abbreviation such as CST means different things around the world, so the zone decides."""
    for fold in (0, 1):
        local = when.replace(tzinfo=zoneinfo.ZoneInfo(zone or "UTC"), fold=fold)
        if local.tzname() == abbreviation:
            return local.replace(tzinfo=timezone(local.utcoffset() or timedelta()), fold=0)
    raise KitError(
        f"{abbreviation} is not the time in {zone or 'UTC'} on {when:%d %B %Y}. "
        "Leave it out and name the place with --zone, or give an offset such as -05:00."
    )
