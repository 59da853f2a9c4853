"""Open the zips among one student's files, in memory."""

import io
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from autograder.model.errors import NotGradable
from autograder.submissions import entries
from autograder.submissions.text import label

MAX_DEPTH = 4
MAX_LISTED = 100_000
"""Entries in one zip, with those that are passed over, such as a virtual environment's."""


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    """Where it would lie if each zip were unpacked in place."""
    data: bytes
    inside: str = ""
    """The zips that it came in, such as `outer.zip/inner.zip/`."""
    name_there: str = ""

    @property
    def shown(self) -> str:
        return self.inside + self.name_there

    @property
    def is_zip(self) -> bool:
        # Other names are left alone: .npz, .xlsx and .docx files are zips too.
        named = self.path.suffix.lower() in (".zip", ".ipynb", "")
        return named and self.data.startswith((b"PK\3\4", b"PK\5\6"))


@dataclass
class Unpacked:
    files: list[File] = field(default_factory=list)
    damage: list[str] = field(default_factory=list)
    """A sentence on each zip that would not open. An unsafe one is refused outright instead."""
    allowance: entries.Allowance = field(default_factory=entries.Allowance)

    def add(self, file: File, depth: int) -> None:
        self.files.append(file)
        if not file.is_zip:
            return
        if depth == MAX_DEPTH:
            raise NotGradable(f"{file.shown} is nested too deeply: the limit is {MAX_DEPTH} zips.")
        # Counted before the library lists them, which takes time and memory for each.
        if file.data.count(b"PK\1\2") > MAX_LISTED:
            raise NotGradable(f"{file.shown} lists more than {MAX_LISTED:,} files.")
        try:
            members = [e for e in entries.in_zip(io.BytesIO(file.data), file.shown) if e.is_file]
        except NotGradable as cause:
            self.damage.append(str(cause))
            return
        self.allowance.admit(members, f" in {file.shown}")
        for member in members:
            path = file.path.parent / member.name
            self.add(File(path, member.read(), f"{file.shown}/", member.name), depth + 1)


def unpack(files: dict[str, bytes]) -> Unpacked:
    unpacked = Unpacked()
    for raw_name, data in files.items():
        name = label(raw_name)
        if entries.escapes(name):
            raise NotGradable(f"{name[:200]} has a path that leads out of the submission.")
        if not entries.is_clutter(name):
            unpacked.add(File(PurePosixPath(name), data, name_there=name), 0)
    return unpacked
