"""The files that a submission may open, as Landlock's rules. Every other one is refused."""

import os
from pathlib import Path

from landlock import FSAccess, Ruleset

Rules = dict[str, FSAccess]


def for_reading(paths: list[Path]) -> Rules:
    """The rules that are the same for every submission."""
    read_file = FSAccess.READ_FILE | FSAccess.EXECUTE
    rules = {
        str(path): read_file | FSAccess.READ_DIR if path.is_dir() else read_file
        for path in [*paths, Path("/proc/self")]
    }
    rules[os.devnull] = FSAccess.all_file()
    return rules


def install(rules: Rules, scratch: Path) -> None:
    ruleset = Ruleset(FSAccess.all())
    for path, access in rules.items():
        ruleset.allow(path, rules=access)
    ruleset.allow(scratch)
    ruleset.apply()
