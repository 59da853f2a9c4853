"""One hand-in: where it came from, and its files. Nothing is read until asked."""

import hashlib
import zlib
from dataclasses import dataclass, field

from autograder.model.errors import NotGradable
from autograder.model.people import Origin
from autograder.submissions.entries import Entry, admitted, read_all


@dataclass(frozen=True)
class Fingerprint:
    """The same for the same files, whether zipped or not."""

    work: str
    content: str
    """Leaves out the files' names."""


@dataclass(eq=False)
class Submission:
    origin: Origin
    entries: list[Entry] = field(repr=False)

    def read(self) -> dict[str, bytes]:
        return read_all(self.entries)

    def fingerprint(self) -> Fingerprint:
        """A zip's own checksums are used, so that nothing needs unpacking."""
        try:
            files = admitted(self.entries)
            sums = [zlib.crc32(e.read()) if e.crc is None else e.crc for e in files]
        except NotGradable as cause:
            return Fingerprint(_digest(str(cause)), _digest(str(cause)))
        named = sorted(zip([entry.name for entry in files], sums, strict=True))
        return Fingerprint(_digest(named), _digest(sorted(set(sums))))


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
