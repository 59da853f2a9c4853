"""Notice when the machine, and not a submission, has run out of something."""

import contextlib
import os
import re
from pathlib import Path

FULL_DISK = "the temporary disk was full"
NO_MEMORY = "the machine ran out of memory"
_AS_GOOD_AS_FULL = 2**20


class Health:
    """Of the machine, while one student's process lives."""

    def __init__(self, temp: str) -> None:
        self.temp = temp
        self.trouble = ""
        self.kills_before = _kills_for_memory()

    def look_at_disk(self) -> None:
        if free_bytes(self.temp) < _AS_GOOD_AS_FULL:
            self.trouble = FULL_DISK

    def look_at_memory(self) -> None:
        """Call this when the process has been killed."""
        if _kills_for_memory() > self.kills_before:
            self.trouble = NO_MEMORY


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
