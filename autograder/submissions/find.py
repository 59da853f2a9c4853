"""Find each student's files in whatever the instructor was given. Nothing is read until asked."""

import hashlib
import os
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograder.lms import lms_names
from autograder.model.errors import KitError, NotGradable
from autograder.submissions import layout
from autograder.submissions.entries import Entry, admitted, in_folder, in_zip, on_disk, read_all
from autograder.submissions.text import label, listed

Say = Callable[[str], object]
_MOST_WRAPPERS = 8


@dataclass
class Submission:
    student: str
    """The LMS's id or, for a plain file or folder, its name without the extension."""
    name: str
    lms: str = ""
    late: bool = False
    feedback_name: str = ""
    """How the LMS needs the name of this student's feedback file to start."""
    entries: list[Entry] = field(default_factory=list, repr=False)

    def read(self) -> dict[str, bytes]:
        return read_all(self.entries)

    def fingerprint(self) -> str:
        """The same for the same files, whether zipped or not. A zip's own checksums are used."""
        try:
            parts: object = sorted(
                (e.name, zlib.crc32(e.read()) if e.crc is None else e.crc)
                for e in admitted(self.entries)
            )
        except NotGradable as cause:
            parts = str(cause)
        return hashlib.sha256(repr(parts).encode()).hexdigest()


def find(
    paths: list[Path], ignore: Path | None = None, *, lab: str = "", say: Say = lambda _: None
) -> list[Submission]:
    """`ignore` is the results folder. The name of the `lab` helps to spot one student's folder."""
    ignore = ignore and ignore.resolve()
    given = {path.resolve(): Path(os.path.abspath(path)) for path in paths}  # noqa: PTH100
    loose: dict[Path, list[Entry]] = defaultdict(list)
    classes: list[tuple[Path, list[Entry]]] = []
    for real, path in given.items():
        if not real.exists():
            raise KitError(f"{path} does not exist.")
        if real == ignore and len(given) > 1:
            continue
        if real == ignore:
            raise KitError(f"{path} is the results folder too. Give --out a folder of its own.")
        is_class, entries = _look_into(real, path.name, ignore, lab, len(given) == 1)
        if is_class:
            classes.append((path, entries))
        else:
            loose[path.parent] += entries
    found = [
        (place, submission)
        for place, entries in [*classes, *loose.items()]
        for submission in _group(entries, say)
    ]
    if not found:
        raise KitError(f"There are no submissions in {listed([str(path) for path in paths])}.")
    return sorted(_kept_apart(_joined(found), say), key=lambda submission: submission.student)


def _look_into(
    path: Path, name: str, ignore: Path | None, lab: str, is_alone: bool
) -> tuple[bool, list[Entry]]:
    """A class's entries, or else one student's, named from the folder above."""
    is_folder = path.is_dir()
    if is_folder:
        inside = list(in_folder(path, ignore))
        own = [Entry(label(f"{name}/"))]
        own += [replace(entry, name=own[0].name + entry.name) for entry in inside]
    else:
        inside, own = _in_any_zip(path), [on_disk(path, name)]
    if (lms_names.owner(own[0].name) and not is_alone) or not (inside or is_folder):
        return False, own
    if is_folder and len(inside) == 1 and inside[0].size and inside[0].name.endswith(".zip"):
        download = _in_any_zip(path / inside[0].name)
        if lms_names.owners(entry.name for entry in download):
            return True, download
    innermost = inside
    for _ in range(_MOST_WRAPPERS):
        if lms_names.owners(entry.name for entry in innermost):
            return True, innermost
        if (inner := layout.unwrapped(innermost)) == innermost:
            break
        innermost = inner
    if lms_names.owner(own[0].name):
        return False, own
    inside = inside if is_folder else innermost
    if layout.is_one_students(inside, lab, is_zip=not is_folder, is_alone=is_alone):
        return False, own
    return True, inside


def _in_any_zip(path: Path) -> list[Entry]:
    """Nothing for another kind of file, or for a damaged zip, which is reported when read."""
    try:
        return in_zip(path, path.name) if path.suffix.lower() == ".zip" and path.is_file() else []
    except NotGradable:
        return []


def _group(entries: list[Entry], say: Say) -> Iterator[Submission]:
    owners = lms_names.owners(entry.name for entry in entries)
    plain: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if who := owners.get(entry.name):
            own = [replace(entry, name=name) for name in who.file_names()]
            yield Submission(who.student, who.name, who.lms, who.late, who.feedback_name, own)
        elif entry.name:
            plain[layout.stem(entry.name)].append(entry)
    strays = []
    for student, own in plain.items():
        if all(map(layout.is_nobodys, own)) or (owners and own[0].name == "index.html"):
            strays += [entry.name for entry in own]
            continue
        own = [replace(e, name=e.name.removeprefix(f"{student}/")) for e in own]
        yield Submission(student, student, entries=own)
    if strays:
        say(f"Passed over as nobody's work: {listed(strays)}.")


def _joined(found: list[tuple[Path, Submission]]) -> list[tuple[Path, Submission]]:
    """An LMS's id names one student wherever it turns up. A plain name does so in one place."""
    joined: dict[object, tuple[Path, Submission]] = {}
    for place, part in found:
        _, whole = joined.setdefault((part.lms or place, part.student), (place, part))
        if whole is not part:
            whole.entries += part.entries
            whole.late |= part.late
            # Of Moodle's kinds of submission, `file` sorts before `onlinetext`.
            names = filter(None, [whole.feedback_name, part.feedback_name])
            whole.feedback_name = min(names, default="")
    return list(joined.values())


def _kept_apart(found: list[tuple[Path, Submission]], say: Say) -> list[Submission]:
    """Namesakes from different places are told apart by as much of the place as it takes."""
    namesakes = defaultdict(list)
    for place, submission in found:
        namesakes[submission.student].append((place, submission))
    for student, group in namesakes.items():
        plain = [(place, s) for place, s in group if not s.lms]
        if len(group) - len(plain) > 1:
            raise KitError(f"{student} is an id in both Canvas and Moodle. Grade them apart.")
        if len(group) > 1:
            short = Counter(place.name for place, _ in plain)
            for place, submission in plain:
                where = place.name if short[place.name] == 1 else str(place)
                submission.student = f"{student} ({label(where)})"
            say(f"Kept apart: {listed([submission.student for _, submission in group])}.")
    for student, count in Counter(submission.student for _, submission in found).items():
        if count > 1:
            raise KitError(f"Two submissions would both be called {student}. Rename one.")
    return [submission for _, submission in found]
