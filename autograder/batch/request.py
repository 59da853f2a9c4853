"""What `labkit grade` was asked to do."""

from dataclasses import dataclass
from pathlib import Path

from autograder.engine.sandbox.confine import Mode
from autograder.gradebook.lateness import deadlines


@dataclass(frozen=True)
class Request:
    lab: str
    submissions: list[Path]
    out: Path
    jobs: int = 1
    mode: Mode = "sandbox"
    scheduler: str | None = None
    seconds: float | None = None
    memory_mb: int | None = None
    roster: Path | None = None
    column: str = ""
    groups: Path | None = None
    group_column: str = ""
    same_lab: bool = False
    drop: tuple[str, ...] = ()
    late: deadlines.Options = deadlines.Options()
