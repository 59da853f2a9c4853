"""Which of one student's versions counts."""

from collections.abc import Callable
from datetime import timedelta

from autograder.gradebook.versions import Version

# Files that are written one after another differ this much by chance.
_CLEARLY_LATER = timedelta(minutes=1)


def counting(versions: list[Version], matched_at: Callable[[Version], int]) -> list[Version]:
    """The one that counts, or several if nothing says which of them is the latest."""
    if chosen := [version for version in versions if version.chosen]:
        return [max(chosen, key=lambda version: version.chosen)]
    return latest(versions, matched_at)


def latest(versions: list[Version], matched_at: Callable[[Version], int]) -> list[Version]:
    """The latest, whatever the instructor chose. New work given by hand counts over the LMS's."""
    from_lms = [version for version in versions if version.origin.lms]
    seen = {version.content for version in from_lms}
    # A copy of files that were seen before is not new work.
    by_hand = _distinct([v for v in versions if not v.origin.lms and v.content not in seen])
    if not by_hand:
        return latest_attempts(from_lms)
    last = max((version.arrived, matched_at(version)) for version in by_hand)
    return [version for version in by_hand if (version.arrived, matched_at(version)) == last]


def latest_attempts(versions: list[Version]) -> list[Version]:
    """By the LMS's own evidence and, where there is none, by the order in which they were given."""
    left = [v for v in versions if not any(_is_provably_later(other, v) for other in versions)]
    last = max((version.arrived for version in left), default=0)
    newest = [version for version in left if version.arrived == last]
    rivals = [v for v in left if v.arrived < last and any(_looks_later(v, n) for n in newest)]
    # Of the same files with and without Canvas's LATE flag, the one given last is kept.
    return _distinct([*reversed(newest), *rivals])


def why_it_counts(counted: Version, versions: list[Version]) -> str:
    """The rule above that picked it, in words."""
    if len(versions) == 1:
        return "It is the only version."
    if counted.chosen:
        return "It was chosen in labkit mark."
    if not counted.origin.lms:
        if any(version.origin.lms for version in versions):
            return "The latest new work that was given by hand counts over the LMS's."
        return "It is the last new work that was given."
    if counted.origin.attempt:
        return "It is the latest attempt in the LMS."
    return "It is from the latest download, by the files' dates or else by the order given."


def _is_provably_later(version: Version, other: Version) -> bool:
    one, two = version.origin, other.origin
    if one.lms != two.lms:
        return False
    if one.attempt and two.attempt:
        return one.attempt > two.attempt
    if one.dated and two.dated and one.is_zipped and two.is_zipped:
        return one.dated - two.dated > _CLEARLY_LATER
    return False


def _looks_later(version: Version, other: Version) -> bool:
    """Enough to doubt the order in which they were given, but not to overturn it."""
    one, two = version.origin, other.origin
    return bool(
        one.dated and two.dated and one.is_zipped == two.is_zipped and one.dated > two.dated
    )


def _distinct(versions: list[Version]) -> list[Version]:
    """The first of each content."""
    found: dict[str, Version] = {}
    for version in versions:
        found.setdefault(version.content, version)
    return list(found.values())
