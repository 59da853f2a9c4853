"""A judge's two wardens. One forks bare processes, and one has run the lab's opening cells."""

import pickle
import socket

from autograder.engine.sandbox import warden, wire


class Wardens:
    def __init__(self, bare: socket.socket, opened: socket.socket, lab_files: dict[str, bytes]):
        self.bare = bare
        self._opened = opened
        self._lab_files = lab_files
        self._opening: wire.Opening | None = None
        self._has_opened: bool | None = None

    def allow_opening(self, cells: list[wire.CellRequest], seconds: float) -> None:
        """Call this once these cells have run well in a sandbox. They must be the lab's own."""
        self._opening = wire.Opening(self._lab_files, cells, seconds)

    def can_share_opening(self, files: dict[str, bytes]) -> bool:
        """Whether the opening cells would do with these files what they do with the lab's."""
        added = files.keys() - self._lab_files.keys()
        is_unchanged = all(files.get(name) == data for name, data in self._lab_files.items())
        return is_unchanged and not any(name.endswith(".py") for name in added)

    def opened(self) -> socket.socket | None:
        """The warden that has run the opening cells. None if it may not yet, or could not."""
        if self._opening and self._has_opened is None:
            self._opened.sendall(warden.OPEN + wire.frame(0, pickle.dumps(self._opening)))
            self._has_opened = self._opened.recv(1) == warden.OPEN
        return self._opened if self._has_opened else None
