"""List what a folder or a zip holds without reading it, and read it within limits."""

import contextlib
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO

from autograder.model.errors import NotGradable
from autograder.submissions.text import label

MAX_BYTES = 256 * 2**20
MAX_FILES = 2000

_CLUTTER = re.compile(
    r"(?:^|/)(?:\.[^ /][^/]*|~\$[^/]*|[^/]*\.pyc|__MACOSX|__pycache__|node_modules|site-packages"
    r"|Thumbs\.db|desktop\.ini)(?:/|$)"
)
_ENVIRONMENT_MARK = re.compile(r"(.*/)?(?:pyvenv\.cfg$|conda-meta/)")
_ENVIRONMENT_PART = re.compile(
    r"(?<![^/])(?:bin|conda-meta|etc|[iI]nclude|[lL]ib|lib64|Library|Scripts|share)(?![^/])"
)
_ESCAPES = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)
_ZIP_ERRORS = (*_DAMAGE, NotImplementedError, OverflowError)
_LONGEST_PATH = 1024
_LINK = "is a link or a device, not a file. Hand in the file itself"


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    """A relative path. One that ends in a slash only shows that a folder is there."""
    size: int = 0
    load: Callable[[], bytes] = bytes
    crc: int | None = None
    problem: str = ""
    """Why it must not be read, to follow its name in a sentence."""
    modified: datetime | None = None

    @property
    def is_file(self) -> bool:
        return bool(self.problem or self.name.rpartition("/")[2])

    def read(self) -> bytes:
        try:
            return self.load()
        except _ZIP_ERRORS as error:
            cause = getattr(error, "strerror", None) or "it is damaged or cut short"
            raise NotGradable(f"{self.name} cannot be read: {cause}.") from error


@dataclass
class Allowance:
    """What one submission may still bring, in all of its zips together."""

    size: int = MAX_BYTES
    files: int = MAX_FILES

    def admit(self, entries: list[Entry], inside: str = "") -> None:
        for entry in entries:
            if entry.problem:
                raise NotGradable(f"{entry.name[:200]}{inside} {entry.problem}.")
        self.size -= sum(entry.size for entry in entries)
        self.files -= len(entries)
        if self.size < 0 or self.files < 0:
            limit = f"{MAX_BYTES // 2**20} MB" if self.size < 0 else f"{MAX_FILES:,} files"
            raise NotGradable(
                f"The files{inside} come to more than {limit}, which is too large. "
                "Hand in only the notebook and the files that it needs."
            )


def admitted(entries: list[Entry]) -> list[Entry]:
    """The files among one submission's entries. Raises NotGradable if they pass a limit."""
    files = [entry for entry in entries if entry.is_file]
    Allowance().admit(files)
    return files


def read_all(entries: list[Entry]) -> dict[str, bytes]:
    """One submission's files by name. Two with the same name are both kept."""
    files: dict[str, bytes] = {}
    for number, entry in enumerate(admitted(entries), 1):
        name = f"file {number}/{entry.name}" if entry.name in files else entry.name
        files[name] = entry.read()
    return files


def is_clutter(name: str) -> bool:
    """Hidden files, such as `.OTTER_LOG`, and what editors and systems leave behind."""
    return bool(_CLUTTER.search(name))


def escapes(name: str) -> bool:
    return bool(_ESCAPES.search(name))


def on_disk(path: Path, name: str) -> Entry:
    status = path.lstat()
    if stat.S_ISREG(status.st_mode):
        modified = datetime.fromtimestamp(status.st_mtime)
        return Entry(label(name), status.st_size, path.read_bytes, modified=modified)
    return Entry(label(name), problem=_LINK)


def in_folder(root: Path, ignore: Path | None = None) -> Iterator[Entry]:
    """No link is followed."""
    waiting = [(root, "")]
    while waiting:
        folder, prefix = waiting.pop()
        try:
            with os.scandir(folder) as found:
                children = {child.name: child.is_dir(follow_symlinks=False) for child in found}
            is_environment = "pyvenv.cfg" in children or "conda-meta" in children
            for name, is_folder in sorted(children.items()):
                is_unwanted = is_environment and _ENVIRONMENT_PART.fullmatch(name)
                if is_unwanted or is_clutter(name) or folder / name == ignore:
                    continue
                if is_folder:
                    waiting.append((folder / name, f"{prefix}{name}/"))
                    yield Entry(label(f"{prefix}{name}/"))
                else:
                    yield on_disk(folder / name, prefix + name)
        except OSError as error:
            if not prefix:
                raise
            yield Entry(label(prefix), problem=f"cannot be read: {error.strerror}")


def in_zip(file: Path | IO[bytes], name: str) -> list[Entry]:
    """The entries keep the zip open for as long as they are in use."""
    try:
        try:
            # macOS and Linux write names in UTF-8 without saying so.
            archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(file)
    except _ZIP_ERRORS as error:
        raise NotGradable(f"{name} is a damaged zip, or was cut short. Zip it again.") from error
    entries = [_member(archive, info) for info in archive.infolist()]
    marks = (_ENVIRONMENT_MARK.match(entry.name) for entry in entries)
    environments = {mark[1] or "" for mark in marks if mark}
    return [_unless_clutter(entry, environments) for entry in entries]


def _member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Entry:
    name = re.sub(r"(?<![^/])(?:\./)+|(?<=/)/+", "", label(info.filename).replace("\\", "/"))
    problem = ""
    if escapes(name):
        problem = "has a path that leads out of the zip, which is not allowed"
    elif len(name) > _LONGEST_PATH:
        problem = "has too long a path"
    elif stat.S_ISLNK(info.external_attr >> 16):
        problem = _LINK
    elif info.flag_bits & 1:
        problem = "is encrypted. Zip it again without a password"
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The library cannot unpack the other methods within a limit on memory.
        problem = "is compressed in an unusual way. Zip it again with the standard settings"
    size = max(info.file_size, info.compress_size)
    modified = None
    with contextlib.suppress(ValueError):
        modified = datetime(*info.date_time)
    load = partial(_unzip, archive, info)
    return Entry(name[:_LONGEST_PATH], size, load, info.CRC, problem, modified)


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as member:
        # Without a size, a member that lies about its own would be inflated whole.
        return member.read(info.file_size + 1)


def _unless_clutter(entry: Entry, environments: set[str]) -> Entry:
    """Clutter leaves only its folder behind, so that a student with nothing else is still seen."""
    if escapes(entry.name):
        return entry
    parts = _ENVIRONMENT_PART.finditer(entry.name) if environments else ()
    found = _CLUTTER.search(entry.name) or next(
        (part for part in parts if entry.name[: part.start()] in environments), None
    )
    if not found:
        return entry
    folder = entry.name[: found.start()].rstrip("/")
    return Entry(f"{folder}/" if folder else "")
