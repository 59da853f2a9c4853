"""Notice when the machine, and not a submission, has run out of something."""

import contextlib
import os
import re
from pathlib import Path

FULL_DISK = "the temporary disk was full"
NO_MEMORY = "the machine ran out of memory"
_AS_GOOD_AS_FULL = 2**20


class Health:
    """The machine's trouble since it was last reported."""

    def __init__(self, temp: str) -> None:
        self.temp = temp
        self.trouble = ""
        self.kills_before = _kills_for_memory()

    def look_at_disk(self) -> None:
        if free_bytes(self.temp) < _AS_GOOD_AS_FULL:
            self.trouble = FULL_DISK

    def look_at_memory(self) -> None:
        """Call this when the process has been killed."""
        kills = _kills_for_memory()
        if kills > self.kills_before:
            self.trouble = NO_MEMORY
        self.kills_before = kills

    def report(self) -> str:
        trouble, self.trouble = self.trouble, ""
        return trouble


def free_bytes(folder: str) -> int:
    disk = os.statvfs(folder)
    has_room_for_a_file = disk.f_favail > 0 or disk.f_files == 0
    return disk.f_bavail * disk.f_frsize if has_room_for_a_file else 0


def _kills_for_memory() -> int:
    """How many processes Linux has killed to free memory, since it started."""
    with contextlib.suppress(OSError):
        if found := re.search(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE):
            return int(found[1])
    return 0
