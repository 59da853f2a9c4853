"""Find each hand-in in whatever the instructor was given. Whose it is gets decided later."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from autograder.lms import systems
from autograder.lms.system import Named
from autograder.model.errors import KitError, NotGradable
from autograder.model.people import Origin
from autograder.submissions import layout
from autograder.submissions.entries import Entry, in_folder, in_zip, is_clutter, on_disk
from autograder.submissions.submission import Submission
from autograder.submissions.text import label
from autograder.terminal import say
from labkit.phrases import listed

_MOST_WRAPPERS = 8

Listing = tuple[Path, list[Entry]]
"""A folder or zip, and the entries of the class in it."""


def find(paths: list[Path], ignore: Path | None = None, *, lab: str = "") -> list[Submission]:
    """`ignore` is the results folder. The name of the `lab` helps to spot one student's folder."""
    ignore = ignore.resolve() if ignore else None
    given = {path.resolve(): Path(os.path.abspath(path)) for path in paths}  # noqa: PTH100
    loose: dict[Path, list[Entry]] = defaultdict(list)
    listings: list[Listing] = []
    for real, path in given.items():
        if not real.exists():
            raise KitError(f"{path} does not exist.")
        if real == ignore and len(given) > 1:
            continue
        if real == ignore:
            raise KitError(f"{path} is the results folder too. Give --out a folder of its own.")
        classes, own = _look_into(real, path.name, ignore, lab, len(given) == 1)
        listings += classes
        loose[path.parent.resolve()] += own
    found = [each for listing in [*listings, *loose.items()] for each in _hand_ins(*listing)]
    if not found:
        raise KitError(f"There are no submissions in {listed([str(path) for path in paths])}.")
    return sorted(found, key=lambda submission: submission.origin.id)


def _look_into(
    path: Path, name: str, ignore: Path | None, lab: str, is_alone: bool
) -> tuple[list[Listing], list[Entry]]:
    """The classes that a path holds, or else one student's entries, named from the folder above."""
    inside = _entries(path, ignore)
    if path.is_dir():
        own = [Entry(label(f"{name}/"))]
        own += [replace(entry, name=own[0].name + entry.name) for entry in inside]
    else:
        own = [on_disk(path, name)]
    is_named_by_lms = bool(systems.read_names([own[0].name]))
    if (is_named_by_lms and not is_alone) or not (inside or path.is_dir()):
        return [], own
    if download := _as_download(inside):
        return [(path, download)], []
    if is_named_by_lms:
        return [], own
    if downloads := _downloads_in(path, ignore):
        return downloads, []
    if not path.is_dir():
        inside = list(_unwrappings(inside))[-1]
    if layout.is_one_submission(inside, lab, is_zip=not path.is_dir(), is_alone=is_alone):
        return [], own
    return [(path, inside)], []


def _entries(path: Path, ignore: Path | None) -> list[Entry]:
    """Nothing for a plain file, or for a damaged zip, which is reported when it is read."""
    if path.is_dir():
        return list(in_folder(path, ignore))
    try:
        return in_zip(path, path.name) if path.suffix.lower() == ".zip" and path.is_file() else []
    except NotGradable:
        return []


def _unwrappings(entries: list[Entry]) -> Iterator[list[Entry]]:
    """The entries, then the same without each folder that holds all of them."""
    for _ in range(_MOST_WRAPPERS):
        yield entries
        if (inner := layout.unwrapped(entries)) == entries:
            return
        entries = inner


def _as_download(entries: list[Entry]) -> list[Entry]:
    """Empty unless an LMS named them."""
    for inner in _unwrappings(entries):
        if systems.read_names([entry.name for entry in inner]):
            return inner
    return []


def _downloads_in(folder: Path, ignore: Path | None) -> list[Listing]:
    """Empty unless the folder holds downloads, zipped or unpacked, and no other work."""
    if not folder.is_dir():
        return []
    downloads = []
    for path in sorted(folder.iterdir()):
        if path == ignore or is_clutter(path.name) or layout.is_not_work(Entry(path.name)):
            continue
        if path.is_symlink() or not (download := _as_download(_entries(path, ignore))):
            return []
        downloads.append((path, download))
    return downloads


def _hand_ins(place: Path, entries: list[Entry]) -> Iterator[Submission]:
    names = systems.read_names([entry.name for entry in entries])
    from_lms: dict[tuple[str, str, str], list[tuple[Named, Entry]]] = defaultdict(list)
    plain: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if named := names.get(entry.name):
            from_lms[named.origin.id, named.origin.name, named.hand_in].append((named, entry))
        elif entry.name:
            plain[layout.stem(entry.name)].append(entry)
    for files in from_lms.values():
        yield _joined(files, is_zipped=place.is_file())
    strays = []
    for name, own in plain.items():
        if all(map(layout.is_not_work, own)) or (names and own[0].name == "index.html"):
            strays += [entry.name for entry in own]
            continue
        own = [replace(entry, name=entry.name.removeprefix(f"{name}/")) for entry in own]
        yield Submission(Origin(name, name, place=label(str(place))), own)
    if strays:
        say(f"Passed over as nobody's work: {listed(strays)}.")


def _joined(files: list[tuple[Named, Entry]], is_zipped: bool) -> Submission:
    """The files of one attempt."""
    origins = [named.origin for named, _ in files]
    origin = max(origins, key=lambda origin: origin.attempt)
    uploads = sorted({upload for each in origins for upload in each.uploads})
    # One file whose name can be read in only one way settles it for the rest.
    readings = origin.other_readings if all(each.other_readings for each in origins) else ()
    origin = structs.replace(origin, uploads=tuple(uploads), other_readings=readings)
    if not origin.attempt:
        dated = max((entry.modified for _, entry in files if entry.modified), default=None)
        origin = structs.replace(origin, dated=dated, is_zipped=is_zipped)
    entries = [replace(entry, name=name) for named, entry in files for name in named.files]
    return Submission(origin, entries)
