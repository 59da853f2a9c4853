"""Who may mark in a results folder, and at what address.

This is a file beside the gradebook, so restoring a backup revives no withdrawn link. It holds only
digests of the links' secrets, so no copy of the folder lets anybody in.
"""

import contextlib
import hashlib
import re
import secrets
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from filelock import FileLock
from msgspec import Struct

from autograder.gradebook.history import INSTRUCTOR
from autograder.gradebook.people.students import Student
from autograder.model.errors import KitError
from labkit import files

FILENAME = "markers.json"
HOST = "127.0.0.1"
_OLD_ADDRESS_SECONDS = 86_400
_PUBLIC_URL = re.compile(r"https://([a-z0-9.-]+(?::\d{1,5})?)((?:/[\w~-][\w.~-]*)*)/?", re.A | re.I)


class Marker(Struct):
    name: str
    digest: str = ""
    """Of the secret in their link. Empty once it is withdrawn."""
    questions: list[str] = []
    sections: list[str] = []
    """Their share of the work. An empty list stands for all."""

    def has_question(self, name: str) -> bool:
        """Only a marker of every question has a student's total."""
        return not self.questions or name in self.questions

    def has_student(self, student: Student) -> bool:
        return not self.sections or bool(student.row and student.row.section in self.sections)

    @property
    def share(self) -> str:
        questions = ", ".join(self.questions) or "every question"
        return f"{questions} in {', '.join(self.sections)}" if self.sections else questions


class Team(Struct):
    markers: list[Marker] = []
    port: int = 0
    url: str = ""
    """Where a reverse proxy offers the page, without a last slash."""
    own_digest: str = ""
    """Of the secret in the address that `labkit mark` last printed."""
    old_digests: dict[str, float] = {}
    """Of those it printed before, each with the time until which an open tab may still use it."""

    @property
    def active(self) -> list[Marker]:
        return [marker for marker in self.markers if marker.digest]

    @property
    def prefix(self) -> str:
        return urlsplit(self.url).path

    def named(self, name: str) -> Marker | None:
        return next((m for m in self.markers if m.name.casefold() == name.casefold()), None)

    def owner_of(self, token: str) -> Marker | None:
        digest = _digest(token)
        if digest == self.own_digest or self.old_digests.get(digest, 0) > time.time():
            return Marker(INSTRUCTOR)
        return next((marker for marker in self.markers if marker.digest == digest), None)

    def new_own_address(self) -> str:
        now, token = time.time(), secrets.token_urlsafe(32)
        self.old_digests = {key: until for key, until in self.old_digests.items() if until > now}
        if self.own_digest:
            self.old_digests[self.own_digest] = now + _OLD_ADDRESS_SECONDS
        self.own_digest = _digest(token)
        return f"{self._on_loopback}/?token={token}"

    def new_link(self, marker: Marker) -> str:
        """Any link that they had stops working."""
        token = secrets.token_urlsafe(32)
        marker.digest = _digest(token)
        return f"{self.url or self._on_loopback}/?token={token}"

    @property
    def _on_loopback(self) -> str:
        return f"http://{HOST}:{self.port}{self.prefix}"


def read(folder: Path) -> Team:
    path = folder / FILENAME
    try:
        return msgspec.json.decode(path.read_bytes(), type=Team) if path.exists() else Team()
    except msgspec.DecodeError as error:
        raise KitError(
            f"{FILENAME} is damaged ({error}). Delete it, and add the markers again."
        ) from error


@contextlib.contextmanager
def changing(folder: Path) -> Iterator[Team]:
    """Saved if the block ends well. A running server heeds it from its next request."""
    with FileLock(folder / ".markers.lock"):
        team = read(folder)
        yield team
        files.write(folder / FILENAME, msgspec.json.format(msgspec.json.encode(team)))


def checked_url(url: str) -> str:
    """In the form in which a browser will send it."""
    found = _PUBLIC_URL.fullmatch(url.strip())
    if not found:
        raise KitError(
            "Give --url an address such as https://example.org/marking. Plain HTTP is refused, "
            "because it would show markers' links and students' work to the network."
        )
    return f"https://{found[1].lower().removesuffix(':443')}{found[2]}"


def _digest(token: str) -> str:
    # A secret is 256 random bits, so it needs no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
