"""Bring a lab's tests, data and modules up to date in a student's folder."""

import json
from pathlib import Path

from labkit import files, lab_info, otter_files
from labkit.phrases import listed
from labkit.start.backup import Backup
from labkit.start.record import digest

_RECORD = ".released.json"
"""In the student's copy of a lab: the digest of each file as it was last released."""


def update(source: Path, own: Path, backup: Backup) -> list[str]:
    """Returns what to tell the student."""
    released = files.under(source)
    del released[f"{source.name}.ipynb"]
    originals = _read_record(own)
    students_own = lab_info.read(source / "tests").student_files
    done: dict[str, list[str]] = {}
    for name in sorted({*released, *originals, *_test_files(own)}):
        path, content, original = own / name, released.get(name), originals.get(name)
        if content is None:
            what = _withdraw(path, original, backup)
        else:
            what = _bring_in(path, content, original, name in students_own, backup)
        if what:
            done.setdefault(what, []).append(f"`{name}`")
    digests = {name: digest(content) for name, content in released.items()}
    files.write(own / _RECORD, json.dumps(digests, indent=1).encode())
    return [f"{what}: {listed(names)}." for what, names in done.items()]


def _bring_in(
    path: Path, content: bytes, original: str | None, is_students_own: bool, backup: Backup
) -> str:
    if not path.exists():
        files.write(path, content)
        return "Added"
    present = path.read_bytes()
    if present == content or original == digest(content):
        return ""
    is_unedited = digest(present) == original
    if is_students_own and not is_unedited:
        if original is None:
            return ""
        files.write(backup.place_of(path.with_name(f"corrected-{path.name}")), content)
        return "Yours to edit, so left alone (the corrected one is among the backups)"
    backup.keep(path)
    files.write(path, content)
    if is_unedited or original is None:
        return "Updated"
    return "Updated, although you had edited it (yours is among the backups)"


def _withdraw(path: Path, original: str | None, backup: Backup) -> str:
    """For a file that the lab no longer has. One that the student edited stays."""
    if not path.is_file() or original not in (None, digest(path.read_bytes())):
        return ""
    backup.keep(path)
    path.unlink()
    return "Removed"


def _test_files(own: Path) -> list[str]:
    """The tests that came with a copy that has no record of its files."""
    if (own / _RECORD).exists():
        return []
    return [f"tests/{path.name}" for path in otter_files.in_lab_folder(own).values()]


def _read_record(own: Path) -> dict[str, str]:
    try:
        return dict(json.loads((own / _RECORD).read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}
