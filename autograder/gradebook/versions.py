"""Every hand-in that was ever given. None is replaced: a resubmission is one more version."""

from collections import Counter, defaultdict
from pathlib import PurePath

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook.book import Gradebook, as_json
from autograder.model.people import Origin
from autograder.submissions.submission import Fingerprint


class Version(Struct, frozen=True):
    id: int
    label: str
    """The LMS's id, or a plain file's name. Files from two places never share one."""
    origin: Origin
    work: str
    """A digest of its files, with their names."""
    content: str
    """A digest of its files, without their names."""
    arrived: int
    """When it was first given, as a `Gradebook.tick`."""
    chosen: int
    """When the instructor chose it to count, or 0."""

    @property
    def sender(self) -> str:
        """The identity of all the versions that came under one name from one LMS or place."""
        return self.origin.identity if self.origin.lms else f"file|{self.label}"


def read(book: Gradebook, ids: list[int] | None = None) -> list[Version]:
    """These versions, or all, the earliest given first."""
    query = "SELECT id, label, origin, work, content, arrived, chosen FROM versions"
    if ids is None:
        rows = book.run(f"{query} ORDER BY id")
    else:
        rows = book.run(f"{query} WHERE id IN (SELECT value FROM json_each(?))", as_json(ids))
    decode = msgspec.json.Decoder(Origin).decode
    found = [Version(id_, label, decode(origin), *rest) for id_, label, origin, *rest in rows]
    return sorted(found, key=lambda version: version.id)


def add(book: Gradebook, given: list[tuple[Origin, Fingerprint]]) -> list[Version]:
    """The version that each hand-in is: one that was seen before, or a new one."""
    by_work = defaultdict(list)
    for each in read(book):
        by_work[each.work].append(each)
    given_now = {origin.identity for origin, _ in given}
    new = []
    for origin, digests in given:
        if seen := _seen_before(origin, by_work[digests.work], given_now):
            _update_origin(book, seen, origin, digests)
        else:
            new.append(origin)
    labels, now = _labels(read(book), new), book.tick() if new else 0
    found = []
    for origin, digests in given:
        version = _seen_before(origin, by_work[digests.work], given_now)
        if version is None:
            version = _insert(book, labels[origin.identity], origin, digests, now)
            by_work[digests.work].append(version)
        elif version.arrived == now:
            # Two of this run's downloads hold it.
            _update_origin(book, version, origin, digests)
        found.append(version)
    return found


def work_digest(book: Gradebook, version: int | None) -> str:
    """Empty for no version."""
    return book.value("SELECT work FROM versions WHERE id = ?", version) or ""


def remove(book: Gradebook, version: int) -> None:
    """Delete a version, with its result and its marks."""
    book.run("DELETE FROM answers WHERE version = ?", version)
    book.run("DELETE FROM results WHERE version = ?", version)
    book.run("DELETE FROM versions WHERE id = ?", version)


def _seen_before(origin: Origin, same_files: list[Version], given_now: set[str]) -> Version | None:
    for version in same_files:
        was = version.origin
        if (was.identity, was.attempt, was.late) == (origin.identity, origin.attempt, origin.late):
            return version
    # The same name and the same files in another place: the folder was moved or copied.
    for version in same_files:
        was = version.origin
        is_plain = not origin.lms and not was.lms
        has_same_name = was.id in (origin.id, _with_place(origin))
        if is_plain and has_same_name and was.identity not in given_now:
            return version
    return None


def _insert(book: Gradebook, label: str, origin: Origin, digests: Fingerprint, now: int) -> Version:
    id_ = book.value(
        """INSERT INTO versions (label, origin, work, content, arrived)
        VALUES (?, ?, ?, ?, ?) RETURNING id""",
        label,
        as_json(origin),
        digests.work,
        digests.content,
        now,
    )
    return Version(id_, label, origin, digests.work, digests.content, now, chosen=0)


def _update_origin(book: Gradebook, version: Version, origin: Origin, digests: Fingerprint) -> None:
    """Update a version that was given again. A plain file keeps the place where it first was."""
    (version,) = read(book, [version.id])
    was = version.origin
    if not origin.lms and was.place:
        return
    origin = replace(origin, is_alone=origin.is_alone and was.is_alone)
    # Only a zip proves that the LMS still held these files later on: copying a folder redates it.
    is_newer = origin.is_zipped and origin.dated and was.dated and origin.dated > was.dated
    if was.dated and not is_newer:
        origin = replace(origin, dated=was.dated, is_zipped=was.is_zipped)
    if (origin, digests.content) != (was, version.content):
        query = "UPDATE versions SET origin = ?, content = ? WHERE id = ?"
        book.run(query, as_json(origin), digests.content, version.id)


def _labels(known: list[Version], new: list[Origin]) -> dict[str, str]:
    """By the identity of each origin. Plain files that share a name get their places added."""
    labels = {version.origin.identity: version.label for version in known}
    unlabelled = {origin.identity: origin for origin in new if origin.identity not in labels}
    taken = set(labels.values())
    namesakes = Counter(origin.id for origin in unlabelled.values())
    for identity, origin in unlabelled.items():
        options = [_with_place(origin), f"{origin.id} ({origin.place})"]
        if origin.lms or (origin.id not in taken and namesakes[origin.id] == 1):
            labels[identity] = origin.id
        else:
            labels[identity] = next((label for label in options if label not in taken), identity)
        taken.add(labels[identity])
    return labels


def _with_place(origin: Origin) -> str:
    return f"{origin.id} ({PurePath(origin.place).name})"
