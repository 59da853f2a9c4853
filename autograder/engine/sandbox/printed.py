"""Standard output for a student's code: a real text stream that keeps only its beginning."""

import io
from typing import Any


class _Beginning(io.BytesIO):
    room = 0

    def write(self, data: Any) -> int:
        if self.room > 0:
            super().write(data[: self.room])
        self.room -= len(data)
        return len(data)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Later cells still need to print."""


class Printed(io.TextIOWrapper):
    name = "stdout"

    def __init__(self, limit: int) -> None:
        self.kept = _Beginning()
        self.kept.room = self.limit = limit
        super().__init__(self.kept, "UTF-8", "replace", write_through=True)

    def detach(self) -> _Beginning:
        """Lends the bytes to a stream of the student's own, and goes on working."""
        return self.kept

    def take(self) -> str:
        """What was printed since the last call."""
        text = self.kept.getvalue().decode(errors="replace")
        if self.kept.room < 0:
            text += "\n[cut short]"
        self.kept.seek(0)
        self.kept.truncate()
        self.kept.room = self.limit
        return text
